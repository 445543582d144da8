"""What stands round the field: knolls between the entrances, and outcrops along the rock's edge."""

from __future__ import annotations

from collections.abc import Iterator

from art.lumps import lump
from art.solid.paints import BRASS, IRON, STEEL, WOOD, Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import ball, box, disc, lathe, noise, ring, rod, slab, tube, union
from art.the_mines.crystals import SLATE, VIOLET, grown

TURF = Paint("#4c7c3c", 0.85, grain=noise(1, 30), grain_depth=0.2)
NEEDLES = Paint("#2c7454", 0.75, grain=noise(2, 34), grain_depth=0.2)


def _mound(width: float) -> list[Part]:
    turf = ball((0, 0, 0), (width, 0.42, 0.2)).roughened(noise(3, 8), 0.012).cut((0, 0, 0), (0, 0, -1))
    return [Part(turf, TURF), Part(lump(4, (0.12, 0.1, 0.1), 12).moved(width * 0.3, -0.27, 0.12), SLATE)]


def _fir(x: float, y: float, size: float) -> list[Part]:
    tiers = [lathe([(0, z), (r, z), (0, z + 0.5)], 0.015) for z, r in ((0.3, 0.36), (0.56, 0.29), (0.82, 0.2))]
    parts = (
        Part(disc((0, 0, 0.2), 0.06, 0.2), WOOD),
        Part(union(*tiers).roughened(noise(6, (36, 36, 9)), 0.012), NEEDLES),
    )
    return [part.scaled(size).moved(x, y, 0.04) for part in parts]


def _headframe() -> list[Part]:
    legs = [rod((x * 0.3, y * 0.2, 0.1), (x * 0.09, y * 0.07, 1.05), 0.04) for x in (-1, 1) for y in (-1, 1)]
    braces = [rod((-0.25, -0.17, 0.32), (0.17, -0.12, 0.7), 0.025).mirrored(), box((0, 0, 0.74), (0.23, 0.16, 0.025))]
    spokes = [rod((-0.22, 0, 0), (0.22, 0, 0), 0.018).turned(z=turn) for turn in (0, 60, 120)]
    wheel = union(ring((0, 0, 0), 0.23, 0.035), *spokes).turned(x=90).moved(0, -0.12, 1.1)
    return [Part(union(*legs, *braces), WOOD), Part(wheel, Paint("#c8442c", 0.4))]


def _tent() -> list[Part]:
    canvas = slab([(-0.42, 0.05), (0.42, 0.05), (0, 0.72)], 0.3, 0.02)
    door = slab([(-0.18, 0.05), (0.18, 0.05), (0, 0.56)], 0.2).moved(y=-0.3)
    parts = (
        Part(canvas - door, Paint("#ecd8a8", 0.8)),
        Part(door.grown(0.02).moved(y=0.06), Paint("#ffa030", glow=1), coat=True),
    )
    return [part.turned(z=18).moved(x=-0.14) for part in parts]


def _rocks(seed: int) -> list[Part]:
    stones = ((0, 0.08, 0.46, 0.3), (-0.42, -0.12, 0.27, 0.2), (0.42, -0.1, 0.29, 0.22), (0.06, -0.36, 0.17, 0.13))
    return [
        Part(lump(seed + index, (width, width * 0.85, height), 13, 0.04).moved(x, y, height / 2), SLATE)
        for index, (x, y, width, height) in enumerate(stones)
    ]


def _mushroom(x: float, y: float, size: float) -> list[Part]:
    cap = ball((0, 0, 0.5), (0.34, 0.34, 0.24)).cut((0, 0, 0.48), (0, 0, -1), 0.04)
    spots = union(*(ball((0.2, 0, 0.68), 0.06).turned(z=turn) for turn in range(10, 360, 72)))
    parts = (
        Part(rod((0, 0, 0), (0, 0, 0.5), 0.1, 0.07), Paint("#e4e8d8", glow=0.15)),
        Part(cap, Paint("#28b8a4", 0.35, glow=0.3)),
        Part(spots, Paint("#e0fff4", glow=0.4), coat=True),
    )
    return [part.scaled(size).moved(x, y, 0.26) for part in parts]


def _lantern() -> list[Part]:
    bars = [rod((0.17, 0, 0.45), (0.17, 0, 0.88), 0.02).turned(z=turn) for turn in range(45, 360, 90)]
    roof = lathe([(0, 0.86), (0.2, 0.86), (0.06, 1), (0, 1)])
    handle = ring((0, 0, 0), 0.1, 0.02).turned(x=90).moved(z=1.08)
    return [
        Part(ball((0, 0, 0.66), (0.16, 0.16, 0.24)), Paint("#ffc050", 0.2, glow=1.2)),
        Part(union(disc((0, 0, 0.42), 0.21, 0.05, 0.03), roof, handle, *bars), BRASS),
    ]


def _pick() -> list[Part]:
    head = tube([(0, 0, 0.9), (0.24, 0, 0.86), (0.44, 0, 0.72)], 0.065, 0.015).mirrored()
    parts = Part(rod((0, 0, 0), (0, 0, 0.95), 0.045), WOOD), Part(head, STEEL), Part(box((0, 0, 0.9), 0.08, 0.03), IRON)
    return [part.turned(y=20).moved(-0.12, -0.05, 0.25) for part in parts]


def _amethyst() -> list[Part]:
    spires = [(0.17, 1.25, 4, 0, VIOLET), (0.13, 0.95, 28, 185, VIOLET), (0.13, 0.9, 32, -10, VIOLET)]
    return grown(spires)


def outskirts() -> Iterator[Sculpt]:
    knolls = (
        [*_mound(0.42), *_fir(0, 0, 0.9)],
        [*_mound(0.75), *_fir(0.05, 0.12, 1.1), *_fir(-0.42, -0.05, 0.7), *_fir(0.46, -0.02, 0.75)],
        [*_mound(0.75), *_headframe(), *_fir(-0.52, -0.05, 0.55)],
        [*_mound(0.75), *_fir(-0.25, 0.08, 1.05), *_fir(0.3, 0, 0.8)],
        [*_mound(0.75), *_tent(), *_fir(0.42, 0.1, 0.85)],
    )
    for number, parts in enumerate(knolls):
        yield Sculpt(f"knoll-{number}", parts, pixels=230)
    mushrooms = [*_mushroom(-0.05, 0.1, 1), *_mushroom(0.4, -0.12, 0.6), *_mushroom(-0.4, -0.16, 0.5)]
    for number, parts in enumerate((_amethyst(), mushrooms, _pick(), _lantern()), 1):
        yield Sculpt(f"outcrop-{number}", [*_rocks(10 * number), *parts], pixels=230)
