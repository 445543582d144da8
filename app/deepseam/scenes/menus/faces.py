"""People on the menus: a name on a card, and a face to tap."""

from __future__ import annotations

from deepseam.boards.figures import CHARACTER_NAMES, Face, figure_look
from deepseam.match import Seat
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, NIGHT, TEXT


def face_of(seat: Seat, width: float = 100) -> Look:
    return Face(seat.figure, seat.colour, width)


class NameCard(Boxed, frozen=True):
    name: str
    icon: str = "pencil"

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        canvas.text(self.name, (14, 4, self.width - 58, self.height - 10), 32, INK, "title", "left", name=True)
        canvas.sprite(f"table/icon-{self.icon}", self.width - 24, self.height / 2, 26, tint=FADED_INK)


class Roundel(Look, frozen=True):
    """An icon where a face would be."""

    icon: str

    @property
    def size(self) -> tuple[float, float]:
        return 100, 100

    def paint(self, canvas: Canvas) -> None:
        canvas.circle(50, 50, 48, BRASS)
        canvas.circle(50, 50, 43, NIGHT)
        canvas.sprite(f"table/icon-{self.icon}", 50, 50, 52, tint=GOLD)


class Portrait(Boxed, frozen=True):
    """A round picture over a name on a slip of card."""

    picture: Look
    name: str
    chosen: bool = False

    def paint(self, canvas: Canvas) -> None:
        slip = max(36, min(54, self.height * 0.26))
        side = min(self.width, self.height - slip + 6)
        top = self.height - slip
        canvas.look(self.picture, self.width / 2, top + 6 - side / 2, zoom=side / max(self.picture.size))
        canvas.rect((0, top + 2, self.width, slip - 2), "#9a8560", 8)
        canvas.material("table/paper", (0, top, self.width, slip - 2), 8)
        if self.chosen:
            canvas.rect((0, top, self.width, slip), "#1c6637", 8, 4)
        box = 6, top + 1, self.width - 12, slip - 3
        canvas.text(self.name, box, max(TEXT, slip * 0.58), INK, "title", name=True)


class Miniature(Boxed, frozen=True):
    """A character's figure over its name. The chosen one cheers."""

    seat: Seat
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        top = self.height - 46
        if self.chosen:
            canvas.rect(canvas.whole, "#ffd98a38", 12)
            canvas.rect(canvas.whole, GOLD, 12, 4)
        width = min(self.width, (top - 12) / figure_look("miner", self.seat, 1).size[1])
        figure = figure_look("miner", self.seat, width, cheering=self.chosen)
        canvas.look(figure, self.width / 2, top - 2 - figure.size[1] / 2)
        name = CHARACTER_NAMES[self.seat.figure]
        canvas.text(name, (4, top, self.width - 8, 42), 32, CREAM, "title", name=True)
