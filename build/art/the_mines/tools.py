"""What the item cards show, each drawn about the origin and some 280 units across."""

from __future__ import annotations

from art.brush import (
    CREAM,
    FLAME,
    GOLD,
    INK,
    IRON,
    STEEL,
    WHITE,
    at,
    box,
    clip,
    dark,
    fade,
    flat,
    glow,
    halo,
    line,
    oval,
    plank,
    rays,
    rivet,
    rock,
    rod,
    solid,
    stamp,
)
from art.caves import prism
from art.gems import sparkle
from art.kit import mix
from art.props import pickaxe, steam, wheel

ASH, ICE = "#c08848", "#48d4f8"
POLISH = fade("#f4f8ff", "#9cacc0", "#dce6f0", "#5c6880", slant=1)


def _blade(path: str) -> str:
    return (
        flat(path, POLISH)
        + clip(path, flat(box(0, -200, 100, 400), "#1c2844", 0.28) + line(path, WHITE, 7, 0.5))
        + line(path, "#1c2030", 2.4)
    )


def trowel() -> str:
    body = _blade("M0 140Q-62 50-48 0Q0-18 48 0Q62 50 0 140Z") + rod("M0 44V-40", STEEL, 9)
    body += solid("M-11-44Q-24-100-14-130Q0-142 14-130Q24-100 11-44Z", "#c8502c", 2.4, 7) + solid(
        box(-13, -50, 26, 18, 3), GOLD, 2
    )
    return body + flat(oval(0, -120, 4.5), INK) + sparkle(-30, 24, 20)


def shovel() -> str:
    body = (
        rod("M0-112V50", ASH, 14)
        + rod("M-26-158Q-28-116 0-110Q28-116 26-158", "#c83c2c", 8)
        + rod("M-24-156H24", ASH, 12)
    )
    body += _blade("M-56 36H56V100Q50 146 0 168Q-50 146-56 100Z") + solid("M-11 4H11V70L0 108-11 70Z", "#7c889c", 2)
    return body + rod("M-56 36H-14M14 36H56", IRON, 6) + rivet(0, 18, 3.5) + rivet(0, 44, 3.5) + sparkle(-40, 70, 20)


def pick() -> str:
    body = solid("M-9-112H9L12 140Q0 150-12 140Z", ASH, 2.4, 6) + line("M-3-50V20M4-20V60", dark(ASH), 1.2, 0.6)
    body += "".join(rod(f"M-10 {y}l20-6", "#7c3020", 7) for y in range(70, 136, 9))
    body += _blade("M-138-44Q-84-112 0-112T138-44Q70-78 0-78T-138-44Z") + solid(box(-19, -118, 38, 50, 5), IRON, 2.4, 5)
    return body + rivet(0, -104, 4.5) + rivet(0, -82, 4.5) + sparkle(-104, -68, 24)


def dynamite() -> str:
    body = ""
    for x, y in ((-20, -12), (20, -12), (-39, 0), (39, 0), (0, 10)):
        body += solid(box(x - 20, y - 64, 40, 176, 9), "#d83024", 2.4, 10) + solid(
            oval(x, y - 60, 19, 9), "#e8c898", 2, 3
        )
    body += "".join(solid(f"M-61 {y}Q0 {y + 22} 61 {y}v17Q0 {y + 39}-61 {y + 17}Z", "#3c3038", 2) for y in (-22, 58))
    body += (
        rod("M0-52Q-4-110 26-104T62-116", "#d8c090", 5)
        + glow(64, -118, 90, "#ffa030", 1)
        + rays(64, -118, 64, "#fff0a0", 11, 1)
    )
    return body + sparkle(64, -118, 30) + sparkle(98, -98, 8, FLAME) + sparkle(34, -142, 8, FLAME)


def flashlight() -> str:
    body = flat("M-42-44L-150-290H150L42-44Z", fade("#fff4b000", "#fff4b070", "#fffbe0")) + solid(
        box(-25, 0, 50, 146, 10), "#e8a820", 2.4, 11
    )
    body += line("".join(f"M-22 {y}h44" for y in range(76, 124, 8)), "#5c3808", 3, 0.6) + solid(
        box(-28, 128, 56, 20, 6), IRON, 2.4
    )
    body += (
        _blade("M-27 16L-46-18V-44H46V-18L27 16Z")
        + solid(oval(0, -44, 46, 15), IRON, 2.4)
        + flat(oval(0, -45, 39, 11), "#fffbe8")
    )
    return body + solid(box(-9, 30, 18, 32, 6), "#d83024", 2) + glow(0, -48, 80, "#fff8d0")


def boots() -> str:
    hide = "#a86434"
    boot = solid("M-62-92H14Q10-30 30-12Q96-6 100 44H-66Q-74 10-60-22Z", hide, 2.4, 11) + solid(
        "M54-6Q98 4 100 44H46Q40 14 54-6Z", dark(hide, 0.25), 2, 6
    )
    boot += solid("M-70 42H104V62H-8L-14 54H-24V64H-70Z", "#38303c", 2.4) + solid(
        box(-68, -104, 88, 22, 9), "#e8d4a8", 2.4, 6
    )
    boot += line("M-62-4Q-26 0-24 36M-60 36H92M-18-76Q-20-16 8 4", CREAM, 1.6, 0.7, "4 4") + line(
        "M8 62v-7m16 7v-7m16 7v-7m16 7v-7m16 7v-7m16 7v-7", INK, 4
    )
    for x, y in ((-6, -66), (-5, -48), (0, -30), (10, -14)):
        boot += rivet(x, y, 4) + rod(f"M{x} {y}l20-7", "#e03c2c", 3)
    return at(44, -6, stamp(boot), 0.92, -10) + at(-36, 40, stamp(boot))


def mine_cart() -> str:
    body = "".join(plank(x, 108, 30, 16, "#6c4628") for x in range(-250, 250, 50)) + rod("M-260 106H260", STEEL, 7)
    body += "".join(
        rock(x, y, 34, "#68708c", x) for x, y in ((0, -78), (-44, -64), (48, -62), (-80, -48), (84, -46), (6, -50))
    )
    body += prism(-24, -52, 60, ICE, -18) + solid("M-116-42H116L94 70H-94Z", "#b05430", 2.4, 12)
    body += solid("M-70-42h18l6 112h-18ZM52-42h18l-6 112h-18Z", IRON, 2) + solid(
        box(-124, -52, 248, 20, 5), "#747c90", 2.4
    )
    body += "".join(rivet(x, -42, 3.4, STEEL) for x in range(-108, 109, 27)) + "".join(
        rivet(x, y, 3.4, STEEL) for x in (-59, 59) for y in (-14, 12)
    )
    return (
        body
        + wheel(-58, 72, 32, "#8890a4")
        + wheel(58, 72, 32, "#8890a4")
        + line("M-190-10h50M-180 20h50M-190 50h60", CREAM, 3, 0.7)
        + sparkle(-84, 100, 24, FLAME)
    )


def coffee() -> str:
    enamel = "#ece8dc"
    body = solid(oval(0, 96, 122, 26), "#3c6cb0", 2.4, 7) + rod("M62-14Q124-24 114 24Q106 58 60 60", enamel, 15)
    cup = "M-72-40V68Q-72 102 0 102T72 68V-40Z"
    body += (
        solid(cup, enamel, 2.4, 18)
        + clip(cup, line("M-76 62Q0 98 76 62", "#c83c2c", 9))
        + at(0, 42, pickaxe(), 0.42, 28)
        + at(0, 42, pickaxe(), 0.42, -28)
    )
    body += (
        flat(oval(0, -40, 72, 22), "#b8b0a0")
        + flat(oval(0, -35, 63, 16), halo("#8c5024", "#3c1c0c"))
        + line("M-26-36q24-12 44 0q-12 8-28 2", "#e0b888", 2.5, 0.8)
    )
    bean = solid(oval(0, 0, 13, 9), "#6a3618", 1.6, 3) + line("M-11 1Q0-4 11 0", INK, 1.8)
    body += rod(oval(0, -40, 72, 22), "#3c6cb0", 4) + "".join(
        at(x, y, bean, turn=x) for x, y in ((-134, 116), (-108, 126), (128, 120))
    )
    return body + at(-22, -50, steam(0, 0), 1.8) + at(28, -54, steam(0, 0), 1.5)


def adrenaline() -> str:
    pulse = "M-210 10H-150L-136-22-120 50-104-10H100L116-60 136 56 152 10H210"
    body = line(pulse, "#ff6070", 12, 0.3) + line(pulse, "#ffe0e0", 3.5) + glow(0, 0, 170, "#ff3050")
    heart = "M0 104C-30 72-104 24-104-36C-104-100-26-116 0-54C26-116 104-100 104-36C104 24 30 72 0 104Z"
    body += solid(heart, "#e41c3c", 3, 20) + line("M-86-40Q-82-74-52-76", WHITE, 8, 0.6)
    return body + solid("M8-122H56L18-26H56L-36 130-10 14H-48Z", "#ffd834", 3, 7) + sparkle(30, -90, 22)


def crystal(colour: str = ICE) -> str:
    """The great Crystal, growing from the origin, 290 tall."""
    spires = ((-26, 200, -17, 0.8), (28, 215, 19, 0.8), (-44, 140, -44, 1), (46, 135, 47, 1))
    body = "".join(prism(x, -14, tall, mix(colour, "#8858f8", 0.45), turn, girth) for x, tall, turn, girth in spires)
    body += prism(0, -6, 284, colour, 0, 1.05) + glow(-4, -130, 46, WHITE, 0.75, 100)
    body += "".join(rock(x, y, r, "#485078", x) for x, y, r in ((-66, -8, 28), (68, -8, 28), (-28, 0, 30), (30, 0, 30)))
    body += prism(-22, 2, 84, colour, -24, 1.2) + prism(24, 4, 66, colour, 28, 1.2)
    return body + sparkle(-20, -208, 40) + sparkle(80, -166, 20) + sparkle(-104, -88, 16)
