"""Things that are read beside the board, which makes room for them: the turn summary, a lesson's note, the log."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deepseam.boards import Spread
from deepseam.boards.manual import Manual
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import opposite
from deepseam.table.layout.seating import Seating
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import TEXT

SUMMARY = "summary"
WIDEST_SUMMARY, NARROW_STEP, ICON = 1500, 310, 64
Steps = tuple[tuple[str, str], ...]


class Aside(NamedTuple):
    frame: str
    """The name of the frame that it gets."""
    edge: int
    """The edge of the board's window that it lies along."""
    depth: float
    facing: int
    lay: Callable[[Spread, Frame], None]
    pressed: bool = True
    """If not, it lies above a totem's reach and takes no room from the board."""


def middle(name: str, frame: Frame) -> Spot:
    return Spot(name, frame.width / 2, frame.height / 2)


def standing_edge(seating: Seating) -> tuple[int, int]:
    """For what stays on a flat screen as the turn passes: the first seat's edge, and the side that it faces now."""
    edge, focus = seating.sides[0], seating.sides[seating.focus]
    return edge, focus if focus == opposite(edge) else edge


class Summary(Boxed, frozen=True):
    """The steps of a turn, each an icon and a few words."""

    steps: Steps
    columns: int

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 14)
        across = (self.width - 16) / self.columns
        down = (self.height - 12) / -(-len(self.steps) // self.columns)
        for index, (sprite, words) in enumerate(self.steps):
            left, top = 8 + index % self.columns * across, 5 + index // self.columns * down
            if index % self.columns:
                canvas.rect((left - 2, top + 8, 1.5, down - 16), "#b8904a90")
            canvas.sprite(sprite, left + ICON / 2 + 2, top + down / 2, ICON - 10, ICON - 8)
            canvas.text(words, (left + ICON + 4, top, across - ICON - 12, down), TEXT, align="left")


def summary(manual: Manual, seating: Seating, close: Callable[[], object], *, standing: bool) -> Aside:
    """One that is `standing` stays open as the turn passes. It then keeps to one edge, so that the board lies still."""
    steps = tuple((sprite, manual.say(words)) for sprite, words in manual.summary)
    edge, facing = seating.prompt_side, seating.sides[seating.focus]
    if standing and seating.flat:
        edge, facing = standing_edge(seating)
    width = min(WIDEST_SUMMARY, seating.size_from(facing)[0] - 10)
    look = min((_summary_in(columns, steps, width) for columns in _columns(steps, width)), key=lambda each: each.height)
    tap = None if seating.fits_out_of_reach(look.height) else close
    return Aside(SUMMARY, edge, look.height, facing, partial(_lay_summary, look, tap), pressed=tap is not None)


def _room_for_words(columns: int, width: float) -> float:
    return (width - 16) / columns - ICON - 12


def _columns(steps: Steps, width: float) -> list[int]:
    """A row of narrow steps will do if it breaks no word."""
    if width >= len(steps) * NARROW_STEP:
        return [len(steps)]
    longest = max(text.width_of(word, TEXT) for _sprite, words in steps for word in words.split())
    return [2, len(steps)] if longest < _room_for_words(len(steps), width) else [2]


def _summary_in(columns: int, steps: Steps, width: float) -> Summary:
    down = max(ICON, *(text.height_of(words, _room_for_words(columns, width), TEXT) for _sprite, words in steps))
    return Summary(width, down * -(-len(steps) // columns) + 14, steps, columns)


def _lay_summary(look: Summary, close: Callable[[], object] | None, spread: Spread, frame: Frame) -> None:
    spread.add(Piece(SUMMARY, look, middle(SUMMARY, frame), height=6, solid=True, glow=""))
    if close:
        spread.controls.append(Control(piece=SUMMARY, tap=close))
