"""The eleven gems. Each has its own outline, and its own step on a ladder from dark to light."""

from __future__ import annotations

from collections.abc import Iterator

from art.gems import CUTS, Cut, facets, gem, mirrored, regular, sparkle
from art.pen import (
    at,
    dark,
    flat,
    icon,
    line,
    polygon,
    shape,
    stamp,
    star,
)

COLOURS = {
    "obsidian": "#14131a",
    "warpstone": "#053f47",
    "soulstone": "#511490",
    "fire-ruby": "#cc1418",
    "mossheart": "#219e3c",
    "orichalcum": "#dd6e22",
    "permafrost": "#5fbcf6",
    "echoglass": "#f5a6dc",
    "electrum": "#ffd93c",
    "diamond-dust": "#def6f6",
    "star-tear": "#ffffff",
}
BLADE = Cut([(0.16, -1), (0.44, -0.3), (0.36, 0.5), (-0.16, 1), (-0.44, 0.3), (-0.34, -0.5)], steps=True, table=0.3)
TEAR = Cut(mirrored([(0, -1), (0.2, -0.56), (0.48, -0.1), (0.66, 0.3), (0.6, 0.68), (0.34, 0.92), (0, 1)]))
HEART = Cut(mirrored([(0, -0.48), (0.26, -0.8), (0.62, -0.84), (0.92, -0.58), (0.96, -0.16), (0.56, 0.42), (0, 0.92)]))
TRIANGLE = Cut(mirrored([(0, -0.92), (0.52, -0.1), (0.96, 0.8), (0, 0.84)]))
INGOT = Cut(mirrored([(0.66, -0.46), (0.98, 0.46)]), steps=True, table=0.6)
WEDGE = Cut(mirrored([(0.95, -0.66), (0.9, -0.4), (0.12, 0.72)]), steps=True)


def _cut(name: str) -> str:
    colour = COLOURS[name]
    if name == "permafrost":
        spike = Cut(mirrored([(0, -1), (0.42, -0.3), (0, 1)]), steps=True, table=0.1)
        arms = "".join(gem(spike, colour, x, y, 24, i * 60, False) for i, (x, y) in enumerate(regular(6, 24, 24)))
        return arms + gem(CUTS["hexagon"], colour, 0, 0, 18)
    if name == "warpstone":
        outer, crest, inner = regular(10, 45, 45), regular(10, 34, 34, 14), regular(10, 20, 20, 28)
        faces = [
            ([a[i - 1], a[i], b[i], b[i - 1]], 0.55 + lit * (a[i][0] + a[i][1]))
            for a, b, lit in ((outer, crest, -0.007), (crest, inner, 0.009))
            for i in range(10)
        ]
        return (
            line(polygon(outer) + polygon(inner), "#02181c", 4)
            + facets(faces, colour, 0.6)
            + sparkle(-24, -24, 14, "#9ffff0")
        )
    if name == "diamond-dust":
        grains = ((0, -25, 22), (-26, 23, 21), (26, 23, 21))
        return (
            "".join(
                at(x, y, line(polygon(regular(4, r, r)), "#27505c", 4)) + gem(Cut(regular(4), True), colour, x, y, r)
                for x, y, r in grains
            )
            + sparkle(30, -22, 13)
            + sparkle(-31, -16, 10)
        )
    if name == "echoglass":
        return gem(WEDGE, colour, 0, 21, 37, 180, False) + gem(WEDGE, colour, 0, -21, 37)
    if name == "star-tear":
        rim = line(polygon((x * 46, y * 46) for x, y in TEAR.outline), "#3c4468", 3.5)
        wash = flat(polygon((x * 45, y * 45) for x, y in TEAR.outline), colour, 0.62)
        return (
            rim
            + gem(TEAR, "#e8eaf8", 0, 0, 44, glint=False)
            + wash
            + at(0, 14, shape(star(4, 21, 6), "#b9c2f0", 0.7, colour))
        )
    cut, radius = {
        "obsidian": (BLADE, 48),
        "soulstone": (CUTS["round"], 43),
        "fire-ruby": (TRIANGLE, 48),
        "mossheart": (HEART, 48),
        "orichalcum": (INGOT, 48),
        "electrum": (CUTS["square"], 47),
    }[name]
    return gem(cut, colour, 0, 0, radius)


def jewel(name: str, x: float = 0, y: float = 0, size: float = 1) -> str:
    """A gem that fills 100 units at size 1."""
    return at(x, y, stamp(_cut(name)), size)


def brilliant(x: float, y: float, radius: float, colour: str = "#6fdcea") -> str:
    """A gem of no particular kind, seen from the side."""
    crown = [
        ([(-10, -3), (-6, -8), (-4, -3)], 0.8),
        ([(-6, -8), (0, -8), (-4, -3)], 0.95),
        ([(-4, -3), (0, -8), (4, -3)], 0.7),
        ([(0, -8), (6, -8), (4, -3)], 0.55),
        ([(6, -8), (10, -3), (4, -3)], 0.4),
    ]
    pavilion = [
        ([(-10, -3), (-4, -3), (0, 9)], 0.6),
        ([(-4, -3), (4, -3), (0, 9)], 0.45),
        ([(4, -3), (10, -3), (0, 9)], 0.2),
    ]
    faces = [([(float(a), float(b)) for a, b in corners], lit) for corners, lit in crown + pavilion]
    return at(
        x, y, stamp(line("M-10-3L-6-8H6L10-3L0 9Z", dark(colour, 0.75), 1.2) + facets(faces, colour, 0.25)), radius / 10
    )


def crystals(x: float, y: float, size: float, colour: str = "#7fd6e6") -> str:
    prism = (
        shape("M-4 0L-5-20L0-28L5-20L4 0Z", colour, 0.6)
        + flat("M0-28L5-20L4 0H1V-19Z", dark(colour, 0.4), 0.7)
        + flat("M0-28L1-19L-5-20Z", "#ffffff", 0.6)
    )
    cluster = "".join(at(dx, 0, stamp(prism), s, dx * 7) for dx, s in ((-5, 0.7), (5, 0.8), (0, 1)))
    return at(x, y, cluster, size)


def drawings() -> Iterator[tuple[str, str]]:
    for name in COLOURS:
        yield f"gem-{name}", icon(_cut(name), 160)
