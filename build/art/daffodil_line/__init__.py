"""The Daffodil Line: a green map in spring."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line import lineside, maps, pieces, places, signs


def drawings() -> Iterator[tuple[str, str]]:
    for subject in (maps, lineside, places, pieces, signs):
        yield from subject.drawings()
