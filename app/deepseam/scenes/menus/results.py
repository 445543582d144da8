"""The results: who won and why, with leaves for the scores and the race."""

from __future__ import annotations

from functools import cached_property, partial

from deepseam.boards import board_type, ending_of
from deepseam.language import N_, _
from deepseam.match import Match, new_match
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.podium import lay_podium, placings
from deepseam.scenes.menus.race import Chart, RacePlot, chart_of
from deepseam.scenes.menus.score_sheet import lay_scores
from deepseam.scenes.page import Page, Way
from deepseam.scenes.play.viewing import outcome
from deepseam.table.art import text
from deepseam.table.art.looks import Button
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.layout.shapes import seating_for

TURN_BUTTON = 280, 56
TABS = {"awards": N_("Awards"), "scores": N_("Scores"), "race": N_("The race")}


class Results(Menu):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.board = board_type(match.game.id)(match.game)
        self.tab = "awards"
        self.opened = ""
        """The line of the scores whose parts are shown."""
        self._put_into_words()

    def _put_into_words(self) -> None:
        self.ending = ending_of(self.match)
        self.placings = placings(self.ending, {})
        vars(self).pop("chart", None)

    def enter(self) -> None:
        self._put_into_words()
        super().enter()

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.ending)

    def fill(self, page: Page) -> None:
        if self.flat:
            self._lay_turning(page)
        self._lay_verdict(page)
        self.fill_foot(page)
        self._lay_tabs(page)
        if self.tab == "awards":
            lay_podium(page, self.ending, self.placings)
        elif self.tab == "scores":
            lay_scores(page, self.ending, self.opened, self._open)
        else:
            box = centred(page.body, 1500, 900)
            page.put("race", RacePlot(*box.size, self.chart), box.center, height=8)

    def _lay_verdict(self, page: Page) -> None:
        headline, why, width = outcome(self.match), self.ending.why(), min(1700, page.body.width)
        large, small = (48, 26) if page.narrow else (72, 30)
        if text.width_of(headline, large, "title") > width:
            large = 36 if page.narrow else 44
        heights = text.height_of(headline, width - 20, large, "title") + 8, text.height_of(why, width - 20, small) + 8
        above, below = flow.column(centred(page.head(sum(heights) + 8), width, sum(heights)), heights, 0)
        page.title("outcome", headline, above, large)
        page.words("why", why, below, small)

    def _lay_tabs(self, page: Page) -> None:
        strip = page.take(max(56, page.target + 1), BOTTOM)
        for (tab, words), box in zip(TABS.items(), flow.row(strip, [240] * len(TABS), 8), strict=True):
            page.button(f"tab:{tab}", _(words), box, partial(self._show, tab), chosen=tab == self.tab, points=26)

    def _show(self, tab: str) -> None:
        self.tab = tab
        self._turn_up()

    def _open(self, line: str) -> None:
        self.opened = "" if line == self.opened else line
        self._turn_up()

    def _turn_up(self) -> None:
        self.leaf = 0
        self.app.sounds.play("flip", 0.5)
        self.refresh(at_once=True)

    def _lay_turning(self, page: Page) -> None:
        """A button at each other side where a person sits."""
        seats = self.match.seats
        sides = seating_for(self.app.size, self.board.needs, len(seats), 0, flat=True, holds=False).sides
        for side in sorted({side for side, seat in zip(sides, seats, strict=True) if not seat.bot} - {page.side}):
            at, angle = page.edge(side, TURN_BUTTON)
            look = Button(*TURN_BUTTON, _("Turn to me"), "eye")
            page.put(f"face:{side}", look, at, partial(self._face, side), angle=angle)

    def _face(self, side: int) -> None:
        self.side = side
        self.app.sounds.play("flip", 0.5)
        self.enter()

    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        page.foot(
            Way("lobby", _("Lobby"), "back", routes.lobby),
            Way("table", _("See the table"), "eye", self.app.pop),
            Way("replay", _("Replay"), "first", partial(routes.replay, self.match)),
            Way("rematch", _("Rematch"), "play", self.rematch),
        )

    def rematch(self) -> None:
        game = self.match.game
        seats = [seat.owner for seat in self.match.seats]
        self.app.routes.play(new_match(game.id, options=game.options, seats=seats, layout=game.layout))
