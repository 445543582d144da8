"""A piece that chars away under flames."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from deepseam.table.art.charred import Charred, fire_line
from deepseam.table.layout.frames import Frame
from deepseam.table.model.particles import EMBERS, FLAMES, Particles
from deepseam.table.model.pieces import Piece
from deepseam.table.motion.effects.effect import Speck
from deepseam.table.motion.effects.scattering import Particle, Scattering, let_loose

STAGES = 20


class Burning(Scattering):
    def __init__(self, piece: Piece, seconds: float, chance: Random) -> None:
        self.piece, self.burning = piece, seconds
        kinds = [FLAMES] * round(30 * seconds) + [EMBERS] * EMBERS.count
        super().__init__(piece.at.frame, [self._at_the_fire(kind, chance) for kind in kinds])
        self.seconds = max(self.seconds, seconds)

    def _at_the_fire(self, kind: Particles, chance: Random) -> Particle:
        (width, height), at = self.piece.look.size, self.piece.at
        burnt, across = chance.uniform(0.05, 0.88), chance.uniform(0.1, 0.9)
        down = min(1.0, fire_line(burnt, across)) - 0.58
        off = Vector2(width * (across - 0.5), height * down).rotate(at.angle)
        return let_loose(kind, Vector2(at.x, at.y) + off, burnt * self.burning, chance, scale=width / 100)

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        if self.age < self.burning:
            look = Charred(self.piece.look, int(self.age / self.burning * STAGES) / STAGES)
            pose = frame.pose(self.piece.at, look.size[0])
            yield Speck(look, pose.x, pose.y, pose.width, pose.angle)
        yield from super().specks(frame, facing)
