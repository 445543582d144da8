"""What engines and their trains share. Each is built facing along x, about 3.5 long and 1 wide."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from art.solid.paints import BRASS, STEEL, Paint
from art.solid.sculpt import Part
from art.solid.shapes import Shape, ball, box, disc, rod, union, vector

SOOT, RED = Paint("#3a3942", 0.42), Paint("#c4382c", 0.38)
COPPER, LINING = Paint("#e08850", 0.32, metal=0.7), Paint("#f8dc8c", 0.45)
PANE = Paint("#a4d2e6", 0.2, glow=0.25)
DECK = 0.64
"""The height of the footplate."""


def enamel(colour: str) -> Paint:
    return Paint(colour, 0.34, glow=0.06)


def both_sides(shape: Shape, paint: Paint) -> list[Part]:
    flip = vector((1, -1, 1))
    ends = np.array([shape.low, shape.high]) * flip
    twin = Shape(lambda points: shape.distance(points * flip), ends.min(0), ends.max(0))
    return [Part(shape, paint, 0.004), Part(twin, paint, 0.004)]


def barrel(back: float, front: float, z: float, radius: float, rounding: float = 0.02) -> Shape:
    """A cylinder that lies along the track."""
    return disc((0, 0, 0), radius, (front - back) / 2, rounding).turned(y=90).moved((back + front) / 2, 0, z)


def roundel(x: float, y: float, z: float, radius: float, half_depth: float) -> Shape:
    """A disc that faces the side."""
    return disc((0, 0, 0), radius, half_depth).turned(x=90).moved(x, y, z)


def lined(x: float, z: float, half_length: float, half_height: float) -> Part:
    """A painted line round a panel, on both sides."""
    outer, inner = (box((x, 0, z), (half_length - by, 0.8, half_height - by), 0.05) for by in (0.05, 0.075))
    return Part((outer - inner.scaled((1, 2, 1))) - box((x, 0, z), (2, 0.42, 1)), LINING, 0, coat=True)


def spoked(x: float, y: float, z: float, radius: float) -> Shape:
    spokes = [rod((-radius + 0.04, 0, 0), (radius - 0.04, 0, 0), 0.021).turned(y=turn) for turn in range(0, 180, 36)]
    rim = roundel(0, 0, 0, radius - 0.02, 0.04) - roundel(0, 0, 0, radius - 0.07, 0.1)
    return union(*spokes, rim, roundel(0, 0, 0, radius / 3.6, 0.05)).moved(x, y, z)


def wheels(x: float, radius: float, paint: Paint) -> list[Part]:
    tyre = roundel(x, 0.5, radius, radius, 0.045) - roundel(x, 0.5, radius, radius - 0.03, 0.1)
    return [
        *both_sides(spoked(x, 0.5, radius, radius), paint),
        *both_sides(tyre, STEEL),
        *both_sides(ball((x, 0.54, radius), 0.04), BRASS),
    ]


def underframe(half_length: float, deck: Paint = RED) -> list[Part]:
    parts = [
        Part(box((0, 0, 0.42), (half_length - 0.05, 0.4, 0.2)), SOOT),
        Part(box((0, 0, DECK - 0.035), (half_length, 0.53, 0.035)), deck),
        Part(box((0, 0, DECK), (half_length - 0.03, 0.5, 0.015)), SOOT, coat=True),
    ]
    for end in (-half_length, half_length):
        out = 0.17 if end > 0 else -0.17
        buffer = rod((end, 0, 0.48), (end + out * 0.8, 0, 0.48), 0.04) | barrel(-0.02, 0.02, 0.48, 0.09).moved(
            end + out
        )
        parts += [Part(box((end, 0, 0.49), (0.035, 0.53, 0.14)), deck), *both_sides(buffer.moved(y=0.34), STEEL)]
    return parts


def chassis(axles: Sequence[float], radius: float, paint: Paint, pony: float | None = None) -> list[Part]:
    """An engine's frame, coupled wheels and cylinders."""
    parts, pin = underframe(1.58), radius * 0.62
    for x in axles:
        parts += wheels(x, radius, paint)
    if pony is not None:
        parts += wheels(pony, 0.18, paint)
    rods = rod((axles[0] + 0.08, 0.59, pin), (axles[-1] + 0.08, 0.59, pin), 0.028)
    rods |= rod((axles[-1] + 0.08, 0.61, pin), (1.1, 0.52, 0.38), 0.026)
    parts += both_sides(rods, STEEL) + both_sides(barrel(1.04, 1.44, 0.38, 0.15).moved(y=0.46), paint)
    return parts + [Part(box((x, 0, 0.38), (0.02, 0.7, 0.16)), BRASS, 0, coat=True) for x in (1.08, 1.41)]


def roof(x: float, half_length: float, z: float, paint: Paint) -> Part:
    """Arched across the track, with its eaves at about `z`."""
    arch = barrel(x - half_length - 0.2, x + half_length + 0.2, z - 0.95, 1.1).shell(0.06)
    return Part(arch.within(box((x, 0, z + 0.1), (half_length, 0.56, 0.2)), 0.02), paint)
