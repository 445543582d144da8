"""Solid shapes, each given by the distance of any point from its surface: negative inside."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter, map_coordinates

Array = NDArray[Any]
Vec = tuple[float, float, float]
Field = Callable[[Array], Array]
"""A value for each row of an array of points."""
ORIGIN: Vec = (0, 0, 0)


def vector(values: float | Sequence[float] | Array) -> Array:
    return np.broadcast_to(np.asarray(values, np.float32), 3)


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """`points @ rotation()` turns them about x, then y, then z: by degrees, anticlockwise seen from the axis's tip."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([x, y, z])), np.sin(np.radians([x, y, z]))
    about_x = np.array([[1, 0, 0], [0, cx, sx], [0, -sx, cx]])
    about_y = np.array([[cy, 0, -sy], [0, 1, 0], [sy, 0, cy]])
    about_z = np.array([[cz, sz, 0], [-sz, cz, 0], [0, 0, 1]])
    return np.asarray(about_x @ about_y @ about_z, np.float32)


def smooth_min(a: Array, b: Array, blend: float) -> Array:
    if not blend:
        return np.asarray(np.minimum(a, b))
    return np.asarray(np.minimum(a, b) - np.maximum(blend - np.abs(a - b), 0) ** 2 / (4 * blend))


@dataclass(frozen=True)
class Shape:
    """`a | b` is both, `a & b` is what they share, and `a - b` is the first with the second carved out."""

    distance: Field
    low: Array
    high: Array
    """The corners of a box that holds it."""

    def joined(self, other: Shape, blend: float = 0) -> Shape:
        low, high = np.minimum(self.low, other.low), np.maximum(self.high, other.high)
        return Shape(
            lambda p: smooth_min(self.distance(p), other.distance(p), blend), low - blend / 4, high + blend / 4
        )

    def carved(self, other: Shape, blend: float = 0) -> Shape:
        return Shape(lambda p: -smooth_min(-self.distance(p), other.distance(p), blend), self.low, self.high)

    def within(self, other: Shape, blend: float = 0) -> Shape:
        low, high = np.maximum(self.low, other.low), np.minimum(self.high, other.high)
        return Shape(lambda p: -smooth_min(-self.distance(p), -other.distance(p), blend), low, high)

    __or__ = joined
    __sub__ = carved
    __and__ = within

    def cut(self, through: Vec, away: Vec, blend: float = 0) -> Shape:
        """Without all that lies beyond a plane `through` a point, in the direction `away`."""
        point, normal = vector(through), vector(away) / length(vector(away))
        return Shape(lambda p: -smooth_min(-self.distance(p), (point - p) @ normal, blend), self.low, self.high)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        by = vector((x, y, z))
        return Shape(lambda p: self.distance(p - by), self.low + by, self.high + by)

    def turned(self, x: float = 0, y: float = 0, z: float = 0, about: Vec = ORIGIN) -> Shape:
        turn, pivot = rotation(x, y, z), vector(about)
        corners = (np.array([*product(*zip(self.low, self.high, strict=True))]) - pivot) @ turn + pivot
        return Shape(lambda p: self.distance((p - pivot) @ turn.T + pivot), corners.min(0), corners.max(0))

    def scaled(self, by: float | Vec) -> Shape:
        factor = vector(by)
        return Shape(lambda p: self.distance(p / factor) * factor.min(), self.low * factor, self.high * factor)

    def mirrored(self) -> Shape:
        """With its twin on the other side of x = 0."""
        flip = vector((-1, 1, 1))
        ends = np.array([self.low * flip, self.high * flip])
        return self | Shape(lambda p: self.distance(p * flip), ends.min(0), ends.max(0))

    def grown(self, by: float) -> Shape:
        return Shape(lambda p: self.distance(p) - by, self.low - by, self.high + by)

    def shell(self, thickness: float) -> Shape:
        half = thickness / 2
        return Shape(lambda p: np.abs(self.distance(p)) - half, self.low - half, self.high + half)

    def roughened(self, bumps: Field, depth: float) -> Shape:
        reach = 3 * abs(depth)
        return Shape(lambda p: self.distance(p) + depth * bumps(p), self.low - reach, self.high + reach)


def union(*shapes: Shape, blend: float = 0) -> Shape:
    return reduce(lambda a, b: a.joined(b, blend), shapes)


def ball(centre: Vec, radius: float | Vec) -> Shape:
    middle, radii = vector(centre), vector(radius)
    return Shape(lambda p: (length((p - middle) / radii) - 1) * radii.min(), middle - radii, middle + radii)


def rod(start: Vec, end: Vec, radius: float, end_radius: float | None = None) -> Shape:
    """With round ends, and tapering if it has an `end_radius`."""
    a, b, last = vector(start), vector(end), radius if end_radius is None else end_radius

    def distance(p: Array) -> Array:
        along = np.clip((p - a) @ (b - a) / ((b - a) @ (b - a)), 0, 1)
        return np.asarray(length(p - a - along[..., None] * (b - a)) - (radius + (last - radius) * along))

    return Shape(distance, np.minimum(a - radius, b - last), np.maximum(a + radius, b + last))


def tube(points: Sequence[Vec], radius: float, end_radius: float | None = None) -> Shape:
    """Rods from point to point."""
    radii = np.linspace(radius, radius if end_radius is None else end_radius, len(points)).tolist()
    return union(*(rod(a, b, r, s) for (a, r), (b, s) in pairwise(zip(points, radii, strict=True))))


def _rounded(beyond: Array, rounding: float) -> Array:
    beyond = beyond + rounding
    deepest = reduce(np.maximum, np.moveaxis(beyond, -1, 0))
    return np.asarray(length(np.maximum(beyond, 0)) + np.minimum(deepest, 0) - rounding)


def box(centre: Vec, half: float | Vec, rounding: float = 0.01) -> Shape:
    middle, reach = vector(centre), vector(half)
    return Shape(lambda p: _rounded(np.abs(p - middle) - reach, rounding), middle - reach, middle + reach)


def disc(centre: Vec, radius: float, half_height: float, rounding: float = 0.01) -> Shape:
    """A cylinder about an upright axis."""
    reach = vector((radius, radius, half_height))

    def distance(p: Array) -> Array:
        return _rounded(np.stack([length(p[..., :2]) - radius, np.abs(p[..., 2]) - half_height], -1), rounding)

    return Shape(distance, -reach, reach).moved(*centre)


def ring(centre: Vec, radius: float, thickness: float) -> Shape:
    """Lying flat, and made of a wire whose radius is `thickness`."""
    reach = vector((radius + thickness, radius + thickness, thickness))
    return Shape(lambda p: np.hypot(length(p[..., :2]) - radius, p[..., 2]) - thickness, -reach, reach).moved(*centre)


def _from_outline(outline: Sequence[tuple[float, float]], u: Array, v: Array) -> Array:
    nearest, inside = np.full(u.shape, np.inf, np.float32), np.zeros(u.shape, bool)
    for (au, av), (bu, bv) in pairwise([*outline, outline[0]]):
        du, dv = bu - au, bv - av
        along = np.clip(((u - au) * du + (v - av) * dv) / (du * du + dv * dv or 1), 0, 1)
        nearest = np.minimum(nearest, np.hypot(u - au - along * du, v - av - along * dv))
        if dv:
            inside ^= ((av > v) != (bv > v)) & (u < au + (v - av) * du / dv)
    return np.where(inside, -nearest, nearest)


def lathe(profile: Sequence[tuple[float, float]], rounding: float = 0.01) -> Shape:
    """Turned about the z axis, from (radius, z) points in order. It is `rounding` larger all round."""
    outline = [*profile, *((-radius, z) for radius, z in reversed(profile))]
    widest, heights = max(radius for radius, _ in profile), [z for _, z in profile]
    low, high = vector((-widest, -widest, min(heights))), vector((widest, widest, max(heights)))
    return Shape(lambda p: _from_outline(outline, length(p[..., :2]), p[..., 2]), low, high).grown(rounding)


def slab(outline: Sequence[tuple[float, float]], half_depth: float, rounding: float = 0.01) -> Shape:
    """An outline of (x, z) points, given depth along y."""
    (left, bottom), (right, top) = np.min(outline, 0), np.max(outline, 0)

    def distance(p: Array) -> Array:
        across = _from_outline(outline, p[..., 0], p[..., 2])
        return _rounded(np.stack([across, np.abs(p[..., 1]) - half_depth], -1), rounding)

    return Shape(distance, vector((left, -half_depth, bottom)), vector((right, half_depth, top)))


def noise(seed: int, scale: float | Vec) -> Field:
    """Smooth, about 0 with a deviation of 1. A bump is about 4 / `scale` units across."""
    grid = gaussian_filter(np.random.default_rng(seed).normal(size=(32, 32, 32)), 1.2, mode="wrap")
    grid = (grid / grid.std()).astype(np.float32)
    return lambda p: map_coordinates(
        grid, np.moveaxis(p * vector(scale), -1, 0), order=2, mode="grid-wrap", prefilter=False
    )
