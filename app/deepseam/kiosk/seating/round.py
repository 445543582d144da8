"""A game's box with its chairs: in a row on an upright screen, and at the edges of a flat one."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect, Vector2

from deepseam.boards import board_type
from deepseam.boards.board import name_of
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Illustration
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.seating.holds import Holds
from deepseam.kiosk.seating.naming import NameEntry, VisitorDressing
from deepseam.kiosk.seating.place_looks import Chair, PlaceMat
from deepseam.kiosk.seating.places import SIDES
from deepseam.language import _
from deepseam.match import Seat
from deepseam.rules.core import Game
from deepseam.scenes.menus.boxes import LEVEL_NAMES, GameBox
from deepseam.scenes.menus.faces import NameCard
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Call, Page, Way
from deepseam.table.art.looks import Button, Label
from deepseam.table.input.pointers import Input
from deepseam.table.layout import flow
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flat import Places
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut, seen_from
from deepseam.table.theme import TEXT

PLACE = Cell((176, 220), (302, 350), 14)
"""For a chair and the card under it."""
MAT_WIDTH, MAT_DEPTH, MAT_BUTTON = 500, 148, 70
REMINDER = 4.0
"""Seconds for which someone who only tapped their chair is told to hold it."""
RIM = 100
"""The wood round the cloth of a flat screen."""


class Sitting(NamedTuple):
    """Who has a chair, and what can be done with it."""

    seat: Seat | None
    tap: Call | None = None
    hold: Call | None = None
    bot: Call | None = None
    """Puts a bot there, or changes it."""


class Round(Screen):
    def __init__(self, app: KioskApp, hold_seconds: float) -> None:
        super().__init__(app)
        self.holds = Holds(self.table, hold_seconds)
        self._reminding = 0.0
        self._sides: dict[int, int] = {}

    @abstractmethod
    def seat(self, index: int, who: Seat) -> None: ...

    def person(self, seat: Seat) -> Seat:
        return Seat(self.app.names.get(seat.colour, ""), seat.colour, character=seat.character)

    def phone_ways(self) -> list[Way]:
        return [Way("phones", _("Phones"), "phone", self.app.routes.phones)] if self.app.host.phones else []

    def lay_out(self) -> Arrangement:
        self.holds.clear()
        return super().lay_out()

    def handle(self, given: Input) -> None:
        self.holds.notice(given)
        super().handle(given)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        reminding, self._reminding = self._reminding > 0, self._reminding - seconds
        if self.holds.update() or (reminding and self._reminding <= 0):
            self.refresh()

    def lay_game(self, page: Page, game: Game[Any, Any, Any], advice: str) -> None:
        """On an upright screen what is left of the page is the cloth for the chairs."""
        if self._reminding > 0:
            advice = _("To get up, keep your finger on your place.")
        if self.flat:
            page.title("advice", advice, page.take(120 if page.portrait else 66, BOTTOM), 44)
            head = page.head(page.body.height)
            self._lay_box(page, game, flow.centred(head, 1700, 760 if page.portrait else 460))
            return
        self._lay_box(page, game, page.head(220 if page.narrow else 500 if page.portrait else 380))
        page.felt, page.body = page.body, page.body.inflate(-24, -20)
        page.title("advice", advice, page.take(110 if page.portrait else 62, gap=0), 44)

    def _lay_box(self, page: Page, game: Game[Any, Any, Any], head: FRect) -> None:
        manual, tall = board_type(game.id)(game).manual, page.portrait and head.height >= 480
        steps = cut(head, BOTTOM, max(250, head.height * 0.42)) if tall else None
        box = cut(head, LEFT, min(head.width * 0.34, head.height / 0.76, 560))
        page.put("box", GameBox(game.id, min(500, box.width - 20)), box.center, height=12)
        cut(head, LEFT, 20)
        if not page.portrait:
            steps = cut(head, BOTTOM, 206)
        title, blurb = flow.column(head, (96, 170 if page.portrait else 90), 0)
        page.title("title", _(manual.title), title, 76, "left")
        page.words("blurb", _(manual.blurb), blurb, 32, align="left")
        if steps:
            boxes = flow.row(steps, [380] * len(manual.summary))
            for index, ((sprite, words), step) in enumerate(zip(manual.summary, boxes, strict=True)):
                page.put(f"step:{index}", Illustration(130, 80, sprite), cut(step, TOP, 88).center, height=5)
                label = Label(*step.size, manual.say(words), 26, top=True)
                page.put(f"step:{index}:words", label, step.center, height=0)

    def lay_chairs(self, page: Page, chairs: Mapping[int, Sitting]) -> None:
        for (index, sitting), place in page.grid(page.body, list(chairs.items()), PLACE):
            seat, card = sitting.seat, cut(place, BOTTOM, page.button_height)
            height = min(276, place.height - 6, place.width * 1.18)
            tap, held = self._use(index, sitting)
            at = place.centerx, place.bottom - 6 - height / 2
            page.put(f"chair:{index}", Chair(height * 0.87, height, seat, held), at, tap, height=8 if seat else 0)
            if seat and not seat.bot:
                self._lay_name(page, index, seat, card)
            elif sitting.bot:
                words = _(LEVEL_NAMES[seat.bot]) if seat else _("Add a bot")
                page.button(f"bot:{index}", words, card, sitting.bot, chosen=not seat, points=TEXT)
            elif seat:
                page.button(f"join:{index}", _("Join") if tap else name_of(seat), card, tap, points=26)

    def _lay_name(self, page: Page, index: int, seat: Seat, card: FRect) -> None:
        if card.width > 3 * card.height:
            figure = cut(card, RIGHT, card.height)
            cut(card, RIGHT, 6)
            dress = partial(self._dress, index, seat)
            page.button(f"figure:{index}", "", figure, dress, "person", about=_("Choose a character"))
        page.put(f"name:{index}", NameCard(*card.size, name_of(seat)), card.center, partial(self._ask, index, seat))

    def lay_places(self, page: Page, chairs: Mapping[int, Sitting], places: Places) -> None:
        """Each faces its own edge. What is left of the page is the cloth between them."""
        page.felt = page.whole.inflate(-2 * RIM, -2 * RIM)
        self._sides = {index: places[index][0] for index in chairs}
        for side in SIDES:
            middle, angle = page.edge(side, (MAT_WIDTH, MAT_DEPTH))
            here = sorted((index for index in chairs if places[index][0] == side), key=lambda index: -places[index][1])
            pitch = min(MAT_WIDTH + 60, (seen_from(angle, page.whole)[0] - 2 * MAT_DEPTH - 24) / max(1, len(here)))
            for count, index in enumerate(here):
                at = Vector2(middle) + Vector2((count - (len(here) - 1) / 2) * pitch, 0).rotate(angle)
                self._lay_place(page, index, chairs[index], at, angle, min(MAT_WIDTH, pitch - 16))
        page.body.inflate_ip(-12, -12)

    def _lay_place(self, page: Page, index: int, sitting: Sitting, at: Vector2, angle: int, width: float) -> None:
        seat, (tap, held) = sitting.seat, self._use(index, sitting)
        buttons: list[tuple[str, str, str, Call]] = []
        if seat and not seat.bot:
            title, advice = name_of(seat), _("Hold to get up") if sitting.hold else ""
            buttons.append(("name", "pencil", _("Who sits here?"), partial(self._ask, index, seat)))
            buttons.append(("figure", "person", _("Choose a character"), partial(self._dress, index, seat)))
        else:
            title = _(LEVEL_NAMES[seat.bot]) if seat else _("Free")
            advice = _("Tap to sit here") if tap else ""
            if sitting.bot:
                buttons.append(("bot", "bot", _("Who plays this seat?") if seat else _("Add a bot"), sitting.bot))
        beside = MAT_BUTTON + 6 if buttons else 0
        mat = PlaceMat(width - beside, MAT_DEPTH, seat, title, advice, held)
        x, y = at + Vector2(-beside / 2, 0).rotate(angle)
        page.put(f"chair:{index}", mat, (x, y), tap, height=6, angle=angle)
        for count, (name, icon, about, call) in enumerate(buttons):
            down = (count - (len(buttons) - 1) / 2) * (MAT_BUTTON + 6)
            x, y = at + Vector2((width - MAT_BUTTON) / 2, down).rotate(angle)
            look = Button(MAT_BUTTON, MAT_BUTTON, icon=icon, chosen=seat is None)
            page.put(f"{name}:{index}", look, (x, y), call, angle=angle, about=about)

    def _use(self, index: int, sitting: Sitting) -> tuple[Call | None, float]:
        """What a tap on a chair does, and how long it has been held."""
        if sitting.hold is None:
            return sitting.tap, 0
        return partial(self._tapped, f"chair:{index}"), self.holds.add(f"chair:{index}", sitting.hold)

    def _tapped(self, name: str) -> None:
        if self.holds.tapped(name):
            self._reminding = REMINDER
            self.refresh()

    def open_at(self, index: int, menu: Menu) -> None:
        """A dialog that faces a chair."""
        menu.side = self._sides.get(index, self.side)
        self.app.push(menu)

    def _dress(self, index: int, seat: Seat) -> None:
        def dressed(who: Seat) -> None:
            self.app.names[seat.colour] = who.name
            self.seat(index, who)

        self.open_at(index, VisitorDressing(self.app, seat, (), dressed))

    def _ask(self, index: int, seat: Seat) -> None:
        def named(name: str) -> None:
            self.app.names[seat.colour] = name
            self.seat(index, replace(seat, name=name))

        self.open_at(index, NameEntry(self.app, seat.name, named))
