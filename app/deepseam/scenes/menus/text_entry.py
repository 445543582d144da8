"""Typing a line, on a real keyboard or on one drawn on the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from deepseam.language import _, language
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.text_line import TextLine
from deepseam.scenes.page import PAGE, Page, Way
from deepseam.table.input.pointers import Composing, Input, Key, LetGo, Typed
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.model.moves import Control

_KEYS = {
    "en": ("1234567890-", "qwertyuiop'", "asdfghjkl", "zxcvbnm."),
    "de": ("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm.-"),
}
_ACCENTS = ("áàâäãåæçčćñ", "éèêëęíìîïłń", "óòôöõøœřšśß", "úùûüůýžźż")
KEY = 102, 80


class TextEntry(Menu):
    over_game = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        then: Callable[[str], object],
        longest: int,
        *,
        signs: str = "",
        capital: bool = True,
    ) -> None:
        """`signs` are one more row of keys. Unless `capital` is false, a line begins with one."""
        super().__init__(app)
        self.title, self.then = title, then
        self.line = TextLine(text, longest)
        self.field = FRect(0, 0, 1180, 96)
        """Where on the page the line is."""
        self._shown = self.line.look(*self.field.size)
        self._signs, self._sentence = signs, capital
        self._capital, self._accents = capital and not text, False

    def fill(self, page: Page) -> None:
        page.dialog(1380, (1100 if page.narrow else 800) + (100 if self._signs else 0), low=True)
        page.foot(Way("cancel", _("Cancel"), "close", self.app.pop), Way("done", _("Done"), "check", self._done))
        page.title("title", _(self.title), page.take(76), 46)
        sheet = centred(page.take(110), 1220, 110)
        page.sheet("field", sheet)
        self.field = sheet.inflate(-20, -14)
        self._shown = self.line.look(*self.field.size)
        page.put("text", self._shown, self.field.center, height=0)
        page.controls.append(Control(piece="text", slide=self._point_at))
        shift, accents, space, backspace = flow.row(page.take(page.button_height, BOTTOM, 8), (190, 190, 580, 220), 10)
        letters = _ACCENTS if self._accents else _KEYS.get(language(), _KEYS["en"])
        rows = page.key_rows([*letters, self._signs] if self._signs else letters)
        for key, box in page.keys(page.body, rows, KEY):
            letter = key.upper() if self._capital and key != "ß" else key
            page.button(f"key:{key}", letter, box, partial(self._type, letter), points=42, repeats=True)
        page.button("shift", "", shift, self._shift, "shift", chosen=self._capital)
        page.button("accents", "äé", accents, self._switch_keys, chosen=self._accents)
        page.button("space", _("Space"), space, partial(self._type, " "))
        page.button("backspace", "", backspace, self._rub_out, "backspace", repeats=True)

    def enter(self) -> None:
        self.app.pointers.held_key.release()
        super().enter()
        self._place_input_method()

    def update(self, seconds: float) -> None:
        self.app.pointers.held_key.update(self.app.clock)
        super().update(seconds)

    @property
    def busy(self) -> bool:
        return super().busy or self.app.pointers.held_key.repeating

    def handle(self, given: Input) -> None:
        if isinstance(given, Typed):
            self._type(given.text)
        elif isinstance(given, Composing):
            self._compose(given.text)
        elif not isinstance(given, Key):
            if isinstance(given, LetGo) and self.line.composing:
                self._compose("")
            super().handle(given)
        elif not self.line.composing:  # Until then the keys are the input method's.
            self._press(given)

    def _press(self, key: Key) -> None:
        """Once Tab has put the ring on a button, the arrows and Enter are the ring's."""
        in_line = self.table.keyboard.focus in (None, "text")
        if key.name in ("backspace", "delete", "home", "end") or (in_line and key.name in ("left", "right")):
            self._edit(key)
            self.app.pointers.held_key.repeat(partial(self._edit, key), self.app.clock)
        elif (key.control and key.name == "v") or (key.shift and key.name == "insert"):
            self._paste()
        elif in_line and key.name in ("return", "enter"):
            if not key.double:
                self._done()
        elif key.name in ("tab", "escape", "left", "right", "up", "down", "return", "enter"):
            super().handle(key)

    def _edit(self, key: Key) -> None:
        line = self.line
        if key.name == "backspace":
            line.rub_out()
        elif key.name == "delete":
            line.delete()
        elif key.name == "home" or (key.control and key.name == "left"):
            line.move_to(0)
        elif key.name == "end" or key.control:
            line.move_to(len(line.text))
        else:
            line.move_to(line.caret + (-1 if key.name == "left" else 1))
        self._capital = self._sentence and not line.text
        self._show_line()

    def _rub_out(self) -> None:
        self._edit(Key("backspace"))

    def _type(self, letters: str) -> None:
        self.line.insert(letters)
        self._capital = False
        self._show_line()

    def _compose(self, letters: str) -> None:
        self.line.composing = letters
        self._show_line()

    def _paste(self) -> None:
        try:
            self._type(pygame.scrap.get_text().strip("\r\n"))
        except (pygame.error, UnicodeError):
            self.tell(_("The clipboard holds no text that can be read."))

    def _point_at(self, along: float) -> None:
        self.line.point_at(self._shown, along * self.field.width)
        self._show_line()

    def _show_line(self) -> None:
        self.refresh()
        self._place_input_method()

    def _place_input_method(self) -> None:
        """Tell the system where the caret is, in the window's own units, for its list of candidates."""
        if window := self.app.window:
            frame, share = self.table.animator.frames[PAGE], window.size[0] / self.app.size[0]
            x, y = frame.to_pixels(self.field.left + self._shown.x_of(self._shown.underlined[0]), self.field.top)
            pygame.key.set_text_input_rect(
                pygame.Rect(x * share, y * share, 1, self.field.height * frame.scale * share)
            )

    def _shift(self) -> None:
        self._capital = not self._capital
        self.refresh()

    def _switch_keys(self) -> None:
        self._accents = not self._accents
        self.refresh()

    def _done(self) -> None:
        self.app.pop()
        self.then(self.line.text.strip())
