"""Frames turn a board's units into pixels."""

from __future__ import annotations

from math import cos, radians, sin

from msgspec import Struct
from pygame import Rect

from deepseam.table.model.pieces import Spot


class Frame(Struct, frozen=True):
    x: float
    y: float
    """Where its origin is, in pixels."""
    scale: float
    angle: float = 0
    width: float = 0
    height: float = 0
    """In its own units."""
    depth: int = 0
    """Deeper frames are drawn first."""
    clip: tuple[int, ...] | None = None
    """The pixels outside which its pieces are hidden, as a hand is that is tucked under the wood."""

    @classmethod
    def around(
        cls, centre: tuple[float, float], size: tuple[float, float], scale: float, angle: float = 0, depth: int = 0
    ) -> Frame:
        """A frame of `size` units with its middle on a pixel."""
        x, y = cls(*centre, scale, angle).to_pixels(-size[0] / 2, -size[1] / 2)
        return cls(x, y, scale, angle, *size, depth)

    def to_pixels(self, x: float, y: float) -> tuple[float, float]:
        if self.angle:
            x, y = rotated(x, y, self.angle)
        return self.x + x * self.scale, self.y + y * self.scale

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return rotated((x - self.x) / self.scale, (y - self.y) / self.scale, -self.angle)

    @property
    def rect(self) -> Rect:
        (left, top), (right, bottom) = self.to_pixels(0, 0), self.to_pixels(self.width, self.height)
        rect = Rect(round(left), round(top), round(right - left), round(bottom - top))
        rect.normalize()
        return rect

    def pose(self, spot: Spot, width: float) -> Pose:
        return Pose(*self.to_pixels(spot.x, spot.y), self.angle + spot.angle, width * self.scale)


class Pose(Struct, frozen=True, gc=False):
    """Where a piece is on the screen at one instant."""

    x: float
    y: float
    angle: float
    width: float
    lift: float = 0
    """From 0 on the table to 1 in the hand."""
    alpha: float = 1
    squash: float = 1
    """Less than 1 while it turns over."""
    hop: float = 0
    """Pixels by which a figure is above its shadow, towards its own head."""

    @property
    def point(self) -> tuple[float, float]:
        return self.x, self.y


def rotated(x: float, y: float, angle: float) -> tuple[float, float]:
    c, s = cos(radians(angle)), sin(radians(angle))
    return x * c - y * s, x * s + y * c


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another, clockwise positive."""
    return (end - start + 180) % 360 - 180
