"""Modelled engines: one for each card, and the train that runs the finished line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from art.daffodil_line.running_gear import (
    COPPER,
    DECK,
    PANE,
    RED,
    SOOT,
    barrel,
    both_sides,
    chassis,
    enamel,
    lined,
    roof,
    roundel,
    spoked,
    underframe,
    wheels,
)
from art.lumps import lump
from art.solid.paints import BRASS, STEEL, Paint
from art.solid.sculpt import Part, Sculpt, evenly
from art.solid.shapes import Vec, ball, box, disc, lathe, noise, ring, rod, slab, tube, union

AXIS = 1.04
"""The height of a boiler's middle."""
CREAM, YELLOW = enamel("#f3e8cc"), enamel("#f4c628")
STAVES = Paint("#a56a35", 0.55, grain=noise(1, (60, 60, 3)), grain_depth=0.22)
PLANKS = Paint("#a56a35", 0.6, grain=noise(2, (3, 30, 40)), grain_depth=0.2)
COAL = Paint("#2c2b32", 0.3)


def _chimney(kind: str) -> list[Part]:
    if kind == "balloon":
        profile = [(0.15, 1.3), (0.09, 1.42), (0.09, 1.52), (0.25, 1.82), (0.16, 1.96)]
    else:
        profile = [(0.16, 1.3), (0.095, 1.42), (0.11, 1.96)]
    stack = lathe([(0, 1.3), *profile, (0.08, 1.96), (0.07, 1.7), (0, 1.7)]).moved(1.18)
    cap = ring((1.18, 0, 1.95), profile[-1][0] + 0.015, 0.045)
    return [Part(stack, SOOT, 0.04), Part(cap, COPPER if kind == "copper" else BRASS)]


def _boiler(paint: Paint, domes: Sequence[float], chimney: str) -> list[Part]:
    parts = [
        Part(barrel(-0.7, 0.96, AXIS, 0.34), paint),
        Part(barrel(0.94, 1.42, AXIS, 0.36) | box((1.18, 0, 0.75), (0.2, 0.26, 0.12)), SOOT),
        Part(ball((1.41, 0, AXIS), (0.09, 0.29, 0.29)), SOOT),
        Part(ball((1.52, 0, AXIS), 0.045), BRASS),
        Part(rod((-0.46, 0, 1.35), (-0.46, 0, 1.58), 0.04), BRASS),
        Part(box((1.5, -0.3, DECK + 0.09), (0.06, 0.07, 0.09), 0.03), CREAM),
        Part(ball((1.55, -0.3, DECK + 0.1), 0.055), Paint("#ffd75e", glow=0.8)),
        *both_sides(rod((-0.6, 0.3, 1.27), (1.34, 0.3, 1.27), 0.016), STEEL),
        *_chimney(chimney),
    ]
    parts += [Part(barrel(x - 0.02, x + 0.02, AXIS, 0.352, 0.01), BRASS, 0) for x in (-0.26, 0.16, 0.58, 0.92)]
    return parts + [Part(rod((x, 0, 1.3), (x, 0, 1.55 - 0.08 * i), 0.15), BRASS, 0.04) for i, x in enumerate(domes)]


def _cab(paint: Paint, kind: str) -> list[Part]:
    sides = box((-0.94, 0, 0.89), (0.34, 0.49, 0.25), 0.03)
    parts = [
        Part(sides - box((-0.94, 0, 1.2), (0.29, 0.43, 0.4)), paint),
        Part(box((-1.42, 0, 0.88), (0.15, 0.47, 0.24), 0.03), paint),
        *(Part(lump(i, (0.12, 0.13, 0.11), 10).moved(-1.42, i * 0.17 - 0.34, 1.15), COAL) for i in range(5)),
        roof(-0.94, 0.44, 1.66, CREAM if kind == "open" else Paint("#55545e", 0.5)),
        lined(-0.94, 0.89, 0.34, 0.24),
        *both_sides(ball((-0.94, 0.49, 0.89), (0.15, 0.025, 0.09)), BRASS),
        Part(ball((-0.94, 0, 0.89), (0.105, 3, 0.055)), RED, 0, coat=True),
    ]
    if kind == "open":
        for x in (-1.23, -0.65):
            parts += both_sides(rod((x, 0.45, 1.1), (x, 0.45, 1.7), 0.025), BRASS)
        return [*parts, Part(rod((-0.9, -0.2, 0.9), (-0.8, -0.2, 1.35), 0.025), STEEL)]
    house = box((-0.94, 0, 1.45), (0.34, 0.49, 0.35), 0.03) & barrel(-1.4, -0.5, 0.71, 1.1)
    if kind == "round":
        panes = [roundel(-0.94, 0, 1.39, 0.15, 0.6)]
    else:
        panes = [box((x, 0, 1.39), (0.1, 0.6, 0.15), 0.04) for x in (-1.09, -0.79)]
    panes += [barrel(-0.64, -0.58, 1.52, 0.085).moved(y=y) for y in (-0.3, 0.3)]
    parts.append(Part(house, paint))
    for pane in panes:
        parts += [Part(pane.grown(0.03), BRASS, 0, coat=True), Part(pane, PANE, 0, coat=True)]
    return parts


def _tank(kind: str, paint: Paint) -> list[Part]:
    if kind == "saddle":
        saddle = box((0.24, 0, 1.24), (0.68, 0.46, 0.3), 0.2).cut((0, 0, 1.0), (0, 0, -1))
        return [Part(saddle, paint), Part(disc((0.24, 0, 1.57), 0.13, 0.05), BRASS), lined(0.24, 1.17, 0.56, 0.18)]
    if kind == "sloped":
        outline = [(-0.58, DECK), (-0.58, 1.2), (0.24, 1.2), (0.94, 0.88), (0.94, DECK)]
        return [Part(slab(outline, 0.48, 0.03), paint), lined(-0.14, 0.92, 0.42, 0.26)]
    half, rise = (0.86, 0.28) if kind == "long" else (0.56, 0.23)
    tanks = box((half - 0.57, 0, DECK + rise), (half, 0.48, rise), 0.04)
    return [Part(tanks, paint), lined(half - 0.57, DECK + rise, half, rise)]


def _splashers(axles: Sequence[float], radius: float, paint: Paint) -> list[Part]:
    parts = []
    for x in axles:
        cover = roundel(x, 0, radius + 0.1, radius + 0.06, 0.55).cut((0, 0, DECK), (0, 0, -1))
        beading = (cover.grown(0.02) - roundel(x, 0, radius + 0.1, radius + 0.02, 1)) - box((x, 0, 0.6), (1, 0.5, 1))
        parts += [Part(cover, paint), Part(beading, BRASS, 0, coat=True)]
    return parts


def engine(
    colour: str,
    axles: Sequence[float],
    radius: float,
    *,
    tank: str = "",
    cab: str = "square",
    chimney: str = "plain",
    domes: Sequence[float] = (),
    pony: float | None = None,
) -> list[Part]:
    paint = enamel(colour)
    sides = _tank(tank, paint) if tank else _splashers(axles, radius, paint)
    return [*chassis(axles, radius, paint, pony), *_boiler(paint, domes, chimney), *sides, *_cab(paint, cab)]


def _snowplough() -> list[Part]:
    wing = slab([(-0.06, 0.04), (0.32, 0.04), (0.1, 0.4), (0.05, 0.8), (0.16, 1.1), (-0.06, 1.05)], 0.55, 0.02)
    blade = wing.moved(y=0.2).turned(z=32).moved(2.0).cut((0, -0.01, 0), (0, -1, 0))
    stripes = [box((2, y, 0.6), (0.45, 0.055, 0.6)) & blade.grown(0.02) for y in (0.16, 0.42)]
    snow = ball((-0.94, 0, 1.8), (0.42, 0.48, 0.13)).roughened(noise(5, 12), 0.012)
    return [
        *engine("#5a6e82", (-0.66, -0.04, 0.58), 0.27, tank="long", cab="round", domes=(0.24,)),
        *both_sides(blade, enamel("#eef2f6")),
        *(Part(side.shape, RED, 0, coat=True) for stripe in stripes for side in both_sides(stripe, RED)),
        Part(snow, Paint("#ffffff", 0.8, glow=0.1)),
    ]


def _prototype() -> list[Part]:
    """An upright boiler, a flywheel and a water butt."""
    dial = roundel(0.42, -0.41, 1.18, 0.11, 0.03)
    trestle = tube([(-0.6, 0.3, DECK), (-0.42, 0.3, 1.14), (-0.24, 0.3, DECK)], 0.03)
    return [
        *chassis((-0.84, 0.54), 0.3, enamel("#d8a632")),
        Part(disc((0.34, 0, 1.02), 0.4, 0.38), STAVES),
        Part(ball((0.34, 0, 1.4), (0.39, 0.39, 0.36)), COPPER),
        Part(disc((0.34, 0, 1.9), 0.09, 0.22) - disc((0.34, 0, 2.1), 0.06, 0.2), SOOT, 0.04),
        Part(ring((0.34, 0, 2.11), 0.11, 0.04), COPPER),
        *(Part(ring((0.34, 0, z), 0.4, 0.025), BRASS) for z in (0.72, 1.02, 1.38)),
        Part(dial.grown(0.015), BRASS),
        Part(dial.moved(y=-0.04), CREAM, 0, coat=True),
        Part(rod((0.42, -0.46, 1.18), (0.47, -0.46, 1.24), 0.014), SOOT, 0),
        Part(tube([(0.7, 0, 1.28), (1.22, 0, 1.28), (1.22, 0, 1)], 0.04), COPPER),
        Part(disc((1.22, 0, 0.86), 0.17, 0.22, 0.04), BRASS),
        *both_sides(spoked(-0.42, 0.38, 1.14, 0.38), RED),
        *both_sides(trestle, STEEL),
        Part(rod((-0.42, -0.44, 1.14), (-0.42, 0.44, 1.14), 0.04), STEEL),
        Part(lathe([(0, DECK), (0.26, DECK), (0.31, 0.92), (0.26, 1.2), (0, 1.18)]).moved(-1.18), STAVES),
        *(Part(ring((-1.18, 0, z), 0.29, 0.022), SOOT) for z in (0.78, 1.06)),
    ]


def _crane() -> list[Part]:
    tip: Vec = (1.75, 0, 2.2)
    lattice: list[Vec] = [(0.05 + 0.2 * i, 0, (1.78 + 0.05 * i) if i % 2 else (1.5 + 0.082 * i)) for i in range(8)]
    chords = [rod((0, y, z), tip, 0.028) for y, z in ((-0.1, 1.5), (0.1, 1.5), (0, 1.78))]
    hook = ring((0, 0, 0), 0.08, 0.026).turned(x=90).carved(box((-0.08, 0, 0.06), 0.06)).moved(1.75, 0, 1.56)
    warning = [box((0, 0, 0), (0.04, 0.6, 0.2)).turned(y=30).moved(-0.42 + 0.17 * i, 0, 0.87) for i in range(6)]
    band = box((0, 0, 0.87), (0.47, 0.6, 0.14)) - box((0, 0, 0.87), (1, 0.42, 1))
    return [
        *engine("#e27c2a", (-0.56, 0.44), 0.28, tank="side", cab="open"),
        Part(disc((-0.05, 0, 1.56), 0.17, 0.28, 0.04), SOOT),
        Part(roundel(-0.05, 0, 1.62, 0.12, 0.2), BRASS),
        Part(union(*chords, *(rod(a, b, 0.02) for a, b in pairwise(lattice))), YELLOW),
        Part(union(roundel(*tip, 0.08, 0.04), rod(tip, (1.75, 0, 1.64), 0.014), hook), STEEL),
        Part(band, YELLOW, 0, coat=True),
        Part(union(*warning) & band, SOOT, 0, coat=True),
    ]


def fleet() -> dict[str, list[Part]]:
    return {
        "1": engine("#b8342e", (-0.36, 0.44), 0.3, tank="sloped", chimney="copper", domes=(0.4,), pony=-1.16),
        "2": engine("#2f8a4e", (-0.36, 0.4), 0.29, tank="saddle", cab="round", chimney="copper", pony=-1.14),
        "3": engine("#3168c4", (-0.72, -0.06, 0.6), 0.28, tank="side", domes=(0.54, 0)),
        "4": engine("#7c44a4", (-0.3, 0.54), 0.39, cab="round", chimney="copper", domes=(0.3,), pony=-1.2),
        "5": engine("#9c6434", (-0.56, 0.4), 0.25, tank="saddle", cab="open", chimney="balloon"),
        "6": engine("#22969c", (-0.98, -0.44, 0.1, 0.64), 0.25, tank="long", chimney="balloon", domes=(0.14,)),
        "7": engine("#eab830", (-0.26, 0.54), 0.36, cab="open", domes=(0.52, -0.02), pony=-1.18),
        "8": _snowplough(),
        "11": _prototype(),
        "utility": _crane(),
    }


def _rolling_stock() -> list[Part]:
    return [*underframe(1.4, SOOT), *wheels(-0.85, 0.25, RED), *wheels(0.85, 0.25, RED)]


def carriage() -> list[Part]:
    windows = [box((x * 0.5, 0, 1.3), (0.16, 0.6, 0.17), 0.04) for x in range(-2, 3)]
    return [
        *_rolling_stock(),
        Part(box((0, 0, 1.2), (1.34, 0.5, 0.56), 0.04) & barrel(-2, 2, 0.65, 1.1), enamel("#93402a")),
        Part(box((0, 0, 1.32), (1.4, 0.6, 0.27)), CREAM, 0, coat=True),
        *(Part(window, Paint("#4f7f9c", 0.2), 0, coat=True) for window in windows),
        lined(0, 0.85, 1.3, 0.2),
        roof(0, 1.42, 1.6, Paint("#cfcdc8", 0.55)),
        *(Part(disc((x, 0, 1.8), 0.08, 0.06, 0.03), BRASS) for x in (-0.8, 0, 0.8)),
    ]


def wagon() -> list[Part]:
    """Open, and loaded with stone."""
    parts = [
        *_rolling_stock(),
        Part(box((0, 0, 0.96), (1.34, 0.5, 0.32)) - box((0, 0, 1.3), (1.26, 0.42, 0.3)), PLANKS),
    ]
    for x in (-1.28, -0.42, 0.42, 1.28):
        parts += both_sides(box((x, 0.5, 0.96), (0.05, 0.02, 0.32)), SOOT)
    for index in range(10):
        stone = lump(index, (0.32, 0.26, 0.28), 12).moved(index // 2 * 0.49 - 0.98, index % 2 * 0.36 - 0.18, 1.22)
        parts.append(Part(stone, Paint(("#b7bbbe", "#999ea4", "#cbc8c0")[index % 3], 0.8)))
    return parts


def _facing_the_player(parts: Sequence[Part]) -> list[Part]:
    return [part.turned(z=-90) for part in parts]


def engines() -> Iterator[Sculpt]:
    built = fleet()
    for name, parts in built.items():
        yield Sculpt(f"loco-{name}", _facing_the_player(parts), pixels=150, tilt=72, headings=(294,), fineness=1.7)
    for name, parts in (("engine", built["2"]), ("carriage", carriage()), ("wagon", wagon())):
        turned = _facing_the_player(parts)
        yield Sculpt(f"train-{name}", turned, pixels=56, tilt=44, headings=evenly(16), period=360, fineness=1)
