"""What the bots need to know about one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from deepseam.bots.chances import Chances
from deepseam.rules.core import Action, Game, Rng

G = TypeVar("G", bound=Game[Any, Any, Any])
S = TypeVar("S")
V = TypeVar("V")


class Reason(Struct, frozen=True):
    """What weighed most in a rating, as a code and values for the board to put into words."""

    code: str
    values: dict[str, Any] = {}


class Rating(Struct, frozen=True):
    action: Action
    score: float
    reason: Reason


def best(ratings: Sequence[Rating]) -> Rating:
    """The highest rating; of equals, the first."""
    return max(ratings, key=lambda rating: rating.score)


def ranked(ratings: Iterable[Rating]) -> list[Rating]:
    """From the highest rating down; equals keep their order."""
    return sorted(ratings, key=lambda rating: -rating.score)


def lead(worths: Sequence[float], seat: int) -> float:
    """How far a seat is ahead of its best rival. Alone, it is ahead by all that it has."""
    return worths[seat] - max((worth for other, worth in enumerate(worths) if other != seat), default=0.0)


def weighed(weights: Mapping[str, float], amounts: Mapping[str, float]) -> float:
    """Named amounts in all. One that has no weight counts for nothing."""
    return sum([amount * weights.get(name, 0.0) for name, amount in amounts.items()])


def trailing(standings: Sequence[int], seat: int) -> frozenset[int]:
    """The seats in last place, whom `easy` leaves alone; none if `seat` is no better off."""
    least = min(standings)
    return frozenset(other for other, standing in enumerate(standings) if standing == least < standings[seat])


class Brain(ABC, Generic[G, S, V]):
    """One game's evaluator. `normal` plays its best rating, `easy` its beginner, `hard` searches on from both."""

    candidates: ClassVar[int] = 3
    """How many of the best-rated actions the search compares."""
    horizon: ClassVar[int] = 4
    """How many turns the search plays on before it asks for `value`."""
    caution: ClassVar[float] = 1.0
    """By how many standard errors another action must beat the first candidate to replace it."""
    most_worlds: ClassVar[int] = 10_000
    """One will do where little is left to chance before the search stops."""
    budget: ClassVar[int] = 600
    """How many actions the search may play for one decision, unless told otherwise."""

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def rate(self, view: V, actions: Sequence[Action]) -> list[Rating]:
        """A rating for each legal action, from the view of the seat that decides."""

    @abstractmethod
    def beginner(self, view: V, actions: Sequence[Action], rng: Rng) -> Action:
        """What someone new to the game would do: plausible, but with a beginner's blind spots."""

    @cached_property
    def chances(self) -> Chances:
        return Chances(self.game)

    def imagine(self, view: V, rng: Rng) -> S:
        """One world that agrees with the view. Override where play so far says something of the secrets."""
        state: S = self.game.sample(view, rng)
        return state

    def value(self, state: S, seat: int) -> float:
        """How good a sampled state, perhaps a finished one, is for a seat: its chance of winning."""
        return self.chances.of(state)[seat]

    def shortlist(self, view: V, actions: Sequence[Action]) -> list[Rating]:
        """The actions worth searching, the favourite first. One alone is played with no search."""
        return ranked(self.rate(view, actions))[: self.candidates]

    def playout(self, state: S, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        """How a seat plays on inside the search. Override with something quicker that still uses no secret."""
        return best(self.rate(self.game.view(state, seat), actions)).action

    def follow_up(self, state: S, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        """How the searching seat itself plays on. Override where `hard` would not go on as `normal` does."""
        return self.playout(state, seat, actions, rng)

    def stops(self, root: S, state: S) -> bool:
        """Whether the search has played far enough on from `root`."""
        return self.game.turn(state) - self.game.turn(root) >= self.horizon
