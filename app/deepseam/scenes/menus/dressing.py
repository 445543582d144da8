"""Choosing a character and a colour, for a seat or for a profile."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards.board import COLOUR_NAMES, name_of
from deepseam.boards.characters import CHARACTER_LINES
from deepseam.language import N_, _
from deepseam.match.reseating import colours_for
from deepseam.match.seats import CHARACTERS, LONGEST_NAME, Colour, Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.faces import Miniature, NameCard, face_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Page, Way
from deepseam.storage.family import Family
from deepseam.storage.profiles import MOST_PROFILES
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, LEFT, cut
from deepseam.table.theme import GOLD

STAND = Cell((116, 200), (190, 320), 6)
Then = Callable[[Seat], object]


class Swatch(Boxed, frozen=True):
    colour: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        x, y, side = self.width / 2, self.height / 2, min(self.size)
        if self.chosen:
            canvas.circle(x, y, side / 2, GOLD, 4)
        canvas.sprite(f"table/badge-{self.colour}", x, y, side - (12 if self.chosen else 20))


class Dressing(Menu):
    """Nothing changes until Done. A guest's choices can be kept as a profile from here."""

    over_game = True
    question = N_("Who sits here?")

    def __init__(self, app: App, seat: Seat, colours: Sequence[Colour], then: Then, *, may_keep: bool = True) -> None:
        super().__init__(app)
        self.seat, self.colours, self.then = seat, colours, then
        self.may_keep = may_keep

    def _ways(self) -> list[Way]:
        family, seat = self.app.routes.family, self.seat
        if family and self.may_keep and not (seat.bot or seat.profile) and has_room(family):
            return [Way("keep", _("Keep as a profile"), "trophy", partial(self._keep, family))]
        return []

    def fill(self, page: Page) -> None:
        page.dialog(*((860, 1260) if page.portrait else (1440, 740)))
        cancel, done = Way("cancel", _("Cancel"), "close", self.app.pop), Way("done", _("Done"), "check", self.done)
        page.foot(cancel, *self._ways(), done)
        head = page.take(page.button_height if page.narrow else 120)
        if page.portrait and self.colours:
            self._lay_colours(page, page.take(max(page.button_height, 0 if page.narrow else 96)))
        elif self.colours:
            head, swatches = flow.row(head, (640, 640), 30)
            self._lay_colours(page, swatches)
        page.put("face", face_of(self.seat, head.height), cut(head, LEFT, head.height).center, height=6)
        card = centred(head, head.width - 24, page.button_height)
        page.put("name", NameCard(*card.size, name_of(self.seat)), card.center, self.ask_name)
        self._lay_characters(page)

    def _lay_characters(self, page: Page) -> None:
        page.words("line", _(CHARACTER_LINES[self.seat.figure]), page.take(56, BOTTOM, 6), 30)
        page.put("cloth", Plate(*page.body.size, "well"), page.body.center, height=0)
        for character, box in page.grid(page.body.inflate(-16, -20), CHARACTERS, STAND):
            look = Miniature(*box.size, replace(self.seat, character=character), character == self.seat.figure)
            pick, line = partial(self.change, character=character), _(CHARACTER_LINES[character])
            page.put(f"character:{character}", look, box.center, pick, height=0, about=line)

    def _lay_colours(self, page: Page, area: FRect) -> None:
        for colour, box in zip(self.colours, flow.row(area, [96] * len(self.colours), 0), strict=True):
            look = Swatch(*box.size, colour, colour == self.seat.colour)
            pick = partial(self.change, colour=colour, character=self.seat.figure)
            page.put(f"colour:{colour}", look, box.center, pick, about=_(COLOUR_NAMES[colour]))

    def change(self, **changes: Any) -> None:
        self.seat = replace(self.seat, **changes)
        self.refresh()

    def ask_name(self) -> None:
        ask_name(self.app, self.seat.name, lambda name: self.change(name=name), self.question)

    def done(self) -> None:
        self.app.pop()
        self.then(self.seat)

    def _keep(self, family: Family) -> None:
        self.app.pop()
        editor = ProfileEditor(self.app, family, self.seat, self.then)
        self.app.push(editor)
        editor.done()


class ProfileEditor(Dressing):
    question = N_("What is your name?")

    def __init__(self, app: App, family: Family, seat: Seat, then: Then) -> None:
        colours = colours_for(0)
        super().__init__(
            app, seat if seat.colour in colours else replace(seat, colour=colours[0]), colours, then, may_keep=False
        )
        self.family = family

    def done(self) -> None:
        name = self.seat.name.casefold()
        others = [each for each in self.family.refresh().profiles if each.id != self.seat.profile]
        if not name:
            ask_name(self.app, "", self._named, self.question)
        elif any(each.name.casefold() == name for each in others):
            self.tell(_("There is a profile called {name} already. Choose another name.").format(name=self.seat.name))
        else:
            self.seat = self.family.keep(self.seat).seat
            super().done()

    def _named(self, name: str) -> None:
        self.change(name=name)
        if self.seat.name:
            self.done()


def ask_name(app: App, name: str, then: Callable[[str], object], question: str = Dressing.question) -> None:
    app.push(TextEntry(app, question, name, then, LONGEST_NAME))


def has_room(family: Family) -> bool:
    return len(family.book.profiles) < MOST_PROFILES


def new_profile(app: App, family: Family, then: Then) -> None:
    """Ask for a name, and then offer the character and the colour that the family uses least."""
    profiles = family.book.profiles
    colour = min(colours_for(0), key=[each.colour for each in profiles].count)
    character = min(CHARACTERS, key=[each.character for each in profiles].count)

    def dress(name: str) -> None:
        app.push(ProfileEditor(app, family, Seat(name, colour, character=character), then))

    ask_name(app, "", dress, ProfileEditor.question)
