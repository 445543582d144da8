"""What the players pick up: goods, workers, markers and the bag."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.locomotives import fleet
from art.daffodil_line.scenery import bloom
from art.kit import SEAT_COLOURS
from art.marks import mark
from art.pen import (
    BRASS,
    CREAM,
    INK,
    STEEL,
    WOOD,
    at,
    ball,
    dark,
    fade,
    finish,
    flat,
    glow,
    icon,
    light,
    line,
    medal,
    metal,
    oval,
    pick,
    picture,
    rect,
    rod,
    shape,
    star,
    stone,
)

RUBBLE = "#a67c4e"
CUBES = {
    "iron": ("#d9682c", flat("M0-22L22 17H-22Z", "#4a1c08")),
    "stone": ("#b4b8ba", line("M-20-16H20V16H-20ZM-20 0H20M-6-16V0M7 0V16", "#3f444c", 4.5)),
    "coal": ("#2b2a31", flat("M0-21L17 0L0 21L-17 0Z", "#b9bdcc")),
    "event": ("#fbf7ea", flat("M-7-23H7L4 7H-4Z" + oval(0, 18, 6), "#b8281f")),
}


def cube(name: str) -> str:
    colour, emblem = CUBES[name]
    body = shape("M-46-28L-28-46H46V28L28 46H-46Z", colour, 3, dark(colour, 0.35)) + flat(
        "M-45-28L-28-45H45L28-28Z", light(colour, 0.35)
    )
    body += flat(rect(-45, -28, 73, 73, 3), fade(light(colour, 0.12), dark(colour, 0.1), x=0.6)) + line(
        "M-43-28H28V43M28-28L43-43", light(colour, 0.55), 2, 0.8
    )
    return finish("timber", body) + at(-9, 9, emblem, 1.1)


def steel_bar() -> str:
    end = "M-46 4H-14V13H-25V29H-14V38H-46V29H-35V13H-46Z"
    body = shape("M-14 29L46-18V-10L-14 38Z", "#5f7086") + shape("M-25 13L40-34L46-18L-14 29H-25Z", "#46566c")
    body += shape("M-14 4L46-38V-31L-14 13Z", "#7387a0") + shape(
        "M-46 4L20-38H46L-14 4Z", STEEL, 1.5, fade("#f4f9ff", "#9db4cc", x=1)
    )
    return body + shape(end, "#b5c6d8", 2)


def heap(count: int) -> str:
    """As many lumps as the heap has cubes, so that it can be counted."""
    rows = {1: (1,), 2: (2,), 3: (2, 1), 4: (3, 1), 5: (3, 2), 6: (3, 2, 1)}[count]
    spots = [((i - (n - 1) / 2) * 31, 26 - level * 23) for level, n in enumerate(rows) for i in range(n)]
    return finish(
        "hewn",
        "".join(stone(x, y, 17.5, light(RUBBLE, i % 3 * 0.12), i) for i, (x, y) in reversed(list(enumerate(spots)))),
    )


def contrast(seat: str) -> str:
    return "#2a2228" if seat in ("yellow", "white") else "#fffaf0"


def figure(seat: str, surveyor: bool = False) -> str:
    """A moulded figure on an 80 by 110 sheet: a navvy with a pick, or a surveyor at his tripod."""
    colour = light(SEAT_COLOURS[seat], 0.08)
    base = shape("M8 97v4a31 8 0 0 0 62 0v-4Z", dark(colour, 0.25)) + shape(oval(39, 97, 31, 8), colour)
    head = (
        ball(34, 26, 11, colour, 0, 1)
        + flat(oval(30, 27, 1.3) + oval(38, 27, 1.3), dark(colour, 0.7))
        + line("M30 31q4 3.5 8 0", dark(colour, 0.6), 1.3)
    )
    if surveyor:
        tool = (
            rod("M66 40L56 96M66 40L75 94M66 40V98", colour, 2.6)
            + shape(rect(52, 27, 26, 9, 2), BRASS, 1, metal(BRASS))
            + ball(66, 40, 4, BRASS)
        )
        body = "M22 38Q34 33 46 38L64 44L62 52L50 50L51 77H47L49 98H37L34 79L31 98H18L21 77H16"
        body += "L17 56L12 70L4 67Q8 44 22 38Z"
        hat = "M19 20Q20 16 24 17L23 2H45L44 17Q48 16 49 20Q34 24 19 20Z"
    else:
        tool = at(61, 44, pick(), 0.5, 10) + rod("M58 60L54 92", WOOD, 3)
        body = "M20 38Q34 33 48 38L64 50L60 60L52 55L51 76L54 98H38L34 82L30 98H14L17 76L16 58L12 70L3 67Q6 44 20 38Z"
        hat = "M21 22Q19 9 35 10Q46 10 47 18L54 22Q36 24 21 22Z"
    return (
        base
        + tool
        + finish("mould", shape(body, colour, 1.4, colour))
        + head
        + finish("emboss", shape(hat, dark(colour, 0.15), 1.2))
        + mark(seat, 34, 58, 29, contrast(seat))
    )


def marker(seat: str) -> str:
    colour = SEAT_COLOURS[seat]
    disc = shape(oval(0, 5, 46, 43), dark(colour, 0.35), 2) + finish("emboss", shape(oval(0, -4, 46, 43), colour, 2))
    return finish("timber", disc) + mark(seat, 0, -4, 56, contrast(seat))


def bag() -> str:
    cloth = "#96483a"
    sack = shape("M-14-22C-40-8-50 22-42 38Q-34 49 0 48T42 38C50 22 40-8 14-22Z", cloth, 1.2)
    frill = shape("M-14-20L-28-42Q-18-50-10-44Q0-51 10-44Q20-50 28-41L14-20Z", cloth, 1.2) + flat(
        oval(0, -41, 19, 3.5), dark(cloth, 0.7)
    )
    folds = finish("soft", line("M-10-18Q-30 4-30 32M10-18Q30 6 32 34M-6-22L-12-36M6-22L12-36", INK, 3, 0.4))
    cord = (
        rod("M-16-22Q0-16 16-22M10-20Q26-20 28-2M10-20Q18-12 17 2", "#e0c080", 2.4)
        + ball(28, 0, 3, WOOD)
        + ball(17, 4, 3, WOOD)
    )
    return (
        finish(
            "cloth",
            finish("mould", sack + frill) + folds + glow(-16, 6, 22, "#ffffff", 0.15) + at(-2, 19, bloom(), 0.36),
        )
        + cord
    )


def drawings() -> Iterator[tuple[str, str]]:
    for name in CUBES:
        yield f"cube-{name}", icon(cube(name), 80)
    yield "steel", icon(steel_bar())
    yield "daffodil", icon(bloom())
    for count in range(1, 7):
        yield f"rubble-{count}", picture(100, 80, at(50, 38, heap(count)), 1.2)
    for seat in SEAT_COLOURS:
        yield f"labourer-{seat}", picture(80, 110, figure(seat), 1.4)
        yield f"surveyor-{seat}", picture(80, 110, figure(seat, surveyor=True), 1.4)
        yield f"marker-{seat}", icon(marker(seat), 72)
    yield "start-marker", icon(medal(CREAM, flat(star(16, 41, 30), BRASS, 0.45) + at(-39, -26, fleet()["1"], 0.2)), 128)
    yield "bag", icon(bag(), 280)
