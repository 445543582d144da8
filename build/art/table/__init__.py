"""The table that every game is played on, and the things that lie around it."""

from __future__ import annotations

from collections.abc import Iterator

from art.table import effects, icons, props, surfaces


def drawings() -> Iterator[tuple[str, str]]:
    yield from surfaces.drawings()
    yield from props.drawings()
    yield from icons.drawings()
    yield from effects.drawings()
