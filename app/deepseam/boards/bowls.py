"""A turned wooden bowl for loose pieces."""

from __future__ import annotations

from deepseam.table.art.models import Model
from deepseam.table.model.pieces import Container, Piece, Spot

BOWL = "table/bowl"
_FLOOR_RADIUS, _FLOOR_HEIGHT = 0.8, 0.36
"""Where the middles of its contents lie, in the sculpt's units."""


def bowl_floor(width: float) -> Container:
    bowl = Model(BOWL, width)
    x, y = bowl.offset(z=_FLOOR_HEIGHT)
    right, far = bowl.offset(_FLOOR_RADIUS, _FLOOR_RADIUS, _FLOOR_HEIGHT)
    return Container(width=2 * (right - x), height=2 * (y - far), middle=(x, y), is_round=True, dip=0.6)


def bowl_pieces(name: str, at: Spot, width: float, *, about: str = "", layer: float = 0) -> list[Piece]:
    """The bowl `name`, and its near wall two layers higher. What it holds has `heap=name` and lies in between."""
    floor = bowl_floor(width)
    return [
        Piece(name, Model(BOWL, width), at, layer=layer, about=about, container=floor, stands=True, sound="wood"),
        Piece(f"{name}:front", Model(BOWL, width, front=True), at, layer=layer + 2, height=0, glow="", rides=name),
    ]
