"""Blank cards, 400 by 560."""

from __future__ import annotations

from art.brush import (
    GOLD,
    box,
    clip,
    dark,
    fade,
    flat,
    light,
    line,
    rod,
)


def stock(colour: str, trim: str = GOLD) -> str:
    """A blank card with a coloured face."""
    return (
        flat(box(0, 0, 400, 560, 26), dark(colour, 0.6))
        + flat(box(3, 3, 394, 553, 24), fade(light(colour, 0.1), dark(colour, 0.25)))
        + line(box(10, 10, 380, 540, 18), trim, 2.5)
    )


def panel(x: float, y: float, wide: float, tall: float, trim: str = GOLD) -> str:
    """Parchment to write on."""
    edge = box(x, y, wide, tall, 12)
    return flat(edge, fade("#fdf4dc", "#ecd8a8")) + clip(edge, line(edge, "#b88840", 14, 0.16)) + rod(edge, trim, 2.5)
