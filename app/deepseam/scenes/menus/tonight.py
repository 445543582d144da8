"""The leaf of the results that shows the evening's tally, and each new best and trophy."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.board import names_of
from deepseam.boards.figures import Face
from deepseam.match import Seat
from deepseam.scenes.menus.evening import LEAST_STANDING, LEGEND, TALLY_HEIGHT, UNNAMED, News, Tally
from deepseam.scenes.page import Page
from deepseam.storage.records import Standing
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.theme import INK

HONOUR = Cell(least=(520, 124), most=(680, 140))


class HonourCard(Boxed, frozen=True):
    face: Face
    name: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        canvas.look(self.face, 62, self.height / 2)
        canvas.sprite("table/trophy", self.width - 48, self.height / 2, 70, 80)
        canvas.text(self.name, (120, 8, self.width - 214, 42), 30, INK, "title", "left", name=True)
        canvas.text(self.words, (120, 50, self.width - 214, self.height - 60), 27, INK, align="left")


def least_width(tally: Sequence[Standing]) -> float:
    return LEGEND + 24 + UNNAMED * len(tally)


def lay_tonight(page: Page, news: News, seats: Sequence[Seat]) -> None:
    """A tally that is too long for the page goes on in a second plaque."""
    abreast = max(1, int((page.body.width - least_width(())) // LEAST_STANDING))
    for index, standings in enumerate(map(tuple, flow.in_rows(news.tally, abreast)[:4])):
        box = centred(page.take(TALLY_HEIGHT), Tally.width_for(standings), TALLY_HEIGHT)
        page.put(f"tally:{index}", Tally(*box.size, standings, news.games), box.center, height=6)
    honours = [(seat, words) for seat, lines in news.honours.items() for words in lines]
    for index, ((seat, words), box) in enumerate(page.grid(page.body, honours, HONOUR)):
        face = Face(seats[seat].figure, seats[seat].colour, 96)
        page.put(f"honour:{index}", HonourCard(*box.size, face, names_of(seats)[seat], words), box.center, height=6)
