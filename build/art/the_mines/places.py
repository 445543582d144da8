"""The shop's awning, basket and dish, and the lid."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    BLACK,
    INK,
    at,
    box,
    clip,
    fade,
    flat,
    glow,
    line,
    oval,
    picture,
    rays,
    rock,
    rod,
    shadow,
    soft,
    solid,
    vignette,
)
from art.caves import cave, cluster
from art.folk import RUNNING, Pose
from art.the_mines import tools
from art.the_mines.chambers import awning
from art.the_mines.miners import miner


def basket() -> str:
    """Wicker, seen from above."""
    weave = "".join(
        solid(box(x + row % 2 * 20 - 20, row * 14, 37, 12, 6), "#a8763c", 0.8, 3)
        for row in range(13)
        for x in range(0, 260, 40)
    )
    rim = box(10, 10, 200, 160, 26)
    inside = flat(rim, "#3c2410") + weave + flat(rim, "#20100040") + soft(at(4, 5, line(rim, BLACK, 26, 0.7)), 6)
    return clip(rim, inside) + rod(rim, "#d0a05c", 14) + line(rim, "#7c5024", 13, 0.7, "0.1 17")


def dish() -> str:
    """Brass, seen from above."""
    well = box(18, 18, 184, 144, 26)
    body = solid(box(3, 3, 214, 174, 38), "#d8a848", 1.6, 6) + flat(well, fade("#7c5a20", "#c0943c", slant=1))
    body += clip(well, soft(at(4, 5, line(well, BLACK, 14, 0.6)), 5)) + line(well, "#f8e0a0", 1.5, 0.7)
    return body + line(oval(110, 90, 44) + oval(110, 90, 36), "#5c4014", 1.5, 0.4)


def basket_icon() -> str:
    body = rod("M22 48Q50-14 78 48", "#d0a05c", 8) + solid("M6 46H94L80 94H20Z", "#c08c48", 2, 5)
    return body + line("M12 62H88M17 78H83M34 48L38 92M66 48L62 92", "#6c4420", 3)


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
    yield "awning", picture(440, 48, awning(0, 1, 40, 11, 31), 2)
    yield "basket", picture(220, 180, basket(), 2)
    yield "dish", picture(220, 180, dish(), 2)
    yield "icon-basket", picture(100, 100, basket_icon())
    yield "box", picture(720, 540, lid())
