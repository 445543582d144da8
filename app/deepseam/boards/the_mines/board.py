"""The board of The Mines."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.the_mines import attempts, guiding, hands, moves, panels, scenery, words
from deepseam.boards.the_mines.action_cues import Director
from deepseam.boards.the_mines.geometry import extent
from deepseam.boards.the_mines.manual import MANUAL, manual_for
from deepseam.bots import Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece


class MinesBoard(Board[TheMines, View]):
    manual = MANUAL
    plots_scores = False

    def __init__(self, game: TheMines) -> None:
        super().__init__(game)
        self.manual = manual_for(game)

    @property
    def needs(self) -> Needs:
        return Needs((400, 86), hands.HAND_HEIGHT, scenery.TRAY_SIZE, "the_mines/cloth")

    def lay_out(self, sight: Sight[View]) -> Spread:
        game, view = self.game, sight.view
        spread = Spread(extent(game))
        scenery.lay_outskirts(spread)
        scenery.lay_cave(spread, game, view)
        scenery.lay_miners(spread, game, sight)
        scenery.lay_tray(spread, game, sight)
        scenery.lay_mats(spread, sight)
        if view.fighters:
            panels.lay_fight(spread, game, sight, view.fighters)
        elif view.offer:
            panels.lay_shop(spread, game, sight)
        hands.lay_hands(spread, game, sight)
        moves.allow(spread, game, sight)
        unseen = self.game.needs_hand(view) and sight.mover not in sight.hands
        spread.prompt = _("is choosing cards.") if unseen else words.prompt(game, sight, spread)
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        return Director(self.game, before, after, self.lay_out(before)).cues(events) if events else []

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return words.log_line(self.game, event, names)

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(reason, names)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        return attempts.attempt(self.game, sight, piece.id, drop)

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        if plan[0].verb in guiding.DRAFTED and sight.mover in sight.hands:
            return guiding.next_gesture(self.game, sight, spread, plan)
        alone = [move for move in spread.moves if move.play == (plan[0],) or plan[0] in move.toward]
        return next(iter(alone), None)
