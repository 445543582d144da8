"""A lesson: real moves on the real table, one at a time, each with a word of why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from math import inf
from typing import Any

from msgspec.structs import replace

from deepseam.boards import Spread, board_type
from deepseam.boards.notices import Notice
from deepseam.boards.wording import sentences
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.scenes.app import App
from deepseam.scenes.play import lesson_card
from deepseam.scenes.play.asides import Aside
from deepseam.scenes.play.lesson_card import CARD, LEAVE, NEXT, SET_UP, WayOn
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.autosave import Autosaver
from deepseam.storage.deals import Deal
from deepseam.storage.shelf import LESSON
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import BOARD, Piece, board_box

SHOW_AFTER, SHOW_AGAIN = 1.0, 7.0
"""Seconds before the ghost hand makes the move, and before it does so once more."""
NOTICING, LETTERS_A_SECOND = 0.6, 16
"""The seconds in which a new note is noticed, and how fast it is then read."""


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
        lessons = board_type(deal.game).manual.lessons
        self.lesson = board_type(deal.game).manual.lesson(deal.name)
        self._later = lessons[lessons.index(self.lesson) + 1 :]
        self.teaching = True
        """Until the player chooses to play on."""
        self._make_saver = make_saver
        self._start = len(deal.opening)
        self._run = 0
        """How many actions the move on offer plays. A note that it would skip is said before it."""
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
        played = [step.action for step in self.match.steps[self._start :]] if self.teaching else self.script
        return self.script[len(played) :] if played == self.script[: len(played)] else ()

    @property
    def finished(self) -> bool:
        """The script is played out, and the table waits for the player to say how to go on."""
        return self.teaching and not self.rest

    def _as_scripted(self, actions: Sequence[Action]) -> tuple[Action, ...]:
        """As much of a run of actions as the script asks for next."""
        pairs = zip(actions, self.rest, strict=False)
        return tuple(action for action, _asked in takewhile(lambda pair: pair[0] == pair[1], pairs))

    @property
    def aids(self) -> bool:
        return not self.teaching

    @property
    def takes_phones(self) -> bool:
        return not self.teaching

    def scripted(self) -> Action | None:
        return self.rest[0] if self.rest else None

    def _forced(self, view: Any, actions: Sequence[Action]) -> Action | None:
        return None if self.finished else super()._forced(view, actions)

    def offered(self) -> list[Move]:
        if not self.teaching or self.halfway:
            return super().offered()
        if self.finished or not self.persons_turn:
            return []
        asked = self.board.move_for(self.sight, self.spread, self.rest)
        if asked is None or (asked.play and not self._as_scripted(asked.play)):
            return []
        alike = [move for move in self.spread.moves if move != asked and _does_the_same(move, asked)]
        return [asked, *alike]

    @property
    def note(self) -> str:
        """What the lesson says now. A note is done once the turn has passed; the last stays until play goes on."""
        if not self.teaching:
            return ""
        notes, played = self.lesson.notes, len(self.script) - len(self.rest)
        within = [count for count in notes if played <= count < played + self._run]
        since = min(within) if within else max(count for count in notes if count <= played)
        passed = any(step.seat != self.match.to_move for step in self.match.steps[self._start + since :])
        return "" if passed and self.rest else _(notes[since])

    @property
    def reading(self) -> bool:
        words, seconds = self._read
        if self.finished:
            return True
        return bool(self.note) and (words != self.note or seconds < NOTICING + len(words) / LETTERS_A_SECOND)

    def dress(self, spread: Spread) -> None:
        self._run = len(self._as_scripted(spread.moves[0].play)) if spread.moves else 0
        if self.rest:
            spread.prompt = _("For the lesson, follow the hand.")  # The board's own names moves that are not on offer.
        super().dress(spread)
        if self.finished:
            spread.prompt = _("The game waits for you.")

    def asides(self) -> list[Aside]:
        """The card lies along the learner's edge, and the board makes room for it."""
        if not self.teaching:
            return super().asides()
        side, target = self.seating.sides[self.seating.focus], self.seating.target
        width = min(lesson_card.WIDEST, self.seating.size_from(side)[0] - 10)
        if self.finished:
            words, ways = self._last_words(), self._ways_on()
            depth = lesson_card.finish_depth(words, width, target, len(ways))
            lay = partial(lesson_card.lay_finish, words, ways, target)
        else:
            depth = lesson_card.note_depth(self.lesson.notes.values(), width)
            lay = partial(lesson_card.lay_note, self.note, WayOn(LEAVE, _("Skip lesson"), self._play_on), target)
        return [Aside(CARD, side, depth, side, lay), *super().asides()]

    def _last_words(self) -> str:
        first = self.lesson == self.board.manual.lessons[0]
        tip = _("Hover over anything, or hold a finger on it, to read what it is.") if first else ""
        following = _("Next lesson: {title}.").format(title=_(self._later[0].title)) if self._later else ""
        return sentences(self.note, tip, following)

    def _ways_on(self) -> list[WayOn]:
        ways = [WayOn(LEAVE, _("Play on"), self._play_on)]
        if self._later:
            start = partial(self.app.routes.lesson, self.match.game.id, self._later[0].deal)
            ways.append(WayOn(NEXT, _("Next lesson"), start))
        if self._make_saver:
            ways.append(WayOn(SET_UP, _("New game"), self._set_up))
        return ways

    def _set_up(self) -> None:
        self.app.routes.lobby()
        self.app.routes.set_up(self.match.game.id)

    def _play_on(self) -> None:
        self.teaching = False
        if self._make_saver:
            self.session.autosaver = self._make_saver()
            self.session.save()
        self.table.stop_pointing()
        self.pacing.reset()
        self.refresh()

    def made(self, move: Move) -> None:
        self._until_shown = SHOW_AFTER
        if self.teaching and self.table.camera.visiting:
            self.table.camera.follow()
        super().made(move)

    def submit(self, actions: Sequence[Action]) -> None:
        """A move that would run on past the script is cut short."""
        if allowed := self._as_scripted(actions) if self.teaching else actions:
            super().submit(allowed)

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        if self.finished:
            self.table.point_out(Move(LEAVE))
            return True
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
                self.show(moves[0])

    def show(self, move: Move) -> None:
        """Have the ghost hand make a move, which is first brought out from under the card."""
        actors = self.table.animator.actors
        for actor in (actors[name] for name in (move.pick, move.to) if name and name in actors):
            if actor.piece.at.frame == BOARD and not self.seating.area.contains(box_of(actor).scale_by(0.6)):
                self.table.camera.go_to(board_box(actor.piece))
        self.table.point_out(move, 2)
