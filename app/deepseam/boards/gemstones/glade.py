"""The glade: the cottage with the day's request, the stones that lead to it from the mine, the days and the cards."""

from __future__ import annotations

from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from deepseam.boards.gemstones.geometry import offset
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import row
from deepseam.table.art.canvas import Canvas, Point
from deepseam.table.art.looks import Boxed
from deepseam.table.model.pieces import Spot

STONE_SHAPE = 0.8
PRICES = 288, 60
TREETOPS = 0.3
"""How much of an upright glade's height is forest."""
_RIM = 16
_BUSHES = 26, 32, 38, 46


class Site(NamedTuple):
    """Where a building stands, and how wide it is."""

    x: float
    y: float
    width: float


class Glade(Boxed, frozen=True):
    """Its picture, and the places on it, in units from its top left."""

    stones: int
    target: float
    flat: bool
    """Seen from above and from all sides, with the price list on it."""

    @property
    def request_width(self) -> float:
        return min(200, self.height - 24) if self.flat else min(160, self.height * 0.66)

    @property
    def card_width(self) -> float:
        return min(104, self.height * 0.36 if self.flat else self.width * 0.12 - 26)

    @property
    def _cards_room(self) -> float:
        return self.card_width * (CARD_SHAPE if self.flat else 2.1) + 12

    @property
    def _columns(self) -> tuple[float, float, float]:
        """The widths of the cottage, the path and the mine. The scenery has what play can spare."""
        free = self.width - 2 * _RIM - self.request_width - self._cards_room
        spare = free - max(470 if self.flat else 330, self.stones * (64 if self.flat else 80))
        cottage = min(self.height * 1.1, spare * 0.55 if spare > 280 else spare) if spare > 80 else 0
        mine = min(self.height * 1.1, spare - cottage) if spare - cottage > 110 else 0
        return cottage, free - cottage - mine, mine

    @property
    def _path(self) -> tuple[float, float]:
        left = _RIM + self._columns[0] + self.request_width
        return left + 6, left + self._columns[1] - 6

    @property
    def stone_width(self) -> float:
        fitting = min(self.height * 0.52, (self._path[1] - self._path[0]) / self.stones - 2)
        return max(self.target / STONE_SHAPE, 76, min(128, fitting))

    def stone(self, space: int) -> Point:
        """The first dwarf out walks nearest to the cottage. Stones that are crowded step from side to side."""
        width = self.stone_width
        xs = row(self.stones, *self._path, width, 44)
        swing = width * (0.34 if xs[1] - xs[0] < width * 0.9 else 0.04)
        middle = min(self.height * 0.71, self.height - width * STONE_SHAPE / 2 - swing - 4)
        return xs[space], middle + (-swing if space % 2 else swing)

    @property
    def day_width(self) -> float:
        return 34 if self.flat and self._columns[1] < 560 else 48

    def day(self, day: int, days: int) -> Point:
        left, right = self._path
        right -= PRICES[0] + 6 if self.flat else 0
        return row(days, left, right, self.day_width, 14)[day - 1], 32

    @property
    def prices(self) -> Point:
        return self._path[1] - PRICES[0] / 2, max(34, self.height * 0.21)

    @property
    def cottage(self) -> Site | None:
        width = self._columns[0]
        return Site(_RIM + width / 2, self.height * 0.77, min(width, self.height * 0.84)) if width else None

    @property
    def mine(self) -> Site | None:
        width = self._columns[2]
        return Site(self._path[1] + 6 + width / 2, self.height * 0.7, min(width, self.height)) if width else None

    @property
    def request(self) -> Point:
        return _RIM + self._columns[0] + self.request_width / 2, self.height * (0.5 if self.flat else 0.52)

    def pile(self, index: int) -> tuple[float, float, float]:
        """The place and the angle of the deck (0) and the discards (1)."""
        x, step = self.width - _RIM - self._cards_room / 2, (index - 0.5) * (self.card_width + 10)
        return (x, self.height / 2 + step, 90) if self.flat else (x + step, self.height * 0.6, 0)

    def spot(self, middle: Spot, x: float, y: float, turn: float = 0) -> Spot:
        """Where a place on it is on the table, when it lies at `middle`."""
        return offset(middle, x - self.width / 2, y - self.height / 2, turn)

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        top = 12 if self.flat else height * TREETOPS
        if not self.flat:
            self._paint_forest(canvas, top)
        lawn = 12, top, width - 24, height - top - 14
        radius = lawn[3] * 0.42
        canvas.picture("gemstones/meadow", lawn, radius)
        cottage, _path, mine = self._columns
        mine_at = self._path[1] + 6 + mine / 2
        way = [(_RIM + cottage / 2 + 30, height * 0.8), *map(self.stone, range(self.stones)), (mine_at, height * 0.78)]
        for colour, share in (("#6c7c38", 0.56), ("#c4a468", 0.48), ("#d6ba80", 0.3)):
            canvas.line(way, colour, self.stone_width * share)
        chance = Random(3)
        for x, y in _round_the_edge(lawn, radius, 23):
            canvas.sprite("gemstones/bush", x + chance.uniform(-6, 6), y - chance.uniform(0, 4), chance.choice(_BUSHES))

    def _paint_forest(self, canvas: Canvas, foot: float) -> None:
        chance = Random(5)
        for kinds, step in ((("fir-dark",), 34), (("fir-light", "fir-dark", "oak"), 62)):
            for x in range(70, int(self.width) - 56, step):
                tall = foot * chance.choice((0.95, 1.1, 1.25))
                place = x + chance.uniform(-10, 10), foot * 1.28 - tall / 2
                canvas.sprite(f"gemstones/{chance.choice(kinds)}", *place, tall, tall)


def _round_the_edge(box: tuple[float, float, float, float], radius: float, step: float) -> list[Point]:
    """Points along the outline of a rounded box, from the back to the front."""
    left, top, width, height = box
    count, bends = int((width - 2 * radius) / step), max(2, round(pi / 2 * radius / step))
    points = [(left + radius + (width - 2 * radius) * i / count, y) for i in range(count) for y in (top, top + height)]
    points += [(x, top + height / 2) for x in (left + 6, left + width - 6)]
    for bend in range(bends + 1):
        turn = bend / bends * pi / 2
        x, y = radius - (radius - 6) * cos(turn), radius * (1 - sin(turn))
        points += [(across, down) for across in (left + x, left + width - x) for down in (top + y, top + height - y)]
    return sorted(points, key=lambda point: point[1])
