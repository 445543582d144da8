"""The answers of The Mines to the questions that every board is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.board import imagine
from deepseam.boards.cues import cues_of
from deepseam.boards.the_mines import attempts, cues, guiding, hands, log, moves, pieces, tray_plan, words
from deepseam.boards.the_mines.ambience import ambience
from deepseam.boards.the_mines.change import MinesChange
from deepseam.boards.the_mines.geometry import SMALLEST_TARGET, SMALLEST_TEXT, extent, surroundings
from deepseam.boards.the_mines.manual import MANUAL, manual_of
from deepseam.boards.the_mines.things import MinerOf
from deepseam.bots import Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.events import Fought
from deepseam.rules.the_mines.state import Discarding
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import TRAY, Piece

DISCARD_HASTE = 1.5


class MinesBoard(Board[TheMines, View]):
    manual = MANUAL
    reporters = log.BY_EVENT

    def __init__(self, game: TheMines) -> None:
        super().__init__(game)
        self.manual = manual_of(game)

    @property
    def needs(self) -> Needs:
        return Needs(
            mat=(259, 380),
            hand=hands.HAND_HEIGHT,
            hand_beside=True,
            tray=tray_plan.SHALLOWEST,
            deep_tray=tray_plan.DEEPEST,
            proportions=extent(self.game)[2:],
            roles=("other", "confirm", "end"),
            cloth="the_mines/cloth",
        )

    def lay_out(self, sight: Sight[View]) -> Spread:
        here = sight.view.places[sight.view.turn.seat]
        spread = Spread(
            extent(self.game),
            scene=surroundings(self.game, here),
            smallest_text=SMALLEST_TEXT,
            least_zoom=(sight.shape.target + 0.5) / SMALLEST_TARGET,
        )
        pieces.lay_out(spread, self.game, sight)
        moves.allow(spread, self.game, sight)
        spread.ambience = ambience(self.game, sight.view)
        if sight.mover is not None and sight.mover not in sight.hands and self.game.needs_hand(sight.view):
            spread.narrate(_("{name} is choosing cards.").format(name=sight.names[sight.mover]))
        else:
            spread.prompt = words.prompt(self.game, sight, spread)
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        if not events:
            return []
        shifted = replace(before, frames=after.frames, shape=after.shape)
        change = MinesChange(self.game, shifted, after, self.lay_out(shifted))
        moved = before.frames[TRAY] != after.frames[TRAY]
        following = cues.follow_tray(change, self.lay_out(before)) if moved else []
        return [*following, *cues_of(cues.BY_EVENT, change, cues.in_order(events))]

    def figure_of(self, view: View, seat: int) -> str:
        return MinerOf(seat).id

    def forced(self, view: View, actions: Sequence[Action]) -> Action | None:
        """Only if the hand cannot matter, or if all know that it is the Crystal alone."""
        seat = view.to_move
        if self.game.needs_hand(view):
            if seat is None or seat != view.carrier or view.hand_sizes[seat] > 1 or view.fighters:
                return None
            actions = imagine(self.game, view, ())[1]
        return actions[0] if len(actions) == 1 else None

    def awaited(self, events: Sequence[Event]) -> Sequence[int]:
        return next(((event.seat, event.rival) for event in events if isinstance(event, Fought)), ())

    def sits_out(self, view: View, seat: int) -> bool:
        return view.knocked_out(seat)

    def haste(self, sight: Sight[View]) -> float:
        return DISCARD_HASTE if isinstance(sight.view.decision, Discarding) else 1

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(reason, names)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        if drop is None:
            return attempts.tapped(self.game, sight, piece.thing)
        return attempts.dropped(self.game, sight, piece.thing, drop)

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        """A plan that was read from text, as a lesson's is, is first given the game's own types."""
        plan = [self.game.typed(action) or action for action in plan]
        if isinstance(plan[0], guiding.DRAFTED) and sight.mover in sight.hands:
            return guiding.next_gesture(self.game, sight, spread, plan)
        alone = [move for move in spread.moves if move.play == (plan[0],) or plan[0] in move.toward]
        return next(iter(alone), None)
