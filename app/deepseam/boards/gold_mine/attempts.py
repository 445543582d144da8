"""What a player meant by a tap or a drop that did nothing, so that the rules can say why not."""

from __future__ import annotations

from math import dist

from deepseam.boards import Sight
from deepseam.boards.gold_mine.geometry import cell_spot, place_spot
from deepseam.boards.gold_mine.looks import TILE, tile_face
from deepseam.boards.gold_mine.things import GoldNugget, MinerOf, MineTile, TileStack, TokensOf
from deepseam.boards.places import cell_under, off_the_board, under
from deepseam.boards.things import MatOf
from deepseam.rules.core import Action, Refusal
from deepseam.rules.core.grids import SQUARE_STEPS
from deepseam.rules.gold_mine import GoldMine, Place, View
from deepseam.rules.gold_mine.actions import Challenge, Draw, Emerge, Lay, PlaceNugget, Stay, Take, Walk
from deepseam.rules.gold_mine.state import Walking
from deepseam.table.art.looks import Faint, Outline
from deepseam.table.model.moves import Drop
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import WARNING


def tapped(game: GoldMine, sight: Sight[View], thing: object) -> Action | Refusal | None:
    match thing:
        case MineTile() if isinstance(sight.view.decision, Walking):
            return next((Walk(laid.x, laid.y, 0) for laid in sight.view.laid if laid.tile == thing.number), None)
        case TokensOf() if thing.seat == sight.mover:
            return Challenge(thing.kind, (thing.seat + 1) % game.players)
        case MinerOf() if thing.seat == sight.mover:
            return Stay()
        case TileStack():
            return Draw()
        case GoldNugget():
            return Take()
    return None


def dropped(game: GoldMine, sight: Sight[View], thing: object, drop: Drop) -> Action | Refusal | None:
    if isinstance(thing, TokensOf):
        rivals = [each.seat for each in under(drop, MatOf)] + [each.seat for each in under(drop, MinerOf)]
        return Challenge(thing.kind, rivals[0]) if rivals else None
    if off_the_board(drop):
        return None
    cell = cell_under(drop.at, TILE)
    match thing:
        case MineTile():
            return Lay(thing.number, *cell, round(drop.at.angle / 90) % 4)
        case GoldNugget() if sight.having(PlaceNugget):
            return PlaceNugget(*cell)
        case MinerOf() if sight.draft:
            return Refusal("GM-11", "one-step")
        case MinerOf():
            place = _place_under(game, sight.view, drop.at)
            return Emerge(*place) if sight.having(Emerge) else Walk(*place)
    return None


def _place_under(game: GoldMine, view: View, at: Spot) -> Place:
    """The nearest tunnel of the tile there."""
    cell = cell_under(at, TILE)
    spots = {place: place_spot(game, view.laid, place) for place in game.mine(view.laid).links if place[:2] == cell}
    return min(spots, key=lambda place: dist((spots[place].x, spots[place].y), (at.x, at.y)), default=(*cell, 0))


def marks(game: GoldMine, action: Action, refusal: Refusal) -> list[Piece]:
    """The refused tile stays as a faint picture, with a red bar on the edge that does not match."""
    if not isinstance(action, Lay) or "side" not in refusal.values:
        return []
    dx, dy = SQUARE_STEPS["NESW".index(refusal.values["side"])]
    tile = Faint(tile_face(game, action.tile, action.rotation))
    bar = Outline(12 if dx else TILE, 12 if dy else TILE, WARNING, 6, 6)
    return [
        Piece("refused-tile", tile, cell_spot(*action.cell, action.rotation), layer=6, height=0),
        Piece("refused-edge", bar, cell_spot(action.x + dx / 2, action.y + dy / 2), layer=7, glow=WARNING),
    ]
