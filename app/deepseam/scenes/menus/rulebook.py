"""A game's rules page."""

from __future__ import annotations

from functools import partial
from typing import Any

from deepseam.boards import board_type
from deepseam.boards.manual import Manual, Passage
from deepseam.language import _
from deepseam.rules.core import Game
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import FOOT, Menu, Page
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button
from deepseam.table.theme import FADED_INK, INK, comfort

WIDTH, ROOM, SIZE, MARGIN = 1330, 690, 32, 150


class Paragraph(Boxed, frozen=True):
    words: str
    rules: str
    marked: bool

    def paint(self, canvas: Canvas) -> None:
        if self.marked:
            canvas.rect(canvas.whole, "#ffd24a70", 10)
            canvas.rect(canvas.whole, "#8a5a10", 10, 2.5)
        canvas.text(self.words, (16, 9, self.width - MARGIN, self.height - 14), SIZE, INK, align="left", top=True)
        ids = self.width - MARGIN + 24, 12, MARGIN - 36, self.height - 16
        canvas.text(self.rules, ids, 19, FADED_INK, align="right", top=True, minor=True)


class Illustration(Boxed, frozen=True):
    sprite: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.sprite, self.width / 2, self.height / 2, self.width, self.height)


def _worded(manual: Manual, passage: Passage) -> str:
    words = manual.say(passage.words)
    return _("House ruling: {ruling}").format(ruling=words) if passage.house else words


def _height(words: str) -> float:
    return text.height_of(words, WIDTH - MARGIN, SIZE * comfort.text_size) + 20


class Rulebook(Menu):
    def __init__(self, app: App, game: Game[Any, Any, Any], rule: str = "") -> None:
        """It opens at `rule`, marked."""
        super().__init__(app)
        self.manual, self.rule = board_type(game.id)(game).manual, rule
        self.leaves: list[tuple[int, list[Passage]]] = []
        """Each page's chapter and passages."""
        for number, chapter in enumerate(self.manual.chapters):
            used = float(ROOM)
            for passage in chapter.passages:
                height = _height(_worded(self.manual, passage)) + 6
                used += height
                if used > ROOM:
                    self.leaves.append((number, []))
                    used = height
                self.leaves[-1][1].append(passage)
        found = (index for index, leaf in enumerate(self.leaves) if any(rule in each.rules.split() for each in leaf[1]))
        self.leaf = next(found, 0)

    def fill(self, page: Page) -> None:
        chapters, (current, passages) = self.manual.chapters, self.leaves[self.leaf]
        page.heading(_(self.manual.title))
        pitch = min(92, 830 / len(chapters))
        for number, chapter in enumerate(chapters):
            first = next(index for index, leaf in enumerate(self.leaves) if leaf[0] == number)
            tab = Button(420, pitch - 10, _(chapter.title), chosen=number == current)
            page.put(f"chapter:{number}", tab, 250, 124 + (number + 0.5) * pitch, partial(self._turn_to, first))
        page.sheet("leaf", (490, 120, WIDTH + 60, 836))
        page.put("picture", Illustration(130, 104, chapters[current].picture), 600, 186)
        page.words("chapter", _(chapters[current].title), (690, 140, 1140, 90), 50, INK, "title", "left")
        top = 252.0
        for index, passage in enumerate(passages):
            words = _worded(self.manual, passage)
            height = _height(words)
            look = Paragraph(WIDTH, height, words, passage.rules, self.rule in passage.rules.split())
            page.put(f"passage:{index}", look, 520 + WIDTH / 2, top + height / 2, height=0)
            top += height + 6
        page.button("back", _("Back"), 250, FOOT, self.app.pop, 420, "back")
        page.pager(self.leaf, len(self.leaves), self._turn_to, 1185)

    def _turn_to(self, leaf: int) -> None:
        self.leaf = leaf
        self.app.sounds.play("flip", 0.5)
        self.refresh()
