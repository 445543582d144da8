"""The replay's slider: a notch for each turn, and a mark for each round."""

from __future__ import annotations

from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import BRASS, CREAM, GOLD, TEXT

END, CLOSEST_MARKS = 28, 9


class Scrubber(Boxed, frozen=True):
    played: int
    turns: int
    rounds: tuple[int, ...]
    """The turns, from 0, that open a round."""
    round: str
    """The name of the present one."""
    progress: str

    def _x(self, played: int) -> float:
        return END + (self.width - 2 * END) * played / max(1, self.turns)

    def played_at(self, share: float) -> int:
        """How many turns lie to the left of a share of its width."""
        return max(0, min(self.turns, round((share * self.width - END) / (self.width - 2 * END) * self.turns)))

    @property
    def marks(self) -> tuple[int, ...]:
        """Of rounds too many to tell apart, every fifth or tenth."""
        room = (self.width - 2 * END) / CLOSEST_MARKS
        every = next((every for every in (1, 5, 10) if len(self.rounds) / every <= room), 50)
        return self.rounds[every - 1 :: every]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 28)
        x, y = self._x(self.played), self.height - 21
        canvas.rect((END, y - 4, self.width - 2 * END, 8), "#5a4730", 4)
        canvas.rect((END, y - 4, x - END, 8), GOLD, 4)
        for turn in self.marks:
            canvas.rect((self._x(turn) - 1.5, y - 10, 3, 20), CREAM if turn <= self.played else BRASS, 1.5)
        canvas.circle(x, y, 13, GOLD)
        right = min(self.width * 0.55, text.width_of(self.progress, TEXT) + 12)
        canvas.text(self.round, (END, 3, self.width - 2 * END - right, y - 14), TEXT, GOLD, "bold", "left")
        canvas.text(self.progress, (self.width - END - right, 3, right, y - 14), TEXT, CREAM, align="right")
