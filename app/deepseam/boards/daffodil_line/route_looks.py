"""What stands on and beside the line: heaps, sites, buildings and the stations' names."""

from __future__ import annotations

from deepseam.boards.daffodil_line.line_plan import CARD, SIGN_HEIGHT, SITE
from deepseam.boards.daffodil_line.looks import GREEN, SMALL, art, good_art, paint_number, paint_points
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import paint_plate
from deepseam.table.art.models import Model, paint_standing, width_at
from deepseam.table.theme import CREAM, GOLD, INK

FRONT = "#d8321a"
_BUILDINGS = {"stone": 3, "steel": 2, "dig": 2, "daffodil": 1, "track": 1}
"""How many different ones there are for each kind of site."""


def building_art(kind: str, spot: int) -> str:
    kind = kind if kind in _BUILDINGS else "stone"
    return art(f"building-{kind}-{spot % _BUILDINGS[kind]}")


def _paint_heap(canvas: Canvas, x: float, y: float, count: int, width: float) -> None:
    """One stone for each cube, so it gets lower as it is dug. `width` is that of the largest heap."""
    name = art(f"rubble-{min(6, count)}")
    paint_standing(canvas, Model(name, width_at(name, width / width_at(art("rubble-6"), 1))), x, y)


class StationSign(Look, frozen=True):
    """A station's name, green once it is open, and what a surveyor scores there."""

    name: str
    surveyor: int
    daffodil: bool
    reached: bool
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, SIGN_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        left = self.width - 46
        canvas.rect(canvas.whole, CREAM, 8)
        canvas.rect((2, 2, left - 2, SIGN_HEIGHT - 4), GREEN if self.reached else "#5a5248", 6)
        canvas.text(self.name, (4, 2, left - 6, SIGN_HEIGHT - 3), SMALL, CREAM, "title", name=True)
        canvas.sprite(art("daffodil" if self.daffodil else "icon-surveyor"), left + 11, SIGN_HEIGHT / 2, 21)
        canvas.text(str(self.surveyor), (left + 20, 1, 25, SIGN_HEIGHT - 2), SMALL, INK, "bold")


class StationCard(Look, frozen=True):
    """A station at a long press."""

    name: str
    picture: str

    size = 360, 244

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        canvas.picture(self.picture, (6, 44, 348, 191), 6)
        canvas.text(self.name, (8, 2, 344, 42), 30, INK, "title")


class Site(Look, frozen=True):
    """A plot with the ghost of its building, or a heap. Its points are above and its cost below."""

    kind: str
    building: str
    cost: int
    """For a dig site, the rubble that is left."""
    points: int
    daffodil: bool
    lit: bool = False
    """It can be used now, and its print is larger."""

    size = SITE

    def paint(self, canvas: Canvas) -> None:
        middle = SITE[0] / 2
        if self.lit:
            canvas.rect(canvas.whole, "#fff6d8", 10)
            canvas.rect(canvas.whole, "#f0a400", 10, 3)
        if self.kind == "dig":
            canvas.rect((1, 54, SITE[0] - 2, 22), "#96733fa0", 10)
            if self.cost:
                _paint_heap(canvas, middle, 61, self.cost, 53)
                paint_number(canvas, (0, 56, 26, 24), self.cost, 20)
        else:
            canvas.sprite(self.building, middle, 41, 52, tint="#3f6a34", alpha=0.26)
            canvas.sprite(self.building, middle, 41, 52, alpha=0.9 if self.lit else 0.3)
            size = 26 if self.lit else 22
            canvas.sprite(good_art(self.kind), middle + 10, 65, size, size)
            paint_number(canvas, (1, 52, 25, 27), self.cost, size - 2)
        seal = 34 if self.lit else 29
        paint_points(canvas, middle - 8 if self.daffodil else middle, 19, self.points, seal)
        if self.daffodil:
            canvas.sprite(art("daffodil"), SITE[0] - 12, 19, 23)


class Building(Look, frozen=True):
    """A site that is done. One that an event closed is paler."""

    picture: str
    closed: bool

    size = SITE[0] + 8, SITE[1]

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.picture, canvas.width / 2, 50, 62)
        if self.closed:
            canvas.sprite(self.picture, canvas.width / 2, 50, 62, tint="#b9bfae", alpha=0.2)


class RouteMark(Look, frozen=True):
    """On a route card's stretch of the line: its heap or the rubble that its canal needs, and its points."""

    canal: bool
    left: int
    points: int
    laid: bool
    lit: bool = False

    size = CARD

    def paint(self, canvas: Canvas) -> None:
        middle = CARD[0] / 2
        if self.lit:
            canvas.circle(middle, middle, middle - 1, "#fff6d8b0")
            canvas.circle(middle, middle, middle - 1, GOLD, 4)
        if self.laid:
            return
        if not self.left:
            paint_points(canvas, middle, middle, self.points, 38 if self.lit else 29)
            return
        if self.canal:
            canvas.circle(15, 47, 13.5, CREAM)
            canvas.circle(15, 47, 12, "#1d5f8c")
        else:
            canvas.rect((middle - 9 - 4 * min(5, self.left), 21, 18 + 8 * min(5, self.left), 22), "#4a301880", 11)
            _paint_heap(canvas, middle, 31 if self.left < 6 else 38, self.left, 60)
        paint_number(canvas, (1, 35, 28, 24), self.left, 20)
        paint_points(canvas, 47, 47, self.points, 29)
