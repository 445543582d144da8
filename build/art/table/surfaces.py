"""Walnut, baize, card stock and brass."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator

from art.kit import blur, document, mix
from art.table.paint import group, line, linear, mottle, radial, shape, sheet


def _figure(rng: random.Random, height: int) -> str:
    """Growth rings as a saw lays them open: nested arches round a wandering heart."""
    heart, phase, start = rng.uniform(0.3, 0.7) * height, rng.uniform(0, 6), rng.uniform(-500, 300)
    taper, rings, radius = rng.uniform(0.035, 0.06), [], 6.0
    while radius < height * 1.3:
        radius += rng.uniform(3, 8)
        sides: list[list[str]] = [[], []]
        tip = start + (radius - 22) / taper
        for x in (tip - (tip + 40) * (step / 70) ** 2 for step in range(70, -1, -1)):
            depth = 22 + (x - start) * taper
            if abs(depth) <= radius + 1e-6:
                half = math.sqrt(max(0, radius**2 - depth**2))
                drift = heart + 11 * math.sin(x / 260 + phase) + 2.5 * math.sin(x / 61 + radius / 19)
                sides[0].append(f"{x:.0f} {drift - half:.1f}")
                sides[1].append(f"{x:.0f} {drift + half:.1f}")
        if sides[0]:
            path = "M" + " ".join(sides[0] + sides[1][::-1])
            rings.append(line(path, "#1d0d05", rng.uniform(1, 4.5), opacity=rng.uniform(0.1, 0.36)))
    return "".join(rings)


def _plank(seed: int, width: int, height: int, tone: str) -> tuple[str, str]:
    """One board and the definitions that it needs."""
    rng = random.Random(seed)
    defs = (
        mottle(f"dark{seed}", ".0016 .035", "#200e06", 1.5, -0.52, seed)
        + mottle(f"light{seed}", ".002 .06", "#b57a45", 1.0, -0.42, seed + 40)
        + mottle(f"pores{seed}", ".035 .9", "#170a04", 1.7, -0.8, seed + 80, 2)
        + f'<clipPath id="board{seed}"><rect width="{width}" height="{height}"/></clipPath>'
    )
    body = sheet(width, height, tone, f"light{seed}", f"dark{seed}", f"pores{seed}") + _figure(rng, height)
    return f'<g clip-path="url(#board{seed})">{body}</g>', defs


def wood() -> str:
    body, defs = "", radial("lamp", 0.4, 0.3, 0.85, "#ffc67a/.13", "#7a3c14/.04", "#0c0400/.42")
    for index, share in enumerate((0.6, 0.2, 0.8, 0.35, 0.65)):
        board, needs = _plank(index + 1, 1920, 216, mix("#4c2b18", "#69401f", share))
        joint = line("M0 215H1920", "#120702", 2.4, opacity=0.75) + line("M0 1H1920", "#d9a268", 1.2, opacity=0.2)
        body += group(board + joint, f"translate(0 {index * 216})")
        defs += needs
    return document(1920, 1080, body + sheet(1920, 1080, "url(#lamp)"), defs)


def shelf() -> str:
    board, defs = _plank(9, 1920, 70, "#86532a")
    defs += linear("top", 0, 1, "#1a0c04/.6", "#ffd9a0/.3") + linear("front", 0, 1, "#000/0", "#000/.12", "#000/.55")
    body = board + shape("M0 0H1920V22H0Z", "top") + shape("M0 22H1920V70H0Z", "front")
    body += line("M0 23H1920", "#ffe2b0", 3, opacity=0.5) + line("M0 55H1920", "#1a0c04", 2.5, opacity=0.6)
    return document(1920, 70, body + line("M0 57.5H1920", "#e8b678", 1.4, opacity=0.35), defs)


def _fibres(seed: int, count: int, colours: tuple[str, str], opacity: float) -> str:
    """Short hairs, repeated across each edge of a 512 square."""
    rng, hairs = random.Random(seed), []
    for _ in range(count):
        x, y, *bend = rng.uniform(0, 512), rng.uniform(0, 512), *(rng.uniform(-7, 7) for _ in range(4))
        path = f"M{x:.0f} {y:.0f}q" + " ".join(f"{value:.0f}" for value in bend)
        hairs.append(line(path, rng.choice(colours), 0.6, opacity=opacity))
    copies = "".join(f'<use href="#hairs" x="{x}" y="{y}"/>' for x, y in ((512, 0), (-512, 0), (0, 512), (0, -512)))
    return f'<g id="hairs">{"".join(hairs)}</g>{copies}'


def felt() -> str:
    defs = (
        mottle("nap", ".75", "#081f16", 1.1, -0.36, 1, 2)
        + mottle("sheen", ".55", "#63a684", 0.6, -0.22, 2, 2)
        + mottle("cloud", ".04", "#0c2c20", 0.3, -0.08, 3)
    )
    body = sheet(512, 512, "#225741", "sheen", "nap", "cloud") + _fibres(1, 800, ("#6fb08e", "#0a2218"), 0.16)
    return document(512, 512, body, defs)


def paper() -> str:
    defs = (
        mottle("tooth", ".6", "#9c8354", 0.4, -0.13, 4, 2)
        + mottle("pulp", ".025", "#cfb47c", 0.4, -0.13, 5, 4)
        + mottle("linen", ".08 .7", "#fffdf4", 0.8, -0.3, 6, 1)
    )
    body = sheet(512, 512, "#f3e7c9", "pulp", "tooth", "linen") + _fibres(2, 220, ("#a68a58", "#fffdf4"), 0.22)
    return document(512, 512, body, defs)


def brass() -> str:
    defs = (
        linear("metal", 0, 1, "#fdedb8", "#f0d286", "#e2ba63", "#d0a24b", "#bb8a3a")
        + mottle("scratch", ".006 .9", "#7d5518", 0.6, -0.25, 7, 2)
        + mottle("polish", ".01 .7", "#fff8dc", 0.7, -0.3, 8, 2)
        + blur("soft", 22)
    )
    gleam = shape("M130-20h70l-50 170h-70Z", "#fffbe8", "soft", 0.25)
    return document(512, 128, sheet(512, 128, "url(#metal)", "scratch", "polish") + gleam, defs)


def drawings() -> Iterator[tuple[str, str]]:
    for draw in (wood, felt, paper, brass, shelf):
        yield draw.__name__, draw()
