"""The board, the evening table and the lid."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.brush import (
    BLACK,
    CREAM,
    FLAME,
    GOLD,
    STEEL,
    WHITE,
    at,
    box,
    clip,
    dark,
    fade,
    flat,
    glow,
    line,
    oval,
    picture,
    plank,
    rays,
    rock,
    rod,
    rough,
    shadow,
    soft,
    solid,
    vignette,
)
from art.caves import cave, cluster, timbers
from art.folk import RUNNING, Pose, dwarf
from art.gems import sparkle
from art.gemstones.props import apple, flower, pie, shining, wagon
from art.gemstones.scenery import bush, cottage, fir, mine_mouth, oak
from art.props import lantern, mushroom, pickaxe


def glade(wide: int, tall: int, horizon: int, sky: str) -> str:
    """Sky, hills, a wall of forest and a meadow."""
    chance = random.Random(5)
    body = flat(box(0, 0, wide, horizon), sky) + glow(wide * 0.3, horizon - 70, 300, "#ffe8a8", 0.9, 130)
    for rise, colour in ((80, "#8c9cb4"), (56, "#6c8c9c")):
        hills = "".join(f"q60 {-chance.randint(20, 70)} 120-10t110 10" for _ in range(wide // 200 + 1))
        body += flat(f"M{-rise} {horizon - rise}{hills}V{horizon}H0Z", colour)
    meadow = flat(box(0, horizon - 10, wide, tall), fade("#8cac50", "#5c8c40", "#2c5830"))
    for _ in range(50):
        x, y = chance.uniform(0, wide), chance.uniform(horizon, tall)
        meadow += glow(x, y, chance.uniform(60, 160), chance.choice(("#c4d468", "#2c6434")), 0.3, 30)
    body += clip(box(0, horizon - 10, wide, tall), meadow)
    for row, colour in enumerate(("#5c8884", "#3c7060", "#285c40")):
        for x in range(0, wide + 30, 22 + row * 16):
            body += fir(
                x + chance.uniform(-12, 12), horizon - 14 + row * 13, chance.uniform(0.4, 0.62) + row * 0.09, colour
            )
    body += "".join(
        bush(x + chance.uniform(-30, 30), horizon + 12, chance.uniform(0.3, 0.55), "#4c8c3c")
        for x in range(0, wide, 64)
    )
    for colour in ("#2c5c2c", "#c0d878"):
        spots = [(chance.uniform(0, wide), chance.uniform(horizon + 30, tall)) for _ in range(wide // 4)]
        body += line("".join(f"M{x:.0f} {y:.0f}l-3-5m5 5v-8m2 8l3-5" for x, y in spots), colour, 1.1, 0.3)
    return body


def track(path: str, width: float) -> str:
    return soft(
        line(path, "#5c6030", width + 12, 0.6) + line(path, "#c4a468", width) + line(path, "#dcc088", width * 0.5, 0.7),
        3,
    )


def verge(wide: int, tall: int) -> str:
    """Undergrowth along the bottom edge."""
    chance = random.Random(8)
    body = "".join(
        bush(x, tall + chance.uniform(0, 16), chance.uniform(0.6, 1), "#2c6834") for x in range(0, wide + 40, 52)
    )
    for _ in range(wide // 16):
        body += flower(
            chance.uniform(0, wide),
            tall - chance.uniform(2, 34),
            chance.uniform(3, 5.5),
            chance.choice((CREAM, "#f8a0b8", "#a8b8f8")),
        )
    return body + mushroom(60, tall - 16, 1.5) + mushroom(88, tall - 12) + mushroom(wide - 80, tall - 14, 1.3)


def board() -> str:
    """The glade, and below it the mine in section."""
    chance = random.Random(6)
    above = glade(1640, 210, 92, fade("#8cbcd8", "#f8e4b0"))
    above += track("M120 160C200 176 300 150 420 148S820 152 980 148 1240 166 1325 168", 50)
    for _ in range(90):
        x, y = chance.uniform(20, 1620), chance.choice((chance.uniform(108, 118), chance.uniform(178, 190)))
        above += flower(x, y, chance.uniform(2, 3.4), chance.choice((CREAM, "#f8d860")))
    above += oak(24, 150, 0.8, "#4c8c3c") + at(118, 166, cottage(), 0.62) + at(1325, 176, mine_mouth(), 0.58)
    below = cave(1640, 420, "#3a2c3e", "#c8843c", 3, 0.36)
    for x, y, tall, colour in ((46, 160, 62, "#9a3fdc"), (1596, 162, 66, "#2fb878"), (640, 156, 40, "#3f78e0")):
        below += cluster(x, y, tall, colour)
    below += cluster(1004, 158, 44, "#e0405c") + timbers(668, 972, 16, 170, 18)
    below += "".join(glow(x, 62, 90, "#ffc060", 0.5) + at(x, 58, lantern(), 0.55) for x in (652, 988))
    soil = flat(box(0, 192, 1640, 14), "#3c2818")
    soil += "".join(
        rock(x, chance.uniform(200, 208), chance.uniform(8, 14), "#54402e", x % 9) for x in range(0, 1660, 17)
    )
    soil += "".join(bush(x, chance.uniform(194, 198), 0.2, "#3c7c3c") for x in range(10, 1640, 27))
    frame = line(box(0, 0, 1640, 616), "#3a2214", 16) + line(box(7, 7, 1626, 602, 6), GOLD, 2.5)
    return above + at(0, 196, clip(box(0, 0, 1640, 420), below)) + soil + vignette(1640, 616, 0.35) + frame


def evening() -> str:
    """The cottage table from above, bare in the middle."""
    body = rough("".join(plank(-10, y, 1420, 100, "#84502c") for y in range(0, 800, 100)), ".006 .3", 0.9)
    checks = "".join(box(0, y, 150, 25) for y in range(0, 800, 50)) + "".join(box(x, 0, 25, 800) for x in (12, 62, 112))
    runner = flat(box(0, 0, 156, 800), BLACK, 0.3) + flat(box(0, 0, 150, 800), CREAM)
    runner += "".join(flat(stripe + "Z", "#b82c30", 0.5) for stripe in checks.split("Z")[:-1]) + line(
        "M150 0V800", CREAM, 9, 1, ".1 10"
    )
    body += at(-24, 0, runner) + at(1424, 0, runner, flip=True)
    candle = solid(oval(0, 0, 44), GOLD) + solid(oval(0, 0, 33), dark(GOLD, 0.2)) + solid(oval(0, 0, 18), CREAM)
    candle += glow(0, -4, 70, "#fff0b0", 1) + flat("M0-28Q14-2 0 2Q-14-2 0-28", WHITE)
    cup = (
        rod("M28 0h20", "#3f78b8", 10)
        + solid(oval(0, 0, 32), "#3f78b8")
        + flat(oval(0, 0, 26), CREAM)
        + solid(oval(0, 0, 23), "#5a2c12")
    )
    spoon = rod("M0 0V110", "#d0a060", 8) + solid(oval(0, -14, 17, 26), "#d0a060", depth=8)
    things = (
        (84, 690, pie("#d42038", STEEL), 1.9),
        (1330, 110, pie("#4a48c8", GOLD), 1.7),
        (84, 96, candle, 1.1),
        (1326, 700, candle, 1.1),
        (60, 500, cup, 1),
        (1344, 300, cup, 1),
        (56, 270, apple(), 0.9),
        (1350, 560, apple(), 0.8),
        (1362, 400, spoon, 0.8),
    )
    body += "".join(glow(x + 12, y + 14, 66 * size, BLACK, 0.9) + at(x, y, thing, size) for x, y, thing, size in things)
    return body + glow(560, 300, 760, "#ffb050", 0.3, 520) + vignette(1400, 788, 0.8)


def lid() -> str:
    body = glade(720, 540, 290, fade("#1c1c50", "#4c3474", "#d8707c", "#ffd088"))
    chance = random.Random(3)
    body += "".join(
        sparkle(chance.uniform(0, 720), chance.uniform(0, 140), chance.uniform(1, 3.5), CREAM) for _ in range(36)
    )
    body += track("M110 350C60 470 380 500 520 470S640 400 630 350", 70) + oak(10, 330, 1, "#3c7c3c")
    body += at(112, 356, cottage(), 0.72) + at(632, 356, mine_mouth(), 0.7) + flat(box(0, 0, 720, 540), "#28185c", 0.18)
    body += rays(372, 290, 270, "#fff0b0", 16, 0.7) + glow(370, 400, 260, FLAME, 0.5)
    body += shadow(140, 496, 70) + at(
        136, 494, dwarf("green", Pose(left=(-70, -126), feet=RUNNING, look=1), at(-70, -126, lantern())), 0.86
    )
    body += shadow(600, 496, 70) + at(
        596, 494, dwarf("blue", Pose(right=(60, -96), look=-1), at(60, -96, pickaxe(), 0.9, 22)), 0.86
    )
    body += at(
        362,
        440,
        dwarf(
            "red",
            Pose("laugh", (-70, -150), (72, -160)),
            shining("ruby", -76, -178, 27) + shining("diamond", 80, -190, 31),
        ),
        1.05,
    )
    body += at(
        362, 520, wagon("purple", ("topaz", "emerald", "sapphire", "ruby", "amethyst", "topaz", "diamond")), 1.25
    )
    return body + verge(720, 546) + vignette(720, 540)


def drawings() -> Iterator[tuple[str, str]]:
    yield "board", picture(1640, 616, board(), 1.4)
    yield "evening", picture(1400, 788, evening(), 1.1)
    yield "box", picture(720, 540, lid())
