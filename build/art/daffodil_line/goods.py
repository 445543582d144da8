"""Modelled goods: wooden cubes, rubble and steel."""

from __future__ import annotations

from collections.abc import Iterator

from art.lumps import lump
from art.solid.paints import Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import Shape, ball, box, noise, slab, union

RUBBLE = ("#b08454", "#c09a6c", "#9f7850")
HEAPS = {
    1: ((0, 0, 0),),
    2: ((-0.85, 0.1, 0), (0.85, -0.1, 0)),
    3: ((-0.85, -0.2, 0), (0.85, -0.2, 0), (0, 0.7, 0.7)),
    4: ((-1.65, 0, 0), (0, -0.45, 0), (1.65, 0, 0), (-0.5, 0.65, 0.8)),
    5: ((-1.65, -0.1, 0), (0, -0.5, 0), (1.65, -0.1, 0), (-0.85, 0.6, 0.8), (0.85, 0.6, 0.8)),
    6: ((-1.65, -0.1, 0), (0, -0.5, 0), (1.65, -0.1, 0), (-0.85, 0.5, 0.8), (0.85, 0.5, 0.8), (0, 1, 1.9)),
}
"""Where each stone lies. All can be seen, and so counted."""


def _stamps() -> Iterator[tuple[str, str, str, Shape]]:
    """Each cube's name, stain and ink, and its emblem, standing about the origin."""
    yield "iron", "#dd6a2a", "#431806", slab([(0, 0.62), (0.62, -0.5), (-0.62, -0.5)], 0.1)
    bricks = ((-0.33, 0.27, 0.27), (0.33, 0.27, 0.27), (0, -0.27, 0.6))
    yield "stone", "#b7bbbe", "#3f444c", union(*(box((x, 0, z), (half, 0.1, 0.2)) for x, z, half in bricks))
    yield "coal", "#35343c", "#c4c8d6", slab([(0, 0.66), (0.52, 0), (0, -0.66), (-0.52, 0)], 0.1)
    stroke = slab([(-0.22, 0.7), (0.22, 0.7), (0.12, -0.2), (-0.12, -0.2)], 0.1)
    yield "event", "#fbf5e4", "#b8281f", stroke | ball((0, 0, -0.52), 0.19)


def cubes() -> Iterator[Sculpt]:
    """Their headings keep the emblem nearly upright."""
    for seed, (name, stain, ink, emblem) in enumerate(_stamps()):
        wood = Paint(stain, 0.48, grain=noise(seed, (1.5, 26, 20)), grain_depth=0.07)
        parts = [
            Part(box((0, 0, 1), 1, 0.13), wood),
            Part(emblem.scaled(1.12).turned(x=-90).moved(z=2), Paint(ink, 0.6), coat=True),
        ]
        headings = [heading - 45 for heading in evenly(9, 90)]
        yield Sculpt(f"cube-{name}", parts, pixels=52, tilt=30, headings=headings, period=90, fineness=1.2)


def _stone(seed: int) -> Part:
    shape = lump(seed + 7, (1, 0.9, 0.82), 17, 0.05).roughened(noise(seed, 9), 0.008)
    return Part(shape.moved(z=0.66), Paint(RUBBLE[seed % 3], 0.8, grain=noise(seed, 24), grain_depth=0.11))


def rubble() -> Iterator[Sculpt]:
    for seed in range(3):
        yield Sculpt(f"stone-{seed}", [_stone(seed)], pixels=56, tilt=30, headings=evenly(8), period=360)
    for count, places in HEAPS.items():
        yield Sculpt(f"rubble-{count}", [_stone(seed).moved(*at) for seed, at in enumerate(places)], pixels=48)


def steel() -> Sculpt:
    """A length of girder."""
    flanges = [box((0, 0, z), (0.4, 1.15, 0.075), 0.04) for z in (0.075, 0.8)]
    girder = union(*flanges, box((0, 0, 0.44), (0.08, 1.15, 0.38)), blend=0.08).turned(z=-50)
    rolled = Paint("#a9bdd6", 0.4, metal=0.6, grain=noise(2, 9), grain_depth=0.04)
    return Sculpt("steel", [Part(girder, rolled)], pixels=70, tilt=48, headings=evenly(12, 180), period=180)


def goods() -> Iterator[Sculpt]:
    yield from cubes()
    yield from rubble()
    yield steel()
