"""Where things lie, and what their pieces are called."""

from __future__ import annotations

from collections.abc import Collection

from deepseam.boards.places import box_round
from deepseam.rules.core.grids import SQUARE_STEPS, Cell
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, TRAY, Spot

TILE = 200
PORCH = 112
"""How far the tag of an open door reaches into the empty space."""
LEGIBLE = 10 * TILE + 2 * PORCH, 5 * TILE + 2 * PORCH
"""The most of the mine that is sure to be shown at once, unless the player asks for all."""
TRAY_SIZE = 220, 760
DECK, DISCARDS, ROOMS, FURNACE = Spot(TRAY, 58, 86), Spot(TRAY, 162, 94), Spot(TRAY, 110, 268), Spot(TRAY, 110, 636)
IN_TRAY, IN_HAND = 88, 100
"""The width of a card there."""
STANDS = (-58, -16), (58, -16), (-38, -68), (38, -68), (0, -18), (-84, -64), (84, -64)
"""Where the dwarves in one room stand, leaving its symbols in sight."""


def card_id(card: int) -> str:
    return f"card:{card}"


def room_id(tile: int) -> str:
    return f"room:{tile}"


def dwarf_id(seat: int) -> str:
    return f"dwarf:{seat}"


def door_id(cell: Cell, side: int) -> str:
    return f"door:{cell[0]},{cell[1]},{side}"


def cell_spot(cell: Cell, turn: int = 0) -> Spot:
    return Spot(BOARD, cell[0] * TILE, cell[1] * TILE, 90 * turn)


def edge_spot(cell: Cell, side: int, inset: float = 0, turn: int = 0) -> Spot:
    """The middle of a cell's side, or a point that far inside it."""
    (dx, dy), reach = SQUARE_STEPS[side], TILE / 2 - inset
    return cell_spot(cell, turn).moved(dx * reach, dy * reach)


def extent(cells: Collection[Cell], border: float) -> Box:
    return box_round(map(cell_spot, cells), TILE / 2 + border, TILE / 2 + border)


def surroundings(whole: Box, cell: Cell) -> Box | None:
    """As much of the mine round a cell as can be read; None if all of it can."""
    left, top, width, height = whole
    if width <= LEGIBLE[0] and height <= LEGIBLE[1]:
        return None
    across, down = min(width, LEGIBLE[0]), min(height, LEGIBLE[1])
    x = min(max(left, cell[0] * TILE - across / 2), left + width - across)
    return x, min(max(top, cell[1] * TILE - down / 2), top + height - down), across, down
