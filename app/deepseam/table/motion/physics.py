"""How held pieces, thrown dice and heaps move. Physics never decides a result."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations
from math import degrees, radians, sqrt
from typing import NamedTuple

import pymunk
from pygame import Rect, Vector2

STEP = 1 / 120
LONGEST_FRAME = 0.1
"""After a stall, physics takes up where it was rather than leap."""
LONGEST_THROW = 1.8
FASTEST_THROW = 34.0
"""In die widths a second."""


class Tether:
    """A held piece, pulled after a point by a joint."""

    def __init__(self, at: Vector2, unit: float) -> None:
        self._space = pymunk.Space()
        self._grip = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._body = pymunk.Body(1, float("inf"))
        self._grip.position = self._body.position = at.x, at.y
        joint = pymunk.PivotJoint(self._grip, self._body, (0, 0), (0, 0))
        joint.max_bias, joint.error_bias = 7000 * unit, 0.62**60
        self._space.add(self._grip, self._body, joint)
        self._owed = 0.0

    def follow(self, goal: Vector2, seconds: float) -> Vector2:
        self._grip.position = goal.x, goal.y
        self._owed += min(seconds, LONGEST_FRAME)
        while self._owed >= STEP:
            self._space.step(STEP)
            self._owed -= STEP
        return Vector2(*self._body.position)


class Knock(NamedTuple):
    step: int
    strength: float
    rim: bool


class Track(NamedTuple):
    """A simulation's record: for each step, each body's x, y and angle in degrees."""

    steps: list[list[tuple[float, float, float]]]
    knocks: list[Knock]

    @property
    def seconds(self) -> float:
        return len(self.steps) * STEP


def _listen(space: pymunk.Space, track: Track, loud: float) -> None:
    def knocked(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact:
            rim = any(body.body_type == pymunk.Body.STATIC for body in arbiter.bodies)
            track.knocks.append(Knock(len(track.steps), min(1, 0.2 + arbiter.total_impulse.length / loud), rim))

    space.on_collision(post_solve=knocked)


def throw(starts: Sequence[Vector2], velocity: Vector2, side: float, rim: Rect, chance: random.Random) -> Track:
    """Dice of this side, thrown within a rim, until they lie still and apart."""
    size = 60.0
    zoom = size / side
    box = [(x * zoom, y * zoom) for x, y in (rim.topleft, rim.topright, rim.bottomright, rim.bottomleft)]
    space, track = pymunk.Space(), Track([], [])
    thickness = 4 * size
    outwards = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    corners = [(x + dx * thickness, y + dy * thickness) for (x, y), (dx, dy) in zip(box, outwards, strict=True)]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, thickness)
        wall.elasticity, wall.friction = 0.8, 0.3
        space.add(wall)
    speed = min(FASTEST_THROW * size, max(13 * size, velocity.length() * zoom))
    heading = velocity.normalize() if velocity else Vector2(1, 0)
    inside = rim.inflate(-1.5 * side, -1.5 * side)
    dice = []
    for start in starts:
        at = Vector2(Rect(start, (1, 1)).clamp(inside).topleft) * zoom
        push = heading.rotate(chance.uniform(-13, 13)) * speed * chance.uniform(0.85, 1)
        dice.append(_add_die(space, at, push, size, chance, braking=speed / chance.uniform(0.85, 1.05)))
    _listen(space, track, 20 * size)
    while track.seconds < LONGEST_THROW:
        space.step(STEP)
        track.steps.append([(die.position.x / zoom, die.position.y / zoom, degrees(die.angle)) for die in dice])
        close = [(a, b) for a, b in combinations(dice, 2) if (a.position - b.position).length < size * sqrt(2)]
        if all(die.velocity.length < size / 6 for die in dice):
            if not close:
                break
            for a, b in close:
                away = (a.position - b.position).normalized() * 5 * size
                a.velocity, b.velocity = away, -away
    return track


def _add_die(
    space: pymunk.Space, at: Vector2, push: Vector2, size: float, chance: random.Random, braking: float
) -> pymunk.Body:
    die = pymunk.Body(1, pymunk.moment_for_box(1, (size, size)))
    die.position, die.velocity = (at.x + chance.random(), at.y + chance.random()), (push.x, push.y)
    die.angle, die.angular_velocity = radians(chance.uniform(0, 90)), chance.uniform(-9, 9)
    shape = pymunk.Poly.create_box(die, (size * 0.8, size * 0.8), size * 0.1)
    shape.elasticity, shape.friction = 0.8, 0.3
    sliding = pymunk.PivotJoint(space.static_body, die, (0, 0), (0, 0))
    spinning = pymunk.GearJoint(space.static_body, die, 0, 1)
    sliding.max_bias = spinning.max_bias = 0
    sliding.max_force, spinning.max_force = braking, die.moment * 22
    space.add(die, shape, sliding, spinning)
    return die


def jostle(homes: Sequence[Vector2], widths: Sequence[float], newcomer: int, heading: Vector2) -> Track:
    """One piece drops in among others and knocks them about; each then slides back to its place."""
    space, track = pymunk.Space(), Track([], [])
    zoom = 40 / widths[newcomer]
    bodies = []
    for index, home in enumerate(homes):
        gap = min((home.distance_to(other) for other in homes if other is not home), default=widths[index])
        body = pymunk.Body(1, 300)
        body.position = home.x * zoom, home.y * zoom
        shape = pymunk.Circle(body, max(2, min(widths[index], gap) * zoom * 0.47))
        shape.elasticity, shape.friction = 0.9, 0.8
        drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        drag.max_bias, drag.max_force = 0, 1500
        space.add(body, shape, drag)
        bodies.append(body)
    crowd = sum(homes, Vector2()) / len(homes) - homes[newcomer]
    aim = crowd or heading or Vector2(0, 1)
    push = aim.normalize().rotate(12) * (270 if crowd else 130)
    bodies[newcomer].velocity = push.x, push.y
    _listen(space, track, 300)
    steps = 60
    for step in range(1, steps + 1):
        space.step(STEP)
        back = max(0.0, (step / steps - 0.45) / 0.55)
        back = back * back * (3 - 2 * back)
        places = [(Vector2(*body.position) / zoom).lerp(home, back) for body, home in zip(bodies, homes, strict=True)]
        turns = [degrees(body.angle) * (1 - back) for body in bodies]
        track.steps.append([(at.x, at.y, turn) for at, turn in zip(places, turns, strict=True)])
    return track
