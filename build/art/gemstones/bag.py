"""The cloth bag, as a card shows it."""

from __future__ import annotations

import math

from art.brush import (
    CREAM,
    GOLD,
    at,
    clip,
    dark,
    fade,
    flat,
    glow,
    line,
    outline,
    oval,
    rivet,
    rod,
    soft,
    solid,
)
from art.gemstones.props import garland

VELVET, LINING = "#a02c44", "#d8a858"
MOUTH, HALF = 76, 134
"""The height of the mouth's centre, and half the width of the belly."""


def _belly() -> str:
    neck, slump = MOUTH + 58, (MOUTH - 40) * 0.42
    left, right = 150 - HALF, 150 + HALF
    waist = 218 + slump
    return (
        f"M102 {neck}C{78 + slump} {neck + 26} {left + slump * 0.3} {waist - 66 + slump} {left} {waist}"
        f"Q{left - 4} {268 + slump / 3} {left + 40} 283Q100 299 150 294Q205 299 {right - 40} 284"
        f"Q{right + 4} {270 + slump / 3} {right} {waist}"
        f"C{right - slump * 0.3} {waist - 66 + slump} {222 - slump} {neck + 26} 198 {neck}Z"
    )


def _frill(start: int, end: int) -> list[tuple[float, float]]:
    angles = [math.radians(a) for a in range(start, end + 1, 3)]
    return [
        (150 + (82 + 2 * math.sin(a * 11)) * math.cos(a), MOUTH + 30 * math.sin(a) + 3 * math.sin(a * 11))
        for a in angles
    ]


def bag() -> str:
    """In a square of 300 units."""
    neck, belly = MOUTH + 58, _belly()
    hollows = ridges = ""
    for i in range(-3, 4):
        x, reach = 150 + i * 14, (290 - neck) * (0.26 + abs(i) * 0.15 + i % 2 * 0.08)
        tip = f"{150 + i * 36} {neck + reach:.0f}"
        bend, knee = x + i * 16, round(neck + reach / 3)
        hollows += f"M{x - 3} {neck}Q{bend - 6} {knee} {tip}Q{bend + 12} {knee} {x + 4} {neck}"
        ridges += f"M{x + 8} {neck + 6}Q{bend + 14} {knee} {162 + i * 35} {neck + reach * 0.8:.0f}"
    hollows += "M24 252Q70 292 130 278Q70 276 24 252M276 250Q240 290 176 280Q236 272 276 250"
    cloth = glow(100, neck + 70, 110, "#ff8a80", 0.5) + soft(at(-10, -12, line(belly, "#22040f", 34, 0.55)), 9)
    cloth += soft(flat(hollows, "#2a0512", 0.75) + line(ridges, "#f08a90", 4, 0.5), 2.2)
    hem = f"M10 {236 + MOUTH / 5}Q150 {300 + MOUTH / 8} 290 {236 + MOUTH / 5}"
    cloth += line(hem, GOLD, 2, 0.9, "6 5") + at(0, 7, line(hem, GOLD, 1.4, 0.7))
    badge = "".join(at(side * 22, 0, garland(CREAM, GOLD), 1, -side * 10, side < 0) for side in (-1, 1))
    badge += line("M-11-14H11L20-4 0 19-20-4ZM-20-4H20M-7-4L0 19 7-4 0-14Z", GOLD, 2.2)
    body = solid(belly, VELVET, 2, 0) + clip(belly, cloth + at(150, 214 + MOUTH * 0.3, badge))
    rim = outline(_frill(0, 360))
    collar = (
        outline(_frill(0, 180))[:-1]
        + f"Q84 {neck - 14} 102 {neck}Q150 {neck + 16} 198 {neck}Q216 {neck - 14} 232 {MOUTH}Z"
    )
    pleats = "".join(f"M{150 + i * 21} {MOUTH + 14}L{150 + i * 13} {neck + 8}" for i in range(-3, 4))
    body += solid(collar, VELVET, 2, 6) + clip(
        collar, soft(line(pleats, "#2a0512", 4, 0.7) + at(-7, 0, line(pleats, "#f08a90", 3, 0.5)), 1.8)
    )
    body += flat(rim, fade(dark(LINING, 0.3), "#1a0608")) + clip(
        rim, soft(flat(oval(150, MOUTH + 11, 66, 26), "#0c0206"), 5)
    )
    body += rod(rim, LINING, 3.5)
    cords = f"M101 {neck - 2}Q150 {neck + 16} 199 {neck - 2}"
    cords += f"M186 {neck + 4}q22 8 26 44M186 {neck + 4}q2 24 0 52"
    body += rod(cords, GOLD, 5.5) + line(cords, dark(GOLD), 5, 0.5, "0.1 7") + rivet(186, neck + 4, 7)
    tassel = (
        solid("M-3 0L-8 22Q0 26 8 22L3 0Z", GOLD, 1.2, 0) + line("M-3 22L-1 6M3 22L1 6", dark(GOLD), 1) + rivet(0, 0, 5)
    )
    return body + at(212, neck + 48, tassel) + at(186, neck + 56, tassel)
