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
from deepseam.table.motion.effects import Effect, Speck, ramp, stepped
from deepseam.table.motion.motions import ease
from deepseam.table.motion.routes import Route

LAST_SETS_OUT, WHEELING = 0.35, 0.55
"""Seconds after the first that the last sets out, and for which each wheels away at the end."""
WINGBEATS = 7


class Flock(Effect):
    def __init__(self, cue: Fly, path: Sequence[Spot], chance: Random) -> None:
        super().__init__(path[0].frame, cue.seconds + LAST_SETS_OUT + WHEELING)
        self.cue, self.route = cue, Route(path)
        self.fliers = [
            (LAST_SETS_OUT * index / cue.count, tau * (index * 0.382 % 1), chance.choice((0.75, 0.87, 1)))
            for index in range(cue.count)
        ]

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        cue = self.cue
        for lag, phase, size in reversed(self.fliers):
            age = self.age - lag
            if not 0 < age < cue.seconds + WHEELING:
                continue
            share, leaving = min(1.0, age / cue.seconds), max(0.0, age - cue.seconds) / WHEELING
            round_by = phase + age * 5
            astray = cue.spread * (min(1.0, age * 5) + 3.5 * leaving**2)
            at = self.route.at(self.route.length * (share + ease(share)) / 2)
            at += Vector2(cos(round_by), sin(round_by + sin(phase + age * 7))) * astray
            beat = int((age * WINGBEATS + phase) * len(cue.sprites)) % len(cue.sprites)
            width = stepped(cue.size * size * (1 + 0.25 * leaving) * frame.scale)
            bank = 15 * round(-1.3 * sin(round_by))
            alpha = ramp(age / (cue.seconds + WHEELING), 0.06, 0.15)
            yield Speck(Sprite(cue.sprites[beat], 100), *frame.to_pixels(*at), width, facing + bank, alpha, height=9)
