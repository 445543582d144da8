"""The ways in which a piece can be under way."""

from __future__ import annotations

from collections.abc import Callable
from math import dist, inf, pi, sin

from msgspec.structs import replace

from deepseam.table.art.canvas import Look
from deepseam.table.art.dice import MARGIN, Die, tumble
from deepseam.table.layout.frames import Pose, turn_between
from deepseam.table.motion.physics.bodies import STEP, Track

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
    WIDEST_LEANING = 200
    """Pixels. A larger piece only slides, since turning its picture is slow."""

    def pose(self, home: Pose) -> Pose:
        swing = sin(self.age * 42) * (1 - self.share)
        lean = swing * 2 if home.width < self.WIDEST_LEANING else 0
        return replace(home, x=home.x + swing * min(9, home.width * 0.05), angle=home.angle + lean)


class Tumbling(Motion):
    """A loose piece that its heap is moving. It lasts until the heap lies still."""

    def __init__(self) -> None:
        super().__init__(inf)

    def pose(self, home: Pose) -> Pose:
        return home


class Tracked(Motion):
    """One body of a simulation."""

    def __init__(self, track: Track, body: int, seconds: float | None = None, sound: str = "") -> None:
        super().__init__(seconds or track.seconds, sound)
        self.path = [step[body] for step in track.steps]

    @property
    def step(self) -> int:
        return min(len(self.path) - 1, int(self.age / STEP))


class Knocked(Tracked):
    """A tile that is pushed out of its slot for a moment."""

    def pose(self, home: Pose) -> Pose:
        x, y, _angle = self.path[self.step]
        left = min(1.0, 4 * (1 - self.share))
        return replace(home, x=home.x + x * left, y=home.y + y * left)


class Seated(Knocked):
    """A tile that is being pulled into its slot. It comes down, and turns true, by the time that it is there."""

    raised = True

    def __init__(self, track: Track, start: Pose, sound: str) -> None:
        super().__init__(track, 0)
        self.start = start
        self.click = max(STEP, track.knocks[0].step * STEP if track.knocks else track.seconds)
        self.beats = [(self.click, "seat", 0.9), (self.click, sound, 0.5)]

    def pose(self, home: Pose) -> Pose:
        start, left = self.start, max(0.0, 1 - self.age / self.click)
        return replace(
            super().pose(home),
            angle=home.angle + turn_between(home.angle, start.angle) * left,
            width=home.width + (start.width - home.width) * left,
            lift=start.lift * left,
        )


class SlideOff(Tracked):
    """A tile that has been refused drops, skids, and is then taken back."""

    raised = True
    RETURNING = 0.28

    def __init__(self, track: Track, start: Pose, sound: str) -> None:
        super().__init__(track, 0, track.seconds + self.RETURNING, sound)
        self.start = start
        self.beats = [(0.05, "slide", 0.7)]

    def pose(self, home: Pose) -> Pose:
        x, y, turn = self.path[self.step]
        lying = Pose(x, y, self.start.angle + turn, self.start.width, self.start.lift * max(0.0, 1 - self.age / 0.07))
        back = Travel(lambda: lying, self.RETURNING)
        back.age = max(0.0, self.age - self.seconds + self.RETURNING)
        return back.pose(home)


class Spilt(Tracked):
    """Out of a container and over the table, to where the piece now lies."""

    raised = True

    def pose(self, home: Pose) -> Pose:
        (x, y, angle), (end_x, end_y, end_angle) = self.path[self.step], self.path[-1]
        speed = dist((x, y), self.path[max(0, self.step - 1)][:2]) / STEP / home.width
        bounce = abs(sin(self.age * 13)) * min(0.7, speed / 14)
        return Pose(home.x + x - end_x, home.y + y - end_y, home.angle + angle - end_angle, home.width, bounce)


class Rocked(Motion):
    """Something that stands is struck after a while, and rocks."""

    SECONDS = 0.45

    def __init__(self, after: float, strength: float) -> None:
        super().__init__(after + self.SECONDS)
        self.after, self.strength = after, strength

    def pose(self, home: Pose) -> Pose:
        since = max(0.0, self.age - self.after)
        swing = sin(since * 30) * (1 - since / self.SECONDS) * self.strength
        return replace(
            home, x=home.x + swing * min(6, home.width * 0.06), angle=home.angle + swing * 500 / max(50, home.width)
        )


class Roll(Tracked):
    """One die of a throw: it tumbles, lies still to be read, then is picked up and put in its place."""

    raised = True
    READING, TIDYING = 0.55, 0.3

    def __init__(self, track: Track, body: int, side: float) -> None:
        super().__init__(track, body, track.seconds + self.READING + self.TIDYING, "dice")
        self.side = side
        self.attitudes = tumble(self.path, side)

    @property
    def _tidied(self) -> float:
        return ease(max(0.0, min(1.0, 1 - (self.seconds - self.age) / self.TIDYING)))

    def pose(self, home: Pose) -> Pose:
        (x, y, angle), t = self.path[self.step], self._tidied
        bounce = abs(sin(self.age * 11)) * max(0.0, 1 - self.age / 0.6) + sin(pi * t) * 0.6
        width = self.side * MARGIN
        turn = turn_between(angle, home.angle) * t
        return Pose(x + (home.x - x) * t, y + (home.y - y) * t, turn, width + (home.width - width) * t, bounce)

    def look(self, look: Look) -> Look:
        return replace(look, axes=self.attitudes[self.step]) if isinstance(look, Die) else look
