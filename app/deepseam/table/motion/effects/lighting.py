"""The light over the board, on its way from one sky to another."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Color

from deepseam.table.art.looks import Sprite
from deepseam.table.layout.frames import Frame
from deepseam.table.model.ambience import Sky
from deepseam.table.motion.effects.effect import Speck
from deepseam.table.theme import comfort

CHANGING, STEPS = 1.4, 28
"""A change of light repaints the whole screen, so it is made in this many steps."""


class Lighting:
    def __init__(self) -> None:
        self.wanted: Sky | None = None
        self._shown: Sky | None = None
        self._level = 0.0
        self._seconds = CHANGING

    @property
    def changing(self) -> bool:
        return self._shown != self.wanted or (self.wanted is not None and self._level < 1)

    def turn_to(self, sky: Sky | None, seconds: float = CHANGING) -> None:
        if sky != self.wanted:
            self.wanted, self._seconds = sky, seconds
        if comfort.reduced_motion or not seconds:
            self.finish()

    def finish(self) -> None:
        self._shown, self._level = self.wanted, 1 if self.wanted else 0

    def advance(self, seconds: float) -> None:
        """One sky lifts before another falls, unless only their lamps differ."""
        if not self.changing:
            return
        if self._level <= 0 or (self.wanted and self._shown and self.wanted.colour == self._shown.colour):
            self._shown = self.wanted
        change = seconds / self._seconds if self._shown == self.wanted else -seconds / self._seconds
        self._level = max(0.0, min(1.0, self._level + change))

    @property
    def _share(self) -> float:
        return round(self._level * STEPS) / STEPS

    @property
    def tint(self) -> tuple[int, int, int, int] | None:
        sky, share = self._shown, self._share
        if sky is None or not share:
            return None
        colour = Color(sky.through or sky.colour).lerp(sky.colour, max(0.0, (share - 0.25) / 0.75))
        return colour.r, colour.g, colour.b, round(255 * sky.strength * share)

    def lamps(self, frames: dict[str, Frame]) -> Iterator[tuple[str, Speck]]:
        """They are lit as it grows dark."""
        for lamp in self._shown.lamps if self._shown and self._share > 0.5 else ():
            if frame := frames.get(lamp.at.frame):
                x, y = frame.to_pixels(lamp.at.x, lamp.at.y)
                glow = Sprite("table/lamplight", 100)
                yield lamp.at.frame, Speck(glow, x, y, lamp.width * frame.scale, alpha=2 * self._share - 1)
