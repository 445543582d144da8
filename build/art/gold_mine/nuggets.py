"""Gold nuggets: knobbly, with bright faces and dark crevices, so that they stand out from the sand."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from art.lumps import lump
from art.solid.paints import Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import box, noise, union

BODIES = ((0.84, 0.76, 0.64), (0.9, 0.68, 0.6), (0.78, 0.78, 0.7), (0.84, 0.7, 0.66))


def nugget(variant: int) -> Sculpt:
    chance, knobs = np.random.default_rng(variant), []
    for index in range(3 + variant % 2):
        size, turn = chance.uniform(0.44, 0.56), index * 360 / (3 + variant % 2) + chance.uniform(-25, 25)
        knob = lump(10 * variant + index, (size, size, size * 0.9), 12, 0.05)
        knobs.append(knob.moved(0.92 - size, 0, chance.uniform(-0.15, 0.25)).turned(z=turn))
    pits = noise(variant, 21)
    shape = union(lump(variant + 50, BODIES[variant], 18, 0.05), *knobs, blend=0.01).roughened(pits, 0.011)
    gold = Paint("#ffbe28", 0.22, metal=0.72, glow=0.07, grain=pits, grain_depth=-0.1)
    underside = Part(box((0, 0, -0.42), (2, 2, 1)), Paint("#6e2c02", 0.26, metal=0.7), 0.7, coat=True)
    parts = [Part(shape.moved(z=0.5), gold), underside]
    return Sculpt(f"nugget-{variant}", parts, pixels=84, tilt=30, headings=evenly(12), period=360)


def nuggets() -> Iterator[Sculpt]:
    return map(nugget, range(len(BODIES)))
