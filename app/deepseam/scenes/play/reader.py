"""A sheet of paper beside the board, whose leaves are turned and read while play goes on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.typesetting import GAP
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Button, Label, Plate
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import left_of
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import INK

READER = "reader"
WIDTH, MARGIN = 560, 14
ROOM_BESIDE = 1040
"""A board's window narrower than this has the sheet along its near edge instead of at its left."""


class Entry(NamedTuple):
    look: Look
    tap: Callable[[], object] | None = None
    closeup: Look | None = None


class Leaf(NamedTuple):
    title: str
    entries: list[Entry]


class Room(NamedTuple):
    """What a leaf has for its entries."""

    width: float
    height: float
    target: float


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
            name, look = f"entry:{index}", entry.look
            at = Spot(READER, frame.width / 2, top + look.size[1] / 2)
            spread.add(Piece(name, look, at, height=0, glow="", closeup=entry.closeup))
            if entry.tap:
                spread.controls.append(Control(piece=name, tap=entry.tap))
            top += look.size[1] + GAP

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
