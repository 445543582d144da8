"""Gem Rush's modelled pieces: the furnace, a door, the gems that count points, and the rock round the halls."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import cos, radians, sin
from random import Random

from art.solid.paints import BRASS, GOLD, IRON, Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import Shape, ball, box, disc, noise, ring, rod, slab, union

ASHLAR = Paint("#9b8678", 0.8, grain=noise(1, 9), grain_depth=0.16)
GRANITE = Paint("#6f6878", 0.75, grain=noise(2, 14), grain_depth=0.14)
BEDROCK = Paint("#5d5666", 0.6, grain=noise(3, (26, 26, 60)), grain_depth=0.2)
BRONZE = Paint("#d9a04e", 0.45, metal=0.35, grain=noise(4, 10), grain_depth=0.08)
SOOT = Paint("#1c1618", 0.9)
CRYSTALS = "#a678f0", "#58cfe6", None, None


def _courses() -> list[Part]:
    """A kiln that narrows, in rings of blocks, with an arch cut out of its front."""
    hearth = slab([(-0.44, 0.2), (0.44, 0.2), (0.44, 0.7), (0.24, 0.98), (-0.24, 0.98), (-0.44, 0.7)], 0.6)
    parts = []
    for course, (half, deep) in enumerate(((0.86, 0.58), (0.84, 0.57), (0.8, 0.55), (0.73, 0.52), (0.62, 0.47))):
        z, count = 0.33 + 0.23 * course, 4 + course % 2
        blocks = [
            box((half * ((2 * index + 1) / count - 1), 0, z), (half / count - 0.006, deep, 0.11), 0.035)
            for index in range(count)
        ]
        parts.append(Part(union(*blocks).roughened(noise(course, 16), 0.005) - hearth.moved(y=-0.5), ASHLAR, 0))
    arch = (hearth.grown(0.1) & box((0, -0.06, 0.7), (1, 0.09, 0.5))) - hearth
    return [*parts, Part(box((0, 0.1, 0.6), (0.5, 0.04, 0.42)), SOOT), Part(arch.moved(y=-0.52), BRASS)]


def _fire(*, blazing: bool) -> list[Part]:
    luck = Random(5)
    coals = [ball((luck.uniform(-0.36, 0.36), luck.uniform(-0.6, -0.05), 0.27), 0.09) for _ in range(24)]
    parts = [Part(union(*coals), Paint("#ff5a14", glow=1.2 if blazing else 0.6, grain=noise(6, 22), grain_depth=0.5))]
    tongues = ((-0.25, 0.32), (0.26, 0.36), (-0.09, 0.52), (0.1, 0.44))
    for x, tall in tongues:
        top = 0.3 + tall * (1 if blazing else 0.45)
        tongue = rod((x, -0.45, 0.33), (x * 0.7, -0.47, top), 0.11, 0.012).roughened(noise(7, 14), 0.012)
        parts.append(Part(tongue, Paint("#ffb838", glow=2.2 if blazing else 0.9)))
    return parts


def furnace(*, blazing: bool) -> Sculpt:
    flue = disc((0, 0.05, 1.7), 0.17, 0.4)
    parts = [
        Part(box((0, -0.08, 0.11), (1, 0.78, 0.11), 0.04), GRANITE),
        *_courses(),
        Part(box((0, 0, 1.41), (0.67, 0.51, 0.055), 0.03), IRON),
        *(Part(ball((x / 4, -0.51, 1.41), 0.04), BRASS) for x in range(-2, 3)),
        Part(disc((0, 0.05, 1.62), 0.26, 0.2, 0.03) - flue, IRON),
        Part(ring((0, 0.05, 1.82), 0.24, 0.055), BRASS),
        Part(ring((0, 0.05, 1.49), 0.28, 0.04), BRASS),
        Part(disc((0, 0.05, 1.66), 0.17, 0.03), Paint("#ff6a1c", glow=1.4 if blazing else 0.4)),
        *_fire(blazing=blazing),
        Part(rod((-0.44, -0.7, 0.36), (0.44, -0.7, 0.36), 0.022), IRON),
        *(Part(rod((x / 5, -0.7, 0.2), (x / 5, -0.7, 0.42), 0.022), IRON) for x in range(-2, 3)),
    ]
    return Sculpt("furnace-blazing" if blazing else "furnace", parts, pixels=170, tilt=54)


def door() -> Sculpt:
    """A bronze slab on runners, with a boss on top that is seen from any side."""
    straps = (Part(box((x, 0, 0.4), (0.09, 0.29, 0.43), 0.03), IRON) for x in (-0.86, -0.42, 0.42, 0.86))
    parts = [
        Part(box((0, 0, 0.38), (1, 0.25, 0.38), 0.05), BRONZE),
        *straps,
        *(Part(ball((x, 0, 0.83), 0.07), BRASS) for x in (-0.86, -0.42, 0.42, 0.86)),
        Part(box((0, 0, 0), (0.22, 0.22, 0.12), 0.04).turned(z=45).moved(z=0.74), GOLD),
        Part(ball((0, 0, 0.86), 0.13), Paint("#d8322a", 0.15)),
        Part(ring((0, 0, 0), 0.19, 0.045).turned(x=90).moved(0, -0.28, 0.34), IRON),
    ]
    return Sculpt("door", parts, pixels=110, tilt=28, headings=(0, 90))


def _faceted(shape: Shape, sides: int, radius: float, z: float, rise: float, phase: float = 0) -> Shape:
    """Cut all round by planes through a circle, which lean in by `rise`."""
    for side in range(sides):
        angle = radians(360 * (side + phase) / sides)
        shape = shape.cut((radius * cos(angle), radius * sin(angle), z), (cos(angle), sin(angle), rise))
    return shape


def point() -> Sculpt:
    gem = _faceted(box((0, 0, 0.36), (1.1, 1.1, 0.36)), 8, 0.92, 0.26, 0.95)
    gem = _faceted(_faceted(gem, 8, 0.66, 0.6, 2.1, 0.5), 8, 0.92, 0.26, -0.5)
    wedge = slab([(0, 0), (1.3, -0.54), (1.3, 0.54)], 1).turned(x=90)
    amber = Paint("#f08a0c", 0.16, metal=0.5, glow=0.06)
    parts = [
        Part(gem, amber),
        *(Part(wedge.turned(z=90 * side), replace(amber, colour="#ffc53a"), 0, coat=True) for side in range(4)),
        Part(box((0, 0, 0.8), (1, 1, 0.095)), replace(amber, colour="#ffe9a0", glow=0.25), 0, coat=True),
    ]
    return Sculpt("point", parts, pixels=44, tilt=22, headings=evenly(4, 90), period=90, fineness=1)


def _boulder(luck: Random, x: float, y: float, radius: float, tall: float) -> Shape:
    shape = _faceted(box((0, 0, tall / 2), (radius * 1.3, radius * 1.3, tall / 2)), 5, radius, 0, 0.35, luck.random())
    shape = _faceted(shape, 4, radius * 0.55, tall * 0.9, luck.uniform(1.2, 2.2), luck.random())
    return shape.turned(luck.uniform(-9, 9), luck.uniform(-9, 9)).moved(x, y)


def crag(variant: int) -> Sculpt:
    """It lies under the corner where rooms meet, and any quarter of it may show."""
    luck, parts = Random(variant), []
    places = [(x * 0.42, y * 0.42, 0.5, 0.34) for x in (-1, 1) for y in (-1, 1)]
    for index in range(13):
        angle = radians(360 * index / 13 + luck.uniform(-8, 8))
        far = luck.uniform(0.76, 0.9) / max(abs(cos(angle)), abs(sin(angle))) ** 0.55
        places.append((far * cos(angle), far * sin(angle), luck.uniform(0.13, 0.27), luck.uniform(0.14, 0.3)))
    places += [(luck.uniform(-0.75, 0.75), luck.uniform(-0.75, 0.75), luck.uniform(0.17, 0.26), 0.4) for _ in range(9)]
    for place in places:
        parts.append(Part(_boulder(luck, *place).roughened(noise(variant, 24), 0.006), BEDROCK, 0))
    if colour := CRYSTALS[variant]:
        for x, y in ((-0.55, 0.5), (0.5, -0.58)) if variant else ((0.55, 0.5), (-0.5, -0.58)):
            for index in range(5):
                tall = 0.5 - 0.05 * index
                prism = _faceted(_faceted(box((0, 0, tall / 2), (0.1, 0.1, tall / 2)), 6, 0.06, 0, 0), 6, 0, tall, 0.7)
                prism = prism.turned(x=18 + 9 * index).turned(z=137 * index).moved(x, y, 0.26)
                parts.append(Part(prism, Paint(colour, 0.12, metal=0.35, glow=0.07), 0))
    return Sculpt(f"crag-{variant}", parts, pixels=250, tilt=16, fineness=3.6)


def models() -> Iterator[Sculpt]:
    yield furnace(blazing=False)
    yield furnace(blazing=True)
    yield door()
    yield point()
    yield from map(crag, range(len(CRYSTALS)))
