"""Faceted gems of any convex outline and colour.

`gem(CUTS["pear"], "#2f74d8", x, y, radius)` is a piece of SVG that needs no definitions of its own.
"""

from __future__ import annotations

import colorsys
import math
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from art.kit import mix, points

Point = tuple[float, float]
Facet = tuple[list[Point], float]


@dataclass(frozen=True)
class Cut:
    """A clockwise outline within the unit circle. A brilliant needs an even number of corners; steps take any."""

    outline: Sequence[Point]
    steps: bool = False
    table: float = 0.54


def regular(corners: int, wide: float = 1, tall: float = 1, turn: float = 0) -> list[Point]:
    """A regular outline whose first corner is at the top, or `turn` degrees on."""
    angles = (math.radians(turn) + math.tau * i / corners for i in range(corners))
    return [(wide * math.sin(a), -tall * math.cos(a)) for a in angles]


def mirrored(right: Sequence[Point]) -> list[Point]:
    """The outline whose right half runs through these corners from top to bottom."""
    return [*right, *((-x, y) for x, y in reversed(right) if x)]


CUTS = {
    "round": Cut(regular(16)),
    "oval": Cut(regular(16, 0.74)),
    "pear": Cut(mirrored([(0, -1), (0.33, -0.64), (0.6, -0.2), (0.73, 0.25), (0.64, 0.66), (0.36, 0.92), (0, 1)])),
    "marquise": Cut(mirrored([(0, -1), (0.33, -0.7), (0.53, -0.36), (0.6, 0), (0.53, 0.36), (0.33, 0.7), (0, 1)])),
    "trillion": Cut(
        mirrored([(0, -0.95), (0.36, -0.55), (0.65, -0.12), (0.86, 0.3), (0.97, 0.7), (0.5, 0.84), (0, 0.88)])
    ),
    "cushion": Cut(
        mirrored(
            [
                (0, -0.86),
                (0.5, -0.84),
                (0.76, -0.76),
                (0.84, -0.5),
                (0.86, 0),
                (0.84, 0.5),
                (0.76, 0.76),
                (0.5, 0.84),
                (0, 0.86),
            ]
        )
    ),
    "emerald": Cut(mirrored([(0.42, -0.95), (0.7, -0.67), (0.7, 0.67), (0.42, 0.95)]), steps=True),
    "hexagon": Cut(regular(6), steps=True),
    "square": Cut(regular(4, 1.1, 1.1, 45), steps=True),
    "lozenge": Cut(regular(4, 0.78), steps=True),
    "kite": Cut(mirrored([(0.52, -0.74), (0.98, -0.22), (0, 0.96)]), steps=True),
    "shard": Cut(
        [
            (-0.2, -0.98),
            (0.42, -0.7),
            (0.92, -0.12),
            (0.7, 0.62),
            (0.12, 0.94),
            (-0.62, 0.76),
            (-0.95, 0.1),
            (-0.66, -0.52),
        ],
        table=0.42,
    ),
}


def tone(colour: str, light: float) -> str:
    """The colour under this much light: 0 is its deepest shade, 0.5 itself and 1 nearly white."""
    hue, own, saturation = colorsys.rgb_to_hls(*(int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)))
    offset = max(-1.0, min(1.0, light * 2 - 1))
    level = own + offset * (min(0.97, own * 2.3) - own if offset > 0 else own * 0.78)
    if offset < 0 and 0.07 < hue < 0.18:
        hue += offset * 0.06  # Yellows darken to amber, not to olive.
    return "#" + "".join(f"{round(c * 255):02x}" for c in colorsys.hls_to_rgb(hue, level, saturation))


def sparkle(x: float, y: float, size: float, colour: str = "#fff") -> str:
    """A four-pointed glint."""
    halo = "".join(f'<circle r="{r}" opacity=".1"/>' for r in (0.46, 0.36, 0.27, 0.19))
    star = "M0-1L.11-.11 1 0 .11.11 0 1-.11.11-1 0-.11-.11Z"
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({size:.2f})" fill="{colour}">{halo}<path d="{star}"/></g>'


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _centre(corners: Sequence[Point]) -> Point:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def _facing(corners: Sequence[Point], centre: Point) -> float:
    """1 for a facet that looks at the lamp, -1 for one that looks away."""
    x, y = _centre(corners)
    return math.cos(math.atan2(y - centre[1], x - centre[0]) - math.radians(232))


def _brilliant(rim: list[Point], table: float) -> Iterator[Facet]:
    centre, count = _centre(rim), len(rim)
    ring = [_between(centre, p, (1 + table) / 2 + 0.02 if i % 2 else table) for i, p in enumerate(rim)]
    for i in range(0, count, 2):
        after = (i + 2) % count
        for corners, lift in (
            ([rim[i], ring[i + 1], ring[i], ring[i - 1]], 0.02),
            ([ring[i], ring[i + 1], ring[after]], 0.14),
            ([rim[i], rim[i + 1], ring[i + 1]], -0.14),
            ([rim[i + 1], rim[after], ring[i + 1]], 0.04),
        ):
            yield corners, 0.5 + lift + 0.3 * _facing(corners, centre)
        middle = _between(ring[i], ring[after], 0.5)
        for corners, lift in (([centre, ring[i], middle], 0.1), ([centre, middle, ring[after]], -0.1)):
            yield corners, 0.52 + lift - 0.18 * _facing(corners, centre)


def _stepped(rim: list[Point], table: float) -> Iterator[Facet]:
    centre = _centre(rim)
    sizes = (1, (1 + table) / 2 + 0.04, table + 0.06, table * 0.66, table * 0.3, 0)
    rings = [[_between(centre, p, size) for p in rim] for size in sizes]
    for step, (lift, swing) in enumerate(((-0.06, 0.3), (0.12, 0.3), (-0.06, -0.2), (0.08, -0.2), (0.02, -0.26))):
        for i in range(len(rim)):
            corners = [rings[step][i - 1], rings[step][i], rings[step + 1][i], rings[step + 1][i - 1]]
            yield corners, 0.5 + lift + swing * _facing(corners, centre)


def facets(faces: Sequence[Facet], colour: str, line: float) -> str:
    """Paint polygons, each with its amount of light, as polished faces with bright edges."""
    levels = [max(0, min(12, round(light * 12))) for _, light in faces]
    name = f"f{colour[1:]}-{zlib.crc32(repr(faces).encode()) % 46656:x}"
    shades = "".join(
        f'<linearGradient id="{name}-{n}" x2="1" y2="1"><stop stop-color="{tone(colour, n / 12 + 0.14)}"/>'
        f'<stop offset="1" stop-color="{tone(colour, n / 12 - 0.14)}"/></linearGradient>'
        for n in sorted(set(levels))
    )
    body = "".join(
        f'<polygon points="{points(corners)}" fill="url(#{name}-{n})"/>'
        for (corners, _), n in zip(faces, levels, strict=True)
    )
    edge = mix(tone(colour, 1), "#ffffff", 0.3)
    return f'{shades}<g stroke="{edge}" stroke-opacity=".5" stroke-width="{line:g}" stroke-linejoin="round">{body}</g>'


def gem(cut: Cut, colour: str, x: float, y: float, radius: float, turn: float = 0, glint: bool = True) -> str:
    """A gem centred on x, y and turned by `turn` degrees, still lit from the upper left. It reaches 1.03 radii."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    rim = [(100 * (px * cos - py * sin), 100 * (px * sin + py * cos)) for px, py in cut.outline]
    chance = random.Random(colour)
    faces = [(c, v + chance.uniform(-0.09, 0.09)) for c, v in (_stepped if cut.steps else _brilliant)(rim, cut.table)]
    deep = tone(colour, 0)
    body = f'<polygon points="{points(rim)}" fill="{colour}" stroke="{deep}" stroke-width="6" stroke-linejoin="round"/>'
    body += facets(faces, colour, 0.9)
    if glint:
        corner = min(rim, key=lambda p: p[0] + p[1])
        body += sparkle(*_between(_centre(rim), corner, cut.table), 30)
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({radius / 100:.3f})">{body}</g>'
