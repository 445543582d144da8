"""Small pictures for the rules, put together from a board's own looks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from deepseam.boards.figures import Cast, figure_look
from deepseam.match.seats import Colour, Seat
from deepseam.table.art.canvas import Canvas, Look, Point
from deepseam.table.art.looks import Label
from deepseam.table.theme import CREAM, GOLD, NIGHT


class Part(NamedTuple):
    look: Look
    x: float = 0
    y: float = 0
    zoom: float = 1
    angle: float = 0

    @property
    def box(self) -> FRect:
        return FRect((0, 0), Vector2(self.look.size) * self.zoom).move_to(center=(self.x, self.y))


class Diagram(Look, frozen=True):
    """Looks laid one over another. It is as large as they need."""

    parts: tuple[Part, ...]

    @property
    def _box(self) -> FRect:
        return self.parts[0].box.unionall([part.box for part in self.parts]).inflate(4, 4)

    @property
    def size(self) -> tuple[float, float]:
        return self._box.size

    def paint(self, canvas: Canvas) -> None:
        left, top = self._box.topleft
        for look, x, y, zoom, angle in self.parts:
            canvas.look(look, x - left, y - top, zoom=zoom, angle=angle)


class Arrow(Look, frozen=True):
    """Along a path, whose points are measured from the look's own top left."""

    path: tuple[Point, ...]
    line: float

    @property
    def size(self) -> tuple[float, float]:
        return max(x for x, _y in self.path) + 3 * self.line, max(y for _x, y in self.path) + 3 * self.line

    def paint(self, canvas: Canvas) -> None:
        tip = Vector2(self.path[-1])
        back = (Vector2(self.path[-2]) - tip).normalize() * self.line * 2.6
        head = [(point.x, point.y) for point in (tip + back.rotate(38), tip, tip + back.rotate(-38))]
        for colour, width in ((NIGHT, self.line * 1.7), (CREAM, self.line)):
            canvas.line(self.path, colour, width)
            canvas.line(head, colour, width)


def diagram(*parts: Part) -> Diagram:
    return Diagram(parts)


def sized(look: Look, side: float, x: float = 0, y: float = 0) -> Part:
    """A look with its longer side so long, whatever size its board gives it."""
    return Part(look, x, y, side / max(look.size))


def arrow(*path: Point, line: float = 6) -> Part:
    left, top = min(x for x, _y in path) - 3 * line, min(y for _x, y in path) - 3 * line
    look = Arrow(tuple((x - left, y - top) for x, y in path), line)
    return Part(look, left + look.size[0] / 2, top + look.size[1] / 2)


THEN = Arrow(((18, 18), (58, 18)), 6)
"""Between a cause and what comes of it."""


def sign(words: object) -> Label:
    """A number, or a sign such as + between things."""
    return Label(14 + 27 * len(str(words)), 64, str(words), 44, GOLD, "bold", outline=NIGHT)


def in_a_row(*looks: Look, gap: float = 8) -> Diagram:
    parts, left = [], 0.0
    for look in looks:
        parts.append(Part(look, left + look.size[0] / 2))
        left += look.size[0] + gap
    return Diagram(tuple(parts))


def cluster(looks: Sequence[Look], side: float = 52, across: int = 3) -> Diagram:
    """Small things lying together."""
    parts = []
    for index, look in enumerate(looks):
        row, place = divmod(index, across)
        in_row = min(across, len(looks) - row * across)
        parts.append(sized(look, side, (place - (in_row - 1) / 2) * side, row * side * 0.9))
    return Diagram(tuple(parts))


def walker(cast: Cast, colour: Colour = "red") -> Look:
    """The figure of a diagram."""
    return figure_look(cast, Seat(colour=colour), 60)
