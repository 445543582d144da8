"""The hex chambers, 260 by 300, and what is printed on them."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.brush import (
    BLACK,
    CREAM,
    FLAME,
    GOLD,
    INK,
    WHITE,
    WOOD,
    around,
    at,
    box,
    clip,
    dark,
    define,
    fade,
    flat,
    glow,
    halo,
    lean,
    light,
    line,
    outline,
    oval,
    picture,
    plank,
    rays,
    rock,
    rod,
    rough,
    soft,
    solid,
    stamp,
)
from art.caves import cluster
from art.gems import sparkle
from art.kit import mix
from art.marks import mark
from art.props import lantern, mushroom, pickaxe
from art.the_mines.tools import ICE, boots, crystal, dynamite, shovel

SLATE, NIGHT = "#3a4666", "#1c2440"
HEX = outline(around(6, 0, 0, 146))


def _tile(body: str) -> str:
    return picture(260, 300, lean(at(130, 150, clip(HEX, body))))


def back(seed: int) -> str:
    chance = random.Random(seed)
    body = flat(HEX, NIGHT)
    for y in range(-140, 160, 42):
        for x in range(-130, 150, 52):
            shade = mix(SLATE, "#55638c", chance.uniform(0, 1))
            body += rock(
                x + chance.uniform(-20, 20),
                y + chance.uniform(-14, 14),
                chance.uniform(30, 50),
                shade,
                chance.randrange(9),
            )
    body = (
        rough(clip(HEX, body), ".05", 1.3, seed)
        + flat(HEX, "#3450a0", 0.22)
        + flat(oval(0, 0, 160), halo("#04061400", "#04061410", "#04061430"))
    )
    glints = "".join(
        sparkle(chance.uniform(-85, 85), chance.uniform(-90, 90), chance.uniform(2, 5), "#6c98d8") for _ in range(5)
    )
    return _tile(body + glints)


def chamber(ground: str, seed: int, things: str = "", wall: str = SLATE) -> str:
    """A lit floor within a plain band of rock."""
    chance = random.Random(seed)
    corners = around(6, 0, 0, 112)
    edge = [
        (a[0] + (b[0] - a[0]) * i / 5 + chance.uniform(-3, 3), a[1] + (b[1] - a[1]) * i / 5 + chance.uniform(-3, 3))
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        for i in range(5)
    ]
    hollow = outline(edge)
    floor = rough(flat(hollow, halo(light(ground, 0.5), ground, dark(ground, 0.3))), ".045", 1, seed)
    floor += "".join(
        rock(chance.uniform(-90, 90), chance.uniform(-95, 95), chance.uniform(2, 5), dark(ground, 0.15), i)
        for i in range(14)
    )
    body = rough(flat(HEX, dark(wall, 0.2)), ".04", 2.6, seed) + clip(
        hollow, floor + soft(at(4, 6, line(hollow, "#0a0c20", 20, 0.7)), 5)
    )
    body += "".join(
        rock(x, y, chance.uniform(10, 14), light(wall, 0.06), chance.randrange(9))
        for x, y in sorted(edge, key=lambda p: p[1])
    )
    body += line(
        "".join(f"M{x * 1.08:.0f} {y * 1.08:.0f}L{x * 1.33:.0f} {y * 1.33:.0f}" for x, y in corners), "#080a18", 3, 0.8
    )
    return _tile(body + things)


def awning(x: float, y: float, stripe: float, count: int, tall: float) -> str:
    scallop = f"M0 0h{stripe}v{tall}a{stripe / 2} {stripe / 3} 0 0 1 {-stripe} 0Z"
    return "".join(
        at(x + i * stripe, y, stamp(solid(scallop, CREAM if i % 2 else "#c8342c", 1.2, stripe / 7)))
        for i in range(count)
    )


def _stall() -> str:
    rug = solid(box(-62, 6, 124, 66, 4), "#8c2c3c") + line(box(-55, 13, 110, 52), GOLD, 2, 1, "5 4")
    body = rug + flat(box(-60, -66, 120, 50), "#2c1810") + glow(0, -40, 60, FLAME) + rod("M-60-70V-6M60-70V-6", WOOD, 5)
    body += at(-34, -34, boots(), 0.17) + at(4, -36, dynamite(), 0.18, 14) + at(38, -38, shovel(), 0.17, 200)
    return body + plank(-68, -24, 136, 11, "#c08848") + plank(-63, -13, 126, 14) + awning(-70, -88, 20, 7, 22)


def _ladder() -> str:
    body = (
        glow(0, -20, 130, "#fffbe0", 0.9)
        + flat(oval(0, -62, 56, 34), fade("#58b0f0", "#d8f0ff"))
        + flat(oval(22, -70, 18, 7) + oval(32, -75, 11, 7), WHITE)
    )
    for x, y in around(18, 0, 0, 1):
        body += solid(oval(x * 57, y * 35 - 62, 10, 7), "#5cac3c", 1, 3)
    rungs = "".join(f"M{-15 - i} {-74 + i * 19}h{30 + 2 * i}" for i in range(6))
    body += flat("M-48-44L-80 70H80L48-44Z", fade("#ffffe0a0", "#ffffe000")) + line(
        "M-9-24L-13 42M25-24L31 42", BLACK, 7, 0.2
    )
    return body + rod(rungs, "#c08848", 5) + rod("M-15-88L-22 38M15-88L22 38", "#a86c34", 6)


def cloth() -> str:
    """Blue-black cloth that tiles without a seam."""
    layers = ""
    for frequency, colour, strength in (
        (0.0078125, "0 0 0 0 .13 0 0 0 0 .18 0 0 0 0 .32", 0.6),
        (0.5, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 .03", 0.8),
    ):
        name = define(
            '<filter id="@" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">'
            f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="3" stitchTiles="stitch"/>'
            f'<feColorMatrix values="{colour} {strength} 0 0 0 -.1"/></filter>'
        )
        layers += f'<rect width="512" height="512" filter="url(#{name})"/>'
    weave = "".join(f"M{i} 0V512M0 {i}H512" for i in range(2, 512, 4))
    return flat(box(0, 0, 512, 512), "#141e3a") + layers + line(weave, "#38486c", 1, 0.13)


def drawings() -> Iterator[tuple[str, str]]:
    for number in (1, 2, 3):
        yield f"back-{number}", back(number)
    pool = solid(oval(-44, 54, 30, 15), "#3888b8", 1.5, 5) + line("M-60 52q10-5 22-3M-44 60h16", WHITE, 1.5, 0.6)
    floors = (
        ("#c8a068", at(-56, -74, lantern(), 0.55) + rock(60, 48, 15, "#8c8088", 2)),
        (
            "#b8a07c",
            glow(-60, -40, 40, "#60f0d0", 0.6)
            + mushroom(-64, -30, 1.1, "#30c0b0")
            + mushroom(-46, -46, 0.8, "#30c0b0")
            + mushroom(62, 52, 0.8, "#30c0b0"),
        ),
        ("#b0a490", pool + rock(56, -48, 15, "#8c8898", 5)),
        (
            "#c49470",
            at(-62, 46, pickaxe(), 0.36, -14) + rock(56, -46, 14, "#a07c64", 1) + rock(68, -32, 9, "#a07c64", 3),
        ),
    )
    for number, (ground, things) in enumerate(floors, 1):
        yield f"floor-{number}", chamber(ground, number, things)
    yield "shop", chamber("#d8a860", 5, _stall())
    geode = (
        rays(0, 0, 130, WHITE, 12, 0.9)
        + solid(oval(0, 16, 40, 24), "#4868b8")
        + solid(oval(0, 8, 40, 23), "#b8ecff")
        + sparkle(0, 6, 24)
    )
    geode += "".join(
        cluster(x, y, tall, ICE if i % 2 else "#9868f8")
        for i, (x, y, tall) in enumerate(
            ((-52, -34, 44), (0, -50, 52), (52, -34, 44), (-62, 54, 40), (0, 94, 30), (62, 54, 40))
        )
    )
    yield "crystal-chamber", chamber("#58a8e0", 6, geode, "#483c8c")
    yield "entrance", chamber("#d8cc90", 7, _ladder(), "#587058")
    yield (
        "stud",
        picture(
            40,
            40,
            flat(oval(20, 20, 19.5), "#0c0810")
            + solid(oval(20, 20, 16.5), "#ffe49c", 0, 4)
            + flat(oval(15, 14, 5, 4), WHITE),
        ),
    )
    card = (
        flat(box(0, 0, 48, 64, 8), INK)
        + flat(box(3, 3, 42, 58, 6), CREAM)
        + solid(box(8, 8, 32, 48, 3), "#2c4c98", 0, 3)
    )
    yield "yield", picture(48, 64, card + flat("M24 17L34 32 24 47 14 32Z", "#a8ecff"))
    yield "icon-crystal", picture(310, 330, lean(at(155, 294, crystal())), 0.7)
    stars = ((26, 46, 44), (84, 26, 48), (138, 48, 40))
    yield "stars", picture(164, 76, "".join(mark("yellow", x, y, size, "#ffd83c") for x, y, size in stars))
    yield "rays", picture(600, 600, rays(300, 300, 300, "#a8ecff", 16, 0.9) + glow(300, 300, 190, WHITE, 0.9))
    yield "cloth", picture(512, 512, cloth())
