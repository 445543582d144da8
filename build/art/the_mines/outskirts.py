"""Glimpses of the hill and its caves, which fade into the dark on either side of the chambers."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.brush import CREAM, FLAME, IRON, at, box, fade, flat, glow, line, oval, picture, rock, rod
from art.caves import cave, cluster, timbers
from art.props import lantern, mushroom, wheel
from art.the_mines import tools

WIDE, TALL = 400, 330
_FADING = (
    '<radialGradient id="rim"><stop offset=".5" stop-color="#fff"/><stop offset="1" stop-color="#000"/>'
    f'</radialGradient><mask id="glimpse"><rect width="{WIDE}" height="{TALL}" fill="url(#rim)"/></mask>'
)


def _fir(x: float, y: float, size: float) -> str:
    boughs = "M0-100L22-62H12L32-30H18L42 0H-42L-18-30H-32L-12-62H-22Z"
    return at(x, y, flat(box(-4, 0, 8, 14), "#2c1c14") + flat(boughs, fade("#2c6058", "#12302c", slant=1)), size)


def _hillside(seed: int, sky: str, things: str) -> str:
    chance = random.Random(seed)
    body = flat(box(0, 0, WIDE, TALL), fade("#141c48", "#3c4c94", "#c08878"))
    for _ in range(46):
        body += flat(oval(chance.uniform(0, WIDE), chance.uniform(0, 170), chance.uniform(0.6, 1.5)), CREAM, 0.8)
    body += sky + flat("M0 200L70 150L130 186L220 132L300 184L350 160L400 190V330H0Z", "#28345c")
    body += flat("M0 226Q200 200 400 230V330H0Z", "#2c5844") + flat("M0 246Q200 224 400 250V330H0Z", "#241c2c")
    return body + "".join(rock(x, 262 + x * 7 % 30, 9 + x % 8, "#38446c", x) for x in range(30, 400, 37)) + things


def headframe() -> str:
    legs = rod("M150 226L186 104M246 226L206 104M162 186H234M174 146H220M162 186L220 146M234 186L174 146", "#8e5a32", 7)
    tower = line("M222 96V226", IRON, 2) + legs + wheel(196, 96, 27) + at(258, 176, lantern(), 0.5)
    return _hillside(1, "", _fir(96, 216, 0.7) + _fir(312, 218, 0.6) + tower + rod("M236 176H262", "#8e5a32", 4))


def moonrise() -> str:
    moon = glow(236, 104, 90, "#dce8ff", 0.6) + flat(oval(236, 104, 26), "#f4f0dc")
    moon += flat(oval(228, 98, 5) + oval(245, 112, 7), "#d8d4c0")
    return _hillside(2, moon, _fir(110, 214, 0.8) + _fir(164, 210, 1.05) + _fir(290, 216, 0.66))


def siding() -> str:
    body = cave(WIDE, TALL, "#242e54", "#b07848", 5, 0.7) + timbers(96, 304, 74, 250, 16)
    return body + rod("M40 258H360", IRON, 5) + at(200, 208, tools.mine_cart(), 0.44) + at(200, 88, lantern(), 0.6)


def pool() -> str:
    body = cave(WIDE, TALL, "#1c3048", "#2c9898", 9, 0.6) + flat(oval(204, 232, 112, 26), fade("#58d8e0", "#185878"))
    body += line(oval(214, 230, 40, 8) + oval(214, 230, 70, 15), "#c8f8ff", 1.2, 0.5)
    caps = ((104, 226, 2.2), (136, 212, 1.3), (292, 218, 1.8), (268, 206, 1.1))
    return body + "".join(glow(x, y - 30, 56, "#60f0c8", 0.5) + mushroom(x, y, size, "#40d0b0") for x, y, size in caps)


def amethysts() -> str:
    body = cave(WIDE, TALL, "#282450", "#7050b8", 13, 0.68)
    return (
        body + cluster(128, 236, 60, "#b880f8") + cluster(206, 248, 124, "#9868f8") + cluster(282, 238, 70, "#d078e0")
    )


def camp() -> str:
    body = cave(WIDE, TALL, "#242e54", "#805c58", 21, 0.66) + glow(200, 220, 150, FLAME, 0.35)
    body += rock(270, 228, 40, "#485478", 2) + at(262, 180, tools.pick(), 0.4, 24) + at(128, 224, tools.boots(), 0.3)
    return body + at(196, 190, lantern(), 1.05)


def drawings() -> Iterator[tuple[str, str]]:
    for glimpse in (headframe, moonrise, siding, pool, amethysts, camp):
        body = f'{_FADING}<g mask="url(#glimpse)">{glimpse()}</g>'
        yield f"glimpse-{glimpse.__name__}", picture(WIDE, TALL, body, 1.2)
