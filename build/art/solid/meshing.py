"""From painted shapes to triangles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import map_coordinates
from skimage.measure import marching_cubes

from art.solid.sculpt import Part
from art.solid.shapes import Array, Shape, length, smooth_min

BLOCK = 4
"""Cells along a block's side. A block that is far from a surface is measured once only."""


class Mesh(NamedTuple):
    vertices: Array
    faces: Array
    normals: Array
    paints: Array


def _distances(shape: Shape, corner: Array, blocks: Array, step: float, reach: float) -> Array:
    middles = (corner + (np.moveaxis(np.indices(tuple(blocks)), 0, -1) * BLOCK + (BLOCK - 1) / 2) * step).astype("f4")
    coarse = shape.distance(middles.reshape(-1, 3)).reshape(blocks)
    near = np.abs(coarse) < reach + 1.5 * BLOCK * step
    cells = ((np.indices((BLOCK,) * 3).reshape(3, -1).T - (BLOCK - 1) / 2) * step).astype("f4")
    fine = np.repeat(coarse[..., None], BLOCK**3, -1).astype("f4")
    if near.any():
        fine[near] = shape.distance((middles[near][:, None] + cells).reshape(-1, 3)).reshape(-1, BLOCK**3)
    return fine.reshape(*blocks, BLOCK, BLOCK, BLOCK).transpose(0, 3, 1, 4, 2, 5).reshape(blocks * BLOCK)


def _painted(parts: Sequence[Part], vertices: Array, step: float) -> Array:
    """Each vertex takes the paint of the nearest part, with soft borders, and then the coats."""
    paints = parts[0].paint.at(vertices)
    nearest = np.full(len(vertices), 1e3, np.float32)
    x, y, z = np.ascontiguousarray(vertices.T)
    for part in sorted(parts, key=lambda part: part.coat):
        low, high = part.shape.low - part.blend - step, part.shape.high + part.blend + step
        near = np.flatnonzero(
            (x > low[0]) & (x < high[0]) & (y > low[1]) & (y < high[1]) & (z > low[2]) & (z < high[2])
        )
        if not len(near):
            continue
        distance = part.shape.distance(vertices[near])
        inside = -distance / max(step, part.blend) if part.coat else (nearest[near] - distance) / step
        share = np.clip(0.5 + inside, 0, 1)[:, None]
        paints[near] += (part.paint.at(vertices[near]) - paints[near]) * share
        nearest[near] = np.minimum(nearest[near], distance)
    return paints


def meshed(parts: Sequence[Part], step: float) -> Mesh:
    bodies = [part for part in parts if not part.coat]
    margin = max(part.blend for part in bodies) + 3 * step
    low = np.min([part.shape.low for part in bodies], 0) - margin
    high = np.max([part.shape.high for part in bodies], 0) + margin
    field = np.ones(np.ceil((high - low) / step).astype(int) + 2 * BLOCK, np.float32)
    for part in bodies:
        reach = part.blend + 2.5 * step
        first = ((part.shape.low - reach - low) / step).astype(int)
        blocks = np.ceil(((part.shape.high + reach - low) / step - first) / BLOCK).astype(int)
        region = tuple(slice(start, start + count * BLOCK) for start, count in zip(first, blocks, strict=True))
        distances = _distances(part.shape, low + first * step, blocks, step, part.blend)
        field[region] = smooth_min(field[region], distances, part.blend)
    cells, faces, _normals, _values = marching_cubes(field, 0)
    ahead, behind = ([map_coordinates(field, (cells + way).T, order=1) for way in np.eye(3) * d] for d in (0.7, -0.7))
    slopes = (np.array(ahead) - np.array(behind)).T
    vertices = (low + cells * step).astype(np.float32)
    return Mesh(vertices, faces, slopes / (length(slopes)[:, None] + 1e-12), _painted(parts, vertices, step))
