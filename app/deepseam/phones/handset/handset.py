"""One guest's phone: what it was last told, its draft, and what its touches mean."""

from __future__ import annotations

from collections import deque
from typing import Any

from deepseam.boards import Board, board_type
from deepseam.boards.notices import Notice, hint_notice
from deepseam.bots import Advice
from deepseam.language import _, language
from deepseam.phones.handset import showing, touches
from deepseam.phones.handset.layout import Layout
from deepseam.phones.handset.pictures import Album, Material, Sitting
from deepseam.phones.handset.screen import Screen, Slip, Table
from deepseam.phones.handset.telling import Telling
from deepseam.phones.handset.touches import Hint, Inspect, Leave, Make, Measure, Miss, Undo
from deepseam.phones.messages import Advised, Guest, HintAsked, Left, Request, Submitted, Told, UndoAsked
from deepseam.rules.core import Event
from deepseam.rules.registry import Rules, game_of

SMALLEST, LARGEST = 280, 1400
"""Pixels of a side. A page beyond them is laid out as if it were not."""
REMEMBERED = 16
"""The events that the news is taken from."""


class Handset:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._album = Album()
        self._measure: Measure | None = None
        self._language = language()
        self._serial = 0
        self._table: Table | None = None
        """As it was last sent."""
        self._slips = 0
        self.began(None)

    def seated(self, guest: Guest) -> None:
        """Their name or colour may have changed."""
        self._guest = guest

    def began(self, rules: Rules | None) -> None:
        self._board: Board[Any, Any] | None = board_type(rules[0])(game_of(rules)) if rules else None
        self._told: Told | None = None
        self._events: deque[Event] = deque(maxlen=REMEMBERED)
        self._begin_decision()

    def _begin_decision(self) -> None:
        self._advice: Advice | None = None
        self._inspected = ""
        self._set_draft(None)

    def _set_draft(self, draft: Any) -> None:
        self._draft = draft
        self._notice: Notice | None = None
        self._put_away()

    def _put_away(self) -> None:
        """No gesture counts until the table has been laid out again."""
        self._layout: Layout | None = None
        self._plays: dict[Make, Submitted] = {}

    def told(self, told: Told) -> None:
        """A change that this seat cannot see, such as a rival's secret choice, disturbs nothing."""
        before, update = self._told, told.update
        self._told = told
        if update.cause == "undone":
            self._events.clear()
        is_new = before is None or before.update.step != update.step
        if is_new:
            self._events.extend(update.events)
        if is_new and update.cause == "played" and update.by == update.seat:
            self._table = None
        if before is None or (before.update.view, before.update.actions) != (update.view, update.actions):
            self._begin_decision()
        elif (before.mover, before.seats, before.switches) != (told.mover, told.seats, told.switches):
            self._put_away()

    def advised(self, advised: Advised) -> None:
        layout = self._lay_out()
        if layout is None or self._told is None or advised.step != self._told.update.step or not layout.deciding:
            return
        if advised.advice is None:
            self._say(Notice(_("No hint could be worked out."), "close"))
            return
        if layout.board.move_for(layout.sight, layout.spread, advised.advice.plan) is None:
            self._set_draft(None)
            layout = self._lay_out() or layout
        self._advice = advised.advice
        self._say(hint_notice(layout.board, layout.sight, layout.spread, advised.advice))

    def _say(self, notice: Notice) -> None:
        self._notice = notice
        self._slips += 1

    def at_once(self, message: dict[str, Any]) -> Request | None:
        """A gesture that plays. It changes nothing here, so any thread may ask."""
        try:
            touch = touches.read(message)
        except ValueError:
            return None
        return self._plays.get(touch) if isinstance(touch, Make) else None

    def heard(self, message: dict[str, Any]) -> Request | None:
        """Raises ValueError for nonsense."""
        match touch := touches.read(message):
            case Measure():
                if touch != self._measure:
                    self._measure = touch
                    self._set_draft(self._draft)
            case Inspect():
                self._inspected = touch.piece
            case Leave():
                return Left(self._guest.code)
            case _ if self._layout and self._told and self._table and touch.serial == self._serial:
                return self._touched(touch, self._layout, self._told)
        return None

    def _touched(self, touch: Make | Miss | Undo | Hint, layout: Layout, told: Told) -> Request | None:
        code, step = self._guest.code, told.update.step
        match touch:
            case Make() if move := layout.moves.get((touch.pick, touch.to)):
                if move.play:
                    return Submitted(code, step, move.play)
                self._redraft(move.draft)
            case Miss() if notice := layout.why_not(touch):
                self._say(notice)
            case Undo() if self._draft is not None:
                self._advice = None
                self._redraft(None)
            case Undo() if told.aids and told.can_undo:
                return UndoAsked(code, step)
            case Hint() if told.aids and layout.deciding:
                self._say(Notice(_("Thinking…")))
                return HintAsked(code, step)
        return None

    def _redraft(self, draft: Any) -> None:
        """The gesture is spent, even if the table looks the same after it."""
        self._set_draft(draft)
        self._table = None

    def _lay_out(self) -> Layout | None:
        told, measure = self._told, self._measure
        if self._language != language():
            self._language = language()
            self._set_draft(self._draft)
        if self._layout is None and self._board and told and measure and told.update.seat is not None:
            width, height = (max(SMALLEST, min(LARGEST, side)) for side in (measure.width, measure.height))
            self._layout = Layout(self._board, told, told.update.seat, (width, height), self._draft)
        return self._layout

    def screen(self) -> Screen | None:
        if self._measure is None:
            return None
        layout, told, table, closeup = self._lay_out(), self._told, None, None
        if layout and told:
            table = self._table_of(layout, told, sharp=self._measure.sharp)
            self._serial += table != self._table
            self._plays = {
                Make(self._serial, *key): Submitted(self._guest.code, told.update.step, move.play)
                for key, move in layout.moves.items()
                if move.play
            }
            if piece := layout.pieces.get(self._inspected):
                closeup = showing.closeup_of(piece, self._album)
        self._table = table
        badge = self._album.badge(self._guest.seat.colour)
        return Screen(serial=self._serial, name=self._guest.name, badge=badge, table=table, closeup=closeup)

    def _table_of(self, layout: Layout, told: Told, *, sharp: bool) -> Table:
        board, album, notice = layout.board, self._album, self._notice
        telling = Telling(board, told, layout.seat, album)
        slip, pointed = None, None
        if notice:
            marks = showing.shown(layout, notice.marks, album, sharp=sharp)
            slip = Slip(number=self._slips, words=notice.words, icon=notice.icon, marks=marks)
        if self._advice and (move := board.move_for(layout.sight, layout.spread, self._advice.plan)):
            pointed = showing.gesture_of(move)
        return Table(
            title=_(board.manual.title),
            cloth=album.name(Sitting(Material(board.needs.cloth), 1)),
            panes=showing.panes_of(layout),
            rail=showing.rounded(layout.room.rail),
            pieces=showing.shown(layout, layout.pieces.values(), album, sharp=sharp),
            gestures=[showing.gesture_of(move) for move in layout.moves.values()],
            buttons=showing.buttons_of(layout),
            places=len(board.needs.roles),
            prompt=telling.prompt(layout.spread.prompt),
            deciding=layout.deciding,
            aids=told.aids,
            can_undo=self._draft is not None or (told.aids and told.can_undo),
            news=telling.news(self._events),
            recap=telling.recap(),
            since=telling.since(),
            summary=telling.summary(),
            slip=slip,
            pointed=pointed,
            outcome=telling.outcome(),
        )

    def picture(self, name: str) -> bytes | None:
        return self._album.picture(name)
