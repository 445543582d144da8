"""Where the entrances and chambers lie, and the ways between them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from deepseam.rules.core.grids import HEX_STEPS, Cell, beside, distances
from deepseam.rules.the_mines.layout import ChamberKind

Paths = Sequence[tuple[int, ...]]
"""For each place, in rising order, the places that a path piece joins it to."""
PlaceKind = Literal[ChamberKind, "entrance"]


class Chamber(Struct, frozen=True, gc=False):
    """A chamber, or an entrance, as it lies on the table."""

    kind: PlaceKind
    yields: int
    walls: tuple[int, ...]
    """The strengths of sides 0-5, clockwise from north-east."""
    tile: int
    """Its entry in the layout's chambers; -1 for an entrance."""
    turned: int
    """By how many sides clockwise."""


class Field:
    """TM-5: a row of entrances above rows of pointy-top hexes, every other row shifted."""

    def __init__(self, players: int, chambers: int, row: int) -> None:
        self.entrances = range(players)
        self.chambers = range(players, players + chambers)
        self.far_half = self.chambers[chambers // 2 :]
        """Where the Crystal's stack is laid."""
        self.cells: tuple[Cell, ...] = (*_entrance_cells(players, row), *_chamber_cells(chambers, row))
        self.places = range(len(self.cells))
        self.place_at = {cell: place for place, cell in enumerate(self.cells)}
        self.sides = tuple(self._sides(place) for place in self.places)
        """For each place, its neighbours and the side that faces each. Entrances do not adjoin one another."""

    def _sides(self, place: int) -> dict[int, int]:
        around = {self.place_at.get(beside(self.cells[place], side, HEX_STEPS)): side for side in range(6)}
        return {
            other: side
            for other, side in around.items()
            if other is not None and (place in self.chambers or other in self.chambers)
        }


def _cell(column: int, row: int) -> Cell:
    return column - row // 2, row


def _entrance_cells(players: int, row: int) -> list[Cell]:
    """Each stands over the middle of an equal share of the top row, between two chambers. The sides are mirrored."""
    left = [((2 * seat + 1) * row - players) // (2 * players) for seat in range((players + 1) // 2)]
    columns = left + [row - 2 - column for column in reversed(left[: players // 2])]
    return [_cell(column, -1) for column in columns]


def _chamber_cells(chambers: int, row: int) -> list[Cell]:
    full_rows, rest = divmod(chambers, row)
    indent = (row - rest + 1 - full_rows % 2) // 2
    cells = [_cell(column, line) for line in range(full_rows) for column in range(row)]
    return cells + [_cell(indent + column, full_rows) for column in range(rest)]


def reach(paths: Paths, place: int, steps: int | None = None) -> dict[int, int]:
    """The places within so many path pieces, nearest first, and how far each is."""
    return distances((place,), paths.__getitem__, steps)


def exit_distances(paths: Paths, players: int) -> dict[int, int]:
    """How many path pieces lie between each place and its nearest exit. Face-down chambers are left out."""
    return distances(range(players), paths.__getitem__)
