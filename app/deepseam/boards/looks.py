"""Shapes and small markings that the looks of several boards are made from."""

from __future__ import annotations

from deepseam.table.art.canvas import Canvas, Wrapper
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.theme import CREAM, NIGHT

CARD_SHAPE = 1.4
"""A playing card's height, in widths."""


class Recess(Boxed, frozen=True):
    """A dark place with a brass edge, for cards to lie in."""

    fill: str = "#0b1712"
    edge: str = "#b8904a90"
    radius: float = 8
    line: float = 2

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, self.fill, self.radius)
        canvas.rect(canvas.whole, self.edge, self.radius, self.line)


class Padded(Wrapper, frozen=True):
    """A small thing, with room round it for a finger."""

    least: float

    @property
    def size(self) -> tuple[float, float]:
        return max(self.least, self.look.size[0]), max(self.least, self.look.size[1])

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.look, canvas.width / 2, canvas.height / 2)


def badge(colour: str, width: float) -> Sprite:
    """A seat's mark on its colour."""
    return Sprite(f"table/badge-{colour}", width)


def _count_width(number: int) -> int:
    return max(30, 14 * len(str(number)) + 12)


def paint_count(canvas: Canvas, x: float, y: float, number: int) -> None:
    """A number on a small dark disc, 30 high, to sit on a piece."""
    width = _count_width(number)
    box = x - width / 2, y - 15, width, 30
    canvas.rect(box, NIGHT, 15)
    canvas.rect(box, "#b8904a", 15, 1.5)
    canvas.text(str(number), box, 24, CREAM, "bold")


def paint_corner_count(canvas: Canvas, number: int, y: float | None = None) -> None:
    """The same against the right edge: at the bottom, unless told how far down."""
    paint_count(canvas, canvas.width - _count_width(number) / 2, canvas.height - 15 if y is None else y, number)
