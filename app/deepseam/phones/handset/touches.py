"""What the page sends. It is not to be trusted."""

from __future__ import annotations

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

Side = Annotated[int, Meta(ge=1, le=10_000)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Said(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Measure(_Said, frozen=True):
    width: Side
    height: Side
    sharp: bool = False
    """Its screen has several dots to a pixel."""


class Inspect(_Said, frozen=True):
    piece: str


class Leave(_Said, frozen=True):
    pass


class OnTable(_Said, frozen=True):
    """It counts only on the screen that it was made on."""

    serial: int


class Make(OnTable, frozen=True):
    pick: str
    to: str = ""


class Miss(OnTable, frozen=True):
    """A tap or a drop that did nothing."""

    under: Annotated[list[str], Meta(max_length=12)]
    """The pieces there, from the top down."""
    held: str = ""
    at: tuple[Coordinate, Coordinate] = (0, 0)
    """In the board's units."""


class Undo(OnTable, frozen=True):
    pass


class Hint(OnTable, frozen=True):
    pass


Touch = Measure | Inspect | Leave | Make | Miss | Undo | Hint


def read(message: dict[str, Any]) -> Touch:
    """Raises ValueError for anything else."""
    touch: Touch = msgspec.convert(message, Touch)
    return touch
