"""The two backdrops, and the route cards that lie on them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from art.daffodil_line.places import BLOSSOM
from art.daffodil_line.scenery import (
    GRANITE,
    GRASS,
    LEAF,
    WATER,
    YELLOW,
    daffodil,
    house,
    mountain,
    pine,
    sheep,
    tree,
    water,
)
from art.kit import points
from art.pen import (
    CREAM,
    STEEL,
    at,
    block,
    card,
    dark,
    fade,
    finish,
    flat,
    glow,
    line,
    oval,
    picture,
    polygon,
    rect,
    rod,
    stone,
)

W, H = 1700, 520
CROPS = ("#9cc565", "#8dbb5a", "#aecf74", "#82b255", "#bcd37c", "#97c06a", "#cfd27e")


def mounted(body: str, wash: str) -> str:
    """Wash a landscape back so that cards stand out on it, and rule its border."""
    border = line(rect(0, 0, W, H), CREAM, 16) + line(rect(9, 9, W - 18, H - 18), "#4d5f35", 2)
    return picture(W, H, body + flat(rect(0, 0, W, H), wash, 0.24) + border, 1.5)


def river(d: str, width: float) -> str:
    return line(d, "#5f8f58", width + 7) + line(d, WATER, width) + line(d, "#bfe6f2", width / 4, 0.6, "26 14")


def field_in_use(
    luck: Random, x: float, y: float, corners: list[tuple[float, float]]
) -> tuple[str, list[tuple[float, str]]]:
    """What lies flat on a field, and what stands on it, each with the y of its foot."""
    ground = ""
    things: list[tuple[float, str]] = []
    spots = [(x + luck.uniform(18, 108), y + luck.uniform(22, 84)) for _ in range(22)]
    use = luck.random()
    if use < 0.26:
        ground = flat(polygon(corners), "url(#furrow)", 0.55)
    elif use < 0.4:
        things += [(b, tree(a, b, luck.uniform(0.5, 0.75), luck.choice((LEAF, "#6aa548")))) for a, b in spots[:14]]
    elif use < 0.54:
        things += [(b, daffodil(a, b, 0.42)) for a, b in spots]
        ground = glow(x + 62, y + 48, 66, YELLOW, 0.4, 46)
    elif use < 0.66:
        things += [(b, sheep(a, b, 0.6)) for a, b in spots[:4]]
    elif use < 0.73:
        things += [
            (y + 60, tree(x + 32 + k % 3 * 26 + k // 3 * 8, y + 46 + k // 3 * 24, 0.42, BLOSSOM)) for k in range(6)
        ]
    elif use < 0.8:
        things.append((y + 60, at(x + 40, y + 60, house(0, 0, 54, 28, "#e4d8bc", "#a8553a"), 0.5)))
    return ground, things


def countryside() -> str:
    luck = Random(3)
    posts = {
        (i, j): (i * 125 - 70 + j * 14 + luck.uniform(-36, 36), j * 98 - 40 + luck.uniform(-26, 26))
        for i in range(-1, 16)
        for j in range(8)
    }
    fields, hedges, things = "", "", []
    for (i, j), (x, y) in posts.items():
        if i == 15 or j == 7:
            continue
        corners = [posts[i, j], posts[i + 1, j], posts[i + 1, j + 1], posts[i, j + 1]]
        crop = luck.choice(CROPS)
        fields += flat(polygon(corners), fade(crop, dark(crop, 0.08), x=0.6))
        hedges += f"M{points([corners[3], corners[0], corners[1]])}"
        ground, standing = field_in_use(luck, x, y, corners)
        fields += ground
        things += standing
        if luck.random() < 0.5:
            things.append((y, tree(x, y + 4, 0.55)))
    hedgerow = (
        at(2, 3, line(hedges, "#2f5428", 6, 0.25))
        + line(hedges, "#55903f", 5)
        + line(hedges, "#74ab4e", 6, 0.9, "3 5 5 4")
    )
    stream = river("M1330-10C1260 90 1440 150 1420 250S1560 380 1500 530", 15) + river(
        "M-10 400C120 360 180 470 330 450S470 500 520 530", 8
    )
    return mounted(fields + hedgerow + stream + "".join(thing for _, thing in sorted(things)), "#dfe9b4")


def foothills(x: float, y: float, size: float) -> str:
    """Green shoulders that a mountain standing on x, y rises from."""
    mounds = "".join(
        flat(
            f"M{cx - 62} {cy + 8}Q{cx - 10} {cy - 34} {cx + 22} {cy - 14}T{cx + 62} {cy + 8}"
            f"Q{cx} {cy + 22} {cx - 62} {cy + 8}Z",
            fade("#7f9f58", "#a9bd74", "#b2bf7c"),
        )
        for cx, cy in ((-96, 0), (92, 1), (0, 4), (-48, 11), (50, 12))
    )
    return at(x, y, mounds + "".join(pine(dx, 10 + dx % 9, 0.3) for dx in (-104, -92, -30, 58, 70, 112)), size)


def upland(luck: Random) -> str:
    """Dry-stone walls, a farm, and what grows and grazes on the way up."""
    walls = "M470 250Q600 200 760 226T1010 200M600 216Q640 300 600 390M830 232Q800 300 850 360M470 330Q700 350 850 310"
    body = line(walls, "#5f6458", 4, 0.7) + line(walls, "#c9c8bc", 3, 1, "5 2")
    body += at(690, 290, house(0, 0, 54, 28, CREAM), 0.6) + at(300, 410, house(0, 0, 54, 28, GRANITE), 0.6)
    spots = sorted((luck.uniform(30, 510), luck.uniform(20, 1680)) for _ in range(150))
    for y, x in spots:
        if x < 540 and y < 380:
            body += pine(x, y, 0.6) + pine(x + 16, y + 6, 0.75) + pine(x - 8, y + 12, 0.6)
        elif 160 < y < 360 and x < 1000:
            body += sheep(x, y, 0.65)
        elif x > 1000 and 290 < y < 410:
            body += stone(x, y, 9, GRANITE, round(x)) + stone(x + 11, y + 5, 5, GRANITE)
    return body


def mountainside() -> str:
    luck = Random(5)
    body = flat(rect(0, 0, W, H), fade("#86ba58", "#9cc068", "#b7c07c", "#b5bb9a", x=1, y=0))
    for _ in range(60):
        heath = luck.choice(("#6a9c4c", "#d6d68a", "#a58aa8", "#7fae58"))
        body += glow(luck.uniform(0, W), luck.uniform(0, H), luck.uniform(70, 170), heath, 0.5, luck.uniform(25, 55))
    for ring in range(1, 19):
        angles = [k * math.pi / 40 for k in range(80)]
        reach = [
            (a, ring * 88 * (1 + 0.09 * math.sin(5 * a + ring / 3) + 0.04 * math.sin(11 * a + ring))) for a in angles
        ]
        body += line(
            polygon((1500 + r * math.cos(a), 170 + r * math.sin(a) * 0.45) for a, r in reach), "#6b5a36", 1.4, 0.36
        )
    body += river("M900 400C780 470 700 380 560 440S320 400 200 450", 7)
    for x, y, size in ((170, 450, 1.5), (930, 400, 0.8), (1370, 450, 0.7)):
        lake = "M-90 0C-90-30-40-20-10-30S90-30 90-4S30 20 0 26S-90 30-90 0Z"
        body += at(x, y, line(lake, "#d5d2a4", 6) + flat(lake, fade(dark(WATER, 0.15), "#8fcbe2")), size)
    for x, y, size in (
        (620, 110, 0.7),
        (800, 130, 0.95),
        (1010, 140, 1.1),
        (1240, 170, 1.35),
        (1660, 210, 1.4),
        (1480, 230, 2),
        (1130, 510, 0.8),
        (1600, 515, 1.1),
    ):
        body += glow(x + 20, y, 170 * size, "#7f9468", 0.9, 22 * size) + mountain(x, y, size, snow=size > 1.2)
        body += foothills(x, y, size)
    return mounted(body + upland(luck), "#e2e6cc")


def route(bed: str) -> str:
    verge = finish("hewn", flat(rect(0, 0, 90, 64), fade("#a2cc68", GRASS)))
    tufts = line(
        "".join(f"M{x} {y}l-1-3m2 3l1-4" for x in range(8, 90, 13) for y in (9 + x % 3, 58 - x % 3)), LEAF, 0.8
    )
    return picture(90, 64, card(90, 64, verge + tufts + bed + line(rect(0, 0, 90, 64, 6), CREAM, 4.5), 6), 2)


def drawings() -> Iterator[tuple[str, str]]:
    yield "map-daffodil", countryside()
    yield "map-snowdon", mountainside()
    earth = finish("hewn", flat(rect(0, 15, 90, 34), fade("#8f6a40", "#c9a46c", "#c9a46c", "#b58d58")))
    pegs = line("M0 24H90M0 40H90", CREAM, 1, 0.9, "4 3") + "".join(
        block(x, y, 2.5, 6, "#d13a2a", 0, 0.5) for x in (12, 44, 76) for y in (19, 36)
    )
    gravel = "".join(stone(i * 23 % 90, 20 + i * 11 % 26, 2.6, GRANITE, i) for i in range(40))
    ballast = finish("cloth", flat(rect(0, 15, 90, 34), "#b9ae9a"))
    rails = (
        "".join(block(x, 18, 6, 28, "#6b4526", 1, 0.6) for x in range(4, 90, 11))
        + at(1, 2, line("M0 25H90M0 39H90", "#000000", 3, 0.4))
        + rod("M0 25H90M0 39H90", STEEL, 2.6)
    )
    banks = line("M0 13H90M0 51H90", "#5a5448", 6) + line("M0 13H90M0 51H90", "#ded6c0", 4.5, 1, "8 1")
    yield "route-track", route(earth + pegs)
    yield "route-track-laid", route(ballast + rails)
    yield (
        "route-canal",
        route(
            water(14, 36, 90)
            + flat(rect(0, 14, 90, 7), "#12304a", 0.3)
            + flat(oval(74, 42, 4, 2.5) + oval(67, 45, 3, 2), LEAF)
            + banks
        ),
    )
    yield "route-canal-filled", route(earth + gravel + banks)
    yield "route-canal-laid", route(ballast + banks + rails)
