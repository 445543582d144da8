"""A menu's page. It knows its own size in units, faces one side of the screen, and is filled by cutting room off it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from pygame import FRect

from deepseam.table.art import text
from deepseam.table.art.canvas import Align, Look
from deepseam.table.art.looks import Button, Label, LinedTray, Plate
from deepseam.table.layout import flow
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flow import GAP, Cell, Size, centred
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import (
    BOTTOM,
    REACH,
    TOP,
    cut,
    is_phone,
    is_portrait,
    scale_to_fit,
    screen_frames,
    target_of,
    unit_of,
)
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.theme import CREAM, GOLD

PAGE = "page"
LEAST_PAGES = (1400, 1080), (1080, 1800)
"""Except on a phone, a page has at least one of these sizes: in a squarer window its unit gives way."""
WIDEST = 2100
LARGE_HEIGHT = 96
Call = Callable[[], object]
T = TypeVar("T")


class Way(NamedTuple):
    """A button at the foot of a page."""

    name: str
    words: str
    icon: str
    call: Call | None
    """None while it cannot be used."""
    large: bool = False
    lit: bool = False
    """Whether it glows while it can be used, to lead the eye there."""
    repeats: bool = False
    look: Callable[[float, float], Look] | None = None
    """Its look at a width and a height, if it is no plain button."""

    @property
    def least_width(self) -> float:
        """A small one may have its words on two lines."""
        if self.large:
            return max(300, text.width_of(self.words, 32, "bold") + 84)
        width = text.width_of(self.words, 26, "bold")
        return max(160, min(width, max(240, width * 0.6)) + 84)

    @property
    def width(self) -> float:
        if self.large:
            return max(500, text.width_of(self.words, 40, "bold") + 120)
        return max(356, text.width_of(self.words, 28, "bold") + 100)


class Page:
    def __init__(self, window: tuple[int, int], side: int = BOTTOM, *, flat: bool = False) -> None:
        size = window if side in (BOTTOM, TOP) else (window[1], window[0])
        self._window, self.side, self.narrow = window, side, is_phone(window)
        unit = unit_of(window)
        if not self.narrow:
            unit = min(unit, max(scale_to_fit(size, least) for least in LEAST_PAGES))
        self.whole = FRect(0, 0, size[0] / unit, size[1] / unit)
        self.frame = Frame.around((window[0] / 2, window[1] / 2), self.whole.size, unit, side)
        self.target = target_of(window)
        self.button_height = max(72, self.target + 1)
        self.body = centred(self.whole.inflate(-28 if self.narrow else -60, -40), WIDEST, self.whole.height)
        """The room that is left, all of it within reach."""
        self.portrait = self.body.width < 1300 or is_portrait(size)
        self._far = flat and is_portrait(size)
        """Whether its middle is a long way from its reader."""
        self._crown = 0.0
        """The height above the body that is out of reach, and so for things that are only read."""
        if is_portrait(size) and not self.narrow:
            self._crown = cut(self.body, TOP, self.whole.height * REACH[0] - self.body.top).height
            if not flat:
                self.body.height = self.whole.height * REACH[1] - self.body.top
        self.felt: FRect | None = None
        """Where the table has cloth."""
        self.leaf = 0
        """Which leaf is open, of what is too much for one."""
        self.turn_to: Callable[[int], object] = lambda _leaf: None
        self.pieces: list[Piece] = []
        self.controls: list[Control] = []
        self._foot: list[str] = []

    def arrangement(self) -> Arrangement:
        """The foot is laid first, since it takes its room first, but comes last for the keyboard."""
        frames = screen_frames(self._window) | {PAGE: self.frame}
        frames[NOTICE] = replace(frames[NOTICE], scale=self.frame.scale, angle=self.side)
        return Arrangement(
            pieces=sorted(self.pieces, key=lambda piece: piece.id in self._foot),
            controls=sorted(self.controls, key=lambda control: control.piece in self._foot),
            frames=frames,
            target=self.target,
            sides=(self.side,),
        )

    def take(self, height: float, side: int = TOP, gap: float = GAP) -> FRect:
        """Cut a strip off the body."""
        strip = cut(self.body, side, height)
        cut(self.body, side, gap)
        return strip

    def head(self, height: float) -> FRect:
        """Room at the top for what is only read. It takes from the body only what does not fit above it."""
        crown, self._crown = self._crown, 0
        self.body.top -= crown
        self.body.height += crown
        return self.take(max(height, crown - 8), gap=8)

    def edge(self, side: int, size: Size) -> tuple[tuple[float, float], int]:
        """Room in the middle of a side of the screen, for its sitter: its centre, and the angle that faces them."""
        angle, rest = (side - self.side) % 360, self.whole.inflate(-16, -16)
        strip = cut(rest, angle, size[1])
        cut(rest, angle, 10)
        self.body = self.body.clip(rest)
        self._crown = min(self._crown, self.body.top - rest.top)
        return strip.center, angle

    def lay_felt(self) -> None:
        """Spread cloth under the body."""
        self.felt = self.body.inflate(16, 0)
        self.body.inflate_ip(-8, -28)

    def dialog(self, width: float, height: float, *, low: bool = False) -> None:
        """Lay a tray in the middle, or `low` for typing on. What is inside it becomes the body."""
        sheet = centred(self.body, width, height)
        if low or self._far:
            sheet.bottom = self.body.bottom
        self.tray("sheet", sheet, 8 if self.narrow else 14)
        self.body, self._crown = sheet.inflate(-28 if self.narrow else -64, -48), 0

    def put(
        self,
        name: str,
        look: Look,
        at: tuple[float, float],
        call: Call | None = None,
        *,
        height: float = 3,
        about: str = "",
        repeats: bool = False,
        angle: float = 0,
        lit: bool = False,
    ) -> None:
        """Centred on a point, and on top of what is there. If it `repeats`, quick taps each count."""
        glow = None if lit else ""
        self.pieces.append(Piece(name, look, Spot(PAGE, *at, angle), about=about, height=height, glow=glow))
        if call:
            self.controls.append(Control(piece=name, tap=call, repeats=repeats))

    def words(
        self,
        name: str,
        words: str,
        box: FRect,
        size: float = 28,
        colour: str = CREAM,
        face: text.Face = "text",
        align: Align = "centre",
    ) -> None:
        self.put(name, Label(*box.size, words, size, colour, face, align), box.center, height=0)

    def title(self, name: str, words: str, box: FRect, size: float = 54, align: Align = "centre") -> None:
        self.words(name, words, box, size, GOLD, "title", align)

    def heading(self, words: str, size: float = 62) -> None:
        box = self.head(size + 20)
        if box.height > 2 * size + 40:
            size *= 1.3
        self.put("heading", Label(*box.size, words, size, GOLD, "title"), box.center)

    def sheet(self, name: str, box: FRect) -> None:
        self.put(name, Plate(*box.size, "card", 20), box.center, height=8)

    def tray(self, name: str, box: FRect, rim: float) -> None:
        self.put(name, LinedTray(*box.size, rim), box.center, height=8)

    def button(
        self,
        name: str,
        words: str,
        box: FRect,
        call: Call | None,
        icon: str = "",
        *,
        chosen: bool = False,
        points: float = 28,
        about: str = "",
        repeats: bool = False,
    ) -> None:
        """With no `call` it is shown as out of use."""
        look = Button(*box.size, words, icon, call is not None, chosen, points)
        self.put(name, look, box.center, call, about=about, repeats=repeats)

    def foot(self, *ways: Way) -> None:
        """Buttons along the bottom of the body, in as many rows as they need."""
        for indices in reversed(flow.wrapped([way.least_width for way in ways], self.body.width)):
            row = [ways[index] for index in indices]
            strip = self.take(LARGE_HEIGHT if any(way.large for way in row) else self.button_height, BOTTOM)
            spare = strip.width - GAP * (len(row) - 1) - sum(way.least_width for way in row)
            share = max(0, min(1, spare / sum(way.width - way.least_width for way in row)))
            widths = [way.least_width + share * (way.width - way.least_width) for way in row]
            for way, box in zip(row, flow.row(strip, widths), strict=True):
                self._lay_way(way, box)

    def _lay_way(self, way: Way, box: FRect) -> None:
        size, points = (box.size, 40) if way.large else ((box.width, self.button_height), 28)
        look = way.look(*size) if way.look else Button(*size, way.words, way.icon, way.call is not None, points=points)
        self.put(way.name, look, box.center, way.call, repeats=way.repeats, lit=way.lit)
        self._foot.append(way.name)

    def stepper(
        self,
        box: FRect,
        at: int,
        count: int,
        go_to: Callable[[int], object],
        names: tuple[str, str, str] = ("previous", "page-number", "next"),
    ) -> None:
        """Two arrows, and between them which of how many is shown."""
        before, number, after = flow.row(box, (100, 140, 100), 6)
        self.button(names[0], "", before, partial(go_to, at - 1) if at else None, "back", repeats=True)
        self.words(names[1], f"{at + 1} / {count}", number)
        self.button(names[2], "", after, partial(go_to, at + 1) if at + 1 < count else None, "next", repeats=True)

    def pager(self, area: FRect, leaves: int) -> int:
        """Cut room for turning leaves off the bottom of an area, and return the leaf that is open."""
        self.leaf = min(self.leaf, leaves - 1)
        self.stepper(cut(area, BOTTOM, self.button_height), self.leaf, leaves, self.turn_to)
        cut(area, BOTTOM, GAP)
        return self.leaf

    def grid(self, area: FRect, things: Sequence[T], cell: Cell) -> list[tuple[T, FRect]]:
        """A box for each thing, or if they are too many, for each on the open leaf."""
        boxes = flow.grid(area, len(things), cell)
        if len(boxes) < len(things):
            above = area.move_to(height=area.height - self.button_height - GAP)
            leaves = ceil(len(things) / len(boxes := flow.grid(above, len(things), cell)))
            things = flow.in_rows(things, len(boxes))[self.pager(area.copy(), leaves)]
        return list(zip(things, boxes, strict=False))

    def key_rows(self, rows: Sequence[str]) -> Sequence[Sequence[str]]:
        """A keyboard's rows, or the alphabet in shorter rows if its keys would be narrower than a finger."""
        most = int((self.body.width + 8) / (self.target + 9))
        if max(map(len, rows)) <= most:
            return rows
        return flow.in_rows(sorted("".join(rows), key=lambda key: (not key.isalpha(), key)), most)

    def keys(self, area: FRect, rows: Sequence[Sequence[str]], size: Size) -> list[tuple[str, FRect]]:
        """A box for each key, of this size if there is room."""
        gap = max(8, min(size[0], area.width / max(map(len, rows))) // 11)
        width = flow.row(area, [size[0]] * max(map(len, rows)), gap)[0].width
        strips = zip(rows, flow.column(area, [size[1]] * len(rows), gap), strict=True)
        return [
            each for keys, strip in strips for each in zip(keys, flow.row(strip, [width] * len(keys), gap), strict=True)
        ]
