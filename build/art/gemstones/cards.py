"""Card frames and backs, 400 by 560."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    CREAM,
    GOLD,
    INK,
    STEEL,
    around,
    at,
    box,
    clip,
    dark,
    flat,
    light,
    line,
    oval,
    picture,
    rod,
    solid,
)
from art.card_stock import panel, stock
from art.gemstones.props import VALUABLE, apple, flower, garland, jewel, pie
from art.props import pickaxe


def frame(colour: str, badge: str) -> str:
    body = (
        stock(colour)
        + panel(20, 18, 360, 62)
        + flat(box(24, 88, 352, 282), INK)
        + rod(box(22, 86, 356, 286, 3), GOLD, 3)
    )
    body += panel(20, 380, 360, 146)
    body += "".join(at(200 + side * 26, 539, garland(CREAM, light(GOLD)), 1.3, flip=side < 0) for side in (-1, 1))
    return body + solid(oval(200, 537, 19), colour) + line(oval(200, 537, 19), GOLD, 2.5) + at(200, 537, badge)


def back(colour: str, emblem: str) -> str:
    trellis = "".join(f"M{x} 0l560 560M{x + 400} 0l-560 560" for x in range(-560, 600, 56))
    body = (
        stock(colour)
        + clip(box(22, 22, 356, 516, 12), line(trellis, light(colour), 2, 0.25))
        + rod(box(22, 22, 356, 516, 12), GOLD, 3)
    )
    for y, turn in ((76, 0), (484, 180)):
        sprigs = "".join(at(side * 16, 0, garland(CREAM, GOLD), 2, side * 6, side < 0) for side in (-1, 1))
        body += at(200, y, sprigs + flower(0, 0, 20), turn=turn)
    return (
        body
        + solid(oval(200, 280, 146), GOLD, 2, 6)
        + solid(oval(200, 280, 134), dark(colour, 0.5), 2, 0)
        + at(200, 280, emblem)
    )


def drawings() -> Iterator[tuple[str, str]]:
    yield "card-action", picture(400, 560, frame("#2c7448", at(0, 6, pickaxe(), 0.22, 25)))
    yield "card-reaction", picture(400, 560, frame("#b4303c", flat("M-3-14H8L3-4H11L-6 15-2 2H-10Z", CREAM)))
    ring = "".join(jewel(kind, x, y, 29) for kind, (x, y) in zip(VALUABLE, around(6, 0, 0, 96), strict=True))
    yield "card-back", picture(400, 560, back("#284880", ring + at(0, 4, apple(), 1.4)), 0.75)
    cushion = solid(box(28, 104, 344, 276, 30), "#4a2c68", 2, 14) + line(
        box(42, 118, 316, 248, 22), GOLD, 2, 0.8, "7 6"
    )
    request = (
        stock("#d8a040", CREAM)
        + panel(20, 18, 360, 70)
        + cushion
        + panel(20, 396, 360, 142)
        + at(108, 467, pie("#d42038", STEEL), 1.15)
    )
    yield "request", picture(400, 560, request)
