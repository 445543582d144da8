"""The cover that hides the table while the screen is passed. It shows only what all may know."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from deepseam.boards.board import names_of
from deepseam.boards.figures import Cast, figure_look
from deepseam.boards.reports import Report
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.page import Page
from deepseam.scenes.play.news import Slip, slip
from deepseam.scenes.scene import Scene
from deepseam.table.art.looks import Lamplight
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM, TOP, cut
from deepseam.table.theme import GOLD

MOST_RECAPPED = 4


def _recap(reports: Sequence[Report], seats: Sequence[Seat], seat: int, width: float) -> list[Slip]:
    return [slip(report, seats, seat, width, 28) for report in reports]


def _lay_recap(page: Page, slips: Sequence[Slip], room: FRect) -> None:
    page.words("recap", _("Since your last turn"), cut(room, TOP, 44), 26, GOLD, "bold")
    for index, look in enumerate(slips):
        page.put(f"recap:{index}", look, cut(room, TOP, look.height + 6).center)


class CoverScene(Scene):
    def __init__(
        self,
        app: App,
        seats: Sequence[Seat],
        seat: int,
        facing: int,
        then: Callable[[bool], None],
        recap: Sequence[Report] = (),
        cast: Cast = "miner",
    ) -> None:
        """`then` is told whether the hand is to be shown. `recap` is what was done to the seat since it last acted."""
        super().__init__(app)
        self._recap = partial(_recap, recap[-MOST_RECAPPED:], seats, seat)
        self.seat, self.name = seats[seat], names_of(seats)[seat]
        self.facing, self.then, self.cast = facing, then, cast

    def lay_out(self) -> Arrangement:
        page = Page(self.app.size, self.facing, flat=self.app.settings.table_mode)
        slips = self._recap(min(836, page.body.width - 64))
        told = sum(each.height + 6 for each in slips) + 44 if slips else 0
        page.dialog(900, 860 + told)
        back = page.take(page.button_height + 16, BOTTOM, 12)
        show = page.take(96, BOTTOM, 20)
        advice = page.take(56 + told, BOTTOM, 0)
        heading = page.take(130, BOTTOM, 0)
        self._lay_figure(page, page.body)
        if slips:
            _lay_recap(page, slips, cut(advice, BOTTOM, told))
        call = _("For {name}'s eyes only") if self.app.settings.table_mode else _("Pass the screen to {name}")
        page.title("heading", call.format(name=self.name), heading, 52)
        page.words("advice", _("Everyone else: look away."), advice, 30)
        page.button("show", _("Show my hand"), centred(show, 520, 96), lambda: self._lift(True), "eye", points=36)
        page.button("back", _("Back to the table"), centred(back, 400, page.button_height), lambda: self._lift(False))
        return page.arrangement()

    def _lay_figure(self, page: Page, stage: FRect) -> None:
        unit = figure_look(self.cast, self.seat, 1)
        width = min(unit.baked_width, 0.94 * stage.height / unit.size[1])
        light = centred(stage, 1.5 * stage.height, stage.height)
        page.put("light", Lamplight(*light.size), light.center, height=0)
        page.put("figure", figure_look(self.cast, self.seat, width), stage.center, height=6)

    def _lift(self, show: bool) -> None:
        self.then(show)
        self.app.pop()
