"""The modelled scenery of Snow White's Gemstones: the cottage, the mouth of the mine, stones and crystals."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin, tau
from random import Random

import numpy as np

from art.solid.paints import BRASS, IRON, STEEL, WOOD, Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import Array, Shape, Vec, ball, box, disc, noise, rod, slab, union

PLASTER = Paint("#fff0cc", 0.8, glow=0.2, grain=noise(1, 14), grain_depth=0.04)
BEAM = Paint("#6a4022", 0.6)
THATCH = Paint("#c48c38", 0.85, grain=noise(2, (110, 9, 9)), grain_depth=0.26)
ROCK = Paint("#8f8898", 0.6, grain=noise(6, (30, 30, 60)), grain_depth=0.13)
MOSS = Paint("#5f9a3a", 0.9, grain=noise(7, 40), grain_depth=0.2)
DARK_PANE, LIT_PANE = Paint("#4a78a8", 0.15), Paint("#ffd45a", glow=1.6)
FRONT = -0.55
"""Where the cottage's front wall is."""


def _window(x: float, y: float, z: float, half: float, pane: Paint) -> list[Part]:
    frame = box((x, y, z), (half + 0.035, 0.04, half + 0.035)) - box((x, y, z), (half, 1, half))
    bars = box((x, y, z), (0.014, 0.035, half)) | box((x, y, z), (half, 0.035, 0.014))
    return [Part(box((x, y, z), (half, 0.02, half)), pane, 0.002), Part(frame | bars, BEAM, 0.002)]


def _window_box(x: float) -> list[Part]:
    blooms = [
        Part(ball((x + step * 0.085, FRONT - 0.1, 0.33), 0.045), Paint("#f0485c" if step % 2 else "#fff3da"), 0.002)
        for step in range(-2, 3)
    ]
    return [Part(box((x, FRONT - 0.08, 0.24), (0.24, 0.07, 0.055)), WOOD), *blooms]


def _courses(points: Array) -> Array:
    """Thatch is laid in rows, each with a scalloped edge."""
    return np.asarray((points[..., 2] * 3.6 + 0.22 * np.abs(np.sin(points[..., 0] * 8))) % 1 - 0.5)


def cottage(pane: Paint) -> list[Part]:
    gable = slab([(-0.62, 1.12), (0.62, 1.12), (0, 1.85)], 1.12, 0.11).turned(z=90)
    hipped = gable.cut((1.25, 0, 1.1), (1, 0, 0.45), 0.15).cut((-1.25, 0, 1.1), (-1, 0, 0.45), 0.15)
    roof = hipped.joined(ball((0, -0.36, 1.42), (0.36, 0.34, 0.33)), 0.12) - box(
        (0, -0.9, 1.42), (0.17, 0.3, 0.16), 0.06
    )
    door = box((0, FRONT, 0.28), (0.2, 0.035, 0.28)) | disc((0, 0, 0), 0.2, 0.035).turned(x=90).moved(0, FRONT, 0.54)
    posts = [box((x, FRONT, 0.55), (0.04, 0.03, 0.55)) for x in (-0.99, -0.32, 0.32, 0.99)]
    footing = [ball((x / 6.2, FRONT - 0.02, 0.05), (0.1, 0.07, 0.085)) for x in range(-6, 7) if abs(x) > 1]
    parts = [
        Part(box((0, 0, 0.55), (1, -FRONT, 0.55), 0.03), PLASTER),
        Part(union(*posts, door.grown(0.045).moved(y=0.055)), BEAM),
        Part(door, Paint("#2f8c96", grain=noise(3, (60, 4, 3)), grain_depth=0.15), 0.002),
        Part(ball((0.12, FRONT - 0.05, 0.33), 0.03), BRASS),
        Part(union(*footing, box((0, FRONT - 0.14, 0.02), (0.28, 0.13, 0.03), 0.03)), ROCK),
        Part(roof.roughened(_courses, 0.03).roughened(noise(2, (110, 9, 9)), 0.005), THATCH),
        Part(rod((-0.82, 0, 1.92), (0.82, 0, 1.92), 0.075), replace(THATCH, colour="#a8742c")),
        Part(box((0.62, 0.05, 1.85), (0.13, 0.13, 0.33), 0.03), replace(ROCK, colour="#b4705a")),
        Part(box((0.62, 0.05, 2.18), (0.17, 0.17, 0.04), 0.02) - box((0.62, 0.05, 2.2), 0.09), ROCK),
        *_window(0, -0.63, 1.42, 0.12, pane),
    ]
    for x in (-0.65, 0.65):
        parts += *_window(x, FRONT - 0.01, 0.54, 0.17, pane), *_window_box(x)
    return parts


def _boulder(at: Vec, radius: float, seed: int) -> Shape:
    chance, shape = Random(seed), ball((0, 0, 0), radius * 1.15)
    for _ in range(16):
        turn, rise = chance.uniform(0, tau), chance.uniform(-0.3, 1.4)
        x, y, z = cos(turn) * cos(rise), sin(turn) * cos(rise), sin(rise)
        shape = shape.cut((x * radius * 0.88, y * radius * 0.88, z * radius * 0.88), (x, y, z), 0.02)
    return shape.roughened(noise(seed, 14), 0.01).moved(*at).cut((0, 0, 0), (0, 0, -1))


def _crystals(at: Vec, size: float, colour: str) -> list[Part]:
    shaft = box((0, 0, 0.4), (0.2, 0.2, 0.6))
    for side in range(6):
        x, y = cos(side * tau / 6 + 0.3), sin(side * tau / 6 + 0.3)
        shaft = shaft.cut((x * 0.15, y * 0.15, 0), (x, y, 0)).cut((0, 0, 1), (x, y, 0.7))
    paint = Paint(colour, 0.14, metal=0.25, glow=0.14)
    leans = (1, 4, -3), (0.72, 8, -33), (0.66, 12, 32), (0.45, 42, 6)
    return [Part(shaft.scaled(size * long).turned(x=x, y=y).moved(*at), paint, 0.002) for long, x, y in leans]


def mine() -> list[Part]:
    crag = (
        ((0, 0.3, 0.6), 0.85),
        ((-0.78, 0, 0.25), 0.52),
        ((0.8, 0, 0.3), 0.55),
        ((0.3, 0.25, 1.2), 0.52),
        ((-0.42, 0.15, 0.98), 0.48),
        ((-1.05, -0.4, 0.05), 0.22),
        ((1.1, -0.42, 0.05), 0.2),
    )
    tunnel = box((0, -0.6, 0.3), (0.36, 0.6, 0.58), 0.08)
    posts = box((0.42, -0.58, 0.45), (0.07, 0.08, 0.45), 0.02).mirrored()
    sleepers = [box((0, -0.3 - 0.2 * step, 0.02), (0.3, 0.05, 0.025)) for step in range(4)]
    return [
        *(Part(_boulder(at, radius, seed) - tunnel, ROCK) for seed, (at, radius) in enumerate(crag)),
        Part(ball((0.1, 0.3, 1.75), (0.7, 0.5, 0.3)).roughened(noise(4, 12), 0.05), MOSS, coat=True),
        Part(box((0, -0.1, 0.42), (0.4, 0.32, 0.5)), Paint("#0c0814", 1), coat=True),
        Part(box((0, -0.25, 0.005), (0.37, 0.3, 0.015)), Paint("#140e18", 1)),
        Part(union(posts, box((0, -0.6, 0.94), (0.6, 0.1, 0.075), 0.02), *sleepers), WOOD),
        Part(box((0.18, -0.55, 0.06), (0.02, 0.45, 0.025)).mirrored(), STEEL),
        Part(ball((0, -0.73, 0.82), (0.07, 0.07, 0.09)), LIT_PANE),
        Part(ball((0, -0.73, 0.92), (0.07, 0.07, 0.04)), IRON),
        *_crystals((-0.75, -0.55, 0.05), 0.55, "#9a3fdc"),
        *_crystals((0.85, -0.25, 0.6), 0.5, "#2f8cf0"),
    ]


def outcrop(colour: str, other: str) -> list[Part]:
    rocks = ((-0.33, -0.1, 0.03), 0.17), ((0, -0.17, 0.02), 0.18), ((0.36, -0.14, 0.02), 0.15), ((0, 0.1, 0), 0.25)
    return [
        *(Part(_boulder(at, radius, seed), ROCK) for seed, (at, radius) in enumerate(rocks)),
        *_crystals((-0.08, 0, 0.1), 0.95, colour),
        *_crystals((0.3, -0.05, 0.08), 0.5, other),
    ]


def stepping_stone(paint: Paint) -> list[Part]:
    """Its top is plain, for what is painted on it."""
    stone = disc((0, 0, 0.1), 1, 0.13, 0.1).scaled((1, 0.86, 1)).roughened(noise(3, (3.5, 3.5, 0.3)), 0.025)
    tufts = (-0.82, -0.5, 0.13), (-0.62, -0.68, 0.15), (-0.4, -0.78, 0.1), (0.85, -0.45, 0.11)
    moss = union(*(ball((x, y, 0.07), size) for x, y, size in tufts), blend=0.04)
    return [Part(stone, paint), Part(moss.roughened(noise(5, 40), 0.012), MOSS)]


def landmarks() -> Iterator[Sculpt]:
    pale = Paint("#cfc7b4", 0.8, grain=noise(6, 22), grain_depth=0.04)
    yield Sculpt("exit-stone", stepping_stone(pale), pixels=130, tilt=30)
    yield Sculpt("exit-stone-dark", stepping_stone(replace(pale, colour="#54384c", roughness=0.4)), pixels=130, tilt=30)
    yield Sculpt("cottage", cottage(DARK_PANE), pixels=200, tilt=64, fineness=2.5)
    yield Sculpt("cottage-lit", cottage(LIT_PANE), pixels=200, tilt=64, fineness=2.5)
    yield Sculpt("mine", mine(), pixels=190, tilt=60, fineness=3)
    yield Sculpt("outcrop-violet", outcrop("#9a3fdc", "#3f78e0"), pixels=160, tilt=55)
    yield Sculpt("outcrop-green", outcrop("#2fb878", "#e0405c"), pixels=160, tilt=55)
