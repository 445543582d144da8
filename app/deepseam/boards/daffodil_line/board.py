"""The Daffodil Line's board."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.daffodil_line import areas, commentary, depot, mats, moves, route, words
from deepseam.boards.daffodil_line.event_cues import Script
from deepseam.boards.daffodil_line.geometry import Map
from deepseam.boards.daffodil_line.manual import MANUAL, manual_for
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.bots import Reason
from deepseam.language import _, language
from deepseam.rules.core import Action, Event, Refusal
from deepseam.rules.daffodil_line import DaffodilLine, View, score_sheet
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop
from deepseam.table.model.pieces import Piece


class DaffodilBoard(Board[DaffodilLine, View]):
    manual = MANUAL

    def __init__(self, game: DaffodilLine) -> None:
        super().__init__(game)
        self.railway = game.railway
        self.manual = manual_for(game.railway)
        self.map = Map(game.railway)
        self._countryside = route.countryside(self.map, game.options["scenario"])
        self._line: tuple[object, list[Piece]] = None, []
        """The line as last laid out, and all that it depended on."""
        self._recent: list[Setting] = []

    @property
    def needs(self) -> Needs:
        return Needs(mats.MAT, mats.STRIP)

    def lay_out(self, sight: Sight[View]) -> Spread:
        return self._set(sight).spread

    def _set(self, sight: Sight[View]) -> Setting:
        setting, view = Setting(self.railway, self.map, sight), sight.view
        key = view.costs, view.points, view.work, view.owners, setting.names, setting.colours, language()
        if self._line[0] != key:
            self._line = key, route.line_pieces(setting)
        setting.spread.add(self._countryside, *self._line[1])
        route.lay_surveyors(setting)
        route.lay_warnings(setting)
        areas.lay_areas(setting)
        depot.lay_depot(setting)
        mats.lay_mats(setting)
        areas.lay_labourers(setting)
        if sight.mover is not None and view.pending:
            setting.spread.prompt = words.prompt(self.railway, view.pending, sight.actions)
            moves.allow_moves(setting, sight.mover)
        self._recent = [*self._recent[-1:], setting]
        return setting

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        known = {id(setting.sight): setting for setting in self._recent}
        return Script(*(known.get(id(sight)) or self._set(sight) for sight in (before, after))).tell(events)

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return commentary.log_line(self.railway, event, names)

    def explain_refusal(self, refusal: Refusal) -> str:
        return commentary.refusal(self.railway, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return commentary.reason(self.railway, reason)

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        return moves.attempt(self.railway, sight, piece.id, drop)

    def score_sheet(self, view: View) -> list[tuple[str, Sequence[int]]]:
        sheets = [score_sheet(self.railway, view, seat) for seat in range(self.railway.players)]
        kinds = [kind for kind in words.SCORE_LINES if kind != "daffodils" or mats.has_daffodils(self.railway)]
        return [(_(words.SCORE_LINES[kind]), [sheet.subtotal(kind) for sheet in sheets]) for kind in kinds]
