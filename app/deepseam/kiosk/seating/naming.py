"""A visitor's name and character. A rude name is refused where it is typed."""

from __future__ import annotations

from collections.abc import Callable

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.rude import is_rude
from deepseam.language import _
from deepseam.match.seats import LONGEST_NAME
from deepseam.scenes.menus.dressing import Dressing
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.menus.text_line import TextLine


class NameEntry(TextEntry):
    app: KioskApp

    def __init__(self, app: KioskApp, name: str, then: Callable[[str], object]) -> None:
        super().__init__(app, Dressing.question, name, then, LONGEST_NAME)

    def _done(self) -> None:
        if not is_rude(self.line.text, self.app.host.blocked_words):
            super()._done()
            return
        self.title, self.line, self._capital = _("Please choose another name."), TextLine("", LONGEST_NAME), True
        self.app.sounds.play("refuse", 0.6)
        self.refresh()


class VisitorDressing(Dressing):
    app: KioskApp

    def ask_name(self) -> None:
        self.app.push(NameEntry(self.app, self.seat.name, lambda name: self.change(name=name)))
