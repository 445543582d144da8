"""The Crystal, and the lesser clusters that grow in the cave."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from art.lumps import lump
from art.solid.paints import COLOUR, Paint, linear
from art.solid.rays import unit
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import Array, Shape, box, length, noise

ICE, SAPPHIRE, VIOLET = ("#40d8ff", "#0850c0"), ("#58a4ff", "#1428a8"), ("#a484ff", "#3c1ca0")
SLATE = Paint("#4c5680", 0.62, grain=noise(2, 16), grain_depth=0.2)


def spire(girth: float, height: float) -> Shape:
    """A six-sided prism that widens towards its point, standing on the origin."""
    shape = box((0, 0, height / 2), (girth * 1.3, girth * 1.3, height / 2))
    for side in range(6):
        x, y = cos(radians(60 * side + 30)), sin(radians(60 * side + 30))
        shape = shape.cut((x * girth * 0.68, y * girth * 0.68, 0), (x, y, -0.36 * girth / height), 0.008)
        shape = shape.cut((0, 0, height - 0.1 * girth * (side % 2)), (x, y, 0.62), 0.008)
    return shape


def _slope(shape: Shape, points: Array, reach: float) -> Array:
    """The way that the surface faces, averaged over `reach`."""
    steps = np.eye(3, dtype=np.float32) * reach
    return unit(np.stack([shape.distance(points + step) - shape.distance(points - step) for step in steps], -1))


@dataclass(frozen=True, kw_only=True)
class LitWithin(Paint):
    """Clear stone: deep at its root, bright at its heart and its edges, with shards that each facet shows elsewhere."""

    body: Shape
    deep: str

    def at(self, points: Array) -> Array:
        facing = _slope(self.body, points, 0.004)
        edge = np.clip(length(facing - _slope(self.body, points, 0.022)) * 6 - 0.3, 0, 1)
        inner = points - 0.3 * np.round(facing * 3) / 3
        flaws = np.random.default_rng(3).normal(size=(3, 5)) * ((3.4,), (2,), (2,))
        shards = (inner @ flaws / 2.2 % 1 - 0.5).mean(-1)
        heart = np.exp(-((length(points[:, ::2] - (0, 0.95)) / 0.5) ** 2))
        light = 0.2 + 0.13 * points[:, 2] + 0.3 * facing @ (-0.85, -0.3, 0.45) + 0.85 * shards + 0.3 * heart
        ramp = np.array([linear(each) for each in (self.deep, self.colour, "#ffffff")])
        rows = super().at(points)
        rows[:, COLOUR] = np.stack([np.interp(light + 0.42 * edge, (0, 0.55, 1.1), each) for each in ramp.T], -1)
        return rows


def grown(spires: Sequence[tuple[float, float, float, float, tuple[str, str]]]) -> list[Part]:
    """Each spire is its girth, height, lean, bearing from the right, and its pale and deep colours."""
    parts = []
    for index, (girth, height, lean, bearing, (pale, deep)) in enumerate(spires):
        body = spire(girth, height).turned(z=14 + 23 * index).turned(y=lean).moved(lean / 260, 0, 0.1).turned(z=bearing)
        parts.append(Part(body, LitWithin(pale, 0.12, glass=0.4, glow=0.5, body=body, deep=deep), 0))
    return parts


def crystal() -> Sculpt:
    spires = grown(
        [
            (0.33, 2.45, 2, 0, ICE),
            (0.23, 1.75, 23, 165, SAPPHIRE),
            (0.24, 1.85, 24, 12, SAPPHIRE),
            (0.18, 1.3, 48, 195, VIOLET),
            (0.18, 1.25, 50, -14, VIOLET),
            (0.15, 1.15, 26, 225, ICE),
            (0.13, 0.95, 30, 318, ICE),
        ]
    )
    rocks = [
        Part(lump(index, (0.3, 0.26, 0.2), 12, 0.03).moved(0.44, 0, 0.12).turned(z=index * 51 + 8), SLATE)
        for index in range(7)
    ]
    return Sculpt("crystal", [*rocks, *spires], pixels=300, tilt=56, fineness=1.5)
