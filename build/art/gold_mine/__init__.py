"""Gold Mine: its tokens and lid, and the materials that its tiles are composed from."""

from __future__ import annotations

from collections.abc import Iterator

from art.gold_mine import bats, box, fittings, pieces, stone


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (pieces, bats, stone, fittings, box):
        yield from subject.drawings()
