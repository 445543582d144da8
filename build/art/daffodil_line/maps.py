"""The ground of the two maps. The table draws the line on it, and plants what stands clear of the line."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from art.daffodil_line.scenery import YELLOW
from art.kit import points
from art.pen import at, dark, fade, flat, glow, line, picture, polygon, rect

W, H = 1200, 720
CROPS = ("#8fc05c", "#84b856", "#9cc866", "#7bb052", "#a6cc6c", "#8abb60", "#b0cd6c")


def countryside() -> str:
    luck = Random(3)
    posts = {
        (i, j): (i * 125 - 70 + j * 14 + luck.uniform(-36, 36), j * 98 - 40 + luck.uniform(-26, 26))
        for i in range(-1, 13)
        for j in range(10)
    }
    fields, hedges = "", ""
    for (i, j), (x, y) in posts.items():
        if (i + 1, j + 1) not in posts:
            continue
        corners = [posts[i, j], posts[i + 1, j], posts[i + 1, j + 1], posts[i, j + 1]]
        crop, use = luck.choice(CROPS), luck.random()
        fields += flat(polygon(corners), fade(crop, dark(crop, 0.08), x=0.6))
        hedges += f"M{points([corners[3], corners[0], corners[1]])}"
        if use < 0.25:
            fields += flat(polygon(corners), "url(#furrow)", 0.35)
        elif use < 0.4:
            fields += glow(x + 62, y + 48, 66, YELLOW, 0.35, 46)
    hedgerow = at(1, 2, line(hedges, "#2f5428", 4, 0.12)) + line(hedges, "#5f9a45", 3.5, 0.7, "3 3 6 3")
    return fields + hedgerow


def mountainside() -> str:
    luck = Random(5)
    body = flat(rect(0, 0, W, H), fade("#a9b78a", "#98b86c", "#7fb456"))
    for _ in range(70):
        heath = luck.choice(("#6a9c4c", "#c6cc7a", "#a58aa8", "#7fae58"))
        body += glow(luck.uniform(0, W), luck.uniform(0, H), luck.uniform(70, 170), heath, 0.5, luck.uniform(25, 55))
    angles = [k * math.pi / 40 for k in range(80)]
    for ring in range(1, 19):
        reach = [
            (a, ring * 88 * (1 + 0.09 * math.sin(5 * a + ring / 3) + 0.04 * math.sin(11 * a + ring))) for a in angles
        ]
        contour = polygon((1000 + r * math.cos(a), 130 + r * math.sin(a) * 0.45) for a, r in reach)
        body += line(contour, "#6b5a36", 1.4, 0.26)
    return body


def drawings() -> Iterator[tuple[str, str]]:
    yield "map-daffodil", picture(W, H, countryside(), 1.5)
    yield "map-snowdon", picture(W, H, mountainside(), 1.5)
