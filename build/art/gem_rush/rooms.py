"""The picture in the middle of each room, drawn within 50 units of the origin."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from art.gem_rush.jewels import brilliant, crystals
from art.gem_rush.masonry import FIRELIGHT, fret
from art.gems import sparkle
from art.pen import (
    BRASS,
    CREAM,
    INK,
    STEEL,
    WOOD,
    anvil,
    arch,
    around,
    at,
    ball,
    block,
    dark,
    fade,
    finish,
    flame,
    flat,
    glow,
    hammer,
    icon,
    laid,
    light,
    line,
    metal,
    oval,
    pick,
    rect,
    rod,
    shape,
    stamp,
    star,
    stone,
)

ROCK, MARBLE, IRON, POOL = "#8a8392", "#d8d0c0", "#666a78", "#38a8d8"


def socket(x: float = 0, y: float = -8) -> str:
    """A pale setting that any gem shows up in."""
    return at(
        x,
        y,
        around(4, shape("M-4-16L0-22L4-16Z", BRASS, 0.7), 45)
        + shape(oval(0, 0, 18), BRASS)
        + shape(oval(0, 0, 15.5), BRASS, 0.7, fade("#bfb298", "#efe6d0")),
    )


def plinth(y: float = 30, half: float = 42, colour: str = ROCK) -> str:
    return laid(rect(-half, y + 7, 2 * half, 8, 1), dark(colour, 0.12), "ashlar") + block(
        5 - half, y, 2 * half - 10, 7.5, light(colour, 0.15), 1
    )


def outcrop(colour: str = ROCK) -> str:
    mass = shape("M-47 40L-45 4L-36-8L-33-28L-14-42L8-45L30-33L36-12L45-2L47 40L20 45H-22Z", colour, 1.3)
    planes = flat("M8-45L30-33L36-12L45-2L47 40L20 45L28 10L20-22Z", INK, 0.3) + flat(
        "M-36-8L-33-28L-14-42L8-45L-16-28L-24 0L-45 4Z", "#ffffff", 0.18
    )
    return finish("rock", mass + planes)


def ore(x: float, y: float, slope: float, lumps: int) -> str:
    """A band of glittering quartz, centred on x, y."""
    luck, half = Random(lumps), lumps * 2.7
    bed = finish("soft", line(f"M{-half:g} 0H{half:g}", INK, 14, 0.55))
    for i in range(lumps * 2):
        colour = luck.choice(("#f6efe0", "#ffd970", "#d8e4ec"))
        bed += stone(i * 2.7 - half, luck.uniform(-4, 4), luck.uniform(2.6, 5), colour, i)
    return at(x, y, bed + sparkle(6 - half, -2, 7) + sparkle(half - 8, 1, 6), 1, slope)


def fire(x: float, y: float, size: float) -> str:
    return glow(x, y, 75 * size, FIRELIGHT, 0.6) + at(x, y, stamp(flame()), size)


def brazier(x: float, y: float, size: float = 1) -> str:
    return at(x, y, fire(0, -22, 0.16) + shape("M-8-16H8L3-9V-3L6 0H-6L-3-3V-9Z", BRASS, 0.8), size)


def lantern(x: float, y: float, size: float = 1) -> str:
    return at(
        x,
        y,
        glow(0, 0, 15, FIRELIGHT, 0.8) + shape("M-4-5L0-9L4-5V6H-4Z", IRON) + flat(rect(-2.8, -4, 5.6, 8.5), "#fff0a0"),
        size,
    )


def column(x: float, top: float, foot: float, w: float = 10) -> str:
    shaft = shape(rect(x - w / 2, top, w, foot - top), MARBLE, 0.8, metal(MARBLE, True)) + line(
        f"M{x - w / 6:g} {top}V{foot}M{x + w / 6:g} {top}V{foot}", INK, 0.5, 0.3
    )
    return (
        shaft
        + block(x - w * 0.7, top, w * 1.4, 4, BRASS, 0, 0.7)
        + block(x - w * 0.7, foot - 4, w * 1.4, 4, BRASS, 0, 0.7)
    )


def cart() -> str:
    load = "".join(
        brilliant(x, y, 11, c)
        for x, y, c in ((-21, -19, "#ee4a42"), (21, -19, "#49c463"), (-8, -26, "#ffd84a"), (9, -25, "#6fdcea"))
    )
    tub = (
        laid("M-35-14H35L28 24H-28Z", WOOD, "plank")
        + block(-39, -18, 78, 8, STEEL, 2)
        + rod("M-24-9L-20 22M24-9L20 22M-28 22H28", IRON, 3.5)
    )
    wheels = "".join(
        at(x, 28, ball(0, 0, 11, IRON, 0, 1.2) + line(oval(0, 0, 8), STEEL, 1.5) + ball(0, 0, 3.4, BRASS))
        for x in (-18, 18)
    )
    return load + tub + wheels


def cage() -> str:
    bars = rod("".join(f"M{x}-14V36" for x in (-26, -13, 13, 26)), BRASS, 2.2)
    roof = (
        shape("M-32-12Q-26-32 0-35Q26-32 32-12Z", BRASS, 1.2)
        + rod("M0-47V-36", STEEL, 3)
        + line(oval(0, -39, 5), STEEL, 2.5)
    )
    return (
        flat(rect(-26, -14, 52, 50), fade("#1d3d70", "#56c4f0"))
        + glow(0, 14, 26, "#d8faff", 0.8)
        + bars
        + roof
        + block(-33, 33, 66, 10, BRASS, 2)
        + fret(-30, 38, 5, CREAM)
        + shape("M0-6L9 6H-9ZM0 27L9 15H-9Z", "#ffffff")
    )


def basin() -> str:
    rim = (
        laid("M-46 14V26A46 20 0 0 0 46 26V14Z", ROCK, "ashlar")
        + shape(oval(0, 14, 46, 20), MARBLE)
        + shape(oval(0, 14, 38, 15), POOL, 1, fade("#14508a", "#5fd4f0"))
    )
    return rim + line(oval(0, 15, 10, 3.5) + oval(0, 15, 21, 8) + oval(0, 15, 31, 12), "#ffffff", 0.9, 0.6)


def chest(x: float, y: float, size: float) -> str:
    hoard = "".join(ball(i * 6 - 18, -17 - i % 2 * 3, 5, "#ffd23e", 4, 0.5) for i in range(7))
    return at(
        x,
        y,
        laid("M-22-16L-19-36H19L22-16Z", dark(WOOD), "plank")
        + hoard
        + laid(rect(-23, -16, 46, 20, 2), WOOD, "plank")
        + rod("M-16-15V3M16-15V3", BRASS, 2.5)
        + block(-4, -14, 8, 9, BRASS, 1),
        size,
    )


def scales() -> str:
    pan = line("M0 0L-13 30M0 0L13 30", CREAM, 1) + shape("M-16 30H16Q12 40 0 40T-16 30Z", BRASS)
    return (
        brilliant(-30, 0, 10, "#ee4a42")
        + brilliant(30, -9, 10)
        + at(-30, -23, pan)
        + at(30, -32, pan)
        + rod("M0-38V30", BRASS, 4.5)
        + rod("M-30-23L30-32", BRASS, 3.5)
        + ball(0, -40, 5, BRASS, 0, 1)
        + shape("M-16 32Q0 16 16 32Z", BRASS)
    )


def gem_rooms() -> dict[str, str]:
    """The rows that vary by gem, with a socket for it."""
    seams = ore(-12, -13, -42, 13) + ore(12, 18, -42, 14)
    chimney = laid("M-34 40V0L-24-30L-14-34V-47H14V-34L24-30L34 0V40Z", "#8a5a4c", "brick") + shape(
        arch(0, 40, 40, 28), "#ff8a2a", 2, fade("#7a1c08", "#ffd86a")
    )
    temple = (
        flat(arch(0, 30, 52, 62), fade("#2a2460", "#7868c8"))
        + at(0, -8, flat(star(12, 28, 18), "#ffeeb0", 0.5))
        + column(-29, -28, 30)
        + column(29, -28, 30)
    )
    temple += (
        shape("M-42-28L0-48L42-28Z", MARBLE)
        + shape("M-22-31L0-42L22-31Z", BRASS, 0.6)
        + shape("M-12 30L-7 22V10H7V22L12 30Z", MARBLE)
    )
    return {
        "vein": outcrop()
        + ore(-3, -2, -42, 14)
        + crystals(4, 43, 0.6, MARBLE)
        + socket()
        + at(30, 24, pick(), 0.45, -25)
        + stone(-32, 40, 8, ROCK),
        "forge": chimney
        + fire(0, 28, 0.24)
        + socket()
        + at(-27, 34, anvil(STEEL), 0.45)
        + at(36, 27, hammer(), 0.42, 15),
        "shrine": temple + plinth(colour=MARBLE) + socket() + brazier(-39, 37, 0.7) + brazier(39, 37, 0.7),
        "twin-seam": outcrop("#8a7460")
        + seams
        + socket(-14, -13)
        + socket(15, 15)
        + stone(-34, 41, 8, ROCK)
        + stone(-21, 44, 5, ROCK, 1),
        "special-lode": ball(0, -2, 46, ROCK, 45, 1.2)
        + shape(star(11, 40, 36), "#efe6f6")
        + flat(oval(0, 0, 33), "#3a2468")
        + around(11, at(0, 35, crystals(0, 0, 0.55, "#b48cf0")))
        + socket()
        + stone(-32, 38, 10, ROCK)
        + stone(34, 39, 8, ROCK, 1)
        + sparkle(26, -30, 10),
    }


def workings() -> dict[str, str]:
    terraces = "".join(
        laid(rect(x, y, w, 20), light("#b8a488", (20 - y) / 200), "ashlar") + block(x, y - 4, w, 5, "#e4d6b8", 0, 0.6)
        for x, y, w in ((-42, -20, 38), (-44, 0, 60), (-46, 22, 78))
    )
    pit = "".join(shape(oval(0, 20 + i * 2, 47 - i * 9, 26 - i * 5), dark("#a8967c", i * 0.24)) for i in range(5))
    winch = (
        rod("M-32 22L-22-30M32 22L22-30", WOOD, 4.5)
        + rod("M-28-30H28", WOOD, 6)
        + line("M-6-34v8M-2-34v8M2-34v8M6-34v8M0-28V0", CREAM, 1.8)
        + rod("M28-30h8v10h7", IRON, 2)
    )
    chart = at(
        0,
        -14,
        block(-36, -28, 72, 50, WOOD, 2)
        + block(-32, -24, 64, 42, CREAM)
        + line("M-24-16h12v10h-12zM-12-11H4v14M-2 3h12v10H-2zM10 8h10v-16M14-18h12v10H14z", "#6b4a2e", 1.6)
        + line("M-24 4l8 8m0-8l-8 8", "#c8301f", 2.4),
    )
    desk = (
        rod("M-34 22V44M34 22V44", WOOD, 5)
        + block(-44, 18, 88, 8, WOOD, 2)
        + rod("M-34 14H-8", CREAM, 6)
        + rod("M8 17L17-4L26 17", BRASS, 2)
        + lantern(34, 11)
    )
    flume = (
        rod("M-36-20V42M-8-6V42M-36 34L-8 6", WOOD, 3.5)
        + shape(oval(20, 36, 27, 10), POOL)
        + shape("M-46-38L22-6Q34 4 32 36H18Q20 14 10 8L-46-18Z", "#7fdcf6")
        + laid("M-47-27L14 2V13L-47-15Z", WOOD, "plank")
        + line("M-42-32q5-1 9 4M-26-25q6 0 10 5M-8-16q6 0 10 5M14-6Q26 2 27 20M20 8Q23 18 22 30", "#ffffff", 1.2, 0.9)
        + "".join(ball(x, 34, 3.5, "#f0fbff") for x in (18, 23, 28, 32))
    )
    wheel = at(
        24,
        -22,
        around(8, rod("M0 0V-19M-4-20H4", WOOD, 2.4)) + line(oval(0, 0, 14), dark(WOOD), 3) + ball(0, 0, 4, BRASS),
    )
    hut = (
        laid(rect(16, -44, 11, 26), ROCK, "brick")
        + block(-33, -8, 66, 48, WOOD)
        + "".join(rod(f"M-35 {y}H35", WOOD, 5.5) for y in range(-4, 42, 7))
        + laid("M-34-6L0-36L34-6Z", light(WOOD, 0.15), "plank")
        + rod("M-43-2L0-39L43-2", "#4f7a4a", 7)
    )
    hut += (
        shape(arch(-13, 42, 20, 34), "#3d2a1c")
        + block(8, 10, 16, 14, "#ffdc78", 0, 2)
        + line("M16 10v14M8 17h16", WOOD, 1.4)
        + lantern(0, -16)
        + at(35, 28, pick(), 0.36, -12)
    )
    crucible = rod("M-38 44V-24M14 44V-24M-38-22H14", IRON, 4) + at(
        -10,
        -16,
        shape("M-22-18H22Q24 22 0 22T-22-18Z", IRON, 1.4)
        + rod("M-22-4H22", BRASS, 2.5)
        + shape(oval(0, -18, 22, 6), "#ffc23a", 2),
        1,
        32,
    )
    pour = (
        glow(28, 22, 22, "#ff8a2a", 0.8)
        + line("M17-20Q30-14 30 30", "#ff7a1a", 6)
        + line("M17-20Q30-14 30 30", "#fff0a0", 2.6)
        + shape("M14 30H47L43 44H18Z", IRON)
        + block(17, 28, 27, 5, "#ffc23a", 2)
    )
    return {
        "quarry": rod("M34 40V-44L6-34", WOOD, 3.5)
        + line("M8-34v10", CREAM, 1)
        + block(0, -25, 18, 13, MARBLE)
        + terraces
        + at(-24, -30, pick(), 0.38, 35)
        + stone(38, 39, 8, MARBLE)
        + brilliant(-14, 12, 7)
        + brilliant(10, 33, 7, "#ee4a42"),
        "deep-quarry": pit
        + glow(0, 27, 20, "#5fe0ff", 0.7, 10)
        + winch
        + brilliant(0, -1, 8)
        + laid("M-10 0H10L8 15H-8Z", WOOD, "plank")
        + crystals(-37, 34, 0.55)
        + crystals(37, 36, 0.45),
        "survey-office": chart + desk,
        "sluice": wheel + flume + brilliant(8, 36, 6, "#ffd84a") + brilliant(37, 37, 6, "#ee4a42"),
        "prospectors-hut": hut,
        "smelter": fire(-13, 28, 0.32) + crucible + pour,
    }


def halls() -> dict[str, str]:
    gate = (
        laid("M-42 32V-22L-22-45H22L42-22V32Z", ROCK, "ashlar")
        + shape("M-23 32V-10L-12-25H12L23-10V32Z", BRASS, 2, fade("#bfe8ff", "#fff8d8", "#ffd070"))
        + flat("M-22 22L-8 4L0 13L9 0L22 20V32H-22Z", "#7fa890")
    )
    gate += (
        laid("M-23 32V-10L-15-4V28Z", WOOD, "plank")
        + laid("M23 32V-10L15-4V28Z", WOOD, "plank")
        + rod("M-26 32V-11L-13-28H13L26-11V32", BRASS, 3)
        + brilliant(0, -37, 7)
    )
    glass = "M0-42C24-44 30-24 24-6S32 26 0 28S-20 8-25-8S-22-40 0-42Z"
    mirror = (
        rod("M-32 32V-8H32V32", WOOD, 4)
        + flat(glass, fade("#e8fbff", "#7fb0f0", "#6a3cb8", x=1))
        + line("M0-8c6-6 12 6 2 10s-18-10-8-20s26 0 22 16s-16 22-28 14", "#ffffff", 2, 0.75)
        + rod(glass, BRASS, 5)
        + sparkle(-12, -28, 11)
    )
    banner = shape("M-7-32H7V0L0-6L-7 0Z", "#2f5fae", 0.7) + shape("M0-24l4 5l-4 5l-4-5Z", BRASS, 0.4)
    throne = (
        shape("M-12 30V-14L-7-10L0-24L7-10L12-14V30Z", BRASS)
        + block(-7, -6, 14, 22, "#b02c2c", 3)
        + block(-16, 13, 32, 6, BRASS, 2)
    )
    hall = (
        flat(rect(-40, -34, 80, 66), fade("#241c30", "#6a4a48"))
        + glow(0, 4, 34, FIRELIGHT, 0.7)
        + at(-24, 0, banner)
        + at(24, 0, banner)
        + column(-39, -36, 32)
        + column(39, -36, 32)
        + block(-47, -46, 94, 12, ROCK)
        + fret(-42, -40, 7)
    )
    return {
        "entrance": gate + plinth(half=47) + brazier(-35, 30) + brazier(35, 30),
        "mine-cart": rod("M-46 43H46", STEEL, 3.5) + at(0, 0, cart(), 1.04),
        "warped-mirror": plinth(half=40) + mirror,
        "mystic-elevator": cage() + sparkle(-40, -4, 8, "#c8f4ff") + sparkle(41, 14, 7, "#c8f4ff"),
        "great-hall": hall + throne + plinth(half=47, colour=MARBLE) + shape("M-9 30H9L15 46H-15Z", "#b02c2c", 0.6),
        "exchange": plinth(colour=WOOD) + scales(),
        "dowsing-pool": basin()
        + glow(0, 4, 26, "#b8f4ff", 0.7)
        + rod("M-24-43Q-6-36 0-20Q6-36 24-43M0-20V-8", WOOD, 4)
        + brilliant(0, 4, 8)
        + crystals(-34, 4, 0.8)
        + crystals(35, 4, 0.7),
        "generic": plinth() + crystals(-26, 31, 1.1, "#b48cf0") + crystals(26, 31, 1, "#7fe6a6") + crystals(0, 31, 2),
    }


def drawings() -> Iterator[tuple[str, str]]:
    for name, body in (gem_rooms() | workings() | halls()).items():
        yield f"room-{name}", icon(body, 256)
    yield (
        "room-tunnel",
        icon(
            outcrop()
            + flat(arch(0, 43, 46, 62), fade("#0e0a14", "#3a2c28"))
            + rod("M-24 43V-16M24 43V-16M-30-16H30", WOOD, 6)
            + lantern(0, -2),
            256,
        ),
    )
