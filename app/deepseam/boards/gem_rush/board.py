"""Gem Rush's answers to the questions that every board is asked."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.cues import cues_of
from deepseam.boards.gem_rush import attempts, browsing, cues, hands, hints, laying, log, moves, pieces, tray, words
from deepseam.boards.gem_rush.ambience import ambience
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.geometry import at_least_a_table, where_play_is, whole_mine
from deepseam.boards.gem_rush.manual import RUSH_MANUAL, manual_of
from deepseam.boards.gem_rush.things import DwarfOf
from deepseam.boards.looks import CARD_SHAPE
from deepseam.bots import Reason
from deepseam.rules.core import Action, Event, Refusal, Rng
from deepseam.rules.gem_rush import GemRush, Lay, View
from deepseam.rules.gem_rush.actions import (
    Discard,
    Keep,
    LayRoom,
)
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece

BRISK = 1.25
"""For the small decisions within a bot's turn."""


class GemRushBoard(Board[GemRush, View]):
    manual = RUSH_MANUAL
    reporters = log.BY_EVENT

    def __init__(self, game: GemRush) -> None:
        super().__init__(game)
        self.manual = manual_of(game)

    @property
    def needs(self) -> Needs:
        return Needs(
            mat=(259, 440),
            hand=hands.CARD * CARD_SHAPE + 8,
            tray=tray.DEPTH,
            deep_tray=tray.DEEPEST,
            cloth="gem_rush/cloth",
        )

    def lay_out(self, sight: Sight[View]) -> Spread:
        game, decision, ahead = self.game, sight.view.decision, laying.ahead(self.game, sight)
        shown = ahead or sight
        extent = whole_mine(game.chart(sight.view.mine), sight.view)
        spread = Spread(extent, words.prompt(game, shown), scene=where_play_is(sight.view), keeps_scene=True)
        pieces.lay_out(spread, game, sight, ahead)
        moves.allow(spread, game, shown)
        if isinstance(decision, Lay):
            laying.lay_new_room(spread, game, sight, decision, looks_ahead=ahead is not None)
        hands.allow_leafing(spread, sight)
        browsing.allow_browsing(spread, game, shown)
        spread.ambience = ambience(spread.pieces)
        spread.extent = at_least_a_table(spread.extent)
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        was_ahead, is_ahead = (laying.ahead(self.game, sight) is not None for sight in (before, after))
        change = cues.RushChange(self.game, before, after, was_ahead=was_ahead, is_ahead=is_ahead)
        return cues_of(cues.BY_EVENT, change, events)

    def forced(self, view: View, actions: Sequence[Action]) -> Action | None:
        if view.asks == "burn" and not any(view.hand_sizes):
            return actions[0]
        hides_nothing = self.game.crisis or not view.hand_sizes[view.mover] or view.asks in ("lay", "swap")
        return actions[0] if hides_nothing and len(actions) == 1 and view.asks != "pay" else None

    def sits_out(self, view: View, seat: int) -> bool:
        """GR-5: in the last round of a Rush, once the seat's own turn is over."""
        if self.game.crisis or view.target is None or max(view.points) < view.target:
            return False
        return (seat - view.first) % self.game.players < (view.mover - view.first) % self.game.players

    def haste(self, sight: Sight[View]) -> float:
        return BRISK if sight.view.asks in ("trim", "pay", "lay", "discard", "keep") else 1

    def figure_of(self, view: View, seat: int) -> str:
        return DwarfOf(seat).id

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(self.game, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(self.game, reason)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        draft, ahead = draft_of(sight), laying.ahead(self.game, sight)
        if draft.busy:
            return None
        if drop is None:
            meant = attempts.tapped(self.game, ahead or sight, piece.thing)
        else:
            meant = attempts.dropped(self.game, ahead or sight, piece.thing, drop)
        if ahead and isinstance(meant, Action):
            return None if meant in ahead.actions else self.game.why_not(self.game.sample(ahead.view, Rng(0)), meant)
        return meant

    def marks(self, sight: Sight[View], action: Action, refusal: Refusal) -> list[Piece]:
        return attempts.marks(sight, action, refusal)

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        if plan[0] not in sight.actions:
            return None
        leafing = next((move for move in spread.moves if move.pick == hands.MORE), None)
        return self._move_in_sight(sight, spread, plan) or leafing

    def _move_in_sight(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        plan = [self.game.typed(action) or action for action in plan]
        first, decision = plan[0], sight.view.decision
        if isinstance(decision, Lay) and isinstance(first, LayRoom):
            now = laying.chosen(self.game, sight, decision)
            onward = self._move_after_laying(sight, spread, plan[1:]) if now == first else None
            return onward or hints.towards_laying(spread.moves, now, first)
        if door := hints.door_of(self.game, sight, plan):
            return hints.towards_paying(self.game, sight, spread.moves, plan, door)
        if isinstance(first, Discard):
            return hints.towards_discarding(sight, spread.moves, first)
        if isinstance(first, Keep) and (keeping := hints.towards_keeping(spread.moves, plan)):
            return keeping
        return super().move_for(sight, spread, plan)

    def _move_after_laying(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        """The gesture for what follows the new room, which lays that too."""
        ahead = laying.ahead(self.game, sight)
        if ahead is None or not plan:
            return None
        onward = [replace(move, play=move.play[1:]) for move in spread.moves]
        move = self.move_for(ahead, Spread(spread.extent, moves=onward), plan)
        return spread.moves[onward.index(move)] if move else None
