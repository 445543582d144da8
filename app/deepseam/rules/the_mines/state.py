"""All that changes in a game, and what one seat may know of it."""

from __future__ import annotations

from msgspec import UNSET, Struct, UnsetType

from deepseam.rules.core import Decision, Rng
from deepseam.rules.core.grids import shortest_path
from deepseam.rules.the_mines.field import Chamber, exit_distances, reach

KNOCKED_OUT = 3
"""TM-12: a beaten miner's `recovery`. It drops as each of their turns begins: the missed one, and two more.

Without immunity the missed turn clears it.
"""


class MinerDecision(Decision, frozen=True):
    seat: int
    """Who decides."""


class Entering(MinerDecision, frozen=True, tag="enter"):
    """Where the free first move goes."""


class Acting(MinerDecision, frozen=True, tag="turn"):
    """Play a card, attack, rob, mine or end the turn."""


class Fighting(MinerDecision, frozen=True, tag="fight"):
    """Which cards to fight with. The attacker chooses first."""


class Buying(MinerDecision, frozen=True, tag="shop"):
    """What to buy in the open shop, and what to pay with."""


class Discarding(MinerDecision, frozen=True, tag="discard"):
    """Which card to give up, until the hand is down to the limit."""


Pending = Entering | Acting | Fighting | Buying | Discarding


class Turn(Struct, gc=False):
    """How far the present turn has got. All of it is public."""

    seat: int
    plays: int = 1
    """How many more cards may be played."""
    steps: int = 0
    """Movement left over."""
    played: tuple[str, ...] = ()
    """The combo and movement cards so far. They are already on the discard pile, a Crystal aside."""
    moved: bool = False
    rival: int | None = None
    """Who has been attacked or robbed."""
    fought: bool | UnsetType = UNSET
    """True once an attack rules out passive mining (TM-10), as none does in edition 1. Until then saves omit it."""

    def copy(self) -> Turn:
        return Turn(self.seat, self.plays, self.steps, self.played, self.moved, self.rival, self.fought)

    @property
    def may_mine(self) -> bool:
        """TM-10: in a turn with no card and no fight."""
        return not self.played and self.fought is not True


class State(Struct):
    tiles: list[tuple[int, int]]
    """For each place, its entry in the layout's chambers and how it is turned; (-1, 0) for an entrance."""
    face_up: list[bool]
    paths: list[tuple[int, ...]]
    places: list[int]
    hands: list[list[str]]
    """Each sorted, the Crystal and the picked cards included."""
    picks: list[tuple[str, ...]]
    mining: list[bool]
    recovery: list[int]
    discoveries: list[int]
    deck: list[str]
    discards: list[str]
    pending: list[Pending]
    """A stack. The last is decided now."""
    turn: Turn
    shuffler: Rng
    luck: Rng
    """Draws the Crystal card and stolen cards."""
    offer: tuple[str, ...] = ()
    basket: tuple[str, ...] = ()
    crystal: str | None = None
    carrier: int | None = None
    finder: int | None = None
    winner: int | None = None
    turns: int = 0


class View(Struct, frozen=True):
    seat: int | None
    to_move: int | None
    pending: tuple[Pending, ...]
    turn: Turn
    chambers: tuple[Chamber | None, ...]
    """By place; None while face down."""
    paths: tuple[tuple[int, ...], ...]
    """By place: the places that it is joined to."""
    places: tuple[int, ...]
    """By seat, as are the next four."""
    hand_sizes: tuple[int, ...]
    """The Crystal and picked cards count."""
    mining: tuple[bool, ...]
    recovery: tuple[int, ...]
    discoveries: tuple[int, ...]
    hand: tuple[str, ...]
    """The viewer's own cards, picked or not."""
    picks: tuple[str, ...]
    deck_size: int
    discards: tuple[str, ...]
    offer: tuple[str, ...]
    """The open shop's cards in the order turned up, those in the basket included."""
    basket: tuple[str, ...]
    crystal: str | None
    carrier: int | None
    finder: int | None
    winner: int | None
    turns: int
    immunity: bool = True
    """The option of that name."""

    @property
    def decision(self) -> Pending | None:
        return self.pending[-1] if self.pending else None

    @property
    def fighters(self) -> tuple[int, int] | None:
        """During a fight, the attacker and the defender. Once the defender is to move, the attacker has sealed."""
        if self.pending and type(self.pending[-1]) is Fighting and self.turn.rival is not None:
            return self.turn.seat, self.turn.rival
        return None

    def knocked_out(self, seat: int) -> bool:
        return self.recovery[seat] == KNOCKED_OUT

    def safe(self, seat: int) -> bool:
        """Whether the miner cannot be attacked or robbed."""
        return self.immunity and self.recovery[seat] > 0

    def reach(self, steps: int) -> dict[int, int]:
        """The places within so many steps of the miner whose turn it is, and how far each is."""
        return reach(self.paths, self.places[self.turn.seat], steps)

    def exit_distances(self) -> dict[int, int]:
        """For each face-up place, how many path pieces away the nearest exit is."""
        return exit_distances(self.paths, len(self.places))

    def way_out(self, place: int) -> list[int]:
        """A shortest way from a face-up place to the nearest exit, both included."""
        way_in = next((other for other in reach(self.paths, place) if other < len(self.places)), None)
        return [] if way_in is None else shortest_path(place, way_in, self.paths.__getitem__)
