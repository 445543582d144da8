"""The bowl of gold. It holds the nugget of each chamber that is not yet laid, which everyone can work out."""

from __future__ import annotations

from math import sqrt

from pygame import Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.bowls import bowl_floor, bowl_pieces
from deepseam.boards.gold_mine.looks import nugget_look
from deepseam.boards.gold_mine.things import GoldNugget
from deepseam.language import ngettext
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.table.model.pieces import Piece, Spot

BOWL = "bowl"
MOST_SHOWN = 30
"""A layout with more gold than this keeps the rest out of sight."""
NUGGET_SHARE = 0.235
"""Of the bowl's width."""
GOLDEN_ANGLE = 137.5


def lay_supply(spread: Spread, game: GoldMine, sight: Sight[View], at: Spot, width: float) -> None:
    out = {laid.tile for laid in sight.view.laid}
    if sight.draft and sight.draft.lay:
        out.add(sight.draft.tile)
    left = [number for number, tile in enumerate(game.tiles) if tile.kind == "gold" and number not in out]
    about = ngettext(
        "{count} nugget is left for a new gold chamber.", "{count} nuggets are left for new gold chambers.", len(left)
    ).format(count=len(left))
    spread.add(*bowl_pieces(BOWL, at, width, about=about))
    floor = bowl_floor(width)
    for index, number in enumerate(left[:MOST_SHOWN]):
        x, y = Vector2(sqrt((index + 0.5) / MOST_SHOWN) * 0.44, 0).rotate(index * GOLDEN_ANGLE)
        spot = at.moved(floor.middle[0] + x * floor.width, floor.middle[1] + y * floor.height)
        spread.add(
            Piece(
                GoldNugget(number).id,
                nugget_look(number, round(width * NUGGET_SHARE)),
                spot,
                layer=1,
                about=about,
                height=2,
                sound="nugget",
                heap=BOWL,
                girth=0.7,
                spins=True,
            )
        )
