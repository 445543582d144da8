"""How a bag gives under the hand, and how things pass through its mouth."""

from __future__ import annotations

import random
from collections.abc import Hashable
from math import inf

import pymunk
from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.art.canvas import Look, Point
from deepseam.table.art.cloth import Cloth, Peeping
from deepseam.table.layout.frames import Pose
from deepseam.table.motion.motions import Motion, Travel, Where, ease
from deepseam.table.motion.physics.bodies import LONGEST_FRAME, STEP

GIVE = 0.085
"""The furthest that cloth is pushed, in widths of the bag."""
SETTLING = 0.7
MOUTH = 0.24
"""The widest that a thing is in a bag's mouth, in widths of the bag."""


class Swaying(Motion):
    """The belly and the neck are two weights on springs. The neck hangs on the belly, and follows it late."""

    def __init__(self, shaken: float = 0) -> None:
        super().__init__(shaken + SETTLING)
        self._shaken, self._simulated = shaken, 0.0
        self._pushes: dict[Hashable, tuple[Vector2, float]] = {}
        self._chance = random.Random(1)
        self._space = pymunk.Space()
        self._space.damping = 0.00002
        self._belly, self._neck = pymunk.Body(1, inf), pymunk.Body(0.5, inf)
        self._space.add(self._belly, self._neck)
        self.beats = [(0.16 * beat, "rattle", 0.6) for beat in range(int(shaken / 0.16) + bool(shaken))]

    def push(self, finger: Hashable, by: Vector2, high: float) -> None:
        """`by` is in widths, and `high` from 0 at the foot of the bag to 1 at its mouth."""
        self._pushes[finger] = (by.clamp_magnitude(GIVE) if by else by), high
        self.seconds = inf

    def release(self, finger: Hashable) -> None:
        if self._pushes.pop(finger, None) and not self._pushes:
            self.seconds = self.age + SETTLING

    def _step(self) -> None:
        belly, neck = self._belly, self._neck
        belly.force = belly.position * -520
        neck.force = (belly.position * 0.6 - neck.position) * 190
        for by, high in self._pushes.values():
            belly.force += pymunk.Vec2d(by.x, by.y) * 520 * (1 - high)
            neck.force += pymunk.Vec2d(by.x, by.y) * 190 * high
        if self._simulated < self._shaken and round(self._simulated / STEP) % 10 == 0:
            way = 1 if round(self._simulated / STEP) % 20 else -1
            belly.velocity += way * self._chance.uniform(1, 1.5), self._chance.uniform(-0.6, 0.9)
        self._space.step(STEP)

    def pose(self, home: Pose) -> Pose:
        return home

    def look(self, look: Look) -> Look:
        self._simulated = max(self._simulated, self.age - 3 * LONGEST_FRAME)
        while self._simulated + STEP <= self.age:
            self._step()
            self._simulated += STEP
        if not isinstance(look, Cloth):
            return look
        return replace(look, belly=_given(self._belly), neck=_given(self._neck))


def _given(body: pymunk.Body) -> Point:
    x, y = (round(max(-GIVE, min(GIVE, each)) * 300) / 300 for each in body.position)
    return x, y


class ThroughMouth(Motion):
    """Up out of a bag and then through the air; or, given where it starts, the same way in."""

    raised = True
    RISING = 0.24

    def __init__(self, lip: Where, bag: str, seconds: float, sound: str = "", *, start: Pose | None = None) -> None:
        super().__init__(seconds + self.RISING, sound)
        self.lip, self.bag, self.start = lip, bag, start

    @property
    def _from_inside(self) -> float:
        """Seconds along its way, counted from the bottom of the bag."""
        return max(0.0, self.seconds - self.age) if self.start else self.age

    @property
    def _out(self) -> float:
        return 1.25 * ease(min(1.0, self._from_inside / self.RISING))

    def pose(self, home: Pose) -> Pose:
        lip = self.lip()
        x, y = lip.point + Vector2(0, (0.5 - self._out) * lip.width).rotate(lip.angle)
        risen = replace(lip, x=x, y=y)
        flight = Travel(lambda: risen, self.seconds - self.RISING)
        flight.age = max(0.0, self._from_inside - self.RISING)
        return flight.pose(self.start or home)

    def look(self, look: Look) -> Look:
        return Peeping(look, round(self._out, 2)) if self._out < 1 else look
