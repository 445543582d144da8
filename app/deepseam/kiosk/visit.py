"""The visitors' games, where people come and go."""

from __future__ import annotations

from functools import partial

from deepseam.boards import Spread
from deepseam.boards.board import names_of
from deepseam.boards.things import MatOf
from deepseam.kiosk.app import KioskApp
from deepseam.language import _
from deepseam.match import Seat
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.prompts import Note, Notice
from deepseam.scenes.play.scene import PlayScene
from deepseam.scenes.play.unaided import UnaidedScene
from deepseam.session import Session, Update
from deepseam.storage.autosave import Autosaver
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.art.looks import Button
from deepseam.table.layout.frames import Frame
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import Piece

OFFER_HEIGHT = 92
SEAT_PATIENCE = 0.5
"""A seat is offered to a bot after this share of the host's idle time."""


def bot_for(seat: Seat) -> Seat:
    """The figure on the board stays the same."""
    return Seat("", seat.colour, "normal", character=seat.character)


class Visit(PlayScene):
    app: KioskApp
    offering = False
    """Whether the seat that decides is on offer to a bot."""
    _waited = 0.0

    @property
    def seats_open(self) -> bool:
        """Whether seats may pass between people and bots."""
        return not self.match.over

    def asides(self) -> list[Aside]:
        if not self.offering:
            return super().asides()
        side = self.seating.sides[self.seating.focus]
        return [*super().asides(), Aside("idle", side, OFFER_HEIGHT, side, self._lay_offer)]

    def tools(self) -> list[Tool]:
        """While seats can be taken, the menu's button is a chair."""
        join = Tool("chair", _("Join or leave"), partial(self.app.routes.pause, self.session))
        return [join if tool.key == "menu" and self.seats_open else tool for tool in super().tools()]

    def _lay_offer(self, spread: Spread, frame: Frame) -> None:
        if (mover := self.match.to_move) is None:
            return
        across = frame.width
        words = _("Has {name} left?").format(name=names_of(self.match.seats)[mover])
        button = min(260, across * 0.29)
        high = max(72, self.seating.target)
        note = Note(min(1000, across), OFFER_HEIGHT, words, "sleep", 2 * button + 20)
        at, right = middle("idle", frame), (note.width - button) / 2 - 12
        spread.add(
            Piece("idle", note, at, layer=2, height=8, solid=True),
            Piece(
                "idle:bot",
                Button(button, high, _("Let a bot play"), points=24),
                at.moved(right - button - 8, 0),
                layer=3,
            ),
            Piece("idle:stay", Button(button, high, _("Still here"), points=24), at.moved(right, 0), layer=3),
        )
        spread.controls += (
            Control(piece="idle:bot", tap=partial(self.to_bot, mover)),
            Control(piece="idle:stay", tap=self._still_here),
        )

    def to_bot(self, seat: int) -> None:
        self.session.change_seat(seat, bot_for(self.match.seats[seat]), for_good=True)

    def _stop_waiting(self) -> None:
        self.offering, self._waited = False, 0.0

    def _still_here(self) -> None:
        self._stop_waiting()
        self.refresh()

    def receive(self, update: Update) -> None:
        self._stop_waiting()
        super().receive(update)

    def made(self, move: Move) -> None:
        self._stop_waiting()
        super().made(move)

    def undo(self) -> None:
        self._stop_waiting()
        super().undo()

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        if super().missed(piece, drop):
            return True
        bots = [MatOf(index) for index, seat in enumerate(self.match.seats) if seat.bot]
        if drop or piece.thing not in bots or not self.seats_open:
            return False
        if self.seating.flat:  # A bot's side has no buttons, so its mat is the way in.
            self._asked_by(next(index for index in range(self.match.players) if MatOf(index) == piece.thing))
            self.app.routes.pause(self.session)
        else:
            self.tell(Notice(_("To take over from a bot, tap the chair."), "chair"))
            self.table.point_out(Move("chair"), 2)
        return True

    def update(self, seconds: float) -> None:
        if self.persons_turn and self.seats_open and self.session.people > 1 and not self.offering:
            self._waited += seconds
            if self._waited >= self.app.host.idle_seconds * SEAT_PATIENCE and not self.table.gestures.carried:
                self.offering = True
                self.refresh()
        super().update(seconds)

    def close(self) -> None:
        """With no picture, which only the shelf would show."""
        self.session.close()


class LessonVisit(Visit, LessonScene):
    @property
    def seats_open(self) -> bool:
        return super().seats_open and not self.teaching


class ChallengeVisit(UnaidedScene, Visit):
    """The same deal and bots for all, and no help."""

    def __init__(self, app: KioskApp, challenge: Challenge, autosaver: Autosaver) -> None:
        super().__init__(app, Session(challenge.start(), app.thinker, autosaver))
        self.challenge = challenge
        self.entered: Entry | None = None
        """Its line on the leaderboard, once it has one."""

    @property
    def seats_open(self) -> bool:
        return False
