"""A card as a piece, wherever it lies."""

from __future__ import annotations

from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.looks import card_face
from deepseam.rules.the_mines import TheMines
from deepseam.table.model.pieces import Piece, Spot


def card_piece(game: TheMines, name: str, card: str, at: Spot, width: float, *, layer: float = 1) -> Piece:
    face, large = card_face(game, card, width), card_face(game, card, 220)
    return Piece(name, face, at, layer=layer, about=words.about_card(large), closeup=large, sound="card")
