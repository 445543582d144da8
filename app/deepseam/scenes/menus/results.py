"""The results: who won and why, with leaves for the scores and the race."""

from __future__ import annotations

from functools import cached_property, partial

from pygame import FRect

from deepseam.boards import board_type, ending_of
from deepseam.bots.review import why_no_review
from deepseam.language import N_, _
from deepseam.match import Match, new_match
from deepseam.scenes.app import App
from deepseam.scenes.menus.evening import TALLY_HEIGHT, Tally, news_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.podium import cheers, lay_podium, placings
from deepseam.scenes.menus.race import Chart, RacePlot, chart_of
from deepseam.scenes.menus.score_sheet import lay_scores
from deepseam.scenes.menus.tonight import lay_tonight, least_width
from deepseam.scenes.menus.turning import lay_turning
from deepseam.scenes.page import Page, Way
from deepseam.scenes.play.viewing import outcome
from deepseam.table.art import text
from deepseam.table.layout import flow
from deepseam.table.layout.flat import Places, places_round
from deepseam.table.layout.flow import GAP, centred
from deepseam.table.layout.screen import BOTTOM, RIGHT, cut

NARROW_TAB = 190
TABS = {"awards": N_("Awards"), "scores": N_("Scores"), "race": N_("The race"), "tonight": N_("Tonight")}


class Results(Menu):
    offers_review = True

    def __init__(self, app: App, match: Match, places: Places = ()) -> None:
        super().__init__(app)
        self.match, self.places = match, places
        self.board = board_type(match.game.id)(match.game)
        self.tab = "awards"
        self.opened = ""
        """The line of the scores whose parts are shown."""
        self._cheered = False
        self._put_into_words()

    def _put_into_words(self) -> None:
        self.ending = ending_of(self.match)
        self.news = news_of(self.app, self.match)
        self.placings = placings(self.ending, self.news.honours)
        vars(self).pop("chart", None)

    def enter(self) -> None:
        self._put_into_words()
        super().enter()
        if not self._cheered:
            self._cheered = True
            self.refresh(cheers(self.ending))

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.match)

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
        elif self.tab == "tonight":
            lay_tonight(page, self.news, self.match.seats)
        else:
            self._lay_race(page)

    def _lay_race(self, page: Page) -> None:
        if cause := why_no_review(self.match):
            page.words("no-race", cause, centred(page.body, 900, 200), 30)
            return
        page.lay_felt()
        box = centred(page.body, 1500, 900)
        if self.offers_review:
            beside = box.width > 2.4 * box.height
            room = cut(box, RIGHT, 280) if beside else cut(box, BOTTOM, page.button_height)
            cut(box, RIGHT if beside else BOTTOM, GAP)
            button = centred(room, 440, 110)
            page.button("review", _("Luck or skill?"), button, partial(self.app.routes.review, self.match), "hint")
        page.put("race", RacePlot(*box.size, self.chart), box.center, height=8)

    def _lay_verdict(self, page: Page) -> None:
        headline, why, width = outcome(self.match), self.ending.verdict(), min(1700, page.body.width)
        large, small = (48, 26) if page.narrow else (72, 30)
        if text.width_of(headline, large, "title") > width:
            large = 36 if page.narrow else 44
        heights = text.height_of(headline, width - 20, large, "title") + 8, text.height_of(why, width - 20, small) + 8
        above, below = flow.column(centred(page.head(sum(heights) + 8), width, sum(heights)), heights, 0)
        page.title("outcome", headline, above, large)
        page.words("why", why, below, small)

    def _lay_tally(self, page: Page, strip: FRect, tabs: int) -> None:
        """Beside the tabs or else above them, if there is room for all of it. It has a leaf of its own besides."""
        tally = self.news.tally
        beside = strip.width - tabs * NARROW_TAB - GAP
        if tally and beside >= least_width(tally):
            box = cut(strip, RIGHT, min(beside, Tally.width_for(tally)))
            box = box.inflate(0, TALLY_HEIGHT - strip.height).move(0, -6)
            cut(strip, RIGHT, GAP)
            cut(page.body, BOTTOM, 14)
        elif tally and self.tab == "awards" and page.body.height > 900 and page.body.width >= least_width(tally):
            box = centred(page.take(TALLY_HEIGHT, BOTTOM), Tally.width_for(tally), TALLY_HEIGHT)
        else:
            return
        if self.tab != "tonight":
            page.put("tally", Tally(*box.size, tally, self.news.games), box.center, height=6)

    def _lay_tabs(self, page: Page) -> None:
        tabs = [tab for tab in TABS if tab != "tonight" or self.news.tally or self.news.honours]
        strip = page.take(max(56, page.target + 1), BOTTOM)
        self._lay_tally(page, strip, len(tabs))
        for tab, box in zip(tabs, flow.row(strip, [240] * len(tabs), 8), strict=True):
            page.button(f"tab:{tab}", _(TABS[tab]), box, partial(self._show, tab), chosen=tab == self.tab, points=26)

    def _show(self, tab: str) -> None:
        self.table.cue_player.finish()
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
        places = self.places or places_round(self.app.size, len(seats))
        lay_turning(self, page, (side for (side, _number), seat in zip(places, seats, strict=True) if not seat.bot))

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
