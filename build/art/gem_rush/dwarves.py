"""The tokens, and the lid of the box."""

from __future__ import annotations

from collections.abc import Iterator

from art.gem_rush.jewels import brilliant, crystals, jewel
from art.gem_rush.rooms import brazier, cart
from art.gems import sparkle
from art.kit import SEAT_COLOURS
from art.marks import mark
from art.pen import (
    BRASS,
    INK,
    STEEL,
    WOOD,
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
    medal,
    oval,
    picture,
    rect,
    rod,
    shape,
    star,
)


def head(helmet: str, beard: str, skin: str) -> str:
    """A dwarf's head, its nose at the origin."""
    whiskers = shape("M-17-8Q-24 14-10 24L-5 22L0 33L5 22L10 24Q24 14 17-8Z", beard, 1.1) + line(
        "M-12 8Q-12 16-8 20M0 12V26M12 8Q12 16 8 20M-6 11V17M6 11V17", dark(beard, 0.4), 0.9
    )
    face = (
        shape(oval(0, -4, 13, 9), skin, 0.7)
        + flat(oval(-6, -4.5, 1.6) + oval(6, -4.5, 1.6), INK)
        + shape("M0 1Q-10-1-16 9Q-6 11 0 5Q6 11 16 9Q10-1 0 1Z", light(beard, 0.15), 0.8)
        + ball(0, 0, 4.2, skin, 3.6, 0.6)
    )
    cap = (
        shape("M-17-11Q-17-30 0-30T17-11Z", helmet, 1.1)
        + block(-20, -13, 40, 5.5, dark(helmet, 0.12), 2.5)
        + ball(0, -20, 5.5, BRASS, 0, 0.9)
        + ball(0, -20, 3.5, "#fffbd8")
    )
    return whiskers + face + cap


def dwarf(seat: str) -> str:
    """For the lid: on a sheet of 100 by 120, with his seat's mark on his shield."""
    colour = light(SEAT_COLOURS[seat], 0.06)
    skin, beard = "#f0b890", "#c8682c" if seat != "blue" else "#e8e4dc"
    boots = shape("M32 86H47V107H25Q24 99 32 98ZM53 86H68V98Q76 99 75 107H53Z", dark(colour, 0.3), 1.2)
    body = (
        finish(
            "mould", shape("M28 44Q50 34 72 44L80 70L72 72L75 91Q50 97 25 91L28 64L14 68L9 56Z", colour, 1.4, colour)
        )
        + block(26, 76, 48, 7, dark(colour, 0.45), 1)
        + block(39, 74.5, 10, 10, BRASS, 2)
    )
    tool = at(16, 47, hammer(), 0.66, -4) + rod("M18 72L19 90", WOOD, 4.6) + ball(16, 62, 7, skin, 0, 1)
    ink = "#2a2228" if seat in ("yellow", "white") else "#fffaf0"
    shield = (
        finish("emboss", shape(oval(74, 77, 24), BRASS))
        + shape(oval(74, 77, 21), SEAT_COLOURS[seat])
        + mark(seat, 74, 77, 32, ink)
    )
    return boots + body + tool + at(49, 35, head(colour, beard, skin), 1.1) + shield


def lid() -> str:
    body = flat(rect(0, 0, 360, 270), "#ffd98a")
    for depth in range(6):
        size, colour = 0.3 * 1.3**depth, dark("#d08a4c", 0.12 + depth * 0.13)
        vault = laid("M-700-700H700V60H132V-40L70-104H-70L-132-40V60H-700Z", colour, "ashlar") + line(
            "M-132 60V-40L-70-104H70L132-40V60", light(colour, 0.45), 3
        )
        body += at(180, 168, vault + brazier(-146, 60, 1.5) + brazier(146, 60, 1.5), size)
    ground = flat("M0 236L140 186H220L360 236V270H0Z", fade("#e8b068", "#4a3038")) + line(
        "M172 186L130 270M188 186L230 270", "#3a2a30", 2.5
    )
    ground += line(
        "".join(f"M{170 - i * i * 0.8:g} {188 + i * i * 1.3:g}h{20 + i * i * 1.6:g}" for i in range(1, 9)),
        "#5a3a24",
        2,
        0.8,
    )
    hoard = (
        glow(180, 160, 90, "#fff4c0", 0.7)
        + at(180, 212, cart(), 1.05)
        + jewel("fire-ruby", 180, 138, 0.5)
        + jewel("permafrost", 144, 158, 0.28)
        + jewel("mossheart", 216, 158, 0.26)
        + sparkle(202, 122, 10)
        + sparkle(150, 132, 7)
    )
    crew = "".join(
        glow(x + 60, 256, 56, INK, 0.7, 9) + at(x, 126, dwarf(seat), 1.2) for x, seat in ((16, "red"), (228, "blue"))
    )
    near = (
        crystals(8, 276, 2.1, "#b48cf0")
        + crystals(352, 276, 2)
        + crystals(124, 276, 0.9, "#7fe6a6")
        + crystals(240, 276, 0.8, "#b48cf0")
    )
    return (
        body
        + ground
        + glow(180, 0, 330, "#171021", 0.95, 100)
        + hoard
        + crew
        + near
        + line(rect(5, 5, 350, 260, 3), BRASS, 1.4)
    )


def drawings() -> Iterator[tuple[str, str]]:
    yield "flame", icon(flame(), 128)
    yield "point-gem", icon(brilliant(0, -2, 45, "#ffb62e") + sparkle(-18, -20, 18))
    yield (
        "first-player",
        icon(
            medal("#6e2228", flat(star(16, 41, 30), BRASS, 0.3) + at(0, -1, head(STEEL, "#e8e4dc", "#f0b890"), 1.15)),
            128,
        ),
    )
    yield "box", picture(360, 270, lid(), 2)
