"""One pointer that is down, and what it is doing."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Literal

from pygame import Vector2

from deepseam.table.input.carrying import Carry
from deepseam.table.input.nudging import Nudge, Stir
from deepseam.table.model.moves import Control, Move


@dataclass
class Contact:
    finger: bool
    start: Vector2
    at: Vector2
    name: str | None
    """The usable piece that it came down on."""
    doing: Literal["pressing", "reading", "peeking", "sliding", "carrying", "nudging", "panning", "nothing"] = (
        "pressing"
    )
    counts: bool = True
    """False for the second press of a double, which may pan or pick a piece up but taps nothing."""
    age: float = 0
    move: Move | None = None
    """The tap of the piece that it came down on."""
    control: Control | None = None
    carry: Carry | None = None
    nudge: Nudge | None = None
    """Of the loose piece that it came down on."""
    stir: Stir | None = None
    """Of the bag that it came down on."""
    fresh: bool = False
    """What it carries has only just been drawn, so letting go of it anywhere is no mistake."""
    trail: deque[tuple[float, Vector2]] = field(default_factory=lambda: deque(maxlen=12))

    @property
    def idles(self) -> bool:
        """Whether it only plays with something, and so hurries nobody."""
        return bool(self.nudge or (self.stir and not self.name))

    def leave_bag(self) -> None:
        if self.stir:
            self.stir.end()

    @property
    def velocity(self) -> Vector2:
        recent = [(age, at) for age, at in self.trail if self.age - age < 0.12]
        return (self.at - recent[0][1]) / max(self.age - recent[0][0], 1 / 60) if recent else Vector2()
