"""The menu over a visitors' game."""

from __future__ import annotations

from functools import partial

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import HoldButton
from deepseam.kiosk.seating.holds import HOLD
from deepseam.kiosk.seating.round import Round, Sitting
from deepseam.kiosk.visit import Visit
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.page import Page, Way
from deepseam.table.layout.flat import places_round


class TableMenu(Round):
    """Take a bot's chair, hold one's own to leave it to a bot, or hold to end the game."""

    def __init__(self, app: KioskApp, visit: Visit) -> None:
        super().__init__(app, HOLD)
        self.visit = visit

    def fill(self, page: Page) -> None:
        visit, routes = self.visit, self.app.routes
        chairs = {index: self._sitting(index, seat) for index, seat in enumerate(visit.match.seats)}
        if self.flat:
            self.lay_places(page, chairs, visit.places or places_round(self.app.size, len(chairs)))
        hold, held = _("Hold to end the game"), self.holds.add("end", routes.end_game)
        page.foot(
            Way("end", hold, "", self._tapped_end, look=partial(HoldButton, words=hold, share=held)),
            *self.phone_ways(),
            Way("settings", _("Settings"), "settings", routes.settings),
            Way("resume", _("Resume"), "play", self.app.pop, large=True, lit=True),
        )
        self.lay_game(page, visit.match.game, self._advice())
        if not self.flat:
            self.lay_chairs(page, chairs)

    def _advice(self) -> str:
        if not self.visit.seats_open or self.visit.match.players == 1:
            return _("The game is paused.")
        if self.visit.session.people == self.visit.match.players:
            return _("Hold your place to leave it to a bot.")
        return _("Tap a bot to take its place. Hold your own to leave it to a bot.")

    def _sitting(self, index: int, seat: Seat) -> Sitting:
        if not self.visit.seats_open:
            return Sitting(seat)
        if seat.bot:
            return Sitting(seat, partial(self.seat, index, self.person(seat)))
        if self.visit.session.people > 1:
            return Sitting(seat, hold=partial(self._get_up, index))
        last = _("You are the last person here. To stop, hold the red button.")
        return Sitting(seat, partial(self.tell, last, "chair"))

    def seat(self, index: int, who: Seat) -> None:
        self.visit.seat_person(index, who)
        self.refresh()

    def _get_up(self, index: int) -> None:
        self.app.pop()
        self.visit.unseat(index)

    def _tapped_end(self) -> None:
        if advice := self.holds.tapped("end"):
            self.tell(advice, "hint")
