"""The mine as a place: drips and timber, the shaft's lamps, and gold that catches their light."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.gold_mine.geometry import cell_spot
from deepseam.boards.gold_mine.things import GoldNugget, MineTile
from deepseam.table.layout.frames import rotated
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.model.particles import FLICKER, GLINT, MOTES
from deepseam.table.model.pieces import BOARD, Piece

SHAFT_LAMPS = (-0.31, -0.31), (0.31, -0.31)


def ambience(pieces: Sequence[Piece]) -> Ambience:
    gold = [piece.at for piece in pieces if isinstance(piece.thing, GoldNugget) and piece.at.frame == BOARD]
    tiles = (piece.at for piece in pieces if isinstance(piece.thing, MineTile) and piece.at.frame == BOARD)
    shaft = [at for at in tiles if at.x == at.y == 0]
    stirs = (
        *(Stir(cell_spot(*rotated(*lamp, at.angle)), FLICKER) for at in shaft for lamp in SHAFT_LAMPS),
        Stir(cell_spot(0, 0), MOTES, (60, 60)),
        *(Stir(at, GLINT, (22, 18)) for at in gold),
    )
    return Ambience(loop="mine", stirs=stirs)
