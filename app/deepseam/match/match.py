"""One game, from its seed to its result."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from deepseam.files.layouts import layout_from, load_layout, standard_layout
from deepseam.files.reading import NewerFile, naming
from deepseam.files.shaping import plain, shape
from deepseam.files.writing import write_atomically
from deepseam.language import _
from deepseam.match.arguments import action_from, number_below, path_from
from deepseam.match.saves import Save, SaveError, encode, read_save
from deepseam.match.seats import Seat, in_own_colours, parse_seats, unnamed_seats
from deepseam.rules.core import (
    EDITION,
    Action,
    DeepseamError,
    Event,
    Game,
    IllegalAction,
    Layout,
    LayoutError,
    Refusal,
    Result,
    SetupError,
    TypedAction,
)
from deepseam.rules.registry import game_type

CHECKPOINT_EVERY = 64
"""Undo and replay go forward again from a copy of the state, kept once in this many actions."""
LARGEST_SEED = 2**63 - 1


class Step(Struct, frozen=True):
    seat: int
    action: Action
    events: list[Event]

    @property
    def barrier(self) -> bool:
        return any(event.barrier for event in self.events)

    def seen_by(self, seat: int | None) -> list[Event]:
        return [seen for event in self.events if (seen := event.seen_by(seat)) is not None]


class Match:
    """A game in progress. Make one with `new_match` or `load`."""

    def __init__(self, game: Game[Any, Any, Any], seed: int, seats: Sequence[Seat], origin: Any = None) -> None:
        self.game = game
        self.seed = seed
        self.seats = in_own_colours(seats)
        self.notes: dict[str, str] = {}
        """Words that the app keeps with the game, such as its title on the shelf."""
        self.steps: list[Step] = []
        self.origin = origin
        """None, or the state where the history starts because the earlier actions no longer lead there."""
        self.history_lost = False
        """Whether the save that this was opened from holds a history that could not be followed."""
        self.stopped = False
        """Whether a time limit has ended it before its rules did."""
        self._last_round: int | None = None
        self.state = game.start(seed) if origin is None else game.clone(origin)
        self._checkpoints = [game.clone(self.state)]
        self._legal: list[Action] | None = None

    @property
    def players(self) -> int:
        return self.game.players

    @property
    def to_move(self) -> int | None:
        """The seat that decides, from 0; None once the game is over."""
        return None if self.stopped else self.game.to_move(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def result(self) -> Result | None:
        return self.game.result_now(self.state) if self.stopped else self.game.result(self.state)

    def call_time(self) -> None:
        """Have the game end, as it then stands, once the present round is played out."""
        self._last_round = self.game.rounds(self.state)

    def view(self, seat: int | None) -> Any:
        """What a seat may know, or with None what the onlookers see."""
        if seat is not None:
            seat = number_below(self.players, seat, "seat")
        return self.game.view(self.state, seat)

    def legal_actions(self) -> list[Action]:
        if self.stopped:
            return []
        if self._legal is None:
            self._legal = self.game.legal_actions(self.state)
        return self._legal.copy()

    def why_not(self, action: Action | str) -> Refusal | None:
        """None if the action is legal."""
        action = action_from(action)
        if action in self.legal_actions():
            return None
        return Refusal("", "game-over") if self.over else self.game.why_not(self.state, action)

    def play(self, action: Action | str) -> list[Event]:
        """Play an action or its text and return what happened, or raise IllegalAction and change nothing."""
        if not isinstance(action, TypedAction):
            action = action_from(action)
        game, state = self.game, self.state
        seat = game.to_move(state)
        legal = [] if self.stopped else self._legal or game.legal_actions(state)
        try:
            action = legal[legal.index(action)]  # The game's own form of it.
        except ValueError:
            refusal = self.why_not(action)
            raise IllegalAction(f"'{action}' cannot be played: {refusal}.", refusal) from None
        assert seat is not None
        events = game.apply(state, action)
        self._legal = None
        self.steps.append(Step(seat, action, events))
        if not len(self.steps) % CHECKPOINT_EVERY:
            self._checkpoints.append(game.clone(state))
        if self._last_round is not None and game.rounds(state) > self._last_round:
            self.stopped = not self.over
        return events

    @property
    def undo_floor(self) -> int:
        """How many of the actions can no longer be taken back."""
        if self.stopped:
            return len(self.steps)
        if not self.game.options["forgiving_undo"]:
            for count in range(len(self.steps), 0, -1):
                if self.steps[count - 1].barrier:
                    return count
        return 0

    @property
    def can_undo(self) -> bool:
        return len(self.steps) > self.undo_floor

    def undo(self) -> None:
        """Take back the last action, unless it revealed or rolled something."""
        if not self.can_undo:
            cause = "the last action revealed or rolled something" if self.steps else "nothing has been played"
            raise IllegalAction(f"There is nothing to undo: {'time is up' if self.stopped else cause}.")
        self._rewind(len(self.steps) - 1)

    def _rewind(self, count: int) -> None:
        self.state = self.state_after(count)
        self._legal = None
        del self.steps[count:]
        del self._checkpoints[count // CHECKPOINT_EVERY + 1 :]

    def seen_since(self, seat: int) -> list[Event]:
        """What the onlookers have seen since a seat was last seen to act, that action included."""
        seen: list[Event] = []
        for step in reversed(self.steps):
            events = step.seen_by(None)
            seen[:0] = events
            if step.seat == seat and events:
                break
        return seen

    def state_after(self, count: int) -> Any:
        """A copy of the state as it was after this many actions."""
        count = number_below(len(self.steps) + 1, count, "position")
        state = self.game.clone(self._checkpoints[count // CHECKPOINT_EVERY])
        for step in self.steps[count - count % CHECKPOINT_EVERY : count]:
            self.game.apply(state, step.action)
        return state

    def history(self) -> Iterator[Any]:
        """The state at the start and after each action. Each is changed into the next, so keep none."""
        state = self.state_after(0)
        yield state
        for step in self.steps:
            self.game.apply(state, step.action)
            yield state

    def branch(self, count: int) -> Match:
        """A new match that has played only the first `count` actions of this one."""
        other = Match(self.game, self.seed, self.seats, self.origin)
        other.steps, other._checkpoints = self.steps.copy(), self._checkpoints.copy()
        other._rewind(count)
        return other

    def to_save(self) -> Save:
        """A record that later play does not change, so another thread can write it."""
        return Save(
            game=self.game.id,
            seed=self.seed,
            seats=self.seats.copy(),
            options=self.game.options,
            edition=self.game.edition,
            notes={key: plain(note) for key, note in self.notes.items()},
            finished=self.over,
            stopped=self.stopped,
            actions=[str(step.action) for step in self.steps],
            origin=self.origin,
            state=self.game.clone(self.state),
            layout=self.game.layout,
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(path_from(path), encode(self.to_save()))


def new_match(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    seats: str | Sequence[str | Seat] | None = None,
    layout: str | os.PathLike[str] | Layout | None = None,
    edition: int = EDITION,
) -> Match:
    """Start a game. With no seed one is picked at random; with no layout the shipped one is used."""
    rules = game_type(game)
    seated = None if seats is None else parse_seats(seats)
    if players is None:
        players = 2 if seated is None else len(seated)
    if seated is not None and len(seated) != players:
        raise SetupError(f"{len(seated)} seats were given for {players!r} players.")
    if seed is None:
        seed = secrets.randbelow(10**9)
    elif type(seed) is not int or abs(seed) > LARGEST_SEED:
        raise SetupError(f"A seed is a whole number of at most 18 digits, not {seed!r}.")
    if not isinstance(options, Mapping | None) or not all(isinstance(key, str) for key in options or ()):
        raise SetupError(f"Options are a mapping by name, as in {{'short': True}}, not {options!r}.")
    return Match(rules(_layout(game, layout), players, options or {}, edition), seed, seated or unnamed_seats(players))


def _layout(game: str, given: str | os.PathLike[str] | Layout | None) -> Layout:
    if given is None:
        return standard_layout(game)
    if not isinstance(given, Layout):
        return load_layout(path_from(given, LayoutError), game)
    if given.game != game:
        raise LayoutError(f"These are the components of {given.game}, not of {game}. Pick another layout.")
    return given


def load(path: str | os.PathLike[str]) -> Match:
    """Open a save. If its actions no longer lead to its state, the history starts at that state."""
    file = path_from(path, SaveError)
    save = read_save(file)
    with naming(file, SaveError):
        return resume(save)


def resume(save: Save) -> Match:
    rules = game_type(save.game)
    try:
        layout = layout_from(shape(save.layout, dict[str, Any], "layout"), save.game)
        game = rules(layout, len(save.seats), save.options, save.edition)
        state = shape(save.state, rules.state_type, "state")
    except NewerFile:
        raise
    except DeepseamError as error:
        raise SaveError(_("the file is damaged: {error}").format(error=error)) from error
    match = _replayed(game, save)
    if match is None or match.state != state:
        match = Match(game, save.seed, save.seats, _audited(game, state))
        match.history_lost = True
    match.notes = save.notes.copy()
    match.stopped = save.stopped and not match.over
    return match


def _replayed(game: Game[Any, Any, Any], save: Save) -> Match | None:
    """The match that a save's history leads to, if today's rules allow all of it."""
    try:
        origin = None if save.origin is None else _audited(game, shape(save.origin, game.state_type))
        match = Match(game, save.seed, save.seats, origin)
        for text in save.actions:
            match.play(text)
    except DeepseamError:
        return None
    return match


def _audited(game: Game[Any, Any, Any], state: Any) -> Any:
    """A state that no history vouches for, once it is known to be fit to play on."""
    try:
        complaints = game.audit(state) or _unplayable(game, state)
    except (LookupError, ValueError, TypeError, ArithmeticError, AttributeError, AssertionError, StopIteration):
        complaints = ["it names something that the game does not have"]
    if complaints:
        raise SaveError(f"the file is damaged: its state is not one that play can reach ({complaints[0][:200]}).")
    return state


def _unplayable(game: Game[Any, Any, Any], state: Any) -> list[str]:
    for seat in (None, *range(game.players)):
        game.view(state, seat)
    game.standings(state)
    if game.to_move(state) is None:
        return [] if game.result(state) else ["it has ended with no result"]
    actions = game.legal_actions(state)
    for action in actions:
        game.apply(game.clone(state), action)
    return [] if actions and game.to_move(state) in range(game.players) else ["nobody can move"]
