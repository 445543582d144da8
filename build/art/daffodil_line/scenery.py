"""Things of the countryside, each standing on its given point."""

from __future__ import annotations

import math
from random import Random

from art.pen import (
    CREAM,
    INK,
    STEEL,
    WOOD,
    arch,
    around,
    at,
    ball,
    block,
    dark,
    fade,
    faint,
    finish,
    flat,
    glow,
    laid,
    light,
    line,
    oval,
    polygon,
    rect,
    rod,
    shape,
    stamp,
    star,
)

BRICK, SLATE, SANDSTONE, GRANITE = "#b85c3e", "#5d6879", "#dcc491", "#9a9890"
GRASS, WATER, YELLOW, LEAF = "#86b84f", "#58a9cf", "#ffd92e", "#4e9140"


def cloud(x: float, y: float, size: float = 1, colour: str = "#ffffff") -> str:
    d = "M-30 10A11 11 0 0 1-26-10A16 16 0 0 1 3-16A13 13 0 0 1 24-6A9 9 0 0 1 31 10Z"
    return at(x, y, flat(d, fade(colour, colour, dark(colour, 0.14))), size)


def sky(seed: int = 0) -> str:
    luck = Random(seed)
    clouds = "".join(
        cloud(x + luck.uniform(-40, 40), luck.uniform(18, 50), luck.uniform(0.5, 1)) for x in (60, 190, 310)
    )
    return (
        flat(rect(0, 0, 360, 200), fade("#74b6e4", "#e2f0e6", "#fff3cf"))
        + glow(30, 10, 130, "#fff8d0", 0.8)
        + faint(0.9, clouds)
    )


def hill(y: float, rise: float, colour: str, phase: float = 0, width: int = 360) -> str:
    crest = [
        (x, y - rise * math.sin(x / 75 + phase) - rise / 3 * math.sin(x / 31 + phase)) for x in range(0, width + 1, 10)
    ]
    return flat(
        polygon([*crest, (width, y + 110), (0, y + 110)]), fade(light(colour, 0.25), colour, dark(colour, 0.25))
    )


def mountain(x: float, y: float, size: float, colour: str = "#84919f", snow: bool = False) -> str:
    body = flat(
        "M-130 0L-84-34L-66-38L-38-72L-24-76L0-100L22-78L36-74L62-42L80-38L130 0Z",
        fade(light(colour), colour, "#88a070"),
    )
    if snow:
        body += flat("M-38-72L-24-76L0-100L22-78L36-74L44-63L26-68L18-56L6-70L-8-58L-14-70L-44-62Z", "#fbfbf4")
    body += flat("M0-100L22-78L36-74L62-42L80-38L130 0H24L4-26L14-44L-4-66Z", "#232c50", 0.3)
    body += flat("M-38-72L-30-48L-44-30L-34 0H-50L-54-32L-40-50ZM-84-34L-76-14L-84 0H-94Z", "#232c50", 0.16)
    return at(x, y, body + line("M36-70L40-44L56-26M20-60L28-36", "#ffffff", 1, 0.2), size)


def tree(x: float, y: float, size: float = 1, colour: str = LEAF) -> str:
    luck = Random(4)
    body = glow(7, 0, 24, "#1d3316", 0.55, 6) + shape("M-4 0Q-1-10-3-24H3Q2-8 5 0Z", "#6b4a2e", 0.6)
    for cx, cy, r in ((11, -23, 11), (-11, -23, 11), (10, -36, 10), (0, -43, 11), (-11, -35, 10), (0, -27, 12)):
        body += ball(cx, cy, r, colour)
    for _ in range(34):
        dx, dy = luck.uniform(-17, 17), luck.uniform(-14, 14)
        body += flat(oval(dx, dy - 32, 2.2, 1.4), light(colour, 0.45) if dx + dy < 2 else dark(colour, 0.3), 0.6)
    return at(x, y, stamp(body), size)


def pine(x: float, y: float, size: float = 1) -> str:
    tiers = "".join(
        at(0, -6 - i * 12, shape("M-15 0Q-5-10 0-24Q5-10 15 0Q0 5-15 0Z", "#35704a", 0.5), 1 - i * 0.2)
        for i in range(3)
    )
    return at(x, y, stamp(glow(6, 0, 18, "#1d3316", 0.5, 5) + block(-2, -8, 4, 8, "#5a3d26") + tiers), size)


def bloom() -> str:
    """A daffodil's face, 48 units in radius."""
    petal = shape("M0 0C-24-14-16-36 0-48C16-36 24-14 0 0Z", "#e0b020", 1.4, fade("#fff9b8", YELLOW, "#f2b818"))
    petal += line("M0-18V-40", "#d9a514", 1, 0.6)
    trumpet = (
        shape(star(14, 20, 17), "#f59a16", 1.2) + ball(0, 0, 12, "#d9700c") + around(3, ball(0, -4, 2.5, "#fff2a0"))
    )
    return around(3, petal, 60) + around(3, petal) + glow(4, 5, 26, "#8a5200", 0.6) + trumpet


def daffodil(x: float, y: float, size: float = 1) -> str:
    leaves = flat("M0 0Q-9-8-8-19Q-4-9 0-3Q4-11 9-16Q8-6 0 0Z", "#3f8a45") + line("M0 0Q2-12 0-22", "#2f7238", 1.3)
    return at(x, y, stamp(leaves + at(0, -23, bloom(), 0.16)), size)


def drift(x0: float, x1: float, y: float, count: int, size: float = 0.7) -> str:
    luck = Random(count)
    rows = [i / count for i in range(count)]
    return "".join(daffodil(luck.uniform(x0, x1), y + row * 22 * size, size * (0.7 + row / 2)) for row in rows)


def sheep(x: float, y: float, size: float = 1) -> str:
    wool = "".join(ball(cx, cy, 4.5, "#f7f3e6") for cx, cy in ((-5, -8), (4, -8), (-2, -10), (0, -7)))
    return at(x, y, stamp(line("M-5 0v-5M4 0v-5", INK, 1.4) + wool + ball(9, -10, 3, "#35302f", 2.3)), size)


def window(x: float, y: float, w: float = 8, h: float = 11, glass: str = "#4f7088") -> str:
    bars = f"M{x + w / 2:g} {y:g}v{h:g}M{x:g} {y + h / 2:g}h{w:g}"
    return block(x, y, w, h, glass, 0, 2.4) + line(rect(x, y, w, h) + bars, CREAM, 0.9)


def house(x: float, y: float, w: int, h: int, wall: str = BRICK, roof: str = SLATE, framed: bool = False) -> str:
    """A house with its gable end in shade; `framed` makes it half-timbered."""
    front, pitch = rect(0, -h, w, h), 14 + h // 4
    body = glow(w * 0.65, 0, w * 0.8, "#1d2a16", 0.55, 7)
    body += laid(f"M{w} 0l18-4v{-h}l-9 {2 - pitch}l-9 {pitch + 2}Z", dark(wall, 0.3), "brick")
    if framed:
        studs = "".join(f"M{i} 0v{-h}" for i in range(0, w, 9))
        body += shape(front, CREAM) + line(
            f"{front}{studs}M0 {-h / 2}h{w}M0 {-h / 2}l9 {-h / 2}M{w} {-h / 2}l-9 {-h / 2}", "#33261f", 1.7
        )
    else:
        body += laid(front, wall, "brick")
    body += laid(rect(14, -h - pitch - 9, 8, 14), wall, "brick") + block(16, -h - pitch - 13, 4, 4, "#c9784a")
    body += flat(rect(0, -h, w, 5), INK, 0.3) + laid(f"M-4 {1 - h}h{w + 6}l8 {-pitch}h{-w - 4}Z", roof, "brick")
    bays = max(2, w // 21)
    for bay in range(bays):
        cx = (bay + 0.5) * w / bays
        body += shape(arch(cx, 0, 10, 19), "#2f6148") if bay == bays // 2 else window(cx - 4, -19)
        body += window(cx - 4, 8 - h) if h > 42 else ""
    return at(x, y, body)


def tower(x: float, y: float, w: float, h: float, spire: float = 0) -> str:
    """A church tower, with a spire or else pinnacles."""
    body = laid(rect(-w / 2, -h, w, h), SANDSTONE, "brick") + flat(rect(w / 4, -h, w / 4, h), INK, 0.2)
    for row in (0.72, 0.42):
        body += "".join(shape(arch(dx * w, -h * row, w / 6, h / 5), "#4a5068", 0.5) for dx in (-0.2, 0.14))
        body += line(f"M{-w / 2} {3 - h * row:g}h{w}", dark(SANDSTONE), 1)
    if spire:
        body += shape(f"M{2 - w / 2} {-h}L0 {-h - spire}L{w / 2 - 2} {-h}Z", SANDSTONE) + flat(
            f"M2 {-h}L0 {-h - spire}L{w / 2 - 2} {-h}Z", INK, 0.22
        )
    body += "".join(shape(f"M{dx * w - 2.5:g} {3 - h}v-7l2.5-11l2.5 11v7Z", SANDSTONE, 0.6) for dx in (-0.45, 0.45))
    return at(x, y, body)


def viaduct(x: float, y: float, spans: int, span: float, height: float, colour: str = BRICK) -> str:
    """Arches from x rightwards, their feet on y."""
    r, spring = span * 0.39, -height + 12 + span * 0.39
    d, rings = f"M0 0V{-height}H{spans * span}V0", ""
    for i in reversed(range(spans)):
        curve = f"a{r:g} {r:g} 0 0 0 {-2 * r:g} 0"
        d += f"H{(i + 0.5) * span + r:g}V{spring:g}{curve}V0"
        rings += f"M{(i + 0.5) * span + r:g} {spring:g}{curve}"
    body = at(5, 0, flat(d + "Z", dark(colour, 0.55))) + laid(d + "Z", colour, "brick")
    return at(
        x,
        y,
        body
        + line(rings, light(colour), 4, 1, "3 1")
        + block(-2, -height - 3, spans * span + 4, 5, light(colour, 0.3)),
    )


def railway(y: float, width: int = 360) -> str:
    ballast = finish("cloth", flat(rect(0, y - 7, width, 17), fade("#b5a68e", "#85775f")))
    sleepers = line("".join(f"M{x} {y + 6}l5-11" for x in range(-2, width, 11)), "#58391f", 3.4)
    return ballast + sleepers + rod(f"M0 {y - 3}H{width}M0 {y + 3}H{width}", STEEL, 1.3)


def platform(x: float, y: float, w: float) -> str:
    post = rod(f"M{x + 10} {y - 6}v-30", "#2d4a3c", 1.4) + shape(f"M{x + 7} {y - 35}l-2-8l5-4l5 4l-2 8Z", "#ffe9a0")
    return laid(rect(x, y - 5, w, 8), GRANITE, "brick") + block(x - 1, y - 8, w + 2, 3.5, CREAM, 0, 0.5) + post


def fence(x: float, y: float, w: int, colour: str = CREAM) -> str:
    return line(
        f"M{x} {y - 4}h{w}M{x} {y - 9}h{w}" + "".join(f"M{x + i} {y}v-12" for i in range(0, w + 1, 5)), colour, 1.5
    )


def signal(x: float, y: float, size: float = 1) -> str:
    arm = at(0, -56, block(-24, -3, 26, 7, "#d13a2a") + flat(rect(-19, -2.5, 3, 6), CREAM), 1, -14)
    return at(x, y, shape("M-2.5 0L-1.5-64L0-70L1.5-64L2.5 0Z", CREAM) + arm + ball(5, -55, 3, "#42b86a", 0, 1), size)


def water(y: float, h: float, width: int = 360) -> str:
    luck = Random(7)
    ripples = "".join(
        f"M{luck.randrange(width)} {y + luck.uniform(3, h - 2):.0f}h{luck.randint(6, 22)}" for _ in range(width // 10)
    )
    return flat(rect(0, y, width, h), fade(light(WATER), WATER, dark(WATER, 0.25))) + line(ripples, "#ffffff", 0.9, 0.5)


def narrowboat(x: float, y: float) -> str:
    cabin = block(-38, -20, 62, 14, "#b8352b", 2) + block(-40, -22, 66, 3, CREAM) + block(-28, -31, 4, 9, "#33303a")
    ports = "".join(ball(cx, -13, 3, "#f6d77a", 0, 1) for cx in (-26, -10, 6))
    return at(
        x,
        y,
        glow(0, 4, 60, INK, 0.4, 6)
        + cabin
        + ports
        + shape("M-50-8H36L54-12Q50 2 38 2H-46Z", "#25493c")
        + line("M-48-6H38L51-9", YELLOW, 1),
    )


def barrel(x: float, y: float, size: float = 1) -> str:
    return at(
        x, y, laid("M-9 0Q-14-13-9-26H9Q14-13 9 0Z", WOOD, "plank") + line("M-11-6H11M-11-20H11", "#3c3a40", 2), size
    )


def steam(x: float, y: float, size: float = 1) -> str:
    puffs = "".join(cloud(-i * 11 - i * i * 1.5, -6 - 8 * i**0.7, 0.16 + i * 0.09) for i in range(5))
    return at(x, y, faint(0.92, puffs), size)
