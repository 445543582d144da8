"""The cloth bag, from full to nearly empty."""

from __future__ import annotations

import math
from collections.abc import Iterator

from art.brush import (
    CREAM,
    GOLD,
    at,
    clip,
    dark,
    fade,
    flat,
    glow,
    lean,
    line,
    outline,
    oval,
    picture,
    rivet,
    rod,
    soft,
    solid,
)
from art.gemstones.props import garland

VELVET, LINING = "#a02c44", "#d8a858"
STATES = {"full": (40, 130), "sagging": (76, 134), "low": (122, 124)}
"""The height of the mouth's centre, and half the width of the belly."""


def _belly(mouth: int, half: int, sway: int) -> str:
    neck, slump = mouth + 58, (mouth - 40) * 0.42
    left, right = 150 - half + sway, 150 + half + sway
    waist = 218 + slump
    return (
        f"M102 {neck}C{78 + slump} {neck + 26} {left + slump * 0.3} {waist - 66 + slump + sway} {left} {waist + sway}"
        f"Q{left - 4} {268 + slump / 3} {left + 40} 283Q100 299 {150 - sway * 2} 294Q205 299 {right - 40} 284"
        f"Q{right + 4} {270 + slump / 3} {right} {waist - sway}"
        f"C{right - slump * 0.3} {waist - 66 + slump - sway} {222 - slump} {neck + 26} 198 {neck}Z"
    )


def _frill(mouth: int, start: int, end: int) -> list[tuple[float, float]]:
    angles = [math.radians(a) for a in range(start, end + 1, 3)]
    return [
        (150 + (82 + 2 * math.sin(a * 11)) * math.cos(a), mouth + 30 * math.sin(a) + 3 * math.sin(a * 11))
        for a in angles
    ]


def bag(state: str = "full", sway: int = 0) -> str:
    """In a square of 300 units."""
    mouth, half = STATES[state]
    neck, belly = mouth + 58, _belly(mouth, half, sway)
    hollows = ridges = ""
    for i in range(-3, 4):
        x, reach = 150 + i * 14, (290 - neck) * (0.26 + abs(i) * 0.15 + i % 2 * 0.08)
        tip = f"{150 + i * 36 + sway * 2} {neck + reach:.0f}"
        bend, knee = x + i * 16, round(neck + reach / 3)
        hollows += f"M{x - 3} {neck}Q{bend - 6 - sway} {knee} {tip}Q{bend + 12} {knee} {x + 4} {neck}"
        ridges += f"M{x + 8} {neck + 6}Q{bend + 14} {knee} {162 + i * 35 + sway * 2} {neck + reach * 0.8:.0f}"
    if state != "full":
        hollows += (
            f"M24 {252 + sway}Q70 292 130 278Q70 276 24 {252 + sway}M276 {250 - sway}Q240 290 176 280Q236 272 276 250"
        )
    cloth = glow(100 + sway, neck + 70, 110, "#ff8a80", 0.5) + soft(at(-10, -12, line(belly, "#22040f", 34, 0.55)), 9)
    cloth += soft(flat(hollows, "#2a0512", 0.75) + line(ridges, "#f08a90", 4, 0.5), 2.2)
    hem = f"M10 {236 + mouth / 5}Q150 {300 + mouth / 8 + sway} 290 {236 + mouth / 5}"
    cloth += line(hem, GOLD, 2, 0.9, "6 5") + at(0, 7, line(hem, GOLD, 1.4, 0.7))
    badge = "".join(at(side * 22, 0, garland(CREAM, GOLD), 1, -side * 10, side < 0) for side in (-1, 1))
    badge += line("M-11-14H11L20-4 0 19-20-4ZM-20-4H20M-7-4L0 19 7-4 0-14Z", GOLD, 2.2)
    body = solid(belly, VELVET, 2, 0) + clip(belly, cloth + at(150 + sway, 214 + mouth * 0.3, badge, turn=sway / 2))
    rim = outline(_frill(mouth, 0, 360))
    collar = (
        outline(_frill(mouth, 0, 180))[:-1]
        + f"Q84 {neck - 14} 102 {neck}Q150 {neck + 16} 198 {neck}Q216 {neck - 14} 232 {mouth}Z"
    )
    pleats = "".join(f"M{150 + i * 21} {mouth + 14}L{150 + i * 13} {neck + 8}" for i in range(-3, 4))
    body += solid(collar, VELVET, 2, 6) + clip(
        collar, soft(line(pleats, "#2a0512", 4, 0.7) + at(-7, 0, line(pleats, "#f08a90", 3, 0.5)), 1.8)
    )
    body += flat(rim, fade(dark(LINING, 0.3), "#1a0608")) + clip(
        rim, soft(flat(oval(150, mouth + 11, 66, 26), "#0c0206"), 5)
    )
    body += rod(rim, LINING, 3.5)
    cords = f"M101 {neck - 2}Q150 {neck + 16} 199 {neck - 2}"
    cords += f"M186 {neck + 4}q{22 + sway} 8 {26 + sway} 44M186 {neck + 4}q2 24 {sway} 52"
    body += rod(cords, GOLD, 5.5) + line(cords, dark(GOLD), 5, 0.5, "0.1 7") + rivet(186, neck + 4, 7)
    tassel = (
        solid("M-3 0L-8 22Q0 26 8 22L3 0Z", GOLD, 1.2, 0) + line("M-3 22L-1 6M3 22L1 6", dark(GOLD), 1) + rivet(0, 0, 5)
    )
    return body + at(212 + sway, neck + 48, tassel, turn=-sway * 2) + at(186 + sway, neck + 56, tassel, turn=-sway * 2)


def drawings() -> Iterator[tuple[str, str]]:
    for state, (mouth, _) in STATES.items():
        for suffix, sway in (("", 0), ("-rustle-1", -7), ("-rustle-2", 7)):
            yield f"bag-{state}{suffix}", picture(300, 300, lean(bag(state, sway)), 1.5)
        front = outline([*((x, y - 3) for x, y in _frill(mouth, 0, 180)), (98, mouth + 110), (202, mouth + 110)])
        yield f"bag-{state}-lip", picture(300, 300, clip(front, lean(bag(state))), 1.5)
