"""Gold Mine: its miniatures, tokens and lid, and the materials that its tiles are composed from."""

from __future__ import annotations

from collections.abc import Iterator

from art.gold_mine import bats, box, fittings, miners, pieces, stone


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (miners, pieces, bats, stone, fittings, box):
        yield from subject.drawings()
