"""The review of a finished game: each player's luck, choices and turning points. It fills in as the worker goes on."""

from __future__ import annotations

import logging
from functools import partial

from pygame import FRect

from deepseam.boards.board import names_of
from deepseam.bots.chances import Chances
from deepseam.bots.review import Findings, TurningPoint, summed_up
from deepseam.bots.worker import BotFailure
from deepseam.language import _
from deepseam.match import Match
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.race import RacePlot, Spotlight, chart_of
from deepseam.scenes.menus.review_looks import Ledger, PointCard, Progress, SeatTab
from deepseam.scenes.page import Page, Way
from deepseam.scenes.play.turning_point import Teller
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP, centred
from deepseam.table.layout.screen import BOTTOM, RIGHT, TOP, cut

LEDGER_HEIGHT = 108
CARD_HEIGHT = 176
LEAST_CHART = 330

_log = logging.getLogger(__name__)


class ReviewScene(Menu):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self._course = Chances(match.game).by_turn(match)
        self.findings = Findings()
        self.review = summed_up(self.findings, self._course)
        self.seat = next((seat for seat, who in enumerate(match.seats) if not who.owner.bot), 0)
        self.working = True
        self._asked = False
        if match.origin is not None:
            self.message = _("The earlier moves of this game are lost, so the review starts after them.")

    def enter(self) -> None:
        self.chart, self._teller = chart_of(self.match), Teller(self.match)
        self._asked = False
        super().enter()

    @property
    def finished(self) -> bool:
        return self.findings.steps == len(self.match.steps)

    @property
    def busy(self) -> bool:
        return super().busy or self.working

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.working and not self._asked:
            self._asked = True
            self.app.thinker.ask_review(self.match, self.findings)
        elif self.working:
            self._take_findings()

    def _take_findings(self) -> None:
        try:
            found = self.app.thinker.answer()
        except BotFailure as failure:
            _log.error("The review failed: %s", failure)
            self.working = False
            self.tell(_("The review could not go on. The cause is in deepseam.log."))
            return
        if isinstance(found, Findings):
            self.findings, self.review = found, summed_up(found, self._course)
            self.working, self._asked = not self.finished, False
            if self.finished and found.unjudged:
                self.message, self._icon = _("This game is so long that some moves were not judged."), "hint"
            self.refresh()

    def _stop_or_go_on(self) -> None:
        self.app.thinker.cancel()
        self.working, self._asked = not self.working, False
        self.refresh(at_once=True)

    def close(self) -> None:
        if self.working:
            self.app.thinker.cancel()

    def fill(self, page: Page) -> None:
        if page.body.height > 800:
            page.heading(_("Luck or skill?"), 48 if page.narrow else 62)
        self._lay_foot(page)
        self._lay_seats(page)
        if not page.narrow and page.body.height > 700:
            page.lay_felt()
            page.body.inflate_ip(-8, 0)
        body = page.body
        if page.portrait and body.height > body.width:
            side = cut(body, BOTTOM, min(body.height, LEDGER_HEIGHT + 3 * (CARD_HEIGHT + 10)))
            cut(body, BOTTOM, GAP)
        elif body.height >= 520:
            side = cut(body, RIGHT, min(760, body.width * 0.46))
            cut(body, RIGHT, GAP)
        else:
            side = cut(body, TOP, body.height)
        if body.height >= LEAST_CHART:
            page.put("race", RacePlot(*body.size, self.chart, self._spotlight()), body.center, height=8)
        self._lay_findings(page, side)

    def _lay_foot(self, page: Page) -> None:
        back = Way("back", _("Back"), "back", self.app.pop)
        if self.finished:
            page.foot(back)
            return
        share = self.findings.steps / len(self.match.steps)
        words = _("Stop looking") if self.working else _("Look further")
        look = partial(Progress, words=words, share=round(share, 2))
        page.foot(back, Way("progress", words, "", self._stop_or_go_on, look=look))

    def _lay_seats(self, page: Page) -> None:
        seats, names = self.match.seats, names_of(self.match.seats)
        if len(seats) == 1:
            return
        strip = page.take(max(64, page.target + 1))
        for seat, box in enumerate(flow.row(strip, [280] * len(seats), 6)):
            look = SeatTab(*box.size, seats[seat].colour, names[seat], seat == self.seat)
            page.put(f"seat:{seat}", look, box.center, partial(self._turn_to_seat, seat), about=names[seat])

    def _turn_to_seat(self, seat: int) -> None:
        self.seat = seat
        self.app.sounds.play("flip", 0.5)
        self.refresh(at_once=True)

    def _spotlight(self) -> Spotlight:
        seat, review = self.seat, self.review
        swings = tuple((swing.luck[seat], swing.choice[seat]) for swing in review.swings)
        return Spotlight(seat, swings, tuple((each.turn, bool(each.better)) for each in review.turning_points[seat]))

    def _lay_findings(self, page: Page, area: FRect) -> None:
        seat, review = self.seat, self.review
        box = cut(area, TOP, LEDGER_HEIGHT)
        ledger = Ledger(*box.size, round(100 * review.luck[seat]), -round(100 * review.loss[seat]))
        page.put("ledger", ledger, box.center, height=6)
        cut(area, TOP, 10)
        points = review.turning_points[seat]
        if not points:
            words = _("Nothing turned this player's game.") if self.finished else _("Looking for turning points…")
            page.words("no-points", words, centred(area, area.width, 120))
        wide = area.width > 2.5 * area.height
        boxes = flow.row(area, [area.width] * 3, 10) if wide else flow.column(area, [area.height] * 3, 10)
        for number, (point, box) in enumerate(zip(points, boxes, strict=False), 1):
            heading, words = self._teller.heading(point), self._teller.words(point)
            card = PointCard(*box.size, number, bool(point.better), heading, round(100 * point.change), words)
            page.put(f"point:{number}", card, box.center, partial(self._go_to, point), height=6)

    def _go_to(self, point: TurningPoint) -> None:
        self.app.routes.turning_point(self.match, point)
