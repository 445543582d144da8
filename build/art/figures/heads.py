"""The characters. A head is modelled about the origin with a radius of 1, and looks along -y."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

import numpy as np

from art.solid.paints import BRASS, GOLD, SEAT, Paint
from art.solid.sculpt import Part
from art.solid.shapes import Shape, Vec, ball, noise, ring, rod, tube, union

EYE_WHITE, PUPIL = Paint("#fffaf0", 0.3, glow=0.12), Paint("#1c110c", 0.3)
GLINT, MOUTH = Paint("#ffffff", glow=0.8), Paint("#8c2624")
FINE = 0.004
"""The blend of small features."""


@dataclass(frozen=True)
class Person:
    name: str
    skin: Paint
    blush: str
    hair: Paint
    features: Callable[[Person], list[Part]]
    """Hair and whatever else is theirs alone."""
    height: float = 1
    girth: float = 1
    skull: Vec = (1, 0.95, 0.95)
    nose: float = 0.15
    brow: float = 0.04
    lashes: bool = False
    skirt: bool = False
    bearded: bool = False

    def on_face(self, x: float, z: float, proud: float = 0) -> Vec:
        across, deep, tall = self.skull
        return x, -deep * sqrt(max(0, 1 - (x / across) ** 2 - (z / tall) ** 2)) - proud, z


def _hair(colour: str) -> Paint:
    return Paint(colour, 0.5, grain=noise(3, (60, 25, 14)), grain_depth=0.13)


def _combed(shape: Shape, strands: int = 26) -> Shape:
    return shape.roughened(lambda p: np.abs(np.sin(np.arctan2(p[:, 0], p[:, 1]) * strands / 2)) - 0.6, -0.035)


def _scalp(hairline: float = 0.55, nape: float = -0.6) -> Shape:
    whole = _combed(ball((0, 0.08, 0.06), (1.07, 1.0, 1.0))).cut((0, 0, nape), (0, -0.4, -1), 0.1)
    return whole.carved(ball((0, -0.75, hairline - 0.95), (0.98, 0.85, 1.0)), 0.08)


def _parted(person: Person) -> Shape:
    """Two locks swept from the middle of the brow to the ears."""
    return tube([person.on_face(0.14, 0.78), person.on_face(0.62, 0.6), (0.92, -0.25, 0.1)], 0.17, 0.15).mirrored()


def _plait(start: Vec, end: Vec, radius: float, links: int) -> Shape:
    knots = np.linspace(start, end, links)
    sway = np.array([0.45, 0, -0.45]) * radius
    flips = [np.array([(-1) ** index, 1, 1]) for index in range(links)]
    strands = [
        rod(tuple(knot - sway * flip), tuple(knot + sway * flip), radius * 0.72)
        for knot, flip in zip(knots, flips, strict=True)
    ]
    return union(*strands)


def _ida(person: Person) -> list[Part]:
    plait = _plait((0.98, -0.15, -0.2), (1.02, -0.62, -1.25), 0.25, 5)
    tuft = rod((1.02, -0.68, -1.52), (1.04, -0.72, -1.78), 0.18, 0.06)
    return [
        Part(_scalp() | _parted(person), person.hair, FINE),
        Part((plait | tuft).mirrored(), person.hair, FINE),
        Part(ball((1.02, -0.67, -1.42), (0.22, 0.22, 0.1)).mirrored(), Paint("#f4ead0"), FINE),
    ]


def _bram(person: Person) -> list[Part]:
    beard = union(
        ball((0, -0.5, -0.68), (0.88, 0.58, 0.55)), rod((0, -0.7, -0.9), (0, -0.85, -1.5), 0.5, 0.14), blend=0.3
    )
    beard = beard.roughened(lambda p: np.abs(np.sin(p[:, 0] * 11 / (1.5 + 0.4 * p[:, 2]))) - 0.6, -0.05)
    moustache = tube([(0.1, -1.06, -0.34), (0.42, -1.0, -0.43), (0.72, -0.85, -0.3)], 0.16, 0.06).mirrored()
    fringe = _combed(ring((0, 0.1, -0.05), 0.85, 0.27)).cut((0, -0.3, 0), (0, -1, 0), 0.15)
    return [
        Part(beard | fringe, person.hair, FINE),
        Part(moustache, person.hair, FINE),
        Part(ball((0, -1.08, -0.58), (0.17, 0.2, 0.08)), MOUTH, 0, coat=True),
    ]


def _mei(person: Person) -> list[Part]:
    fringe = _combed(ball((0, -0.02, 0.06), (1.08, 1.0, 1.0))).cut((0, 0, 0.42), (0, 0, -1), 0.05)
    bunch = union(ball((1.32, 0.05, 0.05), 0.36), rod((1.42, 0.05, -0.1), (1.5, 0, -0.62), 0.3, 0.08), blend=0.15)
    return [
        Part(_scalp(nape=-0.7) | fringe, person.hair, FINE),
        Part(bunch.mirrored(), person.hair, FINE),
        Part(ball((1.08, -0.1, 0.14), (0.13, 0.3, 0.27)).mirrored(), Paint("#ff8fa8"), FINE),
    ]


def _kofi(person: Person) -> list[Part]:
    curls = ball((0, 0.1, 0.3), (0.99, 0.97, 0.92)).cut((0, 0, 0.2), (0, -0.55, -1), 0.1)
    jaw = ball((0, -0.04, -0.06), (0.92, 0.95, 1.08)).cut((0, -0.9, -0.74), (0, -0.55, 1), 0.06)
    return [
        Part(curls.roughened(noise(5, 20), 0.025), person.hair, FINE),
        Part(jaw.cut((0, 0.1, 0), (0, 1, 0)).roughened(noise(6, 24), 0.012), person.hair, FINE),
    ]


def _asha(person: Person) -> list[Part]:
    sweep = tube([person.on_face(0.35, 0.82), person.on_face(-0.35, 0.72), (-0.88, -0.35, 0.15)], 0.17, 0.22)
    braid = _plait((-0.92, -0.1, -0.35), (-0.6, -0.95, -1.75), 0.31, 6)
    tuft = rod((-0.57, -1.0, -2.0), (-0.52, -1.0, -2.3), 0.2, 0.06)
    return [
        Part(_scalp(nape=-0.75) | sweep, person.hair, FINE),
        Part(braid | tuft, person.hair, FINE),
        Part(ball((-0.58, -1.0, -1.95), (0.25, 0.25, 0.1)), GOLD, FINE),
        Part(ring((0, 0, 0), 0.17, 0.055).turned(x=90).moved(1.0, -0.2, -0.45), GOLD, FINE),
    ]


def _pip(person: Person) -> list[Part]:
    tufts = [
        rod((x * 0.6, -0.5, 0.8 - abs(x) * 0.2), person.on_face(x + 0.12, 0.5 - abs(x) * 0.22, 0.1), 0.24, 0.06)
        for x in (-0.8, -0.45, -0.1, 0.25, 0.6)
    ]
    crown = [rod((0, 0, 0.85), tip, 0.24, 0.05) for tip in ((0.3, 0, 1.35), (-0.15, -0.2, 1.32), (0.6, -0.2, 1.15))]
    spots = (0.42, -0.25), (0.58, -0.2), (0.54, -0.36), (0.7, -0.3)
    freckles = union(*(ball(person.on_face(x, z), 0.05) for x, z in spots))
    return [
        Part(union(_scalp(0.65, -0.3), *tufts, *crown), person.hair, FINE),
        Part(ball((1.08, -0.12, -0.1), (0.25, 0.12, 0.27)).mirrored(), person.skin),
        Part(freckles.mirrored(), Paint("#a8542a"), 0, coat=True),
    ]


def _rosa(person: Person) -> list[Part]:
    curls = union(*(ball(at, 0.26) for at in ((0.92, -0.3, 0.28), (1.02, -0.15, -0.05), (0.92, 0, -0.38))))
    lens = ring((0, 0, 0), 0.29, 0.045).turned(x=90, z=12).moved(0.38, -0.98, 0.03)
    frame = lens | rod((0, -1.05, 0.1), (0.1, -1.04, 0.1), 0.04) | rod((0.67, -0.9, 0.08), (0.95, -0.3, 0.1), 0.04)
    return [
        Part(_scalp() | _parted(person) | curls.mirrored(), person.hair, FINE),
        Part(_combed(ball((0, 0, 0), (0.5, 0.5, 0.42)), 12).moved(0, 0.2, 1.25), person.hair, FINE),
        Part(ring((0, 0.2, 1.02), 0.4, 0.08), SEAT, FINE),
        Part(ball((0, 1.1, -0.2), 0.36), person.hair, FINE),
        Part(frame.mirrored(), Paint("#7a4a1c", 0.3, metal=BRASS.metal / 2), 0),
    ]


def _skin(colour: str) -> Paint:
    return Paint(colour, 0.55, glow=0.07)


PEOPLE = (
    Person("ida", _skin("#f8c6a4"), "#f5a08a", _hair("#cf4f1c"), _ida, girth=0.95, lashes=True),
    Person(
        "bram",
        _skin("#efb08c"),
        "#e8846c",
        _hair("#f1eee8"),
        _bram,
        height=0.95,
        girth=1.3,
        skull=(1.04, 0.95, 0.95),
        nose=0.25,
        brow=0.11,
        bearded=True,
    ),
    Person(
        "mei",
        _skin("#f4cba0"),
        "#f5a48c",
        _hair("#26232e"),
        _mei,
        height=0.76,
        girth=0.84,
        skull=(1.02, 0.95, 0.9),
        nose=0.11,
        lashes=True,
        skirt=True,
    ),
    Person(
        "kofi",
        _skin("#8a5434"),
        "#91502f",
        _hair("#211a18"),
        _kofi,
        height=1.24,
        girth=1.04,
        skull=(0.92, 0.93, 1.03),
        nose=0.2,
        brow=0.07,
    ),
    Person(
        "asha",
        _skin("#c4855a"),
        "#c9704f",
        _hair("#35211c"),
        _asha,
        height=1.08,
        girth=0.86,
        skull=(0.94, 0.93, 0.98),
        nose=0.13,
        lashes=True,
    ),
    Person("pip", _skin("#f9c9a2"), "#f8b494", _hair("#e0ac45"), _pip, height=0.78, girth=0.84, nose=0.14),
    Person(
        "rosa",
        _skin("#e9b896"),
        "#e8907e",
        _hair("#b9b9c4"),
        _rosa,
        height=0.88,
        girth=1.14,
        nose=0.17,
        skirt=True,
    ),
)


def _open_eyes(person: Person) -> list[Part]:
    x, y, z = person.on_face(0.37, 0.04, -0.04)
    glints = [ball((side * x - 0.06, y - 0.12, z + 0.09), (0.048, 0.2, 0.048)) for side in (-1, 1)]
    parts = [
        Part(ball((x, y, z), (0.2, 0.12, 0.23)).mirrored(), EYE_WHITE, 0),
        Part(ball((x - 0.02, y - 0.1, z + 0.01), (0.155, 0.2, 0.19)).mirrored(), PUPIL, 0, coat=True),
        Part(union(*glints), GLINT, 0, coat=True),
    ]
    if person.lashes:
        lid = [person.on_face(*at, 0.03) for at in ((0.44, 0.25), (0.54, 0.16), (0.65, 0.16))]
        parts.append(Part(tube(lid, 0.035).mirrored(), PUPIL, 0))
    return parts


def _shut_eyes(person: Person) -> list[Part]:
    lid = [person.on_face(*at) for at in ((0.2, 0.08), (0.31, -0.02), (0.45, -0.02), (0.57, 0.08))]
    return [Part(tube(lid, 0.055).mirrored(), PUPIL, 0)]


def _mouth(person: Person, *, cheering: bool) -> list[Part]:
    drop = 0.36 if cheering else 0.27
    grin = ball(person.on_face(0, -0.36), (0.32, 0.4, drop)).carved(ball((0, -0.9, -0.13), (0.48, 0.9, 0.32)))
    teeth = grin & ball((0, -0.9, -0.2), (0.3, 0.9, 0.31))
    return [Part(grin, MOUTH, 0, coat=True), Part(teeth, EYE_WHITE, 0, coat=True)]


def head(person: Person, *, asleep: bool = False, cheering: bool = False) -> list[Part]:
    blush = _skin(person.blush)
    brow = tube([person.on_face(*at) for at in ((0.24, 0.45), (0.42, 0.46), (0.6, 0.35))], person.brow)
    nose = ball(person.on_face(0, -0.17, 0.02), (person.nose * 1.1, person.nose, person.nose * 0.9))
    parts = [
        Part(ball((0, 0, 0), person.skull), person.skin),
        Part(ball((person.skull[0], -0.08, -0.1), (0.15, 0.12, 0.2)).mirrored(), person.skin),
        Part(nose, blush, 0.02),
        Part(brow.mirrored(), person.hair, 0),
        *(_shut_eyes(person) if asleep else _open_eyes(person)),
    ]
    if not person.bearded:
        parts.append(Part(ball(person.on_face(0.58, -0.33), 0.15).mirrored(), blush, 0.05, coat=True))
        parts += _mouth(person, cheering=cheering)
    return parts + person.features(person)
