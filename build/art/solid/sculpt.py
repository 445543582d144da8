"""A modelled piece as it is declared: its painted parts, and how it is to be photographed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from art.solid.paints import Paint
from art.solid.shapes import ORIGIN, Shape, Vec


@dataclass(frozen=True)
class Part:
    shape: Shape
    paint: Paint
    blend: float = 0.012
    """The fillet where it meets the parts before it."""
    coat: bool = False
    """It adds no body, and only paints what lies within it."""

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Part:
        return replace(self, shape=self.shape.moved(x, y, z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0, about: Vec = ORIGIN) -> Part:
        return replace(self, shape=self.shape.turned(x, y, z, about))

    def scaled(self, by: float | Vec) -> Part:
        return replace(self, shape=self.shape.scaled(by))


@dataclass(frozen=True)
class Sculpt:
    name: str
    parts: Sequence[Part]
    _: KW_ONLY
    pixels: float = 200
    """To a unit of the sculpt. Enough for 3840x2160 is twice what is shown at 1920x1080."""
    tilt: float = 48
    """The camera's degrees from overhead: 48 shows a face, and 30 suits loose pieces."""
    headings: Sequence[float] = (0,)
    """Degrees clockwise, seen from above: at 0 it faces the player, at 90 the left."""
    period: float = 0
    """For a loose piece, the turn after which it looks the same: 90 for a cube, 360 for a nugget. 0 if it stands."""
    front: Shape | None = None
    """What lies within this is also baked as a layer of its own, to be drawn over the piece's contents."""
    shadow: bool = True
    fineness: float = 2
    """Pixels to a cell of the mesh."""


def evenly(count: int, period: float = 360) -> list[float]:
    """Headings for a loose piece."""
    return [period * index / count for index in range(count)]
