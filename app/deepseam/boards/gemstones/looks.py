"""How the gems, cards, tags and signs look."""

from __future__ import annotations

from math import cos, sin, tau
from typing import ClassVar

from deepseam.boards.looks import CARD_SHAPE, paint_corner_count, paint_count
from deepseam.boards.parts import row
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Label, paint_plate
from deepseam.table.theme import BRASS, CREAM, GOLD, INK, NIGHT

CARD_SIZE = 158, 198
ALARM = "#ffa08c"


class GemLook(Look, frozen=True):
    is_round: ClassVar[bool] = True
    gem: str
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(f"gemstones/gem-{self.gem}", self.width / 2, self.width / 2, self.width * 1.03)


class WarningSign(Boxed, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        half = self.width / 2
        for inset, colour in ((0, NIGHT), (0.17, "#ffcc30")):
            corners = (1, inset * 1.5), (2 - inset * 1.3, 1.7 - inset * 0.75), (inset * 1.3, 1.7 - inset * 0.75)
            canvas.polygon([(x * half, y * half) for x, y in corners], colour)
        canvas.line([(half, half * 0.7), (half, half * 1.08)], NIGHT, half * 0.19)
        canvas.circle(half, half * 1.38, half * 0.12, NIGHT)


class Rails(Boxed, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.rect((0, 5, self.width, self.height - 5), "#4c4650", 8)
        for x in range(4, int(self.width), 11):
            canvas.circle(x, self.height - 5 - x * 7 % 6, 3.5 + x % 3 / 2, ("#77707e", "#5e5866", "#8c8690")[x % 3])
        for x in range(8, int(self.width) - 20, 38):
            canvas.rect((x, 4, 22, self.height - 7), "#2c1a10", 3)
            canvas.rect((x, 4, 20, self.height - 10), "#8a5a30", 3)
        canvas.rect((0, 0, self.width, 8), "#33343c", 3)
        canvas.rect((1, 0, self.width - 2, 3.5), "#a8adb8", 2)


class Tag(Boxed, frozen=True):
    """A price ticket with what a cart's gems would sell for. Only points that are won show a pie."""

    worth: str
    lit: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        middle = height / 2
        for edge, colour in ((0, INK), (2, GOLD if self.lit else CREAM)):
            upper = [(edge, middle - 6 + edge / 2), (16 + edge / 2, edge), (width - edge, edge)]
            canvas.polygon([*upper, *((x, height - y) for x, y in upper[::-1])], colour)
        canvas.circle(13, middle, 6, BRASS)
        canvas.circle(13, middle, 3.5, NIGHT)
        canvas.text(self.worth, (22, 1, width - 27, height - 2), 26, INK, "bold")


class Pies(Look, frozen=True):
    """A seat's pie points: the more, the grander the pie."""

    points: int

    size = 70, 60

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(pie_for(self.points), 31, 31, 62, alpha=1 if self.points else 0.4)
        paint_corner_count(canvas, self.points)


def pie_for(points: int) -> str:
    return f"gemstones/pie-{next((size for size in (50, 10, 5) if points >= size), 1)}"


class CardFace(Boxed, frozen=True):
    """A card as it is held. Its colour, its title and its effect in a few words are all at the top."""

    title: str
    picture: str
    words: str
    reaction: bool
    colour: str
    copies: int = 1
    """How many like cards it stands for."""

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        unit = width / CARD_SIZE[0]
        edge, inner = 5 * unit, width - 10 * unit
        canvas.rect(canvas.whole, "#5a1418" if self.reaction else NIGHT, 11 * unit)
        canvas.rect(canvas.inset(1.5), self.colour, 10 * unit)
        canvas.material("table/paper", (edge, 28 * unit, inner, 60 * unit), 5 * unit)
        canvas.picture(self.picture, (edge, 74 * unit, inner, height - 79 * unit), 5 * unit)
        left, wide = edge + 3 * unit, inner - 5 * unit
        canvas.text(self.title, (left, unit, wide, 27 * unit), 21 * unit, CREAM, "title", "left", minor=True)
        canvas.text(self.words, (left, 27 * unit, wide, 47 * unit), 19 * unit, INK, "bold", "left", minor=True)
        if self.copies > 1:
            paint_count(canvas, 20, 60, self.copies)


class FullCard(Look, frozen=True):
    """A card enlarged, with its whole rule."""

    title: str
    picture: str
    words: str
    reaction: bool

    size = 400, 560

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("gemstones/card-reaction" if self.reaction else "gemstones/card-action", canvas.whole)
        canvas.picture(self.picture, (24, 88, 352, 282), 6)
        canvas.text(self.title, (28, 22, 344, 54), 38, INK, "title")
        canvas.text(self.words, (32, 388, 336, 128), 26, INK)


class CardBack(Boxed, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.picture("gemstones/card-back", canvas.whole, stretch=True)


class RequestCard(Look, frozen=True):
    title: str
    gems: tuple[tuple[str, int], ...]
    points: int
    width: float = 132

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def paint(self, canvas: Canvas) -> None:
        unit = self.width / 400
        canvas.picture("gemstones/request", canvas.whole)
        canvas.text(self.title, (28 * unit, 18 * unit, 344 * unit, 70 * unit), 62 * unit, INK, "title", minor=True)
        one_by_one = sum(count for _gem, count in self.gems) <= 6
        shown = [(gem, 1) for gem, count in self.gems for _ in range(count)] if one_by_one else list(self.gems)
        rows = [shown] if len(shown) <= 2 else [shown[: len(shown) // 2], shown[len(shown) // 2 :]]
        side = (160 if len(rows) == 1 else 134 if len(shown) <= 4 else 104) * unit
        for y, line in zip(row(len(rows), 116 * unit, 368 * unit, side, 0), rows, strict=True):
            for x, (gem, count) in zip(row(len(line), 42 * unit, 358 * unit, side, 4 * unit), line, strict=True):
                canvas.sprite(f"gemstones/gem-{gem}", x, y, side)
                if count > 1:
                    box = x - side / 2, y - side / 2, side, side
                    canvas.text(str(count), box, 64 * unit, CREAM, "bold", minor=True, outline=NIGHT)
        canvas.text(f"+{self.points}", (170 * unit, 402 * unit, 196 * unit, 130 * unit), 110 * unit, INK, "bold")


class RequestPlate(Boxed, frozen=True):
    """The request for a table with people all round it: the gems in a ring, and the points towards every side."""

    is_round: ClassVar[bool] = True
    gems: tuple[tuple[str, int], ...]
    points: int

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        inner = middle - 29
        for radius, colour in ((middle, "#6a4a1c"), (middle - 2, BRASS), (middle - 4, CREAM), (inner, "#43286a")):
            canvas.circle(middle, middle, radius, colour)
        shown = [gem for gem, count in self.gems for _ in range(count)]
        side = inner * min(0.98, 2.7 / len(shown))
        for index, gem in enumerate(shown):
            turn, reach = tau * index / len(shown), inner - side * 0.53 if len(shown) > 1 else 0
            canvas.sprite(f"gemstones/gem-{gem}", middle - reach * cos(turn), middle - reach * sin(turn), side)
        for quarter in range(4):
            turn, reach = tau * quarter / 4, middle - 17
            points = Label(56, 30, f"+{self.points}", 24, INK, "bold")
            canvas.look(points, middle - reach * sin(turn), middle + reach * cos(turn), angle=90 * quarter)
            turn += tau / 8
            canvas.sprite("gemstones/pie-5", middle - reach * sin(turn), middle + reach * cos(turn), 24)


class DaySpace(Boxed, frozen=True):
    """A day to come, or a night-blue one that is over."""

    day: int
    past: bool

    def paint(self, canvas: Canvas) -> None:
        middle = self.width / 2
        canvas.circle(middle, middle, middle, BRASS)
        canvas.circle(middle, middle, middle - 2.5, "#27305a" if self.past else CREAM)
        if self.past:
            canvas.circle(middle, middle, middle * 0.55, "#e8e4c4")
            canvas.circle(middle * 1.28, middle * 0.84, middle * 0.48, "#27305a")
        else:
            canvas.text(str(self.day), canvas.inset(1), 24, INK, "bold")


class Sun(Boxed, frozen=True):
    day: int
    """0 where its place among the days tells it."""

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite("gemstones/sun", self.width / 2, self.height / 2, self.width)
        if self.day:
            paint_corner_count(canvas, self.day)


class Sign(Boxed, frozen=True):
    """What the bag holds."""

    words: str
    picture: str
    alarming: bool = False

    def paint(self, canvas: Canvas) -> None:
        middle = self.height / 2
        paint_plate(canvas, "plaque", middle)
        canvas.circle(middle, middle, middle - 4, CREAM)
        canvas.sprite(self.picture, middle, middle, self.height - 12)
        box = self.height, 2, self.width - self.height - 8, self.height - 4
        canvas.text(self.words, box, 25, ALARM if self.alarming else CREAM, "bold")


class PriceList(Boxed, frozen=True):
    prices: tuple[tuple[str, int], ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        for x, (gem, value) in zip(row(len(self.prices), 4, self.width - 4, 44, 3), self.prices, strict=True):
            canvas.sprite(f"gemstones/gem-{gem}", x, 18, 30)
            canvas.text(str(value), (x - 22, 30, 44, 28), 24, INK, "bold")
