"""The goods as the areas' emblems print them, the daffodil and the start marker."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.locomotives import fleet
from art.daffodil_line.scenery import bloom
from art.pen import (
    BRASS,
    CREAM,
    at,
    dark,
    fade,
    finish,
    flat,
    icon,
    light,
    line,
    medal,
    rect,
    shape,
    star,
    stone,
)

RUBBLE = "#a67c4e"
CUBES = {
    "iron": ("#d9682c", flat("M0-22L22 17H-22Z", "#4a1c08")),
    "stone": ("#b4b8ba", line("M-20-16H20V16H-20ZM-20 0H20M-6-16V0M7 0V16", "#3f444c", 4.5)),
    "coal": ("#2b2a31", flat("M0-21L17 0L0 21L-17 0Z", "#b9bdcc")),
}


def cube(name: str) -> str:
    colour, emblem = CUBES[name]
    body = shape("M-46-28L-28-46H46V28L28 46H-46Z", colour, 3, dark(colour, 0.35)) + flat(
        "M-45-28L-28-45H45L28-28Z", light(colour, 0.35)
    )
    body += flat(rect(-45, -28, 73, 73, 3), fade(light(colour, 0.12), dark(colour, 0.1), x=0.6)) + line(
        "M-43-28H28V43M28-28L43-43", light(colour, 0.55), 2, 0.8
    )
    return finish("timber", body) + at(-9, 9, emblem, 1.1)


def heap(count: int) -> str:
    """As many lumps as the heap has cubes, so that it can be counted."""
    rows = {1: (1,), 2: (2,), 3: (2, 1), 4: (3, 1), 5: (3, 2), 6: (3, 2, 1)}[count]
    spots = [((i - (n - 1) / 2) * 31, 26 - level * 23) for level, n in enumerate(rows) for i in range(n)]
    return finish(
        "hewn",
        "".join(stone(x, y, 17.5, light(RUBBLE, i % 3 * 0.12), i) for i, (x, y) in reversed(list(enumerate(spots)))),
    )


def drawings() -> Iterator[tuple[str, str]]:
    yield "daffodil", icon(bloom())
    yield "start-marker", icon(medal(CREAM, flat(star(16, 41, 30), BRASS, 0.45) + at(-39, -26, fleet()["1"], 0.2)), 128)
