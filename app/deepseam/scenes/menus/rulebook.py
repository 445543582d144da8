"""A game's rules page."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Any

from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.manual import Manual, Passage
from deepseam.language import _
from deepseam.rules.core import Game
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, LEFT, TOP, cut
from deepseam.table.theme import FADED_INK, INK, comfort

SIZE, MARGIN = 32, 150
WIDEST_LEAF, CHAPTER_HEAD = 1390, 116
Leaf = tuple[int, list[Passage]]
"""A chapter's number, and some of its passages."""


class Paragraph(Boxed, frozen=True):
    words: str
    rules: str
    marked: bool
    points: float = SIZE

    def paint(self, canvas: Canvas) -> None:
        if self.marked:
            canvas.rect(canvas.whole, "#ffd24a70", 10)
            canvas.rect(canvas.whole, "#8a5a10", 10, 2.5)
        canvas.text(
            self.words, (16, 9, self.width - MARGIN, self.height - 14), self.points, INK, align="left", top=True
        )
        ids = self.width - MARGIN + 24, 12, MARGIN - 36, self.height - 16
        canvas.text(self.rules, ids, 19, FADED_INK, align="right", top=True, minor=True)


class Illustration(Boxed, frozen=True):
    sprite: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.sprite, self.width / 2, self.height / 2, self.width, self.height)


def _worded(manual: Manual, passage: Passage) -> str:
    words = manual.say(passage.words)
    return _("House ruling: {ruling}").format(ruling=words) if passage.house else words


@lru_cache(maxsize=256)
def _height(words: str, width: float, points: float) -> float:
    return text.height_of(words, width - MARGIN, points) + 20


class Rulebook(Menu):
    def __init__(self, app: App, game: Game[Any, Any, Any], rule: str = "") -> None:
        """It opens at `rule`, marked."""
        super().__init__(app)
        self.manual, self.rule = board_type(game.id)(game).manual, rule
        self.leaves: list[Leaf] = []

    def _bind(self, room: FRect, points: float) -> None:
        """Share the passages out among leaves with this room, and keep the reader's place."""
        leaves: list[Leaf] = []
        for number, chapter in enumerate(self.manual.chapters):
            used = room.height
            for passage in chapter.passages:
                height = _height(_worded(self.manual, passage), room.width, points * comfort.text_size) + 6
                used += height
                if used > room.height:
                    leaves.append((number, []))
                    used = height
                leaves[-1][1].append(passage)
        if self.leaves:
            place = [self.leaves[self.leaf][1][0]]
        else:
            place = [each for _number, passages in leaves for each in passages if self.rule in each.rules.split()][:1]
        if leaves != self.leaves:
            self.leaf = next((index for index, leaf in enumerate(leaves) if place and place[0] in leaf[1]), 0)
            self.leaves = leaves

    def fill(self, page: Page) -> None:
        chapters, points = self.manual.chapters, 26 if page.narrow else SIZE
        page.heading(_(self.manual.title))
        page.body = centred(page.body, WIDEST_LEAF + 440, page.body.height)
        foot = page.take(page.button_height, BOTTOM)
        back = cut(foot, LEFT, min(420, foot.width * 0.3))
        tabs = self._tabs(page, back.width)
        room = page.body.inflate(-16 if page.narrow else -60, -28)
        head = cut(room, TOP, CHAPTER_HEAD)
        self._bind(room, points)
        current, passages = self.leaves[self.leaf]
        for number, tab in enumerate(tabs):
            first = next(index for index, leaf in enumerate(self.leaves) if leaf[0] == number)
            title, turn = _(chapters[number].title), partial(self.turn_to, first)
            page.button(f"chapter:{number}", title, tab, turn, chosen=number == current, points=26)
        page.sheet("leaf", page.body)
        page.put("picture", Illustration(130, 104, chapters[current].picture), cut(head, LEFT, 170).center)
        page.words("chapter", _(chapters[current].title), head, 50, INK, "title", "left")
        for index, passage in enumerate(passages):
            words = _worded(self.manual, passage)
            box = cut(room, TOP, _height(words, room.width, points * comfort.text_size))
            cut(room, TOP, 6)
            look = Paragraph(*box.size, words, passage.rules, self.rule in passage.rules.split(), points)
            page.put(f"passage:{index}", look, box.center, height=0)
        page.button("back", _("Back"), back, self.app.pop, "back")
        page.stepper(foot, self.leaf, len(self.leaves), self.turn_to)

    def _tabs(self, page: Page, width: float) -> list[FRect]:
        """Room for a button to each chapter, beside the leaf or above it. A phone has none."""
        count = len(self.manual.chapters)
        if page.narrow:
            return []
        if page.portrait:
            return flow.grid(page.take(-(-count // 3) * 78 - 10), count, Cell((300, 60), (420, 68), 10))
        strip = page.take(width, LEFT, 24)
        return flow.column(cut(strip, TOP, 92 * count - 10), [82] * count, 10)
