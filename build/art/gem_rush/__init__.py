"""Gem Rush: carved dwarven halls."""

from __future__ import annotations

from collections.abc import Iterator

from art.gem_rush import cards, dwarves, jewels, masonry, rooms


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (jewels, masonry, rooms, dwarves, cards):
        yield from subject.drawings()
