"""Games whose turn is a stack of pending decisions, and whose rules are tables of plain functions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from deepseam.rules.core.actions import Action, TypedAction, typed_as
from deepseam.rules.core.errors import IllegalAction, Refusal
from deepseam.rules.core.events import Event
from deepseam.rules.core.game import Game, L, V
from deepseam.rules.core.play import BasePlay, Decision, S

Choices = Mapping[type[Decision], Callable[[Any, Any, Any], list[Action]]]
"""For each type of decision, `(game, state, decision)` to its legal actions."""
Rules = Mapping[type[TypedAction], Callable[[Any, Any, Any], None]]
"""For each type of action, `(play, decision, action)` carries it out. The decision is still on the stack."""
Refusals = Mapping[type[TypedAction], Callable[[Any, Any, Any, Any], Refusal | None]]
"""For a type of action, `(game, state, decision, action)` says why not; None if its arguments make no sense."""


class StackedGame(Game[L, S, V]):
    play_type: ClassVar[type[BasePlay[Any, Any]]]
    choices: ClassVar[Choices]
    rules: ClassVar[Rules]
    carry_on: ClassVar[staticmethod[[Any], None]]
    """`(play)`, after any action: take the steps that all can see are forced, up to the next decision."""
    rule_now: ClassVar[staticmethod[[Any], str]]
    """`(state)` to the id of the rule that the waiting decision belongs to."""
    refusal: ClassVar[Callable[[Any, Any, TypedAction], Refusal | None]]
    """`(game, state, action)` says why an action of this game is not legal; None if its arguments make no sense."""

    def to_move(self, state: S) -> int | None:
        return state.pending[-1].seat if state.pending else None

    def turn(self, state: S) -> int:
        return state.turns

    def legal_actions(self, state: S) -> list[Action]:
        if not state.pending:
            return []
        decision = state.pending[-1]
        return self.choices[type(decision)](self, state, decision)

    def apply(self, state: S, action: Action) -> list[Event]:
        typed = action if isinstance(action, TypedAction) else self.typed(action)
        if typed is None:
            raise IllegalAction(f"'{action}' is no action of {self.id}.")
        play = self.play_type(self, state)
        self.rules[type(typed)](play, state.pending[-1], typed)
        self.carry_on(play)
        return play.events

    def why_not(self, state: S, action: Action) -> Refusal:
        typed = self.typed(action)
        if typed is not None and (refusal := self.refusal(state, typed)):
            return refusal
        code = "bad-arguments" if self._types_of(action.verb) else "unknown-action"
        return Refusal(self.rule_now(state), code, {"verb": action.verb})

    def typed(self, action: Action) -> TypedAction | None:
        """This game's own form of an action; None if it has no such verb, or the arguments do not fit."""
        fitting = (typed_as(kind, action) for kind in self._types_of(action.verb))
        return next((typed for typed in fitting if typed is not None), None)

    def _types_of(self, verb: str) -> list[type[TypedAction]]:
        return [kind for kind in self.rules if kind.__struct_config__.tag == verb]
