"""Things that several boards put on the table: mats, hands, stacks and panels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from deepseam.boards.board import Sight, Spread
from deepseam.boards.looks import paint_corner_count
from deepseam.boards.things import CardBack, HandOf, MatOf, PacketOf
from deepseam.language import _
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Label, Plate, paint_plate
from deepseam.table.model.pieces import PANEL, Piece, Spot, hand, mat
from deepseam.table.theme import CREAM, FADED_INK, GOLD, INK, NIGHT, SEAT_COLOURS

NAME_ROW = 42
"""The height of the top of a mat, which bears the badge and the name."""
PORTRAIT = 74
"""The width of the strip that a mat's portrait stands in."""


class Mat(Boxed, frozen=True):
    """A seat's mat: its colour down the left edge, then its badge and name. The rest is the board's to fill."""

    colour: str
    name: str
    bot: bool = False
    clear: float = 0
    """How much of the name's row is kept clear at the right."""
    portrait: str = ""
    """A sprite to stand in a dark strip at the left."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        left, height = PORTRAIT * bool(self.portrait), self.height - 3
        canvas.rect((0, 0, left + 24, height), NIGHT if left else SEAT_COLOURS[self.colour], 12)
        canvas.material("table/paper", (left + 9, 0, 24, height))
        if self.portrait:
            canvas.rect((left, 0, 9, height), SEAT_COLOURS[self.colour])
            canvas.sprite(self.portrait, left / 2 + 1, height / 2, left - 6, height - 12)
        canvas.rect((left + 8, 0, 1.2, height), "#00000050")
        canvas.sprite(f"table/badge-{self.colour}", left + 31, 23, 34)
        if self.bot:
            canvas.sprite("table/icon-bot", left + 63, 22, 24, tint=FADED_INK)
        left += 78 if self.bot else 54
        box = left, 4, self.width - left - 6 - self.clear, NAME_ROW - 4
        canvas.text(self.name, box, 28, INK, "title", "left", name=True)


def lay_mat(
    spread: Spread, sight: Sight[Any], seat: int, *, clear: float = 0, portrait: str = "", about: str = ""
) -> float:
    """The piece `mat:SEAT`, glowing while that seat decides. Returns how far from its left edge things may start."""
    width, height = sight.size(mat(seat))
    who = sight.seats[seat]
    look = Mat(width, height, who.colour, sight.names[seat], who.bot is not None, clear, portrait)
    at, glow = Spot(mat(seat), width / 2, height / 2), "#fff0b8" if seat == sight.mover else None
    spread.add(
        Piece(
            mat(seat), look, at, layer=-10, about=about or sight.names[seat], thing=MatOf(seat), solid=True, glow=glow
        )
    )
    return 18 + PORTRAIT * bool(portrait)


class Stack(Look, frozen=True):
    """A pile of one look, which gets lower as it is used, and an empty place when it is gone."""

    top: Look
    count: int
    full: int = 60
    """The count at which it is at its highest."""
    numbered: bool = True

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.top.size
        return width + 6, height * 1.16 + 2

    def paint(self, canvas: Canvas) -> None:
        width, height = self.top.size
        y = canvas.height - height / 2 - 1
        layers = min(self.count, 1 + -(-7 * min(self.count, self.full) // self.full))
        if not layers:
            canvas.rect((3, y - height / 2, width, height), "#00000040", 8)
            canvas.rect((3, y - height / 2, width, height), "#b8904a90", 8, 2)
        for layer in range(layers):
            left, top = 3 + (layer * 5 % 3 - 1) * 1.4, y - height / 2 - layer * height * 0.022
            if layer < layers - 1:
                canvas.rect((left, top, width, height), "#3a2a18", min(8, width / 10))
                canvas.rect((left, top, width, height - 1.2), "#c9b48a", min(8, width / 10))
            else:
                canvas.look(self.top, left + width / 2, top + height / 2)
        if self.numbered:
            paint_corner_count(canvas, self.count)


class Packet(Look, frozen=True):
    """A hand lying face down on its mat, with a corner turned up to be lifted, and how many it holds."""

    back: Look
    count: int

    size = 58, 60

    def paint(self, canvas: Canvas) -> None:
        zoom = min(42 / self.back.size[0], 52 / self.back.size[1])
        width, height = self.back.size[0] * zoom, self.back.size[1] * zoom
        if not self.count:
            canvas.hollow((25 - width / 2, 29 - height / 2, width, height), 5)
        for angle in (-12, 10, 0)[3 - min(3, self.count) :]:
            canvas.look(self.back, 25, 29, angle=angle, zoom=zoom)
        if self.count:
            x, y = 25 - width / 2, 29 + height / 2
            canvas.polygon([(x, y - 13), (x + 13, y), (x + 12, y - 12)], CREAM)
        paint_corner_count(canvas, self.count)


def row(count: int, left: float, right: float, width: float, gap: float = 8) -> list[float]:
    """The centres of things `width` wide, side by side in the middle of a span and overlapping if they must."""
    pitch = min(width + gap, (right - left - width) / max(1, count - 1))
    return [(left + right) / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]


def packet(seat: int) -> str:
    return PacketOf(seat).id


def hand_spots(sight: Sight[Any], seat: int, count: int, width: float) -> list[Spot]:
    across, height = sight.size(hand(seat))
    return [Spot(hand(seat), x, height / 2) for x in row(count, 12, across - 12, width)]


def lay_strip(spread: Spread, sight: Sight[Any], seat: int, *, empty: bool = False) -> None:
    """The piece `hand:SEAT` that a spread hand lies on, with a note if it is `empty`."""
    width, height = sight.size(hand(seat))
    middle = Spot(hand(seat), width / 2, height / 2)
    plate = Plate(width, height, "well" if seat == sight.focus else "plaque")
    spread.add(Piece(hand(seat), plate, middle, layer=-10, thing=HandOf(seat), height=0, solid=True, glow=""))
    if empty:
        words = _("{name} holds nothing.").format(name=sight.names[seat])
        spread.add(Piece(f"empty-hand:{seat}", Label(width - 40, 60, words, name=True), middle, height=0))


def lay_hand(
    spread: Spread, sight: Sight[Any], seat: int, count: int, back: Look, at: Spot, cards: Sequence[Piece]
) -> None:
    """A seat's packet at a spot on its mat, and its `cards` if its hand is on show (place them with `hand_spots`).

    The play scene makes the packet and the face-down cards show the hand. Cards come out of and go back into the
    packet, unless cues say otherwise.
    """
    about = _("{name} holds {count} in hand.").format(name=sight.names[seat], count=count)
    spread.add(
        Piece(packet(seat), Packet(back, count), at, thing=PacketOf(seat), layer=5, about=about, height=2, glow="")
    )
    if seat not in sight.hands and seat != sight.focus:
        return
    lay_strip(spread, sight, seat, empty=not count)
    if seat in sight.hands:
        spread.add(*(replace(card, source=card.source or packet(seat), sink=packet(seat)) for card in cards))
    else:
        for index, spot in enumerate(hand_spots(sight, seat, count, back.size[0])):
            card = CardBack(seat, index)
            spread.add(Piece(card.id, back, spot, thing=card, about=about, source=packet(seat), sink=packet(seat)))


class Sheet(Boxed, frozen=True):
    title: str
    picture: str = ""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 22)
        if self.picture:
            canvas.picture(self.picture, (3, 62, self.width - 6, self.height - 65), 19)
        canvas.text(self.title, (20, 6, self.width - 40, 54), 34, GOLD, "title")


def open_panel(spread: Spread, width: float, height: float, title: str, picture: str = "") -> None:
    """Lay a titled sheet over the board. Its pieces go in the frame PANEL, below y = 62."""
    spread.panel = width, height
    at = Spot(PANEL, width / 2, height / 2)
    spread.add(Piece("panel", Sheet(width, height, title, picture), at, layer=-10, height=12, solid=True, glow=""))
