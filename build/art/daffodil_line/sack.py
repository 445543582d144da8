"""The bag that the cubes come from: a hessian sack, embroidered with a daffodil."""

from __future__ import annotations

from math import cos, sin, tau

from art.bags import bag, stitch
from art.solid.paints import Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import noise

HESSIAN = Paint("#8f5a34", 0.9, sheen=0.35, grain=noise(6, 60), grain_depth=0.12)
CORD, LEAF = Paint("#ead9a8", 0.8), Paint("#5fae48")
PETAL, TRUMPET, THROAT = Paint("#ffe45c"), Paint("#ff9a1a"), Paint("#b8500c")
_DEGREES, _BLOOM = 54, 0.86
"""The turn to a unit of the belly, and the height of the flower."""


def _dab(x: float, z: float, size: float, paint: Paint) -> Part:
    return stitch(x * _DEGREES, z, size, paint)


def _daffodil() -> list[Part]:
    parts = [_dab(0, 0.24 + step * 0.04, 0.032, LEAF) for step in range(12)]
    for side in (-1, 1):
        parts += [_dab(side * step * 0.045, 0.26 + step * 0.026, 0.06 - step * 0.004, LEAF) for step in range(1, 11)]
    for petal in range(6):
        x, z = sin(petal * tau / 6), cos(petal * tau / 6)
        along = (0.19, 0.095), (0.26, 0.075), (0.32, 0.04)
        parts += [_dab(x * reach, _BLOOM + z * reach * 0.9, size, PETAL) for reach, size in along]
    return [*parts, _dab(0, _BLOOM, 0.135, TRUMPET), _dab(0, _BLOOM, 0.065, THROAT)]


def sack() -> Sculpt:
    return Sculpt("bag", bag(HESSIAN, CORD, seed=5) + _daffodil(), pixels=150, tilt=46)
