"""A sheet of paper beside the board, on which the log or the rules are read while play goes on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.typesetting import GAP
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Button, Label, Plate
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import left_of
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import INK, TEXT, comfort

READER = "reader"
WIDTH, MARGIN, PICTURE = 560, 14, 52
ROOM_BESIDE = 1040
"""A board's window narrower than this has the sheet along its near edge instead of at its left."""


class Entry(NamedTuple):
    words: str
    picture: str = ""
    marked: bool = False
    tap: Callable[[], object] | None = None
    look: Look | None = None
    """Ready set, in place of the words."""
    closeup: Look | None = None


class Leaf(NamedTuple):
    title: str
    entries: list[Entry]


class Paragraph(Boxed, frozen=True):
    words: str
    picture: str
    marked: bool

    def paint(self, canvas: Canvas) -> None:
        left = PICTURE if self.picture else 6
        if self.marked:
            canvas.rect(canvas.whole, "#ffd24a70", 8)
        if self.picture:
            canvas.sprite(self.picture, PICTURE / 2 - 2, self.height / 2, PICTURE - 14, min(self.height, PICTURE) - 4)
        canvas.text(self.words, (left, 0, self.width - left - 6, self.height), TEXT + 1, INK, align="left")


class Room(NamedTuple):
    """What a leaf has for its entries."""

    width: float
    height: float
    target: float

    def height_of(self, entry: Entry) -> float:
        if entry.look:
            return entry.look.size[1] + (4 if entry.tap else GAP)
        width = self.width - (PICTURE if entry.picture else 6) - 6
        lines = text.height_of(entry.words, width, (TEXT + 1) * comfort.text_size) + 10
        return max(lines, self.target + 4) if entry.tap else lines

    def leaves(self, entries: Iterable[Entry]) -> Iterator[list[Entry]]:
        """The entries, as many to a leaf as fit."""
        leaf: list[Entry] = []
        used = 0.0
        for part in (part for entry in entries for part in self._parts(entry)):
            if leaf and used + self.height_of(part) > self.height:
                yield leaf
                leaf, used = [], 0.0
            leaf.append(part)
            used += self.height_of(part)
        yield leaf

    def _parts(self, entry: Entry) -> list[Entry]:
        """An entry that is longer than a leaf goes on over the next."""
        words = entry.words.split(" ")
        if self.height_of(entry) <= self.height or len(words) < 2:
            return [entry]
        halves = " ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :])
        return [part for half in halves for part in self._parts(entry._replace(words=half))]


class Reader(ABC):
    def __init__(self, facing: int, changed: Callable[[], object], close: Callable[[], object]) -> None:
        """`changed` is called when a leaf has been turned."""
        self.facing = facing
        self.at = 0
        self._changed = changed
        self._close = close
        self._turns = {-1: False, 1: False}

    @abstractmethod
    def leaf(self, room: Room) -> tuple[Leaf, bool, bool]:
        """The leaf that lies open, and whether there is one before it and one after."""

    def turn(self, by: int) -> None:
        if self._turns[by]:
            self.at += by
            self._changed()

    def aside(self, seating: Seating) -> Aside:
        across, along = seating.size_from(self.facing)
        lay = partial(self._lay, seating.target)
        if across >= ROOM_BESIDE:
            return Aside(READER, left_of(self.facing), WIDTH, self.facing, lay)
        return Aside(READER, self.facing, min(WIDTH, max(300, along * 0.5)), self.facing, lay)

    def _lay(self, target: float, spread: Spread, frame: Frame) -> None:
        button = max(52, target)
        top = button + 2 * 8
        room = Room(frame.width - 2 * MARGIN, frame.height - top - MARGIN, target)
        leaf, self._turns[-1], self._turns[1] = self.leaf(room)
        sheet = Plate(frame.width, frame.height, "card")
        spread.add(Piece(READER, sheet, middle(READER, frame), layer=-1, height=8, solid=True, glow=""))
        self._lay_head(spread, frame, leaf.title, button)
        for index, entry in enumerate(leaf.entries):
            name, height = f"entry:{index}", room.height_of(entry)
            look = entry.look or Paragraph(room.width, height - 2, entry.words, entry.picture, entry.marked)
            at = Spot(READER, frame.width / 2, top + look.size[1] / 2)
            spread.add(Piece(name, look, at, height=0, glow="", closeup=entry.closeup))
            if entry.tap:
                spread.controls.append(Control(piece=name, tap=entry.tap))
            top += height

    def _lay_head(self, spread: Spread, frame: Frame, title: str, button: float) -> None:
        y, pitch = button / 2 + 8, button + 6
        width = frame.width - 3 * pitch - 2 * MARGIN
        look = Label(width, button + 10, title, 30, INK, "title", "left")
        spread.add(Piece("reader:title", look, Spot(READER, MARGIN + 6 + width / 2, y), height=0))
        taps = {
            "back": partial(self.turn, -1) if self._turns[-1] else None,
            "next": partial(self.turn, 1) if self._turns[1] else None,
            "close": self._close,
        }
        for index, (icon, tap) in enumerate(taps.items()):
            at = Spot(READER, frame.width - 6 - (2.5 - index) * pitch, y)
            spread.add(Piece(f"reader:{icon}", Button(button, button, icon=icon, enabled=tap is not None), at, glow=""))
            if tap:
                spread.controls.append(Control(piece=f"reader:{icon}", tap=tap, repeats=icon != "close"))
