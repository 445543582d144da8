"""The cards, the symbols of a room's effect, and the emblems of the skills."""

from __future__ import annotations

from collections.abc import Iterator

from art.gem_rush.dwarves import head
from art.gem_rush.jewels import brilliant, jewel
from art.gem_rush.masonry import crest, fret
from art.gem_rush.rooms import cage, cart, chest, scales
from art.gems import sparkle
from art.pen import (
    BRASS,
    CREAM,
    INK,
    STEEL,
    WOOD,
    anvil,
    around,
    arrow,
    at,
    ball,
    block,
    card,
    dark,
    fade,
    faint,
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
    picture,
    rect,
    rod,
    shape,
    star,
    stone,
)

NIGHT, BLUE, GREEN, RED = "#2b2f5c", "#3f8fe8", "#3fb85a", "#e0402f"


def little_card(x: float = 0, y: float = 0, size: float = 1, turn: float = 0, face: bool = True) -> str:
    emblem = brilliant(0, 0, 17) if face else shape(star(4, 22, 9), BRASS) + line(rect(-21, -32, 42, 64, 3), BRASS, 2)
    return at(
        x, y, shape(rect(-27, -38, 54, 76, 6), NIGHT, 3.5, CREAM if face else light(NIGHT, 0.12)) + emblem, size, turn
    )


def plus(x: float, y: float, size: float = 1) -> str:
    return at(x, y, shape("M-7-21H7V-7H21V7H7V21H-7V7H-21V-7H-7Z", GREEN, 3), size)


def eye() -> str:
    return (
        shape("M-45 0Q0-50 45 0Q0 50-45 0Z", NIGHT, 4.5, "#fffdf4")
        + ball(0, 0, 19, BLUE, 0, 2)
        + flat(oval(0, 0, 9), INK)
        + flat(oval(-6, -7, 4), "#ffffff")
    )


def swap() -> str:
    return at(7, -21, arrow(BLUE), 0.88) + at(-7, 21, arrow("#ffb52e"), -0.88)


def boot() -> str:
    return (
        shape("M-20-30H8V0Q34 4 34 22H-22Z", "#b87840", 2)
        + block(-24, 20, 60, 8, "#4a3020", 3)
        + block(-24, -34, 36, 11, CREAM, 4)
        + rod("M-20-4H8", BRASS, 3)
    )


def symbols() -> dict[str, str]:
    hand = "M-20 44L-41 8Q-40-4-30 2L-22 12V-30Q-16-39-10-30V-40Q-3-49 4-40V-34Q11-43 17-33V-22Q24-31 30-21V20L22 44Z"
    shovel = rod("M0-42V6M-12-44H12", "#c08848", 8) + shape("M-22 2H22V26Q16 44 0 52Q-16 44-22 26Z", "#c3ccd6", 3)
    return {
        "draw": little_card(-10, -4, 1.1, -6, False) + plus(24, 24, 1.1),
        "reveal": at(0, 0, eye(), 1.04),
        "dig": at(0, 0, shovel, 1.02, 40),
        "keep": shape(hand, "#f0c090", 3.5)
        + line("M-10-30V-6M4-34V-6M17-24V-4", "#6a4428", 2.5)
        + brilliant(3, 18, 16),
        "discard": little_card(0, 0, 1.12, 8) + rod("M-26-26L26 26M26-26L-26 26", RED, 12),
        "name": shape(
            "M-26-40H26Q46-40 46-20V4Q46 24 26 24H-4L-30 45L-24 24Q-46 24-46 4V-20Q-46-40-26-40Z", NIGHT, 4, "#fffdf4"
        )
        + brilliant(0, -8, 25),
        "swap": swap(),
        "cart": at(0, 0, cart(), 1.2),
        "elevator": cage(),
    }


def skills() -> dict[str, tuple[str, str]]:
    """Each skill's enamel and emblem."""
    spend, move, cards, score = "#5a2f8a", "#1f5490", "#1f6a52", "#8a2a2a"
    lyre = line("M-10-26V26M0-26V30M10-26V26", CREAM, 1.6) + rod(
        "M-30-36Q-14-34-24-8Q-34 32 0 34Q34 32 24-8Q14-34 30-36M-20-26H20", BRASS, 6
    )
    flask = (
        shape("M-8-36H8V-12L30 26Q34 36 22 36H-22Q-34 36-30 26L-8-12Z", "#d8f0f6", 2)
        + flat("M-17 6H17L29 28Q30 34 22 34H-22Q-30 34-29 28Z", fade("#7fe6a6", "#20985a"))
        + block(-10, -42, 20, 9, WOOD, 2)
        + brilliant(0, 20, 11, "#e0f6ff")
    )
    wing = shape("M-14-6Q-46-6-48-38Q-36-24-16-24Z", "#ffffff", 1.5) + line("M-40-22L-20-16", STEEL, 1.5)
    wall = laid(rect(-14, -38, 28, 76), "#b0a498", "ashlar")
    crown = (
        shape("M-32 26L-38-22L-17-2L0-32L17-2L38-22L32 26Z", "#f2c23e", 2)
        + block(-33, 18, 66, 11, BRASS, 2)
        + brilliant(0, 5, 10, RED)
        + "".join(ball(x, y, 5, CREAM, 0, 1) for x, y in ((-38, -22), (0, -32), (38, -22)))
    )
    purse = (
        shape("M-10-18C-44 4-38 38 0 38S44 4 10-18L20-36H-20Z", "#c8965a", 2)
        + rod("M-13-18H13", CREAM, 4)
        + ball(0, 13, 14, "#ffd23e", 0, 1.5)
        + at(0, 13, flat(star(4, 9, 4), WOOD))
    )
    spyglass = (
        block(-44, -7, 30, 14, BRASS, 2, 1.5)
        + block(-18, -10, 32, 20, "#a8602c", 2, 1.5)
        + block(10, -14, 30, 28, BRASS, 3, 1.5)
        + ball(41, 0, 4, "#bfefff", 13, 1)
    )
    lens = (
        rod("M14 14L34 34", "#c08848", 9)
        + flat(oval(-8, -8, 27), "#d8f4ff", 0.6)
        + brilliant(-8, -7, 17, "#ffd84a")
        + rod(oval(-8, -8, 27), BRASS, 5)
    )
    loop = rod("M-34-10A36 36 0 1 1-26 26", BRASS, 7) + shape("M-48-20L-18-12L-40 10Z", BRASS, 1.5)
    return {
        "harmonization": (spend, lyre),
        "transmutation": (spend, flask),
        "evocation": (spend, flat(star(8, 48, 18), "#ffe9a0") + brilliant(0, 2, 25, RED)),
        "permeation": (
            spend,
            line(oval(0, 26, 38, 12) + oval(0, 26, 22, 6), "#bfefff", 3)
            + shape("M0-42C8-22 22-10 22 4A22 21 0 0 1-22 4C-22-10-8-22 0-42Z", "#6fc8f6", 2)
            + sparkle(-4, 2, 17),
        ),
        "gilding": (
            spend,
            jewel("orichalcum", 0, 16, 0.8)
            + shape("M-25-3H25L29 10Q22 20 18 8Q10 28 4 8Q-6 18-12 8Q-22 22-29 8Z", "#ffdc3e")
            + sparkle(-12, -24, 20, "#fff0a0")
            + sparkle(20, -20, 13),
        ),
        "sprint": (move, at(6, 4, boot() + wing)),
        "hoarding": (cards, chest(0, 24, 1.55)),
        "foresight": (
            move,
            ball(0, -8, 31, "#a8d8ff", 0, 1.5) + at(0, -8, eye(), 0.52) + shape("M-18 18H18L28 38H-28Z", BRASS, 2),
        ),
        "phasing": (move, wall + faint(0.92, at(0, 0, arrow("#9ff0ff"), 1.15))),
        "salvage": (
            cards,
            little_card(2, -12, 0.72, 14)
            + "".join(stone(x, y, 15, "#b0a498", x) for x, y in ((-24, 20), (24, 21), (0, 27))),
        ),
        "diligence": (cards, little_card(-20, 4, 0.72, -22) + little_card(20, 4, 0.72, 22) + little_card(0, -4, 0.78)),
        "farsight": (move, at(0, 0, spyglass, 1, -30)),
        "prospecting": (cards, lens),
        "mastery": (score, crown),
        "momentum": (
            score,
            line("M-40-6Q-36-30-14-38M-42 14Q-42 4-38-2M-28 0Q-26-18-12-24", CREAM, 3.5) + at(8, 2, hammer(), 0.98, 32),
        ),
        "thrift": (score, purse),
        "recollection": (cards, loop + little_card(2, 0, 0.56)),
        "kinship": (
            move,
            at(-20, -4, head(RED, "#d8843c", "#f0b890"), 0.98) + at(20, 4, head(GREEN, "#e8e4dc", "#f0b890"), 0.98),
        ),
        "barter": (cards, at(0, 4, scales(), 0.95)),
        "second-wind": (
            move,
            rod("M-38-12H10A13 13 0 1 0-2-29M-42 2H28A11 11 0 1 0 19-15M-34 16H8A12 12 0 1 1-3 32", "#d8f4ff", 6),
        ),
    }


def frame(ground: str, body: str) -> str:
    """A card of 120 by 168 with a band of keys at its head and foot."""
    border = line(rect(0, 0, 120, 168, 8), "#3a3344", 9) + flat(rect(0, 0, 120, 13) + rect(0, 155, 120, 13), "#3a3344")
    return picture(
        120,
        168,
        card(
            120,
            168,
            flat(rect(0, 0, 120, 168), ground)
            + body
            + border
            + fret(12, 7, 8)
            + fret(12, 161, 8)
            + line(rect(5, 13, 110, 142, 2), BRASS, 1.2),
        ),
        2,
    )


def drawings() -> Iterator[tuple[str, str]]:
    rays = around(20, flat("M0 0L-9-110H9Z", "#ffffff", 0.13))
    corners = "".join(at(x, y, shape(star(4, 14, 9.9), BRASS, 0.7)) for x in (5, 115) for y in (13, 155))
    yield "card-face", frame(fade("#c6b694", "#e6dabb", "#c6b694"), at(60, 84, rays) + corners)
    yield (
        "card-back",
        frame(
            fade(dark(NIGHT), light(NIGHT, 0.1), dark(NIGHT)),
            at(
                60,
                84,
                faint(0.5, rays)
                + line("M0-66L50 0L0 66L-50 0ZM0-59L44.5 0L0 59L-44.5 0Z", BRASS, 1.2)
                + glow(0, 0, 44, "#6fdcea", 0.4)
                + at(0, -2, crest(), 0.78),
            )
            + corners,
        ),
    )
    niche = inside(rect(0, 0, 120, 72), flat(rect(0, 0, 120, 72), "#5c5468") + at(60, 42, rays)) + line(
        "M0 72H120", BRASS, 1.4
    )
    yield "skill-card", frame(fade("#faf1d8", "#e9dab4"), niche)
    for name, (colour, emblem) in skills().items():
        yield f"skill-{name}", icon(medal(colour, at(0, 0, emblem, 0.8)), 144)
    for name, body in symbols().items():
        yield f"symbol-{name}", icon(body)
    lamp = (
        shape("M-30 14Q-30-28 0-28T30 14Z", "#e4e6ea", 2)
        + block(-36, 12, 72, 9, "#c4c8d0", 4, 2)
        + ball(0, -6, 13, "#4d505c", 0, 1)
        + ball(0, -6, 9, "#fff6b0")
    )
    yield "type-action", icon(medal("#f08a24", at(2, 0, anvil("#33303a"), 0.8), "#8a4a14"))
    yield "type-movement", icon(medal("#2566cc", at(0, 0, arrow("#ffffff"), 0.85), "#1c3c78"))
    yield "type-free", icon(medal("#6f737c", lamp, "#44464e"))
