"""Sitting down and getting up: before a game, and in the middle of one."""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from typing import Any

from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.boards.board import name_of
from deepseam.files.layouts import standard_layout
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Chair, HoldButton
from deepseam.kiosk.screen import Screen, light_last
from deepseam.kiosk.visit import Visit
from deepseam.language import _
from deepseam.match import Seat, new_match
from deepseam.match.seats import COLOURS, LONGEST_NAME, Level
from deepseam.rules.core import Game
from deepseam.rules.registry import game_type
from deepseam.scenes.menus.boxes import LEVEL_NAMES, GameBox
from deepseam.scenes.menus.menu import FOOT, Call, Page
from deepseam.scenes.menus.rulebook import Illustration
from deepseam.scenes.menus.seat_rows import NameCard
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.storage.deals import shipped_deals
from deepseam.table.art.looks import Button, Label
from deepseam.table.input.pointers import Input, Touch
from deepseam.table.theme import GOLD, TEXT

CHAIRS, CARDS = 702, 890
"""The heights on the page of the row of chairs, and of the cards under them."""
HOLD = 2.0
_NEXT_BOT: dict[Level | None, Level | None] = {"easy": "normal", "normal": "hard"}


class _Round(Screen):
    """A game's box, and the chairs drawn up to it."""

    felt = 24, 480, 1872, 464

    def lay_game(self, page: Page, game: Game[Any, Any, Any], advice: str) -> None:
        manual = board_type(game.id)(game).manual
        page.put("box", GameBox(game.id, 500), 330, 240, height=12)
        page.words("title", _(manual.title), (650, 36, 1170, 96), 76, GOLD, "title", "left")
        page.words("blurb", _(manual.blurb), (650, 130, 1170, 84), 32, align="left")
        pitch = 1190 / max(3, len(manual.summary))
        for index, (sprite, words) in enumerate(manual.summary):
            left = 640 + index * pitch
            page.put(f"step:{index}", Illustration(130, 96, sprite), left + pitch / 2, 276, height=5)
            page.put(
                f"step:{index}:words",
                Label(pitch - 20, 134, manual.say(words), 26, top=True),
                left + pitch / 2,
                406,
                height=0,
            )
        page.words("advice", advice, (100, 488, 1720, 70), 44, GOLD, "title")

    def lay_chair(self, page: Page, index: int, count: int, seat: Seat | None, tap: Call | None) -> tuple[float, float]:
        """Returns the middle and the width of the place for its card, which it fills with a person's name."""
        pitch = min(320, 1840 / count)
        x, sitter = 960 + (index - (count - 1) / 2) * pitch, "" if seat is None else "bot" if seat.bot else "person"
        look = Chair(240, 276, seat.colour if seat else "", sitter)
        page.put(f"chair:{index}", look, x, CHAIRS, tap, height=8 if seat else 0)
        if seat and not seat.bot:
            page.put(
                f"name:{index}", NameCard(pitch - 18, 72, name_of(seat)), x, CARDS, partial(self._ask, index, seat)
            )
        return x, pitch - 18

    def person(self, seat: Seat) -> Seat:
        return Seat(self.app.names.get(seat.colour, ""), seat.colour)

    @abstractmethod
    def seat(self, index: int, who: Seat) -> None: ...

    def _ask(self, index: int, seat: Seat) -> None:
        def named(name: str) -> None:
            self.app.names[seat.colour] = name
            self.seat(index, replace(seat, name=name))

        self.app.push(TextEntry(self.app, _("Who sits here?"), seat.name, named, LONGEST_NAME))


class Chairs(_Round):
    """The first chair is the visitor's, and bots keep two more warm, so one tap starts the game."""

    def __init__(self, app: KioskApp, game: str) -> None:
        super().__init__(app)
        self.game, self.counts, self.short = game, game_type(game).player_counts, True
        self.has_lesson = bool(shipped_deals("lesson", game))
        self.chairs: list[Seat | None] = [None] * self.counts[-1]
        for index in range(min(self.counts[-1], max(3, self.counts[0]))):
            self.chairs[index] = Seat("", COLOURS[index], "easy") if index else self.person(Seat())

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.chairs if seat]

    def fill(self, page: Page) -> None:
        anyone, enough = any(not seat.bot for seat in self.seats), len(self.seats) in self.counts
        advice = _("Tap a chair to sit down, and again to get up.")
        if anyone and not enough:
            advice = _("This game needs {count} players. Tap a chair, or add a bot.").format(count=self.counts[0])
        rules = game_type(self.game)
        players = max(len(self.seats), rules.player_counts[0])
        self.lay_game(page, rules(standard_layout(self.game), players, {"short": self.short}), advice)
        for index, seat in enumerate(self.chairs):
            free = Seat(colour=COLOURS[index])
            sit = partial(self.seat, index, self.person(free) if seat is None or seat.bot else None)
            x, width = self.lay_chair(page, index, len(self.chairs), seat, sit)
            if seat is None or seat.bot:
                self._lay_bot_button(page, index, seat, x, width)
        routes, minutes = self.app.routes, board_type(self.game).manual.minutes[not self.short]
        length = _("Short game: {minutes} min") if self.short else _("Full game: {minutes} min")
        page.button("back", _("Back"), 170, FOOT, self.app.pop, 240, "back")
        page.button("length", length.format(minutes=minutes), 560, FOOT, self._switch_length, 480, "clock")
        learn = partial(routes.lesson, self.game) if self.has_lesson else None
        page.put("learn", Button(480, 100, _("Show me how"), "hint", self.has_lesson, points=36), 1100, FOOT - 4, learn)
        start = self._start if anyone and enough else None
        page.put("play", Button(500, 100, _("Play"), "play", start is not None, points=46), 1620, FOOT - 4, start)
        light_last(page)

    def _lay_bot_button(self, page: Page, index: int, seat: Seat | None, x: float, width: float) -> None:
        level = _NEXT_BOT.get(seat.bot) if seat else "easy"
        following = Seat(colour=COLOURS[index], bot=level) if level else None
        look = Button(width, 72, _(LEVEL_NAMES[seat.bot]) if seat else _("Add a bot"), chosen=not seat, points=TEXT)
        page.put(f"bot:{index}", look, x, CARDS, partial(self.seat, index, following), repeats=True)

    def seat(self, index: int, who: Seat | None) -> None:
        self.chairs[index] = who
        self.refresh()

    def _switch_length(self) -> None:
        self.short = not self.short
        self.refresh()

    def _start(self) -> None:
        self.app.routes.play(new_match(self.game, options={"short": self.short}, seats=self.seats))


class TableMenu(_Round):
    """Over a game: take a bot's chair, leave one's own to a bot, or hold to end the game."""

    def __init__(self, app: KioskApp, visit: Visit) -> None:
        super().__init__(app)
        self.visit = visit
        self._held = 0.0

    def fill(self, page: Page) -> None:
        visit, routes = self.visit, self.app.routes
        advice = _("Tap a bot's chair to join, or your own to leave it to a bot.")
        self.lay_game(page, visit.match.game, advice if visit.seats_open else _("The game is paused."))
        for index, seat in enumerate(visit.match.seats):
            swap = partial(self.seat, index, self.person(seat) if seat.bot else Seat("", seat.colour, "normal"))
            tap: Call = swap if seat.bot or visit.session.people > 1 else partial(self.tell, self._last_one(), "chair")
            x, width = self.lay_chair(page, index, visit.match.players, seat, tap if visit.seats_open else None)
            if seat.bot:
                look = Button(width, 72, _("Join") if visit.seats_open else name_of(seat), enabled=visit.seats_open)
                page.put(f"join:{index}", look, x, CARDS, swap if visit.seats_open else None)
        page.put("end", HoldButton(480, 80, _("Hold to end the game"), self._held), 400, FOOT, self._tapped_end)
        page.button("settings", _("Settings"), 1155, FOOT, routes.settings, 310, "settings")
        page.put("resume", Button(500, 100, _("Resume"), "play", points=42), 1620, FOOT - 4, self.app.pop)
        light_last(page)

    def _last_one(self) -> str:
        return _("You are the last person here. To stop, hold the red button.")

    def seat(self, index: int, who: Seat) -> None:
        self.visit.session.change_seat(index, who, for_good=who.bot is not None)
        self.refresh()

    def _tapped_end(self) -> None:
        """A key cannot be held, so it goes straight to the countdown."""
        if self.table.keyboard.focus == "end":
            self.app.routes.end_game()
        else:
            self.tell(_("Keep your finger on the button until it has filled."), "hint")

    def handle(self, given: Input) -> None:
        if isinstance(given, Touch) and given.phase == "down" and self._holding():
            self.table.gestures.let_go()
        else:
            super().handle(given)

    def _holding(self) -> float:
        contacts = self.table.gestures.contacts.values()
        return max((each.age for each in contacts if (each.name, each.doing) == ("end", "pressing")), default=0.0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        held = int(self._holding() / HOLD * 30) / 30
        if held >= 1:
            self.app.routes.end_game()
        elif held != self._held:
            self._held = held
            self.refresh()
