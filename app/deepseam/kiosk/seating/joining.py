"""Joining a game that is under way, by taking over from a bot."""

from __future__ import annotations

from functools import cached_property, partial

from deepseam.boards import Spread
from deepseam.boards.notices import Notice
from deepseam.boards.things import MatOf
from deepseam.kiosk.seating.places import places_of, vacant_places
from deepseam.kiosk.seating.seat_notes import bench, lay_free_place
from deepseam.kiosk.time_limit import TimedScene
from deepseam.language import _
from deepseam.match import Seat
from deepseam.match.seats import COLOURS, Colour, Level
from deepseam.scenes.play.asides import Aside
from deepseam.scenes.play.buttons import Tool
from deepseam.table.layout.flat import Places, vacancy
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece

BENCH_OPEN = 12
"""Seconds for which the bots' chairs lie beside the board."""


class JoiningScene(TimedScene):
    _bench_left = 0.0

    @cached_property
    def joining(self) -> dict[int, Colour]:
        """The bots' seats that people have asked for, and get once that disturbs nobody's move, with their places."""
        return {}

    @cached_property
    def newcomers(self) -> dict[int, Level]:
        """The seats whose people have joined and given no sign of life since, and the bot that each had."""
        return {}

    @property
    def seats_open(self) -> bool:
        """Whether seats may pass between people and bots."""
        return not self.match.over

    @property
    def places(self) -> Places:
        return places_of(self.app.size, self.match)

    @property
    def vacant(self) -> Places:
        """They keep their room when the game ends, so that the board lies still."""
        return vacant_places(self.app.size, self.match) if self.seats_open or self.aids else ()

    @property
    def _bots(self) -> dict[int, Seat]:
        """Those whose seats can be taken."""
        return {index: seat for index, seat in enumerate(self.match.seats) if seat.bot and self.seats_open}

    def dress(self, spread: Spread) -> None:
        super().dress(spread)
        seating, bots = self.seating, self._bots
        if not (seating.flat and bots):
            return
        for tray in seating.tools:
            if tray.seat is not None and tray.seat in bots:
                join = None if tray.seat in self.joining else partial(self.join, tray.seat)
                lay_free_place(spread, seating, f"join:{tray.seat}", tray.frame, join)
        spare = next((seat for seat in reversed(bots) if seat not in self.joining), None)
        for side, number in self.vacant:
            if COLOURS[number] in self.joining.values():
                lay_free_place(spread, seating, vacancy(side), vacancy(side), None)
            elif spare is not None:
                join = partial(self.join, spare, COLOURS[number])
                lay_free_place(spread, seating, vacancy(side), vacancy(side), join)

    def asides(self) -> list[Aside]:
        asides = super().asides()
        if self._bench_left > 0 and self._bots:
            asides.append(bench(self._bots, self.join, self._open_menu, self.seating))
        return asides

    def tools(self) -> list[Tool]:
        """While seats can be taken, the menu's button is a chair."""
        join = Tool("chair", _("Join or leave"), self._show_seats)
        return [join if tool.key == "menu" and self.seats_open else tool for tool in super().tools()]

    def _show_seats(self) -> None:
        """Round a flat screen the free places are always in view."""
        if self.seating.flat or not self._bots:
            self._open_menu()
        else:
            self._bench_left = 0 if self._bench_left > 0 else BENCH_OPEN
            self.refresh()

    def _open_menu(self) -> None:
        self._bench_left = 0
        self.app.routes.pause(self.session)

    def join(self, seat: int, place: Colour | None = None) -> None:
        """At another `place` than the bot's, the seat takes that place's colour, and its mat comes over."""
        self.joining[seat] = place or self.match.seats[seat].colour
        self._bench_left = 0
        if not self._seat_newcomers():
            if not self.seating.flat:
                self.notice, self._notice_left = Notice(_("You join after this move."), "chair"), 4
            self.refresh()

    def _seat_newcomers(self) -> bool:
        """A change of seats puts down what is in hand and hides what is secret, so it waits until nothing is."""
        secret = self.match.game.hides_hands and self.hand_mode != "open" and self.match.to_move in self.sight.hands
        in_hand = self.draft is not None or self.table.selected or self.table.gestures.carried
        if not self.joining or self.holding or (self.persons_turn and (secret or in_hand)):
            return False
        joining = self.joining.copy()
        self.joining.clear()
        for index, seat in self._bots.items():
            if colour := joining.get(index):
                self.seat_person(index, Seat(self.app.names.get(colour, ""), colour, character=seat.character))
        return True

    def seat_person(self, seat: int, who: Seat) -> None:
        if level := self.match.seats[seat].bot:
            self.newcomers[seat] = level
        self.session.change_seat(seat, who)

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        if super().missed(piece, drop):
            return True
        seat = next((index for index in self._bots if MatOf(index) == piece.thing), None)
        if drop or seat is None:
            return False
        if not self.seating.flat:
            self.tell(Notice(_("To take over from a bot, tap the chair."), "chair"))
        self.table.point_out(Move(f"join:{seat}" if self.seating.flat else "chair"), 2)
        return True

    def update(self, seconds: float) -> None:
        self._seat_newcomers()
        closed = self._close_bench(seconds)
        super().update(seconds)
        if closed:
            self.refresh()

    def _close_bench(self, seconds: float) -> bool:
        """Not under anyone's finger, since the board then moves."""
        if self._bench_left <= 0 or self.table.gestures.contacts:
            return False
        self._bench_left -= seconds
        return self._bench_left <= 0
