"""Setting a game up: who plays, and with which options and components."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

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
from deepseam.scenes.menus.menu import Menu, Page, following
from deepseam.scenes.menus.seat_rows import lay_seat
from deepseam.scenes.menus.settings import lay_hands_setting
from deepseam.storage.settings import Setup
from deepseam.table.theme import GOLD


class SetupScene(Menu):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        self.game_id, self.rules, self.manual = game_id, game_type(game_id), board_type(game_id).manual
        last = app.settings.setups.get(game_id, Setup())
        fits = len(last.seats) in self.rules.player_counts
        self.seats = list(last.seats) if fits else [Seat(), Seat(colour="blue", bot="normal")]
        self.chosen: Options = dict(last.options)
        self.layout = last.layout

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
        routes = self.app.routes
        page.put("box", GameBox(self.game_id, 400), 240, 200, height=10)
        page.put("facts", Facts(430, 46, self.game_id), 240, 396)
        page.words("blurb", _(self.manual.blurb), (30, 436, 420, 190), 28)
        page.button("learn", _("Learn to play"), 240, 690, partial(routes.lesson, self.game_id), 400, "hint")
        page.button("rules", _("Rules"), 240, 780, self._open_rules, 400, "rules")
        page.button("copy-layout", _("Copy components"), 240, 870, self._copy_layout, 400, "pencil")
        self._fill_seats(page)
        self._fill_options(page)
        page.foot(("back", _("Back"), "back", self.app.pop), ("start", _("Start"), "play", self._start))

    def _fill_seats(self, page: Page) -> None:
        counts = self.rules.player_counts
        page.sheet("seats", (472, 30, 690, 916), dark=True)
        page.words("seats-title", _("Players"), (492, 40, 650, 70), 42, GOLD, "title")
        for index, seat in enumerate(self.seats):
            y = 165 + index * 100
            lay_seat(
                page, self.app, index, seat, (490, y), partial(self._change, index), partial(self._recolour, index)
            )
            remove = partial(self._remove, index) if len(self.seats) > counts[0] else None
            page.button(f"remove:{index}", "", 1113, y, remove, 68, "minus", about=_("Remove this player"))
        if len(self.seats) < counts[-1]:
            page.button("add", _("Add a player"), 817, 165 + len(self.seats) * 100, self._add, 420, "plus")

    def _fill_options(self, page: Page) -> None:
        values = self.rules.resolve_options(len(self.seats), self.options)
        options = self.rules.options_for(len(self.seats))
        board = board_type(self.game_id)(self._game())
        manual, secret = board.manual, board.game.hides_hands
        rows = len(options) + 1 + secret
        pitch = min(132, 926 / rows)
        boxes = ((1180, 30 + index * pitch, 716, pitch - 10) for index in range(rows))
        for option in options:
            words, value = manual.options.get(option.key, FORGIVING_UNDO), values[option.key]
            shown = value if isinstance(value, bool) else manual.say(words.values.get(str(value), "")) or str(value)
            title, about = manual.say(words.title), manual.say(words.about)
            page.setting(f"option:{option.key}", title, about, shown, next(boxes), partial(self._cycle, option))
        name = Path(self.layout).stem if self.layout else _("Standard")
        page.setting(
            "layout",
            _("Components"),
            _("The standard set, or a copy that you have edited."),
            name,
            next(boxes),
            self._cycle_layout,
        )
        if secret:
            lay_hands_setting(page, self, next(boxes))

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
