"""The lobby: the games' boxes on a shelf, and the game to continue."""

from __future__ import annotations

from functools import partial

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.boxes import Facts, GameBox
from deepseam.scenes.menus.menu import Menu, Page
from deepseam.scenes.menus.saved_games import SavedGame
from deepseam.storage.shelf import Shelved, latest_unfinished
from deepseam.table.art.looks import Button, Label, Picture, Sprite
from deepseam.table.theme import GOLD

SHELVES = 452, 884
"""The height on the page at which things stand on each shelf."""


def lay_shelves(page: Page, count: int) -> list[tuple[float, float, float]]:
    """Put up the shelves, and return for each of `count` things its x, the y that it stands on, and its width."""
    columns = -(-count // len(SHELVES))
    pitch = 1740 / max(3, columns)
    for y in SHELVES:
        page.put(f"shelf:{y}", Picture(1840, 70, "table/shelf", 6), 960, y + 22, height=12)
    places: list[tuple[float, float, float]] = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        places.append((960 + (column - (in_row - 1) / 2) * pitch, SHELVES[row], min(440, pitch - 30)))
    return places


def lay_title(page: Page, title: str) -> None:
    page.put("title", Label(1400, 100, title, 76, GOLD, "title"), 960, 58, height=4)


class Lobby(Menu):
    _unfinished: Shelved | None = None

    def enter(self) -> None:
        self._unfinished = latest_unfinished()
        super().enter()

    def fill(self, page: Page) -> None:
        routes = self.app.routes
        lay_title(page, "Deepseam")
        *places, (x, y, width) = lay_shelves(page, len(GAMES) + 1)
        for game, (box_x, box_y, box_width) in zip(GAMES, places, strict=True):
            box, blurb = GameBox(game, box_width), _(board_type(game).manual.blurb)
            page.put(
                f"box:{game}", box, box_x, box_y - box.size[1] / 2, partial(routes.set_up, game), height=10, about=blurb
            )
            page.put(f"facts:{game}", Facts(box_width + 30, 46, game), box_x, box_y + 33, height=2)
        if saved := self._unfinished:
            resume = partial(routes.open, saved.path)
            page.put("unfinished", SavedGame.of(saved, width, 326), x, y - 163, resume, height=10)
            page.put("continue", Button(width, 62, _("Continue"), "play", points=30), x, y + 36, resume)
        else:
            page.put("trophy", Sprite("table/trophy", 220), x, y - 122, height=8, about=_("Pick a box to play."))
        page.foot(
            ("saves", _("Saved games"), "log", routes.saved_games),
            ("settings", _("Settings"), "settings", routes.settings),
            ("kiosk", _("Event kiosk"), "chair", routes.kiosk),
            ("quit", _("Quit"), "close", routes.quit),
        )
