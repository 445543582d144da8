"""Helmeted miners: standing, lying down to mine, and knocked out."""

from __future__ import annotations

from collections.abc import Iterator

from art.brush import (
    FLAME,
    GOLD,
    WHITE,
    at,
    dark,
    define,
    flat,
    halo,
    line,
    oval,
    picture,
    rod,
    solid,
)
from art.folk import BEARDS, Pose, arms, contrast, face, legs
from art.kit import SEAT_COLOURS
from art.marks import mark
from art.props import pickaxe


def head(seat: str, mood: str, look: float = 0) -> str:
    colour = SEAT_COLOURS[seat]
    helmet = solid("M-35-22Q-36-62 0-62T35-22Z", colour, depth=7) + solid(
        "M-44-17Q-42-28 0-32Q42-28 44-17Q0-27-44-17Z", colour, depth=2
    )
    bulb = "#59607a" if mood == "dazed" else halo(WHITE, "#fff6c0", FLAME)
    lamp = solid(oval(0, -44, 13), GOLD, depth=2) + flat(oval(0, -44, 9), bulb)
    return face(mood, BEARDS[seat], look, beard=False) + helmet + line("M-27-36q2-12 11-17", WHITE, 3, 0.6) + lamp


def miner(seat: str, pose: Pose, held: str = "", turn: float = 0) -> str:
    """Standing on the origin. The mark is turned back by `turn`, to stay upright on a figure that is not."""
    colour = SEAT_COLOURS[seat]
    body = legs(pose, dark(colour, 0.2)) + solid("M-32-120Q-54-100-44-38Q0-24 44-38Q54-100 32-120Z", colour, depth=8)
    body += solid("M-45-47Q0-37 45-47L44-37Q0-25-44-37Z", "#6a4026", depth=2) + rod(
        "M-28-118L-32-100M28-118L32-100", "#6a4026", 6
    )
    body += at(0, -76, mark(seat, 0, 0, 58, contrast(seat)), turn=-turn)
    return body + arms(pose, colour, held) + at(0, -140, head(seat, pose.mood, pose.look))


def _rimmed(body: str) -> str:
    """A pale edge, so that even the black miner shows against dark rock."""
    name = define(
        '<filter id="@" x="-.1" y="-.1" width="1.2" height="1.2"><feGaussianBlur in="SourceAlpha" stdDeviation="1.8"/>'
        '<feColorMatrix values="0 0 0 0 .85 0 0 0 0 .85 0 0 0 0 .8 0 0 0 7 -.3"/><feBlend in="SourceGraphic"/></filter>'
    )
    return f'<g filter="url(#{name})">{body}</g>'


def drawings() -> Iterator[tuple[str, str]]:
    for seat, colour in SEAT_COLOURS.items():
        base = solid(oval(0, 3, 62, 18), dark(colour, 0.35)) + solid(oval(0, -3, 62, 17), colour)
        standing = base + miner(seat, Pose(right=(62, -98)), at(62, -98, pickaxe(), 0.62, 8))
        yield f"miner-{seat}", picture(184, 234, _rimmed(at(74, 208, standing)), 0.8)
        resting = miner(seat, Pose("asleep", (-46, -60), (56, -132)), at(56, -132, pickaxe(), 0.5, 20), -90)
        yield f"miner-{seat}-lying", picture(220, 174, _rimmed(at(212, 108, resting, turn=-90)), 0.8)
        sprawled = miner(seat, Pose("dazed", (-62, -132), (66, -70), ((-40, -6), (40, -6))), turn=76)
        stars = "".join(
            mark("yellow", x, y, size, "#ffd83c") for x, y, size in ((176, 20, 30), (222, 34, 36), (236, 88, 26))
        )
        yield f"miner-{seat}-out", picture(256, 184, _rimmed(at(26, 114, sprawled, turn=76) + stars), 0.8)
