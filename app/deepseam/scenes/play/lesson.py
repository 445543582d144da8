"""A lesson: real moves on the real table, one at a time, each with a word of why."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.language import _
from deepseam.match.autosave import Autosaver
from deepseam.match.deals import Deal
from deepseam.rules.core import Action
from deepseam.scenes.play.chrome import Note, Notice
from deepseam.scenes.play.scene import PlayScene
from deepseam.table.looks import Button
from deepseam.table.pieces import NOTICE, Drop, Move, Piece, Spot

if TYPE_CHECKING:
    from deepseam.scenes.app import App

SHOW_AFTER, SHOW_AGAIN = 1.0, 7.0
"""Seconds before the ghost hand makes the move, and before it does so once more."""


def _does_the_same(move: Move, asked: Move) -> bool:
    """Any way to play the same actions will do, and so will dragging a piece whose tap makes the same draft."""
    if asked.play:
        return move.play == asked.play
    return not move.play and (move.pick, move.draft) == (asked.pick, asked.draft)


class LessonScene(PlayScene):
    def __init__(self, app: App, deal: Deal, autosaver: Autosaver | None = None) -> None:
        self.script = [Action.parse(text) for text in deal.script]
        self.teaching = True
        """Until the player chooses to play on."""
        self._start = len(deal.opening)
        self._until_shown = SHOW_AFTER
        match = deal.start()
        match.seats = [replace(seat, name="") for seat in match.seats]
        super().__init__(app, match, autosaver)

    @property
    def rest(self) -> Sequence[Action]:
        """The moves of the script that are still to come."""
        return self.script[len(self.match.steps) - self._start :] if self.teaching else ()

    @property
    def aids(self) -> bool:
        return not self.teaching

    @property
    def margins(self) -> tuple[float, float]:
        return (self._note_height + 8 if self.teaching else 0), 0

    @property
    def _note_height(self) -> float:
        return 104 if self.seating.window_units[0] > 1000 else 170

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

    def dress(self, spread: Spread) -> None:
        super().dress(spread)
        if not self.teaching:
            return
        notes, played = self.board.manual.lesson, len(self.script) - len(self.rest)
        across, along = self.seating.window_units
        words = _(notes[max(count for count in notes if count <= played)])
        note = Note(min(1400, across), self._note_height, words, "hint", 190)
        at = Spot(NOTICE, 0, (note.height - along) / 2 + 2)
        leave = Button(176, 66, _("Skip lesson") if self.rest else _("Play on"), points=24)
        spread.add(
            Piece("lesson", note, at, -2, height=8, solid=True),
            Piece("play-on", leave, at.moved(note.width / 2 - 102, 0), -1, glow="" if self.rest else None),
        )
        spread.allow(Move("play-on", call=self._play_on))

    def _play_on(self) -> None:
        self.teaching = False
        self.opponents.reset()
        self.refresh()

    def made(self, move: Move) -> None:
        self._until_shown = SHOW_AFTER
        super().made(move)

    def play(self, actions: Sequence[Action]) -> None:
        self.teaching &= bool(self.rest) or not self.persons_turn
        super().play(actions)

    def missed(self, piece: str, drop: Drop | None) -> bool:
        if not self.rest or not self.persons_turn:
            return super().missed(piece, drop)
        self._until_shown = 0
        if drop and not super().missed(piece, drop):
            self.tell(Notice(_("For the lesson, follow the hand.")))
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.rest and self.persons_turn and not self.table.stage.busy and not self.table.gestures.contacts:
            self._until_shown -= seconds
            if self._until_shown <= 0 and (moves := self.offered()):
                self._until_shown = SHOW_AGAIN
                self.table.point_out(moves[0], 2)
