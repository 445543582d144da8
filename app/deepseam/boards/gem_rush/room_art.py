"""Rooms and doors, composed from sprites and their layout data."""

from __future__ import annotations

from math import ceil

from deepseam.boards.gem_rush.geometry import FINGER, TILE
from deepseam.boards.gem_rush.looks import art, gem_art
from deepseam.boards.gem_rush.porches import RIM
from deepseam.rules.core.grids import SQUARE_STEPS
from deepseam.rules.gem_rush import Door, Symbol, Tile
from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import GOLD, INK

_SOCKETS = {"twin-seam": ((92, 95), (166, 166))} | dict.fromkeys(
    ("vein", "forge", "shrine", "special-lode"), ((128, 108),)
)
"""Where a picture, 256 across, has room for the room's gems."""
SYMBOLS_Y = 151
_SYMBOLS_WIDTH = 178
HALO = 8
_WALL, _PILLAR = 25, 32


def paint_plaque(canvas: Canvas, box: Box) -> None:
    left, top, width, height = box
    radius = min(12, width / 3, height / 3)
    canvas.rect(box, "#4a3212", radius)
    canvas.rect((left + 1, top + 1, width - 2, height - 2), "#c99f4e", radius - 1)
    canvas.material("table/paper", (left + 3, top + 3, width - 6, height - 6), radius - 3)


def _paint_threshold(canvas: Canvas, side: int) -> None:
    """Lamplight on a doorway's steps, and shade on the wall to either side, so that a door is seen from afar."""
    (dx, dy), reach = SQUARE_STEPS[side], (TILE - _WALL) / 2
    for along, length, colour in ((0, 62, "#ffe9a878"), (-72, 56, "#0d081460"), (72, 56, "#0d081460")):
        width, height = (_WALL, length) if side % 2 else (length, _WALL)
        x, y = TILE / 2 + dx * reach + dy * along, TILE / 2 + dy * reach + dx * along
        canvas.rect((x - width / 2, y - height / 2, width, height), colour)


def glyphs(symbol: Symbol) -> list[tuple[str, str]]:
    """A symbol as ("sprite", name) and ("text", words) parts."""
    parts = [("sprite", art("symbol-elevator" if symbol.verb == "lift" else f"symbol-{symbol.verb}"))]
    if symbol.count and symbol.count != "all":
        parts.append(("text", str(symbol.count).upper()))
    if symbol.verb != "name":
        parts += [("sprite", art("symbol-name") if gem == "named" else gem_art(gem)) for gem in symbol.gems]
    return parts


def paint_symbols(canvas: Canvas, row: tuple[Symbol, ...], y: float, most: float) -> None:
    """An effect on a plaque, from left to right."""
    parts = [part for symbol in row for part in (("gap", ""), *glyphs(symbol))][1:]
    spans = [{"gap": 0.2, "sprite": 1, "text": 0.58 * len(what)}[kind] for kind, what in parts]
    side = min(33, (most - 12) / sum(spans))
    x = (TILE - side * sum(spans)) / 2
    paint_plaque(canvas, (x - 7, y - 20, TILE - 2 * x + 14, 40))
    for (kind, what), span in zip(parts, spans, strict=True):
        if kind == "sprite":
            canvas.sprite(what, x + side / 2, y, side * 0.96)
        elif kind == "text":
            canvas.text(what, (x - 4, y - 19, side * span + 8, 38), side * 0.86, INK, "bold", minor=True)
        else:
            canvas.rect((x + side * span / 2 - 0.5, y - 12, 1, 24), "#8a6c3a")
        x += side * span


class Sign(Look, frozen=True):
    """A room's symbols alone, as large as on its floor."""

    row: tuple[Symbol, ...]

    size = TILE, 44

    def paint(self, canvas: Canvas) -> None:
        paint_symbols(canvas, self.row, canvas.height / 2, _SYMBOLS_WIDTH)


class DoorTag(Look, frozen=True):
    """A door's points on a medallion, and its cost in gems."""

    door: Door
    side: int
    """The side of the cell that it lies along. Medallions go round a cell clockwise, so that no two meet."""
    along: int
    """How many of them lie side by side along the wall."""
    pitch: float
    """The room for one."""

    @property
    def gem_side(self) -> float:
        return self.pitch * 0.98

    @property
    def size(self) -> tuple[float, float]:
        lines = ceil((len(self.door.cost) + 1) / self.along)
        long, deep = self.along * self.pitch + 2 * RIM, lines * self.pitch + 2 * RIM
        return (deep, long) if self.side % 2 else (long, deep)

    def paint(self, canvas: Canvas) -> None:
        along, pitch = self.along, self.pitch
        paint_plaque(canvas, canvas.whole)
        for index, gem in enumerate(("", *self.door.cost)):
            line, place = divmod(index, along)
            place = along - 1 - place if self.side > 1 else place
            x, y = RIM + (place + 0.5) * pitch, RIM + (line + 0.5) * pitch
            x, y = (y, x) if self.side % 2 else (x, y)
            if gem:
                canvas.sprite(gem_art(gem), x, y, self.gem_side)
            else:
                canvas.sprite(art("medallion"), x, y, pitch)
                box = x - pitch / 2, y - pitch / 2, pitch, pitch
                canvas.text(str(self.door.points), box, pitch * 0.68, INK, "bold", minor=True)


class OpenDoor(Look, frozen=True):
    """A tag as a piece. A narrow one takes presses on its doorway too."""

    tag: DoorTag

    @property
    def size(self) -> tuple[float, float]:
        return max(FINGER, self.tag.size[0]), max(FINGER, self.tag.size[1])

    @property
    def towards_room(self) -> tuple[float, float]:
        """How far its middle is from the tag's."""
        (dx, dy), (width, height) = SQUARE_STEPS[self.tag.side], self.tag.size
        return dx * (self.size[0] - width) / 2, dy * (self.size[1] - height) / 2

    def paint(self, canvas: Canvas) -> None:
        dx, dy = self.towards_room
        canvas.look(self.tag, canvas.width / 2 - dx, canvas.height / 2 - dy)


class Room(Look, frozen=True):
    """A tile with its doors turned, and its picture and symbols upright."""

    tile: Tile
    turn: int
    priced: bool = False
    """With each door's cost on it. In the mine, the open doors have tags instead."""
    signed: bool = False
    """Its symbols are on a `Sign`, and not on its floor."""

    size = TILE, TILE

    def paint(self, canvas: Canvas) -> None:
        tile, middle = self.tile, TILE / 2
        if tile.joins:
            shape = "crossing" if tile.joins[0] == 2 else "bends"
            canvas.sprite(art(f"tunnel-{shape}"), middle, middle, TILE, angle=90 * self.turn)
        else:
            self._paint_hall(canvas)
            self._paint_picture(canvas)
            y, width = (146, 132) if self.priced else (SYMBOLS_Y, _SYMBOLS_WIDTH)
            if not self.signed:
                paint_symbols(canvas, tile.effect, y, width)
            canvas.sprite(art(f"type-{tile.type}"), 20, 20, 38)
        canvas.rect(canvas.whole, "#120c08b0", 0, 1.2)
        for side, (dx, dy) in enumerate(SQUARE_STEPS):
            if self.priced and (door := tile.door(side, self.turn)):
                count = len(door.cost) + 1
                tag = DoorTag(door, side, count, min(26, 152 / count))
                canvas.look(tag, middle + dx * (middle - 16), middle + dy * (middle - 16))

    def _paint_hall(self, canvas: Canvas) -> None:
        middle, reach = TILE / 2, (TILE - _WALL) / 2
        canvas.picture(art(f"floor-{self.tile.type}"), canvas.whole)
        if self.tile.effect[0].verb == "cart":
            canvas.sprite(art("rails"), middle, 114, TILE - _WALL)
        for side, (dx, dy) in enumerate(SQUARE_STEPS):
            strip = "doorway" if self.tile.door(side, self.turn) else "wall"
            canvas.sprite(art(strip), middle + dx * reach, middle + dy * reach, TILE, angle=90 * side)
            if strip == "doorway":
                _paint_threshold(canvas, side)
            else:
                width, height = (_WALL, TILE) if side % 2 else (TILE, _WALL)
                canvas.rect(
                    (middle + dx * reach - width / 2, middle + dy * reach - height / 2, width, height), "#0d081460"
                )
        for x in (_PILLAR / 2, TILE - _PILLAR / 2):
            for y in (_PILLAR / 2, TILE - _PILLAR / 2):
                canvas.sprite(art("pillar"), x, y, _PILLAR)

    def _paint_picture(self, canvas: Canvas) -> None:
        name, (side, y) = art(f"room-{self.tile.picture}"), (96, 82) if self.priced else (110, 80)
        canvas.sprite(name if has_picture(name) else art("room-generic"), TILE / 2, y, side)
        zoom = side / 256
        for gem, (u, v) in zip(self.tile.gems, _SOCKETS.get(self.tile.picture, ()), strict=False):
            canvas.sprite(gem_art(gem), TILE / 2 + (u - 128) * zoom, y + (v - 128) * zoom, 74 * zoom)


class RoomTile(Look, frozen=True):
    """A room as a piece, which reads upright when the piece is turned as the room is."""

    room: Room
    side: float = TILE

    @property
    def size(self) -> tuple[float, float]:
        return self.side, self.side

    @property
    def thickness(self) -> float:
        return self.side * 0.055

    def paint(self, canvas: Canvas) -> None:
        canvas.look(self.room, self.side / 2, self.side / 2, angle=-90 * self.room.turn, zoom=self.side / TILE)


class Lit(Look, frozen=True):
    """A frame of light round a room or a space that can be gone to."""

    size = TILE - 6, TILE - 6

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#ffe9a01c", 14)
        canvas.rect(canvas.whole, INK, 14, 8)
        canvas.rect(canvas.inset(1.5), GOLD, 12, 5)


class Halo(Look, frozen=True):
    """A gold rim round the tag, of this size, of a door that can be paid for."""

    across: float
    down: float

    @property
    def size(self) -> tuple[float, float]:
        return self.across + 2 * HALO, self.down + 2 * HALO

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#ffd75e", 10 + HALO)
