"""Behind the PIN: the host's settings in tabs, the day's report, and the way out."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import FRect

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.keypads import NewPin
from deepseam.kiosk.saves import visitors_saves
from deepseam.kiosk.score_editor import ScoreEditor
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.staff.games import GamesTab
from deepseam.kiosk.staff.report import ReportTab
from deepseam.kiosk.staff.stand import StandTab
from deepseam.kiosk.staff.tab import IndexTab, Tab
from deepseam.kiosk.staff.visitors import VisitorsTab
from deepseam.kiosk.touch_test import TouchTest
from deepseam.language import N_, _
from deepseam.rules.core import DeepseamError
from deepseam.scenes.menus.menu import Question
from deepseam.scenes.menus.setting_rows import Setting
from deepseam.scenes.menus.settings import LANGUAGES
from deepseam.scenes.page import Page, Way
from deepseam.storage.kiosk_settings import kiosk_folder, kiosk_path, load_kiosk_settings, unusable_pictures
from deepseam.storage.shelf import open_save
from deepseam.table.art.looks import Label
from deepseam.table.layout import flow
from deepseam.table.layout.screen import BOTTOM, cut
from deepseam.table.theme import TEXT

VOLUMES = 0, 0.2, 0.4, 0.6, 0.8, 1


class ScreenTab(Tab):
    title, icon = N_("Screen"), "settings"

    def show(self, page: Page, area: FRect) -> None:
        door = _(
            "Hold the lower left corner for three seconds. If the PIN is lost, write a new one in the settings file."
        )
        files = _("Settings: {path}").format(path=kiosk_path()), _("Games and logs: {path}").format(path=kiosk_folder())
        lines = flow.column(cut(area, BOTTOM, 100), (40, 40), 2)
        for index, (words, line) in enumerate(zip(files, lines, strict=True)):
            page.put(f"path:{index}", Label(*line.size, words, TEXT, name=True), line.center, height=0)
        self.advise(page, flow.centred(area, 1200, 240), [("chair", _("The way back here"), door)])

    def settings(self) -> list[Setting]:
        app = self.app
        displays = range(1, max(1, len(pygame.display.get_desktop_sizes())) + 1)
        return [
            self.cycle("language", _("Language"), LANGUAGES),
            self.scale("volume", _("Volume"), _("Visitors can only lower it."), VOLUMES, "{:.0%}".format),
            self.switch("table_mode", _("Table mode"), _("For a screen lying flat.")),
            self.cycle("display", _("Display"), {each: str(each) for each in displays}),
            Setting("pin", _("PIN"), "", _("Change"), lambda: app.push(NewPin(app, self.screen.refresh))),
            Setting("last", _("Last game"), "", _("Resume"), self._resume),
        ]

    def _resume(self) -> None:
        """For visitors who come back to find their game put away."""
        if not (saves := visitors_saves()):
            self.screen.tell(_("No game has been played yet."))
            return
        try:
            match, _warning = open_save(saves[0])
        except DeepseamError as error:
            self.screen.tell(str(error))
        else:
            self.app.routes.play(match)


TABS: dict[str, type[Tab]] = {
    "games": GamesTab,
    "visitors": VisitorsTab,
    "stand": StandTab,
    "screen": ScreenTab,
    "report": ReportTab,
}


class Staff(Screen):
    foot_room = 280

    def __init__(self, app: KioskApp) -> None:
        super().__init__(app)
        self._display = app.host.display
        self.tab: Tab = GamesTab(self)
        try:
            load_kiosk_settings()
        except DeepseamError as error:
            app.messages.append(str(error))
        app.messages += filter(None, (app.leaderboard.trouble, app.reports.damage, app.reports.trouble))
        app.reports.damage = ""
        if skipped := unusable_pictures(app.host):
            app.messages.append(" ".join(skipped))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.tab.work():
            self.refresh()

    def fill(self, page: Page) -> None:
        app = self.app
        page.heading(_("Staff"), 50)
        leave = _("Leave the kiosk and show the desktop?"), _("Leave"), self._leave
        page.foot(
            Way("leave", _("Leave kiosk"), "close", lambda: app.push(Question(app, *leave))),
            Way("scores", _("Leaderboard"), "trophy", lambda: app.push(ScoreEditor(app))),
            Way("touch", _("Touch test"), "fit", lambda: app.push(TouchTest(app))),
            Way("back", _("Done"), "check", app.routes.leave_staff),
        )
        self._lay_tabs(page)
        self.tab.fill(page)

    def _lay_tabs(self, page: Page) -> None:
        for names in reversed(flow.in_rows(list(TABS), 3 if page.narrow else len(TABS))):
            strip = page.take(max(60, page.target + 1), BOTTOM, 12)
            for name, box in zip(names, flow.row(strip, [288] * len(names), 8), strict=True):
                tab = TABS[name]
                look = IndexTab(
                    *box.size,
                    _(tab.title),
                    tab.icon if box.width > 240 and not page.narrow else "",
                    type(self.tab) is tab,
                )
                page.put(f"tab:{name}", look, box.center, partial(self._open, tab))

    def _open(self, tab: type[Tab]) -> None:
        self.tab, self.leaf, self.message = tab(self), 0, ""
        self.app.sounds.play("flip", 0.5)
        self.refresh(at_once=True)

    def close(self) -> None:
        if self.app.running and self.app.host.display != self._display:
            self.app.reopen, self.app.running = True, False

    def _leave(self) -> None:
        self.app.running = False
