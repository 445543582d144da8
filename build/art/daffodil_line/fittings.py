"""The yard's bins, the seats' markers and the flag at the front."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from art.solid.paints import BRASS, IRON, SEAT, Paint
from art.solid.sculpt import Part, Sculpt
from art.solid.shapes import ball, box, disc, noise, rod, slab, union

DEAL = Paint("#c4914f", 0.6, grain=noise(3, (40, 2.5, 40)), grain_depth=0.14)
FLOORING = Paint("#7d5530", 0.7, grain_depth=0.16)
WIDE, LONG, RIM = 1, 1.95, 0.5
"""Half a bin's width and length, and its height."""


def _bin() -> list[Part]:
    """Planked, with a broad ledge at the front for its label."""
    walls = box((0, 0, RIM / 2), (WIDE, LONG, RIM / 2), 0.05) - box((0, 0.24, 0.5), (WIDE - 0.11, LONG - 0.35, 1), 0.04)
    parts = [Part(walls, DEAL)]
    for plank in range(4):
        board = box(((plank - 1.5) * 0.45, 0.24, 0.08), (0.218, LONG - 0.33, 0.06), 0.02)
        parts.append(Part(board, replace(FLOORING, grain=noise(plank, (40, 2.5, 40))), 0.002))
    parts.append(Part(box((0, 0, 0.03), (WIDE - 0.06, LONG - 0.06, 0.03)), Paint("#2a1a0e"), 0.002))
    corners = union(*(box((x * WIDE, y * LONG, 0.3), (0.2, 0.2, 0.4)) for x in (-1, 1) for y in (-1, 1)))
    return [*parts, Part(walls.grown(0.015) & corners, IRON)]


def _flag() -> list[Part]:
    pennant = slab([(0, 2.9), (-1.5, 2.3), (0, 1.7)], 0.04, 0.02)
    return [
        Part(disc((0, 0, 0.08), 0.3, 0.08, 0.05), IRON),
        Part(rod((0, 0, 0), (0, 0, 3), 0.08), Paint("#f3e7c8", 0.5)),
        Part(ball((0, 0, 3.05), 0.15), BRASS),
        Part(pennant, Paint("#e8301a", 0.6, glow=0.15)),
    ]


def fittings() -> Iterator[Sculpt]:
    yield Sculpt("bin", _bin(), pixels=125, tilt=20)
    yield Sculpt("marker", [Part(disc((0, 0, 0.36), 1, 0.36, 0.12), SEAT)], pixels=44, tilt=30)
    yield Sculpt("flag", _flag(), pixels=48)
