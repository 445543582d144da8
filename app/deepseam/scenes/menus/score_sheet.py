"""The score pad of the results. A tap opens a line to show its parts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from pygame import FRect

from deepseam.boards.ending import Ending, Line
from deepseam.scenes.menus.faces import Roundel, face_of
from deepseam.scenes.page import Page
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP, centred
from deepseam.table.layout.screen import TOP, cut
from deepseam.table.theme import FADED_INK, INK, TEXT

HEAD, MARGIN, MOST_PITCH = 132, 16, 84
LABELS, NARROWEST_COLUMN, WIDEST_COLUMN = 400, 110, 200
Kind = Literal["plain", "closed", "open", "part", "total"]


class Row(NamedTuple):
    name: str
    line: Line
    kind: Kind


class Columns(NamedTuple):
    left: float
    """Where the first begins. At 0 there is no room beside them, and a line's words stand above its figures."""
    width: float
    winners: tuple[int, ...]

    @classmethod
    def across(cls, width: float, players: int, winners: tuple[int, ...]) -> Columns:
        if width < LABELS * 0.8 + NARROWEST_COLUMN * players:
            return cls(0, width / players, winners)
        each = max(NARROWEST_COLUMN, min(WIDEST_COLUMN, (width - LABELS) / players))
        return cls(width - each * players, each, winners)

    def paint(self, canvas: Canvas) -> None:
        for seat in self.winners:
            canvas.rect((self.left + seat * self.width + 2, 0, self.width - 4, canvas.height), "#ffd24a66")


class Heads(Boxed, frozen=True):
    columns: Columns
    faces: tuple[Look, ...]
    names: tuple[str, ...]
    bots: tuple[bool, ...]

    def paint(self, canvas: Canvas) -> None:
        self.columns.paint(canvas)
        width = self.columns.width
        for seat, (face, name) in enumerate(zip(self.faces, self.names, strict=True)):
            left = self.columns.left + seat * width
            canvas.look(face, left + width / 2, 46)
            if self.bots[seat]:
                side = face.size[0]
                canvas.look(Roundel("bot"), left + width / 2 - side * 0.34, 46 + side * 0.32, zoom=side * 0.0046)
            canvas.text(name, (left + 3, 86, width - 6, 40), 28, INK, "title", name=True)


class RowLook(Boxed, frozen=True):
    columns: Columns
    words: str
    figures: tuple[int, ...]
    kind: Kind

    def paint(self, canvas: Canvas) -> None:
        columns, total, part = self.columns, self.kind == "total", self.kind == "part"
        columns.paint(canvas)
        if part:
            canvas.rect(canvas.whole, "#5c463014")
        canvas.rect((0, 0, self.width, 2.5 if total else 1), INK if total else "#00000030")
        above = 0 if columns.left else self.height / 2
        middle = (above or self.height) / 2 + 2
        if self.kind in ("closed", "open"):
            canvas.circle(22, middle, 16, "#b8904a")
            canvas.sprite(
                "table/icon-plus" if self.kind == "closed" else "table/icon-minus", 22, middle, 20, 20, tint=INK
            )
        indent, ink = (70, FADED_INK) if part else (48, INK)
        label = indent, 2, (columns.left or self.width) - indent - 6, (above or self.height) - 2
        face: Literal["bold", "text"] = "bold" if total or self.kind == "open" else "text"
        canvas.text(self.words, label, TEXT + 1 if part else 28, ink, face, "left")
        for seat, figure in enumerate(self.figures):
            box = columns.left + seat * columns.width, above + 1, columns.width, self.height - above - 2
            canvas.text(str(figure) if figure or not part else "", box, 38 if total else 28, ink, face)


def rows_of(ending: Ending[Any, Any], opened: str) -> list[Row]:
    """With the parts of the row that is named `opened` under it."""
    scores, total = ending.score_lines(), ending.total()
    rows = []
    for index, line in enumerate([*scores, *([total] if total else []), *ending.other_lines()]):
        name = f"line:{index}"
        if name == opened:
            rows.append(Row(name, line, "open"))
            rows += [Row(f"part:{place}", part, "part") for place, part in enumerate(line.parts)]
        else:
            rows.append(Row(name, line, "closed" if line.parts else "total" if line is total else "plain"))
    return rows


def lay_scores(page: Page, ending: Ending[Any, Any], opened: str, toggle: Callable[[str], object]) -> None:
    if not page.narrow:
        page.lay_felt()
    seats, area = (
        ending.match.seats,
        centred(page.body, 1.4 * LABELS + WIDEST_COLUMN * len(ending.names), page.body.height),
    )
    columns = Columns.across(area.width - 2 * MARGIN, len(seats), () if ending.together else ending.result.winners)
    least = max(page.target + 1, 58 if columns.left else 84)
    rows = _on_leaf(page, area, rows_of(ending, opened), least)
    shut = len(rows_of(ending, ""))
    pitch = max(least, min(MOST_PITCH, (area.height - HEAD - 2 * MARGIN) / max(len(rows), shut + 3)))
    sheet = area.move_to(height=HEAD + 2 * MARGIN + pitch * len(rows))
    longest = shut + max(len(row.line.parts) for row in rows_of(ending, ""))
    sheet.top += max(0, area.height - HEAD - 2 * MARGIN - MOST_PITCH * longest) / 2  # It stays put as a line opens.
    page.sheet("scores", sheet)
    inside = sheet.inflate(-2 * MARGIN, -2 * MARGIN)
    box = cut(inside, TOP, HEAD)
    faces = tuple(face_of(seat, min(78, columns.width - 6)) for seat in seats)
    heads = Heads(*box.size, columns, faces, tuple(ending.names), tuple(seat.bot is not None for seat in seats))
    page.put("heads", heads, box.center, height=0)
    for row in rows:
        box = cut(inside, TOP, pitch)
        look = RowLook(*box.size, columns, row.line.words, row.line.figures, row.kind)
        page.put(row.name, look, box.center, partial(toggle, row.name) if row.line.parts else None, height=0)


def _on_leaf(page: Page, area: FRect, rows: list[Row], pitch: float) -> list[Row]:
    """With no room for all, an open line stands alone with its parts. With still none, there are leaves."""
    room = area.height - HEAD - 2 * MARGIN
    if len(rows) * pitch <= room:
        return rows
    opened = [row for row in rows if row.kind == "open"]
    rest = [row for row in rows if row.kind == "part"] if opened else rows
    if (len(opened) + len(rest)) * pitch <= room:
        return opened + rest
    leaves = flow.in_rows(rest, max(1, int((room - page.button_height - GAP) / pitch) - len(opened)))
    return [*opened, *leaves[page.pager(area, len(leaves))]]
