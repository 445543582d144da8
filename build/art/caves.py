"""Caves, their crystals and their timbers."""

from __future__ import annotations

import math
import random

from art.brush import (
    IRON,
    at,
    box,
    clip,
    dark,
    fade,
    flat,
    glow,
    line,
    outline,
    plank,
    rivet,
    rock,
    rod,
    rough,
    stamp,
)
from art.gems import facets
from art.kit import mix


def prism(x: float, y: float, tall: float, colour: str, turn: float = 0, girth: float = 1) -> str:
    """One six-sided crystal growing from x, y."""
    xs = [v * girth for v in (-17, -7, 8, 17)]
    foot = [(v * 0.7, h) for v, h in zip(xs, (-3.0, 1, 1, -3), strict=True)]
    neck = [(v, h) for v, h in zip(xs, (-78.0, -71, -72, -79), strict=True)]
    faces = []
    for i, lit in enumerate((0.72, 0.52, 0.26)):
        faces += [([foot[i], neck[i], neck[i + 1], foot[i + 1]], lit), ([neck[i], (0, -100), neck[i + 1]], lit + 0.22)]
        faces += [([foot[i], (neck[i + 1][0], -66 + i * 9), foot[i + 1]], lit - 0.14)]
        faces += [([neck[i], neck[i + 1], (xs[i] * 0.88, -42 - i * 6)], lit + 0.16)]
    edge = line(outline([*foot, neck[3], (0, -100), neck[0]]), dark(colour, 0.7), 2.2)
    return at(x, y, stamp(edge + facets(faces, colour, 0.6)), tall / 100, turn)


def cluster(x: float, y: float, tall: float, colour: str, aura: bool = True) -> str:
    body = glow(x, y - tall * 0.4, tall * 1.2, colour, 0.6) if aura else ""
    return (
        body
        + prism(x - tall * 0.1, y, tall * 0.66, colour, -32)
        + prism(x + tall * 0.1, y, tall * 0.56, colour, 36)
        + prism(x, y, tall, colour, 3)
    )


def cave(wide: int, tall: int, stone: str, lamp: str, seed: int = 0, floor: float = 0.76) -> str:
    """A gallery of rock arches that recede to a light."""
    chance, ground = random.Random(seed), tall * floor
    body = flat(box(0, 0, wide, tall), stone) + glow(wide / 2, ground * 0.66, wide * 0.55, lamp, 1, tall * 0.7)
    for depth, size in enumerate((0.36, 0.5, 0.66)):
        shade = dark(mix(stone, lamp, 0.26 - depth * 0.13), depth * 0.17)
        arch = [
            (
                wide / 2 + math.cos(a) * wide * size * chance.uniform(0.9, 1.05),
                ground - math.sin(a) * ground * size * chance.uniform(1.75, 2.05),
            )
            for a in (math.pi * i / 20 for i in range(21))
        ]
        body += flat(outline([*arch, (-wide, ground), (-wide, -tall), (wide * 2, -tall), (wide * 2, ground)]), shade)
        for x, y in arch:
            if 0.2 < x / wide < 0.8:
                drop = chance.uniform(0.04, 0.15) * tall
                body += flat(f"M{x - 10:.0f} {y - 8:.0f}l9 {drop:.0f} 12 {-drop:.0f}Z", dark(shade, 0.12))
            body += rock(x, y - 8, tall * chance.uniform(0.05, 0.1), shade, chance.randrange(9))
    body += flat(box(0, ground, wide, tall - ground), fade(mix(stone, lamp, 0.4), dark(stone, 0.4)))
    body = rough(clip(box(0, 0, wide, tall), body), ".035", 1.3, seed)
    for _ in range(wide // 26):
        body += rock(
            chance.uniform(0, wide), chance.uniform(ground, tall), chance.uniform(3, 9), stone, chance.randrange(9)
        )
    return body


def timbers(left: float, right: float, top: float, bottom: float, thick: float = 20) -> str:
    body = rod(
        f"M{left + thick / 2} {top + thick * 3}l{thick * 2} {-thick * 2.3}"
        f"M{right - thick / 2} {top + thick * 3}l{-thick * 2} {-thick * 2.3}",
        "#74482a",
        thick * 0.55,
    )
    body += "".join(plank(x, top, thick, bottom - top, "#80502c") for x in (left, right - thick))
    body += plank(left - 12, top - 2, right - left + 24, thick, "#8e5a32")
    return (
        body
        + rivet(left + thick / 2, top + thick / 2 - 2, 3, IRON)
        + rivet(right - thick / 2, top + thick / 2 - 2, 3, IRON)
    )
