"""Gem Rush's events."""

from __future__ import annotations

from typing import Any, ClassVar, Literal

import msgspec

from deepseam.rules.core import Event, SeatEvent
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.payment import Cards, Payment

Travel = Literal["step", "phase", "join", "warp", "cart", "swap", "build", "warp-build"]
DrawCause = Literal["action", "effect", "salvage"]
DiscardCause = Literal["hand-limit", "effect", "warp", "recollection"]


class _PlainPayment(dict[str, Any]):
    """A payment in an event's `data`: JSON writes it as it stands, and programs read it as a `Payment`."""

    def __init__(self, payment: Payment) -> None:
        super().__init__(msgspec.to_builtins(payment))
        vars(self).update(msgspec.structs.asdict(payment))

    def __eq__(self, other: object) -> bool:
        return super().__eq__(msgspec.to_builtins(other) if isinstance(other, Payment) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class TurnBegan(SeatEvent, frozen=True, tag="turn-began"):
    turn: int
    round: int


class SkillChosen(SeatEvent, frozen=True, tag="skill-chosen"):
    skill: str
    offered: tuple[str, ...]


class SkillDealt(SeatEvent, frozen=True, tag="skill-dealt"):
    skill: str


class SkillUsed(SeatEvent, frozen=True, tag="skill-used"):
    skill: str


class Moved(SeatEvent, frozen=True, tag="moved"):
    how: Travel
    start: Cell
    end: Cell
    path: tuple[Cell, ...]
    """From `start`; after a build by Warpstone, from the room whose door was paid for."""
    steps: int
    """Those left."""
    by: int | None = None
    """The seat that used the mirror, if this is the dwarf that it swapped with."""


class Lifted(SeatEvent, frozen=True, tag="lifted"):
    tile: int
    start: Cell
    end: Cell
    seats: tuple[int, ...]


class BuildBegan(SeatEvent, frozen=True, tag="build-began"):
    cell: Cell
    side: int
    end: Cell
    cost: tuple[str, ...]
    points: int
    warp: bool


class Spent(SeatEvent, frozen=True, tag="spent"):
    card: int


class DoorPaid(SeatEvent, frozen=True, tag="paid"):
    cell: Cell
    side: int
    cards: Cards
    payment: Payment
    points: int
    total: int
    """In Crisis, the team's."""

    @property
    def data(self) -> dict[str, Any]:
        return super().data | {"payment": _PlainPayment(self.payment)}

    def __getitem__(self, key: str) -> Any:
        return super().data[key]


class RoomsDrawn(SeatEvent, frozen=True, tag="rooms-drawn"):
    tiles: tuple[int, ...]
    cell: Cell
    back: int


class RoomLaid(SeatEvent, frozen=True, tag="laid"):
    tile: int
    cell: Cell
    turn: int
    returned: tuple[int, ...]
    """The tiles put under the deck."""


class RoomUsed(SeatEvent, frozen=True, tag="room-used"):
    tile: int
    cell: Cell
    how: Literal["use", "work", "farsight"]


class Chose(SeatEvent, frozen=True, tag="chose"):
    number: int


class Named(SeatEvent, frozen=True, tag="named"):
    gem: str


class Drew(SeatEvent, frozen=True, tag="drew"):
    count: int
    why: DrawCause
    cards: Cards | None
    """Private in a Rush."""

    private_fields: ClassVar = ("cards",)


class Revealed(SeatEvent, frozen=True, tag="revealed"):
    cards: Cards


class Dug(SeatEvent, frozen=True, tag="dug"):
    cards: Cards
    """In the order turned up."""
    found: Cards
    gems: tuple[str, ...]


class Kept(SeatEvent, frozen=True, tag="kept"):
    cards: Cards


class Cleared(SeatEvent, frozen=True, tag="cleared"):
    """The cards that were turned up and not kept are discarded."""

    cards: Cards


class Discarded(SeatEvent, frozen=True, tag="discarded"):
    card: int
    why: DiscardCause


class Recollected(SeatEvent, frozen=True, tag="recollected"):
    """A card is taken from the discards."""

    card: int


class Reshuffled(SeatEvent, frozen=True, tag="reshuffled"):
    """It comes before the event of the cards that needed it."""

    count: int


class Burnt(SeatEvent, frozen=True, tag="burnt"):
    cards: Cards
    holder: int | None
    """None for the deck."""
    left: int


class GameOver(Event, frozen=True, tag="game-over"):
    ending: str
