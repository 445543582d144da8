"""A card as a piece, wherever it lies."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.looks import card_face
from deepseam.boards.the_mines.tray_plan import Place, overlap
from deepseam.rules.the_mines import TheMines
from deepseam.table.model.pieces import Piece, Spot

DYNAMITE = "dynamite"
"""The card that brings a wall down with a bang."""


def card_piece(game: TheMines, name: str, card: str, at: Spot, width: float, *, layer: float = 1) -> Piece:
    face, large = card_face(game, card, width), card_face(game, card, 220)
    return Piece(name, face, at, layer=layer, about=words.about_card(large), closeup=large, sound="card")


def card_among(game: TheMines, name: str, card: str, places: list[Place], index: int) -> Piece:
    """One of some cards on the felt. When they overlap, their titles are left to the close-up."""
    at, width = places[index]
    piece = card_piece(game, name, card, at, width, layer=3 + index / 100)
    return replace(piece, look=replace(card_face(game, card, width), title="")) if overlap(places) else piece
