"""What is seen over the pieces without being one: no press reaches it, and the view knows nothing of it."""

from __future__ import annotations

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from pygame import Rect, Vector2

from deepseam.table.art.canvas import Look
from deepseam.table.layout.frames import Frame
from deepseam.table.model.pieces import BOARD, NOTICE, Spot
from deepseam.table.motion.animator import Animator

ALOFT = 52
"""The depth of what flies: above pieces in the air, below notices."""
_GROWTH_STEP = 1.1


class Speck(NamedTuple):
    """One picture at one instant, in pixels. Each look, width and angle is painted once, so they are kept few."""

    look: Look
    x: float
    y: float
    width: float
    angle: float = 0
    alpha: float = 1
    height: float = 0


def stepped(width: float) -> float:
    """The nearest of a few widths, for what grows or comes in all sizes."""
    return float(_GROWTH_STEP ** round(log(max(1, width), _GROWTH_STEP)))


def ramp(share: float, rising: float, falling: float) -> float:
    """From 0 up to 1 and down again, over these shares at the start and at the end."""
    return max(0.0, min(1.0, share / rising if rising else 1, (1 - share) / falling if falling else 1))


def spot_of(animator: Animator, place: str | Spot) -> Spot | None:
    """A spot itself, or where a piece is now seen to lie, or else where the view has it."""
    if isinstance(place, str):
        piece = animator.actors[place].piece if place in animator.actors else animator.goal.get(place)
        return piece.at if piece else None
    return place if place.frame in animator.frames else None


class Effect:
    """It lies in a frame, which is looked up afresh for each picture, and so follows the camera."""

    aloft = True
    """Over everything on the table, or else only over its own frame's pieces."""

    def __init__(self, frame: str, seconds: float) -> None:
        self.frame, self.seconds, self.age = frame, seconds, 0.0
        self.beats: list[tuple[float, str, float]] = []
        """When a sound is heard, which, and how strongly."""

    @property
    def share(self) -> float:
        return min(1.0, self.age / self.seconds) if self.seconds > 0 else 1.0

    def specks(self, frame: Frame, facing: float) -> Iterable[Speck]:
        """From the bottom up. `facing` is the angle at which a picture is upright for the reader."""
        raise NotImplementedError

    def clip(self, frame: Frame) -> Rect | None:
        return None


def facing_in(frames: dict[str, Frame], name: str) -> float:
    """The board is read by whoever decides, and any other frame by its owner."""
    return frames[NOTICE if name == BOARD else name].angle


def upwards(facing: float) -> Vector2:
    return Vector2(0, -1).rotate(facing)
