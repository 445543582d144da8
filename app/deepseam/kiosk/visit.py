"""The visitors' games, where people come and go."""

from __future__ import annotations

from functools import cached_property, partial
from math import ceil

from deepseam.boards import Spread
from deepseam.boards.board import names_of
from deepseam.boards.notices import Notice
from deepseam.boards.things import MatOf
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.holds import Holds
from deepseam.kiosk.looks import HoldButton
from deepseam.kiosk.places import places_facing, places_of
from deepseam.kiosk.seat_notes import Answer, bench, lay_free_place, question
from deepseam.kiosk.time_limit import TimedScene
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.play.asides import SUMMARY, Aside
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.unaided import UnaidedScene
from deepseam.session import Session, Update
from deepseam.storage.autosave import Autosaver
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.art.looks import Button
from deepseam.table.input.pointers import Input
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flat import Places
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import TEXT

SEAT_PATIENCE = 0.5
"""A seat is offered to a bot after this share of the host's idle time."""
LEAVING, BENCH_OPEN = 5, 12
"""Seconds in which a person can keep their seat, and for which the bots' chairs lie beside the board."""


def bot_for(seat: Seat) -> Seat:
    """The figure on the board stays the same."""
    return Seat("", seat.colour, "normal", character=seat.character)


class Visit(TimedScene):
    app: KioskApp
    offering = False
    """Whether the seat that decides is on offer to a bot."""
    leaving: int | None = None
    """The seat that a bot is about to take."""
    joining: frozenset[int] = frozenset()
    """The bots' seats that people have asked for, and get once that disturbs nobody's move."""
    _waited = _leaving_in = _bench_left = 0.0

    @cached_property
    def holds(self) -> Holds:
        return Holds(self.table)

    @property
    def seats_open(self) -> bool:
        """Whether seats may pass between people and bots."""
        return not self.match.over

    @property
    def places(self) -> Places:
        return places_of(self.app.size, self.match)

    @property
    def _bots(self) -> dict[int, Seat]:
        """Those whose seats can be taken."""
        return {index: seat for index, seat in enumerate(self.match.seats) if seat.bot and self.seats_open}

    def lay_out(self) -> Arrangement:
        self.holds.clear()
        return super().lay_out()

    def dress(self, spread: Spread) -> None:
        super().dress(spread)
        for seat in self._bots if self.seating.flat else ():
            lay_free_place(spread, self.seating, seat, None if seat in self.joining else partial(self.join, seat))

    def asides(self) -> list[Aside]:
        """A question takes the turn summary's room, and lies along a short side first, where room is scarce."""
        asides, questions = super().asides(), []
        if self.leaving is not None:
            questions = self._farewells(self.leaving)
        elif self.offering and self.match.to_move is not None:
            questions = self._offers(self.match.to_move)
        if questions and self.seating.flat:
            questions.sort(key=lambda aside: self.seating.size_from(aside.edge)[0])
            asides = [aside for aside in asides if aside.frame != SUMMARY]
        asides += questions
        if self._bench_left > 0 and self._bots:
            asides.append(bench(self._bots, self.join, self._open_menu, self.seating))
        return asides

    def _sides_of_others(self, seat: int) -> list[int]:
        """Where the other people are."""
        others = (index for index, each in enumerate(self.match.seats) if not each.bot and index != seat)
        return sorted({self.seating.sides[index] for index in others})

    def _offers(self, absent: int) -> list[Aside]:
        words = _("Has {name} left?").format(name=names_of(self.match.seats)[absent])
        offers = []
        for count, side in enumerate(self._sides_of_others(absent)):
            name = f"idle:{side}" if count else "idle"
            held = self.holds.add(f"{name}:bot", partial(self.unseat, absent))
            hold = partial(HoldButton, words=_("Hold to let a bot play"), share=held, points=TEXT)
            answers = Answer(f"{name}:bot", hold, partial(self._tapped, f"{name}:bot")), self._stay(name)
            offers.append(question(name, side, words, "sleep", answers, self.seating.target))
        return offers

    def _farewells(self, seat: int) -> list[Aside]:
        """For the person, and for those who were asked about them."""
        words = _("A bot takes over from {name} in {seconds} s.").format(
            name=names_of(self.match.seats)[seat], seconds=ceil(self._leaving_in)
        )
        asked = self._sides_of_others(seat) if self.offering and seat == self.match.to_move else []
        sides = dict.fromkeys([self.seating.sides[seat], *asked])
        names = (f"leaving:{side}" if count else "leaving" for count, side in enumerate(sides))
        return [
            question(name, side, words, "bot", [self._stay(name)], self.seating.target)
            for name, side in zip(names, sides, strict=True)
        ]

    def _stay(self, name: str) -> Answer:
        return Answer(f"{name}:stay", partial(Button, words=_("Still here"), points=TEXT), self._still_here)

    def _tapped(self, name: str) -> None:
        if self.holds.tapped(name):
            self.app.sounds.play("refuse", 0.4)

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

    def join(self, seat: int) -> None:
        self.joining |= {seat}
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
        joining, self.joining = self.joining, frozenset()
        for index, seat in self._bots.items():
            if index in joining:
                name = self.app.names.get(seat.colour, "")
                self.session.change_seat(index, Seat(name, seat.colour, character=seat.character))
        return True

    def unseat(self, seat: int) -> None:
        """A bot takes a person's seat, unless they say in time that they are still there, or move."""
        self.leaving, self._leaving_in = seat, LEAVING
        self.refresh()

    def to_bot(self, seat: int) -> None:
        self.app.names.pop(self.match.seats[seat].colour, None)
        self.session.change_seat(seat, bot_for(self.match.seats[seat]), for_good=True)

    def _stop_waiting(self, moved: int | None = None) -> None:
        self.offering, self._waited = False, 0.0
        if moved == self.leaving or not self.seats_open:
            self.leaving = None

    def _still_here(self) -> None:
        self._stop_waiting(self.leaving)
        self.refresh()

    def receive(self, update: Update) -> None:
        self._stop_waiting(update.by)
        super().receive(update)

    def made(self, move: Move) -> None:
        self._stop_waiting(self.match.to_move)
        super().made(move)

    def undo(self) -> None:
        self._stop_waiting()
        super().undo()

    def handle(self, given: Input) -> None:
        self.holds.notice(given)
        super().handle(given)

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
        changed = self._wait_for_mover(seconds), self._count_down(seconds), self._close_bench(seconds)
        super().update(seconds)
        if self.holds.update() or any(changed):
            self.refresh()

    def _wait_for_mover(self, seconds: float) -> bool:
        awaited = self.seats_open and not self.session.bot_to_move and not self.holding
        if self.offering or not awaited or self.session.people < 2:
            return False
        self._waited += seconds
        self.offering = self._waited >= self.app.host.idle_seconds * SEAT_PATIENCE and not self.table.gestures.carried
        return self.offering

    def _count_down(self, seconds: float) -> bool:
        if self.leaving is None:
            return False
        shown, self._leaving_in = ceil(self._leaving_in), self._leaving_in - seconds
        if self._leaving_in <= 0:
            seat, self.leaving = self.leaving, None
            if self.session.people > 1:
                self.to_bot(seat)
        return ceil(self._leaving_in) != shown

    def _close_bench(self, seconds: float) -> bool:
        """Not under anyone's finger, since the board then moves."""
        if self._bench_left <= 0 or self.table.gestures.contacts:
            return False
        self._bench_left -= seconds
        return self._bench_left <= 0

    def close(self) -> None:
        """With no picture, which only the shelf would show."""
        self.session.close()


class ChallengeVisit(UnaidedScene, Visit):
    """The same deal and bots for all, and no help."""

    def __init__(self, app: KioskApp, challenge: Challenge, autosaver: Autosaver) -> None:
        self._side = app.facing
        super().__init__(app, Session(challenge.start(), app.thinker, autosaver))
        self.challenge = challenge
        self.entered: Entry | None = None
        """Its line on the leaderboard, once it has one."""

    @property
    def seats_open(self) -> bool:
        return False

    @property
    def places(self) -> Places:
        return places_facing(self.app.size, self.match, self._side)
