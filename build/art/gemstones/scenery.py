"""Trees, the cottage and the mouth of the mine."""

from __future__ import annotations

import math
import random

from art.brush import (
    CREAM,
    FLAME,
    STEEL,
    WHITE,
    WOOD,
    at,
    box,
    clip,
    dark,
    fade,
    flat,
    glow,
    halo,
    light,
    line,
    oval,
    plank,
    rivet,
    rock,
    rod,
    rough,
    shadow,
    soft,
    solid,
    stamp,
)
from art.caves import cluster, timbers
from art.gemstones.props import flower
from art.kit import mix


def fir(x: float, y: float, size: float, colour: str) -> str:
    tier = "M0-52Q-14-20-40 0L-27-1-24 6-12 2-4 9 6 3 17 8 24 0 40 1Q14-20 0-52Z"
    body = flat(box(-5, -26, 10, 26), dark(mix(colour, WOOD, 0.5)))
    body += "".join(at(0, -24 - i * 23, solid(tier, light(colour, i * 0.04), 0.6, 6), 1 - i * 0.18) for i in range(4))
    return at(x, y, stamp(body), size)


def bush(x: float, y: float, size: float, colour: str) -> str:
    """A mass of leaves, dabbed on from shade to light."""
    chance = random.Random(4)
    body = flat(oval(0, 0, 44, 32), dark(colour, 0.5))
    for step, shade in enumerate(
        (dark(colour, 0.5), dark(colour, 0.25), colour, mix(colour, "#e4f080", 0.3), mix(colour, "#f4f8a0", 0.55))
    ):
        dabs = ""
        for _ in range(70 - step * 11):
            angle, reach = chance.uniform(0, math.tau), chance.random() ** 0.4 * (47 - step * 5)
            dabs += oval(
                math.cos(angle) * reach - step * 3,
                math.sin(angle) * reach * 0.74 - step * 3.6,
                7 - step,
                5 - step * 0.7,
            )
        body += flat(dabs, shade)
    return at(x, y, stamp(body), size)


def oak(x: float, y: float, size: float, colour: str) -> str:
    body = shadow(14, 0, 70) + solid("M-20 2Q-6-14-9-50L-30-84-20-88 0-64 18-92 28-86 10-50Q8-14 22 2Z", "#6c4628")
    body += "".join(bush(px, py, 1, colour) for px, py in ((0, -138), (40, -104), (-40, -106), (0, -102)))
    return at(x, y, body, size)


def window(x: float, y: float, wide: float, tall: float) -> str:
    body = glow(x + wide / 2, y + tall / 2, wide * 1.4, FLAME, 0.5) + flat(
        box(x, y, wide, tall), halo("#fff6c8", "#f8b040")
    )
    return body + line(box(x, y, wide, tall, 2) + f"M{x + wide / 2} {y}v{tall}M{x} {y + tall / 2}h{wide}", "#54321c", 3)


def cottage() -> str:
    """Standing on the origin, 270 wide and 250 tall."""
    chance = random.Random(2)
    body = shadow(20, 0, 190) + soft(line("M68-240q-18-18 4-32t26-30 30-18", WHITE, 16, 0.5), 5)
    body += solid(box(52, -232, 32, 80, 3), "#a0705c") + solid(box(47, -238, 42, 11, 3), "#88807c")
    body += solid("M-108 0L-102-120H102L108 0Z", "#f2e2bc", depth=8) + flat(
        box(-103, -106, 206, 36), fade("#30180890", "#30180800")
    )
    body += rod("M-104 0L-100-110M104 0L100-110M-34-4V-110M34-4V-110M-102-30H-34M34-30H102", "#6a4022", 6)
    body += "".join(rock(x, -6, 13, "#9c948c", x) for x in range(-102, 110, 17) if abs(x) > 30)
    door = "M-24 0V-52A24 26 0 0 1 24-52V0Z"
    body += (
        clip(door, "".join(plank(x, -80, 12, 80, "#2f7c86") for x in range(-24, 24, 12)))
        + rod(door, "#6a4022", 3)
        + rivet(14, -32, 3)
    )
    for x in (-85, 51):
        body += (
            window(x, -76, 34, 32)
            + plank(x - 5, -42, 44, 9)
            + "".join(flower(x + i * 8, -44, 5, "#f05868" if i % 2 else CREAM) for i in range(5))
        )
    roof = "M-136-92Q-112-130-92-196Q0-222 92-196Q112-130 136-92Q90-80 44-94Q0-122-44-94Q-90-80-136-92Z"
    thatch = ""
    for shade in ("#8a5c20", "#f8dc8c"):
        straws = [(chance.uniform(-130, 130), chance.uniform(-215, -95)) for _ in range(260)]
        thatch += line("".join(f"M{x:.0f} {y:.0f}l{x / 22:.0f} 15" for x, y in straws), shade, 1.2, 0.6)
    body += solid(roof, "#d4a04a", 2, 10) + clip(
        roof, thatch + line("M-110-176Q0-200 110-176", "#7a4c1c", 4, 0.8, "9 7")
    )
    return body + solid("M-26-130Q-26-174 0-174T26-130Z", "#9c6c2c") + window(-12, -158, 24, 25)


def mine_mouth() -> str:
    """A crag with a timbered opening, standing on the origin."""
    stone = "#8a8490"
    crag = (
        (60, -210, 90),
        (-30, -185, 75),
        (130, -140, 90),
        (-90, -115, 66),
        (20, -130, 90),
        (-122, -45, 56),
        (118, -45, 70),
    )
    body = shadow(0, 0, 220) + rough(
        "".join(rock(x, y, r * 1.15, stone, i) for i, (x, y, r) in enumerate(crag)), ".05", 1.6
    )
    body += bush(-60, -222, 0.6, "#4c8c3c") + bush(120, -196, 0.7, "#4c8c3c")
    body += (
        flat(box(-62, -136, 124, 136), fade("#08040c", "#24162c"))
        + cluster(-24, -22, 34, "#9a3fdc")
        + cluster(26, -30, 26, "#20c0a0")
    )
    body += "".join(line(f"M{-12 - i * 5} {-24 + i * 13}H{12 + i * 5}", "#6a4022", 3 + i * 0.7) for i in range(6))
    body += line("M-8-28L-30 48M8-28L30 48", STEEL, 3)
    return body + timbers(-74, 74, -146, 4, 18) + cluster(-108, 0, 44, "#e01238") + cluster(112, 8, 52, "#1f82e6")
