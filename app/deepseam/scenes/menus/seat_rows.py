"""The seats on a menu: each one's face, name and player, and the family waiting to sit down."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards.board import COLOUR_NAMES, name_of
from deepseam.language import N_, _
from deepseam.match import reseating
from deepseam.match.seats import Level, Seat
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import LEVEL_NAMES
from deepseam.scenes.menus.dressing import Dressing, ask_name, has_room, new_profile
from deepseam.scenes.menus.faces import NameCard, Portrait, Roundel, face_of
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.who import WhoPlays
from deepseam.scenes.page import Page
from deepseam.storage.family import Family
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import LEFT, RIGHT, cut

LEVEL_LINES: dict[Level, str] = {
    "easy": N_("Plays loosely and makes mistakes. For children and first games."),
    "normal": N_("Plays sensibly. A fair match for most."),
    "hard": N_("Thinks ahead before it moves. For those who know the game."),
}
KIND_WIDTH, LEAST_NAME, LEAST_PORTRAIT = 220, 300, 110


def as_of_today(app: App, seats: Sequence[Seat]) -> list[Seat]:
    """Remembered seats with their profiles as they are now. A deleted profile leaves a guest's seat."""
    today, family = list(seats), app.routes.family
    book = family.refresh() if family else None
    for index, seat in enumerate(seats):
        if book and (profile := book.profile(seat.profile)):
            today = reseating.with_profile(today, index, profile.seat)
        elif seat.profile:
            today[index] = Seat(colour=today[index].colour)
    return today


def level_choices(seat: Seat) -> list[Choice]:
    return [Choice(level, _(LEVEL_NAMES[level]), _(line), face_of(seat)) for level, line in LEVEL_LINES.items()]


class SeatRows:
    """Before a game. `reseat` is given all the seats after each change."""

    def __init__(
        self, menu: Menu, seats: Sequence[Seat], reseat: Callable[[list[Seat]], object], *, most: int = 0
    ) -> None:
        self.menu, self.app, self.family = menu, menu.app, menu.app.routes.family
        self.seats, self.reseat, self.most = seats, reseat, most

    def lay_seat(self, page: Page, index: int, box: FRect) -> None:
        seat, high = self.seats[index], page.button_height
        face, rest = max(high, min(84, box.height - 4)), centred(box, box.width, high)
        at, dress = cut(rest, LEFT, face).center, partial(self._dress, index)
        page.put(f"figure:{index}", face_of(seat, face), at, dress, height=5, about=_("Choose a character"))
        worded = rest.width > KIND_WIDTH + LEAST_NAME
        kind, level = cut(rest, RIGHT, KIND_WIDTH if worded else high), _(LEVEL_NAMES[seat.bot])
        name, pick_level = rest.inflate(-16, 0), partial(self._pick_level, index)
        card = NameCard(*name.size, name_of(seat), self.name_icon(seat))
        page.put(f"name:{index}", card, name.center, partial(self._tapped_name, index))
        icon = "bot" if seat.bot else "person"
        page.button(f"kind:{index}", level if worded else "", kind, pick_level, icon, points=24, about=level)

    def name_icon(self, seat: Seat) -> str:
        return "next" if seat.bot or seat.profile else "pencil"

    def lay_bench(self, page: Page, box: FRect) -> None:
        """The button that adds a seat, and the faces of the profiles that have none."""
        family, high = self.family, page.button_height
        add = (lambda: self.reseat(reseating.with_guest(self.seats))) if len(self.seats) < self.most else None
        seated = {seat.profile for seat in self.seats}
        waiting = [each for each in family.book.profiles if each.id not in seated] if family else []
        place = reseating.place_for_profile(self.seats, self.most)
        if not waiting or not family or place is None:
            first, second = flow.row(centred(box, box.width, high), (340, 340), 10)
            page.button("add", _("Add a player"), first, add, "plus", points=24)
            new = None
            if family and has_room(family) and place is not None:
                new = partial(new_profile, self.app, family, partial(self._sit, place))
            page.button("new-profile", _("New profile"), second, new, "person", points=24)
            return
        area = centred(box, box.width, 124)
        last = cut(area, RIGHT, high + 16)
        room = max(1, int(area.width // (LEAST_PORTRAIT + 6)) - 1)
        *boxes, more = flow.row(area, [150] * (len(waiting[:room]) + 1), 6)
        for profile, each in zip(waiting, boxes, strict=False):
            look = Portrait(*each.size, face_of(profile.seat), profile.name)
            page.put(f"profile:{profile.id}", look, each.center, partial(self._sit, place, profile.seat), height=5)
        look = Portrait(*more.size, Roundel("person"), _("Others"))
        page.put("others", look, more.center, partial(self._ask_who, family, place))
        page.button("add", "", centred(last, high, high), add, "plus", about=_("Add a player"))

    def _with_room_at(self, index: int) -> Sequence[Seat]:
        return self.seats if index < len(self.seats) else reseating.with_guest(self.seats)

    def change(self, index: int, who: Seat) -> None:
        self.reseat(reseating.with_seat(self._with_room_at(index), index, who))

    def _sit(self, index: int, who: Seat) -> None:
        seats = reseating.with_profile(self._with_room_at(index), index, who)
        self.reseat(seats)
        holder = next((seat for seat in seats if seat.colour == who.colour and seat.profile != who.profile), None)
        if holder and holder.profile:
            words = _("{first} has this colour already, so {second} plays as {colour} this time.")
            colour = _(COLOUR_NAMES[seats[index].colour])
            self.menu.tell(words.format(first=name_of(holder), second=name_of(who), colour=colour), "hint")

    def _dress(self, index: int) -> None:
        """A profile is dressed for this game only."""
        colours = reseating.colours_for(self.most)
        self.app.push(Dressing(self.app, self.seats[index], colours, partial(self.change, index)))

    def _tapped_name(self, index: int) -> None:
        if self.family and self.family.book.profiles:
            self._ask_who(self.family, index)
        elif self.seats[index].bot:
            self._pick_level(index)
        else:
            self._name_guest(index)

    def _ask_who(self, family: Family, index: int) -> None:
        current, guest = self._with_room_at(index)[index].profile, partial(self._name_guest, index)
        self.app.push(WhoPlays(self.app, family, current, partial(self._sit, index), guest))

    def _name_guest(self, index: int) -> None:
        seat = self._with_room_at(index)[index]
        guest = Seat(colour=seat.colour) if seat.bot or seat.profile else seat
        ask_name(self.app, guest.name, lambda name: self.change(index, replace(guest, name=name)))

    def _pick_level(self, index: int) -> None:
        seat = self.seats[index]
        person = Choice("person", _(LEVEL_NAMES[None]), _("Someone at this table plays."), Roundel("person"))

        def pick(level: Level | str) -> None:
            bot = next((each for each in LEVEL_LINES if each == level), None)
            if bot != seat.bot:
                self.change(index, self.played_by(seat, bot))

        choices = [person, *level_choices(seat)]
        self.app.push(Picker(self.app, _("Who plays this seat?"), choices, seat.bot or "person", pick))

    def played_by(self, seat: Seat, bot: Level | None) -> Seat:
        return replace(seat, bot=bot) if seat.bot and bot else Seat(colour=seat.colour, bot=bot)


class SeatRowsInPlay(SeatRows):
    """A seat keeps its colour and its profile, whoever plays it."""

    def change(self, index: int, who: Seat) -> None:
        self.reseat([who if other == index else seat for other, seat in enumerate(self.seats)])

    def name_icon(self, seat: Seat) -> str:
        return "pencil"

    def played_by(self, seat: Seat, bot: Level | None) -> Seat:
        return replace(seat, bot=bot)

    def _dress(self, index: int) -> None:
        seat = self.seats[index]
        self.app.push(Dressing(self.app, seat, (), partial(self.change, index), may_keep=False))

    def _tapped_name(self, index: int) -> None:
        seat = self.seats[index]
        ask_name(self.app, seat.name, lambda name: self.change(index, replace(seat, name=name)))
