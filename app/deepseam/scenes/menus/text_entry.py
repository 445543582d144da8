"""Typing a line, on a real keyboard or on one drawn on the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from deepseam.language import _, language
from deepseam.scenes.menus.menu import Menu, Page
from deepseam.table.art.looks import Button, Label
from deepseam.table.input.pointers import Input, Key, Typed
from deepseam.table.theme import GOLD, INK

if TYPE_CHECKING:
    from deepseam.scenes.app import App

_KEYS = {
    "en": ("1234567890-", "qwertyuiop'", "asdfghjkl", "zxcvbnm."),
    "de": ("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm.-"),
}
_ACCENTS = ("áàâäãåæçčćñ", "éèêëęíìîïłń", "óòôöõøœřšśß", "úùûüůýžźż")
PITCH = 112


class TextEntry(Menu):
    over_game = True

    def __init__(self, app: App, title: str, text: str, then: Callable[[str], object], longest: int) -> None:
        super().__init__(app)
        self.title, self.text, self.then, self.longest = title, text, then, longest
        self._capital, self._accents = not text, False

    def fill(self, page: Page) -> None:
        page.sheet("sheet", (270, 280, 1380, 792), dark=True)
        page.words("title", _(self.title), (320, 300, 1280, 80), 46, GOLD, "title")
        page.sheet("field", (360, 400, 1200, 110))
        page.put("text", Label(1160, 96, self.text + "|", 48, INK, name=True), 960, 453, height=0)
        for row, keys in enumerate(_ACCENTS if self._accents else _KEYS.get(language(), _KEYS["en"])):
            for column, key in enumerate(keys):
                letter = key.upper() if self._capital and key != "ß" else key
                x, y = 960 + (column - (len(keys) - 1) / 2) * PITCH, 586 + row * 88
                page.put(f"key:{key}", Button(PITCH - 10, 80, letter, points=42), x, y, partial(self._type, letter))
        page.button("shift", "", 440, 936, self._shift, 170, "shift", chosen=self._capital)
        page.button("accents", "äé", 630, 936, self._switch_keys, 170, chosen=self._accents)
        page.button("space", _("Space"), 1030, 936, partial(self._type, " "), 580)
        page.button("backspace", "", 1455, 936, self._rub_out, 220, "backspace")
        page.button("cancel", _("Cancel"), 740, 1020, self.app.pop, 380, "close")
        page.button("done", _("Done"), 1180, 1020, self._done, 380, "check")

    def handle(self, given: Input) -> None:
        if isinstance(given, Typed):
            self._type(given.text)
        elif not isinstance(given, Key) or given.name in ("tab", "escape", "left", "right", "up", "down"):
            super().handle(given)
        elif given.name == "backspace":
            self._rub_out()
        elif given.name in ("return", "enter"):
            if self.table.keyboard.focus:
                super().handle(given)
            else:
                self._done()

    def _type(self, letters: str) -> None:
        self.text = (self.text + "".join(letter for letter in letters if letter.isprintable()))[: self.longest]
        self._capital = False
        self.refresh()

    def _rub_out(self) -> None:
        self.text = self.text[:-1]
        self._capital = not self.text
        self.refresh()

    def _shift(self) -> None:
        self._capital = not self._capital
        self.refresh()

    def _switch_keys(self) -> None:
        self._accents = not self._accents
        self.refresh()

    def _done(self) -> None:
        self.app.pop()
        self.then(self.text.strip())
