"""Setting a game up: who plays, and with which options and components."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.manual import FORGIVING_UNDO
from deepseam.files.layouts import copy_standard_layout, load_layout, standard_layout, user_layouts
from deepseam.files.writing import cause_of
from deepseam.language import _
from deepseam.match import Seat, new_match
from deepseam.match.seats import COLOURS
from deepseam.rules.core import DeepseamError, Game, Option, Options, SetupError
from deepseam.rules.registry import game_type
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import Facts, GameBox
from deepseam.scenes.menus.menu import Menu, following
from deepseam.scenes.menus.seat_rows import lay_seat
from deepseam.scenes.menus.setting_rows import Setting, lay_settings
from deepseam.scenes.menus.settings import hands_setting
from deepseam.scenes.page import Page, Way
from deepseam.storage.settings import Setup
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut

THREE_COLUMNS = 1800
"""The width from which the box has a column to itself."""


class SetupScene(Menu):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self.game_id, self.rules, self.manual = game_id, game_type(game_id), board_type(game_id).manual
        last = app.settings.setups.get(game_id, Setup())
        fits = len(last.seats) in self.rules.player_counts
        self.seats = list(last.seats) if fits else [Seat(), Seat(colour="blue", bot="normal")]
        self.chosen: Options = dict(last.options)
        self.layout = last.layout
        self._at_options = False
        """A phone shows either the seats or the options."""

    @property
    def options(self) -> Options:
        """The player's choices, as far as they go with each other and with this many players."""
        fitting: Options = {}
        for key, value in reversed(self.chosen.items()):
            if self._allowed(fitting | {key: value}):
                fitting[key] = value
        return fitting

    def _allowed(self, options: Options) -> bool:
        try:
            self.rules.resolve_options(len(self.seats), options)
        except SetupError:
            return False
        return True

    def fill(self, page: Page) -> None:
        aids = (
            Way("learn", _("Learn to play"), "hint", partial(self.app.routes.lesson, self.game_id)),
            Way("rules", _("Rules"), "rules", self._open_rules),
            Way("copy-layout", _("Copy components"), "pencil", self._copy_layout),
        )
        back, start = Way("back", _("Back"), "back", self.app.pop), Way("start", _("Start"), "play", self._start)
        if page.narrow:
            page.foot(back, start)
            self._fill_phone(page, aids)
            return
        if page.body.width >= THREE_COLUMNS:
            page.foot(back, start)
            self._fill_column(page, page.take(450, LEFT), aids)
        elif page.portrait:
            page.foot(back, start)
            page.foot(*aids)
            self._fill_head(page, page.head(230))
        else:
            page.foot(back, *aids, start)
            self._fill_head(page, page.head(168))
        if page.portrait:
            self._fill_seats(page, page.take(self._seats_height(page)))
        else:
            self._fill_seats(page, page.take(min(690, page.body.width * 0.48), LEFT))
        lay_settings(page, page.body, self._settings(), (page.body.width, 122))

    def _seats_height(self, page: Page) -> float:
        return 90 + min(len(self.seats) + 1, self.rules.player_counts[-1]) * (page.button_height + 8)

    def _fill_phone(self, page: Page, aids: Sequence[Way]) -> None:
        words, icon = (_("Players"), "person") if self._at_options else (_("Ways to play"), "settings")
        page.foot(Way("switch", words, icon, self._switch), *aids)
        if page.body.height > 950:
            self._fill_head(page, page.head(230))
        if self._at_options:
            lay_settings(page, page.body, self._settings(), (page.body.width, 122))
        else:
            self._fill_seats(page, page.take(self._seats_height(page)))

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
        page.sheet("seats", area, dark=True)
        area = centred(area.inflate(-28, -16), 800, area.height)
        page.title("seats-title", _("Players"), cut(area, TOP, 66), 42)
        pitch = min(100, area.height / min(len(self.seats) + 1, counts[-1]))
        for index, seat in enumerate(self.seats):
            box = cut(area, TOP, pitch)
            minus = centred(cut(box, RIGHT, high), high, high)
            cut(box, RIGHT, 8)
            lay_seat(page, self.app, index, seat, box, partial(self._change, index), partial(self._recolour, index))
            remove = partial(self._remove, index) if len(self.seats) > counts[0] else None
            page.button(f"remove:{index}", "", minus, remove, "minus", about=_("Remove this player"))
        if len(self.seats) < counts[-1]:
            page.button("add", _("Add a player"), centred(cut(area, TOP, pitch), 420, high), self._add, "plus")

    def _settings(self) -> list[Setting]:
        values = self.rules.resolve_options(len(self.seats), self.options)
        board = board_type(self.game_id)(self._game())
        manual, settings = board.manual, []
        for option in self.rules.options_for(len(self.seats)):
            words, value = manual.options.get(option.key, FORGIVING_UNDO), values[option.key]
            shown = value if isinstance(value, bool) else manual.say(words.values.get(str(value), "")) or str(value)
            title, about = manual.say(words.title), manual.say(words.about)
            settings.append(Setting(f"option:{option.key}", title, about, shown, partial(self._cycle, option)))
        name = Path(self.layout).stem if self.layout else _("Standard")
        about = _("The standard set, or a copy that you have edited.")
        settings.append(Setting("layout", _("Components"), about, name, self._cycle_layout))
        if board.game.hides_hands:
            settings.append(hands_setting(self))
        return settings

    def _game(self) -> Game[Any, Any, Any]:
        """The game as it is set up. The standard components stand in for unsound ones, whose fault Start names."""
        if self.layout:
            with suppress(DeepseamError):
                return self.rules(load_layout(Path(self.layout), self.game_id), len(self.seats), self.options)
        return self.rules(standard_layout(self.game_id), len(self.seats), self.options)

    def _open_rules(self) -> None:
        self.app.routes.rules(self._game())

    def _change(self, index: int, seat: Seat) -> None:
        self.seats[index] = seat
        self.refresh()

    def _recolour(self, index: int) -> None:
        """Take the next colour, swapping with whoever has it."""
        old = self.seats[index].colour
        new = following(COLOURS[: max(6, self.rules.player_counts[-1])], old)
        swap = {old: new, new: old}
        self.seats = [replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in self.seats]
        self.refresh()

    def _add(self) -> None:
        taken = {seat.colour for seat in self.seats}
        self.seats.append(Seat(colour=next(colour for colour in COLOURS if colour not in taken)))
        self.refresh()

    def _remove(self, index: int) -> None:
        del self.seats[index]
        self.refresh()

    def _cycle(self, option: Option) -> None:
        """On to the next value that can be had, giving up any earlier choice that it does not go with."""
        options = self.options
        value = options.get(option.key, self.rules.resolve_options(len(self.seats), options)[option.key])
        for _choice in option.choices:
            value = following(option.choices, value)
            if self._allowed({option.key: value}) or self._allowed(options | {option.key: value}):
                break
        self.chosen.pop(option.key, None)
        self.chosen[option.key] = value
        self.refresh()

    def _cycle_layout(self) -> None:
        copies = user_layouts(self.game_id)
        if not copies and not self.layout:
            self.tell(_("There is only the standard set so far. Copy components makes one for you to edit."), "pencil")
        self.layout = following(["", *map(str, copies)], self.layout)
        self.refresh()

    def _copy_layout(self) -> None:
        try:
            self.layout = str(copy_standard_layout(self.game_id))
        except OSError as error:
            self.tell(_("{path} cannot be written: {cause}.").format(path=error.filename, cause=cause_of(error)))
        else:
            self.tell(
                _("Your copy is {path}. Edit it in any text editor, then start the game.").format(path=self.layout),
                "pencil",
            )

    def _start(self) -> None:
        try:
            match = new_match(self.game_id, options=self.options, seats=self.seats, layout=self.layout or None)
        except DeepseamError as error:
            self.tell(str(error))
            return
        setups = self.app.settings.setups | {self.game_id: Setup(self.seats, self.options, self.layout)}
        self.app.change(setups=setups)
        self.app.routes.play(match)
