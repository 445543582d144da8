"""A seat's ticket: whose it is, and its code or how its phone is doing."""

from __future__ import annotations

from deepseam.language import N_, _
from deepseam.match import Seat
from deepseam.phones.guests import Standing
from deepseam.scenes.menus.faces import face_of
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.art.qr import QrCode
from deepseam.table.theme import CREAM, INK, NIGHT, SEAT_COLOURS, TEXT

ADDRESS = 68
"""The height of the two lines under a code."""
_LINES: dict[Standing, str] = {
    "joined": N_("Plays on a phone."),
    "cut-off": N_("Cut off. The phone comes back when it wakes."),
}


class Ticket(Boxed, frozen=True, kw_only=True):
    seat: Seat
    name: str
    standing: Standing
    head: float
    """The height of its top strip, whose right end is left for a button."""
    foot: float
    """How much of its foot is left for buttons."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        face = self.head - 14
        canvas.look(face_of(self.seat, face), 12 + face / 2, self.head / 2 + 2)
        box = face + 22, 6, self.width - face - 26 - self.head, self.head - 10
        canvas.text(self.name, box, 38, INK, "title", "left", name=True)
        canvas.rect((0, self.head + 4, self.width, 6), SEAT_COLOURS[self.seat.colour])
        if self.standing in _LINES:
            self._paint_phone(canvas, self.head + 18, self.height - self.foot - 10)

    def _paint_phone(self, canvas: Canvas, top: float, bottom: float) -> None:
        """A phone lies on the ticket, lit with its owner's face or else dark."""
        is_there, room = self.standing == "joined", bottom - top - ADDRESS
        height = min(300, room - 8)
        width, x, y = height * 0.56, self.width / 2, top + room / 2
        canvas.rect((x - width / 2 + 3, y - height / 2 + 4, width, height), "#00000040", width * 0.16)
        canvas.rect((x - width / 2, y - height / 2, width, height), NIGHT, width * 0.16)
        glass = x - width * 0.44, y - height * 0.45, width * 0.88, height * 0.9
        canvas.rect(glass, "#1f5a40" if is_there else "#33302e", width * 0.1)
        if is_there:
            canvas.look(face_of(self.seat, width * 0.72), x, y - height * 0.12)
        icon = "table/icon-check" if is_there else "table/icon-sleep"
        canvas.sprite(icon, x, y + height * 0.26 if is_there else y, width * 0.4, tint=CREAM)
        ink = "#1c6637" if is_there else "#a52a18"
        canvas.text(_(_LINES[self.standing]), (10, bottom - ADDRESS, self.width - 20, ADDRESS), 26, ink, "bold")


class PrintedCode(Boxed, frozen=True):
    """A QR code over its address."""

    url: str

    def paint(self, canvas: Canvas) -> None:
        points = max(TEXT, min(36, self.width / 18))
        line = points * ADDRESS / TEXT / 2
        room = self.height - 2 * line
        canvas.look(QrCode(self.url, min(self.width - 20, room)), self.width / 2, room / 2)
        page, mark, code = self.url.partition("#")
        canvas.text(page, (0, room, self.width, line), points, INK)
        canvas.text(mark + code, (0, room + line, self.width, line), points, INK)
