"""A way through some spots of one frame, measured along its length."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Vector2

from deepseam.table.model.pieces import Spot


class Route:
    def __init__(self, spots: Sequence[Spot]) -> None:
        self.points = [Vector2(spot.x, spot.y) for spot in spots]
        self._reached = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(self.points))]
        self.length = self._reached[-1]

    def at(self, along: float) -> Vector2:
        """Before the start it is the start, and after the end the end."""
        if along >= self.length or along <= 0:
            return Vector2(self.points[-1 if along > 0 else 0])
        leg = bisect_right(self._reached, along) - 1
        start, end = self._reached[leg : leg + 2]
        return self.points[leg].lerp(self.points[leg + 1], (along - start) / (end - start))

    def chord(self, along: float, length: float) -> tuple[Vector2, float]:
        """The middle and the heading of something this long that has both its ends on the way."""
        back, front = self.at(along - length / 2), self.at(along + length / 2)
        return self.at(along).lerp((back + front) / 2, 0.5), (front - back).as_polar()[1]
