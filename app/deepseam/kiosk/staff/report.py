"""The staff's tab for the day's report."""

from __future__ import annotations

from pygame import FRect

from deepseam.kiosk.screen import Screen
from deepseam.kiosk.staff.games import title_of
from deepseam.kiosk.staff.report_looks import BusyHours, Counter, Ledger, LedgerLine, column_width, stacks_of
from deepseam.kiosk.staff.tab import Tab
from deepseam.language import N_, _
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES
from deepseam.scenes.page import Page
from deepseam.storage.report_figures import export, figures_of
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM, TOP, cut

TITLES = 270
"""The least room that the ledger keeps for the games' titles. Columns are left out to make it."""
COUNTERS = {
    "visits": N_("Visits"),
    "players": N_("Players"),
    "begun": N_("Games begun"),
    "finished": N_("Finished"),
    "timed_out": N_("Ended by time"),
    "abandoned": N_("Abandoned"),
    "cut_off": N_("Cut off"),
    "lessons": N_("Lessons"),
    "faults": N_("Faults"),
}
COLUMNS = {
    "begun": N_("Begun"),
    "finished": N_("Finished"),
    "abandoned": N_("Abandoned"),
    "lessons": N_("Lessons"),
    "minutes": N_("Minutes"),
}


class ReportTab(Tab):
    title, icon = N_("Report"), "log"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._days = sorted({*self.app.reports.days(), self.app.today()})
        self._read(self._days.index(self.app.today()))

    def _read(self, at: int) -> None:
        self._at = at
        self.report, damage = self.app.reports.peek(self._days[at])
        if damage:
            self.app.messages.append(damage)

    def _go_to(self, at: int) -> None:
        self._read(at)
        self.app.sounds.play("flip", 0.5)
        self.screen.refresh(at_once=True)

    def fill(self, page: Page) -> None:
        self._lay_days(page, page.take(page.button_height, BOTTOM))
        if page.narrow:
            leaves = self._lay_counters, self._lay_hours, self._lay_ledger
            leaves[page.pager(page.body, len(leaves))](page, page.body)
            return
        page.lay_felt()
        area = page.body.inflate(-24, 0)
        self._lay_counters(page, cut(area, TOP, 220 if page.portrait else 124))
        cut(area, TOP, 16)
        hours, ledger = flow.column(area, (600, 560)) if page.portrait else flow.row(area, (1000, 1100))
        self._lay_hours(page, hours)
        self._lay_ledger(page, ledger)

    def _lay_days(self, page: Page, strip: FRect) -> None:
        at, last = self._at, len(self._days) - 1
        earlier, day, later, button = flow.row(strip, (110, 240, 110, 356), 8)
        page.button("earlier", "", earlier, (lambda: self._go_to(at - 1)) if at else None, "back", repeats=True)
        page.words("day", _("Today") if self.report.day == self.app.today() else str(self.report.day), day, 32)
        page.button("later", "", later, (lambda: self._go_to(at + 1)) if at < last else None, "next", repeats=True)
        page.button("export", _("Export CSV"), button, self._export, "" if page.narrow else "log")

    def _lay_counters(self, page: Page, area: FRect) -> None:
        figures = figures_of(self.report)
        boxes = flow.grid(area, len(COUNTERS), Cell((110, 100), (300, 130), 10))
        for (key, words), box in zip(COUNTERS.items(), boxes, strict=False):
            look = Counter(*box.size, figures[key], _(words), alarming=key == "faults" and figures[key] > 0)
            page.put(f"count:{key}", look, box.center, height=6)

    def _lay_hours(self, page: Page, area: FRect) -> None:
        stacks = stacks_of(figures_of(self.report)["hours"], area.width)
        page.put("hours", BusyHours(*area.size, stacks), area.center, height=0)

    def _lay_ledger(self, page: Page, area: FRect) -> None:
        games = figures_of(self.report)["games"]
        keys = list(COLUMNS)
        while len(keys) > 2 and sum(column_width(_(COLUMNS[key])) for key in keys) > area.width - TITLES:
            del keys[-2]
        lines = [
            LedgerLine(game, title_of(game), tuple(games.get(game, {}).get(key, 0) for key in keys)) for game in GAMES
        ]
        look = Ledger(*area.size, tuple(_(COLUMNS[key]) for key in keys), tuple(lines))
        page.put("ledger", look, area.center, height=6)

    def _export(self) -> None:
        try:
            self.screen.tell(_("Exported to {path}").format(path=export(self.report)), "check")
        except DeepseamError as error:
            self.screen.tell(str(error))
