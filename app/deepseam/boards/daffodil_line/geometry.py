"""Where things lie on a table of any shape: the map, the seven areas below it, and the depot beside or below those."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from deepseam.boards.daffodil_line.line_plan import LinePlan
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.setup import SURVEYOR
from deepseam.table.art.canvas import Box, Point
from deepseam.table.model.pieces import BOARD, Spot

SPACE = 52
"""The size of an action space. Nothing that is pressed on the board is smaller."""
TILE, STRIP = 134, 58
"""The height of an area, and of the felt below it, where its preview or its choices lie."""
_GAP, _MARGIN, _COLUMN = 6, 6, 372
_DEPOT = {"yard": 168, "sky": 76, "events": 80, "offer": 174, "shed": 130}
"""The least height of each part."""
_STRETCHY = ("offer", "yard", "shed")


class Arrangement(NamedTuple):
    width: float
    height: float
    """The least room that it needs."""
    areas: tuple[range, ...]
    """In rows."""
    depot: tuple[tuple[str, ...], ...]
    """In columns. A single one stands beside the map."""


_ARRANGEMENTS = (
    Arrangement(1480, 676, (range(7),), (("sky", "events", "offer", "yard", "shed"),)),
    Arrangement(1076, 942, (range(7),), (("yard", "sky"), ("shed", "events"), ("offer",))),
    Arrangement(690, 1508, (range(3), range(3, 7)), (("yard", "shed"), ("offer", "sky", "events"))),
)


def on(box: Box, x: float, y: float) -> Spot:
    """A point of the board, from the top left of a box."""
    return Spot(BOARD, box[0] + x, box[1] + y)


def middle(box: Box) -> Spot:
    return on(box, box[2] / 2, box[3] / 2)


def _shared_out(room: float, needs: Sequence[float]) -> list[float]:
    """Equal widths, except that one which needs more takes it from the others."""
    if sum(needs) >= room:
        return [need * room / sum(needs) for need in needs]
    even = next(width for width in range(int(room), -1, -1) if sum(max(width, need) for need in needs) <= room)
    spare = (room - sum(max(even, need) for need in needs)) / len(needs)
    return [max(even, need) + spare for need in needs]


def _stack_height(parts: Sequence[str]) -> float:
    return sum(_DEPOT[part] + _GAP for part in parts)


class Plan:
    """The arrangement that comes out largest in a room, stretched to that room's proportions."""

    def __init__(self, game: DaffodilLine, room: tuple[float, float]) -> None:
        self.game = game
        chosen = max(_ARRANGEMENTS, key=lambda each: min(room[0] / each.width, room[1] / each.height))
        zoom = min(room[0] / chosen.width, room[1] / chosen.height)
        if 1 < zoom < 1.03:
            zoom = 1  # The camera's steps are coarser than this, and print is sharpest unscaled.
        width, height = int(room[0] / zoom), int(room[1] / zoom)
        self.extent: Box = 0, 0, width, height
        self.depot: dict[str, Box] = {}
        self.areas: dict[int, Box] = {}
        across, down = width - 2.0 * _MARGIN, height - 2.0
        if len(chosen.depot) == 1:
            column = min(430, _COLUMN + (width - chosen.width) // 4)
            across -= column + 2 * _GAP
            self._stack(chosen.depot[0], (width - _MARGIN - column, 0, column, down))
        else:
            depth = max(map(_stack_height, chosen.depot))
            down -= depth
            pitch = (across + 2 * _GAP) // len(chosen.depot)
            for index, parts in enumerate(chosen.depot):
                self._stack(parts, (_MARGIN + index * pitch, down, pitch - 2 * _GAP, depth))
        down -= len(chosen.areas) * (TILE + STRIP + _GAP)
        for index, areas in enumerate(chosen.areas):
            self._line_up(areas, down + _GAP + 2 + index * (TILE + STRIP + _GAP), across)
        self.map: Box = _MARGIN, 2, across, down - 2
        self.line = LinePlan(game, *self.map[2:])

    def _stack(self, parts: Sequence[str], column: Box) -> None:
        left, top, width, height = column
        more = min(60, (height - _stack_height(parts)) // len(parts))
        heights = [_DEPOT[part] + (more if part in _STRETCHY else 0) for part in parts]
        gap = (height - sum(heights)) / len(parts)
        for part, each in zip(parts, heights, strict=True):
            self.depot[part] = left, round(top + gap / 2), width, each
            top += each + gap

    def _line_up(self, areas: range, top: float, across: float) -> None:
        needs = [max(2.3, len(self.game.spaces_in[area])) * (SPACE - 3) + 4 for area in areas]
        left = float(_MARGIN)
        for area, width in zip(areas, _shared_out(across - _GAP * (len(areas) - 1), needs), strict=True):
            self.areas[area] = round(left), top, int(width), TILE
            left += width + _GAP

    def on_map(self, point: Point, dx: float = 0, dy: float = 0) -> Spot:
        """A point of the line's plan, moved in the plan's units."""
        return on(self.map, (point[0] + dx) * self.line.zoom, (point[1] + dy) * self.line.zoom)

    def below(self, area: int) -> Box:
        """The felt under an area."""
        left, top, width, height = self.areas[area]
        return left, top + height + 2, width, STRIP - 2

    def space_pitch(self, area: int) -> float:
        return min(SPACE + 8, (self.areas[area][2] - 6) / len(self.game.spaces_in[area]))

    def space_spot(self, space: int) -> Spot:
        area = self.game.spaces[space].area
        box, spaces = self.areas[area], self.game.spaces_in[area]
        if area == SURVEYOR:
            return on(box, box[2] - 30, TILE - 30)
        offset = (spaces.index(space) - (len(spaces) - 1) / 2) * self.space_pitch(area)
        return on(box, box[2] / 2 + offset, TILE - 30)

    def queue_spot(self, place: int, among: int) -> Spot:
        """In the queue before the surveyors' space. It closes up as it grows."""
        box = self.areas[SURVEYOR]
        pitch = min(30, (box[2] - 88) / max(1, among - 1))
        return on(box, box[2] - 70 - (among - 1 - place) * pitch, TILE - 30)


@lru_cache(maxsize=8)
def plan_of(game: DaffodilLine, room: tuple[float, float]) -> Plan:
    return Plan(game, room)
