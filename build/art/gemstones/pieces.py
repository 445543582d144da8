"""Gems and tokens."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    FLAME,
    GOLD,
    at,
    clip,
    dark,
    flat,
    halo,
    line,
    oval,
    picture,
    rays,
    solid,
)
from art.gemstones.props import GEMS, jewel
from art.props import lantern


def counter(rim: str, ground: str, art: str) -> str:
    """A thick round token, in 120 by 126 units."""
    body = solid(oval(60, 66, 58), dark(rim, 0.4), 1.5, 0) + solid(oval(60, 60, 58), rim, 1.5, 4)
    return (
        body + clip(oval(60, 60, 47), flat(oval(60, 60, 47), ground) + art) + line(oval(60, 60, 47), dark(rim, 0.6), 2)
    )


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
    yield "sun", picture(120, 120, sun())
