"""Where things lie."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.places import box_round
from deepseam.rules.core.grids import SQUARE_STEPS, Cell
from deepseam.rules.gem_rush import GemRush, Lay, View
from deepseam.rules.gem_rush.actions import (
    Cart,
    Lift,
)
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


def cell_spot(cell: Cell, turn: int = 0) -> Spot:
    return Spot(BOARD, cell[0] * TILE, cell[1] * TILE, 90 * turn)


def edge_spot(cell: Cell, side: int, inset: float = 0, turn: int = 0) -> Spot:
    """The middle of a cell's side, or a point that far inside it."""
    (dx, dy), reach = SQUARE_STEPS[side], TILE / 2 - inset
    return cell_spot(cell, turn).moved(dx * reach, dy * reach)


def whole_mine(game: GemRush, sight: Sight[View]) -> Box:
    """With the new room, the tags of open doors, and any space that the Elevator can go to."""
    cells, decision = list(game.chart(sight.view.mine).at), sight.view.decision
    if isinstance(decision, Lay):
        cells.append(decision.cell)
    margin = TILE / 2 + (TILE if sight.having(Lift) else PORCH)
    return box_round(map(cell_spot, cells), margin, margin)


def followed_part(whole: Box, sight: Sight[View], shown: Sight[View]) -> Box | None:
    """Where play is, unless it can reach across the mine. `shown` is the sight with any new room laid."""
    if shown.view.asks in ("", "swap") or shown.having(Cart) or draft_of(shown).aiming == "kinship":
        return None
    view = sight.view
    return surroundings(whole, view.decision.cell if isinstance(view.decision, Lay) else view.dwarves[view.mover])


def surroundings(whole: Box, cell: Cell) -> Box | None:
    """As much of the mine round a cell as can be read; None if all of it can."""
    left, top, width, height = whole
    if width <= LEGIBLE[0] and height <= LEGIBLE[1]:
        return None
    across, down = min(width, LEGIBLE[0]), min(height, LEGIBLE[1])
    x = min(max(left, cell[0] * TILE - across / 2), left + width - across)
    return x, min(max(top, cell[1] * TILE - down / 2), top + height - down), across, down
