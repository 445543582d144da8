"""Where the chambers lie on the board, the miners in them, and the packets on the mats."""

from __future__ import annotations

from math import atan2, degrees, dist

from deepseam.boards import Sight
from deepseam.boards.places import box_round
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, Spot, mat

HEX_WIDTH, HEX_HEIGHT = 260, 300
ROW = HEX_HEIGHT * 3 / 4


def place_spot(game: TheMines, place: int) -> Spot:
    column, row = game.field.cells[place]
    return Spot(BOARD, (column + row / 2) * HEX_WIDTH, row * ROW)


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
    return Spot(BOARD, wall.x, wall.y, (wall.angle + 90) % 180 - 90)


def place_under(game: TheMines, at: Spot) -> int | None:
    spots = [place_spot(game, place) for place in game.field.places]
    away, place = min((dist((at.x, at.y), (spot.x, spot.y)), place) for place, spot in enumerate(spots))
    return place if away <= HEX_HEIGHT / 2 else None


def extent(game: TheMines) -> Box:
    return box_round((place_spot(game, place) for place in game.field.places), HEX_WIDTH / 2, HEX_HEIGHT / 2)


def fan(count: int, index: int) -> tuple[float, float, float]:
    """How far from the middle of a chamber one of its miners is, and how large: 1 when alone."""
    if count == 1:
        return 0, 0, 1
    if count <= 3:
        return (index - (count - 1) / 2) * (104 if count == 2 else 78), 0, 0.88
    line, column = divmod(index, 3)
    across = min(3, count - 3 * line)
    return (column - (across - 1) / 2) * 80, 84 * line - 26, 0.76


def packet_spot(sight: Sight[View], seat: int) -> Spot:
    width, height = sight.size(mat(seat))
    return Spot(mat(seat), width - 36, height / 2 - 1)
