"""The mine as a place: drips and timber, the shaft's lamps, and gold that catches their light."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.gold_mine.geometry import cell_spot
from deepseam.boards.gold_mine.things import GoldNugget
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.model.particles import FLICKER, GLINT, MOTES
from deepseam.table.model.pieces import BOARD, Piece

SHAFT_LAMPS = (0.33, -0.31), (0.33, 0.31)


def ambience(pieces: Sequence[Piece]) -> Ambience:
    gold = [piece.at for piece in pieces if isinstance(piece.thing, GoldNugget) and piece.at.frame == BOARD]
    stirs = (
        *(Stir(cell_spot(*lamp), FLICKER) for lamp in SHAFT_LAMPS),
        Stir(cell_spot(0, 0), MOTES, (60, 60)),
        *(Stir(at, GLINT, (22, 18)) for at in gold),
    )
    return Ambience(loop="mine", stirs=stirs)
