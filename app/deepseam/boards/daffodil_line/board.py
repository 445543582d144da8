"""The Daffodil Line's answers to the questions that every board is asked."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.cues import cues_of
from deepseam.boards.daffodil_line import attempts, cues, flow, log, mats, moves, pieces, words
from deepseam.boards.daffodil_line.flights import LineChange
from deepseam.boards.daffodil_line.geometry import SPACE, plan_of
from deepseam.boards.daffodil_line.looks import SMALL
from deepseam.boards.daffodil_line.manual import MANUAL, manual_of
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import SurveyorOf
from deepseam.bots import Reason
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.daffodil_line import DaffodilLine, View
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop
from deepseam.table.model.pieces import Piece


class DaffodilBoard(Board[DaffodilLine, View]):
    manual = MANUAL
    reporters = log.BY_EVENT

    def __init__(self, game: DaffodilLine) -> None:
        super().__init__(game)
        self.manual = manual_of(game)
        self._recent: deque[Setting] = deque(maxlen=2)
        """The tables last laid out, between which cues are asked for next."""

    @property
    def needs(self) -> Needs:
        return Needs(mat=(300, 520), hand=mats.HAND, fills=True, roles=("cancel", "end"))

    def lay_out(self, sight: Sight[View]) -> Spread:
        plan = plan_of(self.game, (sight.shape.width, sight.shape.height))
        smallest = min(1, plan.line.zoom)
        spread = Spread(
            plan.extent,
            words.prompt(self.game, sight),
            scene=plan.areas.get(sight.view.area),
            smallest_text=SMALL * smallest,
            least_zoom=(sight.shape.target + 0.5) / (SPACE * smallest),
        )
        pieces.lay_out(spread, self.game, sight)
        moves.allow(spread, self.game, sight)
        self._recent.append(Setting(spread, self.game, sight))
        return spread

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        known = {id(setting.sight): setting.spread for setting in self._recent}
        old, new = (known.get(id(sight)) or self.lay_out(sight) for sight in (before, after))
        change = LineChange(self.game, before, after, old, new)
        return cues.clearing(change) + cues_of(cues.BY_EVENT, change, cues.in_order(events))

    def sits_out(self, view: View, seat: int) -> bool:
        return flow.sits_out(self.game, view, seat)

    def haste(self, sight: Sight[View]) -> float:
        return flow.haste(sight.view)

    def figure_of(self, view: View, seat: int) -> str:
        return SurveyorOf(seat).id

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(self.game, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(self.game, reason)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        if drop is None:
            return attempts.tapped(self.game, sight, piece.thing)
        return attempts.dropped(self.game, sight, piece.thing, drop)

    def holds_cards(self, view: View, seat: int) -> bool:
        return bool(view.players[seat].contracts)
