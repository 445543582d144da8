"""Creatures on the wing, strung out along a way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from random import Random

from pygame import Vector2

from deepseam.table.art.looks import Sprite
from deepseam.table.layout.frames import Frame
from deepseam.table.model.cues import Fly
from deepseam.table.model.pieces import Spot
from deepseam.table.motion.effects.effect import Effect, Speck, stepped
from deepseam.table.motion.effects.routes import Route
from deepseam.table.motion.motions import ease

GATHERING, LAST_SETS_OUT, WHEELING = 0.5, 0.45, 0.5
"""Seconds in which they swoop down on the start, after which the last follows the first, and in which each leaves."""
WINGBEATS = 7


class Flock(Effect):
    def __init__(self, cue: Fly, path: Sequence[Spot], chance: Random) -> None:
        super().__init__(path[0].frame, GATHERING + cue.seconds + LAST_SETS_OUT + WHEELING)
        self.cue, self.route = cue, Route(path)
        self.fliers = [
            (LAST_SETS_OUT * index / cue.count, tau * (index * 0.382 % 1), chance.choice((0.75, 0.87, 1)))
            for index in range(cue.count)
        ]

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        cue = self.cue
        for lag, phase, size in reversed(self.fliers):
            age = self.age - GATHERING - lag
            if age >= cue.seconds + WHEELING:
                continue
            share, leaving = max(0.0, min(1.0, age / cue.seconds)), max(0.0, age - cue.seconds) / WHEELING
            coming = max(0.0, 1 - self.age / GATHERING)
            round_by = phase + age * 5
            astray = cue.spread * (1 + 4 * coming + 6 * leaving**1.5)
            at = self.route.at(self.route.length * (share + ease(share)) / 2)
            at += Vector2(cos(round_by), sin(round_by + sin(phase + age * 7))) * astray
            beat = int((age * WINGBEATS + phase) * len(cue.sprites)) % len(cue.sprites)
            width = stepped(cue.size * size * (1 + 0.3 * (coming + leaving)) * frame.scale)
            bank = 15 * round(-1.3 * sin(round_by))
            alpha = min(1.0, 4 * (1 - coming), 2.5 * (1 - leaving))
            yield Speck(Sprite(cue.sprites[beat], 100), *frame.to_pixels(*at), width, facing + bank, alpha, height=9)
