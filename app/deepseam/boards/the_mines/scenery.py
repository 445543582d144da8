"""The hill that the chambers lie in: grass and trees between the entrances, and rock along the field's edge."""

from __future__ import annotations

from functools import lru_cache

from deepseam.boards.the_mines.geometry import HEX_WIDTH, ROW, cell_spot, extent
from deepseam.rules.the_mines import TheMines
from deepseam.table.art.models import Model, width_at
from deepseam.table.model.pieces import Piece, Spot

KNOLLS, OUTCROPS = 4, 4


@lru_cache(maxsize=4)
def scenery(game: TheMines) -> list[Piece]:
    """Something in each gap that the field leaves within its box. They take no room from it."""
    left, _top, width, _height = extent(game)
    field = game.field
    pieces = []
    cells = [(column, row) for row in range(-1, field.cells[-1][1] + 1) for column in range(-row - 2, len(field.cells))]
    gaps = [cell_spot(cell) for cell in cells if cell not in field.place_at]
    for number, at in enumerate(at for at in gaps if left <= at.x <= left + width):
        look, spot = _filling(number, at, inwards={left: 1, left + width: -1}.get(at.x, 0))
        pieces.append(Piece(f"scenery:{number}", look, spot, layer=-5, height=0))
    return pieces


def _filling(number: int, at: Spot, inwards: int) -> tuple[Model, Spot]:
    """A gap that the field's box cuts in half is filled on its `inwards` side: 1 for the right, -1 for the left."""
    if at.y < 0:
        name, scale = f"the_mines/knoll-{0 if inwards else number % KNOLLS + 1}", 150
    else:
        name, scale = f"the_mines/outcrop-{number % OUTCROPS + 1}", 92 if inwards else 124
    look = Model(name, width_at(name, scale))
    across, down = look.offset()
    return look, at.moved(inwards * HEX_WIDTH * 0.25 - across, ROW * 0.12 - down)
