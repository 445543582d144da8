"""Goods, markers and the printed parts of the board."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from deepseam.match.seats import Colour
from deepseam.table.art.canvas import Box, Canvas, Look, Wrapper
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.art.models import Model
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import CREAM, FADED_INK, INK, NIGHT, SEAT_COLOURS

GREEN, RUST = "#24552f", "#a3321c"
SMALL = 19
"""The least size of print on the board."""
Amounts = tuple[tuple[str, int], ...]
Gains = tuple[tuple[str, int | None], ...]
"""Pictures, each with a number, or with None for something that is lacking. A number may stand alone."""


def art(name: str) -> str:
    return f"daffodil_line/{name}"


@lru_cache(maxsize=256)
def art_or(name: str, otherwise: str) -> str:
    """A component's own picture if it has one."""
    return art(name if has_picture(art(name)) else otherwise)


def good_art(good: str) -> str:
    return art(good if good in ("steel", "daffodil") else "rubble-3" if good == "rubble" else f"icon-{good}")


def loose_good(good: str, width: float) -> Look:
    """One that flies or tumbles."""
    if good == "daffodil":
        return Sprite(art(good), width)
    return Model(art("stone-0" if good == "rubble" else good if good == "steel" else f"cube-{good}"), width)


def paint_points(canvas: Canvas, x: float, y: float, points: int | str, size: float = 34) -> None:
    canvas.sprite(art("icon-points"), x, y, size)
    box = x - size * 0.6, y - size / 2, size * 1.2, size
    canvas.text(str(points), box, max(SMALL, size * 0.6), INK, "bold")


def paint_number(canvas: Canvas, box: Box, number: int, size: float) -> None:
    """Rimmed, so that it reads on any ground."""
    canvas.text(str(number), box, size, "#ffffff", "bold", outline=NIGHT)


def paint_letter(canvas: Canvas, x: float, y: float, letter: str, size: float = 26) -> None:
    canvas.circle(x, y, size / 2, CREAM)
    canvas.circle(x, y, size / 2, GREEN, size / 14)
    canvas.text(letter, (x - size / 2, y - size / 2, size, size), size * 0.72, GREEN, "bold", minor=True)


class Token(Boxed, frozen=True):
    """A picture that fits a box."""

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.name, self.width / 2, self.height / 2, self.width, self.height)


class ClaimMarker(Wrapper, frozen=True):
    """A wooden disc with its seat's mark."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        canvas.sprite(f"table/badge-{self.colour}", canvas.width / 2, canvas.width * 0.43, canvas.width * 0.78)


def marker_look(colour: Colour, width: float) -> ClaimMarker:
    return ClaimMarker(Model(art("marker"), width, SEAT_COLOURS[colour]), colour)


class AreaCard(Boxed, frozen=True):
    """A tile of cardboard with an area's emblem, and beside that what the area would give."""

    letter: str
    title: str
    picture: str
    gains: Gains
    fogged: bool = False

    def paint(self, canvas: Canvas) -> None:
        width, height = self.width, self.height - 3
        paint_plate(canvas, "card", 10)
        canvas.rect((3, 62, width - 6, height - 65), "#a9c97c", 8)
        canvas.rect((0, 0, width, 24), "#555c63" if self.fogged else GREEN, 10)
        canvas.rect((0, 12, width, 12), "#555c63" if self.fogged else GREEN)
        paint_letter(canvas, 14, 12.5, self.letter, 21)
        canvas.text(self.title, (25, 0, width - 28, 25), 19, CREAM, "title", minor=True)
        gains = self.gains[: max(1, int(width - 54) // 44)]
        left = (width - 56 - 44 * len(gains)) / 2
        canvas.sprite(self.picture, left + 27, 47, 54)
        for index, (picture, amount) in enumerate(gains):
            _paint_gain(canvas, left + 78 + 44 * index, 44, picture, amount)
        if self.fogged:
            canvas.rect((0, 24, width, height - 24), "#dfe3e6b0", 8)


def _paint_gain(canvas: Canvas, x: float, y: float, picture: str, amount: int | None) -> None:
    if amount is None:
        canvas.sprite(picture, x, y, 28, 28)
        canvas.circle(x, y, 18, RUST, 3)
        canvas.line([(x - 11, y + 11), (x + 11, y - 11)], RUST, 3)
    elif not picture:
        canvas.text(f"\u00d7{amount}", (x - 24, y - 14, 44, 28), 24, INK, "bold")
    elif picture == art("icon-points"):
        paint_points(canvas, x, y, amount, 34)
    else:
        canvas.sprite(picture, x + 7, y, 28, 30)
        paint_number(canvas, (x - 24, y - 13, 28, 28), amount, 22)


class Note(Boxed, frozen=True):
    """What an area would do, in words on the felt. Its icons and a long press say the same."""

    words: str
    ink: str = CREAM

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.words, (4, 0, self.width - 8, self.height - 6), 17, self.ink, top=True, minor=True)


class ActionSpace(Look, frozen=True):
    is_round: ClassVar[bool] = True
    number: int
    picture: str = ""

    size = 52, 52

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("action-space"), 26, 26, 49)
        if self.picture:
            canvas.sprite(self.picture, 26, 26, 34, 34)
        else:
            canvas.text(str(self.number), (6, 6, 40, 40), 22, INK, "bold")


class Premises(Boxed, frozen=True):
    """The pub or the shed: its picture on cardboard, dark while it is shut, and perhaps its price in coal."""

    picture: str
    shut: bool = False
    coal: int | None = None
    name: str = ""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 8)
        inner = 3, 3, self.width - 6, self.height - 9
        canvas.picture(self.picture, inner, 6)
        if self.shut:
            canvas.rect(inner, "#1a2230a0", 6)
            canvas.sprite(art("event-shed"), self.width / 2 + 14, self.height / 2 - 1, 38)
            canvas.sprite(good_art("event"), self.width / 2 - 20, self.height / 2 - 1, 26, 26)
        if self.name:
            canvas.rect((0, 0, 48, 22), GREEN, 8)
            canvas.text(self.name, (0, 0, 48, 23), SMALL, CREAM, "title", minor=True)
        if self.coal is not None:
            canvas.rect((self.width - 46, 0, 46, 26), CREAM, 8)
            canvas.sprite(good_art("coal"), self.width - 14, 13, 21, 21)
            canvas.text(str(self.coal), (self.width - 45, 0, 20, 26), SMALL, INK, "bold")


class EventCard(Boxed, frozen=True):
    """Under the events' discs: what the next would do. The cubes on the map and a long press say the same."""

    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        canvas.text(self.words, (6, 50, self.width - 12, self.height - 53), SMALL, RUST, minor=True)


class Scale(Boxed, frozen=True):
    """A work rate's steps, for its marker to move along."""

    picture: str
    steps: tuple[int, ...]

    def step_box(self, step: int) -> Box:
        pitch = min(36, (self.width - 34) / len(self.steps))
        return 34 + step * pitch, 0, pitch, self.height

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.picture, 15, self.height / 2, self.height)
        for step, rate in enumerate(self.steps):
            left, _top, width, height = box = self.step_box(step)
            canvas.rect((left + 1, 1, width - 2, height - 2), "#00000018", 5)
            canvas.text(str(rate), box, 19, INK, "bold", minor=len(self.steps) > 6)


class Heap(Boxed, frozen=True):
    """What a seat has of one good: up to three of them, and the number. It is wide enough for a finger."""

    good: str
    count: int
    room: float

    def paint(self, canvas: Canvas) -> None:
        x, size = self.width / 2, min(32, self.room - 2)
        if not self.count:
            canvas.sprite(good_art(self.good), x, 18, size, size, alpha=0.35)
        shown = min(1 if self.good == "rubble" else 3, self.count)
        for index in range(shown):
            shift = index - (shown - 1) / 2
            canvas.sprite(good_art(self.good), x + shift * 3, 18 + shift * 3, size, size)
        box = x - self.room / 2 - 1, 33, self.room + 2, 29
        canvas.text(str(self.count), box, 24, INK if self.count else FADED_INK, "bold" if self.count else "text")


class Tally(Boxed, frozen=True):
    """A picture with a number on it, at the top of a place large enough for a finger."""

    picture: Look
    number: int

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.picture, self.width / 2, 22)
        paint_number(canvas, (self.width / 2 - 20, 6, 40, 32), self.number, 24)


class Moon(Boxed, frozen=True):
    """Puts a contract to sleep."""

    def paint(self, canvas: Canvas) -> None:
        x, y = self.width - 21, self.height - 21
        canvas.circle(x, y, 17, "#35496b")
        canvas.sprite("table/icon-sleep", x, y, 22, tint=CREAM)


class Score(Boxed, frozen=True):
    points: int

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#b8904a", self.height / 2)
        canvas.rect(canvas.inset(2.5), NIGHT, self.height / 2)
        canvas.text(str(self.points), canvas.inset(2), 26, "#f7d27c", "bold")


class ScoreCard(Look, frozen=True):
    lines: Amounts

    @property
    def size(self) -> tuple[float, float]:
        return 440, 24 + 40 * len(self.lines)

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card")
        for index, (words, points) in enumerate(self.lines):
            top, last = 10 + 40 * index, index == len(self.lines) - 1
            if last:
                canvas.rect((16, top, 408, 2), FADED_INK)
            canvas.text(words, (18, top, 330, 40), 26, INK, "bold" if last else "text", "left")
            canvas.text(str(points), (350, top, 72, 40), 26, INK, "bold", "right")
