"""How the modelled things look: the carts, the dish, the bag and the exit stones."""

from __future__ import annotations

from math import cos, sin, tau

from pygame import Surface
from pygame.transform import smoothscale

from deepseam.table.art.canvas import Canvas, Point, Wrapper
from deepseam.table.art.cloth import ROOM, Cloth
from deepseam.table.art.looks import Boxed
from deepseam.table.art.models import Model
from deepseam.table.art.sprites import picture
from deepseam.table.theme import BRASS, GOLD, INK, NIGHT, SEAT_COLOURS

MOST_PIPS = 5
_SAGS = 12
"""A picture is kept for each."""
_LIP = -0.134
"""How far below the middle of the full bag its near lip is, in its heights."""
_SHADOW_REACH = 0.04
"""How far a cart's shadow falls beyond it, in its widths."""
_DISH_CORNER, _DISH_CORNER_SHARE = 34, 0.24


class Cart(Wrapper, frozen=True):
    """Painted in a seat's colour, with its mark on the side."""

    colour: str
    at_risk: bool

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        canvas.sprite(f"table/badge-{self.colour}", canvas.width / 2, canvas.height * 0.735, canvas.width * 0.115)

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        """Drawn in under the cart, which may stand at the very edge of the board."""
        cast = self.look.shadow(scale, angle)
        if cast is None:
            return None
        image, (x, y) = cast
        width, depth = self.size[::-1] if round(angle / 90) % 2 else self.size
        reach = _SHADOW_REACH * self.size[0]
        right = min(x + image.width / 2, (width / 2 + reach) * scale)
        bottom = min(y + image.height / 2, (depth / 2 + reach) * scale)
        left, top = x - image.width / 2, y - image.height / 2
        return smoothscale(image, (round(right - left), round(bottom - top))), ((left + right) / 2, (top + bottom) / 2)


def cart_look(width: float, colour: str, *, at_risk: bool = False) -> Cart:
    model = Model("gemstones/cart-at-risk" if at_risk else "gemstones/cart", width, SEAT_COLOURS[colour])
    return Cart(model, colour, at_risk)


def bag_look(width: float, share: float) -> Cloth:
    """`share` is how full it is. Half empty is as low as a day takes it, so by then it has sagged all the way."""
    sag = min(1.0, 2 * (1 - share))
    return Cloth(Model("gemstones/bag", width / ROOM), round(sag * _SAGS) / _SAGS)


def lip_of(bag: Cloth) -> float:
    return bag.sagged(_LIP * bag.size[1])


class Dish(Boxed, frozen=True):
    """Where the gems that a card draws lie in the open. Its sides are stretched, and its corners are not."""

    def paint(self, canvas: Canvas) -> None:
        source, surface = picture("gemstones/dish"), canvas.surface
        corner = min(round(_DISH_CORNER * canvas.scale), min(surface.size) // 2)
        cut = round(source.width * _DISH_CORNER_SHARE)
        for (u, wide), (x, width) in zip(_thirds(source.width, cut), _thirds(surface.width, corner), strict=True):
            for (v, tall), (y, height) in zip(
                _thirds(source.height, cut), _thirds(surface.height, corner), strict=True
            ):
                surface.blit(smoothscale(source.subsurface(u, v, wide, tall), (width, height)), (x, y))


def _thirds(length: int, end: int) -> list[tuple[int, int]]:
    return [(0, end), (end, length - 2 * end), (length - end, end)]


class Stone(Boxed, frozen=True):
    """An exit space, with its bravery bonus. The next to be taken bears a `word`."""

    points: int = 0
    cards: int = 0
    word: str = ""
    pips: bool = False
    """The points are so many pies, which can be counted from any side."""
    dark: bool = False
    """Its dwarf had an accident."""

    @property
    def _model(self) -> Model:
        return Model("gemstones/exit-stone-dark" if self.dark else "gemstones/exit-stone", self.width)

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        return self._model.shadow(scale, angle)

    def paint(self, canvas: Canvas) -> None:
        self._model.paint(canvas)
        width, height = self.size
        x, y = width / 2, height * (0.56 if self.word else 0.46)
        if self.pips and self.points <= MOST_PIPS:
            self._paint_pips(canvas, x, y)
        else:
            self._paint_cards(canvas, width * 0.24 if self.points else x, y)
            if self.points:
                canvas.text(f"+{self.points}", (width * 0.33, y - 17, max(38, width * 0.33), 34), 26, INK, "bold")
            if self.points and width > 104:
                canvas.sprite("gemstones/pie-5", width * 0.8, y, width * 0.26)
        if self.word:
            wide = min(width, 116)
            canvas.rect((x - wide / 2, 0, wide, 29), BRASS, 9)
            canvas.rect((x - wide / 2 + 2, 2, wide - 4, 25), NIGHT, 7)
            canvas.text(self.word, (x - wide / 2, 0, wide, 29), 24, GOLD, "bold")

    def _paint_cards(self, canvas: Canvas, x: float, y: float) -> None:
        for index in range(min(3, self.cards)):
            canvas.sprite("gemstones/card-back", x + 3 * index, y, self.width * 0.2, angle=-8 + 9 * index)

    def _paint_pips(self, canvas: Canvas, x: float, y: float) -> None:
        count, reach = self.points + bool(self.cards), self.width * 0.15 + self.points * self.width * 0.025
        for index in range(count):
            turn = tau * index / count
            place = (x - reach * cos(turn), y - reach * 0.85 * sin(turn)) if count > 1 else (x, y)
            if self.cards and not index:
                self._paint_cards(canvas, *place)
            else:
                canvas.sprite("gemstones/pie-5", *place, self.width * (0.32 - 0.012 * count))
