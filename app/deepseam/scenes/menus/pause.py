"""The menu over a game in progress."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.app import App
from deepseam.scenes.counting import challenge_day, note_change_of_hands
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.faces import Portrait, face_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.seat_rows import SeatRowsInPlay
from deepseam.scenes.menus.setting_rows import Setting, lay_settings
from deepseam.scenes.page import LARGE_HEIGHT, Page, Way
from deepseam.session import Session
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, TOP, cut
from deepseam.table.theme import TEXT

LOWEST_BOX = 220


class PauseScene(Menu):
    over_game = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self._bots = [seat.bot for seat in session.match.seats]
        self.manual = board_type(session.match.game.id)(session.match.game).manual

    def fill(self, page: Page) -> None:
        routes, match, switches = self.app.routes, self.session.match, self.manual.switches
        resume = Way("resume", _("Resume"), "play", self.app.pop, large=not page.narrow)
        leave = _("Save and leave") if self.session.autosaver else _("Leave the lesson")
        ways = (
            Way("rules", _("Rules"), "rules", partial(routes.rules, match.game)),
            Way("settings", _("Settings"), "settings", routes.settings),
            *([Way("phones", _("Phones"), "phone", routes.phones)] if self.session.autosaver else []),
            Way("leave", leave, "back", routes.lobby),
        )
        seats_height, switches_height = 80 + 92 * match.players, 108 * len(switches)
        if page.portrait:
            page.dialog(820, 720 + seats_height + switches_height)
            for row in reversed([[resume], *flow.in_rows(ways, 2)]):
                page.foot(*row)
            switches_box = page.take(switches_height, BOTTOM, 0)
            self._lay_box(page, page.take(max(80, page.body.height - seats_height - flow.GAP)))
            seats = page.body
        else:
            page.dialog(1400, 170 + max(seats_height + switches_height, 560))
            page.body.inflate_ip(-16, -24)
            page.foot(*ways)
            left, seats = flow.row(page.body, (540, 660), 60)
            box, button = flow.column(left, (400, LARGE_HEIGHT), 28)
            self._lay_box(page, box)
            page.button(resume.name, resume.words, centred(button, 500, button.height), resume.call, "play", points=40)
            seats, switches_box = flow.column(seats, (seats_height, switches_height), 0)
        self._lay_seats(page, centred(seats, seats.width, seats_height))
        on = self.app.settings.switches
        for (key, words), box in zip(
            switches.items(), flow.column(switches_box, [96] * len(switches), 10), strict=True
        ):
            switch = Setting(f"switch:{key}", _(words), "", on.get(key, True), partial(self._switch, key))
            lay_settings(page, box, [switch], box.size)

    def _lay_box(self, page: Page, area: FRect) -> None:
        """The game's box, or where there is no room for that its title."""
        game = self.session.match.game.id
        if area.height < LOWEST_BOX:
            page.title("title", _(self.manual.title), area)
            return
        width = min(area.width, (area.height - 16) / GameBox(game, 1).size[1])
        page.put("title", GameBox(game, width), area.center, height=10)

    def _lay_seats(self, page: Page, area: FRect) -> None:
        seats = self.session.match.seats
        if challenge_day(self.session.match):
            page.words("seats", _("In the challenge, everyone keeps their seat."), cut(area, TOP, 70), TEXT + 2)
            for index, box in page.grid(area, range(len(seats)), Cell((150, 150), (200, 190))):
                page.put(
                    f"seat:{index}", Portrait(*box.size, face_of(seats[index]), names_of(seats)[index]), box.center
                )
            return
        page.words("seats", _("A seat can pass between a person and a bot."), cut(area, TOP, 70), TEXT + 2)
        cell = Cell((area.width, page.button_height), (area.width, 84), 6)
        rows = SeatRowsInPlay(self, seats, self._reseat)
        for index, box in page.grid(area, range(len(seats)), cell):
            rows.lay_seat(page, index, box)

    def _reseat(self, seats: list[Seat]) -> None:
        for index, seat in enumerate(seats):
            if seat != self.session.match.seats[index]:
                self.session.change_seat(index, seat)
        self.refresh()

    def close(self) -> None:
        """A change that was taken back before the game went on is none."""
        match = self.session.match
        for index, (before, seat) in enumerate(zip(self._bots, match.seats, strict=True)):
            if before != seat.bot and match.steps:
                note_change_of_hands(match, index)
                self.session.save()

    def _switch(self, key: str) -> None:
        switches = self.app.settings.switches
        self.app.change(switches=switches | {key: not switches.get(key, True)})
        self.refresh()
