"""The card along the learner's edge: a lesson's note, and at its end a plaque with the ways on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.language import _
from deepseam.scenes.play.asides import middle
from deepseam.scenes.play.prompts import Note
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, paint_plate
from deepseam.table.layout.frames import Frame
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import CREAM, GOLD, TEXT

CARD = "lesson"
LEAVE, NEXT, SET_UP = "play-on", "next-lesson", "new-game"
WIDEST, BUTTON, TITLE = 1400, 190, 46
NARROW = 1120
"""On a narrower plaque the buttons lie under the words."""
CRAMPED = 900
"""On a narrower card the words get no air, so that the board keeps its room."""


class WayOn(NamedTuple):
    name: str
    words: str
    call: Callable[[], object]


class Finish(Boxed, frozen=True):
    words: str
    clear: tuple[float, float]
    """The room for the buttons, at the right and at the bottom."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 16)
        width, height = self.width - 40 - self.clear[0], self.height - TITLE - 14 - self.clear[1]
        canvas.circle(38, 8 + TITLE / 2, 18, "#1c7a3d")
        canvas.sprite("table/icon-check", 38, 8 + TITLE / 2, 24, tint=CREAM)
        canvas.text(_("Lesson complete"), (66, 8, width - 46, TITLE), 34, GOLD, "title", "left")
        canvas.text(self.words, (20, TITLE + 6, width, height), 26, CREAM, align="left")


def note_depth(notes: Iterable[str], width: float) -> float:
    """As deep as the longest note needs, so that the board stays still."""
    air = 14 if width > CRAMPED else 0
    return max(84, *(Note.height_for(_(note), width, BUTTON) + air for note in notes))


def _clear(width: float, target: float, ways: int) -> tuple[float, float]:
    return (0, max(66, target) + 10) if width < NARROW else (ways * (BUTTON + 30), 0)


def finish_depth(words: str, width: float, target: float, ways: int) -> float:
    right, below = _clear(width, target, ways)
    return text.height_of(words, width - 40 - right, TEXT + 2) + TITLE + 22 + below


def lay_note(words: str, skip: WayOn, target: float, spread: Spread, frame: Frame) -> None:
    note, at = Note(min(WIDEST, frame.width), frame.height, words, "hint", BUTTON), middle(CARD, frame)
    if words:
        spread.add(Piece(CARD, note, at, height=8, solid=True))
    button = Button(BUTTON - 14, max(66, target), skip.words, points=24)
    spread.add(Piece(skip.name, button, at.moved((note.width - BUTTON) / 2 - 4, 0), layer=1, glow=""))
    spread.controls.append(Control(piece=skip.name, tap=skip.call))


def lay_finish(words: str, ways: Sequence[WayOn], target: float, spread: Spread, frame: Frame) -> None:
    width, at = min(WIDEST, frame.width), middle(CARD, frame)
    right, below = _clear(width, target, len(ways))
    spread.add(Piece(CARD, Finish(width, frame.height, words, (right, below)), at, height=8, solid=True, glow=""))
    pitch = (right or width - 16) / len(ways)
    for index, way in enumerate(reversed(ways)):
        button = Button(pitch - 12, max(66, target), way.words, points=24)
        spot = at.moved(width / 2 - 8 - (index + 0.5) * pitch, (frame.height - below) / 2 - 4 if below else 0)
        spread.add(Piece(way.name, button, spot, layer=1, glow=""))
        spread.controls.append(Control(piece=way.name, tap=way.call))
