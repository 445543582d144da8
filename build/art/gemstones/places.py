"""The scenery that is printed on the glade, and the lid."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.brush import (
    CREAM,
    FLAME,
    at,
    box,
    clip,
    fade,
    flat,
    glow,
    line,
    picture,
    rays,
    shadow,
    soft,
    vignette,
)
from art.folk import RUNNING, Pose, dwarf
from art.gems import sparkle
from art.gemstones.props import flower, shining, wagon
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


def meadow() -> str:
    """Grass and flowers from above, to be cut to the glade's shape."""
    chance = random.Random(6)
    body = flat(box(0, 0, 1400, 260), fade("#7ca84c", "#94b858", "#5c9040"))
    for _ in range(60):
        x, y = chance.uniform(0, 1400), chance.uniform(0, 260)
        body += glow(x, y, chance.uniform(50, 130), chance.choice(("#d4dc70", "#2c6434")), 0.35, 34)
    for colour in ("#2c5c2c", "#d0e488"):
        spots = [(chance.uniform(0, 1400), chance.uniform(0, 260)) for _ in range(420)]
        body += line("".join(f"M{x:.0f} {y:.0f}l-3-5m5 5v-8m2 8l3-5" for x, y in spots), colour, 1.1, 0.4)
    for _ in range(130):
        x, y = chance.uniform(0, 1400), chance.uniform(0, 260)
        body += flower(x, y, chance.uniform(2.2, 4), chance.choice((CREAM, "#f8d860", "#f8a0b8")))
    return body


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
    yield "meadow", picture(1400, 260, meadow(), 1.4)
    yield "fir-dark", picture(90, 116, fir(45, 114, 1, "#2c6c4c"), 1.8)
    yield "fir-light", picture(90, 116, fir(45, 114, 1, "#4c9058"), 1.8)
    yield "oak", picture(190, 190, oak(95, 184, 1, "#5c9c40"), 1.3)
    yield "bush", picture(112, 84, bush(56, 42, 1, "#3c8038"))
    yield "box", picture(720, 540, lid())
