"""What fills the gaps round the chambers: the hilltop between the entrances, and outcrops along the edges."""

from __future__ import annotations

import random
from collections.abc import Iterator

from art.brush import FLAME, IRON, at, box, fade, flat, glow, line, oval, picture, rock, rod, solid
from art.caves import cluster
from art.props import lantern, mushroom, wheel
from art.the_mines import tools

SIDE = 340
STONE = "#3c4870"


def _fir(x: float, y: float, size: float) -> str:
    boughs = "M0-100L22-62H12L32-30H18L42 0H-42L-18-30H-32L-12-62H-22Z"
    return at(x, y, flat(box(-4, 0, 8, 14), "#4c3020") + solid(boughs, "#2f7458", 1.4, 6), size)


def knoll(things: str) -> str:
    """Turf on a wedge of earth that runs in under the chambers."""
    body = flat("M4 206Q170 170 336 206V250L170 338L4 250Z", fade("#5a4030", "#2c2430"))
    body += "".join(rock(x, y, r, "#5c5468", x) for x, y, r in ((110, 244, 15), (176, 274, 18), (232, 240, 13)))
    fringe = "".join(f"q-10 {12 + i * 7 % 9} -20.75 0" for i in range(16))
    return body + solid(f"M4 196Q170 150 336 196v12{fringe}Z", "#4c8c44", 1.5, 7) + things


def _headframe() -> str:
    legs = rod("M122 186L160 72M218 186L180 72M134 148H206M147 110H193M134 148L193 110M206 148L147 110", "#a06838", 8)
    return line("M196 62V186", IRON, 3) + legs + wheel(170, 64, 29) + _fir(76, 184, 0.7)


def _camp() -> str:
    tent = solid("M104 190L166 84L228 190Z", "#d8c090", 2, 8) + flat("M146 190L166 124L186 190Z", "#38241c")
    return _fir(250, 182, 0.9) + tent + glow(166, 170, 40, FLAME, 0.8)


def outcrop(seed: int, things: str) -> str:
    chance = random.Random(seed)
    heap = (
        (170, 84, 70),
        (96, 128, 66),
        (244, 128, 66),
        (170, 170, 84),
        (104, 216, 58),
        (236, 220, 60),
        (168, 262, 50),
    )
    body = "".join(rock(x + chance.uniform(-8, 8), y, r, STONE, chance.randrange(9)) for x, y, r in heap)
    return body + things


def _mushrooms() -> str:
    caps = ((136, 214, 3.0), (206, 196, 2.2), (186, 246, 1.7))
    return glow(170, 180, 120, "#60f0c8", 0.5) + "".join(mushroom(x, y, size, "#40d0b0") for x, y, size in caps)


def drawings() -> Iterator[tuple[str, str]]:
    tops = (
        _fir(170, 180, 1.5),
        _fir(110, 180, 1.1) + _fir(236, 184, 0.85) + _fir(176, 178, 1.45),
        _headframe(),
        _fir(226, 180, 1.3) + rock(100, 180, 24, "#787c90", 2) + _fir(156, 180, 0.9),
        _camp(),
    )
    for number, things in enumerate(tops):
        yield f"knoll-{number}", picture(SIDE, SIDE, knoll(things))
    finds = (
        cluster(170, 226, 112, "#9868f8"),
        _mushrooms(),
        at(170, 190, tools.pick(), 0.5, 24) + flat(oval(130, 226, 9, 6) + oval(214, 236, 7, 5), "#e8b848"),
        glow(170, 170, 130, FLAME, 0.45) + at(170, 124, lantern(), 1.5),
    )
    for number, things in enumerate(finds, 1):
        yield f"outcrop-{number}", picture(SIDE, SIDE, outcrop(number, things))
