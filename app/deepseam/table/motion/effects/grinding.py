"""Something heavy, dragged."""

from __future__ import annotations

from math import sin, tau

from msgspec.structs import replace

from deepseam.table.layout.frames import Pose, turn_between
from deepseam.table.motion.motions import Motion, Where, ease

JERKS = 6


class Grinding(Motion):
    """It sticks and slips. With an `end` it goes there and fades; without, it comes home."""

    def __init__(self, start: Where, end: Where | None, seconds: float) -> None:
        super().__init__(seconds)
        self.start, self.end = start, end

    def pose(self, home: Pose) -> Pose:
        a, b, share = self.start(), self.end() if self.end else home, self.share
        gone = ease(share - 0.9 * sin(share * JERKS * tau) / (JERKS * tau))
        judder = sin(self.age * 75) * min(2.5, home.width * 0.02) * min(1.0, 6 * (1 - share))
        return replace(
            home,
            x=a.x + (b.x - a.x) * gone + judder,
            y=a.y + (b.y - a.y) * gone - judder,
            angle=home.angle + turn_between(home.angle, a.angle) * (1 - gone),
            alpha=min(1.0, 6 * (1 - share)) if self.end else 1,
        )
