"""The hill that the chambers lie in: grass and trees between the entrances, and rock along the field's edge."""

from __future__ import annotations

from functools import lru_cache

from deepseam.boards.the_mines.geometry import HEX_WIDTH, ROW, cell_spot, extent, place_spot
from deepseam.boards.the_mines.looks import Bedrock
from deepseam.rules.the_mines import TheMines
from deepseam.table.art.looks import Sprite
from deepseam.table.model.pieces import Piece, Spot

KNOLLS, OUTCROPS = 4, 4


@lru_cache(maxsize=4)
def scenery(game: TheMines) -> list[Piece]:
    """A rim round the field, and something in each gap that it leaves within its box. They take no room from it."""
    left, _top, width, _height = extent(game)
    field = game.field
    pieces = [
        Piece(f"bedrock:{place}", Bedrock(), place_spot(game, place), layer=-4, height=0)
        for place in field.places
        if len(field.sides[place]) < 6
    ]
    cells = [(column, row) for row in range(-1, field.cells[-1][1] + 1) for column in range(-row - 2, len(field.cells))]
    gaps = [cell_spot(cell) for cell in cells if cell not in field.place_at]
    for number, at in enumerate(at for at in gaps if left <= at.x <= left + width):
        look, spot = _filling(number, at, inwards={left: 1, left + width: -1}.get(at.x, 0))
        pieces.append(Piece(f"scenery:{number}", look, spot, layer=-5, height=0))
    return pieces


def _filling(number: int, at: Spot, inwards: int) -> tuple[Sprite, Spot]:
    """A gap that the field's box cuts in half is filled on its `inwards` side: 1 for the right, -1 for the left."""
    outcrop = f"the_mines/outcrop-{number % OUTCROPS + 1}"
    if inwards:
        name = "the_mines/knoll-0" if at.y < 0 else outcrop
        return Sprite(name, HEX_WIDTH * 0.72), at.moved(inwards * HEX_WIDTH * 0.27, ROW * 0.15 if at.y < 0 else 0)
    if at.y < 0:
        return Sprite(f"the_mines/knoll-{number % KNOLLS + 1}", HEX_WIDTH * 1.2), at.moved(0, ROW * 0.1)
    return Sprite(outcrop, HEX_WIDTH * 1.3), at.moved(0, -ROW * 0.2)
