"""How the gems, cards, tags and signs look."""

from __future__ import annotations

from typing import ClassVar

from deepseam.boards.looks import CARD_SHAPE, paint_corner_count, paint_count
from deepseam.boards.parts import row
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import BRASS, CREAM, GOLD, INK, NIGHT, SEAT_COLOURS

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


class Cart(Boxed, frozen=True):
    colour: str
    at_risk: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(f"gemstones/cart-{self.colour}", canvas.whole, stretch=True)
        if self.at_risk:
            canvas.picture("gemstones/cart-at-risk", canvas.whole, stretch=True)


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
        for x in range(8, int(self.width) - 20, 38):
            canvas.rect((x, 4, 22, self.height - 4), "#2c1a10", 3)
            canvas.rect((x, 4, 20, self.height - 7), "#6a4426", 3)
        canvas.rect((0, 0, self.width, 8), "#33343c", 3)
        canvas.rect((1, 0, self.width - 2, 3.5), "#a8adb8", 2)


class Tag(Boxed, frozen=True):
    """Whose a cart is, and a price ticket with what its gems would sell for. Only points that are won show a pie."""

    colour: str
    name: str
    worth: str
    lit: bool
    ticket: float
    """The ticket's width."""

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        ink = INK if self.lit else CREAM
        canvas.rect(canvas.whole, SEAT_COLOURS[self.colour], height / 2)
        canvas.rect(canvas.inset(2.5), GOLD if self.lit else NIGHT, height / 2)
        canvas.sprite(f"table/badge-{self.colour}", height / 2, height / 2, height)
        left, middle = width - self.ticket, height / 2
        canvas.text(self.name, (height + 2, 2, left - height - 4, height - 4), 24, ink, "bold", "left", name=True)
        for edge, colour in ((0, INK), (2, CREAM)):
            upper = [(left + edge, middle - 6 + edge / 2), (left + 16 + edge / 2, edge), (width - edge, edge)]
            canvas.polygon([*upper, *((x, height - y) for x, y in upper[::-1])], colour)
        canvas.circle(left + 13, middle, 6, BRASS)
        canvas.circle(left + 13, middle, 3.5, NIGHT)
        canvas.text(self.worth, (left + 22, 2, self.ticket - 27, height - 4), 25, INK, "bold")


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
    """A card as it is held: its picture, and its effect in a few large words."""

    title: str
    picture: str
    words: str
    reaction: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        unit = width / CARD_SIZE[0]
        edge, inner = 6 * unit, width - 12 * unit
        canvas.rect(canvas.whole, "#5a1418" if self.reaction else "#17381f", 11 * unit)
        canvas.rect(canvas.inset(1.5), "#b8302c" if self.reaction else "#3c7c44", 10 * unit)
        canvas.material("table/paper", (edge, edge, inner, height - 2 * edge), 6 * unit)
        canvas.picture(self.picture, (edge, 36 * unit, inner, 100 * unit))
        canvas.text(self.title, (edge + 2, edge, inner - 4, 30 * unit), 21 * unit, INK, "title", minor=True)
        canvas.text(self.words, (edge + 4, 137 * unit, inner - 8, 54 * unit), 21 * unit, INK, "bold", minor=True)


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


class Stone(Look, frozen=True):
    """An exit space, with its bravery bonus. The next to be taken bears a `word`."""

    points: int
    cards: int
    word: str = ""

    size = 114, 96

    def paint(self, canvas: Canvas) -> None:
        canvas.picture("gemstones/exit-stone", (0, 11, 114, 85), stretch=True)
        for index in range(min(3, self.cards)):
            canvas.sprite("gemstones/card-back", (26 if self.points else 57) + 3 * index, 52, 24, angle=-8 + 9 * index)
        if self.points:
            canvas.text(f"+{self.points}", (39, 34, 38, 36), 28, INK, "bold")
            canvas.sprite("gemstones/pie-5", 93, 54, 36)
        if self.word:
            canvas.rect((10, 0, 94, 32), BRASS, 9)
            canvas.rect((12, 2, 90, 28), NIGHT, 7)
            canvas.text(self.word, (14, 1, 86, 30), 24, GOLD, "bold")


class DaySpace(Look, frozen=True):
    day: int
    past: bool

    size = 50, 50

    def paint(self, canvas: Canvas) -> None:
        canvas.circle(25, 25, 24, BRASS)
        canvas.circle(25, 25, 21, "#27305a" if self.past else CREAM)
        canvas.text(str(self.day), canvas.inset(6), 26, "#c4c8e4" if self.past else INK, "bold")


class Sun(Look, frozen=True):
    day: int

    size = 84, 76

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite("gemstones/sun", 43, 40, 82)
        paint_count(canvas, 66, 58, self.day)


class Sign(Boxed, frozen=True):
    """What the bag holds."""

    words: str
    picture: str
    alarming: bool = False

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 22)
        canvas.circle(24, 23, 19, CREAM)
        canvas.sprite(self.picture, 24, 23, 34)
        canvas.text(
            self.words, (48, 3, self.width - 58, self.height - 6), 26, ALARM if self.alarming else CREAM, "bold"
        )


class PriceList(Boxed, frozen=True):
    prices: tuple[tuple[str, int], ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 10)
        for x, (gem, value) in zip(row(len(self.prices), 4, self.width - 4, 48, 2), self.prices, strict=True):
            canvas.sprite(f"gemstones/gem-{gem}", x, 19, 32)
            canvas.text(str(value), (x - 24, 32, 48, 28), 24, INK, "bold")


class Dish(Boxed, frozen=True):
    """Where the gems that a card draws lie in the open."""

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#3a2214", 44)
        canvas.rect(canvas.inset(2), BRASS, 42)
        canvas.material("table/paper", canvas.inset(8), 36)
        canvas.hollow(canvas.inset(8), 36)
