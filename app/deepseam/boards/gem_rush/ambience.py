"""The halls as a place: their hum, the lamps at the open doors, glinting crystal and the furnace's smoke."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards.gem_rush.geometry import cell_spot
from deepseam.boards.gem_rush.looks import FURNACE
from deepseam.boards.gem_rush.things import Gate, TheFurnace
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.model.particles import FLICKER, GLINT, MOTES, SMOKE
from deepseam.table.model.pieces import Piece

MOST_GLINTS = 4
_SLOW_GLINT = replace(GLINT, size=44, rest=5)


def ambience(pieces: Sequence[Piece]) -> Ambience:
    gates = [piece.at for piece in pieces if isinstance(piece.thing, Gate)]
    stirs = [Stir(cell_spot((0, 0)), replace(MOTES, size=12), (130, 110))]
    stirs += [Stir(at, _SLOW_GLINT, (16, 16)) for at in gates[:MOST_GLINTS]]
    for at in (piece.at for piece in pieces if isinstance(piece.thing, TheFurnace)):
        stirs += [Stir(at.moved(*FURNACE.offset(0, -0.6, 0.5)), FLICKER)]
        stirs += [Stir(at.moved(*FURNACE.offset(0, 0, 1.85)), replace(SMOKE, count=3, rise=44))]
    return Ambience(loop="halls", stirs=tuple(stirs))
