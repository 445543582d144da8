"""Gems and tokens."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    FLAME,
    GOLD,
    WHITE,
    around,
    at,
    box,
    clip,
    dark,
    flat,
    halo,
    line,
    outline,
    oval,
    picture,
    rays,
    rivet,
    solid,
)
from art.gemstones.props import GEMS, jewel, pie
from art.props import lantern

PIES = {1: ("#e8642c", "#b87440"), 5: ("#d42038", "#c8d0da"), 10: ("#4a48c8", "#4a86c8"), 50: ("#8c2c90", GOLD)}


def counter(rim: str, ground: str, art: str) -> str:
    """A thick round token, in 120 by 126 units."""
    body = solid(oval(60, 66, 58), dark(rim, 0.4), 1.5, 0) + solid(oval(60, 60, 58), rim, 1.5, 4)
    return (
        body + clip(oval(60, 60, 47), flat(oval(60, 60, 47), ground) + art) + line(oval(60, 60, 47), dark(rim, 0.6), 2)
    )


def pie_token(value: int) -> str:
    """A slice, a tart, a square pie and a crowned one, so that they differ without colour."""
    filling, tin = PIES[value]
    whole = pie(filling, tin)
    if value == 1:
        wedge = "M0 8L-27-36Q0-52 27-36Z"
        side = solid("M-27-36V-29L0 14 27-29V-36Z", "#b06c28", 1, 0)
        return at(55, 83, side + clip(wedge, whole) + line(wedge, "#6a3c14", 1), 1.75)
    if value == 10:
        whole = solid(box(-52, -52, 104, 104, 12), tin) + line(box(-47, -47, 94, 94, 9), WHITE, 2, 0.8, ".1 5") + whole
    if value == 50:
        tips = [p for pair in zip(around(12, 0, 0, 54), around(12, 0, 0, 44, 15), strict=True) for p in pair]
        crown = solid("M-18 13L-22-13-10-2 0-19 10-2 22-13 18 13Z", "#ffd84a", 1.6, 3) + rivet(0, 5, 4, "#e01238")
        whole = solid(outline(tips), tin, 1.4, 2) + at(0, 0, whole, 0.88) + crown
    return at(55, 55, whole)


def sun() -> str:
    flame = solid("M-10-32Q-9-44-2-48T3-58Q13-46 10-32Z", "#f08c24", 1.2, 2)
    body = "".join(at(0, 0, flame, turn=a) for a in range(0, 360, 30)) + solid(oval(0, 0, 35), "#ffd040", 1.5, 6)
    body += line("M-19-5q6-8 12 0M7-5q6-8 12 0M-13 12q13 14 26 0", "#7a3c10", 2.8)
    return at(60, 60, body + flat(oval(-21, 7, 6, 4) + oval(21, 7, 6, 4), "#f0703c", 0.6))


def drawings() -> Iterator[tuple[str, str]]:
    for kind in GEMS:
        yield f"gem-{kind}", picture(160, 160, jewel(kind, 80, 80, 77))
    lamp = rays(60, 66, 70, FLAME, strength=1) + at(60, 17, lantern(), 1.35)
    yield "experience", picture(120, 126, counter(GOLD, halo("#2c7c84", "#123844"), lamp))
    for value in PIES:
        yield f"pie-{value}", picture(110, 110, pie_token(value), 1.1)
    yield "sun", picture(120, 120, sun())
