"""Where things lie: the glade along the top of the board, and below it the bag between the carts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from msgspec import Struct

from deepseam.boards.parts import row
from deepseam.table.model.pieces import BOARD, Spot

WIDTH, HEIGHT = 1640, 616
BAG, BAG_WIDTH = Spot(BOARD, 820, 350), 290
DISH = Spot(BOARD, 820, 424)
ODDS, PRICES = Spot(BOARD, 820, 519), Spot(BOARD, 820, 574)
REQUEST = Spot(BOARD, 300, 104)
DECK, DISCARDS = Spot(BOARD, 1455, 112), Spot(BOARD, 1567, 108)
CENTRE = Spot(BOARD, 820, 290)
"""Where a card is held up for all to see."""
_PATH = 400, 1230
_SIDES = 338, 1302
_SIDE_WIDTH = 632


class Berth(Struct, frozen=True):
    """Where a seat's cart stands in the mine, with its dwarf at the left."""

    cart: Spot
    width: float

    @property
    def height(self) -> float:
        return self.width * 130 / 240

    @property
    def gem_width(self) -> int:
        return round(self.width * 0.185)

    @property
    def dwarf_width(self) -> float:
        return self.width * (0.3 if self.width < 300 else 0.33)

    @property
    def dwarf(self) -> Spot:
        return self.cart.moved(-self.width / 2 - self.dwarf_width * 0.42, self.height / 2 - self.dwarf_width * 0.62)

    @property
    def tag(self) -> Spot:
        return self.cart.moved(0, self.height / 2 + (2 if 300 < self.width < 400 else 12))

    def protected(self, index: int) -> Spot:
        """Beside the cart where there is room, and otherwise above the dwarf."""
        if 300 < self.width < 400:
            return self.cart.moved(self.width / 2 + 44, -48 + 30 * index)
        return self.dwarf.moved(20 * index - 4, -self.dwarf_width * 0.69 - 34)

    def gem(self, index: int, count: int) -> Spot:
        """The cart fills from the middle, and its gems close up as it gets crowded."""
        rows = 2 if count <= 12 else 3
        x, y = _heap(rows, max(4, -(-count // rows)))[index]
        scale, angle = self.width / 240, (index * 47 + 9) % 44 - 22
        return Spot(self.cart.frame, self.cart.x + x * scale, self.cart.y + y * scale, angle)


@lru_cache(maxsize=32)
def _heap(rows: int, columns: int) -> list[tuple[float, float]]:
    """Places in staggered rows, in the units of the cart's picture, from its centre. Each follows those under it."""
    pitch, rise = 164 / (columns - 0.5), 36 if rows == 2 else 29
    places = [(-82 + pitch * (x + y % 2 / 2), 5 - y * rise) for x in range(columns) for y in range(rows)]
    return sorted(places, key=lambda place: abs(place[0] + 4) - place[1] / rise * pitch * 0.55)


@lru_cache(maxsize=8)
def berths(players: int) -> tuple[Berth, ...]:
    """The first seats stand left of the bag and the rest right of it. The fewer the carts, the larger."""
    found: list[Berth] = []
    for middle, count in zip(_SIDES, (-(-players // 2), players // 2), strict=True):
        if players == 2:
            found.append(Berth(Spot(BOARD, middle + 68, 404), 470))
        elif players <= 4:
            found += [Berth(Spot(BOARD, middle + 22, y), 324) for y in ((303, 499) if count == 2 else (404,))]
        else:
            places = {2: ((0, 0), (0, 1)), 3: ((-1, 0), (0, 1), (1, 0)), 4: ((-1, 0), (-1, 1), (1, 0), (1, 1))}[count]
            shift = _SIDE_WIDTH / 4
            found += [Berth(Spot(BOARD, middle + 32 + x * shift, 304 + y * 194), 250) for x, y in places]
    return tuple(found)


def exit_spot(space: int, players: int) -> Spot:
    """The first dwarf out walks nearest to the cottage."""
    return Spot(BOARD, row(players, *_PATH, 114, 36)[space], 138)


def day_spot(day: int, days: int) -> Spot:
    return Spot(BOARD, row(days, 560, 1080, 52, 14)[day - 1], 46)


def dish_places(counts: Sequence[int]) -> tuple[list[list[Spot]], int]:
    """The spots for so many gems of each kind, and a gem's width.

    Like gems overlap, so that a tap on any of their spots finds one for as long as one is left.
    """
    kinds, width = len(counts), 82 if sum(counts) <= 3 else 58
    upper, room = kinds if kinds <= 3 else -(-kinds // 2), width * (1.44 if sum(counts) > kinds else 1)
    xs = [*row(upper, -140, 140, room), *row(kinds - upper, -140, 140, room)]
    places = []
    for kind, count in enumerate(counts):
        middle = DISH.moved(xs[kind], 0 if upper == kinds else -28 if kind < upper else 28)
        reach = 0.22 * width if count > 1 else 0
        turns = [tau * copy / count for copy in range(count)]
        places.append([middle.moved(-reach * cos(turn), -reach * sin(turn)) for turn in turns])
    return places, width
