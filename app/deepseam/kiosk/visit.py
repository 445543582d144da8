"""The visitors' games, where people come and go."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from deepseam.boards import Spread
from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.match import Seat
from deepseam.rules.core import Action
from deepseam.scenes.play.chrome import Control, Note, Notice
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage.autosave import Autosaver
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.art.looks import Button
from deepseam.table.model.pieces import NOTICE, Drop, Move, Piece, Spot, mat

if TYPE_CHECKING:
    from deepseam.kiosk.app import KioskApp

OFFER_HEIGHT = 92
SEAT_PATIENCE = 0.5
"""A seat is offered to a bot after this share of the host's idle time."""


class Visit(PlayScene):
    app: KioskApp
    offering = False
    """Whether the seat that decides is on offer to a bot."""
    _waited = 0.0

    @property
    def seats_open(self) -> bool:
        """Whether seats may pass between people and bots."""
        return not self.match.over

    @property
    def people(self) -> int:
        return sum(seat.bot is None for seat in self.match.seats)

    @property
    def margins(self) -> tuple[float, float]:
        far, near = super().margins
        return far, near + (OFFER_HEIGHT + 8) * self.offering

    def controls(self) -> list[Control]:
        """A chair takes the place of the log, which is in the menu."""
        join = Control("chair", _("Join or leave"), partial(self.app.routes.pause, self))
        return [join if control.key == "log" and self.seats_open else control for control in super().controls()]

    def dress(self, spread: Spread) -> None:
        super().dress(spread)
        if not self.offering or (mover := self.match.to_move) is None:
            return
        across, along = self.seating.window_units
        words = _("Has {name} left?").format(name=names_of(self.match.seats)[mover])
        button = min(260, across * 0.29)
        note = Note(min(1000, across), OFFER_HEIGHT, words, "sleep", 2 * button + 20)
        at, right = Spot(NOTICE, 0, (along - OFFER_HEIGHT) / 2 - 2), (note.width - button) / 2 - 12
        spread.add(
            Piece("idle", note, at, 2, height=8, solid=True),
            Piece("idle:bot", Button(button, 72, _("Let a bot play"), points=24), at.moved(right - button - 8, 0), 3),
            Piece("idle:stay", Button(button, 72, _("Still here"), points=24), at.moved(right, 0), 3),
        )
        spread.allow(Move("idle:bot", call=partial(self.to_bot, mover)), Move("idle:stay", call=self._still_here))

    def to_bot(self, seat: int) -> None:
        self.change_seat(seat, Seat("", self.match.seats[seat].colour, "normal"))

    def _stop_waiting(self) -> None:
        self.offering, self._waited = False, 0.0

    def _still_here(self) -> None:
        self._stop_waiting()
        self.refresh()

    def change_seat(self, seat: int, who: Seat) -> None:
        self._stop_waiting()
        super().change_seat(seat, who)

    def made(self, move: Move) -> None:
        self._stop_waiting()
        super().made(move)

    def play(self, actions: Sequence[Action]) -> None:
        self._stop_waiting()
        super().play(actions)

    def undo(self) -> None:
        self._stop_waiting()
        super().undo()

    def missed(self, piece: str, drop: Drop | None) -> bool:
        if super().missed(piece, drop):
            return True
        bots = [mat(index) for index, seat in enumerate(self.match.seats) if seat.bot]
        if drop or piece not in bots or not self.seats_open:
            return False
        self.tell(Notice(_("To take over from a bot, tap the chair."), "chair"))
        self.table.point_out(Move("chair"), 2)
        return True

    def update(self, seconds: float) -> None:
        if self.persons_turn and self.seats_open and self.people > 1 and not self.offering:
            self._waited += seconds
            if self._waited >= self.app.host.idle_seconds * SEAT_PATIENCE and not self.table.gestures.carried:
                self.offering = True
                self.refresh()
        super().update(seconds)

    def close(self) -> None:
        """With no picture, which only the shelf would show."""
        self.opponents.reset()
        if self.autosaver:
            self.autosaver.close()


class LessonVisit(Visit, LessonScene):
    @property
    def seats_open(self) -> bool:
        return super().seats_open and not self.teaching


class ChallengeVisit(Visit):
    """The same deal and bots for all, and no help."""

    def __init__(self, app: KioskApp, challenge: Challenge, autosaver: Autosaver) -> None:
        super().__init__(app, challenge.start(), autosaver)
        self.challenge = challenge
        self.entered: Entry | None = None
        """Its line on the leaderboard, once it has one."""

    @property
    def aids(self) -> bool:
        return False

    @property
    def seats_open(self) -> bool:
        return False

    def controls(self) -> list[Control]:
        """Undo only puts down a move that is not yet made."""
        undo = Control("undo", _("Undo"), self.undo if self.draft is not None else None)
        return [undo if control.key == "undo" else control for control in super().controls()]
