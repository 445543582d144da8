"""Goods, figures and the printed parts of the board."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import CREAM, FADED_INK, INK, NIGHT

GREEN, RUST = "#24552f", "#a3321c"
SMALL = 18
"""The least size of print on the board."""
Amounts = tuple[tuple[str, int], ...]


def art(name: str) -> str:
    return f"daffodil_line/{name}"


@lru_cache(maxsize=256)
def art_or(name: str, otherwise: str) -> str:
    """A component's own picture if it has one."""
    return art(name if has_picture(art(name)) else otherwise)


def good_art(good: str) -> str:
    return art(good if good in ("steel", "daffodil") else "icon-rubble" if good == "rubble" else f"cube-{good}")


def paint_points(canvas: Canvas, x: float, y: float, points: int | str, size: float = 34) -> None:
    canvas.sprite(art("icon-points"), x, y, size)
    box = x - size * 0.45, y - size / 2, size * 0.9, size
    canvas.text(str(points), box, max(SMALL, size * 0.52), INK, "bold", minor=size < 46)


def paint_letter(canvas: Canvas, x: float, y: float, letter: str, size: float = 26) -> None:
    canvas.circle(x, y, size / 2, CREAM)
    canvas.circle(x, y, size / 2, GREEN, size / 14)
    canvas.text(letter, (x - size / 2, y - size / 2, size, size), size * 0.72, GREEN, "bold", minor=True)


def paint_heading(canvas: Canvas, words: str, left: float = 4, colour: str = GREEN) -> None:
    """A card with a coloured band along its top."""
    paint_plate(canvas, "card", 9)
    canvas.rect((0, 0, canvas.width, 30), colour, 9)
    canvas.rect((0, 16, canvas.width, 14), colour)
    canvas.text(words, (left, 1, canvas.width - left - 4, 29), 22, CREAM, "title")


class Zoomed(Look, frozen=True):
    look: Look
    zoom: float

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size[0] * self.zoom, self.look.size[1] * self.zoom

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.look, canvas.width / 2, canvas.height / 2, zoom=self.zoom)


class Figure(Boxed, frozen=True):
    """A small thing with room round it for a finger."""

    name: str
    share: float = 1

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.sprite(self.name, width / 2, height / 2, width * self.share, height * self.share)


class AreaCard(Boxed, frozen=True):
    letter: str
    title: str
    picture: str
    picture_width: float
    fogged: bool = False

    def paint(self, canvas: Canvas) -> None:
        paint_heading(canvas, self.title, 32, "#555c63" if self.fogged else GREEN)
        paint_letter(canvas, 18, 15, self.letter)
        band = 0, 30, self.width, 62
        canvas.rect(band, "#dbe8c4")
        if self.picture_width >= 24:
            canvas.picture(self.picture, (2, 32, self.picture_width, 58), 5)
        if self.fogged:
            canvas.rect(band, "#dfe3e6c0")


class Note(Boxed, frozen=True):
    """What an area would do."""

    words: str
    ink: str = INK

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.words, canvas.whole, 19, self.ink)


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


class Place(Boxed, frozen=True):
    """A titled card of the depot, with a picture and a few words under it."""

    title: str
    picture: str = ""
    picture_height: float = 0
    words: str = ""
    colour: str = GREEN

    def paint(self, canvas: Canvas) -> None:
        paint_heading(canvas, self.title, colour=self.colour)
        if self.picture:
            canvas.picture(self.picture, (0, 30, self.width, self.picture_height))
        top = 30 + self.picture_height
        canvas.text(self.words, (4, top, self.width - 8, self.height - top - 3), SMALL, INK)


class Bin(Boxed, frozen=True):
    """One good's corner of the yard."""

    words: str

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#6b4a28", 7)
        canvas.rect(canvas.inset(2), "#d9c08e", 5)
        canvas.rect((0, self.height - 25, self.width, 25), NIGHT, 7)
        canvas.text(self.words, (0, self.height - 25, self.width, 25), SMALL, CREAM)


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
    """What a seat has of one good: up to three of them, the number, and the name where there is room."""

    good: str
    count: int
    name: str

    def paint(self, canvas: Canvas) -> None:
        named = self.width >= 72
        x, size = 22 if named else self.width / 2, min(38, self.width - 8)
        if named:
            canvas.hollow((0, 1, self.width - 1, self.height - 3), 9)
            canvas.text(self.name, (0, 52, self.width, 24), SMALL, INK, minor=True)
        if not self.count:
            canvas.sprite(good_art(self.good), x, 27, size, alpha=0.45)
        shown = min(1 if self.good == "rubble" else 3, self.count)
        for index in range(shown):
            shift = index - (shown - 1) / 2
            canvas.sprite(good_art(self.good), x + shift * 3, 27 + shift * 5, size)
        box = (42, 11, self.width - 42, 32) if named else (0, 48, self.width, 32)
        canvas.text(str(self.count), box, 28, INK if self.count else FADED_INK, "bold" if self.count else "text")


class Tally(Boxed, frozen=True):
    """A picture with a number beside it."""

    picture: str
    number: int
    colour: str = INK

    def paint(self, canvas: Canvas) -> None:
        side = min(self.height - 6, self.width - 30)
        canvas.sprite(self.picture, side / 2, self.height / 2, side, self.height - 6)
        canvas.text(str(self.number), (side, 0, self.width - side, self.height), 24, self.colour, "bold")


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
