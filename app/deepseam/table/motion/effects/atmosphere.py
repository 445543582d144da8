"""An ambience being played. It keeps nobody waiting, and dies down when the table is left alone."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from random import Random

from pygame import Vector2

from deepseam.table.layout.frames import Frame
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.motion.effects.effect import Speck, facing_in
from deepseam.table.motion.effects.scattering import Particle, let_loose
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort

LEFT_ALONE, DYING = 20.0, 1.5
"""Seconds without a touch or a move after which it is over, and for the last of which it fades."""
RATE = 30
"""Pictures a second, whatever the display's rate."""
FEW = 8
"""With more stirs than this, each rests longer: many small changes far apart cost as much as the whole screen."""


class Atmosphere:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds = sounds
        self.ambience = Ambience()
        self.endless = False
        """Whether it goes on even when the table is left alone."""
        self._clock = 0.0
        self._alone = LEFT_ALONE
        self._level = 0.0
        self._flying: dict[tuple[Stir, int, int], Particle] = {}

    @property
    def awake(self) -> bool:
        return self.endless or self._alone < LEFT_ALONE - DYING

    @property
    def stirring(self) -> bool:
        """Whether it wants frames."""
        return bool(self.ambience.stirs) and not comfort.reduced_motion and (self.awake or self._level > 0)

    def wake(self) -> None:
        self._alone = 0

    def rest(self) -> None:
        self._alone, self._level = LEFT_ALONE, 0

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        self._alone += seconds
        self._level = max(0.0, min(1.0, self._level + (seconds if self.awake else -seconds) / DYING))
        self.sounds.loop(self.ambience.loop if self.awake else "", seconds)

    def specks(self, frames: dict[str, Frame]) -> Iterator[tuple[str, Speck]]:
        """Each with the name of its frame."""
        last, self._flying = self._flying, {}
        if not self.stirring or not self._level:
            return
        now, stirs = int(self._clock * RATE) / RATE, self.ambience.stirs
        for stir in (each for each in stirs if each.at.frame in frames):
            at, kind = stir.at, stir.particles
            period = kind.life + kind.rest * ceil(len(stirs) / FEW)
            for index in range(kind.count):
                ahead = period * ((at.x * 0.0137 + at.y * 0.0291 + index / kind.count) % 1)
                key = stir, index, int((now + ahead) / period)
                particle = last.get(key)
                if particle is None:
                    chance = Random(hash((at.x, at.y, *key[1:])))
                    particle = let_loose(kind, Vector2(at.x, at.y), key[2] * period - ahead, chance, stir.spread)
                self._flying[key] = particle
                if speck := particle.speck(now, frames[at.frame], facing_in(frames, at.frame), self._level):
                    yield at.frame, speck
