"""Where a payment lies: on the empty space that its door opens on, and over any bare felt next to that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from deepseam.boards.gem_rush.geometry import TILE, round_cells
from deepseam.rules.core.grids import SQUARE_STEPS
from deepseam.rules.gem_rush import Chart, Way
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, Spot

SCALE_STEP = 0.05
OVER_WALLS = 14
"""How far it may lie over the walls of the rooms round it."""


class Doorstep(NamedTuple):
    """A sheet's place on the board. Its top is towards the door wherever there is room for that."""

    x: float
    y: float
    angle: int
    scale: float
    size: tuple[float, float]
    """In the sheet's own units."""

    def spot(self, x: float, y: float, angle: float | None = None) -> Spot:
        """A point of the sheet, from its top left."""
        dx, dy = ((Vector2(x, y) - Vector2(self.size) / 2) * self.scale).rotate(self.angle)
        return Spot(BOARD, self.x + dx, self.y + dy, self.angle if angle is None else angle)

    @property
    def box(self) -> Box:
        width, height = Vector2(self.size[::-1] if self.angle % 180 else self.size) * self.scale
        return self.x - width / 2, self.y - height / 2, width, height


def _against_the_door(way: Way, size: tuple[float, float], turn: int, scale: float) -> Iterator[Doorstep]:
    """Before the door's middle, or as far to either side as keeps the whole space covered."""
    long, deep = Vector2(size[::-1] if turn % 2 else size) * scale
    outward, slack = Vector2(SQUARE_STEPS[way.back]), max(0, long - TILE - 2 * OVER_WALLS) / 2
    for shift in (0, -slack, slack):
        x, y = Vector2(way.end) * TILE + outward * ((TILE - deep) / 2 + OVER_WALLS / 2) + outward.rotate(90) * shift
        yield Doorstep(x, y, (way.back + turn) % 4 * 90, scale, size)


def doorstep(
    chart: Chart, way: Way, size: tuple[float, float], *, within: Box, tags: Sequence[Box], largest: float
) -> Doorstep:
    """As large as covers no room, and few of the other doors' `tags`."""
    rooms = [FRect(round_cells([cell], -OVER_WALLS - 1)) for cell in chart.at]
    others, felt = [FRect(tag) for tag in tags], FRect(within)
    scales = [min(largest, (TILE + OVER_WALLS) / max(size))]
    scales += [round(SCALE_STEP * step, 2) for step in range(1, round(largest / SCALE_STEP) + 1)]
    ways = [
        each
        for scale in scales
        if scale >= scales[0]
        for turn in (0, 1, 3)
        for each in _against_the_door(way, size, turn, scale)
        if felt.contains(each.box) and FRect(each.box).collidelist(rooms) < 0
    ]

    def worth(each: Doorstep) -> float:
        askew = 0 if each.angle == 90 * way.back else 0.2
        return each.scale - askew - 0.12 * len(FRect(each.box).collidelistall(others))

    return max(ways, key=worth)
