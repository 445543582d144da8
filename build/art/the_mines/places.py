"""The shop's counter, the place of a fight, and the lid."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    BLACK,
    FLAME,
    GOLD,
    INK,
    IRON,
    around,
    at,
    box,
    fade,
    flat,
    glow,
    line,
    picture,
    plank,
    rays,
    rock,
    shadow,
    soft,
    solid,
    vignette,
)
from art.caves import cave, cluster, timbers
from art.folk import RUNNING, Pose
from art.props import lantern
from art.the_mines import tools
from art.the_mines.chambers import awning
from art.the_mines.miners import miner


def shop() -> str:
    wall = "".join(plank(x, 0, 50, 290, "#54341f") for x in range(0, 1000, 50))
    body = (
        flat(box(0, 0, 1000, 460), INK)
        + wall
        + glow(500, 150, 520, FLAME, 0.3, 220)
        + plank(120, 252, 760, 14, "#a87040")
    )
    body += at(56, 196, tools.shovel(), 0.48, 4) + at(942, 200, tools.pick(), 0.4, -6)
    body += "".join(plank(-5, y, 1010, 38, "#b47c44") for y in range(282, 420, 38)) + plank(
        -5, 432, 1010, 30, "#6c4224"
    )
    body += (
        flat(box(0, 282, 1000, 26), fade("#00000090", "#00000000"))
        + solid(box(150, 298, 700, 124, 14), "#24504c", 2, 6)
        + line(box(159, 307, 682, 106, 9), GOLD, 1.5, 0.8, "6 5")
    )
    body += (
        shadow(76, 388, 74)
        + at(70, 346, tools.boots(), 0.42)
        + shadow(930, 390, 66)
        + at(926, 346, tools.coffee(), 0.4)
    )
    body += soft(flat(box(0, 0, 1000, 62), BLACK, 0.6), 8) + awning(0, -2, 50, 20, 30)
    return (
        body
        + "".join(line(f"M{x} 44v14", IRON, 3) + at(x, 54, lantern(), 0.95) for x in (104, 896))
        + vignette(1000, 460, 0.5)
    )


def fight() -> str:
    body = flat(box(0, 0, 1000, 560), INK) + cave(1000, 560, "#242e54", "#6078b8", 31, 0.62)
    body += (
        glow(190, 330, 340, "#ff6830", 0.4)
        + glow(810, 330, 340, "#38b0ff", 0.4)
        + glow(500, 450, 420, "#ffe0a8", 0.45, 100)
    )
    body += "".join(
        rock(500 + x * 450, 452 + y * 86, 13 + y * 4, "#505c84", i) for i, (x, y) in enumerate(around(46, 0, 0, 1))
    )
    body += timbers(6, 994, 4, 420, 30) + at(110, 32, lantern(), 1.2) + at(890, 32, lantern(), 1.2)
    return body + cluster(40, 550, 100, "#f87040") + cluster(960, 550, 100, tools.ICE) + vignette(1000, 560)


def lid() -> str:
    body = (
        flat(box(0, 0, 720, 540), INK)
        + cave(720, 540, "#1e2850", "#38a0e8", 17, 0.78)
        + rays(360, 300, 380, "#a8ecff", 18, 0.6)
    )
    body += flat(box(0, 0, 720, 220), fade("#060a1cf0", "#060a1cc0", "#060a1c00")) + glow(360, 310, 230, "#b8f0ff")
    body += "".join(rock(x, y, r, "#38446c", x) for x, y, r in ((360, 470, 100), (280, 490, 60), (444, 492, 62)))
    body += at(360, 432, tools.crystal(), 0.96) + cluster(214, 424, 44, "#9868f8") + cluster(512, 424, 50, "#9868f8")
    body += shadow(126, 506, 84) + at(
        112,
        504,
        miner("red", Pose("glad", (-62, -112), (74, -118), RUNNING, 1), at(-62, -112, tools.pick(), 0.42, -16)),
        1.16,
        8,
    )
    body += shadow(606, 506, 84) + at(
        606,
        504,
        miner(
            "yellow",
            Pose("shock", (-74, -128), (62, -110), ((-36, 0), (50, -20)), -1),
            at(62, -110, tools.shovel(), 0.5, 190),
        ),
        1.16,
        -8,
    )
    return body + rock(10, 540, 70, "#182040", 3) + rock(716, 544, 70, "#182040", 5) + vignette(720, 540)


def drawings() -> Iterator[tuple[str, str]]:
    yield "shop-counter", picture(1000, 460, shop(), 1.6)
    yield "fight", picture(1000, 560, fight(), 1.5)
    yield "box", picture(720, 540, lid())
