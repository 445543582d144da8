"""The log of a game: a sheet beside the board that scrolls, by turns."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

from deepseam.boards import Spread, board_type
from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.scenes.play.reader import MARGIN, READER, ROOM_BESIDE, WIDTH
from deepseam.session import Session
from deepseam.table.art import inline, text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, Label, Plate
from deepseam.table.input.pointers import Touch
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import left_of
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import BRASS, FADED_INK, INK, SEAT_COLOURS, TEXT, comfort

INDENT, HEADING, BAR = 44, 44, 14
ROWS_A_NOTCH = 3


class Row(NamedTuple):
    kind: Literal["round", "turn", "line"]
    words: str
    colour: str = ""
    """Of the seat whose turn it is."""


def log_lines(session: Session) -> list[tuple[int | None, str]]:
    """The game so far in plain words, oldest first: who, and what happened."""
    game = session.match.game
    reports = Chronicle(session.match, board_type(game.id)(game)).of_events(session.screen_events())
    return [(report.seat, inline.plain(report.line)) for report in reports]


def rows_of(chronicle: Chronicle, witness: int | None) -> list[Row]:
    """A turn of which nothing is told gets no heading."""
    seats, turns, reports = chronicle.match.seats, chronicle.turns(), chronicle.reports(witness)
    names = names_of(seats)
    rows = []
    for turn, (start, end) in zip(turns, pairwise([*(turn.start for turn in turns), len(reports)]), strict=True):
        colour = seats[turn.seat].colour
        heading = [Row("turn", names[turn.seat], colour)]
        if turn.round and not turn.is_marked:
            rows.append(Row("round", turn.round))
        for report in (report for step in reports[start:end] for report in step):
            if report.mark:
                rows.append(Row("round", inline.plain(report.line)))
            else:
                rows += [*heading, Row("line", report.line, colour)]
                heading = []
    return rows or [Row("line", _("Nothing has happened yet."))]


def _setting(words: str, width: float) -> inline.Setting:
    return inline.set_line(words, width - INDENT, TEXT * comfort.text_size)


class LogRow(Boxed, frozen=True):
    row: Row

    def paint(self, canvas: Canvas) -> None:
        kind, words, colour = self.row
        width, height = self.size
        if kind == "round":
            rule = max(0, (width - text.width_of(words, 27 * comfort.text_size, "title")) / 2 - 16)
            canvas.rect((0, height / 2, rule, 2), BRASS)
            canvas.rect((width - rule, height / 2, rule, 2), BRASS)
            canvas.text(words, canvas.whole, 27, FADED_INK, "title")
        elif kind == "turn":
            canvas.sprite(f"table/badge-{colour}", 18, height / 2 + 3, 34)
            canvas.text(words, (INDENT, 6, width - INDENT, height - 6), 27, INK, "title", "left", name=True)
        else:
            if colour:
                canvas.rect((16, 0, 4, height), SEAT_COLOURS[colour] + "b0")
            inline.paint_line(canvas, _setting(words, width), (INDENT, 0, width - INDENT, height), INK)


class ScrollBar(Boxed, frozen=True):
    start: float
    end: float
    """The shares of the whole between which the rows on show lie."""

    def paint(self, canvas: Canvas) -> None:
        length = max(24, (self.end - self.start) * self.height)
        canvas.rect(canvas.whole, "#00000020", self.width / 2)
        canvas.rect((0, min(self.start * self.height, self.height - length), self.width, length), BRASS, self.width / 2)


class GameLog:
    def __init__(
        self, rows: Callable[[], list[Row]], facing: int, changed: Callable[[], object], close: Callable[[], object]
    ) -> None:
        """`changed` is called when it has been scrolled."""
        self.facing = facing
        self._rows = rows
        self._changed = changed
        self._close = close
        self._first: int | None = None
        """The row at the top; None while the sheet keeps up with the game."""
        self._shown = range(0)
        self._last_first = 0
        """The row at the top when the newest is at the foot."""
        self._head = 0.0
        self._grip: tuple[Hashable, float, int] | None = None
        """The pointer that drags the sheet, where it took hold, and the row that was then at the top."""

    def turn(self, by: int) -> None:
        """For a notch of the wheel."""
        self._scroll_to(self._shown.start + by * ROWS_A_NOTCH)

    def _page(self, by: int) -> None:
        self._scroll_to(self._shown.start + by * max(1, len(self._shown) - 2))

    def _scroll_to(self, row: int) -> None:
        first = None if row >= self._last_first or not self._last_first else max(0, row)
        if first != self._first:
            self._first = first
            self._changed()

    def drag(self, touch: Touch, frame: Frame) -> bool:
        """The rows follow a pointer that came down on them. Returns whether this is one."""
        y = frame.to_units(*touch.at)[1]
        if touch.phase == "down":
            on_rows = bool(frame.rect.collidepoint(touch.at)) and y > self._head
            if on_rows or (self._grip and self._grip[0] == touch.pointer):
                self._grip = (touch.pointer, y, self._shown.start) if on_rows else None
            return on_rows
        if self._grip is None or self._grip[0] != touch.pointer:
            return False
        self._scroll_to(self._grip[2] + round((self._grip[1] - y) / HEADING))
        if touch.phase == "up":
            self._grip = None
        return True

    def aside(self, seating: Seating) -> Aside:
        across, along = seating.size_from(self.facing)
        lay = partial(self._lay, max(52, seating.target))
        if across >= ROOM_BESIDE:
            return Aside(READER, left_of(self.facing), WIDTH, self.facing, lay)
        return Aside(READER, self.facing, min(WIDTH, max(300, along * 0.5)), self.facing, lay)

    def _lay(self, button: float, spread: Spread, frame: Frame) -> None:
        rows, top = self._rows(), button + 16
        width, room = frame.width - 2 * MARGIN - BAR, frame.height - top - MARGIN
        self._head = top
        self._last_first = len(rows) - len(_fitting(reversed(rows), width, room))
        first = self._last_first if self._first is None else min(self._first, self._last_first)
        looks = _fitting(rows[first:], width, room)
        self._shown = range(first, first + len(looks))
        sheet = Plate(frame.width, frame.height, "card")
        spread.add(Piece(READER, sheet, middle(READER, frame), layer=-1, height=8, solid=True, glow=""))
        self._lay_head(spread, frame, button)
        if self._last_first:
            bar = ScrollBar(8, room, first / len(rows), self._shown.stop / len(rows))
            spread.add(Piece("reader:bar", bar, Spot(READER, frame.width - BAR, top + room / 2), height=0))
        for place, look in enumerate(looks):
            at = Spot(READER, MARGIN + width / 2, top + look.height / 2)
            spread.add(Piece(f"row:{place}:{first}", look, at, height=0))
            top += look.height

    def _lay_head(self, spread: Spread, frame: Frame, button: float) -> None:
        y, pitch = button / 2 + 8, button + 6
        width = frame.width - 3 * pitch - 2 * MARGIN
        title = Label(width, button + 10, _("Game log"), 30, INK, "title", "left")
        spread.add(Piece("reader:title", title, Spot(READER, MARGIN + 6 + width / 2, y), height=0))
        taps = {
            "back": partial(self._page, -1) if self._shown.start else None,
            "next": partial(self._page, 1) if self._shown.start < self._last_first else None,
            "close": self._close,
        }
        for index, (icon, tap) in enumerate(taps.items()):
            scrolls = icon != "close"
            at = Spot(READER, frame.width - 6 - (2.5 - index) * pitch, y, 90 if scrolls else 0)
            spread.add(Piece(f"reader:{icon}", Button(button, button, icon=icon, enabled=tap is not None), at, glow=""))
            if tap:
                spread.controls.append(Control(piece=f"reader:{icon}", tap=tap, repeats=scrolls))


def _fitting(rows: Iterable[Row], width: float, room: float) -> list[LogRow]:
    """As many as there is room for, and at least one."""
    looks: list[LogRow] = []
    for row in rows:
        height = _setting(row.words, width).height + 6 if row.kind == "line" else HEADING
        room -= height
        if room < 0 and looks:
            break
        looks.append(LogRow(width, height, row))
    return looks
