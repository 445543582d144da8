"""The helmeted miners who are printed on the lid."""

from __future__ import annotations

from art.brush import (
    FLAME,
    GOLD,
    WHITE,
    at,
    dark,
    flat,
    halo,
    line,
    oval,
    rod,
    solid,
)
from art.folk import BEARDS, Pose, arms, contrast, face, legs
from art.kit import SEAT_COLOURS
from art.marks import mark


def head(seat: str, mood: str, look: float = 0) -> str:
    colour = SEAT_COLOURS[seat]
    helmet = solid("M-35-22Q-36-62 0-62T35-22Z", colour, depth=7) + solid(
        "M-44-17Q-42-28 0-32Q42-28 44-17Q0-27-44-17Z", colour, depth=2
    )
    bulb = halo(WHITE, "#fff6c0", FLAME)
    lamp = solid(oval(0, -44, 13), GOLD, depth=2) + flat(oval(0, -44, 9), bulb)
    return face(mood, BEARDS[seat], look, beard=False) + helmet + line("M-27-36q2-12 11-17", WHITE, 3, 0.6) + lamp


def miner(seat: str, pose: Pose, held: str = "") -> str:
    """Standing on the origin."""
    colour = SEAT_COLOURS[seat]
    body = legs(pose, dark(colour, 0.2)) + solid("M-32-120Q-54-100-44-38Q0-24 44-38Q54-100 32-120Z", colour, depth=8)
    body += solid("M-45-47Q0-37 45-47L44-37Q0-25-44-37Z", "#6a4026", depth=2) + rod(
        "M-28-118L-32-100M28-118L32-100", "#6a4026", 6
    )
    body += at(0, -76, mark(seat, 0, 0, 58, contrast(seat)))
    return body + arms(pose, colour, held) + at(0, -140, head(seat, pose.mood, pose.look))
