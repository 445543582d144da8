"""The window as a whole: its unit, its sides, and cutting it into strips."""

from __future__ import annotations

from pygame import FRect

from deepseam.table.layout.frames import Frame
from deepseam.table.model.pieces import NOTICE, OVERLAY, SCREEN
from deepseam.table.theme import LEAST_TEXT, TARGET, TEXT

BOTTOM, LEFT, TOP, RIGHT = 0, 90, 180, 270
"""A side of the table, as the angle that turns a frame to face it."""
SHORT_SIDE = 1080
"""In units."""
LEAST_UNIT = (LEAST_TEXT + 0.04) / TEXT
LOWEST_WINDOW, NARROWEST_PHONE = 500, 320
"""Pixels below which a window is only a thumbnail, and all in it shrinks."""
REACH = 0.15, 0.85
"""On a portrait screen that stands upright, all that is pressed lies between these shares of its height."""


def is_portrait(size: tuple[int, int]) -> bool:
    return size[1] > size[0]


def is_phone(size: tuple[int, int]) -> bool:
    return is_portrait(size) and NARROWEST_PHONE <= size[0] < LEAST_UNIT * SHORT_SIDE and size[1] >= 1.5 * size[0]


def unit_of(size: tuple[int, int]) -> float:
    """Pixels a unit. It follows the short side, but never makes text too small to read."""
    unit = min(size) / SHORT_SIDE
    return max(unit, LEAST_UNIT) if min(size) >= LOWEST_WINDOW or is_phone(size) else unit


def target_of(size: tuple[int, int]) -> float:
    """The least size in units of anything that is pressed. A phone's pixels are few, and a finger is no smaller."""
    return TARGET / unit_of(size) + 0.5 if is_phone(size) else TARGET


def screen_frames(size: tuple[int, int], unit: float | None = None) -> dict[str, Frame]:
    unit = unit or unit_of(size)
    width, height = size[0] / unit, size[1] / unit
    return {
        SCREEN: Frame(0, 0, unit, 0, width, height),
        NOTICE: Frame(size[0] / 2, size[1] / 2, unit, depth=60),
        OVERLAY: Frame(0, 0, unit, 0, width, height, 70),
    }


def scale_to_fit(size: tuple[int, int], page: tuple[float, float]) -> float:
    """Pixels a unit at which a page of so many units just fits the window."""
    return min(size[0] / page[0], size[1] / page[1])


def left_of(side: int) -> int:
    """The side at the left hand of someone who sits at this one."""
    return (side + 90) % 360


def right_of(side: int) -> int:
    return (side + 270) % 360


def opposite(side: int) -> int:
    return (side + 180) % 360


def seen_from(side: int, area: FRect) -> tuple[float, float]:
    """An area's width and depth, for someone who sits at this side."""
    return (area.width, area.height) if side in (BOTTOM, TOP) else (area.height, area.width)


def cut(area: FRect, side: int, depth: float) -> FRect:
    """Take a strip off one side of an area, and return it."""
    depth = min(depth, seen_from(side, area)[1] - 1)
    strip = area.copy()
    if side in (BOTTOM, TOP):
        strip.height, area.height = depth, area.height - depth
        strip.top, area.top = (area.bottom, area.top) if side == BOTTOM else (area.top, strip.bottom)
    else:
        strip.width, area.width = depth, area.width - depth
        strip.left, area.left = (area.right, area.left) if side == RIGHT else (area.left, strip.right)
    return strip


def resized(area: FRect, side: int, width: float | None = None, depth: float | None = None) -> FRect:
    """The same middle and the same near edge, with another width or depth as seen from a side."""
    was_width, was_depth = seen_from(side, area)
    size = width or was_width, depth or was_depth
    other = FRect((0, 0), size if side in (BOTTOM, TOP) else size[::-1])
    edge = {BOTTOM: "midbottom", LEFT: "midleft", TOP: "midtop", RIGHT: "midright"}[side]
    setattr(other, edge, getattr(area, edge))
    return other
