"""A die, drawn as a cube that tumbles along a simulated throw and ends on the rules' roll."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, degrees, radians, sin

import pygame
from pygame import Color, Vector2, Vector3

from deepseam.table.art.canvas import Canvas, Look, blank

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
_CIRCLE = [(cos(radians(a)), sin(radians(a))) for a in range(0, 360, 24)]
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_FACE = [
    (x * 0.56 + 0.3 * cos(radians(90 * quarter + a)), y * 0.56 + 0.3 * sin(radians(90 * quarter + a)))
    for quarter, (x, y) in enumerate(_CORNERS)
    for a in (0, 30, 60, 90)
]
_LAMP = Vector3(-0.35, -0.45, 0.82).normalize()


class Die(Look, frozen=True):
    face: int
    """The number on top, once it lies still."""
    side: float = 64
    colour: str = "#f7efdc"
    axes: Axes = UPRIGHT

    @property
    def size(self) -> tuple[float, float]:
        return self.side * MARGIN, self.side * MARGIN

    def paint(self, canvas: Canvas) -> None:
        large = blank(canvas.surface.width * 2, canvas.surface.height * 2)
        body = Color(self.colour)
        edge = body.lerp("#2a1c10", 0.3)
        large.fill((edge.r, edge.g, edge.b, 0))
        half, middle = large.width / MARGIN / 2 * 0.92, Vector2(large.size) / 2
        x, y, z = (Vector3(axis).rotate_x(13).rotate_y(-6) for axis in self.axes)

        def flat(point: Vector3) -> Vector2:
            return middle + point.xy * half

        front, side = [n for n in range(1, 7) if n not in (self.face, 7 - self.face)][:2]
        faces = ((z, x, y, self.face), (y, x, z, front), (x, y, z, side))
        seen = [(n, u, v, pips) if n.z > 0 else (-n, u, v, 7 - pips) for n, u, v, pips in faces]
        for normal, u, v, _pips in seen:
            _paint_rounded(large, [flat((normal + u * a + v * b) * 0.74) for a, b in _CORNERS], half * 0.26, edge)
        ink = Color("#1c1410" if body.grayscale().r > 130 else "#fffaf0")
        for normal, u, v, pips in sorted(seen, key=lambda face: face[0].z):
            lit = body.lerp("#2a1c10", 0.5 * (1 - max(0.0, normal.dot(_LAMP))))
            for spread, rise, colour in ((1.08, 0.93, lit.lerp(edge, 0.45)), (0.98, 1, lit)):
                pygame.draw.polygon(large, colour, [flat(normal * rise + (u * a + v * b) * spread) for a, b in _FACE])
            for a, b in _PIPS[pips]:
                centre = normal + (u * a + v * b) * 0.48
                ring = [flat(centre + (u * c + v * s) * 0.175) for c, s in _CIRCLE]
                pygame.draw.polygon(large, lit.lerp("white", 0.6), [point + Vector2(half * 0.03) for point in ring])
                pygame.draw.polygon(large, ink.lerp(lit, 0.5 * (1 - normal.z)), ring)
        pygame.transform.smoothscale(large, canvas.surface.size, canvas.surface)


def _paint_rounded(surface: pygame.Surface, corners: list[Vector2], radius: float, colour: Color) -> None:
    """A polygon grown by a radius, which rounds its corners."""
    pygame.draw.polygon(surface, colour, corners)
    for index, end in enumerate(corners):
        start = corners[index - 1]
        pygame.draw.circle(surface, colour, end, radius)
        if end != start:
            out = (end - start).normalize().rotate(90) * radius
            pygame.draw.polygon(surface, colour, [start + out, end + out, end - out, start - out])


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
