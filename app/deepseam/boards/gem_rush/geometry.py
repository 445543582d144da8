"""Where things lie in the mine, and how much of it the camera is to show."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from deepseam.boards.places import box_round
from deepseam.rules.core.grids import SQUARE_STEPS, Cell
from deepseam.rules.gem_rush import Chart, Lay, View
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, Spot

TILE = 200
PORCH = 104
"""How far the tag of an open door reaches into the empty space."""
LEAST_GEM = 24
"""The camera never shows a door's gems smaller than this, in the screen's units."""
FINGER = 88
"""The least size of anything in the mine that is pressed: a finger's width when the gems are at their smallest."""
LEAST_EXTENT = 3 * TILE + 8
STANDS = (
    ((-56, 4),),
    ((-53, 10), (53, 10)),
    ((-60, 16), (60, 16), (0, -2)),
    ((-66, 14), (66, 14), (-24, -6), (24, -6), (0, 16), (-66, -26), (66, -26)),
)
"""Where the bases of one, two, three or more dwarves in a room stand, leaving its symbols in sight."""


def cell_spot(cell: Cell, turn: int = 0) -> Spot:
    return Spot(BOARD, cell[0] * TILE, cell[1] * TILE, 90 * turn)


def edge_spot(cell: Cell, side: int, inset: float = 0, turn: int = 0) -> Spot:
    """The middle of a cell's side, or a point that far inside it."""
    (dx, dy), reach = SQUARE_STEPS[side], TILE / 2 - inset
    return cell_spot(cell, turn).moved(dx * reach, dy * reach)


def round_cells(cells: Iterable[Cell], beyond: float = PORCH) -> Box:
    return box_round(map(cell_spot, cells), TILE / 2 + beyond, TILE / 2 + beyond)


def box_of(rect: FRect) -> Box:
    return rect.left, rect.top, rect.width, rect.height


def joined(box: Box, *others: Box) -> Box:
    return box_of(FRect(box).unionall([FRect(other) for other in others]))


def whole_mine(chart: Chart, view: View) -> Box:
    """With the new room, the tags of open doors, and while anyone is in the Elevator the spaces that it can go to."""
    cells = [*chart.at, view.decision.cell] if isinstance(view.decision, Lay) else list(chart.at)
    ridden = any(chart.tile(cell).effect[0].verb == "lift" for cell in view.dwarves)
    return round_cells(cells, TILE if ridden else PORCH)


def at_least_a_table(extent: Box) -> Box:
    """A mine of a room or two is not blown up to fill the window, only to shrink with each that is added."""
    box = FRect(extent)
    return joined(extent, (box.centerx - LEAST_EXTENT / 2, box.centery - LEAST_EXTENT / 2, LEAST_EXTENT, LEAST_EXTENT))


def where_play_is(view: View) -> Box | None:
    """The mover's room, or the new one, with its doors."""
    if view.decision is None:
        return None
    return round_cells([view.decision.cell if isinstance(view.decision, Lay) else view.dwarves[view.mover]])
