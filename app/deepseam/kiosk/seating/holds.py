"""Buttons that are held, for what a stray tap must not do."""

from __future__ import annotations

from deepseam.language import _
from deepseam.scenes.page import Call
from deepseam.table.input.contact import Contact
from deepseam.table.input.pointers import Input, Touch
from deepseam.table.table import Table

HOLD, STEPS = 2.0, 16
"""The seconds that a hold usually takes, and the steps in which a button is seen to fill."""


class Holds:
    """A hold ends, and does nothing, if its finger lifts or slides off, or if anyone else touches the screen."""

    def __init__(self, table: Table, seconds: float = HOLD) -> None:
        self.table, self.seconds = table, seconds
        self._calls: dict[str, Call] = {}
        self._shown: tuple[str, float] = "", 0

    def clear(self) -> None:
        """Before the screen is laid out."""
        self._calls.clear()

    def add(self, name: str, call: Call) -> float:
        """Returns how far the piece has filled."""
        self._calls[name] = call
        return self._shown[1] if self._shown[0] == name else 0

    def tapped(self, name: str) -> str:
        """Returns what to tell whoever only tapped. A key cannot be held, so it counts at once."""
        if self.table.keyboard.focus != name:
            return _("Keep your finger on the button until it has filled.")
        self._calls[name]()
        return ""

    def _contacts(self) -> list[Contact]:
        return [each for each in self.table.gestures.contacts.values() if each.name in self._calls]

    def notice(self, given: Input) -> None:
        if isinstance(given, Touch) and given.phase == "down":
            for contact in self._contacts():
                contact.doing = "nothing"

    def update(self) -> bool:
        """Returns whether the screen is to be laid out again."""
        held = next((each for each in self._contacts() if each.doing == "pressing"), None)
        name, share = (held.name or "", int(held.age / self.seconds * STEPS) / STEPS) if held else ("", 0)
        before, self._shown = self._shown, (name, share) if 0 < share < 1 else ("", 0)
        if held and share >= 1:
            held.doing = "nothing"
            self._calls[name]()
            return False
        return self._shown != before
