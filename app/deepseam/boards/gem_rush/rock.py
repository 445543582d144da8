"""The rock that the halls are carved from."""

from __future__ import annotations

from collections.abc import Collection

from deepseam.boards.gem_rush.geometry import PORCH, TILE
from deepseam.boards.gem_rush.looks import art
from deepseam.language import _
from deepseam.rules.core.grids import Cell
from deepseam.table.art.models import Model, width_at
from deepseam.table.model.pieces import BOARD, Piece, Spot

KINDS, SCALE = 4, 120


def _corners(cell: Cell) -> list[Cell]:
    """Each is named for the cell that it is the top left of."""
    return [(cell[0] + dx, cell[1] + dy) for dy in (0, 1) for dx in (0, 1)]


def ids_round(cell: Cell) -> list[str]:
    return [f"crag:{x},{y}" for x, y in _corners(cell)]


def crags(cells: Collection[Cell]) -> list[Piece]:
    """One at each corner that is not built all round, pushed under its rooms to reach no further than a door's tag."""
    rooms: dict[tuple[str, Cell], list[Cell]] = {}
    for cell in cells:
        for name, corner in zip(ids_round(cell), _corners(cell), strict=True):
            rooms.setdefault((name, corner), []).append(cell)
    return [_crag(name, corner, beside) for (name, corner), beside in rooms.items() if len(beside) < 4]


def _crag(name: str, corner: Cell, rooms: list[Cell]) -> Piece:
    x, y = corner
    model = art(f"crag-{(x * 3 + y * 5 + x * y) % KINDS}")
    look, middle = Model(model, width_at(model, SCALE)), []
    for axis in (0, 1):
        sides = {1 if room[axis] == corner[axis] else -1 for room in rooms}
        middle.append((corner[axis] - 0.5) * TILE + sum(sides) * (look.size[axis] / 2 - PORCH + 1))
    return Piece(name, look, Spot(BOARD, *middle), layer=-3 + y / 1000 + x / 100_000, about=_("Solid rock."))
