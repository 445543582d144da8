"""Wheel events come in swipes: a notch of a mouse's wheel, or dozens of fractions from a trackpad."""

from __future__ import annotations

import sys

from msgspec import Struct, field
from pygame import Vector2

PAUSE = 0.25
"""Seconds without an event after which the next one begins a new swipe."""
NOTCH_PAN, MAC_PAN = 30, 10
"""Mouse units that the view pans for a notch, and for a unit of a Mac's trackpad, where this follows the fingers."""
MAC_TURN, MAC_ZOOM = 0.1, 0.25
"""The most of a notch that one event of a Mac's trackpad counts for: a flick there adds up to a hundred."""
_NEARLY = 1e-3


class Wheel(Struct, frozen=True):
    """One event of a swipe. All the events of a swipe pan, or all of them zoom."""

    at: Vector2
    notches: int
    """The whole notches that it completes, upwards, for what goes by steps."""
    zoom: float = 0
    """In notches, with their fractions."""
    pan: Vector2 = field(default_factory=Vector2)
    begins: bool = True
    """Whether to decide afresh between turning a piece and moving the view."""
    turns: bool = True
    """Whether it may turn a piece."""


def _within(amount: float, most: float) -> float:
    return max(-most, min(most, amount))


class Swipe:
    """Its first event decides what it does."""

    def __init__(self, first: Vector2, *, control: bool) -> None:
        self._notched = first.x.is_integer() and first.y.is_integer()
        # Elsewhere a trackpad cannot be told from a finely stepped wheel, which has to zoom.
        self._on_mac_trackpad = sys.platform == "darwin" and not self._notched
        sideways = abs(first.x) > abs(first.y)
        self._pans = not control and (sideways or self._on_mac_trackpad)
        self._turns = not control and not sideways
        self._begun = False
        self._part = 0.0

    def read(self, by: Vector2, at: Vector2, density: float) -> Wheel:
        """The system has already reversed `by` for natural scrolling, so the board goes the way that a page would."""
        begins = self._notched or not self._begun
        self._begun = True
        turn, zoom, reach = by.y, by.y, NOTCH_PAN
        if self._on_mac_trackpad:
            turn, zoom, reach = _within(by.y, MAC_TURN), _within(by.y, MAC_ZOOM), MAC_PAN
        notches = self._count(turn)
        if self._pans:
            return Wheel(at, notches, pan=Vector2(-by.x, by.y) * reach * density, begins=begins, turns=self._turns)
        return Wheel(at, notches, zoom=zoom, begins=begins, turns=self._turns)

    def _count(self, amount: float) -> int:
        if amount * self._part < 0:
            self._part = 0
        self._part += amount
        whole = int(self._part * (1 + _NEARLY))
        self._part -= whole
        return whole
