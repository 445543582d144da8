"""How a figure goes from place to place."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin

from deepseam.table.layout.frames import Pose
from deepseam.table.motion.motions import Motion, Where, ease


class Walk(Motion):
    """Along the ground through some points, rocking from foot to foot."""

    raised = True

    def __init__(self, points: Sequence[Where], seconds: float, sound: str) -> None:
        super().__init__(seconds, sound)
        self.points = points
        self.beats = [(0.18 * pace, "step", 0.5) for pace in range(int(seconds / 0.18))]

    def pose(self, home: Pose) -> Pose:
        points = [*(where().point for where in self.points), home.point]
        legs = [(a, b, dist(a, b)) for a, b in pairwise(points)]
        left = sum(length for _, _, length in legs) * (self.share + ease(self.share)) / 2
        for a, b, length in legs:
            if left < length:
                t, sway = left / length, sin(self.age * pi / 0.18)
                y = a[1] + (b[1] - a[1]) * t - abs(sway) * home.width * 0.06
                return Pose(a[0] + (b[0] - a[0]) * t, y, home.angle + 6 * sway, home.width, 0.15)
            left -= length
        return home
