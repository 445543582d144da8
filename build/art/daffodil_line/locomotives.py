"""The locomotives in the pictures of places, in side view, facing right on a 400 by 220 sheet."""

from __future__ import annotations

from art.pen import (
    BRASS,
    CREAM,
    STEEL,
    arch,
    around,
    at,
    ball,
    block,
    dark,
    flat,
    line,
    metal,
    oval,
    rect,
    rod,
    shape,
    stamp,
    stone,
)

SOOT, RED, COPPER = "#34333b", "#b8352b", "#c8703c"


def pipe(x: float, y: float, w: float, h: float, colour: str, r: float = 3) -> str:
    return shape(rect(x, y, w, h, r), colour, 1.2, metal(colour, h > w))


def wheel(x: float, r: float, colour: str) -> str:
    spokes = around(12, line(f"M0 0V{4 - r}", colour, r / 9))
    tyre = shape(oval(0, 0, r), STEEL, 1.4) + flat(oval(0, 0, r - 3), colour) + flat(oval(0, 0, r - 6), "#17141a")
    return at(x, 217 - r, tyre + spokes + ball(0, 0, r / 3.6, colour, 0, 1) + ball(0, 0, r / 9, BRASS))


def chassis(axles: tuple[int, ...], r: int, colour: str, pony: int = 0) -> str:
    y = 217 - r * 0.6
    body = block(44, 160, 304, 28, SOOT, 3) + pipe(36, 156, 320, 8, RED, 1)
    body += (
        block(350, 156, 8, 28, RED)
        + block(34, 156, 8, 28, RED)
        + pipe(358, 167, 14, 8, STEEL)
        + pipe(370, 161, 5, 20, STEEL, 2)
    )
    body += pipe(22, 167, 12, 8, STEEL) + pipe(18, 161, 5, 20, STEEL, 2) + (wheel(pony, 18, colour) if pony else "")
    body += "".join(wheel(x, r, colour) for x in axles) + rod(f"M{axles[0] + 8} {y:g}H{axles[-1] + 8}", "#c8d0d8", 5)
    body += (
        rod(f"M{axles[-2] + 8} {y:g}L284 182H305", "#c8d0d8", 4)
        + pipe(300, 168, 42, 27, colour, 5)
        + line("M305 169v25M337 169v25", BRASS, 2)
    )
    return body + "".join(ball(x + 8, y, 4, BRASS, 0, 1) for x in axles)


def chimney(x: float, top: float, kind: str) -> str:
    d = f"M{x - 16} 96q7-3 7-12V{top}h18V84q0 9 7 12Z"
    if kind == "balloon":
        d = f"M{x - 9} 96V{top + 48}l-17-32l10-16h32l10 16l-17 32V96Z"
    return shape(d, SOOT, 1.2, metal(SOOT, True)) + pipe(x - 15, top - 3, 30, 9, COPPER if kind == "copper" else BRASS)


def boiler(colour: str, domes: tuple[int, ...], funnel: str) -> str:
    body = chimney(314, 26, funnel) + "".join(
        shape(arch(x, 98, 28, 40 - i * 8), BRASS, 1.2, metal(BRASS, True)) for i, x in enumerate(domes)
    )
    body += pipe(146, 68, 7, 28, BRASS) + ball(338, 122, 11, SOOT, 27, 1) + block(296, 140, 38, 17, SOOT)
    body += (
        pipe(120, 90, 176, 62, colour)
        + pipe(290, 88, 50, 66, SOOT)
        + line("M170 91v60M212 91v60M254 91v60M290 90v62", BRASS, 2.5)
    )
    return (
        body
        + rod("M134 106H330", "#d8dde2", 1.6)
        + block(338, 138, 13, 17, CREAM, 3)
        + ball(351, 146, 3, "#ffd75e", 6, 1)
    )


def panel(x: float, y: float, w: float, h: float, colour: str) -> str:
    rivets = line(f"M{x + 4} {y + 3}h{w - 8}M{x + 4} {y + h - 3}h{w - 8}", dark(colour, 0.5), 1.4, 1, "1.4 5")
    return block(x, y, w, h, colour, 4, 1.4) + line(rect(x + 7, y + 7, w - 14, h - 14, 5), "#f3d98c", 1.4) + rivets


def cab(colour: str, kind: str) -> str:
    body = "".join(stone(48 + i * 8, 106 - i % 2 * 5, 8, SOOT, i) for i in range(3)) + panel(40, 108, 34, 48, colour)
    if kind == "open":
        body += rod("M74 110V54M130 110V54", BRASS, 3) + rod("M100 110l10-24", STEEL, 3)
    else:
        body += block(68, 52, 68, 62, colour, 2, 1.4)
        pane = oval(102, 80, 16) if kind == "round" else rect(77, 63, 22, 34, 6) + rect(106, 63, 22, 34, 6)
        body += shape(pane, "#8fc0d4") + line(pane, BRASS, 3)
    body += panel(68, 108, 68, 48, colour) + ball(102, 132, 15, BRASS, 9, 1) + flat(oval(102, 132, 11, 5.5), RED)
    return body + shape("M58 56Q102 34 146 56v3H58Z", "#d6d2c8" if kind == "open" else SOOT, 1.2)


def engine(
    colour: str,
    axles: tuple[int, ...],
    r: int,
    tank: str,
    cabin: str,
    funnel: str,
    domes: tuple[int, ...],
    pony: int = 0,
) -> str:
    tanks = {
        "side": panel(138, 112, 112, 44, colour),
        "long": panel(138, 102, 176, 54, colour),
        "sloped": shape("M138 100H220L292 132V156H138Z", colour, 1.4)
        + line("M146 108H218L284 137V149H146Z", "#f3d98c", 1.4),
        "saddle": pipe(206, 62, 26, 14, BRASS)
        + pipe(150, 72, 140, 58, colour, 14)
        + line(rect(160, 92, 120, 29, 6), "#f3d98c", 1.4),
        "none": "".join(
            shape(f"M{x - 32} 156a34 30 0 0 1 64 0Z", colour) + line(f"M{x - 32} 156a34 30 0 0 1 64 0", BRASS, 2.5)
            for x in axles
        ),
    }
    return boiler(colour, domes, funnel) + tanks[tank] + cab(colour, cabin) + chassis(axles, r, colour, pony)


def fleet() -> dict[str, str]:
    return {
        "1": engine("#a3302c", (160, 240), 30, "sloped", "square", "copper", (236,), 80),
        "2": engine("#2f7a48", (160, 236), 29, "saddle", "round", "copper", (), 82),
        "3": engine("#2f5fae", (124, 190, 256), 28, "side", "square", "plain", (250, 196)),
    }


def train(x: float, y: float, size: float, number: str = "2", coaches: int = 1) -> str:
    """A locomotive and its coaches, the back of the engine on the rail at x, y."""
    coach = (
        block(20, 70, 330, 116, "#7a3f28", 6)
        + block(20, 70, 330, 60, CREAM)
        + shape("M10 72Q185 36 360 72Z", "#8a8d94")
    )
    coach += "".join(block(38 + i * 52, 82, 36, 38, "#5f8ba3", 6, 3) for i in range(6)) + line(
        rect(32, 140, 306, 34), BRASS, 3
    )
    coach += wheel(80, 22, SOOT) + wheel(290, 22, SOOT)
    return at(
        x, y - 217 * size, "".join(at(-340 * (i + 1), 0, stamp(coach)) for i in range(coaches)) + fleet()[number], size
    )
