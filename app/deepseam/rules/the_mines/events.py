"""The events of The Mines."""

from __future__ import annotations

from typing import ClassVar, Literal

from msgspec import field

from deepseam.rules.core import Event, SeatEvent
from deepseam.rules.the_mines.field import PlaceKind

DrawCause = Literal["discovery", "mining", "crystal"]


class TurnBegan(SeatEvent, frozen=True, tag="turn"):
    """A barrier if the last turn's combo and moves showed a card other than the Crystal."""

    place: int


class Missed(SeatEvent, frozen=True, tag="missed"):
    """A knocked-out miner misses this turn, and gets up."""

    place: int


class Passed(SeatEvent, frozen=True, tag="passed"):
    """A turn ends in which nothing was done."""


class Picked(SeatEvent, frozen=True, tag="picked"):
    """Only the seat itself knows of it."""

    card: str


class ComboPlayed(SeatEvent, frozen=True, tag="combo"):
    card: str
    plays: int


class Moved(SeatEvent, frozen=True, kw_only=True, tag="moved"):
    origin: int = field(name="from")
    to: int
    path: tuple[int, ...]
    """Both ends included."""
    card: str | None
    """None for a walk."""
    steps: int
    """Those left over."""


class Dug(SeatEvent, frozen=True, kw_only=True, tag="dug"):
    """A path is laid and the miner crosses it. The first move has no cards."""

    origin: int = field(name="from")
    to: int
    side: int
    strength: int
    cards: tuple[str, ...]
    total: int


class Discovered(SeatEvent, frozen=True, kw_only=True, tag="discovered"):
    place: int
    chamber_kind: PlaceKind = field(name="kind")
    yields: int
    walls: tuple[int, ...]


class Shuffled(Event, frozen=True, tag="shuffled"):
    """The discards become the deck, during the next draw."""

    count: int


class Drew(SeatEvent, frozen=True, tag="drew"):
    count: int
    cause: DrawCause
    place: int
    cards: tuple[str, ...] | None

    private_fields: ClassVar = ("cards",)


class LayDown(SeatEvent, frozen=True, tag="lay-down"):
    place: int


class Stood(SeatEvent, frozen=True, tag="stood"):
    place: int


class Attacked(SeatEvent, frozen=True, tag="attacked"):
    rival: int
    place: int


class Sealed(SeatEvent, frozen=True, tag="sealed"):
    """Says nothing of the picks."""


class Fought(SeatEvent, frozen=True, tag="fought"):
    """The seat is the attacker."""

    rival: int
    cards: tuple[str, ...]
    total: int
    rival_cards: tuple[str, ...]
    rival_total: int
    winner: int | None
    """None for a tie."""


class Robbed(SeatEvent, frozen=True, tag="robbed"):
    rival: int
    place: int


class KnockedOut(SeatEvent, frozen=True, tag="knocked-out"):
    place: int
    by: int


class Stole(SeatEvent, frozen=True, tag="stole"):
    """Both miners see the card."""

    rival: int
    card: str | None

    private_fields: ClassVar = ("card",)


class CrystalGained(SeatEvent, frozen=True, tag="crystal"):
    card: str
    place: int
    rival: int | None
    """Who lost it
    None if it has just been found."""


class ShopOpened(SeatEvent, frozen=True, tag="shop-opened"):
    place: int
    cards: tuple[str, ...]


class Chose(SeatEvent, frozen=True, tag="chose"):
    """A card is put in the basket."""

    card: str


class Bought(SeatEvent, frozen=True, tag="bought"):
    cards: tuple[str, ...]
    price: int
    paid: tuple[str, ...]
    total: int


class ShopClosed(SeatEvent, frozen=True, tag="shop-closed"):
    cards: tuple[str, ...]
    """Those unsold."""


class Discarded(SeatEvent, frozen=True, tag="discarded"):
    card: str


class Won(SeatEvent, frozen=True, tag="won"):
    place: int
