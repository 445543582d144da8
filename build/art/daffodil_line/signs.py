"""What is printed on the board and the contracts: actions, weather, events and needs."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.locomotives import SOOT
from art.daffodil_line.pieces import cube, heap
from art.daffodil_line.scenery import BRICK, SLATE, bloom, cloud, window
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
    card,
    dark,
    fade,
    finish,
    flame,
    flat,
    glow,
    hammer,
    icon,
    inside,
    laid,
    light,
    line,
    medal,
    oval,
    pick,
    picture,
    rect,
    rod,
    shape,
    star,
)

SKIES = {"sun": "#4f9fdc", "rain": "#35496b", "fog": "#a9b0b2"}
GREEN = "#2f5a40"


def weather(kind: str) -> str:
    if kind == "sun":
        return shape(star(12, 39, 24), "#ffb81f", 0.8) + ball(0, 0, 21, "#ffdf45", 0, 0.8)
    if kind == "rain":
        drops = "".join(
            at(x, y, shape("M0-9Q9 4 0 6Q-9 4 0-9Z", "#8fd4ff", 0.5), 1.1, 15)
            for x, y in ((-20, 17), (-5, 27), (6, 15), (20, 23))
        )
        return cloud(0, -8, 0.98, "#dfe5ee") + drops
    return cloud(0, -12, 0.8, "#78828a") + rod("M-30-4H22M-20 8H32M-30 20H8M18 20H26M-14 31H14", "#fafaf6", 5.5)


def track() -> str:
    sleepers = "".join(
        block(-w, y, 2 * w, h, "#7a4e2a", 2, 1.5)
        for y, w, h in ((-38, 27, 9), (-19, 33, 11), (2, 39, 13), (26, 45, 15))
    )
    return sleepers + rod("M-14-44L-27 44M14-44L27 44", "#c3ccd6", 7)


def building() -> str:
    walls = (
        block(16, -42, 12, 26, BRICK, 0, 2)
        + laid(rect(-35, -8, 70, 50), BRICK, "ashlar")
        + shape("M-46-4L0-44L46-4Z", SLATE, 2.5)
    )
    return (
        walls
        + shape(arch(-14, 42, 20, 34), GREEN, 2)
        + window(8, 8, 17, 18, "#ffd97a")
        + ball(0, -18, 7, CREAM, 0, 1.5)
    )


def theodolite() -> str:
    legs = rod("M0-10L-28 44M0-10L28 44M0-10V46", WOOD, 6) + block(-13, -18, 26, 10, SOOT, 2)
    return legs + at(
        0,
        -30,
        block(-32, -7, 54, 14, BRASS, 2, 2) + block(18, -11, 16, 22, BRASS, 3, 2) + ball(-2, 2, 10, SOOT, 0, 1),
        1,
        -8,
    )


def paper() -> str:
    writing = line("M-18-26H18M-18-14H18M-18-2H10M-18 10H0", "#6b5a44", 2.5)
    return (
        block(-29, -40, 58, 80, CREAM, 3, 1.6)
        + writing
        + at(12, 24, shape(star(10, 12, 10), "#b8352b") + ball(0, 0, 6, "#d1483a", 0, 0.6))
    )


def actions() -> dict[str, str]:
    """Each stands in the middle of its picture."""
    shovel = rod("M0-38V14M-8-40H8", WOOD, 5) + shape("M-14 10H14V30Q10 42 0 46Q-10 42-14 30Z", STEEL, 1.5)
    quill = shape("M0 30Q-4-16 28-42Q30 0 0 30Z", "#fbfbf6", 1.2) + line("M-3 40Q6-4 24-32", INK, 1.2)
    return {
        "stock-yard": at(-26, 22, cube("iron"), 0.52)
        + at(22, 22, cube("stone"), 0.52)
        + at(0, -19, cube("coal"), 0.52)
        + rod("M-54 49H50", WOOD, 6),
        "excavate": at(-30, -2, pick(), 0.95, -22) + at(36, -4, shovel, 0.95, 20) + at(0, 14, heap(6), 0.88),
        "works": at(38, 4, flame(), 0.75)
        + at(-10, 24, anvil("#4d5560"), 1.05)
        + block(-26, -9, 44, 8, "#ff9a2e", 2)
        + at(-26, -24, hammer(), 0.62, 62),
        "lay-track": at(-8, 2, track(), 1.05) + at(46, 6, hammer(), 0.72, 24),
        "build": at(-10, 2, building(), 1.05)
        + rod("M36 48L26-26M54 48L42-26M35 34h16M32 16h16M30-2h16M28-18h15", "#c89a5a", 3),
        "site-office": at(-12, 2, paper(), 1.1, -8) + at(36, -2, quill) + block(22, 30, 24, 19, "#2a3350", 5),
        "surveyor": at(-14, 2, theodolite(), 1.05)
        + rod("M42 48V-44", CREAM, 6)
        + line("M42 48V-44", "#d13a2a", 6, 1, "13 13"),
    }


def events() -> dict[str, str]:
    shed = (
        laid("M-42 40V-14L0-40L42-14V40Z", BRICK, "ashlar")
        + rod("M-46-12L0-41L46-12", SLATE, 7)
        + flat(arch(0, 40, 52, 56), INK)
        + block(-5, -8, 10, 16, STEEL)
        + ball(0, 20, 17, "#4fae6a")
        + ball(0, 20, 5, BRASS)
    )
    spanner = shape("M-7-10C-26-18-24-42-9-47V-28H9V-47C24-42 26-18 7-10V40A7 7 0 0 1-7 40Z", "#6d7a8a", 2.5)
    return {
        "dig": at(0, 12, heap(3), 0.9) + at(0, -4, pick(), 1, 35),
        "shed": shed,
        "track": track(),
        "station": building(),
        "upkeep": at(0, 0, spanner, 1.12, 45),
    }


def contract() -> str:
    sheet = finish("paper", flat(rect(0, 0, 130, 180), fade("#faf1d8", "#e9d8ae", x=0.5)))
    sheet += (
        flat(rect(6, 6, 118, 58, 4), "#d5e0b0")
        + line(rect(5, 5, 120, 170, 5), GREEN, 2)
        + line("M6 64H124", GREEN, 1)
        + line(rect(8.5, 68, 113, 103.5, 3), BRASS, 0.7)
    )
    return card(130, 180, sheet + at(65, 64, bloom(), 0.11))


def back(kind: str) -> str:
    colour = SKIES[kind]
    rays = around(18, flat("M0 0L-11-130H11Z", light(colour), 0.22))
    land = flat("M0 150Q40 132 76 150T130 142V180H0Z", dark("#86b84f", 0.1 if kind == "sun" else 0.4))
    body = (
        flat(rect(0, 0, 130, 180), fade(dark(colour, 0.15), light(colour, 0.2)))
        + at(65, 80, rays)
        + land
        + at(65, 80, medal(colour, weather(kind)))
    )
    return card(
        130,
        180,
        finish("paper", body) + line(rect(0, 0, 130, 180, 8), CREAM, 9) + line(rect(8, 8, 114, 164, 4), BRASS, 1.2),
    )


def drawings() -> Iterator[tuple[str, str]]:
    for name, body in actions().items():
        yield f"action-{name}", picture(90, 76, glow(47, 70, 42, INK, 0.4, 5) + at(45, 36, body, 0.68), 2)
    well = flat(oval(0, 0, 42), "#b99c68") + finish("soft", line(oval(4, 5, 47), INK, 12, 0.65))
    yield "action-space", icon(medal("#b99c68", inside(oval(0, 0, 42), finish("timber", well))), 112)
    for kind, colour in SKIES.items():
        yield f"weather-{kind}", icon(medal(colour, weather(kind)), 128)
        yield f"contract-back-{kind}", picture(130, 180, back(kind), 2)
    for name, body in events().items():
        yield f"event-{name}", icon(medal(CREAM, at(0, 0, body, 0.68), "#7a5a3a"))
    yield "contract", picture(130, 180, contract(), 2)
    rosette = finish("emboss", shape(star(14, 49, 42), BRASS, 1.5)) + shape(oval(0, 0, 35), BRASS, 1.5, "#fff0bd")
    needs = {"track": track(), "building": building(), "surveyor": theodolite(), "points": rosette}
    for name, body in needs.items():
        yield f"icon-{name}", icon(body, 80)
