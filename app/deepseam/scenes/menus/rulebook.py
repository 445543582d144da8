"""A game's rulebook: it lies open at two pages, or at one where the screen is narrow."""

from __future__ import annotations

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import board_type
from deepseam.language import _, language
from deepseam.rules.core import Game
from deepseam.rules.registry import folder_of
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Page
from deepseam.scenes.typesetting import GAP, RUBRIC, Block, Heading, Measure, Section, paginate, typeset
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, cut
from deepseam.table.theme import BRASS, FADED_INK, INK, TEXT, comfort

WIDEST_PAGE, HEADING, FOLIO = 900, 84, 36
FRONT = -1
"""The section of the title page and the contents."""


class Paper(Boxed, frozen=True):
    """A page with its number. It darkens towards the spine, if it has one to its left (-1) or right (1)."""

    number: str
    spine: int

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 8)
        for width in range(3, 40, 4) if self.spine else ():
            canvas.rect((self.width - width if self.spine > 0 else 0, 0, width, self.height), "#3a24100b")
        canvas.text(self.number, (0, self.height - FOLIO - 6, self.width, FOLIO), TEXT, FADED_INK)


class TitlePage(Boxed, frozen=True):
    picture: str
    title: str
    blurb: str

    def paint(self, canvas: Canvas) -> None:
        plate = 0, 0, self.width, self.height - 200
        canvas.picture(self.picture, plate, 10)
        canvas.rect(plate, BRASS, 10, 3)
        canvas.text(self.title, (0, self.height - 190, self.width, 84), 60, RUBRIC, "title")
        canvas.text(self.blurb, (20, self.height - 104, self.width - 40, 104), 28, INK, top=True)


class Rulebook(Menu):
    def __init__(self, app: App, game: Game[Any, Any, Any], rule: str = "") -> None:
        """It opens at `rule`, marked."""
        super().__init__(app)
        self.manual, self.rule = board_type(game.id)(game).manual, rule
        self.pages: list[list[Block]] = []
        self._cover = f"{folder_of(game.id)}/box"
        self._abreast = 1
        self._starts: list[int] = []
        self._bound_for: object = None

    @property
    def leaves(self) -> list[list[Block]]:
        """What is seen at each opening."""
        return [[block for page in pair for block in page] for pair in flow.in_rows(self.pages, self._abreast)]

    def _front(self, sections: list[Section], measure: Measure, target: float, starts: list[int]) -> list[list[Block]]:
        """The title page, and the contents. On a single page the title has what room the contents leave."""
        row = max(target + 1, min(76, (measure.height + GAP) / len(sections) - GAP - 0.01))
        contents = [
            Block((FRONT, number), Heading(measure.width, row, title, emblem, 32, str(start + 1)))
            for number, ((title, emblem, _blocks), start) in enumerate(zip(sections, starts, strict=True))
        ]
        room = measure.height if self._abreast > 1 else measure.height - len(sections) * (row + GAP) - 1
        title = TitlePage(measure.width, room, self._cover, _(self.manual.title), _(self.manual.blurb))
        return paginate([Block((FRONT, FRONT), title), *contents] if room > 330 else contents, measure.height)

    def _bind(self, measure: Measure, target: float, abreast: int) -> None:
        """Share the rules out among pages of this measure, and keep the reader's place."""
        place = self.leaves[self.leaf][0].key if self.pages else None
        self._abreast = abreast
        sections = typeset(self.manual, measure._replace(height=measure.height - HEADING - GAP), self.rule)
        front = len(self._front(sections, measure, target, [0] * len(sections)))
        pages: list[list[Block]] = []
        self._starts = []
        for number, (title, emblem, blocks) in enumerate(sections):
            opening = [Block((number, 0), Heading(measure.width, HEADING, title, emblem, 46)), *blocks]
            used = sum(block.look.size[1] + GAP for block in pages[-1]) if pages else measure.height
            first = sum(block.look.size[1] + GAP for block in opening if block.key == (number, 0))
            if used < measure.height * 0.6 and used + first <= measure.height:
                opening = [*pages.pop(), *opening]
            self._starts.append(front + len(pages))
            pages += paginate(opening, measure.height)
        self.pages = self._front(sections, measure, target, self._starts) + pages
        wanted = (
            index
            for index, blocks in enumerate(self.leaves)
            if any(block.key == place if place else block.marked for block in blocks)
        )
        self.leaf = next(wanted, 0)

    def fill(self, page: Page) -> None:
        abreast = 1 if page.portrait else 2
        if page.portrait and not page.narrow:
            page.heading(_("Rules"))
        page.body = centred(page.body, WIDEST_PAGE * 2 if abreast > 1 else WIDEST_PAGE * 1.2, page.body.height)
        foot = page.take(page.button_height, BOTTOM)
        papers = flow.row(page.body, [page.body.width / abreast] * abreast, 0)
        margin = 16 if page.narrow else 44
        measure = Measure(papers[0].width - 2 * margin, papers[0].height - FOLIO - 36, 26 if page.narrow else 28)
        if self._bound_for != (style := (measure, abreast, language(), comfort.text_size)):
            self._bound_for = style
            self._bind(measure, page.target, abreast)
        for side, paper in enumerate(papers):
            number = self.leaf * abreast + side
            look = Paper(*paper.size, str(number + 1) if number else "", 1 - 2 * side if abreast > 1 else 0)
            page.put(f"paper:{side}", look, paper.center, height=8)
            if number < len(self.pages):
                self._print(page, number, paper)
        self._lay_foot(page, foot)

    def _print(self, page: Page, number: int, paper: FRect) -> None:
        top = paper.top + 26
        for index, block in enumerate(self.pages[number]):
            section, line = block.key
            at = paper.centerx, top + block.look.size[1] / 2
            if section == FRONT and line != FRONT:
                turn = partial(self.turn_to, self._starts[line] // self._abreast)
                page.put(f"chapter:{line}", block.look, at, turn, height=0)
            else:
                page.put(f"print:{number % self._abreast}:{index}", block.look, at, height=0)
                page.pieces[-1] = replace(page.pieces[-1], closeup=block.closeup)
            top += block.look.size[1] + GAP

    def _lay_foot(self, page: Page, foot: FRect) -> None:
        width = page.button_height + 10 if page.narrow else 280
        contents = partial(self.turn_to, 0) if self.leaf else None
        page.button(
            "back",
            "" if page.narrow else _("Back"),
            cut(foot, LEFT, width),
            self.app.pop,
            "close" if page.narrow else "back",
        )
        page.button("contents", "" if page.narrow else _("Contents"), cut(foot, RIGHT, width), contents, "rules")
        page.stepper(foot.inflate(-20, 0), self.leaf, len(self.leaves), self.turn_to)
