"""The shop's icon, and the lid."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    INK,
    at,
    box,
    fade,
    flat,
    glow,
    line,
    picture,
    rays,
    rock,
    rod,
    shadow,
    solid,
    vignette,
)
from art.caves import cave, cluster
from art.folk import RUNNING, Pose
from art.the_mines import tools
from art.the_mines.miners import miner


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
    yield "icon-basket", picture(100, 100, basket_icon())
    yield "box", picture(720, 540, lid())
