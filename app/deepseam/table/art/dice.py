"""A die, drawn as a cube that tumbles along a simulated throw and ends on the rules' roll.

A rounded cube is a ball pulled out into edges and faces. So one baked ball gives its corners, and the light on every
other part, in any attitude: a die at rest and a tumbling one are the same picture.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product
from math import atan2, cos, degrees, radians, sin
from typing import Self

import pygame
from msgspec.structs import replace
from pygame import Color, Surface, Vector2, Vector3

from deepseam.table.art.canvas import Canvas, Look, Point, blank, tinted
from deepseam.table.art.models import Model, baked, width_at

Axes = tuple[tuple[float, float, float], ...]
UPRIGHT: Axes = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
MARGIN = 1.5
"""The picture is this much wider than the cube, to hold it in any attitude."""

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
_BALL, _PIP, _BLANK = "table/die-ball", "table/die-pip", "table/die-blank"
_HALF = 0.46
"""Half the cube's side, as a share of `Die.side`. The next three are shares of that half."""
_ROUNDING, _PIP_RADIUS, _PIP_PITCH = 0.25, 0.195, 0.48
_TWIST = 16
"""Degrees by which it lies off square, to show two sides."""
_SMOOTH_ENOUGH = 180
"""Pixels from which the edges of a tumbling die need no smoothing."""
_ARC = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 91, 10)]


class Die(Look, frozen=True):
    face: int
    """The number on top, once it lies still."""
    side: float = 64
    colour: str = "#f7efdc"
    axes: Axes = UPRIGHT
    heading: float = 0
    """Degrees clockwise. The die is turned, and not its picture, so that the light stays where it is."""

    @property
    def size(self) -> tuple[float, float]:
        return self.side * MARGIN, self.side * MARGIN

    @property
    def is_passing(self) -> bool:
        return self.axes != UPRIGHT

    def posed(self, angle: float) -> tuple[Self, float]:
        return replace(self, heading=round(self.heading + angle) % 360), 0

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        heading = self.heading + _TWIST + degrees(atan2(self.axes[0][1], self.axes[0][0]))
        cube = Model(_BLANK, width_at(_BLANK, self.side * _HALF), heading=heading)
        cast, (across, down) = cube.shadow(scale, 0), cube.offset(z=1)
        return cast and (cast[0], (cast[1][0] - across * scale, cast[1][1] - down * scale))

    def faces(self) -> list[tuple[int, Vector3]]:
        """The three numbers that are in view, and the way that each faces: right, down and out of the screen."""
        x, y, z = map(Vector3, self.axes)
        laid = x.rotate(_TWIST, z), y.rotate(_TWIST, z), z
        normals = [axis.rotate_z(self.heading).rotate_x(baked(_BALL).tilt) for axis in laid]
        front, side = [n for n in range(1, 7) if n not in (self.face, 7 - self.face)][:2]
        numbered = zip((side, front, self.face), normals, strict=True)
        return [(pips, normal) if normal.z > 0 else (7 - pips, -normal) for pips, normal in numbered]

    def paint(self, canvas: Canvas) -> None:
        fine = 3 if not self.is_passing else 2 if canvas.surface.width < _SMOOTH_ENOUGH else 1
        cube, faces = _Cube(canvas.surface.width * fine, self.colour), self.faces()
        normals = [normal for _pips, normal in faces]
        cube.paint_corners(normals)
        cube.paint_edges(normals, _ARC[::3] if self.is_passing else _ARC)
        for index, (pips, normal) in enumerate(faces):
            cube.paint_face(pips, normal, normals[index - 2], normals[index - 1])
        pygame.transform.smoothscale(cube.surface, canvas.surface.size, canvas.surface)


@lru_cache(maxsize=32)
def _round_part(name: str, radius: int, colour: str) -> Surface:
    return Model(name, width_at(name, radius), colour).painted(1).surface


class _Cube:
    def __init__(self, pixels: int, colour: str) -> None:
        self.colour, self.half = colour, pixels / MARGIN * _HALF
        self.ink = "#201814" if Color(colour).grayscale().r > 150 else "#fffaf0"
        self.surface = blank(pixels, pixels)
        self.middle = Vector2(pixels / 2)
        self._ball = _round_part(_BALL, 64, colour)
        self._centre = Vector2(self._ball.size) / 2
        self.surface.fill((*self._light(Vector3(0.7, 0.7, 0))[:3], 0))

    def _light(self, normal: Vector3) -> Color:
        return self._ball.get_at(self._centre + normal.xy * 62)

    def _at(self, core: Vector3, normal: Vector3) -> Vector2:
        """A point of the surface: out along `normal` from a point of the sharp cube within."""
        return self.middle + (core.xy * (1 - _ROUNDING) + normal.xy * _ROUNDING) * self.half

    def paint_corners(self, axes: Sequence[Vector3]) -> None:
        ball = _round_part(_BALL, max(1, round(self.half * _ROUNDING)), self.colour)
        corners = [axes[0] * a + axes[1] * b + axes[2] * c for a, b, c in product((-1, 1), repeat=3)]
        for corner in sorted(corners, key=lambda corner: corner.z):
            self.surface.blit(ball, round(self._at(corner, Vector3()) - Vector2(ball.size) / 2))

    def paint_edges(self, axes: Sequence[Vector3], arc: Sequence[Point]) -> None:
        radius = self.half * _ROUNDING
        for (first, second), (a, b) in product(combinations(axes, 2), ((1, 1), (1, -1), (-1, 1))):
            u, v = first * a, second * b
            near, far = (self._at(u + v + along, Vector3()) for along in (u.cross(v), v.cross(u)))
            for start, end in pairwise([u * c + v * s for c, s in arc]):
                if start.z + end.z > 0:
                    one, other = start.xy * radius, end.xy * radius
                    strip = near + one, near + other, far + other, far + one
                    pygame.draw.polygon(self.surface, self._light((start + end) / 2), strip)

    def paint_face(self, pips: int, normal: Vector3, u: Vector3, v: Vector3) -> None:
        light = self._light(normal)
        pygame.draw.polygon(
            self.surface, light, [self._at(normal + out, normal) for out in (u + v, u - v, -u - v, v - u)]
        )
        if normal.z < 0.08:
            return
        pip = self._pip(normal)
        lip, step = tinted(pip, "#ffffff70"), Vector2(self.half * 0.018)
        for a, b in _PIPS[pips]:
            corner = self.middle + (normal + (u * a + v * b) * _PIP_PITCH).xy * self.half - Vector2(pip.size) / 2
            self.surface.fblits([(lip, round(corner + step)), (pip, round(corner))])

    def _pip(self, normal: Vector3) -> Surface:
        """Foreshortened, and fainter on a side than on top, so that the top is what is read."""
        slope = degrees(atan2(normal.y, normal.x))
        pip = pygame.transform.rotate(_round_part(_PIP, max(1, round(self.half * _PIP_RADIUS)), self.ink), slope)
        pip = pygame.transform.smoothscale(pip, (max(1, round(pip.width * normal.z)), pip.height))
        pip = pygame.transform.rotate(pip, -slope)
        pip.fill((255, 255, 255, round(255 * min(1, 0.3 + normal.z))), special_flags=pygame.BLEND_RGBA_MULT)
        return pip


def tumble(path: Sequence[tuple[float, float, float]], side: float) -> list[Axes]:
    """A die's attitude at each step of its path, worked backwards from lying flat at the end."""
    axes = [Vector3(axis).rotate_z(path[-1][2]) for axis in UPRIGHT]
    attitudes: list[Axes] = []
    for before, after in zip(reversed([path[0], *path[:-1]]), reversed(path), strict=True):
        attitudes.append(tuple((axis.x, axis.y, axis.z) for axis in axes))
        dx, dy = after[0] - before[0], after[1] - before[1]
        if (travelled := Vector2(dx, dy).length()) > 1e-3:
            axes = [axis.rotate(-degrees(travelled / side) * 1.2, (-dy, dx, 0)) for axis in axes]
        axes = [axis.rotate_z(before[2] - after[2]) for axis in axes]
    return attitudes[::-1]
