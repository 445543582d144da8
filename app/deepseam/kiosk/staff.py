"""Behind the PIN: the host's settings, and the way out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from deepseam.boards import board_type
from deepseam.files.shaping import plain
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.keypads import NewPin
from deepseam.kiosk.saves import visitors_saves
from deepseam.kiosk.score_editor import ScoreEditor
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.touch_test import TouchTest
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.menu import Question, following
from deepseam.scenes.menus.setting_rows import Setting, lay_settings
from deepseam.scenes.menus.settings import LANGUAGES, percentages
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Page, Way
from deepseam.storage.kiosk_settings import LONGEST_TITLE, kiosk_folder, kiosk_path, load_kiosk_settings
from deepseam.storage.shelf import open_save
from deepseam.table.art.looks import Faint, Label
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM, TOP, cut
from deepseam.table.theme import TEXT

IDLE_TIMES = 30, 60, 90, 120, 180, 300, 600


class Staff(Screen):
    def __init__(self, app: KioskApp) -> None:
        super().__init__(app)
        self._display = app.host.display
        self._saves = visitors_saves()
        try:
            load_kiosk_settings()
        except DeepseamError as error:
            app.messages.append(str(error))
        if app.leaderboard.trouble:
            app.messages.append(app.leaderboard.trouble)

    def fill(self, page: Page) -> None:
        app = self.app
        heading, *lines = flow.column(page.head(168), (84, 40, 40), 2)
        page.title("heading", _("Staff"), heading, 62)
        files = _("Settings: {path}").format(path=kiosk_path()), _("Games and logs: {path}").format(path=kiosk_folder())
        for index, (words, line) in enumerate(zip(files, lines, strict=True)):
            page.put(f"path:{index}", Label(*line.size, words, TEXT, name=True), line.center, height=0)
        leave = _("Leave the kiosk and show the desktop?"), _("Leave"), self._leave
        page.foot(
            Way("leave", _("Leave kiosk"), "close", lambda: app.push(Question(app, *leave))),
            Way("scores", _("Leaderboard"), "trophy", lambda: app.push(ScoreEditor(app))),
            Way("touch", _("Touch test"), "fit", lambda: app.push(TouchTest(app))),
            Way("back", _("Done"), "check", app.routes.leave_staff),
        )
        page.felt = page.take(360 if page.narrow else 640 if page.portrait else 430)
        self._lay_games(page, page.felt.inflate(-24, -20))
        displays = range(1, max(1, len(pygame.display.get_desktop_sizes())) + 1)
        settings = [
            Setting("title", _("Title"), "", _("Change"), self._retitle),
            self._choice("language", _("Language"), LANGUAGES),
            self._choice("volume", _("Volume"), percentages(0, 0.2, 0.4, 0.6, 0.8, 1)),
            self._choice("idle_seconds", _("Idle time"), {each: f"{each} s" for each in IDLE_TIMES}),
            self._choice("table_mode", _("Table mode")),
            self._choice("display", _("Display"), {each: str(each) for each in displays}),
            self._choice("challenge", _("Challenge of the day")),
            Setting("pin", _("PIN"), "", _("Change"), lambda: app.push(NewPin(app, self.refresh))),
            Setting("last", _("Last game"), "", _("Resume"), self._resume),
        ]
        lay_settings(page, page.body, settings, (680, 96), narrowest=430)

    def _lay_games(self, page: Page, area: FRect) -> None:
        """A button for each, under its box if there is room."""
        page.title("offer", _("Games on offer"), cut(area, TOP, 56), 40)
        places = flow.grid(area, len(GAMES), Cell((250, page.button_height), (350, 340), 10))
        for game, place in zip(GAMES, places, strict=False):
            on, button = game in self.app.host.games, cut(place, BOTTOM, page.button_height)
            if place.height > 150:
                box = GameBox(game, min(place.width - 30, (place.height - 12) / 0.76))
                page.put(f"box:{game}", box if on else Faint(box, 0.3), place.center, height=8 if on else 0)
            icon = "" if button.width < 300 else "check" if on else "close"
            title = _(board_type(game).manual.title)
            page.button(f"offer:{game}", title, button, partial(self._offer, game), icon, chosen=on, points=TEXT)

    def close(self) -> None:
        if self.app.running and self.app.host.display != self._display:
            self.app.reopen, self.app.running = True, False

    def _choice(self, field: str, title: str, choices: Mapping[Any, str] | None = None) -> Setting:
        value = getattr(self.app.host, field)
        change = partial(self._change, **{field: following(list(choices), value) if choices else not value})
        return Setting(field, title, "", choices.get(value, str(value)) if choices else value, change)

    def _change(self, **changes: Any) -> None:
        self.app.change_host(**changes)
        self.enter()

    def _offer(self, game: str) -> None:
        if games := [each for each in GAMES if (each in self.app.host.games) != (each == game)]:
            self._change(games=games)
        else:
            self.tell(_("At least one game stays on offer."))

    def _retitle(self) -> None:
        def titled(title: str) -> None:
            self._change(title=plain(title)[:LONGEST_TITLE])

        self.app.push(TextEntry(self.app, _("Title"), self.app.host.title, titled, LONGEST_TITLE))

    def _resume(self) -> None:
        """For visitors who come back to find their game put away."""
        if not self._saves:
            self.tell(_("No game has been played yet."))
            return
        try:
            match, _warning = open_save(self._saves[0])
        except DeepseamError as error:
            self.tell(str(error))
        else:
            self.app.routes.play(match)

    def _leave(self) -> None:
        self.app.running = False
