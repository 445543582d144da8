"""A game's rules set as blocks of print, for the rulebook's pages and for the sheet beside the board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from deepseam.boards.manual import Exhibit, Manual
from deepseam.language import _
from deepseam.table.art import text
from deepseam.table.art.canvas import Box, Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.layout import flow
from deepseam.table.theme import BRASS, CREAM, FADED_INK, INK, TEXT, comfort

INDENT, GAP = 12, 12
NARROWEST_PANEL, PANEL_HEIGHT = 235, 190
SPECIMEN = 150
"""The side of the cloth on which a catalogue shows a piece."""
RUBRIC = "#7a2a14"


def paint_picture(canvas: Canvas, look: Look, box: Box, largest: float = 1.3) -> None:
    """As large as fits. What is printed on the piece is part of the picture: the words beside it say the same."""
    left, top, width, height = box
    zoom = min(width / look.size[0], height / look.size[1], largest)
    canvas.paste(look.painted(canvas.scale * zoom).surface, left + width / 2, top + height / 2)


def _paint_on_cloth(canvas: Canvas, look: Look, box: Box, clear: float = 0) -> None:
    """`clear` is kept free at the left."""
    left, top, width, height = box
    canvas.material("table/felt", box, 10)
    canvas.rect(box, BRASS, 10, 2)
    paint_picture(canvas, look, (left + 9 + clear, top + 9, width - 18 - clear, height - 18))


class Prose(Boxed, frozen=True):
    words: str
    points: float
    house: bool = False
    marked: bool = False

    def paint(self, canvas: Canvas) -> None:
        if self.marked:
            canvas.rect(canvas.whole, "#ffd24a70", 8)
            canvas.rect(canvas.whole, "#8a5a10", 8, 2)
        elif self.house:
            canvas.rect(canvas.whole, "#b8904a24", 6)
            canvas.rect((0, 0, 4, self.height), BRASS, 2)
        canvas.text(self.words, (INDENT, 0, self.width - 2 * INDENT, self.height), self.points, INK, align="left")


class Heading(Boxed, frozen=True):
    """A chapter's name and emblem: over its first page, or with a `page` number as a line of the contents."""

    words: str
    emblem: Look
    points: float
    page: str = ""

    def paint(self, canvas: Canvas) -> None:
        side, number = self.height - 12, 56 if self.page else 0
        paint_picture(canvas, self.emblem, (INDENT, 3, side, side))
        left = side + 2 * INDENT + 4
        canvas.text(self.words, (left, 0, self.width - left - number, side + 6), self.points, RUBRIC, "title", "left")
        canvas.text(self.page, (self.width - 68, 0, 56, side + 6), TEXT, FADED_INK, align="right")
        canvas.rect((INDENT, self.height - 4, self.width - 2 * INDENT, 1 if self.page else 2.5), BRASS)


class Panels(Boxed, frozen=True):
    """Diagrams side by side, each over its caption."""

    exhibits: tuple[Exhibit, ...]
    picture_height: float

    def paint(self, canvas: Canvas) -> None:
        width, down = _panel_width(self.width, len(self.exhibits)), self.picture_height + 5
        for index, exhibit in enumerate(self.exhibits):
            left = index * (width + GAP)
            clear = 0 if exhibit.allowed is None else 40
            _paint_on_cloth(canvas, exhibit.look, (left, 0, width, self.picture_height), clear)
            if exhibit.allowed is not None:
                canvas.circle(left + 27, 27, 21, CREAM)
                canvas.circle(left + 27, 27, 18.5, "#1c7a3d" if exhibit.allowed else "#b32a18")
                canvas.sprite(
                    "table/icon-check" if exhibit.allowed else "table/icon-close", left + 27, 27, 25, tint=CREAM
                )
            canvas.text(exhibit.words, (left, down, width, self.height - down), TEXT, FADED_INK, top=True)


class Specimen(Boxed, frozen=True):
    """A line of a catalogue: the piece, its name and what it does."""

    exhibit: Exhibit
    side: float

    def paint(self, canvas: Canvas) -> None:
        look, words, title, _allowed, copies = self.exhibit
        _paint_on_cloth(canvas, look, (0, 0, self.side, min(self.height, SPECIMEN)))
        left = self.side + 16
        canvas.text(title, (left, 0, self.width - left - (76 if copies else 0), 42), 29, RUBRIC, "title", "left")
        canvas.text(f"× {copies}" if copies else "", (self.width - 76, 0, 72, 42), TEXT, FADED_INK, align="right")
        canvas.text(words, (left, 43, self.width - left, self.height - 43), TEXT, INK, align="left", top=True)


class Block(NamedTuple):
    key: tuple[int, int]
    """Its section and its passage or line: the same however the pages are cut."""
    look: Look
    marked: bool = False
    closeup: Look | None = None


class Section(NamedTuple):
    title: str
    emblem: Look
    blocks: list[Block]


class Measure(NamedTuple):
    """What a page has for its print."""

    width: float
    height: float
    points: float


@lru_cache(maxsize=1024)
def _height(words: str, width: float, points: float) -> float:
    return text.height_of(words, width, points)


def _panel_width(width: float, count: int) -> float:
    return (width - GAP * (count - 1)) / count


def _prose(words: str, measure: Measure, *, house: bool, marked: bool) -> Iterator[Prose]:
    """A passage that is longer than a page goes on over the next."""
    height = _height(words, measure.width - 2 * INDENT, measure.points * comfort.text_size) + 10
    each = words.split(" ")
    if height <= measure.height or len(each) < 2:
        yield Prose(measure.width, height, words, measure.points, house, marked)
        return
    for half in (each[: len(each) // 2], each[len(each) // 2 :]):
        yield from _prose(" ".join(half), measure, house=house, marked=marked)


def _panels(exhibits: Sequence[Exhibit], measure: Measure) -> Iterator[Panels]:
    rows = ceil(len(exhibits) / max(1, int(measure.width // NARROWEST_PANEL)))
    for row in flow.in_rows(exhibits, ceil(len(exhibits) / rows)):
        width = _panel_width(measure.width, len(row))
        captions = max(_height(each.words, width, TEXT * comfort.text_size) for each in row) + 9
        needed = max(each.look.size[1] * min(1.3, (width - 18) / each.look.size[0]) for each in row) + 24
        picture = max(60, min(PANEL_HEIGHT, needed, measure.height - captions))
        yield Panels(measure.width, picture + captions, tuple(row), picture)


def _specimen(exhibit: Exhibit, measure: Measure) -> Specimen:
    side = min(SPECIMEN * (1.35 if exhibit.look.size[0] > 1.3 * exhibit.look.size[1] else 1), measure.width * 0.28)
    words = _height(exhibit.words, measure.width - side - 16, TEXT * comfort.text_size)
    picture = min(SPECIMEN, (side - 18) * exhibit.look.size[1] / exhibit.look.size[0] + 18, exhibit.look.size[1] + 30)
    return Specimen(measure.width, max(picture, words + 44), exhibit, side)


def typeset(manual: Manual, measure: Measure, rule: str = "") -> list[Section]:
    """The chapters, each diagram under the first passage on its rule, and then the catalogues. `rule` is marked."""
    diagrams, catalogues = manual.illustrations()
    waiting, sections = dict(diagrams), []
    for number, chapter in enumerate(manual.chapters):
        blocks = []
        for index, passage in enumerate(chapter.passages):
            key, marked = (number, index), rule in passage.rules.split()
            parts = _prose(manual.worded(passage), measure, house=passage.house, marked=marked)
            blocks += [Block(key, part, marked) for part in parts]
            for explained in passage.rules.split():
                if exhibits := waiting.pop(explained, None):
                    blocks += [Block(key, row) for row in _panels(exhibits, measure)]
        sections.append(Section(_(chapter.title), Sprite(chapter.picture, 100), blocks))
    for title, exhibits in catalogues:
        lines = [
            Block((len(sections), index), _specimen(each, measure), closeup=each.look)
            for index, each in enumerate(exhibits)
        ]
        if lines:
            sections.append(Section(title, exhibits[0].look, lines))
    return sections


def paginate(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """As many to a page as fit. A passage stays with its diagram, unless that would leave much of a page empty."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    for _key, group in groupby(blocks, key=lambda block: block.key):
        together = list(group)
        whole = sum(block.look.size[1] + GAP for block in together) - GAP
        for index, block in enumerate(together):
            keeps = index == 0 and whole <= height and used > height * 0.6
            if pages[-1] and used + (whole if keeps else block.look.size[1]) > height:
                pages.append([])
                used = 0
            pages[-1].append(block)
            used += block.look.size[1] + GAP
    return pages
