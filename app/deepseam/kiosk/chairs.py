"""Sitting down and getting up: before a game, and in the middle of one."""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.board import name_of
from deepseam.files.layouts import standard_layout
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Chair, HoldButton, Illustration
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.visit import Visit, bot_for
from deepseam.language import _
from deepseam.match import Seat, new_match
from deepseam.match.seats import COLOURS, LONGEST_NAME, Level
from deepseam.rules.core import Game
from deepseam.rules.registry import game_type
from deepseam.scenes.menus.boxes import LEVEL_NAMES, GameBox
from deepseam.scenes.menus.dressing import Dressing
from deepseam.scenes.menus.faces import NameCard, Roundel, face_of
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.seat_rows import level_choices
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Call, Page, Way
from deepseam.storage.deals import shipped_deals
from deepseam.table.art.looks import Label
from deepseam.table.input.pointers import Input, Touch
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut
from deepseam.table.theme import TEXT

PLACE = Cell((176, 230), (302, 350), 14)
"""For a chair and the card under it."""
HOLD = 2.0


class _Round(Screen):
    """A game's box, and the chairs drawn up to it."""

    def lay_game(self, page: Page, game: Game[Any, Any, Any], advice: str) -> None:
        """What is left of the page is the cloth for the chairs."""
        manual = board_type(game.id)(game).manual
        head = page.head(220 if page.narrow else 520 if page.portrait else 440)
        steps = cut(head, BOTTOM, 250) if page.portrait and not page.narrow else None
        box = cut(head, LEFT, min(head.width * 0.34, head.height / 0.76, 560))
        page.put("box", GameBox(game.id, min(500, box.width - 20)), box.center, height=12)
        cut(head, LEFT, 20)
        if not page.portrait:
            steps = cut(head, BOTTOM, 250)
        title, blurb = flow.column(head, (96, 130 if page.portrait else 90), 0)
        page.title("title", _(manual.title), title, 76, "left")
        page.words("blurb", _(manual.blurb), blurb, 32, align="left")
        if steps:
            boxes = flow.row(steps, [380] * len(manual.summary))
            for index, ((sprite, words), step) in enumerate(zip(manual.summary, boxes, strict=True)):
                page.put(f"step:{index}", Illustration(130, 92, sprite), cut(step, TOP, 102).center, height=5)
                page.put(
                    f"step:{index}:words", Label(*step.size, manual.say(words), 26, top=True), step.center, height=0
                )
        page.felt, page.body = page.body, page.body.inflate(-24, -20)
        page.title("advice", advice, page.take(110 if page.portrait else 66, gap=0), 44)

    def lay_chair(self, page: Page, index: int, place: FRect, seat: Seat | None, tap: Call | None) -> FRect:
        """Returns the room for its card, which it fills with a person's name."""
        card = cut(place, BOTTOM, page.button_height)
        height = min(276, place.height - 6, place.width * 1.18)
        look = Chair(height * 0.87, height, face_of(seat) if seat else None, bool(seat and seat.bot))
        page.put(f"chair:{index}", look, (place.centerx, place.bottom - 6 - height / 2), tap, height=8 if seat else 0)
        if seat and not seat.bot:
            if card.width > 3 * card.height:
                figure = cut(card, RIGHT, card.height)
                cut(card, RIGHT, 6)
                dress = partial(self._dress, index, seat)
                page.button(f"figure:{index}", "", figure, dress, "person", about=_("Choose a character"))
            page.put(f"name:{index}", NameCard(*card.size, name_of(seat)), card.center, partial(self._ask, index, seat))
        return card

    def person(self, seat: Seat) -> Seat:
        return Seat(self.app.names.get(seat.colour, ""), seat.colour, character=seat.character)

    @abstractmethod
    def seat(self, index: int, who: Seat) -> None: ...

    def _dress(self, index: int, seat: Seat) -> None:
        def dressed(who: Seat) -> None:
            self.app.names[seat.colour] = who.name
            self.seat(index, who)

        self.app.push(Dressing(self.app, seat, (), dressed))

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
        minutes = board_type(self.game).manual.minutes[not self.short]
        length = _("Short game: {minutes} min") if self.short else _("Full game: {minutes} min")
        page.foot(
            Way("back", _("Back"), "back", self.app.pop),
            Way("length", length.format(minutes=minutes), "clock", self._switch_length),
            Way("learn", _("Show me how"), "hint", self._learn if self.has_lesson else None, large=True),
            Way("play", _("Play"), "play", self._start if anyone and enough else None, large=True, lit=True),
        )
        self.lay_game(page, rules(standard_layout(self.game), players, {"short": self.short}), advice)
        for (index, seat), place in page.grid(page.body, list(enumerate(self.chairs)), PLACE):
            free = Seat(colour=COLOURS[index])
            sit = partial(self.seat, index, self.person(free) if seat is None or seat.bot else None)
            card = self.lay_chair(page, index, place, seat, sit)
            if seat is None or seat.bot:
                self._lay_bot_button(page, index, seat, card)

    def _lay_bot_button(self, page: Page, index: int, seat: Seat | None, card: FRect) -> None:
        add = partial(self.seat, index, Seat(colour=COLOURS[index], bot="easy"))
        change = partial(self._pick_level, index, seat) if seat else add
        words = _(LEVEL_NAMES[seat.bot]) if seat else _("Add a bot")
        page.button(f"bot:{index}", words, card, change, chosen=not seat, points=TEXT)

    def _pick_level(self, index: int, seat: Seat) -> None:
        def pick(level: Level | None) -> None:
            self.seat(index, replace(seat, bot=level) if level else None)

        choices = [*level_choices(seat), Choice(None, _("Nobody"), _("The chair stays empty."), Roundel("chair"))]
        self.app.push(Picker(self.app, _("Who plays this seat?"), choices, seat.bot, pick))

    def _learn(self) -> None:
        self.app.routes.lesson(self.game)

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
        hold = _("Hold to end the game")
        page.foot(
            Way("end", hold, "", self._tapped_end, look=partial(HoldButton, words=hold, share=self._held)),
            Way("settings", _("Settings"), "settings", routes.settings),
            Way("resume", _("Resume"), "play", self.app.pop, large=True, lit=True),
        )
        advice = _("Tap a bot's chair to join, or your own to leave it to a bot.")
        self.lay_game(page, visit.match.game, advice if visit.seats_open else _("The game is paused."))
        for (index, seat), place in page.grid(page.body, list(enumerate(visit.match.seats)), PLACE):
            swap = partial(self.seat, index, self.person(seat) if seat.bot else bot_for(seat))
            tap: Call = swap if seat.bot or visit.session.people > 1 else partial(self.tell, self._last_one(), "chair")
            card = self.lay_chair(page, index, place, seat, tap if visit.seats_open else None)
            if seat.bot:
                words = _("Join") if visit.seats_open else name_of(seat)
                page.button(f"join:{index}", words, card, swap if visit.seats_open else None, points=26)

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
