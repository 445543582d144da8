"""Gems, carts, the chest, miniatures and tokens."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    FLAME,
    GOLD,
    INK,
    WHITE,
    around,
    at,
    box,
    clip,
    dark,
    fade,
    flat,
    halo,
    lean,
    light,
    line,
    outline,
    oval,
    picture,
    plank,
    rays,
    rivet,
    rough,
    soft,
    solid,
)
from art.folk import Pose, contrast, dwarf, dwarf_head
from art.gems import sparkle
from art.gemstones.props import GEMS, garland, jewel, pie
from art.kit import SEAT_COLOURS, mix
from art.marks import mark
from art.props import lantern, pickaxe, wheel

PIES = {1: ("#e8642c", "#b87440"), 5: ("#d42038", "#c8d0da"), 10: ("#4a48c8", "#4a86c8"), 50: ("#8c2c90", GOLD)}


def cart(seat: str) -> str:
    colour, paint = SEAT_COLOURS[seat], contrast(seat)
    body = "".join(plank(12, 16 + 15 * i, 216, 15, "#d2ab74", 0) for i in range(5))
    body += flat(box(10, 20, 220, 12), fade("#2a140880", "#2a140800")) + flat("M18 20h6v70h-6Z", "#2a1408", 0.18)
    body += plank(8, 6, 224, 14, dark(colour, 0.35)) + solid("M9 6L17 20V90H9Z", dark(colour, 0.5), 1, 0)
    body += solid("M231 6L223 20V90H231Z", light(colour, 0.1), 1, 0)
    body += plank(2, 1, 236, 8, colour, 3) + plank(1, 1, 10, 92, colour, 3) + plank(229, 1, 10, 92, colour, 3)
    body += solid("M3 92H237L231 119H9Z", colour, 1.3, 3) + plank(1, 87, 238, 8, light(colour, 0.15), 3)
    body += line("M16 5H224M16 91H224M6 16V82M234 16V82", paint, 1.6, 0.8, ".1 6")
    body += "".join(
        at(120 + side * 15, 107, garland(paint, mix(paint, colour, 0.3)), 0.78, flip=side < 0) for side in (-1, 1)
    )
    body += mark(seat, 120, 107, 21, paint)
    body += "".join(
        solid(box(x, y, 13, 11, 3), GOLD, 1, 2) + rivet(x + 6.5, y + 5.5) for x in (1, 226) for y in (1, 85)
    )
    return body + wheel(33, 113, 16.5, "#c8904c") + wheel(207, 113, 16.5, "#c8904c")


def cracks() -> str:
    splits = (
        "M62 2l5 10-6 8 9 11-3 10M70 31l12 3M176 3l-6 11 7 7-9 13M2 48l13 3 7-6 12 7 9-2M238 40l-12 6-7-4-11 10"
        "M84 118l5-11-6-9 7-10-4-12M90 88l11-6M160 118l-5-9 7-11-5-10 8-12"
    )
    embers = clip(box(1, 1, 238, 92, 4), soft(line(box(4, 4, 232, 86, 4), "#ff3c14", 13, 0.75), 5))
    return embers + line(splits, "#ff5a1e", 5.5, 0.4) + line(splits, "#200808", 3) + line(splits, "#ffb050", 0.9)


def chest() -> str:
    lid = "M12 44L5 14Q70-10 135 14L128 44Z"
    body = solid(lid, "#7c4826") + solid("M20 41L15 19Q70 0 125 19L120 41Z", "#701c34", 1.2, 6)
    body += line("M23 36L20 22Q70 5 120 22L117 36", GOLD, 1, 0.9, "3 2") + sparkle(70, 25, 9, GOLD)
    body += plank(4, 42, 132, 62, "#8a522c", 4) + flat(box(11, 48, 118, 50, 4), fade("#3a0a1c", "#962c48"))
    body += "".join(
        flat(oval(x, 74, 24, 22), halo("#4a0e24", "#5c142c", "#8c2842")) + line(oval(x, 74, 24, 22), GOLD, 0.8, 0.6)
        for x in (42, 98)
    )
    body += plank(4, 102, 132, 13, "#7c4826") + plank(4, 115, 132, 13, "#7c4826")
    body += "".join(solid(box(x, 99, 12, 30, 2), GOLD, 1, 2) + rivet(x + 6, 106) + rivet(x + 6, 122) for x in (3, 125))
    body += "".join(solid(box(x, 38, 14, 8, 2), GOLD, 1, 2) for x in (28, 98))
    return (
        body + solid("M59 100H81V115L70 125 59 115Z", GOLD, 1, 2) + flat(oval(70, 109, 3) + box(68.6, 110, 2.8, 8), INK)
    )


def counter(rim: str, ground: str, art: str) -> str:
    """A thick round token, in 120 by 126 units."""
    body = solid(oval(60, 66, 58), dark(rim, 0.4), 1.5, 0) + solid(oval(60, 60, 58), rim, 1.5, 4)
    return (
        body + clip(oval(60, 60, 47), flat(oval(60, 60, 47), ground) + art) + line(oval(60, 60, 47), dark(rim, 0.6), 2)
    )


def dwarf_token(seat: str, safe: bool) -> str:
    colour = SEAT_COLOURS[seat]
    art = at(56, 62, dwarf_head(seat, "laugh" if safe else "dazed"), 0.78, -4 if safe else -18)
    if safe:
        body = counter(colour, halo("#fffbe6", "#fff0b8", "#ecc878"), rays(60, 60, 90, WHITE, strength=1) + art)
    else:
        stars = "".join(sparkle(x, y, 8, FLAME) for x, y in ((24, 48), (90, 44), (76, 22)))
        body = counter(
            dark(colour, 0.5), halo("#40304c", "#120c1c"), art + flat(oval(60, 60, 47), "#140c28", 0.5) + stars
        )
    return body + solid(oval(94, 98, 23), colour, 2, 3) + mark(seat, 94, 98, 32, contrast(seat))


def miniature(seat: str) -> str:
    colour = SEAT_COLOURS[seat]
    base = solid(oval(0, 4, 66, 20), dark(colour, 0.35)) + solid(oval(0, -3, 66, 19), colour)
    shield = (
        solid(oval(34, -62, 39), GOLD) + solid(oval(34, -62, 34), colour, 1.4) + mark(seat, 34, -62, 52, contrast(seat))
    )
    return base + dwarf(seat, Pose(left=(-56, -84), right=(50, -66)), at(-56, -84, pickaxe(), 0.55, -4)) + shield


def pie_token(value: int) -> str:
    """A slice, a tart, a square pie and a crowned one, so that they differ without colour."""
    filling, tin = PIES[value]
    whole = pie(filling, tin)
    if value == 1:
        wedge = "M0 8L-27-36Q0-52 27-36Z"
        side = solid("M-27-36V-29L0 14 27-29V-36Z", "#b06c28", 1, 0)
        return at(55, 83, side + clip(wedge, whole) + line(wedge, "#6a3c14", 1), 1.75)
    if value == 10:
        whole = solid(box(-52, -52, 104, 104, 12), tin) + line(box(-47, -47, 94, 94, 9), WHITE, 2, 0.8, ".1 5") + whole
    if value == 50:
        tips = [p for pair in zip(around(12, 0, 0, 54), around(12, 0, 0, 44, 15), strict=True) for p in pair]
        crown = solid("M-18 13L-22-13-10-2 0-19 10-2 22-13 18 13Z", "#ffd84a", 1.6, 3) + rivet(0, 5, 4, "#e01238")
        whole = solid(outline(tips), tin, 1.4, 2) + at(0, 0, whole, 0.88) + crown
    return at(55, 55, whole)


def sun() -> str:
    flame = solid("M-10-32Q-9-44-2-48T3-58Q13-46 10-32Z", "#f08c24", 1.2, 2)
    body = "".join(at(0, 0, flame, turn=a) for a in range(0, 360, 30)) + solid(oval(0, 0, 35), "#ffd040", 1.5, 6)
    body += line("M-19-5q6-8 12 0M7-5q6-8 12 0M-13 12q13 14 26 0", "#7a3c10", 2.8)
    return at(60, 60, body + flat(oval(-21, 7, 6, 4) + oval(21, 7, 6, 4), "#f0703c", 0.6))


def stepping_stone() -> str:
    top = "M8 46Q10 16 48 7Q92-2 122 16Q142 34 134 62Q120 90 70 92Q14 88 8 46Z"
    body = at(0, 10, solid(top, "#6c6660")) + rough(solid(top, "#c4bca8", depth=6), ".06", 1.1)
    body += line("M120 24l-10 9 2 8M22 68l12-4 5 5", "#5c564c", 1.2, 0.7)
    return body + "".join(
        solid(oval(x, y, r, r * 0.7), "#6c9c3c", 0.8, 2)
        for x, y, r in ((16, 74, 9), (27, 84, 10), (40, 91, 7), (126, 72, 7))
    )


def drawings() -> Iterator[tuple[str, str]]:
    for kind in GEMS:
        yield f"gem-{kind}", picture(160, 160, jewel(kind, 80, 80, 77))
    for seat in SEAT_COLOURS:
        yield f"cart-{seat}", picture(240, 130, lean(cart(seat)), 2.2)
        yield f"dwarf-{seat}", picture(176, 242, at(94, 216, miniature(seat)), 1.1)
        yield f"token-{seat}-light", picture(120, 126, dwarf_token(seat, True))
        yield f"token-{seat}-dark", picture(120, 126, dwarf_token(seat, False))
    yield "cart-at-risk", picture(240, 130, cracks(), 2.2)
    yield "chest", picture(140, 130, chest(), 2.2)
    lamp = rays(60, 66, 70, FLAME, strength=1) + at(60, 17, lantern(), 1.35)
    yield "experience", picture(120, 126, counter(GOLD, halo("#2c7c84", "#123844"), lamp))
    for value in PIES:
        yield f"pie-{value}", picture(110, 110, pie_token(value), 1.1)
    yield "sun", picture(120, 120, sun())
    yield "exit-stone", picture(142, 106, stepping_stone(), 1.6)
