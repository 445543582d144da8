"""Chairs, place mats, and the tickets on which a game's length is chosen."""

from __future__ import annotations

from math import cos, sin, tau

from deepseam.boards.figures import figure_look
from deepseam.match import Seat
from deepseam.scenes.menus.faces import Roundel, face_of
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Faint, Sprite, paint_plate
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, NIGHT, SEAT_COLOURS, TEXT, WARNING


def _paint_plus(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.circle(x, y, radius, "#1d150fd0")
    canvas.circle(x, y, radius, GOLD, 3)
    canvas.sprite("table/icon-plus", x, y, radius * 1.12, tint=GOLD)


def _paint_leather(canvas: Canvas, radius: float) -> None:
    """A mat with a stitched hem."""
    width, height = canvas.width, canvas.height
    canvas.rect(canvas.whole, "#170e08", radius)
    canvas.material("table/paper", (0, 0, width, height - 3), radius)
    canvas.rect((0, 0, width, height - 3), "#2a170be8", radius)
    for x in range(int(radius), int(width - radius - 6), 16):
        canvas.rect((x, 7, 9, 2), BRASS)
        canvas.rect((x, height - 12, 9, 2), BRASS)
    for y in range(int(radius), int(height - radius - 9), 16):
        canvas.rect((7, y, 2, 9), BRASS)
        canvas.rect((width - 9, y, 2, 9), BRASS)


class Chair(Boxed, frozen=True):
    """With its sitter's face on it, or free. A ring closes round the face for as long as it is `held`."""

    sitter: Seat | None
    held: float = 0

    def paint(self, canvas: Canvas) -> None:
        x, chair = self.width / 2, Sprite("table/chair", self.height * 0.84)
        canvas.look(chair if self.sitter else Faint(chair, 0.62), x, self.height / 2)
        y, size = self.height * 0.42, self.height * 0.48
        if self.sitter is None:
            _paint_plus(canvas, x, y, size * 0.32)
            return
        canvas.circle(x + 3, y + 6, size * 0.56, "#00000060")
        canvas.look(face_of(self.sitter), x, y, zoom=size * 0.0114)
        if self.sitter.bot:
            canvas.look(Roundel("bot"), x - size * 0.44, y + size * 0.42, zoom=size * 0.0046)
        if self.held:
            angles = (tau * self.held * step / 40 for step in range(41))
            ring = [(x + size * 0.66 * sin(angle), y - size * 0.66 * cos(angle)) for angle in angles]
            canvas.line(ring, WARNING, size * 0.12)


class PlaceMat(Boxed, frozen=True):
    """At the edge of a flat screen: card for a person, and leather for a place that anyone may take."""

    sitter: Seat | None
    title: str
    advice: str
    held: float = 0

    def paint(self, canvas: Canvas) -> None:
        seat, (width, height) = self.sitter, self.size
        taken, picture = seat is not None and not seat.bot, min(height * 0.82, width * 0.33)
        if seat and taken:
            paint_plate(canvas, "card", 16)
            canvas.rect((0, 0, width * self.held, height - 3), "#ff6a5580", 16)
            canvas.rect((0, 0, width, 12), SEAT_COLOURS[seat.colour], 6)
        else:
            _paint_leather(canvas, 16)
        x = 10 + picture / 2
        if seat:
            figure = figure_look("miner", seat, min(picture, (height - 24) / figure_look("miner", seat, 1).size[1]))
            canvas.look(figure, x, height / 2 + 2)
            if seat.bot:
                canvas.look(Roundel("bot"), x - picture * 0.28, height - 38, zoom=0.38)
        else:
            canvas.sprite("table/chair", x, height / 2 - 2, picture - 10, height - 34)
            _paint_plus(canvas, x, height * 0.42, 19)
        left, room = picture + 12, width - picture - 26
        ink, faded = (INK, FADED_INK) if taken else (GOLD, CREAM)
        canvas.text(self.title, (left, 14, room, height * 0.42), 40, ink, "title", name=taken)
        canvas.text(self.advice, (left, 12 + height * 0.42, room, height * 0.58 - 24), TEXT, faded)


class FreePlace(Boxed, frozen=True):
    """For whoever walks up. A shallow one has its words beside the chair."""

    words: str

    def paint(self, canvas: Canvas) -> None:
        _paint_leather(canvas, 14)
        if self.width > 2.5 * self.height:
            canvas.sprite("table/chair", 34, self.height / 2 - 1, 36, self.height - 22)
            canvas.text(self.words, (56, 10, self.width - 70, self.height - 23), TEXT, GOLD, "bold")
            return
        canvas.sprite("table/chair", self.width / 2 - 14, self.height * 0.34, 50, self.height * 0.48)
        _paint_plus(canvas, self.width / 2 + 26, self.height * 0.36, 15)
        canvas.text(self.words, (10, self.height - 46, self.width - 20, 34), TEXT, GOLD, "bold")


class Ticket(Boxed, frozen=True):
    """One of a few choices that lie side by side. The chosen one lies face up."""

    title: str
    words: str
    chosen: bool
    sand: float = 0
    """How full its sand glass is, if it has that in place of a picture."""
    picture: str = ""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card" if self.chosen else "plaque", 14)
        if self.chosen:
            canvas.rect(canvas.whole, GOLD, 14, 4)
        left, middle = 8.0, self.height / 2
        if self.width >= 236:
            left = 72
            if self.picture:
                canvas.sprite(self.picture, 42, middle - 1, 56, self.height - 24)
            else:
                self._paint_glass(canvas, 42, middle - 1)
        ink, faded = (INK, INK) if self.chosen else (GOLD, CREAM)
        canvas.text(self.title, (left, 6, self.width - left - 8, middle - 2), 32, ink, "title")
        canvas.text(self.words, (left, middle + 1, self.width - left - 8, middle - 8), TEXT + 2, faded)

    def _paint_glass(self, canvas: Canvas, x: float, y: float) -> None:
        for way in -1, 1:
            bulb = [(x - 2, y), (x - 17, y + 17 * way), (x - 17, y + 27 * way)]
            bulb += [(2 * x - across, down) for across, down in reversed(bulb)]
            canvas.polygon(bulb, "#5d7480" if self.chosen else "#41525a")
        top = 8 + 17 * self.sand
        wide = min(15, top * 0.88)
        canvas.polygon(
            [
                (x, y),
                (x - wide, y - min(17, top)),
                (x - wide, y - top),
                (x + wide, y - top),
                (x + wide, y - min(17, top)),
            ],
            GOLD,
        )
        canvas.line([(x, y), (x, y + 26)], GOLD, 1.5)
        canvas.polygon([(x - 9, y + 27), (x, y + 21), (x + 9, y + 27)], GOLD)
        for way in -1, 1:
            canvas.rect((x + 21 * way - 1.5, y - 28, 3, 56), BRASS)
            canvas.rect((x - 25, y + 30 * way - 4, 50, 8), NIGHT, 4)
            canvas.rect((x - 24, y + 30 * way - 3, 48, 6), BRASS, 3)
