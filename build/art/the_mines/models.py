"""The modelled pieces of The Mines."""

from __future__ import annotations

from collections.abc import Iterator

from art.solid.sculpt import Sculpt
from art.the_mines.crystals import crystal
from art.the_mines.fittings import fittings
from art.the_mines.outskirts import outskirts


def models() -> Iterator[Sculpt]:
    yield crystal()
    yield from fittings()
    yield from outskirts()
