"""Where the chambers lie on the board, the miners in them, and the packets on the mats."""

from __future__ import annotations

from functools import lru_cache
from math import atan2, degrees, dist

from deepseam.boards import Sight
from deepseam.boards.places import box_round
from deepseam.rules.core.grids import Cell
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, Spot, mat

HEX_WIDTH, HEX_HEIGHT = 260, 300
ROW = HEX_HEIGHT * 3 / 4
SMALLEST_TEXT, SMALLEST_TARGET = 58, 165
"""Of all on the field. The camera allows for both at all times, so that it need not zoom for what is lit."""


def cell_spot(cell: Cell) -> Spot:
    column, row = cell
    return Spot(BOARD, (column + row / 2) * HEX_WIDTH, row * ROW)


def place_spot(game: TheMines, place: int) -> Spot:
    return cell_spot(game.field.cells[place])


def facing(sight: Sight[View], at: Spot) -> Spot:
    """Turned to be read by the seat that decides."""
    return Spot(at.frame, at.x, at.y, sight.shape.facing)


def surroundings(game: TheMines, place: int) -> Box:
    """A chamber and its neighbours."""
    return box_round([place_spot(game, place)], HEX_WIDTH * 1.5, ROW + HEX_HEIGHT / 2)


def between(game: TheMines, here: int, there: int, share: float = 0.5) -> Spot:
    """A point on the way from one place to another: by default, the wall between them."""
    start, end = place_spot(game, here), place_spot(game, there)
    return start.moved((end.x - start.x) * share, (end.y - start.y) * share)


def pointing(game: TheMines, here: int, there: int) -> Spot:
    """The wall between two places, turned to point from the first to the second."""
    start, wall = place_spot(game, here), between(game, here, there)
    return Spot(BOARD, wall.x, wall.y, round(degrees(atan2(wall.y - start.y, wall.x - start.x))))


def bridge_spot(game: TheMines, here: int, there: int) -> Spot:
    wall = pointing(game, here, there)
    return Spot(BOARD, wall.x, wall.y, wall.angle % 180)


def place_under(game: TheMines, at: Spot) -> int | None:
    spots = [place_spot(game, place) for place in game.field.places]
    away, place = min((dist((at.x, at.y), (spot.x, spot.y)), place) for place, spot in enumerate(spots))
    return place if away <= HEX_HEIGHT / 2 else None


@lru_cache(maxsize=4)
def extent(game: TheMines) -> Box:
    return box_round((place_spot(game, place) for place in game.field.places), HEX_WIDTH / 2, HEX_HEIGHT / 2)


def huddle(count: int) -> list[tuple[float, float]]:
    """The column and the line of each miner in a chamber, from its middle."""
    lines = [count] if count <= 3 else [count // 2, count - count // 2]
    return [
        (column - (across - 1) / 2, line - (len(lines) - 1) / 2)
        for line, across in enumerate(lines)
        for column in range(across)
    ]


def packet_spot(sight: Sight[View], seat: int) -> Spot:
    width, height = sight.size(mat(seat))
    return Spot(mat(seat), width - 36, height / 2 - 1)
