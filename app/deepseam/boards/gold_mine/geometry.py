"""Where things lie in the mine, in the board's units."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

from pygame import FRect

from deepseam.boards import Sight
from deepseam.boards.gold_mine.looks import TILE
from deepseam.boards.gold_mine.tunnel_paths import hub, spoke
from deepseam.boards.places import box_round
from deepseam.rules.gold_mine import GoldMine, Laid, Place, View
from deepseam.table.art.canvas import Box
from deepseam.table.model.pieces import BOARD, Piece, Spot, board_box

NUGGET = 50
LARGEST_TARGET = 76


def cell_spot(x: float, y: float, rotation: int = 0) -> Spot:
    return Spot(BOARD, x * TILE, y * TILE, 90 * rotation)


def place_spot(game: GoldMine, laid: tuple[Laid, ...], place: Place) -> Spot:
    x, y, tunnel = place
    lying = game.mine(laid).at[x, y]
    tile = game.tiles[lying.tile]
    dx, dy = hub(tile.kind, tile.tunnels(lying.rotation), tunnel)
    return cell_spot(x + dx, y + dy)


def figure_scale(laid: tuple[Laid, ...]) -> float:
    """Miners and nuggets grow with the mine, so that they stay easy to see as the camera draws back."""
    xs, ys = [each.x for each in laid], [each.y for each in laid]
    rows = 1 + max(max(ys) - min(ys), (max(xs) - min(xs)) / 1.7)
    return 1.0 if rows < 8 else 1.25 if rows < 11 else 1.5


def way(game: GoldMine, laid: tuple[Laid, ...], path: Sequence[Place]) -> tuple[Spot, ...]:
    """The points along the tunnels as they are drawn."""
    mine, spots = game.mine(laid), []
    for here, there in pairwise(path):
        for (x, y, tunnel), mouth, order in zip((here, there), mine.crossing(here, there), (1, -1), strict=True):
            lying = mine.at[x, y]
            tile = game.tiles[lying.tile]
            points = spoke(tile.kind, tile.tunnels(lying.rotation), tunnel, mouth)[::order]
            spots += [cell_spot(x + dx, y + dy) for dx, dy in points]
    return tuple(spots[:-1])


def least_target(game: GoldMine, sight: Sight[View]) -> float:
    """How large, in the board's units, a thing must be for a finger while the whole mine is in view.

    Beyond a limit nothing grows any more, and the camera closes in instead.
    """
    zoom = sight.shape.zoom_for(*_own_extent(game, sight.view.laid)[2:])
    return min(LARGEST_TARGET, 4 * ceil(sight.shape.target / zoom / 4))


@lru_cache(maxsize=2)
def _own_extent(game: GoldMine, laid: tuple[Laid, ...]) -> Box:
    return extent(game, laid, ())


def extent(game: GoldMine, laid: tuple[Laid, ...], lit: Iterable[tuple[int, int]]) -> Box:
    """The mine, the spaces that it can grow on, and any others that are lit."""
    mine = game.mine(laid)
    spaces = (mine.open if game.options["open_mine"] else mine.spaces) if mine.can_grow else ()
    margin = 0.64 * TILE
    return box_round((cell_spot(*cell) for cell in (*mine.at, *spaces, *lit)), margin, margin)


def with_heads(box: Box, miners: Iterable[Piece]) -> Box:
    """A miner on an outer tile is taller than the margin."""
    left, top, width, height = FRect(box).unionall([FRect(board_box(miner)) for miner in miners])
    return left, top, width, height


def scene_of_play(sight: Sight[View]) -> Box:
    """Round a tile that has just been put down, or else the miner that is being decided about."""
    view = sight.view
    miner = view.decision.miner if view.decision else view.active
    cell = sight.draft.cell if sight.draft and sight.draft.cell else view.miners[miner][:2]
    return box_round([cell_spot(*cell)], 1.5 * TILE, 1.5 * TILE)
