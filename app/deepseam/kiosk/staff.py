"""Behind the PIN: the host's settings, and the way out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame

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
from deepseam.scenes.menus.menu import Page, Question, following
from deepseam.scenes.menus.settings import LANGUAGES, percentages
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.storage.kiosk_settings import LONGEST_TITLE, kiosk_folder, kiosk_path, load_kiosk_settings
from deepseam.storage.shelf import open_save
from deepseam.table.art.canvas import Box
from deepseam.table.art.looks import Button, Faint, Label
from deepseam.table.theme import GOLD, TEXT

IDLE_TIMES = 30, 60, 90, 120, 180, 300, 600


class Staff(Screen):
    felt = 60, 216, 1800, 410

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
        app, host = self.app, self.app.host
        page.heading(_("Staff"))
        files = _("Settings: {path}").format(path=kiosk_path()), _("Games and logs: {path}").format(path=kiosk_folder())
        for index, words in enumerate(files):
            page.put(f"path:{index}", Label(1800, 40, words, TEXT, name=True), 960, 134 + 42 * index, height=0)
        page.words("offer", _("Games on offer"), (100, 222, 1720, 56), 40, GOLD, "title")
        pitch = 1770 / len(GAMES)
        for index, game in enumerate(GAMES):
            x, on, box = 960 + (index - (len(GAMES) - 1) / 2) * pitch, game in host.games, GameBox(game, pitch - 44)
            page.put(f"box:{game}", box if on else Faint(box, 0.3), x, 404, height=8 if on else 0)
            look = Button(pitch - 14, 68, _(board_type(game).manual.title), "check" if on else "close", True, on, TEXT)
            page.put(f"offer:{game}", look, x, 578, partial(self._offer, game))
        boxes = ((60 + index % 3 * 606, 646 + index // 3 * 104, 588, 92) for index in range(9))
        page.setting("title", _("Title"), "", _("Change"), next(boxes), self._retitle)
        displays = range(1, max(1, len(pygame.display.get_desktop_sizes())) + 1)
        self._choice(page, "language", _("Language"), next(boxes), LANGUAGES)
        self._choice(page, "volume", _("Volume"), next(boxes), percentages(0, 0.2, 0.4, 0.6, 0.8, 1))
        self._choice(page, "idle_seconds", _("Idle time"), next(boxes), {each: f"{each} s" for each in IDLE_TIMES})
        self._choice(page, "table_mode", _("Table mode"), next(boxes))
        self._choice(page, "display", _("Display"), next(boxes), {each: str(each) for each in displays})
        self._choice(page, "challenge", _("Challenge of the day"), next(boxes))
        page.setting("pin", _("PIN"), "", _("Change"), next(boxes), lambda: app.push(NewPin(app, self.refresh)))
        page.setting("last", _("Last game"), "", _("Resume"), next(boxes), self._resume)
        leave = _("Leave the kiosk and show the desktop?"), _("Leave"), self._leave
        page.foot(
            ("leave", _("Leave kiosk"), "close", lambda: app.push(Question(app, *leave))),
            ("scores", _("Leaderboard"), "trophy", lambda: app.push(ScoreEditor(app))),
            ("touch", _("Touch test"), "fit", lambda: app.push(TouchTest(app))),
            ("back", _("Done"), "check", app.routes.leave_staff),
        )

    def close(self) -> None:
        if self.app.running and self.app.host.display != self._display:
            self.app.reopen, self.app.running = True, False

    def _choice(self, page: Page, field: str, title: str, box: Box, choices: Mapping[Any, str] | None = None) -> None:
        value = getattr(self.app.host, field)
        change = partial(self._change, **{field: following(list(choices), value) if choices else not value})
        page.setting(field, title, "", choices.get(value, str(value)) if choices else value, box, change)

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
