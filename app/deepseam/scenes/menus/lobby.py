"""The lobby: the games' boxes on a shelf, and the game to continue."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.boxes import Facts, GameBox
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.saved_games import SavedGame
from deepseam.scenes.page import Page, Way
from deepseam.storage.shelf import Shelved, latest_unfinished
from deepseam.table.art.looks import Button, Picture, Sprite
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM

SHELF = 70
PLACE = Cell((440, 330), (580, 432), 0)
"""For a box and the shelf under it."""


def lay_shelves(page: Page, tops: Iterable[float]) -> None:
    """One across the page at each height that something stands at."""
    for index, top in enumerate(sorted(set(tops))):
        page.put(
            f"shelf:{index}",
            Picture(page.body.width, SHELF, "table/shelf", 6),
            (page.body.centerx, top + 22),
            height=12,
        )


class Lobby(Menu):
    _unfinished: Shelved | None = None

    def enter(self) -> None:
        self._unfinished = latest_unfinished()
        self.side = BOTTOM
        super().enter()

    def fill(self, page: Page) -> None:
        routes = self.app.routes
        page.heading("Deepseam", 76)
        page.foot(
            Way("saves", _("Saved games"), "log", routes.saved_games),
            Way("settings", _("Settings"), "settings", routes.settings),
            Way("kiosk", _("Event kiosk"), "chair", routes.kiosk),
            Way("quit", _("Quit"), "close", routes.quit),
        )
        places = page.grid(page.body, [*GAMES, ""], PLACE)
        lay_shelves(page, (place.bottom - SHELF - 6 for _game, place in places))
        for game, place in places:
            x, y = place.centerx, place.bottom - SHELF - 6
            width = min(440, place.width - 50, (place.height - SHELF - 22) / 0.76)
            if not game:
                self._lay_unfinished(page, x, y, width)
                continue
            box, blurb = GameBox(game, width), _(board_type(game).manual.blurb)
            page.put(f"box:{game}", box, (x, y - box.size[1] / 2), partial(routes.set_up, game), height=10, about=blurb)
            page.put(f"facts:{game}", Facts(min(470, place.width - 12), 46, game), (x, y + 33), height=2)

    def _lay_unfinished(self, page: Page, x: float, y: float, width: float) -> None:
        """Standing on a point of a shelf."""
        if saved := self._unfinished:
            resume, height = partial(self.app.routes.open, saved.path), width * 0.74
            page.put("unfinished", SavedGame.of(saved, width, height), (x, y - height / 2), resume, height=10)
            button = Button(width, max(62, page.target + 1), _("Continue"), "play", points=30)
            page.put("continue", button, (x, y + 36), resume)
        else:
            trophy = Sprite("table/trophy", width / 2)
            page.put("trophy", trophy, (x, y - trophy.size[1] / 2), height=8, about=_("Pick a box to play."))
