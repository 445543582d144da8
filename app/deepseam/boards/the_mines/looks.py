"""How the chambers, the cards and the lights on them look."""

from __future__ import annotations

from typing import ClassVar

from pygame import Vector2

from deepseam.boards.looks import CARD_SHAPE, paint_corner_count, paint_count
from deepseam.boards.parts import Stack
from deepseam.boards.the_mines.geometry import HEX_HEIGHT, HEX_WIDTH, SMALLEST_TARGET, SMALLEST_TEXT
from deepseam.language import _
from deepseam.rules.the_mines import Card, TheMines, View
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.art.models import Model
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import CREAM, GOLD, INK, NIGHT

MOST_DRAWN = 4
"""More studs or icons than this are shown as a number."""
CRYSTAL, CRYSTAL_LIGHT = "the_mines/crystal", "#8fe8ff"
RUBBLE = "the_mines/rubble-1", "the_mines/rubble-2", "the_mines/rubble-3"
_MIDDLE = Vector2(HEX_WIDTH, HEX_HEIGHT) / 2
_FLOORS = {"shop": "shop", "crystal": "crystal-chamber", "entrance": "entrance"}
_GENERIC_ART = {"action": "pickaxe", "movement": "boots", "combo": "coffee"}


def _on_wall(side: int, out: float, along: float = 0) -> tuple[float, float]:
    point = _MIDDLE + Vector2(out, along).rotate(60 * side - 60)
    return point.x, point.y


class Hex(Look, frozen=True):
    is_round: ClassVar[bool] = True

    size = HEX_WIDTH, HEX_HEIGHT


class HexTile(Hex, frozen=True):
    @property
    def thickness(self) -> float:
        return 17


class Rock(HexTile, frozen=True):
    """A face-down chamber. One that may hide the Crystal glints."""

    pattern: int
    glints: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(f"the_mines/back-{self.pattern % 3 + 1}", _MIDDLE.x, _MIDDLE.y, HEX_WIDTH)
        if self.glints:
            canvas.sprite("the_mines/rays", _MIDDLE.x, _MIDDLE.y, 200, alpha=0.4)
            canvas.sprite("the_mines/icon-crystal", _MIDDLE.x, _MIDDLE.y, 78, alpha=0.8)


def floor_of(view: View, place: int) -> str:
    chamber = view.chambers[place]
    plain = f"floor-{(place + place // 7) % 4 + 1}"
    return f"the_mines/{_FLOORS.get(chamber.kind, plain) if chamber else plain}"


class ChamberFace(HexTile, frozen=True):
    floor: str
    walls: tuple[int, ...]
    """0 for one that is not there to be dug."""
    yields: int

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.floor, _MIDDLE.x, _MIDDLE.y, HEX_WIDTH)
        for side, strength in enumerate(self.walls):
            _paint_wall(canvas, side, strength)
        x, y = _MIDDLE.x, _MIDDLE.y + 44
        if self.yields > 3:
            canvas.sprite("the_mines/yield", x - 28, y, 46)
            canvas.text(str(self.yields), (x - 6, y - 38, 80, 76), SMALLEST_TEXT, CREAM, "bold", outline=NIGHT)
        else:
            for card in range(self.yields):
                canvas.sprite("the_mines/yield", x + (card - (self.yields - 1) / 2) * 46, y, 46)


def _paint_wall(canvas: Canvas, side: int, strength: int) -> None:
    """Its studs share one dark bar, which sets them apart from those of the next wall."""
    if strength > MOST_DRAWN:
        x, y = _on_wall(side, 92)
        canvas.circle(x, y, 36, CREAM)
        canvas.text(str(strength), (x - 38, y - 38, 76, 76), SMALLEST_TEXT, INK, "bold")
    elif strength:
        studs = [_on_wall(side, 108, (stud - (strength - 1) / 2) * 27) for stud in range(strength)]
        canvas.line([studs[0], studs[-1]], "#080a14", 37)
        for x, y in studs:
            canvas.sprite("the_mines/stud", x, y, 30)


class Rim(Hex, frozen=True):
    """A light round the chamber that a fight or a shop is in."""

    colour: str
    line: float = 14

    def paint(self, canvas: Canvas) -> None:
        canvas.line([_on_wall(side, 122, 70.5) for side in range(7)], self.colour, self.line)


class Lamp(Look, frozen=True):
    colour: str

    size = 44, 44

    def paint(self, canvas: Canvas) -> None:
        canvas.circle(22, 22, 22, "#080a14c0")
        canvas.circle(22, 22, 16, self.colour)
        canvas.circle(22, 22, 7, "#ffffff")


class Arena(Look, frozen=True):
    """A chamber's floor, enlarged on the felt, with the same light round it."""

    floor: str
    colour: str
    width: float

    @property
    def thickness(self) -> float:
        return self.width * 0.04

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * HEX_HEIGHT / HEX_WIDTH

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.width / 2, canvas.height / 2
        canvas.sprite(self.floor, x, y, self.width)
        canvas.look(Rim(self.colour, 6), x, y, zoom=self.width / HEX_WIDTH)


class Awning(Boxed, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.picture("the_mines/awning", canvas.whole, stretch=True)


class Vessel(Boxed, frozen=True):
    """A basket or a dish for cards to lie in."""

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.name, canvas.whole, stretch=True)


class LitWall(Hex, frozen=True):
    """Lamplight on the chamber behind a wall that can be broken. `side` is that wall, as this chamber has it."""

    side: int
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        colour, rim = "#ffffff" if self.chosen else GOLD, [_on_wall(side, 121, 70) for side in range(7)]
        canvas.polygon(rim, "#ffd878a0" if self.chosen else "#ffb03060")
        canvas.line(rim, colour, 12 if self.chosen else 8)
        canvas.line([_on_wall(self.side, 119, -60), _on_wall(self.side, 119, 60)], colour, 19)


class Tag(Boxed, frozen=True):
    """A few figures on a lozenge, beside an icon."""

    words: str
    icon: str
    colour: str = GOLD
    filled: bool = False

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.rect(canvas.whole, self.colour, height / 2)
        if not self.filled:
            canvas.rect(canvas.inset(height / 16), NIGHT, height / 2)
        canvas.sprite(self.icon, height * 0.46, height / 2, height * 0.56, height * 0.6)
        box = height * 0.74, 0, width - height * 0.9, height
        canvas.text(self.words, box, height * 0.72, INK if self.filled else self.colour, "bold")


class Bed(Look, frozen=True):
    """Where a miner lies down to mine, with a picture of them doing so."""

    miner: Look

    size = 180, SMALLEST_TARGET

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#fff3d0e8", 40)
        canvas.rect(canvas.whole, GOLD, 40, 6)
        canvas.look(self.miner, 90, canvas.height / 2)


class DiscardPile(Stack, frozen=True):
    """Its count sits on the top card's picture, clear of the title."""

    numbered: bool = False

    def paint(self, canvas: Canvas) -> None:
        Stack.paint(self, canvas)
        paint_corner_count(canvas, self.count, canvas.height * 0.54 if self.count else None)


class Trail(Look, frozen=True):
    """An arrow on the carrier's shortest way out."""

    size = 124, 84

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.inset(8), "#0b3550e0", 34)
        for x in (32, 68):
            canvas.line([(x, 22), (x + 24, 42), (x, 62)], CRYSTAL_LIGHT, 13)


class CardFace(Look, frozen=True):
    card: Card
    title: str
    crystal: bool
    width: float
    copies: int = 1
    """How many alike lie here in a hand."""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def paint(self, canvas: Canvas) -> None:
        card, k = self.card, self.width / 400
        art = f"the_mines/art-crystal-{card.kind}" if self.crystal else f"the_mines/art-{card.id}"
        if not has_picture(art):
            art = f"the_mines/art-{_GENERIC_ART[card.kind]}"
        canvas.picture(f"the_mines/card-{'crystal' if self.crystal else card.kind}", canvas.whole, stretch=True)
        canvas.picture(art, (24 * k, 116 * k, 352 * k, 282 * k), 8 * k)
        for icon in range(card.strength if card.strength <= MOST_DRAWN else 1):
            canvas.sprite(f"the_mines/icon-{card.kind}", (72 + 85 * icon) * k, 62 * k, 84 * k)
        if card.strength > MOST_DRAWN:
            canvas.text(str(card.strength), (124 * k, 14 * k, 240 * k, 96 * k), 84 * k, CREAM, "bold", "left")
        canvas.text(self.title, (28 * k, 412 * k, 344 * k, 126 * k), 72 * k, INK, "title", minor=True)
        if self.copies > 1:
            paint_count(canvas, 24 * k + 16, 116 * k + 17, self.copies)


def path_look(heading: float = 0) -> Model:
    return Model("the_mines/path", 114, heading=heading)


def card_face(game: TheMines, card: str, width: float) -> CardFace:
    return CardFace(game.cards[card], _(game.cards[card].title), card in game.crystals, width)


def card_back(width: float) -> Sprite:
    return Sprite("the_mines/card-back", width)


class CardPlace(Boxed, frozen=True):
    """Room for one more card, marked with the kinds that may go there."""

    kinds: tuple[str, ...] = ("action",)

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#00000040", 8)
        canvas.rect(canvas.whole, "#f7d27c70", 8, 2)
        for index, kind in enumerate(self.kinds):
            y = self.height / 2 + (index - (len(self.kinds) - 1) / 2) * self.width * 0.36
            canvas.sprite(f"the_mines/icon-{kind}", self.width / 2, y, self.width * 0.3, alpha=0.45)
