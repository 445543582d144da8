"""What a key is called under any layout, and the repeating of a held one."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Callable
from string import ascii_lowercase

import pygame
from msgspec import Struct

CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.04
_BY_PLACE = {pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_lowercase)} | {
    pygame.KSCAN_0: "0",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}


class Key(Struct, frozen=True):
    name: str
    shift: bool = False
    control: bool = False
    double: bool = False
    """It is Enter or Space, pressed again at once."""


def key_of(event: pygame.Event) -> Key:
    held = getattr(event, "mod", 0)
    return Key(_name_of(event), bool(held & pygame.KMOD_SHIFT), bool(held & CONTROL))


def _name_of(event: pygame.Event) -> str:
    """A Latin letter or a sign goes by what it types, and a letter of another script by its place on a US keyboard."""
    typed: str = getattr(event, "unicode", "")
    if typed in ("+", "-", "0"):
        return typed
    if 127 < event.key <= sys.maxunicode and not unicodedata.name(chr(event.key), "").startswith("LATIN"):
        return _BY_PLACE.get(getattr(event, "scancode", 0), "")
    return pygame.key.name(event.key)


class HeldKey:
    """The key that went down last, while it stays down. Only a scene that asks has it repeat."""

    def __init__(self) -> None:
        self._code: int | None = None
        self._again: Callable[[], object] | None = None
        self._due = 0.0

    @property
    def repeating(self) -> bool:
        return self._again is not None

    def press(self, code: int) -> None:
        self._code, self._again = code, None

    def release(self, code: int | None = None) -> None:
        """With no code, whichever key it is."""
        if code in (None, self._code):
            self._code = self._again = None

    def repeat(self, again: Callable[[], object], now: float) -> None:
        """Call this from `update`, over and over, until the key comes up."""
        if self._code is not None:
            self._again, self._due = again, now + FIRST_REPEAT

    def update(self, now: float) -> None:
        if self._again and now >= self._due:
            self._due = now + NEXT_REPEAT
            self._again()
