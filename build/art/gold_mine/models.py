"""Gold Mine's modelled pieces."""

from __future__ import annotations

from collections.abc import Iterator

from art.gold_mine.nuggets import nuggets
from art.solid.sculpt import Sculpt


def models() -> Iterator[Sculpt]:
    yield from nuggets()
