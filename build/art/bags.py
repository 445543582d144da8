"""A drawstring bag, gathered at the neck and open at the mouth."""

from __future__ import annotations

from math import cos, radians, sin

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.solid.paints import Paint
from art.solid.sculpt import Part
from art.solid.shapes import Array, Shape, Vec, ball, length, noise, ring, tube, vector

NECK, MOUTH = 1.52, 1.95
"""Heights."""
_RADIUS = PchipInterpolator(
    (-0.3, 0, 0.12, 0.45, 0.85, 1.25, NECK, 1.72, MOUTH, 2.3), (0.3, 0.72, 0.98, 1.14, 1.04, 0.7, 0.43, 0.5, 0.68, 0.9)
)
_CLOTH = 0.05


def _sack(seed: int) -> Shape:
    """Pleats run out from the cord, and what is inside makes lumps in the belly."""
    wander, lumps = noise(seed, (3, 3, 1.5)), noise(seed + 1, 7)

    def distance(points: Array) -> Array:
        across, height = length(points[..., :2]), np.clip(points[..., 2], -0.3, 2.3)
        turn, drift = np.arctan2(points[..., 1], points[..., 0]), wander(points)
        pleats = np.abs(np.sin(5.5 * turn + 0.45 * drift)) ** 0.8 - 0.6 + 0.2 * np.sin(17 * turn + drift)
        depth = np.interp(height, (0.2, 0.8, 1.3, NECK, 1.7, MOUTH), (0, 0.03, 0.12, 0.05, 0.08, 0.1))
        radius = _RADIUS(height) + depth * pleats + np.interp(height, (0.9, 1.4), (0.024, 0)) * lumps(points)
        outside = (across - radius) / np.hypot(1, _RADIUS(height, 1))
        hollow = np.minimum(-outside - _CLOTH, height - 0.9)
        hem = points[..., 2] - MOUTH - 0.035 * np.sin(5 * turn + drift)
        return np.asarray(np.maximum(np.maximum(outside, hollow), np.maximum(hem, -points[..., 2])) * 0.75 - 0.012)

    return Shape(distance, vector((-1.3, -1.3, -0.05)), vector((1.3, 1.3, 2.1)))


def on_belly(turn: float, height: float, proud: float = 0) -> Vec:
    """A point of the cloth, so many degrees to the right of the front."""
    radius = float(_RADIUS(height)) + proud
    return radius * sin(radians(turn)), -radius * cos(radians(turn)), height


def bag(cloth: Paint, cord: Paint, seed: int) -> list[Part]:
    sack = _sack(seed)
    inside = Shape(lambda p: length(p[..., :2]) - _RADIUS(p[..., 2]) + 0.03, sack.low, sack.high)
    twisted = ring((0, 0, NECK), 0.5, 0.055).roughened(
        lambda p: np.sin(22 * np.arctan2(p[..., 1], p[..., 0]) + 55 * p[..., 2]), 0.009
    )
    parts = [
        Part(sack, cloth),
        Part(
            inside.cut((0, 0, 1.5), (0, 0, 1)).cut((0, 0, 0.7), (0, 0, -1)) & ball((0, 0, 1.15), 0.62),
            Paint("#0a0506", 1),
            0.2,
            coat=True,
        ),
        Part(Shape(lambda p: MOUTH - 0.075 - p[..., 2], sack.low, sack.high), cord, coat=True),
        Part(twisted, cord),
        Part(ball(on_belly(38, NECK, 0.11), 0.09), cord),
    ]
    for turn, end in ((34, 1.12), (52, 1.0)):
        way = [on_belly(38, NECK, 0.11), on_belly((38 + turn) / 2, 1.34, 0.12), on_belly(turn, end, 0.08)]
        tassel = tube([way[-1], on_belly(turn + 1, end - 0.2, 0.08)], 0.045, 0.085)
        parts += Part(tube(way, 0.032), cord), Part(ball(way[-1], 0.065), cord)
        parts.append(Part(tassel.roughened(noise(seed, (90, 90, 6)), 0.008), cord))
    return parts


def stitch(turn: float, height: float, size: float | Vec, paint: Paint) -> Part:
    """A spot of embroidery."""
    return Part(
        ball((0, 0, 0), size).scaled((1, 3, 1)).turned(z=turn).moved(*on_belly(turn, height)), paint, 0.004, coat=True
    )
