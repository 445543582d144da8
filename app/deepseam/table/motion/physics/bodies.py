"""Short simulations, run before they are shown, and what all bodies share. Physics never decides a result."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import degrees, radians, sqrt
from typing import NamedTuple

import pymunk
from pygame import FRect, Rect, Vector2

STEP = 1 / 120
LONGEST_FRAME = 0.1
"""After a stall, physics takes up where it was rather than leap."""
LONGEST_THROW, LONGEST_SPILL, SEATING = 1.8, 1.1, 0.36
FASTEST_THROW = 34.0
"""In die widths a second."""
_SIZE = 60.0
"""Every piece is this wide to the physics, so it moves alike in any window."""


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
    obstacle: int | None = None


class Obstacle(NamedTuple):
    at: Vector2
    radius: float


class Track(NamedTuple):
    """A simulation's record: for each step, each body's x, y and angle in degrees."""

    steps: list[list[tuple[float, float, float]]]
    knocks: list[Knock]

    @property
    def seconds(self) -> float:
        return len(self.steps) * STEP


def _listen(space: pymunk.Space, track: Track, loud: float, obstacles: Mapping[pymunk.Shape, int]) -> None:
    def knocked(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact:
            rim = any(body.body_type == pymunk.Body.STATIC for body in arbiter.bodies)
            struck = next((obstacles[shape] for shape in arbiter.shapes if shape in obstacles), None)
            track.knocks.append(Knock(len(track.steps), min(1, 0.2 + arbiter.total_impulse.length / loud), rim, struck))

    space.on_collision(post_solve=knocked)


def add_walls(
    space: pymunk.Space, corners: Sequence[tuple[float, float]], thickness: float, *, elasticity: float
) -> list[pymunk.Segment]:
    """Walls reach `thickness` inwards from these corners. Thin ones would let a fast body through."""
    walls = [
        pymunk.Segment(space.static_body, corners[index - 1], each, thickness) for index, each in enumerate(corners)
    ]
    for wall in walls:
        wall.elasticity, wall.friction = elasticity, 0.3
    space.add(*walls)
    return walls


def friction(space: pymunk.Space, body: pymunk.Body, braking: float, *, spin: float) -> list[pymunk.Constraint]:
    """Joints that slow a body of mass 1 as the table would."""
    sliding = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
    spinning = pymunk.GearJoint(space.static_body, body, 0, 1)
    sliding.max_bias = spinning.max_bias = 0
    sliding.max_force, spinning.max_force = braking, body.moment * spin
    return [sliding, spinning]


def _fence(space: pymunk.Space, rim: Rect, zoom: float) -> None:
    thickness = 4 * _SIZE
    outer = FRect(Vector2(rim.topleft) * zoom, Vector2(rim.size) * zoom).inflate(2 * thickness, 2 * thickness)
    add_walls(space, [outer.topleft, outer.topright, outer.bottomright, outer.bottomleft], thickness, elasticity=0.8)


def _add_disc(space: pymunk.Space, at: Vector2, radius: float, *, mass: float = 1) -> pymunk.Body:
    body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius))
    body.position = at.x, at.y
    shape = pymunk.Circle(body, radius)
    shape.elasticity, shape.friction = 0.7, 0.6
    space.add(body, shape)
    return body


def _record(space: pymunk.Space, track: Track, bodies: Sequence[pymunk.Body], zoom: float) -> None:
    space.step(STEP)
    track.steps.append([(body.position.x / zoom, body.position.y / zoom, degrees(body.angle)) for body in bodies])


def throw(
    starts: Sequence[Vector2],
    velocity: Vector2,
    side: float,
    rim: Rect,
    chance: random.Random,
    obstacles: Sequence[Obstacle] = (),
) -> Track:
    """Dice of this side, thrown within a rim, until they lie still and apart."""
    zoom = _SIZE / side
    space, track = pymunk.Space(), Track([], [])
    _fence(space, rim, zoom)
    speed = min(FASTEST_THROW * _SIZE, max(13 * _SIZE, velocity.length() * zoom))
    heading = velocity.normalize() if velocity else Vector2(1, 0)
    inside = rim.inflate(-1.5 * side, -1.5 * side)
    starts = [Vector2(Rect(start, (1, 1)).clamp(inside).topleft) for start in starts]
    dice = []
    for start in starts:
        push = heading.rotate(chance.uniform(-13, 13)) * speed * chance.uniform(0.85, 1)
        dice.append(_add_die(space, start * zoom, push, chance, braking=speed / chance.uniform(0.85, 1.05)))
    struck: dict[pymunk.Shape, int] = {}
    for index, (at, radius) in enumerate(obstacles):
        if all(at.distance_to(start) > radius + side * 0.7 for start in starts):
            shape = pymunk.Circle(space.static_body, radius * zoom, (at.x * zoom, at.y * zoom))
            shape.elasticity, shape.friction, struck[shape] = 0.8, 0.3, index
            space.add(shape)
    _listen(space, track, 20 * _SIZE, struck)
    while track.seconds < LONGEST_THROW:
        _record(space, track, dice, zoom)
        close = [(a, b) for a, b in combinations(dice, 2) if (a.position - b.position).length < _SIZE * sqrt(2)]
        if all(die.velocity.length < _SIZE / 6 for die in dice):
            if not close:
                break
            for a, b in close:
                away = (a.position - b.position).normalized() * 5 * _SIZE
                a.velocity, b.velocity = away, -away
    return track


def _add_die(space: pymunk.Space, at: Vector2, push: Vector2, chance: random.Random, braking: float) -> pymunk.Body:
    die = pymunk.Body(1, pymunk.moment_for_box(1, (_SIZE, _SIZE)))
    die.position, die.velocity = (at.x + chance.random(), at.y + chance.random()), (push.x, push.y)
    die.angle, die.angular_velocity = radians(chance.uniform(0, 90)), chance.uniform(-9, 9)
    shape = pymunk.Poly.create_box(die, (_SIZE * 0.8, _SIZE * 0.8), _SIZE * 0.1)
    shape.elasticity, shape.friction = 0.8, 0.3
    space.add(die, shape, *friction(space, die, braking, spin=22))
    return die


def seat(offset: Vector2, heading: Vector2, neighbours: Sequence[Vector2], side: float) -> Track:
    """A tile is pulled into its slot, the origin, and knocks its neighbours, which their own slots pull back.

    The tile is body 0. The track holds how far each body is from its slot.
    """
    zoom = _SIZE / side
    space, track = pymunk.Space(), Track([], [])
    slots = [Vector2(), *(each * zoom for each in neighbours)]
    radius = min((slot.length() for slot in slots[1:]), default=_SIZE) / 2 - 0.1
    bodies = [_add_disc(space, slot, radius, mass=0.8 if slot else 1) for slot in slots]
    for body in bodies:
        joint = pymunk.PivotJoint(space.static_body, body, body.position, (0, 0))
        joint.max_bias, joint.max_force, joint.error_bias = 5 * _SIZE, 42 * _SIZE, 0.72**60
        space.add(joint)
    (edge,) = bodies[0].shapes
    edge.sensor = bool(offset)  # It passes over its neighbours until it drops between them.
    push = (heading or Vector2(0, 1)).normalize() * 3.2 * _SIZE
    bodies[0].position, bodies[0].velocity = (offset.x * zoom, offset.y * zoom), (push.x, push.y)
    while track.seconds < SEATING:
        if edge.sensor and bodies[0].position.dot((push.x, push.y)) > -0.04 * _SIZE * push.length():
            edge.sensor = False
        if not edge.sensor and not track.knocks:
            track.knocks.append(Knock(len(track.steps), 1, rim=False))
        _record(space, track, bodies, zoom)
        track.steps[-1] = [
            (x - slot.x / zoom, y - slot.y / zoom, 0) for (x, y, _), slot in zip(track.steps[-1], slots, strict=True)
        ]
    return track


def skid(start: Vector2, heading: Vector2, side: float) -> Track:
    """A tile that nothing holds slides away, turning a little."""
    zoom = _SIZE / side
    space, track = pymunk.Space(), Track([], [])
    body, push = _add_disc(space, start * zoom, _SIZE / 2), (heading or Vector2(0, 1)).normalize() * 5 * _SIZE
    body.velocity, body.angular_velocity = (push.x, push.y), 2.6 if push.x > 0 else -2.6
    space.add(*friction(space, body, 18 * _SIZE, spin=9))
    while body.velocity.length > _SIZE / 3:
        _record(space, track, [body], zoom)
    return track


def spill(starts: Sequence[Vector2], side: float, onto: Vector2, rim: Rect, chance: random.Random) -> Track:
    """Pieces pour out towards a point, the nearest first, and scatter round it."""
    zoom = _SIZE / side
    space, track = pymunk.Space(), Track([], [])
    _fence(space, rim.unionall([Rect(start, (0, 0)).inflate(side, side) for start in starts]), zoom)
    bodies = [_add_disc(space, start * zoom, _SIZE * 0.4) for start in starts]
    braking = 30 * _SIZE
    for body in bodies:
        space.add(*friction(space, body, braking, spin=14))
    waiting = sorted(bodies, key=lambda body: onto.distance_to(Vector2(*body.position) / zoom))
    pace = max(1, min(6, 36 // len(bodies)))
    _listen(space, track, 10 * _SIZE, {})
    while track.seconds < LONGEST_SPILL and (waiting or any(body.velocity.length > _SIZE / 4 for body in bodies)):
        if waiting and len(track.steps) % pace == 0:
            body = waiting.pop(0)
            way = onto * zoom + Vector2(chance.uniform(0.3, 1.5) * _SIZE, 0).rotate(chance.uniform(0, 360))
            way -= body.position
            push = (way or Vector2(0, 1)).normalize() * sqrt(2 * braking * way.length())
            body.velocity, body.angular_velocity = (push.x, push.y), chance.uniform(-11, 11)
        _record(space, track, bodies, zoom)
    return track
