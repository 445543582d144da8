"""A character's build and pose, which a costume is cut to."""

from __future__ import annotations

from dataclasses import dataclass, replace

from art.figures.heads import Person, head
from art.solid.paints import LEATHER, Paint
from art.solid.sculpt import Part
from art.solid.shapes import Shape, Vec, ball, box, disc, lathe, rod, tube

FLOOR = 0.11
"""The top of a base."""
HEAD = 0.36
CHIN_UP = 27
"""Degrees by which the head is tipped back, to show the camera its face."""
HAT_BACK = 17


@dataclass(frozen=True)
class Body:
    person: Person
    cheering: bool = False
    asleep: bool = False

    def level(self, share: float) -> float:
        """The height that is a share of the way from the soles to the neck."""
        return FLOOR + share * 1.06 * self.person.height

    @property
    def wide(self) -> float:
        return 0.29 * self.person.girth

    @property
    def deep(self) -> float:
        return 0.24 * self.person.girth

    @property
    def trunk(self) -> Shape:
        height = self.person.height
        belly = ball((0, 0, self.level(0.56)), (self.wide, self.deep, 0.27 * height))
        return belly.joined(ball((0, 0.02, self.level(0.8)), (self.wide * 0.92, self.deep * 0.8, 0.2 * height)), 0.08)

    def band(self, low: float, high: float, proud: float) -> Shape:
        """The trunk between two levels, a little thicker."""
        return self.trunk.grown(proud) & box((0, 0, self.level((low + high) / 2)), (1, 1, self._span(low, high)))

    def _span(self, low: float, high: float) -> float:
        return (self.level(high) - self.level(low)) / 2

    def shoulder(self, side: int) -> Vec:
        return side * self.wide * 0.9, 0.02, self.level(0.86)

    def hand(self, side: int) -> Vec:
        """Side 1, on the right of the picture, holds the tool."""
        if self.cheering:
            return side * 0.55, -0.2, self.level(1) + 0.16
        if side > 0:
            return 0.53, -0.17, self.level(0.68)
        return -self.wide - 0.08, -0.12, self.level(0.52)

    def held(self, parts: list[Part], side: int = 1, lean: float = 4) -> list[Part]:
        """Something that was modelled about the grip, put into a hand."""
        return [part.turned(y=lean * side).moved(*self.hand(side)) for part in parts]

    def arms(self, sleeve: Paint, glove: Paint | None = None) -> list[Part]:
        parts = []
        for side in (-1, 1):
            shoulder, hand = self.shoulder(side), self.hand(side)
            elbow = side * (self.wide + 0.19), 0.03, (shoulder[2] + hand[2]) / 2 - 0.05
            wrist = (
                elbow[0] * 0.35 + hand[0] * 0.65,
                elbow[1] * 0.35 + hand[1] * 0.65,
                elbow[2] * 0.35 + hand[2] * 0.65,
            )
            parts.append(Part(tube([shoulder, elbow, wrist], 0.105, 0.085), sleeve, 0.02))
            parts.append(Part(ball(hand, 0.095), glove or self.person.skin))
        return parts

    def legs(self, cloth: Paint, boots: Paint = LEATHER) -> list[Part]:
        apart, thick = self.wide * 0.55, 0.06 + 0.065 * self.person.girth
        leg = rod((apart * 0.85, 0, self.level(0.42)), (apart, 0, FLOOR + 0.2), thick, thick * 0.8)
        toe = ball((0, -0.07, FLOOR + 0.045), (0.115, 0.19, 0.095)).turned(z=16).moved(x=apart)
        boot = toe.joined(disc((apart, 0, FLOOR + 0.09), thick * 0.9, 0.09, 0.02), 0.04)
        parts = [Part(leg.mirrored(), cloth, 0.03), Part(boot.mirrored(), boots)]
        return [*parts, Part(self.skirt(0.26), cloth)] if self.person.skirt else parts

    def skirt(self, hem: float) -> Shape:
        low, waist = self.level(hem), self.level(0.56)
        cone = lathe([(0, low), (self.wide + 0.07, low), (self.wide - 0.02, waist), (0, waist)], 0.02)
        return cone.scaled((1, 0.86, 1))

    def crowned(self, hat: list[Part]) -> list[Part]:
        """The head on its shoulders, in a hat that was modelled to the head's size with its rim at z = 0."""
        parts = head(self.person, asleep=self.asleep, cheering=self.cheering)
        if hat:
            parts = [replace(part, shape=part.shape.cut((0, 0, 0.62), (0, 0.3, 1))) for part in parts]
        parts += [part.moved(z=0.47).turned(x=-HAT_BACK) for part in hat]
        tip = 0 if self.asleep else CHIN_UP
        return [part.scaled(HEAD).turned(x=-tip).moved(0, 0.03, self.level(1) + 0.26) for part in parts]
