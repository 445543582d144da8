"""An engine and its wagons, running along a line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from deepseam.table.layout.frames import Frame
from deepseam.table.model.cues import Run
from deepseam.table.model.particles import STEAM
from deepseam.table.model.pieces import Spot
from deepseam.table.motion.effects.effect import Effect, Speck, upwards
from deepseam.table.motion.effects.routes import Route
from deepseam.table.motion.effects.scattering import let_loose
from deepseam.table.motion.motions import ease

PUFF, CHUFF = 0.07, 0.21
"""Seconds between puffs of steam, and between their sounds."""
_TURN_STEP = 6


class Train(Effect):
    """It comes out of the first spot and goes into the last, car by car."""

    def __init__(self, cue: Run, path: Sequence[Spot], chance: Random) -> None:
        super().__init__(path[0].frame, cue.seconds + (STEAM.life / 2 if cue.funnel else 0))
        self.cue, self.route = cue, Route(path)
        times = [PUFF * index for index in range(1, int(cue.seconds / PUFF))] if cue.funnel else []
        self.puffs = [
            let_loose(STEAM, self.route.at(along + cue.gap / 4), born, chance, scale=cue.gap / 50)
            for born in times
            if (along := self._along(born)) < self.route.length and born + STEAM.life <= self.seconds
        ]
        self.beats = [(CHUFF * index, cue.sound, 0.7) for index in range(int(cue.seconds / CHUFF))]

    def _along(self, age: float) -> float:
        share = min(1.0, age / self.cue.seconds)
        return (self.route.length + self.cue.gap * (len(self.cue.cars) - 1)) * (share + ease(share)) / 2

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        up = upwards(facing)
        yield from sorted(self._cars(frame, facing), key=lambda car: -up.dot((car.x, car.y)))
        funnel = up * self.cue.funnel * frame.scale
        for puff in self.puffs:
            if speck := puff.speck(self.age, frame, facing):
                yield speck._replace(x=speck.x + funnel.x, y=speck.y + funnel.y)

    def _cars(self, frame: Frame, facing: float) -> Iterator[Speck]:
        gap = self.cue.gap
        for index, looks in enumerate(self.cue.cars):
            along = self._along(self.age) - index * gap
            alpha = min(1.0, 3 * along / gap, 3 * (self.route.length - along) / gap)
            if alpha <= 0:
                continue
            at, heading = self.route.chord(along, gap)
            heading += frame.angle
            look = looks[round((heading - facing) / 360 * len(looks)) % len(looks)]
            angle = round(heading / _TURN_STEP) * _TURN_STEP if len(looks) == 1 else facing
            yield Speck(look, *frame.to_pixels(*at), look.size[0] * frame.scale, angle, alpha, self.cue.height)
