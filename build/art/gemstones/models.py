"""The modelled things of Snow White's Gemstones: a painted cart, a chest, a wooden dish and the velvet bag."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin, tau

from art.bags import bag, stitch
from art.gemstones.landmarks import landmarks
from art.gemstones.pies import pies
from art.solid.paints import BRASS, GOLD, IRON, SEAT, Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import Array, Shape, ball, box, disc, noise, rod, tube, union, vector

PINE = Paint("#c99a5e", 0.6, grain=noise(3, (2.5, 42, 42)), grain_depth=0.13)
OAK = Paint("#87502a", 0.42, grain=noise(5, (3, 46, 46)), grain_depth=0.2)
PAINTED = replace(SEAT, grain=noise(4, (2, 36, 36)), grain_depth=0.07)
PETAL, LEAF, POLLEN = Paint("#fff3da"), Paint("#8fd06a"), Paint("#ffc83a")
EMBER = Paint("#ff4a12", glow=0.7)
BED = replace(PINE, colour="#8f6540")
THREAD = Paint("#e9b94e", 0.45, metal=0.3)
LONG, DEEP = 1.96, 0.85
"""Half the cart's length and depth."""
FLOOR, RIM = 0.62, 1.06


def _wheel(x: float, y: float) -> list[Part]:
    spokes = union(*(rod((0, 0, 0), (0.33 * cos(k * tau / 8), 0.33 * sin(k * tau / 8), 0), 0.03) for k in range(8)))
    parts = [
        Part(disc((0, 0, 0), 0.41, 0.055, 0.02) - disc((0, 0, 0), 0.36, 0.2), IRON),
        Part(disc((0, 0, 0), 0.365, 0.05, 0.02) - disc((0, 0, 0), 0.29, 0.2) | spokes, PINE),
        Part(ball((0, 0, 0.03), (0.1, 0.1, 0.09)), BRASS),
    ]
    return [part.turned(x=90).moved(x, y, 0.41) for part in parts]


def _flower(x: float, z: float) -> list[Part]:
    def dab(dx: float, dz: float, size: tuple[float, float], paint: Paint) -> Part:
        return Part(ball((x + dx, -DEEP, z + dz), (size[0], 0.08, size[1])), paint, 0.004, coat=True)

    petals = [dab(0.07 * cos(k * tau / 5), 0.085 * sin(k * tau / 5), (0.045, 0.055), PETAL) for k in range(5)]
    return [
        dab(-0.17, -0.03, (0.07, 0.04), LEAF),
        dab(0.17, 0.03, (0.07, 0.04), LEAF),
        *petals,
        dab(0, 0, (0.035, 0.045), POLLEN),
    ]


def _flared(part: Part) -> Part:
    """The ends of the cart lean outwards."""

    def distance(points: Array) -> Array:
        upright = points.copy()
        upright[..., 0] /= 1 - 0.2 * (RIM - points[..., 2]).clip(0, 1)
        return part.shape.distance(upright)

    lean = vector((0.3, 0, 0))
    return replace(part, shape=Shape(distance, part.shape.low - lean, part.shape.high + lean))


def cart() -> list[Part]:
    walls = box((0, 0, 0.74), (LONG, DEEP, 0.3), 0.04) - box((0, 0, 1), (LONG - 0.11, DEEP - 0.11, 1), 0.03)
    rail = box((0, 0, RIM), (LONG + 0.03, DEEP + 0.03, 0.045), 0.04) - box(
        (0, 0, 1), (LONG - 0.12, DEEP - 0.12, 1), 0.04
    )
    parts = [
        Part(walls, PAINTED),
        Part(box((0, 0, 0.76), (LONG - 0.09, DEEP - 0.09, 0.24)), BED, coat=True),
        Part(rail, PAINTED),
    ]
    for plank in range(5):
        board = box((0, (plank - 2) * 0.305, FLOOR - 0.07), (LONG - 0.08, 0.147, 0.07), 0.02)
        parts.append(Part(board, replace(BED, grain=noise(10 + plank, (2.5, 42, 42))), 0.002))
    parts.append(Part(box((0, 0, 0.49), (LONG - 0.06, DEEP - 0.06, 0.04)), Paint("#3a2414"), 0.002))
    for side in (-1, 1):
        for y in (-DEEP + 0.06, DEEP - 0.06):
            parts.append(Part(box((side * (LONG - 0.06), y, 0.78), (0.11, 0.11, 0.35), 0.03), BRASS))
            parts.append(Part(ball((side * (LONG - 0.06), y, 1.15), 0.075), BRASS))
        parts += _flower(side * 0.58, 0.74)
    studs = [ball((x / 4, y * (DEEP - 0.045), RIM + 0.035), 0.028) for x in range(-6, 7) for y in (-1, 1)]
    parts += [Part(stud, BRASS, 0.004) for stud in studs]
    return [*map(_flared, parts), *_wheel(-1.2, -DEEP - 0.08), *_wheel(1.2, -DEEP - 0.08)]


def cracks() -> list[Part]:
    """A cart that holds an obsidian is about to break."""
    lines = (
        ((-1.9, 0.3), (-1.55, 0.16), (-1.35, 0.34), (-1.0, 0.12)),
        ((-0.9, 1.0), (-0.78, 0.6), (-0.5, 0.5), (-0.42, 0.2)),
        ((0.75, 1.0), (0.9, 0.62), (0.7, 0.42), (0.85, 0.1)),
        ((1.95, -0.1), (1.6, -0.25), (1.45, -0.05), (1.15, -0.3)),
        ((-0.28, -1.0), (-0.38, -0.7), (-0.7, -0.45), (-0.8, -0.15)),
        ((0.3, -1.0), (0.36, -0.72), (0.62, -0.5), (0.5, -0.25)),
    )
    shapes = [tube([(x, y, 0) for x, y in line], 0.02, 0.008).scaled((1, 1, 60)).moved(z=0.8) for line in lines]
    return [Part(shape.grown(0.028), Paint("#24120a"), 0.004, coat=True) for shape in shapes] + [
        Part(shape, EMBER, 0.004, coat=True) for shape in shapes
    ]


def _bands(shape: Shape) -> Shape:
    return shape.grown(0.045) & box((0.8, 0, 0), (0.07, 3, 3)).mirrored()


def chest() -> list[Part]:
    velvet = Paint("#8c1834", 0.85, sheen=0.6)
    inside = box((0, 0, 0.9), (0.9, 0.5, 0.5), 0.06)
    body = box((0, 0, 0.3), (1, 0.6, 0.3), 0.04)
    dome = disc((0, 0, 0), 0.6, 1, 0.04).turned(y=90).scaled((1, 1, 0.55)).cut((0, 0, 0), (0, 0, -1))
    within = dome.grown(-0.09).moved(z=-0.12)
    lid = [
        Part(dome - within, OAK),
        Part(_bands(dome) - within, GOLD),
        Part(within.grown(0.02), velvet, coat=True),
        Part(box((0, 0, 0), (1.02, 0.62, 0.035), 0.03) - box((0, 0, 0), (0.9, 0.5, 1), 0.05), OAK),
    ]
    return [
        Part(body - inside, OAK),
        Part(_bands(body) - inside.grown(0.03), GOLD),
        Part(inside.grown(0.02), velvet, coat=True),
        Part(box((0, 0, 0.6), (1.02, 0.62, 0.035), 0.03) - inside, OAK),
        Part(box((0, -0.61, 0.4), (0.15, 0.035, 0.17), 0.03), GOLD),
        Part(ball((0, -0.65, 0.39), (0.04, 0.05, 0.08)), Paint("#140c08"), coat=True),
        *(part.turned(x=-82, about=(0, 0.6, 0)).moved(z=0.62) for part in lid),
    ]


def dish() -> list[Part]:
    """Square, with straight sides that can be stretched to hold any number of gems."""
    hollow = box((0, 0, 0.62), (0.93, 0.93, 0.52), 0.36)
    block = box((0, 0, 0), (1, 1, 2), 0.36).within(box((0, 0, 0.14), (2, 2, 0.14)), 0.06)
    return [
        Part(
            block.carved(hollow, 0.04), replace(OAK, colour="#b07a42", grain=noise(8, (1.5, 26, 26)), grain_depth=0.12)
        )
    ]


def velvet_bag() -> list[Part]:
    parts = bag(Paint("#8e1530", 0.7, sheen=0.7), THREAD, seed=2)
    for turn in range(-100, 101, 25):
        parts += [stitch(turn + 3.4 * cos(k * tau / 5), 0.78 + 0.07 * sin(k * tau / 5), 0.038, PETAL) for k in range(5)]
        parts += stitch(turn, 0.78, 0.032, POLLEN), stitch(turn + 12.5, 0.78, (0.085, 0.04, 0.028), THREAD)
    return parts


def models() -> Iterator[Sculpt]:
    yield Sculpt("cart", cart(), pixels=270, tilt=37)
    yield Sculpt("cart-at-risk", cart() + cracks(), pixels=270, tilt=37)
    yield Sculpt("chest", chest(), pixels=230, tilt=44, headings=(-13,))
    yield Sculpt("dish", dish(), pixels=150, tilt=14, shadow=False)
    yield Sculpt("bag", velvet_bag(), pixels=250, tilt=46)
    yield from landmarks()
    yield from pies()
