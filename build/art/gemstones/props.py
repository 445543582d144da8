"""The things in the dwarfs' pictures, each drawn about the origin."""

from __future__ import annotations

import random
from collections.abc import Sequence

from art.brush import (
    CREAM,
    GOLD,
    WHITE,
    WOOD,
    around,
    at,
    box,
    clip,
    dark,
    flat,
    glow,
    light,
    line,
    oval,
    plank,
    rivet,
    rod,
    shadow,
    solid,
    stamp,
)
from art.gems import CUTS, facets, gem, sparkle
from art.kit import SEAT_COLOURS
from art.props import wheel

GEMS = {
    "topaz": ("trillion", "#f7ab14"),
    "amethyst": ("hexagon", "#9a3fdc"),
    "emerald": ("emerald", "#10a558"),
    "sapphire": ("pear", "#1f62e6"),
    "ruby": ("round", "#e01238"),
    "diamond": ("kite", "#b4e4fa"),
    "obsidian": ("shard", "#2b2636"),
}
VALUABLE = tuple(GEMS)[:6]


def _diamond() -> str:
    crown = [(float(x), -74.0) for x in (-54, -18, 18, 54)]
    girdle = [(float(x), -24.0) for x in (-99, -42, 0, 42, 99)]
    faces = [([girdle[i], crown[i], girdle[i + 1]], v) for i, v in enumerate((0.9, 0.55, 0.8, 0.35))]
    faces += [([crown[i], crown[i + 1], girdle[i + 1]], v) for i, v in enumerate((1, 0.85, 0.6))]
    for i, v in enumerate((0.6, 0.95, 0.55, 0.3)):
        low = ((girdle[i][0] + girdle[i + 1][0]) * 0.24, 36.0)
        faces += [([girdle[i], girdle[i + 1], (0, 96)], v - 0.2), ([girdle[i], girdle[i + 1], low], v + 0.1)]
    edge = line("M-54-74H54L99-24 0 96-99-24Z", "#1d4a68", 6)
    return edge + facets(faces, GEMS["diamond"][1], 1.2) + sparkle(-40, -30, 36) + sparkle(40, -50, 18)


def jewel(kind: str, x: float, y: float, radius: float, turn: float = 0) -> str:
    cut, colour = GEMS[kind]
    body = _diamond() if kind == "diamond" else gem(CUTS[cut], colour, 0, 0, 100, glint=kind != "obsidian")
    if kind == "obsidian":
        body += line("M-85 8L-60-47-18-88", "#c9bfe6", 4, 0.8) + line(
            "M-6-40L10-12-8 8 14 34 8 62M10-12L44-6", "#ff5a28", 7, 0.35
        )
        body += line("M-6-40L10-12-8 8 14 34 8 62M10-12L44-6", "#ff9c50", 2.2)
    return at(x, y, stamp(body), radius / 100, turn)


def shining(kind: str, x: float, y: float, radius: float, turn: float = 0) -> str:
    aura = "#ff5a1e" if kind == "obsidian" else light(GEMS[kind][1], 0.4)
    return glow(x, y, radius * 2.5, aura) + jewel(kind, x, y, radius, turn)


def flower(x: float, y: float, size: float, colour: str = CREAM) -> str:
    petals = "".join(oval(px, py, 4.4) for px, py in around(5, 0, 0, 6))
    return at(x, y, stamp(flat(petals, colour) + flat(oval(0, 0, 3.2), "#e8902a")), size / 10)


def garland(colour: str, leaf: str) -> str:
    """A folk-painted sprig, 70 units long, growing to the right."""
    body = line("M0 0Q14-8 28 0T56 0Q66-6 70 0", leaf, 1.3)
    for x, turn in ((4, 20), (12, -50), (32, -40), (40, 10), (58, 25), (60, -50)):
        body += at(x, -1, flat("M0 0Q5-4 11 0Q5 4 0 0", leaf), turn=turn)
    return stamp(body + flower(25, 0, 6.5, colour) + flower(53, 0, 5, colour))


def wagon(seat: str, load: Sequence[str] = VALUABLE) -> str:
    """A painted cart from the side, standing on the origin, 170 wide."""
    spots = ((-54, -94), (52, -94), (-18, -96), (18, -95), (-34, -116), (28, -117), (-3, -126))
    heap = [jewel(kind, x, y, 21, x) for kind, (x, y) in zip(load, spots, strict=False)]
    tub, colour = "M-82-86H82L68-22H-68Z", SEAT_COLOURS[seat]
    body = "".join(reversed(heap)) + clip(tub, "".join(plank(-84, -86 + 22 * i, 168, 22, colour) for i in range(3)))
    body += line(tub, dark(colour, 0.7)) + plank(-87, -91, 174, 11, "#c08a4c", 4) + flower(0, -58, 11)
    body += "".join(at(side * 10, -60, garland(CREAM, light(GOLD)), 0.85, flip=side < 0) for side in (-1, 1))
    return shadow(6, 0, 110) + body + wheel(-44, -23, 23) + wheel(44, -23, 23)


def mug(colour: str = "#3f78b8") -> str:
    body = rod("M14-26q18-2 16 9t-16 9", colour, 4) + solid("M-17-34V-5Q0 5 17-5V-34Z", colour) + flower(0, -14, 7)
    return body + solid(oval(0, -34, 17, 6), CREAM, 1.2, 0) + flat(oval(0, -33.4, 14, 4), "#4a2410")


def pie(filling: str, tin: str) -> str:
    """A lattice pie from above, of radius 50."""
    crust, chance = "#e6ac5c", random.Random(1)
    fruit = "".join(rivet(chance.uniform(-36, 36), chance.uniform(-36, 36), 4, filling) for _ in range(60))
    strips = "".join(solid(box(-44, y, 88, 6), crust, 0.8, 2) for y in (-24, -3, 18))
    body = solid(oval(0, 0, 49), tin, 1.4, 3)
    body += clip(
        oval(0, 0, 38),
        flat(oval(0, 0, 38), dark(filling)) + fruit + at(0, 0, strips, turn=45) + at(0, 0, strips, turn=-45),
    )
    crimp = stamp(solid(oval(0, 0, 6.4), crust, 0.8, 2))
    return body + "".join(at(x, y, crimp) for x, y in around(24, 0, 0, 38))


def apple() -> str:
    body = solid("M0-24C30-42 46-6 28 20Q16 38 0 30Q-16 38-28 20C-46-6-30-42 0-24Z", "#d42a2a", depth=8)
    body += rod("M0-22Q0-34 5-41", WOOD, 2.5) + solid("M4-33Q14-50 32-42Q22-26 4-33Z", "#58a83c", 1.3, 2)
    return body + line("M-25-2Q-26-16-15-19", WHITE, 4, 0.65)
