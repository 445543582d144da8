"""How the chambers, the cards and the lights on them look."""

from __future__ import annotations

from typing import ClassVar

from pygame import Vector2

from deepseam.boards.looks import CARD_SHAPE, paint_corner_count
from deepseam.boards.parts import Stack
from deepseam.boards.the_mines.geometry import HEX_HEIGHT, HEX_WIDTH
from deepseam.language import _
from deepseam.rules.the_mines import Card, TheMines
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import CREAM, GOLD, INK, NIGHT

IN_HAND = 96
"""The width of a card there."""
MOST_DRAWN = 4
"""More studs or icons than this are shown as a number."""
CRYSTAL_LIGHT = "#8fe8ff"
_MIDDLE = Vector2(HEX_WIDTH, HEX_HEIGHT) / 2
_FLOORS = {"shop": "shop", "crystal": "crystal-chamber", "entrance": "entrance"}
_GENERIC_ART = {"action": "pickaxe", "movement": "boots", "combo": "coffee"}


def _on_wall(side: int, out: float, along: float = 0) -> tuple[float, float]:
    point = _MIDDLE + Vector2(out, along).rotate(60 * side - 60)
    return point.x, point.y


class Hex(Look, frozen=True):
    is_round: ClassVar[bool] = True

    size = HEX_WIDTH, HEX_HEIGHT


class Rock(Hex, frozen=True):
    """A face-down chamber. One that may hide the Crystal glints."""

    pattern: int
    glints: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(f"the_mines/back-{self.pattern % 3 + 1}", _MIDDLE.x, _MIDDLE.y, HEX_WIDTH)
        rim = [_on_wall(side, 124, 72) for side in range(7)]
        canvas.line(rim, "#6f7fb848", 4)
        if self.glints:
            canvas.sprite("the_mines/rays", _MIDDLE.x, _MIDDLE.y, 190, alpha=0.22)
            canvas.sprite("the_mines/crystal", _MIDDLE.x, _MIDDLE.y, 66, alpha=0.5)


class ChamberFace(Hex, frozen=True):
    kind: str
    pattern: int
    walls: tuple[int, ...]
    yields: int

    def paint(self, canvas: Canvas) -> None:
        floor = _FLOORS.get(self.kind, f"floor-{self.pattern % 4 + 1}")
        canvas.sprite(f"the_mines/{floor}", _MIDDLE.x, _MIDDLE.y, HEX_WIDTH)
        for side, strength in enumerate(self.walls):
            if strength > MOST_DRAWN:
                x, y = _on_wall(side, 108)
                canvas.circle(x, y, 21, CREAM)
                canvas.text(str(strength), (x - 21, y - 21, 42, 42), 32, INK, "bold")
                continue
            for stud in range(strength):
                canvas.sprite("the_mines/stud", *_on_wall(side, 111, (stud - (strength - 1) / 2) * 24), 29)
        x, y = _MIDDLE.x, _MIDDLE.y + 60
        if self.yields > 3:
            canvas.sprite("the_mines/yield", x - 24, y, 38)
            canvas.text(str(self.yields), (x - 4, y - 25, 52, 50), 40, CREAM, "bold", outline=NIGHT)
        else:
            for card in range(self.yields):
                canvas.sprite("the_mines/yield", x + (card - (self.yields - 1) / 2) * 36, y, 38)


class LitWall(Hex, frozen=True):
    """Lamplight on the chamber behind a wall that can be broken. `side` is that wall, as this chamber has it."""

    side: int
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        colour, rim = "#ffffff" if self.chosen else GOLD, [_on_wall(side, 121, 70) for side in range(7)]
        canvas.polygon(rim, "#ffe9a070" if self.chosen else "#ffd76a38")
        canvas.line(rim, colour, 10 if self.chosen else 6)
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
    """Where a miner lies down to mine, with a ghost of them doing so."""

    miner: Sprite

    size = 180, 150

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#fff3d0e8", 40)
        canvas.rect(canvas.whole, GOLD, 40, 6)
        canvas.sprite(self.miner.name, 90, 75, 164, alpha=0.9)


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


def card_face(game: TheMines, card: str, width: float = IN_HAND) -> CardFace:
    return CardFace(game.cards[card], _(game.cards[card].title), card in game.crystals, width)


def card_back(width: float = IN_HAND) -> Sprite:
    return Sprite("the_mines/card-back", width)


def miner_look(colour: str, pose: str, width: float) -> Sprite:
    """`pose` is empty, `lying` or `out`; `width` is that of a miner standing."""
    breadth = {"": 184, "lying": 220, "out": 256}[pose]
    name = f"{colour}-{pose}" if pose else colour
    return Sprite(f"the_mines/miner-{name}", width * breadth / 184)


class CardPlace(Boxed, frozen=True):
    """Room for one more card."""

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#1a2030", 8)
        canvas.sprite("the_mines/card-back", self.width / 2, self.height / 2, self.width, alpha=0.22)
        canvas.rect(canvas.whole, "#f7d27ca0", 8, 2)
