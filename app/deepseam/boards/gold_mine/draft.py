"""A move that has been begun on the table and not yet committed."""

from __future__ import annotations

from msgspec import Struct

from deepseam.rules.core.grids import Cell
from deepseam.rules.gold_mine.actions import Lay


class Draft(Struct, frozen=True):
    """A tile that has been turned, or put on a space where it can still be turned or moved."""

    tile: int
    rotation: int
    cell: Cell | None = None

    @property
    def lay(self) -> Lay | None:
        return Lay(self.tile, *self.cell, self.rotation) if self.cell else None
