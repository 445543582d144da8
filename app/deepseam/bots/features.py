"""What a position is measured by. Each game's `features.py` names its own."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from deepseam.rules.core import Game, Rng

G = TypeVar("G", bound=Game[Any, Any, Any])
S = TypeVar("S")


class Reading(Struct, frozen=True, gc=False):
    """A position in figures."""

    phase: str
    """Which of the game's sets of weights applies."""
    rounds_left: float
    """Roughly how much play is to come. The less there is, the more each feature counts."""
    sides: Sequence[dict[str, float]]
    """Each side's features by name; one that is left out is 0."""


class Features(Generic[G, S]):
    """Reads the score alone, which has to do for a game that names no features of its own."""

    harmful: ClassVar[tuple[str, ...]] = ()
    unsure: ClassVar[tuple[str, ...]] = ()
    """Fitting lets the harmful features only harm, the unsure do either, and all others only help. Otherwise a fluke
    in the games fitted on could make it look wise to waste a token."""
    review_work: ClassVar[int] = 8000
    """How many actions a review may try: about ten seconds' worth."""
    fewest_worlds: ClassVar[int] = 12
    """In how many a move is tried before it is called an error. Few will do where a turn holds little chance."""

    def __init__(self, game: G) -> None:
        self.game = game

    @cached_property
    def sides(self) -> list[tuple[int, ...]]:
        """The seats that win together. A single side plays for the `goal`."""
        return [(seat,) for seat in range(self.game.players)]

    @property
    def goal(self) -> int:
        """The score that a single side plays for: its target, or where the rules set none, a good score."""
        return 0

    def read(self, state: S) -> Reading:
        """The features of an unfinished state. They may use any hand, but no deck's order and no generator."""
        return Reading("play", 1.0, [{"points": score} for score in self.game.standings(state)])

    def settled(self, root: S, state: S) -> bool:
        """Whether what was begun at `root` has played out far enough to be compared with other beginnings."""
        return self.game.turn(state) != self.game.turn(root)

    def reshuffled(self, state: S, rng: Rng) -> S:
        """A copy in which all that chance has yet to give is drawn afresh. Override to leave the hands as they are."""
        return self.game.sample(self.game.view(state, self.game.to_move(state)), rng)  # type: ignore[no-any-return]
