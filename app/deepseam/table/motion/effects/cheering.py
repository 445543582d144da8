"""A winner's figure, jumping for joy."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.table.layout.frames import Pose
from deepseam.table.motion.effects.effect import upwards
from deepseam.table.motion.motions import Motion

JUMP, IN_THE_AIR = 0.5, 0.8
"""Seconds from one jump to the next, and the share of them spent off the ground."""


class Cheering(Motion):
    raised = True

    def __init__(self, jumps: int, height: float, facing: float) -> None:
        super().__init__(jumps * JUMP)
        self.height, self.facing = height, facing
        self.beats = [((jump + IN_THE_AIR) * JUMP, "step", 0.8) for jump in range(jumps)]

    def pose(self, home: Pose) -> Pose:
        jump, share = divmod(self.age / JUMP, 1)
        flown = min(1.0, share / IN_THE_AIR)
        height = 4 * flown * (1 - flown)
        up = upwards(self.facing) * height * home.width * self.height
        lean = 11 * height * (1 if jump % 2 else -1)
        return replace(home, x=home.x + up.x, y=home.y + up.y, angle=home.angle + lean, lift=height)
