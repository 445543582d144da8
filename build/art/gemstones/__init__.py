"""The art of Snow White's Gemstones: a cottage and painted carts."""

from __future__ import annotations

from collections.abc import Iterator

from art.gemstones import cards, pieces, places, stories


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (pieces, cards, stories, places):
        yield from subject.drawings()
