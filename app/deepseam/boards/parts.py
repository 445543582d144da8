"""Things that several boards put on the table: mats, hands and stacks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from deepseam.boards.board import Sight, Spread, name_of
from deepseam.boards.figures import CHARACTER_NAMES, Face
from deepseam.boards.looks import CARD_SHAPE, Padded, paint_corner_count
from deepseam.boards.things import CardBack, HandOf, MatOf, PacketOf
from deepseam.language import _
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look, turned
from deepseam.table.art.cardboard import thickened
from deepseam.table.art.looks import Boxed, Slot, paint_plate
from deepseam.table.model.pieces import TRAY, Piece, Spot, hand, mat
from deepseam.table.theme import CREAM, FADED_INK, INK, NIGHT, SEAT_COLOURS, TEXT, comfort

NAME_ROW = 42
"""The height of the top of a mat, which bears the badge and the name."""
PORTRAIT = 74
"""The width of the strip that a mat's portrait stands in."""
FACE, SHORT_NAME = 42, 72
TRAY_GAP = 44
FAN, FAN_STEP = 9, 2.2
"""Degrees between the outer cards of a hand, and at most between two neighbours."""


class Mat(Boxed, frozen=True):
    """A seat's mat: its colour down the left edge, then its badge and name. The rest is the board's to fill."""

    colour: str
    name: str
    icon: str = ""
    """What stands before the name, if the seat is not played at this screen."""
    clear: float = 0
    """How much of the name's row is kept clear at the right."""
    portrait: Look | str = ""
    """A figure or a sprite to stand in a dark strip at the left."""
    face: Look | None = None
    """With no portrait it stands before the badge, if the name leaves room."""
    brief: str = ""
    """A bot's name without its level, for when both do not fit."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 12)
        left, height = PORTRAIT * bool(self.portrait), self.height - 3
        canvas.rect((0, 0, left + 24, height), NIGHT if left else SEAT_COLOURS[self.colour], 12)
        canvas.material("table/paper", (left + 9, 0, 24, height))
        if self.portrait:
            canvas.rect((left, 0, 9, height), SEAT_COLOURS[self.colour])
            self._paint_portrait(canvas, left / 2 + 1, height / 2, left - 6, height - 12)
        canvas.rect((left + 8, 0, 1.2, height), "#00000050")
        if self.face and not self.portrait and self._spare >= FACE:
            canvas.look(self.face, 12 + FACE / 2, 2 + FACE / 2)
            left += FACE - 8
        canvas.sprite(f"table/badge-{self.colour}", left + 31, 23, 34)
        if self.icon:
            ink = "#b3261a" if self.icon == "phone-off" else FADED_INK
            canvas.sprite(f"table/icon-{self.icon}", left + 63, 22, 26, tint=ink)
        left += 78 if self.icon else 54
        box = left, 4, self.width - left - 6 - self.clear, NAME_ROW - 4
        fits = text.width_of(self.name, TEXT + 1, "title") <= box[2]
        canvas.text(self.name if fits else self.brief or self.name, box, 28, INK, "title", "left", name=True)

    @property
    def _spare(self) -> float:
        """What is left of the name's row. Short names count alike, so that their mats look alike."""
        name = max(SHORT_NAME, text.width_of(self.name, 28 * comfort.text_size, "title"))
        return self.width - self.clear - name - (84 if self.icon else 60)

    def _paint_portrait(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if isinstance(self.portrait, str):
            canvas.sprite(self.portrait, x, y, width, height)
        else:
            across, down = self.portrait.size
            canvas.look(self.portrait, x, y, zoom=min(width / across, height / down))


def _icon_of(sight: Sight[Any], seat: int) -> str:
    if sight.seats[seat].bot:
        return "bot"
    if seat not in sight.phones:
        return ""
    return "phone" if sight.phones[seat] else "phone-off"


def lay_mat(
    spread: Spread, sight: Sight[Any], seat: int, *, clear: float = 0, portrait: Look | str = "", about: str = ""
) -> float:
    """The piece `mat:SEAT`, glowing while that seat decides. Returns how far from its left edge things may start."""
    width, height = sight.size(mat(seat))
    who = sight.seats[seat]
    name = sight.names[seat]
    look = Mat(
        width=width,
        height=height,
        colour=who.colour,
        name=name,
        icon=_icon_of(sight, seat),
        clear=clear,
        portrait=portrait,
        face=Face(who.figure, who.colour, FACE, badged=False),
        brief=name.replace(name_of(who), CHARACTER_NAMES[who.figure]) if who.owner.bot and not who.name else "",
    )
    at, glow = Spot(mat(seat), width / 2, height / 2), "#fff0b8" if seat == sight.mover else None
    spread.add(Piece(mat(seat), look, at, layer=-10, about=about or name, thing=MatOf(seat), solid=True, glow=glow))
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
        elif self.top.thickness:
            self._paint_cardboard(canvas, layers)
        else:
            self._paint_cards(canvas, layers, y)
        if self.numbered:
            paint_corner_count(canvas, self.count)

    def _paint_cards(self, canvas: Canvas, layers: int, y: float) -> None:
        width, height = self.top.size
        for layer in range(layers):
            left, top = 3 + (layer * 5 % 3 - 1) * 1.4, y - height / 2 - layer * height * 0.022
            if layer < layers - 1:
                canvas.rect((left, top, width, height), "#3a2a18", min(8, width / 10))
                canvas.rect((left, top, width, height - 1.2), "#c9b48a", min(8, width / 10))
            else:
                canvas.look(self.top, left + width / 2, top + height / 2)

    def _paint_cardboard(self, canvas: Canvas, layers: int) -> None:
        """Those under the top lie a little askew."""
        width, height = self.top.size
        face, layers, pitch = self.top.painted(canvas.scale).surface, -(-layers // 2), height * 0.039
        for layer in range(layers):
            askew = 0 if layer == layers - 1 else (1.4, -1.2, 0.6)[layer]
            card = thickened(turned(face, askew), pitch * canvas.scale)
            canvas.paste(card, width / 2 + 2.4 + askew / 2, canvas.height - height / 2 - 1.5 - (layer + 1) * pitch)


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


def along_tray(sight: Sight[Any], *sizes: tuple[float, float]) -> list[Spot]:
    """Places in the tray for things of these widths and heights, the most needed first: together at most 640 long.

    The tray is a row or a column. A column on a flat screen is filled from the end nearest to the seat that decides.
    """
    width, height = sight.size(TRAY)
    in_row = width > height
    length, lengths = (width, [size[0] for size in sizes]) if in_row else (height, [size[1] for size in sizes])
    gap = min(TRAY_GAP, (length - sum(lengths)) / max(1, len(sizes) - 1))
    from_near_end = sight.shape.flat and not in_row
    along = 0 if from_near_end else (length - sum(lengths) - gap * (len(sizes) - 1)) / 2
    spots = []
    for each in lengths:
        middle = along + each / 2
        if in_row:
            spots.append(Spot(TRAY, middle, height / 2))
        else:
            spots.append(Spot(TRAY, width / 2, height - middle if from_near_end else middle))
        along += each + gap
    return spots


def hand_spots(sight: Sight[Any], seat: int, count: int, width: float, height: float | None = None) -> list[Spot]:
    """Where cards of this size lie: in a fan before their owner, or in rows where the hand lies beside the board."""
    across, down = sight.size(hand(seat))
    height = height or width * CARD_SHAPE
    if down > 2 * height:
        return _in_rows(hand(seat), count, (across, down), (width, height))
    xs = row(count, 10, across - 10, width, gap=-width * 0.04)
    spare = xs[0] - width / 2 - 10 if xs else 0
    shift = max(-spare, min(spare, (sight.shape.places[seat].hand_at - 0.5) * across))
    spread = min(FAN_STEP, FAN / max(1, count - 1))
    spots = []
    for index, x in enumerate(xs):
        angle = round((index - (count - 1) / 2) * spread, 1)
        spots.append(Spot(hand(seat), x + shift, down / 2 + angle**2 / 6 - 1, angle))
    return spots


def _in_rows(frame: str, count: int, room: tuple[float, float], card: tuple[float, float]) -> list[Spot]:
    """From the foot upwards, overlapping only when they must."""
    columns = max(1, int(room[0] // card[0]))
    rows = max(1, -(-count // columns))
    pitch = min(card[1] + 8, (room[1] - card[1]) / max(1, rows - 1))
    spots = []
    for line in range(rows):
        y = room[1] - card[1] / 2 - (rows - 1 - line) * pitch
        spots += [Spot(frame, x, y) for x in row(min(columns, count - line * columns), 0, room[0], card[0])]
    return spots


def lay_strip(spread: Spread, sight: Sight[Any], seat: int) -> None:
    """The piece `hand:SEAT`: unseen, unless a move leads something back into the hand."""
    width, height = sight.size(hand(seat))
    middle = Spot(hand(seat), width / 2, height / 2)
    spread.add(Piece(hand(seat), Slot(width, height, 14), middle, thing=HandOf(seat), layer=-10, height=0, slot=True))


def lay_hand(
    spread: Spread, sight: Sight[Any], seat: int, count: int, back: Look, at: Spot, cards: Sequence[Piece]
) -> None:
    """A seat's packet at a spot on its mat, and its `cards` if its hand is on show (place them with `hand_spots`).

    The play scene makes the packet and the face-down cards show the hand. Cards come out of and go back into the
    packet, unless cues say otherwise.
    """
    about = _("{name} holds {count} in hand.").format(name=sight.names[seat], count=count)
    look: Look = Packet(back, count)
    if seat != sight.focus and sight.shape.target > min(look.size):  # A phone enlarges only one's own mat.
        look = Padded(look, sight.shape.target)
    spread.add(Piece(packet(seat), look, at, thing=PacketOf(seat), layer=5, about=about, height=2, glow=""))
    if seat not in sight.hands and seat not in sight.shape.spread_hands:
        return
    lay_strip(spread, sight, seat)
    if seat in sight.hands:
        spread.add(*(replace(card, source=card.source or packet(seat), sink=packet(seat)) for card in cards))
        return
    pressable = 1 + int((sight.size(hand(seat))[0] - 20 - back.size[0]) // (sight.shape.target + 3))
    in_rows = sight.size(hand(seat))[1] > 2 * back.size[1]
    spots = hand_spots(
        sight, seat, min(count, 12 if in_rows else max(1, pressable)), *back.size
    )  # The packet counts all.
    for index, spot in enumerate(spots):
        card = CardBack(seat, index)
        spread.add(
            Piece(
                card.id,
                back,
                spot,
                thing=card,
                about=about,
                source=packet(seat),
                sink=packet(seat),
                glow=None if seat == sight.mover else "",
            )
        )
