"""The lobby: the games' boxes on a shelf, with the trophy, the day's challenge and the game to continue."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.rules.registry import GAMES, folder_of
from deepseam.scenes.menus import home_challenge
from deepseam.scenes.menus.boxes import SHELF, Facts, GameBox, lay_shelves
from deepseam.scenes.menus.evening import TALLY_HEIGHT, Tally
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.saved_games import SavedGame
from deepseam.scenes.menus.trophy_looks import Plaque
from deepseam.scenes.page import Page, Way
from deepseam.storage.records import tally_of
from deepseam.storage.shelf import Shelved, latest_unfinished
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.theme import BRASS, INK, NIGHT

PLACE = Cell((440, 310), (580, 432), 0)
"""For a box and the shelf under it."""


class Calendar(Boxed, frozen=True):
    """A tear-off leaf with the day of the month and its challenge's game."""

    day: int
    game: str

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 8)
        width, band = self.width, self.height * 0.13
        canvas.rect((0, 0, width, band), "#9c2f23", 8)
        for x in (width * 0.28, width * 0.72):
            canvas.circle(x, band / 2, band * 0.3, BRASS)
            canvas.circle(x, band / 2, band * 0.17, NIGHT)
        canvas.text(str(self.day), (4, band, width - 8, self.height * 0.38), self.height * 0.28, INK, "bold")
        canvas.picture(f"{folder_of(self.game)}/box", (9, self.height * 0.52, width - 18, self.height * 0.48 - 12), 4)


class Lobby(Menu):
    _unfinished: Shelved | None = None

    def enter(self) -> None:
        self._unfinished = latest_unfinished()
        self._challenge = home_challenge.challenge_on(home_challenge.today())
        if family := self.app.routes.family:
            family.refresh()
        self.side = BOTTOM
        super().enter()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._challenge.day != home_challenge.today().isoformat():
            self.enter()

    def fill(self, page: Page) -> None:
        routes = self.app.routes
        self._lay_head(page)
        page.foot(
            Way("saves", _("Saved games"), "log", routes.saved_games),
            Way("settings", _("Settings"), "settings", routes.settings),
            Way("kiosk", _("Event kiosk"), "chair", routes.kiosk),
            Way("quit", _("Quit"), "close", routes.quit),
        )
        things: list[Callable[[Page, FRect], None]] = [partial(self._lay_box, game) for game in GAMES]
        if self._unfinished:
            things.append(partial(self._lay_unfinished, self._unfinished))
        if page.narrow or len(flow.grid(page.body, len(things) + 1, PLACE)) > len(things):
            things.append(self._lay_honours)
        else:
            page.foot(
                Way("trophy", _("Trophies"), "trophy", routes.trophies),
                Way("challenge", _("Challenge of the day"), "clock", routes.daily_challenge),
            )
        places = page.grid(page.body, things, PLACE)
        lay_shelves(page, (place.bottom - SHELF - 6 for _lay, place in places))
        for lay, place in places:
            lay(page, place.move_to(height=place.height - SHELF - 6))

    def _lay_head(self, page: Page) -> None:
        family = self.app.routes.family
        evening = family.book.evening(time.time()) if family else []
        if not (family and evening):
            page.heading("Deepseam", 76)
            return
        tally = tally_of(family.book, evening)
        if page.portrait and not page.narrow:
            page.heading("Deepseam", 76)
        if page.portrait:
            box = centred(page.take(max(TALLY_HEIGHT, page.button_height), gap=8), Tally.width_for(tally), 100)
        else:
            head = page.head(96)
            title, box = flow.row(head, (400, min(head.width - 430, Tally.width_for(tally))), 30)
            page.title("heading", "Deepseam", title, 76)
            box = centred(box, box.width, max(TALLY_HEIGHT, page.button_height))
        page.put("tally", Tally(*box.size, tally, len(evening)), box.center, self.app.routes.trophies, height=6)

    def _lay_box(self, game: str, page: Page, place: FRect) -> None:
        """Each of these stands on the bottom of its place."""
        x, y = place.midbottom
        box, blurb = GameBox(game, _width_in(place)), _(board_type(game).manual.blurb)
        set_up = partial(self.app.routes.set_up, game)
        page.put(f"box:{game}", box, (x, y - box.size[1] / 2), set_up, height=10, about=blurb)
        page.put(f"facts:{game}", Facts(min(470, place.width - 12), 46, game), (x, y + 33), height=2)

    def _lay_unfinished(self, saved: Shelved, page: Page, place: FRect) -> None:
        (x, y), width = place.midbottom, _width_in(place)
        resume, height = partial(self.app.routes.open, saved.path), width * 0.74
        page.put("unfinished", SavedGame.of(saved, width, height), (x, y - height / 2), resume, height=10)
        button = Button(width, max(62, page.target + 1), _("Continue"), "play", points=30)
        page.put("continue", button, (x, y + 36), resume)

    def _lay_honours(self, page: Page, place: FRect) -> None:
        routes, y = self.app.routes, place.bottom
        left, right = flow.row(place.inflate(-12, 0), (250, 250), 6)
        trophy = Sprite("table/trophy", min(left.width - 10, place.height * 0.7))
        about = _("Profiles, records and trophies.")
        page.put("trophy", trophy, (left.centerx, y - trophy.size[1] / 2), routes.trophies, height=8, about=about)
        height = min(place.height - 30, (right.width - 24) * 1.3, 250)
        leaf = Calendar(height / 1.3, height, home_challenge.today().day, self._challenge.deal.game)
        at, about = (right.centerx, y - height / 2), _("Challenge of the day")
        page.put("challenge", leaf, at, routes.daily_challenge, height=8, about=about)
        for name, words, box in (("trophy", _("Trophies"), left), ("challenge", _("Challenge"), right)):
            page.put(f"plaque:{name}", Plaque(box.width, 46, words, ""), (box.centerx, y + 33), height=2)


def _width_in(place: FRect) -> float:
    return min(440, place.width - 50, (place.height - 16) / 0.76)
