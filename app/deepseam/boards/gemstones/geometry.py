"""Measures on the table: a cart with all that belongs to it, and finding room beside one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import dist, hypot, sqrt

from msgspec import Struct
from pygame import FRect

from deepseam.table.art.canvas import Box
from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import BOARD, Spot

Size = tuple[float, float]
CART_SHAPE, DWARF_SHAPE = 471 / 868, 1.6
"""Heights, in widths."""
BED, BED_ABOVE = (0.9, 0.31), 0.078
"""The size of a cart's floor and how far above the cart's middle it is, in the cart's widths."""
_GEMS_COVER = 0.26
"""The squares round a full cart's gems, all together, in its width squared."""
UNDER_CART = 22
"""The room that the rails and the ticket take."""
GAP = 6
SMALLER_COSTS = 36
"""How much nearer a thing must get for it to be worth its next smaller size."""
MISLEADING_COSTS = 240
"""And for it to be worth lying nearer to another cart than to its own."""


def offset(spot: Spot, right: float, down: float, turn: float = 0) -> Spot:
    """A spot near another, as seen by whoever that one faces."""
    x, y = rotated(right, down, spot.angle)
    return Spot(spot.frame, spot.x + x, spot.y + y, spot.angle + turn)


def box_at(spot: Spot, size: Size) -> Box:
    width, height = size[::-1] if round(spot.angle / 90) % 2 else size
    return spot.x - width / 2, spot.y - height / 2, width, height


class Berth(Struct, frozen=True):
    """Where a seat's cart stands, facing its owner."""

    cart: Spot
    width: float
    target: float
    """The least size of anything pressed."""
    behind: int = 0
    """The dwarf stands behind the cart's left end (-1) or its right (1), or else beside it at the left."""

    @property
    def height(self) -> float:
        return self.width * CART_SHAPE

    @property
    def gem_width(self) -> int:
        return round(max(self.width * 0.17, min(self.width * 0.195, self.target)))

    def gem_width_among(self, count: int) -> int:
        """Gems get smaller as the cart fills, so that none hides another. Only a very full cart's are hard to press."""
        fitting = self.width * sqrt(_GEMS_COVER / max(1, count))
        return round(min(self.gem_width, max(fitting, self.target * (1 if count <= 10 else 0.7))))

    @property
    def has_small_gems(self) -> bool:
        """Whether the camera must close in for one to be pressed."""
        return self.gem_width < self.target

    @property
    def dwarf_width(self) -> float:
        return max(self.target, min(130, self.width * 0.3) if self.behind else self.width * 0.27)

    @property
    def dwarf(self) -> Spot:
        width = self.dwarf_width
        if self.behind:
            return offset(
                self.cart, self.behind * (self.width - width) / 2, -self.height / 2 - width * (DWARF_SHAPE / 2 - 0.04)
            )
        return offset(self.cart, -self.width / 2 - width * 0.44, self.height / 2 + 10 - width * DWARF_SHAPE / 2)

    @property
    def dwarf_base(self) -> Spot:
        return offset(self.dwarf, 0, self.dwarf_width * (DWARF_SHAPE / 2 - 0.33))

    @property
    def tag(self) -> Spot:
        return offset(self.cart, 0, self.height / 2 + 4)

    @property
    def cart_box(self) -> Box:
        return box_at(offset(self.cart, 0, UNDER_CART / 2), (self.width, self.height + UNDER_CART))

    @property
    def boxes(self) -> tuple[Box, ...]:
        """The room that the cart takes, and its dwarf."""
        beside = 0 if self.behind else self.dwarf_width * 0.94
        size = self.width + beside, self.height + UNDER_CART
        body = box_at(offset(self.cart, -beside / 2, UNDER_CART / 2), size)
        if self.behind:
            return body, box_at(self.dwarf, (self.dwarf_width, self.dwarf_width * DWARF_SHAPE))
        return (body,)

    def protected(self, index: int) -> Spot:
        """At the end of the cart that the dwarf leaves free, or else over its head."""
        step = self.gem_width * 0.7 * index
        if self.behind:
            return offset(self.cart, self.behind * (step - self.width * 0.27), -self.height / 2 - self.gem_width * 0.1)
        return offset(
            self.cart, step - self.width / 2 - self.dwarf_width * 0.46, self.gem_width * 0.5 - self.height / 2
        )

    def gem(self, index: int) -> Spot:
        """Where a cart's gem is dropped in: in two staggered rows, from the middle outwards."""
        place = (index + 1) // 2 * (1 if index % 2 else -1)
        across = (place * 0.11 + BED[0] / 2) % BED[0] - BED[0] / 2
        down = (-0.06 if place % 2 else 0.06) - BED_ABOVE
        return offset(self.cart, across * self.width, down * self.width, (index * 47 + 9) % 44 - 22)


class Room(Struct, frozen=True):
    """A place found for something, which has several sizes to choose from."""

    at: Spot
    size: Size
    choice: int
    """Which of its sizes it has."""
    clear: bool
    """False if there was no room for any, so that it lies where it covers least."""

    @property
    def box(self) -> Box:
        return box_at(self.at, self.size)


@lru_cache(maxsize=512)
def find_room(
    table: Size,
    taken: tuple[Box, ...],
    near: Box,
    sizes: tuple[Size, ...],
    angle: float = 0,
    away_from: tuple[Box, ...] = (),
) -> Room:
    """The free place nearest to a box. The best of the `sizes` comes first."""
    others, goal, rivals = [FRect(box) for box in taken], FRect(near), [FRect(box) for box in away_from]
    places = [
        (choice, place)
        for choice, size in enumerate(sizes)
        for place in _places(table, others, goal, box_at(Spot(BOARD, 0, 0, angle), size)[2:])
    ]

    def cost(option: tuple[int, FRect]) -> float:
        choice, place = option
        distance = _distance(place, goal)
        misleads = any(_distance(place, rival) < distance for rival in rivals)
        return distance + SMALLER_COSTS * choice + (MISLEADING_COSTS if misleads else 0)

    def covered(option: tuple[int, FRect]) -> float:
        return sum(part.width * part.height for part in map(option[1].clip, others))

    free = [option for option in places if option[1].collidelist(others) < 0]
    choice, place = min(free, key=cost) if free else min(places, key=covered)
    return Room(Spot(BOARD, round(place.centerx), round(place.centery), angle), sizes[choice], choice, bool(free))


def _places(table: Size, others: Sequence[FRect], goal: FRect, size: Size) -> list[FRect]:
    """Those in line with the goal, or against something that lies there already."""
    lines = []
    for axis in (0, 1):
        length = size[axis]
        starts = [goal.center[axis] - length / 2]
        for other in others:
            starts += other.topleft[axis] - length - GAP, other.bottomright[axis] + GAP
        lines.append({round(max(0, min(table[axis] - length, start))) for start in starts})
    return [FRect((x, y), size) for x in lines[0] for y in lines[1]]


def _distance(one: FRect, other: FRect) -> float:
    across = max(0, one.left - other.right, other.left - one.right)
    down = max(0, one.top - other.bottom, other.top - one.bottom)
    return hypot(across, down) + 0.3 * dist(one.center, other.center)
