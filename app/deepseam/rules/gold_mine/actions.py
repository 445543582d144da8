"""Gold Mine's actions. A rotation is 0-3 quarter turns clockwise, and a tile is known by its number."""

from __future__ import annotations

from deepseam.rules.core import TypedAction
from deepseam.rules.core.grids import Cell
from deepseam.rules.gold_mine.mine import Laid, Place
from deepseam.rules.gold_mine.state import ChallengeKind


class Draw(TypedAction, frozen=True, tag="draw"):
    """Turn up the top tile."""


class Lay(TypedAction, frozen=True, tag="lay"):
    tile: int
    x: int
    y: int
    rotation: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def laid(self) -> Laid:
        return Laid(self.tile, self.x, self.y, self.rotation)


class LayRest(TypedAction, frozen=True, tag="lay-rest"):
    """Have the rest of the opening laid."""


class Swap(TypedAction, frozen=True, tag="swap"):
    """Put a tile from the hand under the stack, and draw another."""

    tile: int


class Roll(TypedAction, frozen=True, tag="roll"):
    """One die for a walk; in a duel, both dice of one pair."""


class TryPassage(TypedAction, frozen=True, tag="passage"):
    """Roll both dice for the secret passage."""


class Going(TypedAction, frozen=True):
    """An action that puts a miner in a place."""

    x: int
    y: int
    tunnel: int

    @property
    def place(self) -> Place:
        return self.x, self.y, self.tunnel


class Walk(Going, frozen=True, tag="walk"):
    """Walk the decision's miner."""


class Emerge(Going, frozen=True, tag="emerge"):
    """Come out of another secret passage."""


class Stay(TypedAction, frozen=True, tag="stay"):
    """Leave the miner where it is."""


class Take(TypedAction, frozen=True, tag="take"):
    """Take the nugget underfoot."""


class Give(TypedAction, frozen=True, tag="give"):
    """Hand nuggets to the partner."""

    count: int


class Challenge(TypedAction, frozen=True, tag="challenge"):
    kind: ChallengeKind
    rival: int


class PlaceNugget(TypedAction, frozen=True, tag="place"):
    """Put one of the loser's nuggets in an empty chamber."""

    x: int
    y: int

    @property
    def place(self) -> Place:
        return self.x, self.y, 0


class End(TypedAction, frozen=True, tag="end"):
    """End the turn."""
