"""Where things are on a board, and what a dropped piece fell on."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.core.grids import Cell
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import Drop, Spot


def box_round(spots: Iterable[Spot], across: float, down: float) -> Box:
    """The least box that holds these spots, with these margins on either side."""
    xs, ys = zip(*((spot.x, spot.y) for spot in spots), strict=True)
    return min(xs) - across, min(ys) - down, max(xs) - min(xs) + 2 * across, max(ys) - min(ys) + 2 * down


def cell_under(spot: Spot, side: float) -> Cell:
    """On a square grid whose cell (0, 0) is centred on the origin."""
    return round(spot.x / side), round(spot.y / side)


def under(drop: Drop, *kinds: str) -> list[str]:
    """The ids of the pieces under a drop, from the top down, that begin with one of these."""
    return [name for name in drop.on if name.startswith(kinds)]


def off_the_board(drop: Drop, *others: str) -> bool:
    """Whether it fell on a mat or a hand, or on one of these, and so not on the board that lies beneath."""
    return bool(under(drop, "mat:", "hand:", *others))
