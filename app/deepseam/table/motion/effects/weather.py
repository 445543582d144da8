"""Weather that crosses a box from the reader's left, and is seen only within it."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pygame import Rect, Vector2

from deepseam.table.art.looks import Sprite
from deepseam.table.layout.frames import Frame
from deepseam.table.model.cues import Weather
from deepseam.table.model.particles import numbered
from deepseam.table.motion.effects.effect import Effect, Speck, ramp, stepped


class Drift(NamedTuple):
    """Like pictures, one above another. Lengths are shares of the box's shorter side."""

    sprites: tuple[str, ...]
    rows: int
    width: float
    alpha: float
    crossing: float = 1
    """How much of the box's width they travel."""
    falling: str = ""
    """What falls from each."""


_DRIFTS = {
    "clouds": Drift(numbered("table/cloud", 2), 5, 0.46, 0.92),
    "rain": Drift(numbered("table/raincloud", 2), 5, 0.5, 0.95, falling="table/rain"),
    "snow": Drift(numbered("table/cloud", 2), 5, 0.5, 0.95, falling="table/snow"),
    "fog": Drift(("table/fog",), 5, 1.1, 0.85, crossing=0.5),
    "sun": Drift(("table/sunbeam",), 3, 0.9, 0.75, crossing=0.4),
}
_SOUNDS = {"clouds": "wind", "rain": "rain", "snow": "wind", "fog": "wind", "sun": ""}
FALLS = 7


def sound_of(cue: Weather) -> str:
    return _SOUNDS[cue.kind]


class Front(Effect):
    aloft = False

    def __init__(self, cue: Weather, chance: Random) -> None:
        super().__init__(cue.frame, cue.seconds)
        self.box, self.drift = cue.box, _DRIFTS[cue.kind]
        self.leads = [(index * 0.41 + chance.uniform(0, 0.15)) % 1 - 0.5 for index in range(self.drift.rows)]

    def clip(self, frame: Frame) -> Rect:
        left, top, width, height = self.box
        corner = Vector2(frame.to_pixels(left, top))
        rect = Rect(corner, frame.to_pixels(left + width, top + height) - corner)
        rect.normalize()
        return rect

    def specks(self, frame: Frame, facing: float) -> Iterator[Speck]:
        drift, box = self.drift, self.clip(frame)
        across, down = box.size if facing % 180 == 0 else box.size[::-1]
        width, alpha = stepped(drift.width * min(box.size)), drift.alpha * ramp(self.share, 0.2, 0.25)
        for index, lead in enumerate(self.leads):
            x = across * ((self.share - 0.5) * drift.crossing * (0.8 + 0.1 * (index % 3)) + lead * 0.6)
            y = down * ((index + 0.5) / drift.rows - 0.5) * 0.8 - (width * 0.15 if drift.falling else 0)
            for fall in range(FALLS if drift.falling else 0):
                fallen = (self.age * (0.7 if drift.falling == "table/snow" else 2.2) + fall * 0.38 + lead) % 1
                off = Vector2((fall / (FALLS - 1) - 0.5) * 0.55 - 0.08 * fallen, 0.1 + 0.4 * fallen) * width
                at = box.center + (off + Vector2(x, y)).rotate(facing)
                yield Speck(Sprite(drift.falling, 100), at.x, at.y, width * 0.3, facing, alpha * ramp(fallen, 0, 0.3))
            at = box.center + Vector2(x, y).rotate(facing)
            yield Speck(Sprite(drift.sprites[index % len(drift.sprites)], 100), at.x, at.y, width, facing, alpha)
