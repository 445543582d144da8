"""The art of The Mines: blue-black caves."""

from __future__ import annotations

from collections.abc import Iterator

from art.the_mines import cards, chambers, places


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (chambers, cards, places):
        yield from subject.drawings()
