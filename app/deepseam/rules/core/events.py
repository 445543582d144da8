"""Events: what the rules say has happened. Sound, animation, the log and the undo barrier all derive from them."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace


class Event(Struct, frozen=True, kw_only=True, tag_field="event"):
    """Something that happened. Each game's events are subclasses, whose tag is the `kind`."""

    seat: int | None = None
    """Who did it, or to whom it happened."""
    barrier: bool = False
    """Something hidden was revealed, rolled or sealed: undo stops here."""
    secret: bool = False
    """Only `seat` knows that this happened at all."""
    witnesses: tuple[int, ...] = ()
    """If there are any, only these seats see the private fields."""

    private_fields: ClassVar[tuple[str, ...]] = ()
    """They are None for whoever has not seen them."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def data(self) -> dict[str, Any]:
        """What everyone who has this event sees, by name."""
        unseen = [name for name in self.private_fields if self.witnesses or getattr(self, name) is None]
        fields = zip(self.__struct_fields__, self.__struct_encode_fields__, strict=True)
        return {key: getattr(self, name) for name, key in fields if name not in (*Event.__struct_fields__, *unseen)}

    @property
    def private(self) -> dict[int, dict[str, Any]] | None:
        """What single seats see besides."""
        if not self.witnesses:
            return None
        return {seat: {name: getattr(self, name) for name in self.private_fields} for seat in self.witnesses}

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def seen_by(self, seat: int | None) -> Self | None:
        """The event as one seat saw it, or as the onlookers did."""
        if self.secret and (seat is None or seat != self.seat):
            return None
        if not self.witnesses:
            return self
        if seat in self.witnesses:
            return replace(self, witnesses=())
        return replace(self, witnesses=(), **dict.fromkeys(self.private_fields))


class SeatEvent(Event, frozen=True, kw_only=True):
    """An event that is always some seat's."""

    seat: int
