"""The state of a game, and what a seat sees of it."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from deepseam.rules.core import Rng
from deepseam.rules.gemstones.layout import Gem

Decision = Literal["turn", "react", "dig", "help", "steal", "catch", "strike", "swap", "rescue", "chest"]


class Pending(Struct, frozen=True, gc=False):
    """A decision that a seat has yet to make. All of it is public."""

    kind: Decision
    seat: int
    card: str | None = None
    """The card being carried out, or the one that the seat may react to."""
    other: int | None = None
    """The rival concerned; for a reaction, whoever played the card."""
    left: int = 0
    """How many more gems may be taken."""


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

    @property
    def request(self) -> int:
        """Today's request, as an index into the layout's."""
        return self.requests[-1]

    @property
    def obsidian_chance(self) -> float:
        """The chance that the next gem out of the bag is obsidian."""
        return self.bag["obsidian"] / max(1, sum(self.bag.values()))
