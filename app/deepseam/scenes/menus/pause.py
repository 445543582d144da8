"""The menu over a game in progress."""

from __future__ import annotations

from functools import partial

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Call, Menu, Page
from deepseam.scenes.menus.seat_rows import lay_seat
from deepseam.session import Session
from deepseam.table.theme import GOLD, TEXT


class PauseScene(Menu):
    over_game = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.manual = board_type(session.match.game.id)(session.match.game).manual

    def fill(self, page: Page) -> None:
        routes, match, manual = self.app.routes, self.session.match, self.manual
        page.sheet("sheet", (260, 130, 1400, 860), dark=True)
        page.words("title", _(manual.title), (300, 146, 1320, 80), 54, GOLD, "title")
        top = 590 - (len(match.seats) - 1) * 46
        for index, seat in enumerate(match.seats):
            lay_seat(page, self.app, index, seat, (310, top + index * 92), partial(self._change_seat, index))
        page.words("seats", _("A seat can pass between a person and a bot."), (290, top - 110, 620, 64), TEXT)
        for index, (key, words) in enumerate(manual.switches.items()):
            box = 960, 250 + index * 96, 650, 86
            page.setting(
                f"switch:{key}",
                _(words),
                "",
                self.app.settings.switches.get(key, True),
                box,
                partial(self._switch, key),
            )
        buttons: tuple[tuple[str, str, str, Call], ...] = (
            ("resume", _("Resume"), "play", self.app.pop),
            ("rules", _("Rules"), "rules", partial(routes.rules, match.game)),
            ("settings", _("Settings"), "settings", routes.settings),
            ("leave", _("Save and leave"), "back", routes.lobby),
        )
        for index, (name, words, icon, call) in enumerate(buttons):
            page.button(name, words, 1285, 440 + 48 * len(manual.switches) + index * 100, call, 520, icon)

    def _change_seat(self, index: int, seat: Seat) -> None:
        self.session.change_seat(index, seat)
        self.refresh()

    def _switch(self, key: str) -> None:
        switches = self.app.settings.switches
        self.app.change(switches=switches | {key: not switches.get(key, True)})
        self.refresh()
