"""The state of a game, and what a seat sees of it."""

from __future__ import annotations

from msgspec import Struct

from deepseam.rules.core import Decision, Rng
from deepseam.rules.gemstones.layout import Gem


class DwarfDecision(Decision, frozen=True):
    """Saves and views give every decision all of these fields, and all are public."""

    seat: int
    card: str | None = None
    """The card being carried out, or the one that the seat may react to."""
    other: int | None = None
    """The rival concerned; for a reaction, whoever played the card."""
    left: int = 0
    """How many more gems may be taken."""

    @property
    def source(self) -> int | None:
        """Whose cart a card's gems come from; None for the tray."""
        return self.other


class Mining(DwarfDecision, frozen=True, tag="turn"):
    """Mine, play a card or leave."""


class Reacting(DwarfDecision, frozen=True, tag="react"):
    """Whether to answer a rival's card."""

    card: str
    other: int


class Digging(DwarfDecision, frozen=True, tag="dig"):
    """Which gems to take from the tray."""

    card: str


class Helping(DwarfDecision, frozen=True, tag="help"):
    """Which gems to take from the tray. The rival keeps the rest."""

    card: str
    other: int

    @property
    def source(self) -> None:
        return None


class Stealing(DwarfDecision, frozen=True, tag="steal"):
    """Which gems to take from the rival's cart."""

    card: str
    other: int


class Catching(DwarfDecision, frozen=True, tag="catch"):
    """Which gem to take from the cart of the rival whose card was answered."""

    card: str
    other: int


class Striking(DwarfDecision, frozen=True, tag="strike"):
    """Whether to swap a gem for one on the tray."""

    card: str


class Swapping(DwarfDecision, frozen=True, tag="swap"):
    """Which gems to swap with the rival."""

    card: str
    other: int


class Rescuing(DwarfDecision, frozen=True, tag="rescue"):
    """Whether to spend the token on a second obsidian."""


class Keeping(DwarfDecision, frozen=True, tag="chest"):
    """In the evening, which gems of the haul to keep."""


Taking = Digging | Helping | Stealing | Catching
Exchanging = Striking | Swapping
Pending = Mining | Reacting | Taking | Exchanging | Rescuing | Keeping


class Exit(Struct, frozen=True, gc=False):
    """A dwarf token on an exit space, dark side up after an accident."""

    seat: int
    accident: bool


class Protected(Struct, frozen=True, gc=False):
    """A gem on its Gem, What Gem? card."""

    card: str
    gem: Gem


class DayScore(Struct, frozen=True, gc=False):
    bravery: int = 0
    request: int = 0
    trade: int = 0
    accident: bool = False

    @property
    def total(self) -> int:
        return self.bravery + self.request + self.trade


class Dwarf(Struct):
    hand: list[str]
    cart: list[Gem]
    chest: list[Gem]
    protected: tuple[Protected, ...] = ()
    experience: bool = False
    in_mine: bool = True
    days: tuple[DayScore, ...] = ()
    """One for each day begun; the last is today's so far."""
    leftovers: int = 0
    """Points for the cards and token held at the end (GS-12)."""

    @property
    def points(self) -> int:
        return sum(day.total for day in self.days) + self.leftovers


class State(Struct):
    dwarfs: list[Dwarf]
    bag: dict[Gem, int]
    tray: list[Gem]
    """Gems in the open: drawn by a card and not yet shared out, or a thrown obsidian."""
    deck: list[str]
    discards: list[str]
    request_deck: list[int]
    requests: tuple[int, ...]
    """The request of each day begun, as an index into the layout's; the last is today's."""
    claimed_by: int | None
    exits: tuple[Exit, ...]
    evening: bool
    active: int
    """Whose turn it is, or was last."""
    turns: int
    pending: list[Pending]
    """A stack, whose last entry is decided next. It is empty once the game is over."""
    bag_rng: Rng
    deck_rng: Rng
    spill_rng: Rng

    def rivals(self, seat: int) -> list[int]:
        """The other dwarfs still in the mine."""
        return [other for other, dwarf in enumerate(self.dwarfs) if dwarf.in_mine and other != seat]


class DwarfView(Struct, frozen=True):
    cards: int
    cart: tuple[Gem, ...]
    """In order of arrival. In the evening it holds the whole haul, until that is traded."""
    chest: tuple[Gem, ...]
    protected: tuple[Protected, ...]
    experience: bool
    in_mine: bool
    days: tuple[DayScore, ...]
    leftovers: int
    points: int


class View(Struct, frozen=True):
    """What a seat may know. Fields named as in State mean the same."""

    seat: int | None
    to_move: int | None
    hand: tuple[str, ...]
    """The seat's own cards in order of arrival; empty for the onlookers."""
    dwarfs: tuple[DwarfView, ...]
    day: int
    last_day: int
    bag: dict[Gem, int]
    """Every gem outside the bag is in plain sight, so its contents are public."""
    tray: tuple[Gem, ...]
    deck: int
    discards: tuple[str, ...]
    requests: tuple[int, ...]
    claimed_by: int | None
    exits: tuple[Exit, ...]
    evening: bool
    active: int
    turns: int
    pending: tuple[Pending, ...]

    @property
    def decision(self) -> Pending | None:
        return self.pending[-1] if self.pending else None

    def rivals(self, seat: int) -> list[int]:
        """The other dwarfs still in the mine."""
        return [other for other, dwarf in enumerate(self.dwarfs) if dwarf.in_mine and other != seat]

    @property
    def request(self) -> int:
        """Today's request, as an index into the layout's."""
        return self.requests[-1]

    @property
    def obsidian_chance(self) -> float:
        """The chance that the next gem out of the bag is obsidian."""
        return self.bag["obsidian"] / max(1, sum(self.bag.values()))
