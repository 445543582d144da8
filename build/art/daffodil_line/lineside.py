"""What stands on the map: the buildings of the stations, and what grows and grazes between them."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.places import BLOSSOM, TILE
from art.daffodil_line.scenery import (
    BRICK,
    GRANITE,
    SANDSTONE,
    SLATE,
    barrel,
    daffodil,
    fence,
    house,
    mountain,
    pine,
    sheep,
    signal,
    tower,
    tree,
    window,
)
from art.pen import CREAM, STEEL, WOOD, at, block, flat, glow, laid, line, oval, picture, rect, rod, shape, stone

SIDE, GROUND = 68, 63
SHADE = glow(36, GROUND - 1, 32, "#1d2a16", 0.5, 5)


def water_tower() -> str:
    legs = rod("M19 62L22 32M49 62L46 32", "#3c4652", 3.4) + line("M20 58L46 36M48 58L22 36", "#3c4652", 1.8)
    tank = block(14, 13, 40, 22, "#b8352b", 3) + line("M14 20H54M14 28H54", "#6e1c16", 1)
    return SHADE + legs + tank + shape("M11 14L34 3L57 14Z", SLATE) + rod("M54 30h7v13", STEEL, 2.4)


def signal_box() -> str:
    cabin = block(16, 22, 40, 19, CREAM) + "".join(window(19 + 12 * pane, 25, 10, 12) for pane in range(3))
    stairs = rod("M3 62L16 43M3 53L16 34", CREAM, 1.8)
    return (
        SHADE
        + laid(rect(17, 40, 38, 23), BRICK, "brick")
        + cabin
        + laid("M11 23L22 8H50L61 23Z", SLATE, "brick")
        + stairs
    )


def goods_platform() -> str:
    deck = laid(rect(4, 53, 60, 10), GRANITE, "brick") + block(3, 50, 62, 4, CREAM, 0, 0.5)
    crane = rod("M16 50V12L50 8M16 36L42 10", WOOD, 3.4) + line("M48 9V22", "#33303a", 1.2)
    return SHADE + crane + laid(rect(41, 22, 14, 12), "#c89a5a", "plank") + deck + barrel(30, 50, 0.55)


def shelter() -> str:
    deck = laid(rect(4, 55, 60, 8), GRANITE, "brick") + block(3, 52, 62, 4, CREAM, 0, 0.5)
    hut = laid(rect(12, 28, 44, 24), "#3f7a58", "plank") + window(17, 34, 10, 10) + block(36, 33, 13, 19, "#24382c")
    return SHADE + hut + laid("M5 29L14 14H54L63 29Z", TILE, "brick") + line("M6 30H62", CREAM, 3, 1, "3 1") + deck


def flowers() -> str:
    spots = ((22, 46), (36, 44), (49, 47), (13, 55), (28, 56), (42, 55), (55, 57))
    return "".join(daffodil(x, y, 1.05) for x, y in spots)


def buildings() -> dict[str, str]:
    """By what the site costs. Where there are several, neighbours take turns."""
    return {
        "stone-0": house(6, GROUND, 42, 26),
        "stone-1": house(6, GROUND, 42, 26, SANDSTONE, TILE, framed=True),
        "stone-2": at(20, GROUND, house(0, 0, 42, 26, SANDSTONE), 0.72) + tower(15, GROUND, 18, 38, 22),
        "steel-0": water_tower(),
        "steel-1": signal_box(),
        "dig-0": goods_platform(),
        "dig-1": shelter(),
        "daffodil-0": flat(oval(34, 54, 31, 9), "#6b4a2e") + flowers() + fence(4, GROUND + 1, 60),
        "track-0": SHADE + signal(30, GROUND - 2, 0.84) + signal(54, GROUND, 0.62),
    }


def nature() -> dict[str, str]:
    return {
        "tree": tree(32, GROUND - 2, 1.05),
        "blossom": tree(32, GROUND - 2, 1, BLOSSOM),
        "daffodils": at(8, 14, flowers(), 0.8),
        "sheep": sheep(20, 48, 1.2) + sheep(44, 60, 1.3),
        "pines": pine(22, 54, 0.95) + pine(42, GROUND - 1, 1.1),
        "rocks": stone(28, 50, 13, GRANITE, 1) + stone(46, 56, 8, GRANITE, 4),
        "peak": mountain(34, 56, 0.26, snow=True),
    }


def drawings() -> Iterator[tuple[str, str]]:
    for name, body in buildings().items():
        yield f"building-{name}", picture(SIDE, SIDE, body, 2.5)
    for name, body in nature().items():
        yield f"nature-{name}", picture(SIDE, SIDE, body, 2.5)
