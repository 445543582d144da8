"""How Gold Mine's own pieces look."""

from __future__ import annotations

from deepseam.boards.gold_mine.tile_art import paint_tile
from deepseam.boards.looks import paint_count
from deepseam.rules.gold_mine import GoldMine
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.cardboard import Cardboard
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.art.models import Model

TILE = 100
"""A tile's side, in the board's units."""
THICKNESS = 0.055
"""Of a tile, as a share of its side."""


class TileFace(Look, frozen=True):
    kind: str
    tunnels: tuple[tuple[str, ...], ...]
    passage: bool
    mud: bool
    variant: int
    side: float
    turned: int = 0
    """The quarter turns at which the piece lies. It is painted as it will be seen, so its light stays upper left."""

    @property
    def size(self) -> tuple[float, float]:
        return self.side, self.side

    @property
    def thickness(self) -> float:
        return self.side * THICKNESS

    def paint(self, canvas: Canvas) -> None:
        face = paint_tile(self.kind, self.tunnels, self.passage, self.mud, self.variant, canvas.surface.width)
        canvas.paste(face, self.side / 2, self.side / 2, -90 * self.turned)


def tile_face(game: GoldMine, number: int, rotation: int, side: float = TILE - 1) -> TileFace:
    """For a piece whose angle is 90 degrees for each quarter of `rotation`."""
    tile = game.tiles[number]
    mud = tile.mud and game.options["mud_puddles"]
    return TileFace(tile.kind, tile.tunnels(rotation), tile.passage, mud, number % 4, side, rotation)


def tile_back(side: float) -> Cardboard:
    return Cardboard(Sprite("gold_mine/tile-back", side), side * THICKNESS)


def nugget_look(number: int, width: float) -> Model:
    return Model(f"gold_mine/nugget-{number % 4}", width, heading=number // 4 * 150 % 360)


class Hollows(Boxed, frozen=True):
    """A row of dips, one for each nugget still needed."""

    centres: tuple[float, ...]
    radius: float

    def paint(self, canvas: Canvas) -> None:
        for x in self.centres:
            canvas.hollow(
                (x - self.radius, self.height / 2 - self.radius, 2 * self.radius, 2 * self.radius), self.radius
            )


class Tokens(Look, frozen=True):
    """A seat's challenge tokens of one kind, overlapping."""

    kind: str
    count: int

    size = 64, 46

    def paint(self, canvas: Canvas) -> None:
        if not self.count:
            canvas.hollow((14, 5, 36, 36), 18)
        shown = min(3, self.count)
        for index in range(shown):
            x = 32 + (index - (shown - 1) / 2) * 12
            canvas.circle(x + 0.5, 24, 19.5, "#00000070")
            canvas.sprite(f"gold_mine/token-{self.kind}", x, 23, 38)
        if self.count > shown:
            paint_count(canvas, 42, 30, self.count)
