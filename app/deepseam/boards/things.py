"""What pieces stand for. A piece's id is made from its thing, and never read back."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import astuple


class Thing(Struct, frozen=True, gc=False):
    """Subclasses give a tag and fields: `Tile(7)` with the tag "tile" has the id `tile:7`."""

    @property
    def id(self) -> str:
        parts = (",".join(map(str, part)) if isinstance(part, tuple) else str(part) for part in astuple(self))
        return ":".join((str(self.__struct_config__.tag), *parts))


class MatOf(Thing, frozen=True, tag="mat"):
    seat: int


class HandOf(Thing, frozen=True, tag="hand"):
    """What a seat's spread hand lies on."""

    seat: int


class PacketOf(Thing, frozen=True, tag="packet"):
    """A seat's hand, face down on its mat."""

    seat: int


class CardBack(Thing, frozen=True, tag="back"):
    """One face-down card of a spread hand."""

    seat: int
    index: int
