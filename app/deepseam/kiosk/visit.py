"""The visitors' games, where people come and go."""

from __future__ import annotations

from functools import cached_property, partial
from math import ceil

from deepseam.boards.board import names_of
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import HoldButton
from deepseam.kiosk.seating.holds import Holds
from deepseam.kiosk.seating.joining import JoiningScene
from deepseam.kiosk.seating.places import places_facing
from deepseam.kiosk.seating.seat_notes import Answer, question
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.play.asides import SUMMARY, Aside
from deepseam.scenes.play.unaided import UnaidedScene
from deepseam.session import Session, Update
from deepseam.storage.autosave import Autosaver
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.art.looks import Button
from deepseam.table.input.pointers import Input
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.flat import Places
from deepseam.table.model.moves import Move
from deepseam.table.theme import TEXT

SEAT_PATIENCE = 0.5
"""A seat is offered to a bot after this share of the host's idle time."""
FIRST_PATIENCE = 20
"""Seconds, in place of that, for someone who has never moved: a stray tap may have seated them."""
LEAVING, LEAVING_UNASKED = 5, 10
"""Seconds in which a person can keep their seat: after a hold, and when a newcomer's goes back to its bot."""


class Visit(JoiningScene):
    app: KioskApp
    offering = False
    """Whether the seat that decides is on offer to a bot."""
    leaving: int | None = None
    """The seat that a bot is about to take."""
    _vouched_for: frozenset[int | None] = frozenset()
    _waited = _leaving_in = 0.0

    @cached_property
    def holds(self) -> Holds:
        return Holds(self.table)

    def lay_out(self) -> Arrangement:
        self.holds.clear()
        return super().lay_out()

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
        return asides + questions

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

    def unseat(self, seat: int, seconds: float = LEAVING) -> None:
        """A bot takes a person's seat, unless they say in time that they are still there, or move."""
        self.leaving, self._leaving_in = seat, seconds
        self.refresh()

    def to_bot(self, seat: int) -> None:
        """The figure on the board stays the same."""
        person, level = self.match.seats[seat], self.newcomers.pop(seat, None) or "normal"
        self.app.names.pop(person.colour, None)
        self.session.change_seat(seat, Seat("", person.colour, level, character=person.character), for_good=True)

    def _stop_waiting(self, moved: int | None = None) -> None:
        self.offering, self._waited = False, 0.0
        if moved is not None:
            self.newcomers.pop(moved, None)
        if moved == self.leaving or not self.seats_open:
            self.leaving = None

    def _still_here(self) -> None:
        self._vouched_for |= {self.match.to_move if self.leaving is None else self.leaving}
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

    def update(self, seconds: float) -> None:
        changed = self._wait_for_mover(seconds), self._count_down(seconds)
        super().update(seconds)
        if self.holds.update() or any(changed):
            self.refresh()

    def _wait_for_mover(self, seconds: float) -> bool:
        mover, awaited = self.match.to_move, self.seats_open and not self.session.bot_to_move and not self.holding
        if mover is None or self.offering or not awaited or self.session.people < 2:
            return False
        self._waited += seconds
        self.offering = self._waited >= self._patience(mover) and not self.table.gestures.carried
        if self.offering and mover in self.newcomers and self.session.at_screen(mover) and self.leaving is None:
            self.unseat(mover, LEAVING_UNASKED)
        return self.offering

    def _patience(self, seat: int) -> float:
        usual = self.app.host.idle_seconds * SEAT_PATIENCE
        moved = {step.seat for step in self.match.steps}
        unproven = bool(moved) and seat not in moved | self._vouched_for
        return min(usual, FIRST_PATIENCE) if unproven or seat in self.newcomers else usual

    def _count_down(self, seconds: float) -> bool:
        if self.leaving is None:
            return False
        shown, self._leaving_in = ceil(self._leaving_in), self._leaving_in - seconds
        if self._leaving_in <= 0:
            seat, self.leaving = self.leaving, None
            if self.session.people > 1:
                self.to_bot(seat)
        return ceil(self._leaving_in) != shown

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
    def timed(self) -> bool:
        return not self.match.over

    @property
    def places(self) -> Places:
        return places_facing(self.app.size, self.match, self._side)
