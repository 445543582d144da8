"""The state of a game, its pending decisions, and what a seat sees of it."""

from __future__ import annotations

from typing import ClassVar

from msgspec import Struct

from deepseam.rules.core import Decision, Rng
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.mine import Mine
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.symbols import Symbol


class MoverDecision(Decision, frozen=True, tag_field="decision"):
    """Something that the mover has yet to decide. All of it is public."""

    word: ClassVar[str]

    @property
    def asks(self) -> str:
        return self.word


class PickSkill(MoverDecision, frozen=True, tag="skill"):
    word: ClassVar[str] = "skill"
    seat: int
    skills: tuple[str, ...]


class Trim(MoverDecision, frozen=True, tag="trim"):
    word: ClassVar[str] = "trim"
    limit: int


class Move(MoverDecision, frozen=True, tag="move"):
    """Move on, or take the action."""

    word: ClassVar[str] = "move"


class Pay(MoverDecision, frozen=True, tag="pay"):
    word: ClassVar[str] = "pay"
    cell: Cell
    side: int
    warp: bool
    spent: Cards = ()
    """Out of the hand and face up, but not yet discarded."""


class Lay(MoverDecision, frozen=True, tag="lay"):
    word: ClassVar[str] = "lay"
    path: tuple[Cell, ...]
    """From the room whose door was paid for to the empty space."""
    back: int
    """The side on which the new room needs a door."""
    tiles: tuple[int, ...]
    """The room drawn; with Foresight, those to choose from."""
    warp: bool

    @property
    def cell(self) -> Cell:
        return self.path[-1]


class Effect(MoverDecision, frozen=True, tag="effect"):
    row: tuple[Symbol, ...]
    """The symbols still to do, X and the named gem filled in. The first one's count is what is left of it."""
    turned: Cards = ()
    """Turned up, and there to be kept."""
    aside: Cards = ()
    """Turned up and passed over. They are discarded when the effect ends."""

    @property
    def asks(self) -> str:
        return self.row[0].verb


class SecondWind(MoverDecision, frozen=True, tag="second-wind"):
    word: ClassVar[str] = "second-wind"


class Burn(MoverDecision, frozen=True, tag="burn"):
    word: ClassVar[str] = "burn"
    left: int


Pending = PickSkill | Trim | Move | Pay | Lay | Effect | SecondWind | Burn


class State(Struct, kw_only=True):
    first: int
    mover: int
    turns: int = 0
    pending: list[Pending]
    """A stack: the last is decided first. Empty once the game is over."""
    steps: int = 0
    """Left this turn."""
    builds: int = 0
    """Made this turn."""
    used: tuple[str, ...] = ()
    """The once-a-turn skills used this turn."""
    held: tuple[Cell, ...] = ()
    """GR-18: the places left by free moves since the last card or step was spent."""
    mine: Mine
    dwarves: list[Cell]
    points: list[int]
    hands: list[Cards]
    """Each in order of card id."""
    deck: list[int]
    discards: list[int] = []
    burnt: Cards = ()
    rooms: list[int]
    skills: list[tuple[str, ...]]
    skill_deck: list[str] = []
    skill_discards: tuple[str, ...] = ()
    card_rng: Rng
    skill_rng: Rng
    ending: str = ""


class View(Struct, frozen=True, kw_only=True):
    """What one seat knows. Fields named as in State mean the same."""

    seat: int | None
    to_move: int | None
    mode: str
    target: int | None
    colours: tuple[str, ...]
    """Each seat's own gem."""
    first: int
    mover: int
    turns: int
    pending: tuple[Pending, ...]
    steps: int
    builds: int
    used: tuple[str, ...]
    held: tuple[Cell, ...]
    mine: Mine
    dwarves: tuple[Cell, ...]
    points: tuple[int, ...]
    """What each seat has scored itself. In Crisis the team has their sum."""
    hands: tuple[Cards | None, ...]
    """None for a hand that this seat cannot see."""
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: Cards
    """The top one is last."""
    burnt: Cards
    rooms_left: int
    skills: tuple[tuple[str, ...], ...]
    """What each seat may use. In a Magic Circle: the one shared with the seat before, then with the seat after."""
    skill_discards: tuple[str, ...]
    ending: str

    @property
    def decision(self) -> Pending | None:
        return self.pending[-1] if self.pending else None

    @property
    def asks(self) -> str:
        """skill, trim, move, pay, lay, choose, name, discard, keep, swap, second-wind or burn; empty when over."""
        return self.pending[-1].asks if self.pending else ""

    @property
    def hand(self) -> Cards:
        """The mover's hand, if this seat can see it."""
        return self.hands[self.mover] or ()


def ready(table: State | View, skill: str) -> bool:
    """Whether the mover has this skill and has not used it up this turn."""
    return skill in table.skills[table.mover] and skill not in table.used


def cards_on_table(pending: list[Pending] | tuple[Pending, ...]) -> list[int]:
    """The cards that lie face up in the middle of a payment or an effect."""
    cards: list[int] = []
    for decision in pending:
        if isinstance(decision, Pay):
            cards += decision.spent
        elif isinstance(decision, Effect):
            cards += decision.turned + decision.aside
    return cards


def tiles_drawn(pending: list[Pending] | tuple[Pending, ...]) -> list[int]:
    return [tile for decision in pending if isinstance(decision, Lay) for tile in decision.tiles]
