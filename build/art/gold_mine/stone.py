"""Rock, sand, boulders and ore: what the tiles are cut from."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Sequence

from art.kit import blur, document, grain, mix, points
from art.table.paint import glint, group, line, mottle, oval, radial, sheet

Point = tuple[float, float]
Tones = tuple[str, str, str]
"""A material in shadow, on top and in the light."""

GREY: Tones = ("#25222b", "#6b6772", "#b9b2ae")
GOLD: Tones = ("#7a4004", "#f4b51e", "#fff6bd")


def tone(tones: Tones, light: float) -> str:
    """The colour of a face, for light from -1 (turned away) to 1."""
    return mix(tones[1], tones[2] if light > 0 else tones[0], min(1, abs(light)))


def chiselled(outline: Sequence[Point], tones: Tones, rng: random.Random, top: float = 0.55, depth: float = 1) -> str:
    """A clockwise outline as a lump with a flat top and sloping faces."""
    cx, cy = (sum(axis) / len(outline) for axis in zip(*outline, strict=True))
    reach = math.dist(outline[0], (cx, cy))
    shares = [top * rng.uniform(0.78, 1.2) for _ in outline]
    crown = [
        (cx + (x - cx) * share - reach * 0.06, cy + (y - cy) * share - reach * 0.09)
        for (x, y), share in zip(outline, shares, strict=True)
    ]

    def face(corners: Sequence[Point], light: float) -> str:
        colour = tone(tones, light * depth)
        return f'<polygon points="{points(corners)}" fill="{colour}" stroke="{colour}" stroke-width=".5"/>'

    faces = face(crown, rng.uniform(0, 0.3))
    for index, end in enumerate(outline):
        start = outline[index - 1]
        facing = math.atan2(start[0] - end[0], end[1] - start[1])
        light = 0.8 * math.cos(facing + 0.72 * math.pi)
        faces += face((start, end, crown[index]), light + rng.uniform(-0.2, 0.05))
        faces += face((start, crown[index], crown[index - 1]), light * 0.8 + rng.uniform(-0.05, 0.2))
    return faces


def lump(x: float, y: float, radius: float, tones: Tones, rng: random.Random, sides: int = 7) -> str:
    """A loose stone with a dark edge."""
    turn = rng.uniform(0, math.tau)
    polar = [(turn + (n + rng.uniform(-0.3, 0.3)) * math.tau / sides, rng.uniform(0.8, 1)) for n in range(sides)]
    outline = [(x + radius * far * math.cos(angle), y + radius * far * 0.92 * math.sin(angle)) for angle, far in polar]
    edge = f'stroke="{mix(tones[0], "#000000", 0.35)}" stroke-width="{radius * 0.1:.1f}" stroke-linejoin="round"'
    return f'<polygon points="{points(outline)}" {edge}/>' + chiselled(outline, tones, rng)


def _cell(site: Point, sites: list[Point], reach: float) -> list[Point]:
    """The ground that is nearer to this site than to any other."""
    x, y = site
    cell = [(x - reach, y - reach), (x + reach, y - reach), (x + reach, y + reach), (x - reach, y + reach)]
    for ox, oy in sorted(sites, key=lambda other: math.dist(other, site))[1:12]:
        beyond = [(px - (x + ox) / 2) * (ox - x) + (py - (y + oy) / 2) * (oy - y) for px, py in cell]
        kept = []
        for index, (px, py) in enumerate(cell):
            if (beyond[index - 1] > 0) != (beyond[index] > 0):
                share = beyond[index] / (beyond[index] - beyond[index - 1])
                kept.append((px + (cell[index - 1][0] - px) * share, py + (cell[index - 1][1] - py) * share))
            if beyond[index] <= 0:
                kept.append((px, py))
        cell = kept
    return cell


def rock_face(width: int, height: int, step: int, rng: random.Random, depth: float = 0.5) -> str:
    """Solid rock, cracked into slabs about `step` across."""
    sites = [
        (x + rng.uniform(-0.55, 0.55) * step, y + rng.uniform(-0.55, 0.55) * step)
        for x in range(-step // 2, width + step, step)
        for y in range(-step // 2, height + step, step)
    ]
    slabs = ""
    for site in sites:
        cell = _cell(site, sites, step)
        colour = mix(mix("#4c4a56", "#66626c", rng.random()), "#6d5d52", rng.uniform(0, 0.35))
        slabs += chiselled(cell, (GREY[0], colour, GREY[2]), rng, 0.62, depth)
        slabs += line(f"M{points(cell)}Z", "#1d1a22", rng.uniform(0.8, 2.6), opacity=0.5)
    return slabs


def rock(variant: int) -> str:
    defs = grain("hewn", ".035", 3.6, 5, variant) + mottle("damp", ".012", "#1b1926", 1.2, -0.48, variant)
    body = group(sheet(400, 400, GREY[1]) + rock_face(400, 400, 84, random.Random(variant)), effect="hewn")
    return document(400, 400, body + sheet(400, 400, "none", "damp"), defs)


def ground(colour: str, stain: str, seed: int) -> str:
    rng = random.Random(seed)
    defs = grain("grit", ".09", 0.9, 4, seed) + mottle("trodden", ".018", stain, 1.1, -0.42, seed)
    body = group(sheet(400, 400, colour, "trodden"), effect="grit")
    tones = (mix(stain, "#000000", 0.2), mix(colour, stain, 0.4), "#fff0d0")
    pebbles = "".join(
        lump(rng.uniform(0, 400), rng.uniform(0, 400), rng.uniform(2, 5), tones, rng, 5) for _ in range(70)
    )
    return document(400, 400, body + pebbles, defs)


def boulder(variant: int) -> str:
    tones = (GREY[0], mix("#7b7680", "#877769", variant / 6), "#d2cac0")
    stone = group(lump(30, 29, 26, tones, random.Random(variant + 20)), effect="hewn")
    shadow = oval(34, 35, 23, 22, "#120a06", "soft", 0.65)
    return document(64, 64, shadow + stone, grain("hewn", ".09", 1.6, 3, variant) + blur("soft", 2.5))


def ore() -> str:
    """Veins and flecks of gold that spread from the middle of a tile."""
    rng, body = random.Random(5), oval(200, 200, 215, 215, "warm")
    for index in range(11):
        angle, trail = (index + rng.random() * 0.6) * math.tau / 11, []
        for far in range(100, rng.randrange(190, 260), 17):
            angle += rng.uniform(-0.09, 0.09)
            trail.append((200 + far * math.cos(angle), 200 + far * math.sin(angle)))
        body += line(f"M{points(trail)}", "#2a1a08", 6, opacity=0.6) + line(f"M{points(trail)}", "#c8922a", 2)
        for x, y in rng.sample(trail[1:], 3):
            body += lump(x + rng.uniform(-9, 9), y + rng.uniform(-9, 9), rng.uniform(5, 12), GOLD, rng, 5)
        body += glint(*trail[3], rng.uniform(7, 15))
    return document(400, 400, body, radial("warm", 0.5, 0.5, 0.5, "#ffb830/.6", "#ffb830/.36", "#ffb830/0"))


def drawings() -> Iterator[tuple[str, str]]:
    for variant in range(4):
        yield f"rock-{variant}", rock(variant)
    for variant in range(6):
        yield f"boulder-{variant}", boulder(variant)
    yield "sand", ground("#e6bf80", "#b07c42", 1)
    yield "cavern-floor", ground("#c4a67a", "#6a5a50", 2)
    yield "ore", ore()
