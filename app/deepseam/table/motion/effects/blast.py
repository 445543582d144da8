"""An explosion, and the quake that goes with it."""

from __future__ import annotations

from math import cos, sin
from random import Random

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.model.cues import Blast
from deepseam.table.model.particles import DEBRIS, DUST, EMBERS, FLAMES, FLASH
from deepseam.table.model.pieces import Spot
from deepseam.table.motion.effects.scattering import Scattering

_FIREBALL = replace(FLAMES, sprites=("table/fireball",), count=9, size=70, reach=62, rise=24, growth=1.7, onset=0)
_SPARKS = replace(EMBERS, life=0.7, reach=190, rise=20, onset=0)


def blast(cue: Blast, at: Spot, chance: Random) -> list[Scattering]:
    debris = replace(DEBRIS, sprites=cue.debris or DEBRIS.sprites)
    kinds = (replace(DUST, life=1.7), 0.2), (debris, 0.0), (_FIREBALL, 0.08), (_SPARKS, 0.0), (FLASH, 0.0)
    return [Scattering.of(kind, at, chance, seconds=seconds, scale=cue.size / 100) for kind, seconds in kinds]


class Tremor:
    """How far the board is from where the camera has it."""

    def __init__(self) -> None:
        self._left = self._seconds = self._reach = 0.0

    def start(self, seconds: float, reach: float) -> None:
        self._left, self._seconds, self._reach = seconds, seconds, reach

    def advance(self, seconds: float) -> None:
        self._left = max(0.0, self._left - seconds)

    def stop(self) -> None:
        self._left = 0

    @property
    def shaking(self) -> bool:
        return self._left > 0

    @property
    def offset(self) -> Vector2:
        if not self.shaking:
            return Vector2()
        age = self._seconds - self._left
        return Vector2(sin(age * 67), cos(age * 49)) * self._reach * (self._left / self._seconds) ** 2
