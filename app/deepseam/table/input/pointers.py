"""The one place that reads pygame's input events. The mouse and each finger become the same kind of pointer."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal

import pygame
from msgspec import Struct
from pygame import Vector2

from deepseam.table.input.keys import CONTROL, HeldKey, key_of
from deepseam.table.input.keys import Key as Key
from deepseam.table.input.scrolling import PAUSE, Swipe
from deepseam.table.input.scrolling import Wheel as Wheel
from deepseam.table.input.stuck_button import StuckButton

MOUSE = "mouse"
ECHO_SECONDS, ECHO_PIXELS = 0.4, 32
"""A press this soon after, and this near to, one of the other kind is the system repeating it."""


class Touch(Struct, frozen=True):
    phase: Literal["down", "move", "up"]
    pointer: Hashable
    at: Vector2
    double: bool = False
    """It is a press that follows another at once, at the same place."""

    @property
    def finger(self) -> bool:
        return self.pointer != MOUSE


class Hover(Struct, frozen=True):
    at: Vector2


class Glide(Struct, frozen=True):
    """A trackpad's or a side button's pan and zoom. It presses nothing."""

    at: Vector2
    by: Vector2
    zoom: float = 1


class Typed(Struct, frozen=True):
    text: str


class Composing(Struct, frozen=True):
    """What an input method has so far; empty when it is done."""

    text: str


class LetGo(Struct, frozen=True):
    """The window lost the pointers, so their releases will never come."""


Input = Touch | Hover | Wheel | Glide | Key | Typed | Composing | LetGo
_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_LOSSES = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


class Pointers:
    def __init__(self) -> None:
        self._down: dict[Hashable, Vector2] = {}
        self._trackpad: dict[Hashable, Vector2] = {}
        self._last: dict[bool, tuple[float, Vector2]] = {}
        self._mouse = Vector2()
        self._side_button = False
        self._stuck = StuckButton()
        self._swipe: Swipe | None = None
        self._scrolled = 0.0
        self.held_key = HeldKey()

    def read(self, event: pygame.Event, now: float, size: tuple[int, int], density: float = 1) -> list[Input]:
        """What an event means, in pixels of a surface of `size`, which has `density` pixels a mouse unit."""
        dropped: list[Input] = []
        if self._stuck.lacks_press(event, now):
            dropped = self._read_touch(Touch("down", MOUSE, Vector2(event.pos) * density), now)
        return dropped + self._read(event, now, size, density)

    def _read(self, event: pygame.Event, now: float, size: tuple[int, int], density: float) -> list[Input]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            finger, at = (event.touch_id, event.finger_id), Vector2(event.x * size[0], event.y * size[1])
            if getattr(event, "window", True) is None and finger not in self._down:
                return self._read_trackpad(_PHASES[event.type], finger, at)
            return self._read_touch(Touch(_PHASES[event.type], finger, at), now)
        if event.type in _PHASES:
            return [] if getattr(event, "touch", False) else self._read_mouse(event, now, density)
        if event.type == pygame.MOUSEWHEEL and not self._trackpad:
            return self._read_wheel(event, now, density)
        if event.type in _LOSSES:
            self._down.clear()
            self._trackpad.clear()
            self._side_button = False
            self.held_key.release()
            return [LetGo()]
        return self._read_keyboard(event)

    def _read_keyboard(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.KEYDOWN:
            self.held_key.press(event.key)
            return [key_of(event)]
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        if event.type == pygame.TEXTEDITING:
            return [Composing(event.text)]
        if event.type == pygame.KEYUP:
            self.held_key.release(event.key)
        return []

    def _read_wheel(self, event: pygame.Event, now: float, density: float) -> list[Input]:
        by = Vector2(getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y))
        if not by:
            return []
        if self._swipe is None or now - self._scrolled > PAUSE:
            self._swipe = Swipe(by, control=bool(pygame.key.get_mods() & CONTROL))
        self._scrolled = now
        return [self._swipe.read(by, self._mouse, density)]

    def _read_mouse(self, event: pygame.Event, now: float, density: float) -> list[Input]:
        before, self._mouse = self._mouse, Vector2(event.pos) * density
        phase = _PHASES[event.type]
        if phase != "move" and event.button != pygame.BUTTON_LEFT:
            if event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
                self._side_button = phase == "down"
            return []
        if phase == "move" and MOUSE not in self._down:
            return [Glide(self._mouse, self._mouse - before) if self._side_button else Hover(self._mouse)]
        return self._read_touch(Touch(phase, MOUSE, self._mouse), now)

    def _read_touch(self, touch: Touch, now: float) -> list[Input]:
        if touch.phase == "down" and self._is_echo(touch, now):
            return []
        if touch.phase != "down" and touch.pointer not in self._down:
            return []
        self._last[touch.finger] = now, touch.at
        if touch.phase == "up":
            del self._down[touch.pointer]
        else:
            self._down[touch.pointer] = touch.at
        return [touch]

    def _is_echo(self, touch: Touch, now: float) -> bool:
        others = [at for pointer, at in self._down.items() if (pointer != MOUSE) != touch.finger]
        if (last := self._last.get(not touch.finger)) and now - last[0] < ECHO_SECONDS:
            others.append(last[1])
        return any(at.distance_to(touch.at) < ECHO_PIXELS for at in others)

    def _read_trackpad(self, phase: str, finger: Hashable, at: Vector2) -> list[Input]:
        """Contacts that belong to no window are on a trackpad: two of them pan and zoom."""
        before = self._trackpad.pop(finger, None)
        others = list(self._trackpad.values())
        if phase != "up":
            self._trackpad[finger] = at
        if phase != "move" or before is None or len(others) != 1:
            return []
        return [Glide(self._mouse, (at - before) / 2, pinch(before, at, others[0]))]


def pinch(before: Vector2, after: Vector2, other: Vector2) -> float:
    """How much two fingers spread when one of them moved."""
    return max(after.distance_to(other), 20) / max(before.distance_to(other), 20)
