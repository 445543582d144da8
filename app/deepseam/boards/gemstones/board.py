"""The board of Snow White's Gemstones."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.gemstones import evening, moves, scenery, theft, words
from deepseam.boards.gemstones.action_cues import Telling
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.geometry import HEIGHT, WIDTH
from deepseam.boards.gemstones.looks import CARD_SIZE
from deepseam.boards.gemstones.manual import MANUAL, manual_for
from deepseam.bots import Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.gemstones import Gemstones, View
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece


class GemstonesBoard(Board[Gemstones, View]):
    manual = MANUAL

    def __init__(self, game: Gemstones) -> None:
        super().__init__(game)
        self.manual = manual_for(game)

    @property
    def needs(self) -> Needs:
        return Needs((400, 112), CARD_SIZE[1] + 12)

    def lay_out(self, sight: Sight[View]) -> Spread:
        parts, asked = Components(self.game, sight), sight.view.decision
        selling = asked.seat if asked and asked.kind == "chest" else None
        spread = Spread((0, 0, WIDTH, HEIGHT), words.prompt(self.game, sight))
        scenery.lay_glade(spread, parts)
        scenery.lay_bag(spread, parts)
        scenery.lay_carts(spread, parts, selling)
        scenery.lay_mats(spread, parts)
        if selling is not None:
            evening.lay_evening(spread, parts, selling)
        elif asked:
            moves.allow(spread, self.game, sight, asked)
            if asked.kind == "steal":
                theft.allow(spread, parts, asked)
        return spread

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        asked = sight.view.decision
        if asked and asked.kind == "chest":
            return evening.next_move(sight, spread, asked.seat, plan)
        return super().move_for(sight, spread, plan)

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        return Telling(self.game, before, after).tell(events)

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return words.log_line(self.game, event, names)

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(self.game, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(self.game, reason, names)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        asked = sight.view.decision
        return moves.attempt(self.game, sight, asked, piece.id, drop) if asked else None

    def score_sheet(self, view: View) -> list[tuple[str, Sequence[int]]]:
        days: list[tuple[str, Sequence[int]]] = [
            (_("Day {day}").format(day=day + 1), [dwarf.days[day].total for dwarf in view.dwarfs])
            for day in range(view.day)
        ]
        return [*days, (_("Cards and token left"), [dwarf.leftovers for dwarf in view.dwarfs])]
