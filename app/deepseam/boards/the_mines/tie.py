"""What ties a fight or a shop on the felt to its chamber: a lit rim, and a string of lights from there."""

from __future__ import annotations

from pygame import FRect, Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.geometry import HEX_HEIGHT, place_spot
from deepseam.boards.the_mines.looks import Lamp, Rim
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.pieces import BOARD, NOTICE, TRAY, Piece, Spot

PITCH = 64
"""From one light to the next."""


def lay_tie(spread: Spread, game: TheMines, sight: Sight[View], to: Spot, colour: str) -> None:
    """From the chamber of the miner whose turn it is, towards a spot in the tray."""
    chamber = place_spot(game, sight.view.places[sight.view.turn.seat])
    spread.add(Piece("tie", Rim(colour), chamber, layer=2.5, height=0, glow=colour))
    start, end = Vector2(chamber.x, chamber.y), _on_the_board(spread, sight, to)
    for index, away in enumerate(range(HEX_HEIGHT // 2 + 8, int(start.distance_to(end)), PITCH)):
        x, y = start.move_towards(end, away)
        spread.add(Piece(f"tie:{index}", Lamp(colour), Spot(BOARD, round(x), round(y)), layer=3, height=0))


def is_tie(piece: Piece) -> bool:
    return isinstance(piece.look, Rim | Lamp)


def _on_the_board(spread: Spread, sight: Sight[View], spot: Spot) -> Vector2:
    """Where a spot of the tray is in the board's units, while the whole field is in view."""
    extent, centre = FRect(spread.extent), sight.frames[NOTICE]
    away = Vector2(sight.frames[TRAY].to_pixels(spot.x, spot.y)) - (centre.x, centre.y)
    return extent.center + away / (centre.scale * sight.shape.zoom_for(*extent.size))
