"""Broken stone and ore, as solids."""

from __future__ import annotations

import numpy as np

from art.solid.shapes import Shape, Vec, ball


def lump(seed: int, radii: Vec, facets: int = 22, worn: float = 0.04) -> Shape:
    """About the origin, chipped on all sides. Its edges are rounded by `worn`."""
    chance = np.random.default_rng(seed)
    shape = ball((0, 0, 0), 1.15)
    for index in range(facets):
        up, turn = 1 - (2 * index + 1) / facets, index * 2.4 + seed
        way = np.array([np.cos(turn), np.sin(turn), 0]) * np.sqrt(1 - up * up) + (0, 0, up) + chance.normal(0, 0.2, 3)
        x, y, z = (way / np.linalg.norm(way) * chance.uniform(0.76, 0.96)).tolist()
        shape = shape.cut((x, y, z), (x, y, z), worn)
    return shape.scaled(radii)
