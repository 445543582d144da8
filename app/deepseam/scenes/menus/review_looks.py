"""The cards and tabs of the review."""

from __future__ import annotations

from deepseam.language import _
from deepseam.scenes.menus.race import CHOICE, paint_pin
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, paint_plate
from deepseam.table.theme import CREAM, FADED_INK, GOLD, INK, TEXT

GAIN = "#1f6b35"
ROOM_FOR_A_NAME = 170


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


class SeatTab(Boxed, frozen=True):
    colour: str
    name: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        Button(self.width, self.height, chosen=self.chosen).paint(canvas)
        named, y = self.width >= ROOM_FOR_A_NAME, self.height / 2 - 2
        canvas.sprite(f"table/badge-{self.colour}", 36 if named else self.width / 2, y, 44)
        if named:
            ink = GOLD if self.chosen else INK
            canvas.text(self.name, (62, y - 20, self.width - 76, 40), 28, ink, "bold", name=True)


class Progress(Boxed, frozen=True):
    """A button with a groove that fills."""

    words: str
    share: float

    def paint(self, canvas: Canvas) -> None:
        Button(self.width, self.height).paint(canvas)
        canvas.text(self.words, (16, 2, self.width - 32, self.height - 28), 28, INK, "bold")
        groove, y = self.width - 56, self.height - 26
        canvas.rect((28, y, groove, 14), INK, 7)
        canvas.rect((30, y + 2, max(10, (groove - 4) * self.share), 10), CREAM, 5)


class Ledger(Boxed, frozen=True):
    luck: int
    choices: int

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 18)
        half = self.width / 2 - 16
        luck = _("Luck {points}").format(points=signed(self.luck))
        choices = _("Choices {points}").format(points=signed(self.choices))
        for left, words in ((16, luck), (self.width / 2, choices)):
            canvas.text(words, (left, 8, half, 52), 38, GOLD, "title")
        canvas.text(_("Chance of winning, in percentage points"), (12, 62, self.width - 24, 36), TEXT, CREAM)


class PointCard(Boxed, frozen=True):
    number: int
    choice: bool
    heading: str
    change: int
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        figure = signed(self.change)
        right = text.width_of(figure, 33, "bold") + 12
        room = self.width - 78 - right
        high = max(44, text.height_of(self.heading, room, 26, "bold") + 4)
        paint_pin(canvas, 34, 10 + high / 2, self.number, choice=self.choice)
        canvas.text(self.heading, (62, 10, room, high), 28, INK, "bold", "left")
        ink = GAIN if self.change > 0 else CHOICE
        canvas.text(figure, (self.width - 16 - right, 10, right, high), 32, ink, "bold", "right")
        canvas.text(self.words, (18, high + 10, self.width - 66, self.height - high - 20), 26, FADED_INK, align="left")
        canvas.sprite("table/icon-next", self.width - 28, (self.height + high) / 2, 30, tint=FADED_INK)
