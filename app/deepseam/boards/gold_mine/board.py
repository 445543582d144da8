"""Gold Mine's answers to the questions that every board is asked."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.board import Halfway, imagine
from deepseam.boards.cues import Change, cues_of
from deepseam.boards.gold_mine import attempts, cues, log, moves, pieces, tray, words
from deepseam.boards.gold_mine.ambience import ambience
from deepseam.boards.gold_mine.duel import FirstDie, duel_of
from deepseam.boards.gold_mine.geometry import extent, scene_of_play, with_heads
from deepseam.boards.gold_mine.manual import MANUAL, manual_of
from deepseam.boards.gold_mine.things import MinerOf
from deepseam.bots import Bot, Reason
from deepseam.rules.core import Action, Event, Refusal, Rng
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.rules.gold_mine.actions import Lay
from deepseam.rules.gold_mine.events import DuelRolled
from deepseam.table.layout.seating import NARROWEST_MAT, Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece

DUEL_HASTE = 3.3
"""It brings a duel of three throws between bots within three seconds."""


class GoldMineBoard(Board[GoldMine, View]):
    manual = MANUAL
    reporters = log.BY_EVENT

    def __init__(self, game: GoldMine) -> None:
        super().__init__(game)
        self.manual = manual_of(game)

    @property
    def needs(self) -> Needs:
        hand = pieces.IN_HAND + 8 if self.game.has_hands else 0
        return Needs(mat=(NARROWEST_MAT, 440), hand=hand, tray=tray.DEPTH, roles=("other", "confirm", "end"))

    def lay_out(self, sight: Sight[View]) -> Spread:
        lit = {lay.cell for lay in sight.having(Lay)}
        spread = Spread(extent(self.game, sight.view.laid, lit), words.prompt(self.game, sight))
        spread.scene = scene_of_play(sight)
        pieces.lay_out(spread, self.game, sight)
        spread.extent = with_heads(spread.extent, (each for each in spread.pieces if isinstance(each.thing, MinerOf)))
        spread.ambience = ambience(spread.pieces)
        moves.allow(spread, self.game, sight)
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        return cues_of(cues.BY_EVENT, Change(self.game, before, after), events)

    def halfway(self, events: Sequence[Event]) -> Halfway | None:
        """The defender of a duel throws their own die."""
        throws = [event for event in events if isinstance(event, DuelRolled)]
        if len(throws) != 1 or throws[0] is not events[0]:
            return None
        return Halfway(throws[0].rival, FirstDie(throws[0].dice[0]))

    def cues_to_halfway(self, sight: Sight[View]) -> list[Cue]:
        return cues.first_die(sight)

    def figure_of(self, view: View, seat: int) -> str:
        return MinerOf(seat).id

    def haste(self, sight: Sight[View]) -> float:
        duel = duel_of(sight.view)
        between_bots = duel and sight.seats[duel.challenger].bot and sight.seats[duel.defender].bot
        return DUEL_HASTE if between_bots else 1

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(reason, names)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        if drop is None:
            return attempts.tapped(self.game, sight, piece.thing)
        return attempts.dropped(self.game, sight, piece.thing, drop)

    def marks(self, sight: Sight[View], action: Action, refusal: Refusal) -> list[Piece]:
        return attempts.marks(self.game, action, refusal)

    def holds_cards(self, view: View, seat: int) -> bool:
        return view.hand_sizes[seat] > 0

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        """A tile is fixed by the step after it, so a plan that stops at the tile gets a sensible step, not Stay."""
        if sight.draft and list(plan) == [sight.draft.lay] and not sight.view.opening:
            then, actions = imagine(self.game, sight.view, plan)
            if actions:
                plan = [*plan, Bot(self.game).advise(then, actions, Rng(0)).plan[0]]
        return super().move_for(sight, spread, plan)
