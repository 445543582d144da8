"""Particles in flight. Where each is follows from its age and its own few chances, so nothing is simulated."""

from __future__ import annotations

from collections.abc import Iterator
from math import sin, sqrt, tau
from random import Random
from typing import NamedTuple

from pygame import Vector2

from deepseam.table.art.looks import Sprite
from deepseam.table.layout.frames import Frame
from deepseam.table.model.particles import Particles
from deepseam.table.model.pieces import Spot
from deepseam.table.motion.effects.effect import Effect, Speck, ramp, stepped

_TURN_STEP = 20
_HOPS = (0.3, 1.0), (0.15, 0.25), (0.075, 0.06)
"""Each bounce's share of a life, and of the first one's height."""
_AIRBORNE = sum(lasts for lasts, _height in _HOPS)


class Particle(NamedTuple):
    kind: Particles
    look: Sprite
    origin: Vector2
    out: Vector2
    born: float
    life: float
    size: float
    vigour: float
    turn: float
    phase: float

    def speck(self, now: float, frame: Frame, facing: float, alpha: float = 1) -> Speck | None:
        share, kind = (now - self.born) / self.life, self.kind
        if not 0 <= share < 1:
            return None
        moving = min(1.0, share / _AIRBORNE) if kind.toss and not kind.flutters else share
        gone = 1 - (1 - moving) ** (2 if kind.toss else 3)
        climb = (kind.rise * share + kind.toss * _thrown(share, flutters=kind.flutters)) * self.vigour
        drift = Vector2(kind.sway * sin(self.phase + share * 9) * min(1.0, share * 4), -climb).rotate(facing)
        x, y = frame.to_pixels(*(self.origin + self.out * gone))
        turn = self.turn * (share if kind.flutters else gone)
        return Speck(
            self.look,
            x + drift.x * frame.scale,
            y + drift.y * frame.scale,
            stepped(self.size * (1 + (kind.growth - 1) * sqrt(share)) * frame.scale),
            facing + round(turn / _TURN_STEP) * _TURN_STEP,
            kind.alpha * alpha * ramp(share, kind.onset, kind.fading),
        )


def _thrown(share: float, *, flutters: bool) -> float:
    if flutters:
        return 1 - (1 - share / 0.16) ** 2 if share < 0.16 else 1 - ((share - 0.16) / 0.84) ** 1.3
    for lasts, height in _HOPS:
        if share < lasts:
            return 4 * height * share / lasts * (1 - share / lasts)
        share -= lasts
    return 0


def let_loose(
    kind: Particles, at: Vector2, born: float, chance: Random, spread: tuple[float, float] = (0, 0), scale: float = 1
) -> Particle:
    """`scale` enlarges it and how far it flies outwards."""
    alone = kind.count == 1
    return Particle(
        kind=kind,
        look=Sprite(chance.choice(kind.sprites), 100),
        origin=at + Vector2(spread[0] * chance.uniform(-0.5, 0.5), spread[1] * chance.uniform(-0.5, 0.5)),
        out=Vector2(kind.reach * scale * chance.uniform(0.35, 1), 0).rotate(chance.uniform(0, 360)),
        born=born,
        life=kind.life * (1 if alone else chance.uniform(0.75, 1)),
        size=kind.size * scale * (1 if alone else chance.choice((0.6, 0.8, 1))),
        vigour=scale * chance.uniform(0.5, 1),
        turn=kind.spin * chance.uniform(-1, 1),
        phase=chance.uniform(0, tau),
    )


class Scattering(Effect):
    def __init__(self, frame: str, particles: list[Particle]) -> None:
        super().__init__(frame, max((each.born + each.life for each in particles), default=0))
        self.particles = particles

    @classmethod
    def of(
        cls,
        kind: Particles,
        at: Spot,
        chance: Random,
        *,
        seconds: float = 0,
        spread: tuple[float, float] = (0, 0),
        scale: float = 1,
    ) -> Scattering:
        """All of a kind, let loose evenly over some seconds."""
        births = (seconds * index / kind.count for index in range(kind.count))
        return cls(at.frame, [let_loose(kind, Vector2(at.x, at.y), born, chance, spread, scale) for born in births])

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        return filter(None, (each.speck(self.age, frame, facing) for each in self.particles))
