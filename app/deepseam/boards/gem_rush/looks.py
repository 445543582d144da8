"""Gem cards, skills and what lies in the tray."""

from __future__ import annotations

from deepseam.boards.looks import CARD_SHAPE, paint_count
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import BRASS, GOLD, INK

GEM_OFFSET = 0.285
"""How far each of two gems is from the middle of a card, in card widths."""


def art(name: str) -> str:
    return f"gem_rush/{name}"


def gem_art(gem: str) -> str:
    return art(f"gem-{gem}")


def skill_art(skill: str) -> str:
    return art(f"skill-{skill}") if has_picture(art(f"skill-{skill}")) else art("point-gem")


def card_back(width: float) -> Sprite:
    return Sprite(art("card-back"), width)


class Card(Look, frozen=True):
    gems: tuple[str, ...]
    width: float
    sideways: bool = False
    """The gems stand upright when the card is turned to the left."""
    showing: float = 1
    """How much of it is not under the next card. The gems keep to that part."""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        if width < 60:
            canvas.rect(canvas.whole, "#3a3148", 5)
            canvas.rect(canvas.inset(1.5), "#fbf4e0", 4)
        else:
            canvas.sprite(art("card-face"), width / 2, height / 2, width)
        side = width * min(0.62 if width < 60 else 0.54, self.showing * 0.9)
        x = width * self.showing / 2 + (1 if self.showing < 1 else 0)
        offset = width * (0.33 if width < 60 else GEM_OFFSET)
        for index, gem in enumerate(self.gems):
            y = height / 2 + (2 * index + 1 - len(self.gems)) * offset
            grown = 1.3 if len(self.gems) == 1 and self.showing == 1 else 1
            canvas.sprite(gem_art(gem), x, y, side * grown, angle=90 if self.sideways else 0)


class SkillCard(Look, frozen=True):
    skill: str
    title: str
    words: str

    size = 300, 420

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("skill-card"), 150, 210, 300)
        canvas.sprite(skill_art(self.skill), 150, 106, 135)
        canvas.text(self.title, (24, 190, 252, 42), 32, INK, "title", minor=True)
        canvas.text(self.words, (26, 232, 248, 148), 24, INK, minor=True)


class Token(Boxed, frozen=True):
    """A gem with its name, or a number, on a square of card."""

    words: str
    gem: str = ""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        if self.gem:
            canvas.sprite(gem_art(self.gem), self.width / 2, 50, 80)
            canvas.text(self.words, (4, 92, self.width - 8, self.height - 98), 21, minor=True)
        else:
            canvas.text(self.words, canvas.inset(6), 48, INK, "bold")


class OwnGem(Look, frozen=True):
    """A seat's own gem, in a setting."""

    gem: str

    size = 38, 38

    def paint(self, canvas: Canvas) -> None:
        canvas.circle(19, 19, 19, BRASS)
        canvas.circle(19, 19, 17, "#fbf4e0")
        canvas.sprite(gem_art(self.gem), 19, 19, 28)


class Score(Look, frozen=True):
    points: int

    size = 84, 56

    def paint(self, canvas: Canvas) -> None:
        canvas.hollow((1, 3, 81, 49), 24)
        canvas.sprite(art("point-gem"), 22, 29, 32)
        canvas.text(str(self.points), (38, 4, 43, 47), 32, INK, "bold")


class Steps(Look, frozen=True):
    """A hollow for each step of the turn, with an arrow in those that are left."""

    left: int
    most: int

    size = 200, 48

    def paint(self, canvas: Canvas) -> None:
        pitch = min(56, 200 / self.most)
        side = min(46, pitch - 2)
        for index in range(self.most):
            x = 100 + (index - (self.most - 1) / 2) * pitch
            canvas.circle(x, 24, side / 2, "#00000060")
            canvas.circle(x, 24, side / 2, "#b8904a90", 1.5)
            if index < self.left:
                canvas.sprite(art("type-movement"), x, 24, side)


class Lane(Look, frozen=True):
    """A score track from nothing to the target, notched at every five points and filled as far as the score."""

    points: int
    length: int
    colour: str

    size = 200, 26

    def along(self, points: int) -> float:
        return 16 + 168 * min(1, points / self.length)

    def paint(self, canvas: Canvas) -> None:
        canvas.rect((4, 2, 192, 22), "#00000090", 11)
        canvas.rect((6, 4, self.along(self.points) + 3, 18), self.colour, 9)
        for notch in range(5, self.length, 5 * (1 + self.length // 100)):
            canvas.rect((self.along(notch) - 1, 6, 2, 14), "#f6ecd460")
        canvas.rect((182, 3, 4, 20), GOLD)
        canvas.rect((4, 2, 192, 22), BRASS, 11, 1.5)


class Furnace(Look, frozen=True):
    owed: int
    """The cards that it wants now."""

    size = 160, 160

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(art("furnace-blazing" if self.owed else "furnace"), 80, 80, 160)
        if self.owed:
            paint_count(canvas, 80, 24, self.owed)
        else:
            canvas.sprite(art("flame"), 80, 112, 30, alpha=0.8)
