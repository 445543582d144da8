"""Sitting down to a game, and choosing how long it is."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from deepseam.boards.board import name_of
from deepseam.boards.honours import honours_of
from deepseam.boards.setup_words import setup_words
from deepseam.files.layouts import standard_layout
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.seating.party import LENGTH_NAMES, MODE, Party, from_first_person, minutes_of, modes_of
from deepseam.kiosk.seating.place_looks import Ticket
from deepseam.kiosk.seating.places import in_order_of_use, places_for
from deepseam.kiosk.seating.round import Round, Sitting
from deepseam.language import _
from deepseam.match import Seat
from deepseam.match.seats import COLOURS, Level
from deepseam.rules.registry import game_type
from deepseam.scenes.menus.faces import Roundel
from deepseam.scenes.menus.picker import Choice, Picker
from deepseam.scenes.menus.seat_rows import level_choices
from deepseam.scenes.page import Call, Page, Way
from deepseam.storage.deals import shipped_deals
from deepseam.storage.kiosk_settings import LENGTHS, Length
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP
from deepseam.table.layout.screen import BOTTOM

COMPANY = 3
"""Bots make up this number, and give way as people sit down."""
GETTING_UP = 1.0
"""Seconds for which a chair is held, while there is no game to lose."""
SHORT_NAME = 12
"""Letters of a name that fit in the line of advice."""
TICKET = 310, 88
Offer = tuple[str, partial[Ticket], Call]


class Chairs(Round):
    """The visitor has the chair before them, and bots keep two more warm, so one tap starts the game."""

    def __init__(self, app: KioskApp, game: str) -> None:
        super().__init__(app, GETTING_UP)
        self.game, self.counts = game, game_type(game).player_counts
        self.length, self._mode = app.host.lengths[0], ""
        self.has_lesson = bool(shipped_deals("lesson", game))
        self.chairs: list[Seat | None] = [None] * self.counts[-1]
        order = in_order_of_use(app.size, game, self.side, app.arrival) if self.flat else range(len(self.chairs))
        self._first, *self._warm = order[: max(COMPANY, self.counts[0])]
        self.chairs[self._first] = self.person(Seat(colour=COLOURS[self._first]))
        for index in self._warm:
            self.chairs[index] = Seat("", COLOURS[index], "easy")

    @property
    def seats(self) -> list[Seat]:
        """Those who will play, in the order of their turns."""
        turned = [*self.chairs[self._first :], *self.chairs[: self._first]]
        return list(from_first_person([seat for seat in turned if seat]))

    @property
    def _players(self) -> int:
        return max(len(self.seats), self.counts[0])

    @property
    def party(self) -> Party:
        modes = modes_of(self.game, self._players)
        mode = self._mode if self._mode in modes else next(iter(modes), "")
        return Party(self.game, tuple(self.seats), self.length, mode)

    def fill(self, page: Page) -> None:
        party, chairs = self.party, {index: self._sitting(index) for index in range(len(self.chairs))}
        if self.flat:
            self.lay_places(page, chairs, places_for(self.app.size, self.game))
        ready = any(not seat.bot for seat in party.seats) and len(party.seats) in self.counts
        learn = self._learn if self.has_lesson and ready else None
        page.foot(
            Way("back", _("Back"), "back", self.app.pop),
            *self.phone_ways(),
            Way("learn", _("Show me how"), "hint", learn, large=not page.portrait),
            Way("play", _("Play"), "play", self._start if ready else None, large=True, lit=True),
        )
        self._lay_tickets(page, [self._lengths(), self._modes(party.mode)])
        game = game_type(self.game)(standard_layout(self.game), self._players, party.options)
        self.lay_game(page, game, self._advice())
        if not self.flat:
            self.lay_chairs(page, chairs)

    def _advice(self) -> str:
        people = [seat for seat in self.seats if not seat.bot]
        if people and len(self.seats) < self.counts[0]:
            return _("This game needs {count} players. Tap a chair, or add a bot.").format(count=self.counts[0])
        if len(people) == 1 and len(people[0].name) <= SHORT_NAME:
            alone = _("You are {name}. Friends tap the place in front of them.")
            words = alone if self.flat else _("You are {name}. Friends tap another chair.")
            return words.format(name=name_of(people[0]))
        return _("To join, tap the place in front of you.") if self.flat else _("To join, tap a chair.")

    def _sitting(self, index: int) -> Sitting:
        seat, free = self.chairs[index], Seat(colour=COLOURS[index])
        if seat and not seat.bot:
            return Sitting(seat, hold=partial(self.seat, index, None))
        bot = partial(self._pick_level, index, seat) if seat else partial(self.seat, index, replace(free, bot="easy"))
        return Sitting(seat, partial(self._sit_down, index, self.person(free)), bot=bot)

    def _lengths(self) -> list[Offer]:
        offers: list[Offer] = []
        for length in self.app.host.lengths:
            allowed = minutes_of(self.game, length, self.app.host.time_limit_minutes)
            words = _("{minutes} min limit") if allowed < minutes_of(self.game, length) else _("{minutes} min")
            minutes = words.format(minutes=allowed)
            sand = (LENGTHS.index(length) + 0.5) / (len(LENGTHS) - 0.5)
            look = partial(
                Ticket, title=_(LENGTH_NAMES[length]), words=minutes, chosen=length == self.length, sand=sand
            )
            offers.append((f"length:{length}", look, partial(self._choose_length, length)))
        return offers

    def _modes(self, chosen: str) -> list[Offer]:
        offers: list[Offer] = []
        for mode in modes_of(self.game, self._players):
            words = setup_words(self.game).options[MODE].values[mode]
            how = _("As a team") if mode in honours_of(self.game).teams else _("As rivals")
            look = partial(Ticket, title=_(words.title), words=how, chosen=mode == chosen, picture=words.picture)
            offers.append((f"mode:{mode}", look, partial(self._choose_mode, mode)))
        return offers

    def _lay_tickets(self, page: Page, groups: list[list[Offer]]) -> None:
        """The groups side by side if there is room, and otherwise each in its own row."""
        groups = [group for group in groups if group]
        widths = [len(group) * (TICKET[0] + GAP) for group in groups]
        if page.body.width >= 0.9 * sum(widths):
            rooms = flow.row(page.take(TICKET[1], BOTTOM), widths, 3 * GAP)
        else:
            rooms = [page.take(TICKET[1], BOTTOM, 12) for _group in groups]
        for group, room in zip(groups, rooms, strict=True):
            for (name, look, call), box in zip(group, flow.row(room, [TICKET[0]] * len(group), 8), strict=True):
                ticket = look(*box.size)
                page.put(name, ticket, box.center, call, height=8 if ticket.chosen else 2)

    def _choose_length(self, length: Length) -> None:
        self.length = length
        self.refresh()

    def _choose_mode(self, mode: str) -> None:
        self._mode = mode
        self.refresh()

    def _pick_level(self, index: int, seat: Seat) -> None:
        def pick(level: Level | None) -> None:
            self.seat(index, replace(seat, bot=level) if level else None)

        choices = [*level_choices(seat), Choice(None, _("Nobody"), _("The chair stays empty."), Roundel("chair"))]
        self.open_at(index, Picker(self.app, _("Who plays this seat?"), choices, seat.bot, pick))

    def _sit_down(self, index: int, who: Seat) -> None:
        if self.chairs[index] is None and self._warm and len(self.seats) >= COMPANY:
            self.chairs[self._warm.pop()] = None
        self.seat(index, who)

    def seat(self, index: int, who: Seat | None) -> None:
        self.chairs[index] = who
        self._warm = [each for each in self._warm if each != index]
        self.refresh()

    def _learn(self) -> None:
        self.app.routes.teach(self.party)

    def _start(self) -> None:
        self.app.routes.play(self.party.deal())
