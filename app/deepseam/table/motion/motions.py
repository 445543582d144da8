"""The ways in which a piece can be under way."""

from __future__ import annotations

from collections.abc import Callable
from math import dist, pi, sin

from msgspec.structs import replace

from deepseam.table.art.canvas import Look
from deepseam.table.art.dice import MARGIN, Die, tumble
from deepseam.table.layout.frames import Pose, turn_between
from deepseam.table.motion.physics import STEP, Track

Where = Callable[[], Pose]
"""Asked afresh at each frame, since the camera may move meanwhile."""


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


class Motion:
    raised = False
    """Drawn above all that lies on the table."""

    def __init__(self, seconds: float, sound: str = "") -> None:
        self.seconds, self.age = seconds, 0.0
        self.sound = sound
        """Heard when it ends."""
        self.beats: list[tuple[float, str, float]] = []
        """When on the way a sound is heard, which, and how strongly."""

    @property
    def share(self) -> float:
        return min(1.0, self.age / self.seconds) if self.seconds > 0 else 1.0

    def pose(self, home: Pose) -> Pose:
        raise NotImplementedError

    def look(self, look: Look) -> Look:
        return look


class Travel(Motion):
    """Through the air from one pose to another, perhaps fading or turning over on the way."""

    def __init__(
        self,
        start: Where,
        seconds: float,
        sound: str = "",
        *,
        end: Where | None = None,
        alphas: tuple[float, float] = (1, 1),
        back: Look | None = None,
        raised: bool = True,
    ) -> None:
        super().__init__(seconds, sound)
        self.start, self.end, self.alphas, self.back, self.raised = start, end, alphas, back, raised

    def pose(self, home: Pose) -> Pose:
        a, b, t = self.start(), self.end() if self.end else home, ease(self.share)
        arc = sin(pi * t) * min(1, dist(a.point, b.point) / max(a.width, 1) + bool(self.back)) if self.raised else 0
        fade = t**4 if self.alphas[1] < 1 and self.raised else min(1, t * 3) if self.raised else t
        return Pose(
            a.x + (b.x - a.x) * t,
            a.y + (b.y - a.y) * t,
            a.angle + turn_between(a.angle, b.angle) * t,
            a.width + (b.width - a.width) * t,
            max(a.lift * (1 - t), arc * 0.7),
            self.alphas[0] + (self.alphas[1] - self.alphas[0]) * fade,
            max(0.04, abs(1 - 2 * t)) if self.back else 1,
        )

    def look(self, look: Look) -> Look:
        return self.back if self.back and self.share < 0.5 else look


class Tremble(Motion):
    def pose(self, home: Pose) -> Pose:
        swing = sin(self.age * 42) * (1 - self.share)
        return replace(home, x=home.x + swing * min(9, home.width * 0.05), angle=home.angle + swing * 2)


class Jostled(Motion):
    """One body of a simulated heap."""

    def __init__(self, track: Track, body: int) -> None:
        super().__init__(track.seconds)
        self.path = [step[body] for step in track.steps]

    def pose(self, home: Pose) -> Pose:
        x, y, angle = self.path[min(len(self.path) - 1, int(self.age / STEP))]
        return Pose(home.x + x - self.path[-1][0], home.y + y - self.path[-1][1], home.angle + angle, home.width)


class Roll(Motion):
    """One die of a throw: it tumbles, lies still to be read, then is picked up and put in its place."""

    raised = True
    READING, TIDYING = 0.55, 0.3

    def __init__(self, track: Track, body: int, side: float) -> None:
        super().__init__(track.seconds + self.READING + self.TIDYING, "dice")
        self.path, self.side = [step[body] for step in track.steps], side
        self.attitudes = tumble(self.path, side)

    @property
    def _step(self) -> int:
        return min(len(self.path) - 1, int(self.age / STEP))

    @property
    def _tidied(self) -> float:
        return ease(max(0.0, min(1.0, 1 - (self.seconds - self.age) / self.TIDYING)))

    def pose(self, home: Pose) -> Pose:
        (x, y, angle), t = self.path[self._step], self._tidied
        bounce = abs(sin(self.age * 11)) * max(0.0, 1 - self.age / 0.6) + sin(pi * t) * 0.6
        width = self.side * MARGIN
        turn = turn_between(angle, home.angle) * t
        return Pose(x + (home.x - x) * t, y + (home.y - y) * t, turn, width + (home.width - width) * t, bounce)

    def look(self, look: Look) -> Look:
        return replace(look, axes=self.attitudes[self._step]) if isinstance(look, Die) else look
