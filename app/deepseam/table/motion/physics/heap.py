"""The loose pieces of one container, as bodies that slide, spin and collide on its floor."""

from __future__ import annotations

import random
from collections.abc import Hashable
from math import cos, degrees, hypot, pi, radians, sin, sqrt
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from deepseam.table.motion.physics import bodies
from deepseam.table.motion.physics.bodies import STEP

WIDTH = 300.0
"""Every floor is this wide to the physics, so a heap keeps its shape in any window."""
FULLEST = 0.6
"""The share of the floor that bodies may cover. In a fuller heap they shrink, and the pieces overlap a little."""
FRICTION, FASTEST, FASTEST_SPIN = 900.0, 1400.0, 22.0
LONGEST_STIR = 2.0
"""Seconds after the last push at which all is made to lie still."""
_WALL, _CORNERS, _TRIES, _EASING_STEPS = 200.0, 20, 40, 24


class Floor(NamedTuple):
    """It is `WIDTH` wide, with its middle on the origin."""

    height: float
    is_round: bool
    dip: float

    @property
    def area(self) -> float:
        return WIDTH * self.height * (pi / 4 if self.is_round else 1)

    def within(self, point: Vec2d, margin: float) -> Vec2d:
        """The point, or else one near it that is at least `margin` from the walls."""
        across, down = max(1.0, WIDTH / 2 - margin), max(1.0, self.height / 2 - margin)
        if self.is_round:
            return point / max(1.0, hypot(point.x / across, point.y / down))
        return Vec2d(max(-across, min(across, point.x)), max(-down, min(down, point.y)))

    def outline(self, beyond: float) -> list[tuple[float, float]]:
        across, down = WIDTH / 2, self.height / 2
        if not self.is_round:
            return [(x * (across + beyond), y * (down + beyond)) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        turns = [2 * pi * corner / _CORNERS for corner in range(_CORNERS)]
        rim = [
            (Vec2d(across * cos(turn), down * sin(turn)), Vec2d(down * cos(turn), across * sin(turn))) for turn in turns
        ]
        return [point + outwards.normalized() * beyond * 1.02 for point, outwards in rim]


class Place(NamedTuple):
    at: Vec2d
    angle: float


class Heap:
    def __init__(self, floor: Floor, seed: str) -> None:
        self.floor = floor
        self.places: dict[str, Place] = {}
        """Where each piece lies, or is about to land."""
        self.awake = False
        self.knock = 0.0
        """The hardest knock of the last `advance`, from 0 to 1."""
        self._radii: dict[str, float] = {}
        self._shapes: dict[str, pymunk.Circle] = {}
        """Of those that have landed."""
        self._brakes: dict[pymunk.Body, list[pymunk.Constraint]] = {}
        self._grips: dict[Hashable, pymunk.PivotJoint] = {}
        self._chance = random.Random(seed)
        self._owed = self._stirred = 0.0
        self._space = pymunk.Space()
        self._space.collision_bias = 0.7**120
        self._space.on_collision(post_solve=self._knocked)
        self._walls = bodies.add_walls(self._space, floor.outline(_WALL), _WALL, elasticity=0.7)

    def reshape(self, floor: Floor) -> None:
        self.floor = floor
        self._space.remove(*self._walls)
        self._walls = bodies.add_walls(self._space, floor.outline(_WALL), _WALL, elasticity=0.7)
        self._fit()
        self.halt()

    def has_landed(self, name: str) -> bool:
        return name in self._shapes

    def expect(self, name: str, radius: float, wanted: Place) -> None:
        """Keep a clear place for a piece, as near as may be to the one wanted."""
        self._radii[name] = radius
        self._fit()
        radius *= self._shrink
        others = [
            (place.at, self._radii[other] * self._shrink) for other, place in self.places.items() if other != name
        ]

        def cost(point: Vec2d) -> float:
            overlap = sum(max(0.0, radius + reach - abs(point - at)) for at, reach in others)
            return 8 * overlap + abs(point - wanted.at)

        best = self.floor.within(wanted.at, radius)
        if any(abs(best - at) < (radius + reach) * 0.95 for at, reach in others):
            best = min([best, *(self.floor.within(self._anywhere(), radius) for _ in range(_TRIES))], key=cost)
        self.places[name] = Place(best, wanted.angle)

    def _anywhere(self) -> Vec2d:
        return Vec2d(self._chance.uniform(-0.5, 0.5) * WIDTH, self._chance.uniform(-0.5, 0.5) * self.floor.height)

    def resize(self, name: str, radius: float) -> None:
        if abs(self._radii[name] - radius) > 0.5:
            self._radii[name] = radius
            self._fit()

    @property
    def _shrink(self) -> float:
        covered = sum(pi * radius**2 for radius in self._radii.values())
        widest = 2 * max(self._radii.values(), default=0)
        return min(1.0, sqrt(FULLEST * self.floor.area / max(1.0, covered)), 0.9 * self.floor.height / max(1.0, widest))

    def _fit(self) -> None:
        shrink = self._shrink
        for name, shape in self._shapes.items():
            shape.unsafe_set_radius(self._radii[name] * shrink)

    def land(self, name: str, heading: Vec2d | None = None) -> None:
        """An expected piece is on the floor. If it came flying, it skids on into the others."""
        radius, place = self._radii[name] * self._shrink, self.places[name]
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        body.position, body.angle = place.at, radians(place.angle)
        shape = self._shapes[name] = pymunk.Circle(body, radius)
        shape.elasticity, shape.friction = 0.75, 0.5
        self._brakes[body] = bodies.friction(self._space, body, FRICTION, spin=16)
        self._space.add(body, shape, *self._brakes[body])
        if heading is not None:
            others = [each.at for other, each in self.places.items() if other != name]
            crowd = sum(others, Vec2d(0, 0)) / len(others) - place.at if others else -place.at
            self.push(name, heading.normalized() * 0.6 + crowd.normalized(), self._chance.uniform(330, 430))

    def push(self, name: str, heading: Vec2d, speed: float, spin: float = 7) -> None:
        body = self._body(name)
        body.velocity = heading.normalized().rotated_degrees(self._chance.uniform(-20, 20)) * speed
        body.angular_velocity = spin * self._chance.choice((-1, 1))
        self._wake()

    def jolt(self) -> None:
        for name in self._shapes:
            self.push(name, self._anywhere(), self._chance.uniform(120, 240), spin=4)

    def _body(self, name: str) -> pymunk.Body:
        body = self._shapes[name].body
        assert body is not None
        return body

    def remove(self, name: str) -> None:
        """The others stay where they are."""
        del self.places[name], self._radii[name]
        if name in self._shapes:
            body = self._body(name)
            grips = [self._grips.pop(finger) for finger, grip in list(self._grips.items()) if grip.b is body]
            self._space.remove(*grips, *self._brakes.pop(body), self._shapes.pop(name), body)

    def exchange(self, one: str, other: str) -> None:
        """Whichever of the two names is here becomes the other."""
        names = {one: other, other: one}
        self.places = {names.get(name, name): place for name, place in self.places.items()}
        self._radii = {names.get(name, name): radius for name, radius in self._radii.items()}
        self._shapes = {names.get(name, name): shape for name, shape in self._shapes.items()}

    def move(self, name: str, place: Place) -> None:
        self.places[name] = place
        if name in self._shapes:
            body = self._body(name)
            body.position, body.angle = place.at, radians(place.angle)
            body.velocity, body.angular_velocity = (0, 0), 0

    def grip(self, finger: Hashable, name: str, point: Vec2d) -> None:
        """A finger drags a piece by the point that it touches, too weakly to force it through anything."""
        body = self._body(name)
        held = body.world_to_local(point)
        held *= min(1.0, 0.7 * self._shapes[name].radius / max(1.0, abs(held)))
        grip = self._grips[finger] = pymunk.PivotJoint(self._space.static_body, body, point, held)
        grip.max_force, grip.max_bias, grip.error_bias = 9 * FRICTION, FASTEST, 0.75**60
        self._space.add(grip)
        self._wake()

    def drag(self, finger: Hashable, point: Vec2d) -> None:
        if (grip := self._grips.get(finger)) and abs(grip.anchor_a - point) > 0.1:
            grip.anchor_a = point
            self._wake()

    def release(self, finger: Hashable) -> None:
        """The piece goes on, and spins the faster for having been flicked."""
        if grip := self._grips.pop(finger, None):
            body = grip.b
            body.angular_velocity += abs(body.velocity) / 40 * (1 if body.angular_velocity > 0 else -1)
            self._space.remove(grip)
            self._wake()

    def _wake(self) -> None:
        self.awake, self._stirred = True, 0.0

    def advance(self, seconds: float) -> None:
        self.knock = 0.0
        self._owed += min(seconds, bodies.LONGEST_FRAME)
        while self.awake and self._owed >= STEP:
            self._owed -= STEP
            self._stirred += STEP
            self.awake = self._step() and self._stirred < LONGEST_STIR
        self._read_places()
        if not self.awake:
            self.halt()

    def _step(self) -> bool:
        """Say whether anything still moves."""
        bodies = [self._body(name) for name in self._shapes]
        for body in bodies:
            velocity = body.velocity
            if abs(velocity) > FASTEST:
                body.velocity = velocity * (FASTEST / abs(velocity))
            body.angular_velocity = max(-FASTEST_SPIN, min(FASTEST_SPIN, body.angular_velocity))
            if self.floor.dip:
                body.force = body.position * (-self.floor.dip * FRICTION * 4 / WIDTH)
        self._space.step(STEP)
        return self._stirred < 0.1 or any(abs(body.velocity) > 4 or abs(body.angular_velocity) > 0.2 for body in bodies)

    def halt(self) -> None:
        """Everything stops where it is, but pieces that lie in each other are first eased apart."""
        self.awake, self._owed = False, 0.0
        for name in self._shapes:
            self.move(name, self.places[name])
        if self._is_crowded():
            for _ in range(_EASING_STEPS):
                self._space.step(STEP)
            self._read_places()

    def _is_crowded(self) -> bool:
        discs = [(self.places[name].at, shape.radius) for name, shape in self._shapes.items()]
        if any(abs(self.floor.within(at, radius * 0.8) - at) > 0.1 for at, radius in discs):
            return True
        return any(
            abs(at - other) < (radius + reach) * 0.85
            for index, (at, radius) in enumerate(discs)
            for other, reach in discs[:index]
        )

    def _read_places(self) -> None:
        for name, shape in self._shapes.items():
            body = self._body(name)
            body.position = at = self.floor.within(body.position, shape.radius * 0.8)
            self.places[name] = Place(at, degrees(body.angle))

    def _knocked(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact:
            self.knock = max(self.knock, min(1.0, abs(arbiter.total_impulse) / 600))
