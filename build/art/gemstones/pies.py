"""The pies: a slice, a tart, a square dish and a crowned one, so that they differ without colour."""

from __future__ import annotations

from collections.abc import Iterator
from math import cos, sin, tau

from art.solid.paints import GOLD, IRON, Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import ball, box, disc, noise, ring, rod, union

CRUST = Paint("#d4923e", 0.6, grain=noise(2, 9), grain_depth=0.09)


def _round(count: int, radius: float, z: float) -> list[tuple[float, float, float]]:
    return [(radius * cos(tau * step / count), radius * sin(tau * step / count), z) for step in range(count)]


def pie(fruit: str) -> list[Part]:
    strips = union(*(box((0, y, 0.36), (1, 0.06, 0.04), 0.035) for y in (-0.44, 0, 0.44)))
    lattice = (strips.turned(z=45) | strips.turned(z=-45)) & disc((0, 0, 0.3), 0.8, 0.3)
    crimp = union(*(ball(at, 0.125) for at in _round(22, 0.8, 0.33)), blend=0.02)
    return [
        Part(disc((0, 0, 0.17), 0.78, 0.16).roughened(noise(4, 22), 0.014), Paint(fruit, 0.2, glow=0.08)),
        Part(union(lattice, crimp, disc((0, 0, 0.06), 0.86, 0.06, 0.03), ring((0, 0, 0.18), 0.78, 0.12)), CRUST),
    ]


def pie_slice() -> list[Part]:
    wedge = box((0, 0, 0), 2).cut((0, -0.2, 0), (0.88, -0.47, 0)).cut((0, -0.2, 0), (-0.88, -0.47, 0))
    return [Part(part.shape & wedge, part.paint) for part in pie("#b83c10")]


def crown() -> list[Part]:
    points = [rod((x, y, 0.45), (x * 1.3, y * 1.3, 0.85), 0.09, 0.04) for x, y, _z in _round(7, 0.3, 0)]
    plate = union(disc((0, 0, 0.06), 0.98, 0.06), *(ball(at, 0.1) for at in _round(12, 1, 0.1)))
    return [Part(union(plate, ring((0, 0, 0.46), 0.3, 0.09), *points), GOLD)]


def pies() -> Iterator[Sculpt]:
    tin = Part(disc((0, 0, 0.12), 1, 0.12, 0.05), IRON)
    dish = Part(box((0, 0, 0.12), (0.98, 0.98, 0.12), 0.11), Paint("#4a86c8", 0.3))
    yield Sculpt("pie-1", pie_slice(), pixels=170, tilt=26, shadow=False)
    yield Sculpt("pie-5", [tin, *pie("#a00c24")], pixels=110, tilt=26, shadow=False)
    yield Sculpt("pie-10", [dish, *pie("#2c2490")], pixels=110, tilt=26, shadow=False)
    yield Sculpt("pie-50", [*pie("#661468"), *crown()], pixels=110, tilt=26, shadow=False)
