"""The things that only the kiosk has."""

from __future__ import annotations

from math import cos, sin, tau

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.rules.registry import game_type
from deepseam.scenes.menus.boxes import DIFFICULTIES
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import CREAM, FADED_INK, GOLD, INK, NIGHT, WARNING


class Tag(Boxed, frozen=True):
    """A card under a box: its players, its minutes at the lengths on offer, and its difficulty."""

    game: str
    minutes: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        manual, counts = board_type(self.game).manual, game_type(self.game).player_counts
        facts = (
            ("person", _("{least}–{most} players").format(least=counts[0], most=counts[-1])),
            ("clock", _("{minutes} min").format(minutes=self.minutes)),
            ("hint", _(DIFFICULTIES[manual.difficulty - 1])),
        )
        pitch = (self.height - 14) / len(facts)
        for index, (icon, words) in enumerate(facts):
            top = 6 + index * pitch
            canvas.sprite(f"table/icon-{icon}", 32, top + pitch / 2, 28, tint=FADED_INK)
            canvas.text(words, (58, top, self.width - (140 if icon == "hint" else 66), pitch), 26, INK, align="left")
        for step in range(3):
            x, y = self.width - 70 + step * 24, 6 + 2.5 * pitch
            canvas.circle(x, y, 10, FADED_INK, 0 if step < manual.difficulty else 2)


class Illustration(Boxed, frozen=True):
    sprite: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.sprite, self.width / 2, self.height / 2, self.width, self.height)


class Dial(Boxed, frozen=True):
    """A brass clock, with a stud lit for each second that is left."""

    left: int
    whole: int

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        canvas.picture("table/brass", canvas.whole, middle, stretch=True)
        canvas.circle(middle, middle, middle - 10, NIGHT)
        for second in range(self.whole):
            angle, reach = tau * second / self.whole, middle - 34
            colour = GOLD if second < self.left else "#4a3a26"
            canvas.circle(middle + reach * sin(angle), middle - reach * cos(angle), 10, colour)
        canvas.text(str(self.left), canvas.inset(56), 120, CREAM, "bold")


class Reminder(Boxed, frozen=True):
    """A countdown for one side of a flat screen."""

    question: str
    advice: str
    dial: Dial

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 20)
        canvas.text(self.question, (20, 12, self.width - 40, 100), 44, GOLD, "title")
        canvas.look(self.dial, self.width / 2, self.height / 2 + 8, zoom=(self.height - 216) / self.dial.height)
        canvas.text(self.advice, (20, self.height - 94, self.width - 40, 80), 28, CREAM)


class HoldButton(Boxed, frozen=True):
    """It fills from the left for as long as it is held."""

    words: str
    share: float
    points: float = 28

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, NIGHT, 30)
        if self.share:
            canvas.rect((0, 0, 60 + (self.width - 60) * self.share, self.height), "#8f2214", 30)
        canvas.rect(canvas.whole, WARNING, 30, 3)
        canvas.text(self.words, (14, 2, self.width - 28, self.height - 6), self.points, CREAM, "bold")
