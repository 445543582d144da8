"""The solid things of a turn: paths, rubble, dynamite, and the shop's awning, basket and dish."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from art.lumps import lump
from art.solid.paints import BRASS, LEATHER, Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import Array, ball, box, disc, noise, rod, tube, union

ROPE = Paint("#ecd8a0", 0.7)


def path() -> Sculpt:
    """A humped bridge of planks, for each way that a wall can run."""
    parts = [Part(rod((-0.95, y, 0.08), (0.95, y, 0.08), 0.09), Paint("#5c3820", 0.6)) for y in (-0.34, 0.34)]
    for index in range(5):
        x = (index - 2) * 0.38
        plank = box((0, 0, 0), (0.165, 0.5, 0.06), 0.035).turned(y=x * 18, z=index * 5 % 7 - 3)
        wood = Paint(("#b88450", "#a47040")[index % 2], 0.55, grain=noise(index, (40, 5, 40)), grain_depth=0.14)
        parts.append(Part(plank.moved(x, 0, 0.32 - x * x * 0.17), wood, 0))
    posts = [disc((x, y, 0.24), 0.085, 0.24, 0.04) for x in (-0.92, 0.92) for y in (-0.5, 0.5)]
    parts.append(Part(union(*posts), Paint("#8c5830", 0.5)))
    return Sculpt("path", parts, pixels=100, tilt=24, headings=(0, 60, 120), period=180)


def rubble(number: int, colour: str) -> Sculpt:
    stone = Paint(colour, 0.65, grain=noise(number, 9), grain_depth=0.16)
    shape = lump(number, (1, 0.84, 0.7), 13, 0.05).moved(z=0.6)
    return Sculpt(f"rubble-{number}", [Part(shape, stone)], pixels=56, tilt=30, headings=evenly(8), period=360)


FUSE_END = 0.42, 0, 1.95


def dynamite() -> Sculpt:
    """Three sticks, strapped together."""
    feet = (-0.24, 0.12), (0.24, 0.12), (0, -0.26)
    sticks = union(*(disc((x, y, 0.7), 0.25, 0.7, 0.05) for x, y in feet))
    straps = union(*(sticks.grown(0.035) & box((0, 0, z), (1, 1, 0.08)) for z in (0.32, 1.0)))
    parts = [
        Part(sticks, Paint("#e42c20", 0.42)),
        Part(union(*(disc((x, y, 1.42), 0.17, 0.06) for x, y in feet)), Paint("#e8c898", 0.7), coat=True),
        Part(straps, LEATHER),
        Part(tube([(0, 0, 1.3), (0.02, 0, 1.7), (0.16, 0, 1.9), FUSE_END], 0.05), ROPE),
    ]
    return Sculpt("dynamite", parts, pixels=130)


def awning() -> Sculpt:
    """Striped canvas with a scalloped hem, on a brass pole."""
    parts = []
    for index in range(11):
        x = (index - 5) * 0.4
        stripe = rod((x, 0.2, 0.5), (x, -0.06, 0.36), 0.22).scaled((1, 1, 0.6))
        parts.append(Part(stripe, Paint("#f4e6c4" if index % 2 else "#c8302a", 0.75, sheen=0.2), 0))
    parts = [Part(part.shape.cut((0, 0.2, 0), (0, 1, 0)), part.paint, 0) for part in parts]
    pole = rod((-2.24, 0.2, 0.42), (2.24, 0.2, 0.42), 0.04) | ball((2.24, 0.2, 0.42), 0.07).mirrored()
    return Sculpt("awning", [*parts, Part(pole, BRASS)], pixels=220, tilt=10, shadow=False)


def _weave(points: Array) -> Array:
    row = np.floor(points[:, 1] * 8)
    return np.asarray(-np.abs(np.sin(points[:, 1] * 8 * np.pi)) * (0.7 + 0.3 * np.sin(points[:, 0] * 16 + row * np.pi)))


def _twist(points: Array) -> Array:
    return np.asarray(-np.abs(np.sin(np.arctan2(points[:, 1], points[:, 0]) * 22 + points[:, 2] * 16)))


def basket() -> Sculpt:
    body = (box((0, 0, 0.5), (1.05, 0.85, 0.5), 0.3).shell(0.08)).cut((0, 0, 0.45), (0, 0, 1))
    rim = box((0, 0, 0.45), (1.05, 0.85, 1), 0.3).shell(0.17).within(box((0, 0, 0.45), (2, 2, 0.09)), 0.1)
    parts = [
        Part(body.roughened(_weave, 0.035), Paint("#7c5024", 0.5, grain=_weave, grain_depth=-1.3)),
        Part(rim.roughened(_twist, 0.03), Paint("#a87438", 0.45, grain=_twist, grain_depth=-0.9)),
    ]
    return Sculpt("basket", parts, pixels=210, tilt=12, shadow=False)


def dish() -> Sculpt:
    """Of beaten brass."""
    well = box((0, 0, 0.5), (1.02, 0.82, 0.5), 0.34).shell(0.06).cut((0, 0, 0.3), (0, 0, 1))
    rim = box((0, 0, 0.3), (1.04, 0.84, 1), 0.36).shell(0.15).within(box((0, 0, 0.3), (2, 2, 0.05)), 0.07)
    parts = [Part(well.roughened(noise(1, 22), 0.003), Paint("#b8883a", 0.34, metal=0.8)), Part(rim, BRASS)]
    return Sculpt("dish", parts, pixels=210, tilt=12, shadow=False)


def fittings() -> Iterator[Sculpt]:
    yield from (path(), dynamite(), awning(), basket(), dish())
    for number, colour in enumerate(("#6c789c", "#8c8494", "#a09484"), 1):
        yield rubble(number, colour)
