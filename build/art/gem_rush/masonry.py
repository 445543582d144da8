"""What a room is put together from, the tunnels, and the back of a tile. A tile is 192 units square."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from art.gem_rush.jewels import brilliant
from art.kit import document
from art.pen import (
    BRASS,
    INK,
    STEEL,
    WOOD,
    around,
    at,
    ball,
    block,
    card,
    dark,
    fade,
    finish,
    flat,
    glow,
    hammer,
    icon,
    light,
    line,
    oval,
    pick,
    picture,
    rect,
    rod,
    shape,
    star,
    stone,
)
from art.table.paint import mottle, sheet

WALL, BEDROCK, FIRELIGHT = "#6b6472", "#524c5a", "#ffc46a"
FLOORS = {"action": "#bf9c70", "movement": "#86a0b6", "free": "#a3a49e"}


def fret(x: float, y: float, count: int, colour: str = BRASS) -> str:
    """A band of the dwarves' key pattern, 12 units a key."""
    d = f"M{x:g} {y + 3:g}" + "h2v-6h7v4h-3v2h6" * count
    return at(0.5, 0.6, line(d, INK, 1.3, 0.7)) + line(d, colour, 1.1)


def slab(x: float, y: float, w: float, h: float, colour: str) -> str:
    face = flat(rect(x + 0.5, y + 0.5, w - 1, h - 1, 1.5), colour)
    return (
        face
        + line(f"M{x + 1.3:g} {y + h - 2:g}V{y + 1.3:g}H{x + w - 2:g}", light(colour), 1, 0.8)
        + line(f"M{x + w - 1.3:g} {y + 2:g}V{y + h - 1.3:g}H{x + 2:g}", dark(colour), 1, 0.8)
    )


def floor(colour: str) -> str:
    luck = Random(colour)
    flags = "".join(
        slab(i * 32 - j % 2 * 16, j * 24, 32, 24, luck.choice((light, dark))(colour, luck.uniform(0, 0.1)))
        for j in range(8)
        for i in range(7)
    )
    rose = (
        shape(oval(0, 0, 62), colour, 1, dark(colour, 0.14))
        + around(24, line("M-5-54v-5h8v3h-4", light(colour, 0.5), 1.1))
        + shape(oval(0, 0, 51), colour, 0.8, dark(colour, 0.78))
    )
    rose += line(star(8, 49, 36), light(colour, 0.2), 1, 0.22)
    body = finish("hewn", flat(rect(0, 0, 192, 192), dark(colour, 0.45)) + flags + at(96, 96, rose))
    return body + glow(86, 84, 90, "#fff0c0", 0.12) + finish("haze", line(rect(6, 6, 186, 186), INK, 34, 0.5))


def wall(x: int, width: int) -> str:
    stones = "".join(slab(x + i, 0, 24, 20, dark(WALL, i % 5 / 30)) for i in range(0, width, 24))
    return (
        finish("hewn", flat(rect(x, 0, width, 21), INK) + stones)
        + flat(rect(x, 6, width, 10), INK, 0.45)
        + fret(x, 11, width // 12, "#b9975a")
        + flat(rect(x, 21, width, 3), INK, 0.3)
    )


def doorway() -> str:
    steps = "".join(slab(60, y, 72, 7, light("#d9bf8c", 0.4 - y / 45)) for y in (0, 7, 14))
    posts = "".join(
        slab(x - 7, 0, 14, 24, light(WALL, 0.2)) + ball(x, 12, 5, BRASS, 0, 1) + ball(x, 12, 3, "#fff0a8")
        for x in (57, 135)
    )
    return (
        wall(0, 60)
        + wall(132, 60)
        + finish("hewn", steps)
        + posts
        + glow(57, 12, 12, FIRELIGHT, 0.6)
        + glow(135, 12, 12, FIRELIGHT, 0.6)
    )


def pillar() -> str:
    cap = shape("M11 4H21L28 11V21L21 28H11L4 21V11Z", light(WALL, 0.25)) + shape("M16 9L23 16L16 23L9 16Z", BRASS)
    return finish("hewn", flat(rect(0, 0, 32, 32, 2), INK) + slab(0, 0, 32, 32, WALL)) + finish("emboss", cap)


def passage(d: str) -> str:
    kerb = line(d, INK, 54, 0.55, "999") + line(d, light(WALL, 0.2), 48, 1, "11 1.2")
    paving = line(d, "#6e5436", 38, 1, "999") + line(d, "#cfae7a", 34, 1, "13 1") + line(d, "#ecd39c", 16, 0.4, "999")
    return kerb + paving + line(d, "#6e5436", 1, 0.8)


def tunnel(*ways: str) -> str:
    luck = Random(len(ways[0]))
    rock = finish("rock", flat(rect(0, 0, 192, 192), BEDROCK))
    rock += "".join(stone(luck.uniform(8, 184), luck.uniform(8, 184), luck.uniform(3, 8), WALL, i) for i in range(26))
    return card(
        192, 192, rock + "".join(finish("soft", line(d, INK, 60, 0.5)) * d.count("A") + passage(d) for d in ways), 0
    )


def bridge() -> str:
    """The east-west way crosses over the other on planks."""
    deck = "".join(block(x, 74, 8, 44, dark(WOOD, x % 3 / 14), 1) for x in range(60, 132, 8))
    return (
        flat(rect(72, 64, 48, 70), INK, 0.45)
        + deck
        + rod("M58 74h76M58 118h76", WOOD, 4)
        + "".join(ball(x, y, 4, BRASS, 0, 1) for x in (58, 134) for y in (74, 118))
    )


def rails() -> str:
    sleepers = "".join(block(x, 3, 7, 34, "#6b4526", 1) for x in range(4, 192, 16))
    return sleepers + at(0, 2, line("M0 11H192M0 29H192", INK, 4, 0.4)) + rod("M0 11H192M0 29H192", STEEL, 3)


def crest() -> str:
    """Crossed hammer and pick under a gem."""
    return at(0, 4, hammer(), 0.9, -42) + at(0, 4, pick(), 0.9, 42) + brilliant(0, 6, 19)


def room_back() -> str:
    band = at(0, 0, flat(rect(-78, -88, 156, 12), INK, 0.5) + fret(-72, -82, 12))
    seal = (
        finish("emboss", shape(star(8, 68, 53), "#a98448", 1.5))
        + shape(oval(0, 0, 49), BRASS, 1.5, "#2c2734")
        + glow(0, 0, 46, FIRELIGHT, 0.35)
    )
    corners = "".join(at(x, y, pillar(), 0.75) for x in (2, 166) for y in (2, 166))
    return card(
        192,
        192,
        finish("rock", flat(rect(0, 0, 192, 192), "#453f4e")) + at(96, 96, around(4, band) + seal + crest()) + corners,
        0,
    )


def cloth() -> str:
    """Wine-dark felt, stitched with the panels of a carved floor. It tiles without a seam."""
    panel = star(8, 74, 56) + oval(0, 0, 44) + "M0-30L30 0L0 30L-30 0Z"
    frame = "M-70-122H70L122-70V70L70 122H-70L-122 70V-70Z"
    knot = "M0-44L44 0L0 44L-44 0ZM0-22L22 0L0 22L-22 0Z"
    places = [(x, y) for x in range(0, 513, 256) for y in range(0, 513, 256)]

    def carving(colour: str, opacity: float) -> str:
        keys = around(16, line("M-13-90v-12h20v7h-10", colour, 2.5, opacity))
        return "".join(
            at(x, y, line(knot, colour, 3, opacity))
            + at(x + 128, y + 128, line(panel + frame, colour, 3, opacity) + keys)
            for x, y in places
        )

    defs = mottle("nap", ".75", "#12060a", 1.1, -0.36, 1, 2) + mottle("sheen", ".55", "#96585a", 0.6, -0.24, 2, 2)
    body = sheet(512, 512, "#43222a", "sheen", "nap") + carving("#d09a5a", 0.075)
    return document(512, 512, body, defs)


def drawings() -> Iterator[tuple[str, str]]:
    for kind, colour in FLOORS.items():
        yield f"floor-{kind}", picture(192, 192, floor(colour), 2)
    yield "cloth", cloth()
    yield "wall", picture(192, 24, wall(0, 192), 2)
    yield "doorway", picture(192, 24, doorway(), 2)
    yield "pillar", picture(32, 32, pillar(), 2)
    yield "tunnel-crossing", picture(192, 192, tunnel("M96-4V196", "M-4 96H196") + bridge(), 2)
    yield (
        "tunnel-bends",
        picture(192, 192, tunnel("M96-4V0A96 96 0 0 0 192 96h4", "M96 196V192A96 96 0 0 0 0 96h-4"), 2),
    )
    yield "rails", picture(192, 40, rails(), 2)
    yield "room-back", picture(192, 192, room_back(), 2)
    yield (
        "medallion",
        icon(
            finish("emboss", shape(star(12, 49, 44), BRASS, 2))
            + shape(oval(0, 0, 37), BRASS, 2, fade("#fff6d0", "#f3d98c"))
        ),
    )
    yield (
        "one-way",
        icon(
            at(
                0,
                0,
                shape("M-42-15H0V-38L45 0L0 38V15H-42Z", "#40200a", 6, fade("#fff6c8", "#ffb52e", x=1, y=0)),
                1,
                -90,
            ),
            80,
        ),
    )
