"""The questions that every game answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from deepseam.rules.core.actions import Action
from deepseam.rules.core.chance import Rng
from deepseam.rules.core.errors import Refusal, SetupError
from deepseam.rules.core.events import Event
from deepseam.rules.core.options import COMMON_OPTIONS, Option, Options, read_options
from deepseam.rules.core.presets import head_start_key, split_head_starts, with_preset

EDITION = 2
"""Counts the corrections that changed which actions are legal or what they do.

A save or a deal keeps the edition that it was played under, so that its history still leads to its state.
"""
TIME = "time"
"""The `ending` of a game that no rule ended, but a time limit."""


class Layout(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A game's components, as read from TOML. Each game adds its own fields."""

    game: str
    format: int = 1

    def check(self) -> None:
        """Raise LayoutError, naming the entry and the fix, for what the field types cannot catch."""


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    """The seats that won; none if a team lost together."""
    scores: tuple[int, ...]
    ending: str = ""
    """The id of the rule that ended the game."""

    @classmethod
    def highest(cls, scores: Sequence[int], ending: str) -> Result:
        """The best score wins, and a tie is shared."""
        return cls(tuple(seat for seat, score in enumerate(scores) if score == max(scores)), tuple(scores), ending)


def clockwise(first: int, players: int) -> list[int]:
    """Every seat in turn order, from `first`."""
    return [(first + step) % players for step in range(players)]


L = TypeVar("L", bound=Layout)
S = TypeVar("S")
V = TypeVar("V")


class Game(ABC, Generic[L, S, V]):
    """The rules for one layout, player count and set of options. All that changes in play is in the state.

    A state is a mutable msgspec Struct that survives JSON unchanged. A view is a frozen Struct, built from what
    one seat may know, that shares nothing mutable with the state.
    """

    id: ClassVar[str]
    player_counts: ClassVar[range]
    own_options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[Mapping[str, Options]] = {}
    """How `printed` and `gentle` differ from the defaults, which are the preset `standard`."""
    layout_type: ClassVar[type[Layout]]
    state_type: ClassVar[type[Any]]

    def __init__(self, layout: L, players: int, options: Mapping[str, object], edition: int = EDITION) -> None:
        if type(edition) is not int or not 1 <= edition <= EDITION:
            raise SetupError(f"The rules have editions 1 to {EDITION}, not {edition!r}.")
        self.edition = edition
        self.layout = layout
        self.players = players
        self.options = self.resolve_options(players, options)

    @classmethod
    def options_for(cls, players: int) -> tuple[Option, ...]:
        """The options that set-up offers to this many players. Override where they depend on the count."""
        return (*cls.own_options, *COMMON_OPTIONS)

    @classmethod
    def options_known(cls, players: int) -> tuple[Option, ...]:
        """The options that have a value with this many players. Override if some of them are not offered."""
        return cls.options_for(players)

    @classmethod
    def resolve_options(cls, players: int, options: Mapping[str, object]) -> Options:
        """Every option's value, or SetupError. Override to refuse values that do not go together."""
        counts = cls.player_counts
        if type(players) is not int or players not in counts:
            raise SetupError(f"{cls.id} is for {counts[0]} to {counts[-1]} players, not {players!r}.")
        head_starts, rest = split_head_starts(players, with_preset(cls.presets, options))
        return read_options(cls.options_known(players), rest) | head_starts

    def head_start_of(self, size: int) -> int:
        """What a head start of size 1, 2 or 3 gives, in the game's own terms. It never wins by itself."""
        return 0

    @cached_property
    def head_starts(self) -> tuple[int, ...]:
        """What each seat starts with, in those terms; 0 for a seat with no head start."""
        sizes = [self.options.get(head_start_key(seat)) for seat in range(self.players)]
        return tuple(self.head_start_of(size) if size else 0 for size in sizes)

    @property
    def hides_hands(self) -> bool:
        """Whether the rules keep hands secret."""
        return False

    def is_secret(self, action: Action, view: V) -> bool:
        """Whether offering this action would tell something of the hand. `view` is the onlookers'."""
        return False

    def needs_hand(self, view: V) -> bool:
        """Whether the deciding seat must see its hand to go on, judged from the onlookers' view."""
        return False

    def kept_from(self, view: V) -> Sequence[int]:
        """Seats that must not watch this decision even if hands are open. `view` is the onlookers'."""
        return ()

    @abstractmethod
    def start(self, seed: int) -> S:
        """The state at the first decision."""

    @abstractmethod
    def to_move(self, state: S) -> int | None:
        """The seat that decides now; None once the game is over."""

    @abstractmethod
    def legal_actions(self, state: S) -> list[Action]:
        """In a stable order, and empty only once the game is over."""

    @abstractmethod
    def apply(self, state: S, action: Action) -> list[Event]:
        """Change the state by a legal action, and by the steps that all can see are forced after it."""

    @abstractmethod
    def why_not(self, state: S, action: Action) -> Refusal:
        """Why an action that is not legal is refused. It may have any verb and any arguments."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know, or with None what the onlookers see."""

    @abstractmethod
    def sample(self, view: V, rng: Rng) -> S:
        """A full state that agrees with the view, its secrets and generators drawn from `rng`."""

    @abstractmethod
    def clone(self, state: S) -> S:
        """An independent copy, made by hand: searches make thousands."""

    @abstractmethod
    def result(self, state: S) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def standings(self, state: S) -> tuple[int, ...]:
        """Each seat's progress so far, from public facts: what the results plot."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """How many turns have been finished, by all seats together."""

    def turns_played(self, state: S) -> int:
        """How many turns a finished game took. Override if it can end within a turn, which then counts."""
        return self.turn(state)

    def rounds(self, state: S) -> int:
        """Rises whenever every seat has had the same chances. A time limit ends a game only there."""
        return self.turn(state) // self.players

    def result_now(self, state: S) -> Result:
        """The result if time ends the game between two rounds. Override unless the best standing should win."""
        return Result.highest(self.standings(state), TIME)

    @abstractmethod
    def audit(self, state: S) -> list[str]:
        """What is wrong with the state, such as a missing piece; empty if it is sound."""
