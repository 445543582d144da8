"""Setting a game up: who plays, and with which options and components."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from deepseam.boards import board_type
from deepseam.files.layouts import copy_standard_layout
from deepseam.files.writing import cause_of
from deepseam.language import _
from deepseam.match import Seat, new_match
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import game_type
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import Facts, GameBox
from deepseam.scenes.menus.head_starts import HeadStarts
from deepseam.scenes.menus.lessons import offer_lessons
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.seat_rows import SeatRows, as_of_today
from deepseam.scenes.menus.setup_draft import SetupDraft
from deepseam.scenes.menus.setup_ways import Ways
from deepseam.scenes.page import Page, Way
from deepseam.storage.settings import Setup
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut

THREE_COLUMNS = 1800
"""The width from which the box has a column to itself."""
ROOMY_ROW = 100
PHONE_CARD = 170
BENCH = 128
"""The height of the row from which more players are seated."""
MOST_WITH_BENCH = 6


class SetupScene(Menu):
    def __init__(self, app: App, game_id: str, company: Sequence[Seat], seated: Callable[[list[Seat]], object]) -> None:
        """The `company` of the last game stays seated if this one has room. `seated` is told of the next."""
        super().__init__(app)
        self._seated = seated
        self.game_id, self.rules, self.manual = game_id, game_type(game_id), board_type(game_id).manual
        self.draft = SetupDraft(game_id, app.settings.setups.get(game_id, Setup()))
        self.draft.seat_company(company)
        self.seats = as_of_today(app, self.seats)
        self._remembered = self.draft.to_remember()
        self.ways = Ways(self, self.draft)
        words = self.ways.words.head_start
        self.head_starts = HeadStarts(self, self.draft, words) if words else None
        self._at_options = False
        """A phone shows either the seats or the ways to play."""

    @property
    def seats(self) -> list[Seat]:
        return self.draft.seats

    @seats.setter
    def seats(self, seats: list[Seat]) -> None:
        self.draft.seats = seats

    def fill(self, page: Page) -> None:
        aids = (
            Way("learn", _("Learn to play"), "hint", partial(offer_lessons, self.app, self.game_id)),
            Way("rules", _("Rules"), "rules", self._open_rules),
            Way("copy-layout", _("Copy components"), "pencil", self._copy_layout),
        )
        back = Way("back", _("Back"), "back", self.app.pop)
        start = Way("start", _("Start"), "play", self._start, large=page.body.width >= THREE_COLUMNS)
        phones = Way("phones", _("Phones"), "phone", self.app.routes.phones)
        if page.narrow:
            page.foot(back, phones, start)
            self._fill_phone(page, aids)
            return
        if page.body.width >= THREE_COLUMNS:
            page.foot(back, phones, start)
            self._fill_column(page, page.take(450, LEFT), aids)
        elif page.portrait:
            page.foot(back, phones, start)
            page.foot(*aids)
            self._fill_head(page, page.head(230))
        else:
            page.foot(back, *aids, phones, start)
            self._fill_head(page, page.head(168))
        if not page.portrait:
            column = page.take(min(730, page.body.width * 0.53), LEFT)
            self._fill_seats(page, centred(column, column.width, self._seats_height(page, ROOMY_ROW)))
        elif not self.ways.unfolded:
            self._fill_seats(page, page.take(self._seats_height(page)))
        self.ways.lay(page, page.body)

    def _seats_height(self, page: Page, pitch: float = 0) -> float:
        """The head, a row for each seat, and the bench."""
        rows = page.button_height + 28 + len(self.seats) * max(pitch, page.button_height + 8)
        return rows + (BENCH if len(self.seats) <= MOST_WITH_BENCH else 0)

    def _fill_phone(self, page: Page, aids: Sequence[Way]) -> None:
        words, icon = (_("Players"), "person") if self._at_options else (_("Ways to play"), "settings")
        page.foot(Way("switch", words, icon, self._switch), *aids)
        if page.body.height > 950:
            self._fill_head(page, page.head(230))
        if self._at_options:
            self.ways.lay(page, page.body)
        else:
            self._fill_seats(page, page.take(self._seats_height(page)))
            if page.body.height > PHONE_CARD:
                card = page.take(PHONE_CARD)
                page.put("way", self.ways.card(self.draft.preset, card), card.center, self._switch)

    def _switch(self) -> None:
        self._at_options = not self._at_options
        self.refresh()

    def _fill_column(self, page: Page, area: FRect, aids: Sequence[Way]) -> None:
        box, facts, blurb, *buttons = flow.column(area, (310, 46, 220, 72, 72, 72), 18)
        page.put("box", GameBox(self.game_id, 400), box.center, height=10)
        page.put("facts", Facts(*facts.size, self.game_id), facts.center)
        page.words("blurb", _(self.manual.blurb), blurb)
        for way, button in zip(aids, buttons, strict=True):
            page.button(way.name, way.words, button.inflate(-30, 0), way.call, way.icon)

    def _fill_head(self, page: Page, area: FRect) -> None:
        below = cut(area, BOTTOM, 56) if page.narrow else None
        box = cut(area, LEFT, area.height / 0.76)
        page.put("box", GameBox(self.game_id, box.width), box.center, height=10)
        cut(area, LEFT, 20)
        blurb, facts = (area, below) if below else flow.column(area, (min(150, area.height - 54), 46), 6)
        page.words("blurb", _(self.manual.blurb), blurb, 30, align="left")
        page.put("facts", Facts(470, 46, self.game_id), (facts.left + 235, facts.centery))

    def _fill_seats(self, page: Page, area: FRect) -> None:
        counts, high = self.rules.player_counts, page.button_height
        page.tray("seats", area, 7)
        area = centred(area.inflate(-28, -16), 800, area.height)
        self._fill_seats_head(page, cut(area, TOP, high + 12))
        rows = SeatRows(self, self.seats, self._reseat, most=counts[-1])
        bench = cut(area, BOTTOM, BENCH) if len(self.seats) <= MOST_WITH_BENCH else None
        pitch = area.height / len(self.seats)
        for index in range(len(self.seats)):
            box = cut(area, TOP, pitch)
            minus = centred(cut(box, RIGHT, high), high, high)
            cut(box, RIGHT, 8)
            rows.lay_seat(page, index, box)
            remove = partial(self._remove, index) if len(self.seats) > counts[0] else None
            page.button(f"remove:{index}", "", minus, remove, "minus", about=_("Remove this player"))
        if bench:
            rows.lay_bench(page, bench)

    def _fill_seats_head(self, page: Page, area: FRect) -> None:
        if self.head_starts:
            tray = cut(area, RIGHT, area.width - 170)
            self.head_starts.lay(page, centred(tray, tray.width, page.button_height))
        page.title("seats-title", _("Players"), area, 42, "left")

    def _open_rules(self) -> None:
        self.app.routes.rules(self.draft.game())

    def _reseat(self, seats: list[Seat]) -> None:
        self.seats = seats
        self.refresh()

    def _remove(self, index: int) -> None:
        self.draft.reseat([seat for seat in range(len(self.seats)) if seat != index])
        self.refresh()

    def _copy_layout(self) -> None:
        try:
            self.draft.layout = str(copy_standard_layout(self.game_id))
        except OSError as error:
            self.tell(_("{path} cannot be written: {cause}.").format(path=error.filename, cause=cause_of(error)))
        else:
            self.tell(
                _("Your copy is {path}. Edit it in any text editor, then start the game.").format(
                    path=self.draft.layout
                ),
                "pencil",
            )

    def _start(self) -> None:
        try:
            match = new_match(
                self.game_id, options=self.draft.options, seats=self.seats, layout=self.draft.layout or None
            )
        except DeepseamError as error:
            self.tell(str(error))
            return
        self._remember()
        self.app.routes.play(match)

    def _remember(self) -> None:
        self._remembered = self.draft.to_remember()
        self.app.change(setups=self.app.settings.setups | {self.game_id: self._remembered})
        self._seated(self.seats)

    def close(self) -> None:
        """What was set up is still there after a lesson, or a slip onto Escape."""
        if self.draft.to_remember() != self._remembered:
            self._remember()
