"""How a figure goes from place to place, lies down and gets up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist, pi, sin

from msgspec.structs import replace

from deepseam.table.art.canvas import Look
from deepseam.table.art.models import Standing
from deepseam.table.layout.frames import Pose, rotated, turn_between
from deepseam.table.motion.motions import Motion, Where, ease

QUICKEST_HOP = 0.13
"""Seconds. A way with more places than there is time for is taken several places to the hop."""
HOP_HEIGHT = 0.3
"""In widths of the figure."""


def heading_of(start: Pose, end: Pose, upright: float) -> float:
    """The way that a figure looks as it goes, to the nearest quarter: 0 at its own player, 90 to that player's left."""
    x, y = rotated(end.x - start.x, end.y - start.y, -upright)
    return round(degrees(atan2(-x * 1.2, y)) / 90) % 4 * 90  # On a diagonal it shows its side.


class Walk(Motion):
    """Hopping from each point to the next and then home, with a tap at each landing."""

    raised = True

    def __init__(self, points: Sequence[Where], seconds: float, sound: str) -> None:
        super().__init__(seconds, sound or "step")
        self.points = points
        self.hops = max(1, min(len(points), int(seconds / QUICKEST_HOP)))
        self.beats = [(seconds * hop / self.hops, "step", 0.6) for hop in range(1, self.hops)]
        self._heading: float | None = None

    def pose(self, home: Pose) -> Pose:
        places = [*(where() for where in self.points), home]
        legs = [(a, b) for a, b in pairwise(places) if dist(a.point, b.point) > 1]
        if self.share >= 1 or not legs:
            self._heading = None
            return home
        index, along = divmod(self.share * len(legs), 1)
        a, b = legs[int(index)]
        t = (along + ease(along)) / 2
        self._heading = heading_of(a, b, home.angle)
        phase = self.share * self.hops % 1
        height = 4 * phase * (1 - phase)
        lean = {90: -7, 270: 7}.get(int(self._heading), 0) * sin(2 * pi * phase)
        settled = ease(min(1.0, self.share * self.hops))
        first = places[0]
        width = first.width + (home.width - first.width) * settled
        return Pose(
            a.x + (b.x - a.x) * t,
            a.y + (b.y - a.y) * t,
            home.angle + lean,
            width,
            lift=max(0.2 * height, first.lift * (1 - settled)),
            hop=height * width * HOP_HEIGHT,
        )

    def look(self, look: Look) -> Look:
        return look.facing(self._heading) if isinstance(look, Standing) and self._heading is not None else look


class Hop(Walk):
    """A figure's move that has no path: one leap, or if it was in the hand, only setting it down."""

    def __init__(self, start: Where, seconds: float, sound: str) -> None:
        super().__init__([start], seconds, sound)

    def pose(self, home: Pose) -> Pose:
        pose, start = super().pose(home), self.points[0]()
        if start.lift > 0.5:
            self._heading = None
            return replace(pose, angle=home.angle, hop=0)
        turn = turn_between(home.angle, start.angle) * (1 - ease(self.share))
        leap = min(2.0, 0.5 + dist(start.point, home.point) / max(1, 2 * home.width))
        return replace(pose, angle=pose.angle + turn, hop=pose.hop * leap)


class Topple(Motion):
    """A figure falls on its back and bounces once; or, if it was lying, springs to its feet."""

    raised = True
    LANDING, TIPPED = 0.6, 70

    def __init__(self, start: Where, was: Standing, now: Standing, seconds: float) -> None:
        super().__init__(seconds)
        self.start, self.falling = start, now.is_lying
        self.upright, self.lying = (was, now) if self.falling else (now, was)
        self.beats = [(seconds * (self.LANDING if self.falling else 0.95), "wood", 0.8)]

    @property
    def _fallen(self) -> float:
        return self.share if self.falling else 1 - self.share

    def pose(self, home: Pose) -> Pose:
        standing, lying = (self.start(), home) if self.falling else (home, self.start())
        scale = home.width / (self.lying if self.falling else self.upright).size[0]
        if self._fallen >= self.LANDING:
            bounce = sin(pi * (self._fallen - self.LANDING) / (1 - self.LANDING))
            return Pose(*lying.point, home.angle - 6 * bounce, self.lying.size[0] * scale, hop=bounce * home.width / 20)
        t = (self._fallen / self.LANDING) ** 2
        x, y = standing.x + (lying.x - standing.x) * t, standing.y + (lying.y - standing.y) * t
        width = self.upright.size[0] * scale
        return Pose(x, y, home.angle + self.TIPPED * t, width, hop=sin(pi * t) * width / 8)

    def look(self, look: Look) -> Look:
        return self.lying if self._fallen >= self.LANDING else self.upright


def figure_motion(was: Look, now: Look, start: Where, home: Pose, seconds: float, sound: str) -> Motion | None:
    """How a figure that has no path gets from its last state to this one. None if it moves like any other piece."""
    if not (isinstance(was, Standing) and isinstance(now, Standing)):
        return None
    if was.is_lying != now.is_lying:
        return Topple(start, was, now, max(seconds, 0.4))
    if now.is_lying or dist(start().point, home.point) < home.width * 0.3:
        return None
    return Hop(start, seconds, sound)
