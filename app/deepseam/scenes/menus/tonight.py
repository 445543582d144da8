"""The leaf of the results that shows who has won what this evening, and each new best and trophy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from deepseam.boards.board import name_of, names_of
from deepseam.language import _, ngettext
from deepseam.match import Seat
from deepseam.rules.registry import GAMES, folder_of
from deepseam.scenes.menus.evening import LEGEND, UNNAMED, News
from deepseam.scenes.menus.faces import face_of
from deepseam.scenes.page import Page
from deepseam.storage.records import Standing
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import TOP, cut
from deepseam.table.theme import BRASS, CREAM, FADED_INK, INK, SEAT_COLOURS, TEXT

CARD = Cell(least=(240, 250), most=(340, 480))
LID = Cell(least=(56, 42), most=(96, 72), gap=6)
ROOM_FOR_LIDS = 330
"""The height from which a card shows the games that were won."""


class WinsCard(Boxed, frozen=True):
    """A player's evening: their wins, and the lid of each game won. Whoever leads has the cup."""

    seat: Seat
    wins: int
    games: tuple[str, ...]
    leads: bool

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        canvas.rect((0, 0, self.width, 12), SEAT_COLOURS[self.seat.colour], 6)
        room = FRect(10, 20, self.width - 20, self.height - 34)
        with_lids = self.height >= ROOM_FOR_LIDS
        head = cut(room, TOP, min(190, (room.height - 88) * (0.62 if with_lids else 1)))
        side = min(head.height, head.width * 0.62)
        cup = side * 0.6 if self.leads else 0
        canvas.look(face_of(self.seat, side), head.centerx - cup / 2, head.centery)
        if self.leads:
            canvas.sprite("table/trophy", head.centerx + side / 2, head.centery + side * 0.12, cup, side * 0.76)
        name, count = cut(room, TOP, 48), cut(room, TOP, 40)
        canvas.text(name_of(self.seat), (*name.topleft, *name.size), 34, INK, "title", name=True)
        wins = ngettext("{count} win", "{count} wins", self.wins).format(count=self.wins)
        canvas.text(wins, (*count.topleft, *count.size), 28, INK if self.wins else FADED_INK, "bold")
        if with_lids:
            self._paint_lids(canvas, room.inflate(-8, -8))

    def _paint_lids(self, canvas: Canvas, area: FRect) -> None:
        games = [game for game in self.games if game in GAMES]
        for game, place in zip(games, flow.grid(area, len(games), LID), strict=False):
            lid = FRect((0, 0), LID.most).fit(place)
            canvas.picture(f"{folder_of(game)}/box", (*lid.topleft, *lid.size), 5)
            canvas.rect((*lid.topleft, *lid.size), BRASS, 5, 2)


class HonourCard(Boxed, frozen=True):
    seat: Seat
    name: str
    words: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        ribbon = min(130, self.height * 0.4)
        top = self.height - ribbon - 14
        cup = min(top - 64, self.width * 0.8)
        canvas.sprite("table/trophy", self.width / 2, (top - 44) / 2, cup, cup)
        canvas.look(face_of(self.seat, cup * 0.42), self.width / 2, (top - 44) / 2 - cup * 0.18)
        canvas.text(self.name, (10, top - 50, self.width - 20, 46), 34, INK, "title", name=True)
        canvas.rect((0, top, self.width, ribbon), "#7a1f1a")
        canvas.text(self.words, (10, top + 2, self.width - 20, ribbon - 4), TEXT + 4, CREAM, "bold")


def least_width(tally: Sequence[Standing]) -> float:
    return LEGEND + 24 + UNNAMED * len(tally)


def lay_tonight(page: Page, news: News, seats: Sequence[Seat]) -> None:
    page.lay_felt()
    if news.tally:
        games = ngettext("{count} game", "{count} games", news.games).format(count=news.games)
        page.title("evening", f"{_('Tonight')} · {games}", page.take(56, gap=8), 40)
    most = max((wins for _seat, wins in news.tally), default=0)
    cards: list[tuple[str, Callable[[float, float], Look]]] = []
    for index, (seat, wins) in enumerate(news.tally):
        card = partial(WinsCard, seat=seat, wins=wins, games=news.won.get(seat, ()), leads=0 < wins == most)
        cards.append((f"wins:{index}", card))
    for index, lines in news.honours.items():
        for number, words in enumerate(lines):
            honour = partial(HonourCard, seat=seats[index], name=names_of(seats)[index], words=words)
            cards.append((f"honour:{index}:{number}", honour))
    for (name, look), box in page.grid(page.body, cards, CARD):
        page.put(name, look(*box.size), box.center, height=6)
