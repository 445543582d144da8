"""The things on the trophy shelf."""

from __future__ import annotations

from deepseam.rules.registry import folder_of
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import BRASS, CREAM, FADED_INK, GOLD, INK, NIGHT, TEXT


class Cup(Boxed, frozen=True):
    """With a medal on it. One that is still to be won is only a shadow."""

    emblem: str
    won: bool

    def paint(self, canvas: Canvas) -> None:
        x, y, radius = self.width / 2, self.height * 0.31, self.height * 0.17
        if self.won:
            canvas.sprite("table/trophy", x, self.height / 2, *self.size)
            canvas.circle(x + 2, y + 3, radius, "#00000050")
        else:
            canvas.sprite("table/trophy", x, self.height / 2, *self.size, tint="#181410", alpha=0.6)
        canvas.circle(x, y, radius, "#fff0b8" if self.won else "#6b5a3e")
        canvas.circle(x, y, radius - 3, NIGHT)
        side, tint = radius * 1.35, GOLD if self.emblem.startswith("table/icon-") else None
        canvas.sprite(self.emblem, x, y, side, side, tint=tint, alpha=1 if self.won else 0.45)


class Plaque(Boxed, frozen=True):
    """Screwed to the edge of a shelf: brass if it is `bright`."""

    title: str
    line: str
    bright: bool = False
    name: bool = False

    def paint(self, canvas: Canvas) -> None:
        if self.bright:
            canvas.picture("table/brass", canvas.whole, 10, stretch=True)
            canvas.rect(canvas.whole, "#fff6d070", 10, 1.5)
        else:
            paint_plate(canvas, "plaque", 10)
        title, line = (INK, INK) if self.bright else (GOLD, CREAM)
        canvas.text(self.title, (10, 3, self.width - 20, 39), 28, title, "title", name=self.name)
        if self.line:
            canvas.text(self.line, (10, 39, self.width - 20, self.height - 43), TEXT, line)


class RecordCard(Boxed, frozen=True):
    """Ruled paper in a wooden frame."""

    lines: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("table/shelf", canvas.whole, 6)
        canvas.rect(canvas.inset(7), BRASS, 3)
        canvas.material("table/paper", canvas.inset(9), 2)
        pitch = min(54, (self.height - 26) / len(self.lines))
        top, figures = (self.height - pitch * len(self.lines)) / 2, max(len(value) for _words, value in self.lines)
        right = min(self.width * 0.4, 20 + 15 * figures)
        for index, (words, value) in enumerate(self.lines):
            y = top + index * pitch
            if index:
                canvas.rect((22, y, self.width - 44, 1), "#00000030")
            canvas.text(words, (22, y + 1, self.width - 48 - right, pitch - 1), 26, FADED_INK, align="left", name=True)
            canvas.text(value, (self.width - 22 - right, y + 1, right, pitch - 1), 26, INK, "bold", "right")


class Bust(Boxed, frozen=True):
    """A face on a stand, beside a cup that counts its trophies."""

    face: Look
    trophies: int

    def paint(self, canvas: Canvas) -> None:
        side = min(self.height - 14, self.width * 0.62)
        cup = side * 0.6 if self.trophies else 0
        x, bottom = (self.width - cup) / 2, self.height
        foot = [(x - side * 0.2, bottom - 26), (x + side * 0.2, bottom - 26), (x + side * 0.32, bottom)]
        canvas.polygon([*foot, (x - side * 0.32, bottom)], "#5c3f16")
        canvas.rect((x - side * 0.34, bottom - 7, side * 0.68, 7), BRASS, 3)
        canvas.look(self.face, x, bottom - 14 - side / 2, zoom=side / max(self.face.size))
        if self.trophies:
            x += (side + cup) / 2
            canvas.sprite("table/trophy", x, bottom - cup / 2, cup, cup)
            canvas.circle(x, bottom - cup * 0.66, 21, NIGHT)
            canvas.text(str(self.trophies), (x - 21, bottom - cup * 0.66 - 18, 42, 36), TEXT, GOLD, "bold")


class Lid(Boxed, frozen=True):
    """A game's box lid as a tab; for no game, a cup."""

    game: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        box = canvas.inset(5 if self.chosen else 11)
        if self.game:
            canvas.picture(f"{folder_of(self.game)}/box", box, 6)
        else:
            canvas.rect(box, NIGHT, 6)
            canvas.sprite("table/trophy", self.width / 2, self.height / 2, box[2] - 12, box[3] - 12)
        if self.chosen:
            canvas.rect(canvas.whole, GOLD, 10, 5)
        else:
            canvas.rect(box, BRASS, 6, 2)
