"""What a surface is made of."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from art.solid.shapes import Array, Field

COLOUR = slice(0, 3)
ROUGHNESS, METAL, DYE, GLOW, SHEEN, GLASS = range(3, 9)
"""The columns of what `Paint.at` returns. Dyed paint has no colour, and its lightness under DYE."""


def linear(colour: str) -> Array:
    return np.asarray((np.array([*bytes.fromhex(colour[1:])], np.float32) / 255) ** 2.2)


@dataclass(frozen=True)
class Paint:
    colour: str
    """As `#rrggbb`: about what a face turned to the lamp shows."""
    roughness: float = 0.5
    metal: float = 0
    dyed: bool = False
    """It is multiplied by a colour given at run time, such as the seat's."""
    glow: float = 0
    sheen: float = 0
    """The pale edge of velvet."""
    glass: float = 0
    grain: Field | None = None
    grain_depth: float = 0.15
    """The colour is multiplied by 1 + `grain_depth` * `grain`."""

    def at(self, points: Array) -> Array:
        row = [*linear(self.colour), self.roughness, self.metal, self.dyed, self.glow, self.sheen, self.glass]
        rows = np.tile(np.array(row, np.float32), (len(points), 1))
        if self.grain:
            rows[:, COLOUR] *= np.maximum(0.1, 1 + self.grain_depth * self.grain(points))[:, None]
        if self.dyed:
            rows[:, DYE], rows[:, COLOUR] = rows[:, COLOUR].mean(1), 0
        return rows


SEAT = Paint("#ffffff", 0.42, dyed=True)
SEAT_DARK = Paint("#b4b4b4", 0.55, dyed=True)
GOLD = Paint("#ffc845", 0.3, metal=1)
BRASS = Paint("#e2b254", 0.32, metal=0.85)
STEEL = Paint("#c3cad4", 0.32, metal=0.8)
IRON = Paint("#5c5f68", 0.42, metal=0.6)
WOOD = Paint("#a56a35", 0.55)
LEATHER = Paint("#5d3820", 0.42)
