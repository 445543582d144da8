"""The art of Snow White's Gemstones: a cottage and painted carts."""

from __future__ import annotations

from collections.abc import Iterator

from art.gemstones import bag, cards, pieces, places, stories


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (pieces, bag, cards, stories, places):
        yield from subject.drawings()
