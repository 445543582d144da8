"""Modelled pieces that any game can use: what a die is drawn from, and a bowl."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from art.solid.paints import Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import Array, ball, box, disc, lathe, noise

DIE_TILT = 21
"""Nearly overhead, so that nobody round a flat screen takes a side for the top."""
RESIN = Paint("#ffffff", 0.2, dyed=True, glow=0.04)
ENAMEL = Paint("#ffffff", 0.36, dyed=True, glow=0.22)


def die_parts() -> Iterator[Sculpt]:
    """The ball shows the resin at every slope, so deepseam.table.art.dice can draw any attitude from it."""
    yield Sculpt("die-ball", [Part(ball((0, 0, 0), 1), RESIN)], pixels=64, tilt=DIE_TILT, shadow=False, fineness=1)
    drilled = disc((0, 0, -0.5), 1, 0.5) - ball((0, 0, 0.62), 1.18)
    yield Sculpt("die-pip", [Part(drilled, ENAMEL)], pixels=48, tilt=0, shadow=False, fineness=1)
    blank = [Part(box((0, 0, 1), 1, 0.25), RESIN)]
    yield Sculpt("die-blank", blank, pixels=32, tilt=DIE_TILT, headings=evenly(15, 90), period=90, fineness=1)


def bowl() -> Sculpt:
    """Of radius 1, turned from one plank, with a bead round its rim."""
    wander, pores = noise(3, (1.2, 4, 4)), noise(4, (7, 150, 60))

    def grain(points: Array) -> Array:
        years = np.hypot(points[:, 1] + 0.25, points[:, 2] * 1.6 + 0.5) * 46 + wander(points) * 2.2
        return np.asarray(0.5 - 1.3 * ((1 + np.sin(years)) / 2) ** 3 + 0.4 * pores(points) + 0.4 * wander(points))

    curve = np.linspace(0, 1, 14)
    outside = [(0.6 + 0.37 * np.sin(t * np.pi / 2), 0.03 + 0.4 * (1 - np.cos(t * np.pi / 2))) for t in curve]
    inside = [(0.3 + 0.6 * np.sin(t * 1.35), 0.09 + 0.34 * (1 - np.cos(t * 1.35)) / 0.781) for t in curve[::-1]]
    turned = lathe([(0, 0.03), *outside, *inside, (0, 0.09)], 0.03)
    near_wall = box((0, -0.6, 0.4), (1.2, 0.6, 0.5)) - disc((0, 0, 0.4), 0.86, 0.6)
    cherry = Paint("#9c6234", 0.4, grain=grain, grain_depth=0.26)
    return Sculpt("bowl", [Part(turned, cherry)], pixels=260, tilt=30, front=near_wall, fineness=2.5)


def models() -> Iterator[Sculpt]:
    yield from die_parts()
    yield bowl()
