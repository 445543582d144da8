"""Rows, columns and grids that share out whatever room there is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from pygame import FRect

GAP = 16
Size = tuple[float, float]
T = TypeVar("T")


def centred(area: FRect, width: float, height: float) -> FRect:
    """A box in the middle of an area, of this size or as much of it as there is."""
    return FRect(0, 0, min(width, area.width), min(height, area.height)).move_to(center=area.center)


def _spans(middle: float, room: float, lengths: Sequence[float], gap: float) -> list[tuple[float, float]]:
    gaps = gap * (len(lengths) - 1)
    share = min(1, max(1, room - gaps) / max(1, sum(lengths)))
    start, spans = middle - (share * sum(lengths) + gaps) / 2, []
    for length in lengths:
        spans.append((start, length * share))
        start += length * share + gap
    return spans


def row(area: FRect, widths: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Boxes side by side in the middle of an area. If they are too wide, all give way alike."""
    return [FRect(left, area.top, width, area.height) for left, width in _spans(area.centerx, area.width, widths, gap)]


def column(area: FRect, heights: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Boxes one above another in the middle of an area. If they are too high, all give way alike."""
    return [FRect(area.left, top, area.width, high) for top, high in _spans(area.centery, area.height, heights, gap)]


def in_rows(things: Sequence[T], length: int) -> list[Sequence[T]]:
    return [things[start : start + length] for start in range(0, len(things), length)]


def wrapped(widths: Sequence[float], room: float, gap: float = GAP) -> list[Sequence[int]]:
    """The indices of some things, in as few and as even rows as their widths allow."""
    for count in range(1, len(widths)):
        rows = in_rows(range(len(widths)), ceil(len(widths) / count))
        if all(sum(widths[index] + gap for index in each) - gap <= room for each in rows):
            return rows
    return in_rows(range(len(widths)), 1)


class Cell(NamedTuple):
    """What each thing in a grid asks for."""

    least: Size
    most: Size
    gap: float = GAP
    height_for: Callable[[float], float] | None = None
    """For words that wrap: the height that is needed at a width."""

    def least_height(self, width: float) -> float:
        return max(self.least[1], self.height_for(width)) if self.height_for else self.least[1]


class _Plan(NamedTuple):
    shown: int
    fullness: float
    columns: int
    size: Size


def _plan(area: FRect, count: int, cell: Cell, columns: int) -> _Plan:
    width = min(cell.most[0], (area.width + cell.gap) / columns - cell.gap)
    least = cell.least_height(width)
    rows = min(ceil(count / columns), max(1, int((area.height + cell.gap) / (least + cell.gap))))
    height = min(max(least, cell.most[1]), (area.height + cell.gap) / rows - cell.gap)
    return _Plan(min(count, rows * columns), min(width / cell.most[0], height / cell.most[1]), columns, (width, height))


def grid(area: FRect, count: int, cell: Cell) -> list[FRect]:
    """Boxes for as many of `count` things as fit, as large as they can be, in rows in the middle of an area."""
    if not count:
        return []
    most_columns = min(count, max(1, int((area.width + cell.gap) / (cell.least[0] + cell.gap))))
    plans = (_plan(area, count, cell, columns) for columns in range(1, most_columns + 1))
    plan = max(plans, key=lambda plan: (plan.shown, round(plan.fullness, 2), -(-count % plan.columns), plan.columns))
    rows, (width, height) = in_rows(range(plan.shown), plan.columns), plan.size
    strips = column(area, [height] * len(rows), cell.gap)
    return [box for strip, each in zip(strips, rows, strict=True) for box in row(strip, [width] * len(each), cell.gap)]
