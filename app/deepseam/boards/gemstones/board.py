"""The answers of Snow White's Gemstones to the questions that every board is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.cues import cues_of
from deepseam.boards.gemstones import ambience, attempts, choosing, cues, evening, log, moves, pieces, words
from deepseam.boards.gemstones.change import GemChange
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.looks import CARD_SIZE
from deepseam.boards.gemstones.manual import MANUAL, manual_of
from deepseam.boards.gemstones.things import DwarfOf
from deepseam.bots import Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.gemstones import Gemstones, View
from deepseam.rules.gemstones.state import Catching, Keeping, Mining, Swapping
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import TEXT

BRISK = 1.5


class GemstonesBoard(Board[Gemstones, View]):
    manual = MANUAL
    reporters = log.BY_EVENT

    def __init__(self, game: Gemstones) -> None:
        super().__init__(game)
        self.manual = manual_of(game)

    @property
    def needs(self) -> Needs:
        return Needs(mat=(259, 400), hand=CARD_SIZE[1] + 12, fills=True)

    def lay_out(self, sight: Sight[View]) -> Spread:
        parts = Components(self.game, sight)
        spread = Spread((0, 0, *parts.plan.size), words.prompt(self.game, sight), smallest_text=TEXT)
        spread.scene = parts.berths[parts.beside.decider].boxes[0]
        pieces.lay_out(spread, parts)
        moves.allow(spread, self.game, sight, small_gems=parts.berths[0].has_small_gems)
        spread.ambience = ambience.ambience(parts)
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        return cues_of(cues.BY_EVENT, GemChange(self.game, before, after), events)

    def round_name(self, turns: int) -> str:
        """Later days are marked by their reports."""
        return "" if turns else _("Day {day}").format(day=1)

    def forced(self, view: View, actions: Sequence[Action]) -> Action | None:
        """A gem or a swap that is the only one, or leaving an empty bag with no card in hand."""
        decision = view.decision
        has_no_card = isinstance(decision, Mining) and not view.dwarfs[decision.seat].cards
        return actions[0] if len(actions) == 1 and (has_no_card or isinstance(decision, Catching | Swapping)) else None

    def sits_out(self, view: View, seat: int) -> bool:
        return not view.dwarfs[seat].in_mine

    def haste(self, sight: Sight[View]) -> float:
        """Bots hurry while every person waits outside."""
        people = [seat for seat, who in enumerate(sight.seats) if who.bot is None]
        return BRISK if people and all(self.sits_out(sight.view, seat) for seat in people) else 1

    def figure_of(self, view: View, seat: int) -> str:
        return DwarfOf(seat).id

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(self.game, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(self.game, reason, names)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        if drop is None:
            return attempts.tapped(self.game, sight, piece.thing)
        return attempts.dropped(self.game, sight, piece.thing, drop)

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        decision = sight.view.decision
        typed = tuple(self.game.typed(action) or action for action in plan)  # A lesson's plan is parsed from text.
        if isinstance(decision, Keeping):
            return evening.next_move(sight, spread, decision.seat, typed)
        fitting = [
            each for each in spread.moves if each.pick != choosing.TAKE_ALL or each.play == typed[: len(each.play)]
        ]
        return super().move_for(sight, replace(spread, moves=fitting), plan)
