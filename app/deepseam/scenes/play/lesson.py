"""A lesson: real moves on the real table, one at a time, each with a word of why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.scenes.app import App
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.prompts import Note, Notice
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.autosave import Autosaver
from deepseam.storage.deals import Deal
from deepseam.storage.shelf import LESSON
from deepseam.table.art.looks import Button
from deepseam.table.layout.frames import Frame
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import Piece

SHOW_AFTER, SHOW_AGAIN = 1.0, 7.0
"""Seconds before the ghost hand makes the move, and before it does so once more."""
NOTICING, LETTERS_A_SECOND = 0.6, 16
"""The seconds in which a new note is noticed, and how fast it is then read."""
LEAVE = "play-on"
WIDEST_NOTE, BUTTON = 1400, 190


def _does_the_same(move: Move, asked: Move) -> bool:
    """Any way to play the same actions will do, and so will dragging a piece whose tap makes the same draft."""
    if asked.play:
        return move.play == asked.play
    return not move.play and (move.pick, move.draft) == (asked.pick, asked.draft)


class LessonScene(PlayScene):
    def __init__(self, app: App, deal: Deal, make_saver: Callable[[], Autosaver] | None = None) -> None:
        """Nothing is saved while it teaches. If the player plays on, the game is saved from there."""
        match = deal.start()
        self.script = deal.scripted_actions()
        self.teaching = True
        """Until the player chooses to play on."""
        self._make_saver = make_saver
        self._start = len(deal.opening)
        self._until_shown = SHOW_AFTER
        self._read = "", 0.0
        """The note on show, and for how many seconds it has been."""
        match.seats = [replace(seat, name="") for seat in match.seats]
        match.notes[LESSON] = deal.name
        super().__init__(app, Session(match, app.thinker))
        self.sheets.summary_open = False

    @property
    def rest(self) -> Sequence[Action]:
        """The moves of the script that are still to come."""
        return self.script[len(self.match.steps) - self._start :] if self.teaching else ()

    @property
    def aids(self) -> bool:
        return not self.teaching

    def scripted(self) -> Action | None:
        return self.rest[0] if self.rest else None

    def offered(self) -> list[Move]:
        if not self.rest or not self.persons_turn:
            return super().offered()
        asked = self.board.move_for(self.sight, self.spread, self.rest)
        if asked is None or asked.play != tuple(self.rest[: len(asked.play)]):
            return []
        alike = [move for move in self.spread.moves if move != asked and _does_the_same(move, asked)]
        return [asked, *alike]

    @property
    def note(self) -> str:
        """What the lesson says now. A note is done once the turn has passed; the last stays until play goes on."""
        if not self.teaching:
            return ""
        notes, played = self.board.manual.lesson, len(self.script) - len(self.rest)
        since = max(count for count in notes if count <= played)
        passed = any(step.seat != self.match.to_move for step in self.match.steps[self._start + since :])
        return "" if passed and self.rest else _(notes[since])

    @property
    def reading(self) -> bool:
        words, seconds = self._read
        return bool(self.note) and (words != self.note or seconds < NOTICING + len(words) / LETTERS_A_SECOND)

    def dress(self, spread: Spread) -> None:
        if self.rest:
            spread.prompt = _("For the lesson, follow the hand.")  # The board's own names moves that are not on offer.
        super().dress(spread)

    def asides(self) -> list[Aside]:
        """The note lies along the learner's edge, as deep as the longest needs, so that the board stays still."""
        if not self.teaching:
            return super().asides()
        side = self.seating.sides[self.seating.focus]
        width = min(WIDEST_NOTE, self.seating.size_from(side)[0] - 10)
        depth = max(84, *(Note.height_for(_(note), width, BUTTON) for note in self.board.manual.lesson.values()))
        return [Aside("lesson", side, depth, side, self._lay_note), *super().asides()]

    def _lay_note(self, spread: Spread, frame: Frame) -> None:
        note, at = Note(min(WIDEST_NOTE, frame.width), frame.height, self.note, "hint", BUTTON), middle("lesson", frame)
        if note.words:
            spread.add(Piece("lesson", note, at, height=8, solid=True))
        button = Button(
            BUTTON - 14, max(66, self.seating.target), _("Skip lesson") if self.rest else _("Play on"), points=24
        )
        at = at.moved((note.width - BUTTON) / 2 - 4, 0)
        spread.add(Piece(LEAVE, button, at, layer=1, glow="" if self.rest else None))
        spread.controls.append(Control(piece=LEAVE, tap=self._play_on))

    def _play_on(self) -> None:
        self._stop_teaching()
        self.pacing.reset()
        self.refresh()

    def _stop_teaching(self) -> None:
        self.teaching = False
        if self._make_saver:
            self.session.autosaver = self._make_saver()
            self.session.save()

    def made(self, move: Move) -> None:
        self._until_shown = SHOW_AFTER
        super().made(move)

    def submit(self, actions: Sequence[Action]) -> None:
        if self.teaching and not self.rest:
            self._stop_teaching()
        super().submit(actions)

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        if not self.rest or not self.persons_turn:
            return super().missed(piece, drop)
        self._until_shown = 0
        if drop and not super().missed(piece, drop):
            self.tell(Notice(_("For the lesson, follow the hand.")))
        return True

    def hurried(self) -> None:
        """A tap that only hurried the last move does not dismiss the note that follows it."""
        words, seconds = self._read
        if words == self.note and seconds >= NOTICING:
            self._read = words, inf
        super().hurried()

    def update(self, seconds: float) -> None:
        if self._read[0] != self.note:
            self._read = self.note, 0.0
        elif not self.table.cue_player.playing:
            self._read = self.note, self._read[1] + seconds
        super().update(seconds)
        if self.rest and self.persons_turn and not self.table.cue_player.busy and not self.table.gestures.contacts:
            self._until_shown -= seconds
            if self._until_shown <= 0 and (moves := self.offered()):
                self._until_shown = SHOW_AGAIN
                self.privacy.close_glances()
                self.refresh()
                self.table.point_out(moves[0], 2)
