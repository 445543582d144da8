"""Telling the second press of a double-click or a double tap from a press of its own."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.input.pointers import Input, Key, Touch, Typed

DOUBLE_SECONDS = 0.4
MOUSE_SLIP, FINGER_SLIP = 18, 30
"""Units within which a second press is at the same place."""
PRESSING_KEYS = ("return", "enter", "space")


@dataclass
class _Press:
    pointer: Hashable
    at: Vector2
    when: float


class Doubles:
    """It outlives the scenes, since the first press may have opened the one that the second falls on."""

    def __init__(self) -> None:
        self._presses: list[_Press] = []
        self._last_key = "", 0.0
        """Its name, and when it was pressed."""

    def mark(self, given: Input, *, since: float, now: float, unit: float) -> Input:
        """The input, marked if it is a double.

        Events carry no time, so all that is known is that this came between `since` and `now`. A first press counts
        from the later and a second from the earlier, so that a slow frame between them cannot part them.
        """
        if isinstance(given, Key):
            return self._mark_key(given, since, now)
        if isinstance(given, Typed) and given.text.strip():
            self._last_key = "", now  # An Enter that an input method took is no half of a double.
        if isinstance(given, Touch) and given.phase != "move":
            return self._mark_touch(given, since, now, unit)
        return given

    def _mark_key(self, given: Key, since: float, now: float) -> Key:
        name, when = self._last_key
        self._last_key = given.name, now
        return replace(given, double=name == given.name and name in PRESSING_KEYS and since - when < DOUBLE_SECONDS)

    def _mark_touch(self, given: Touch, since: float, now: float, unit: float) -> Touch:
        slip = (FINGER_SLIP if given.finger else MOUSE_SLIP) * max(1, unit)
        recent = [press for press in self._presses if since - press.when < DOUBLE_SECONDS]
        here = [press for press in recent if press.at.distance_to(given.at) <= slip]
        if given.phase == "up":  # A drag is no half of a double.
            self._presses = [press for press in recent if press.pointer != given.pointer or press in here]
            return given
        self._presses = [press for press in recent if press.pointer != given.pointer]
        self._presses.append(_Press(given.pointer, given.at, now))
        return replace(given, double=bool(here))
