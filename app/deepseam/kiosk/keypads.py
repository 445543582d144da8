"""Typing a few characters: three initials, or the staff's PIN."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from math import ceil
from string import ascii_uppercase

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.rude import is_rude
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.scenes.page import Call, Page, Way
from deepseam.storage.kiosk_settings import PIN_LENGTHS, hashed
from deepseam.storage.leaderboard import INITIALS
from deepseam.table.input.pointers import Input, Key, Typed
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.theme import INK

TRIES, LOCKED = 5, 60
"""After so many wrong PINs, none is accepted for so many seconds."""


class Keypad(Screen):
    """The keys are in the lower half, and a real keyboard works too."""

    rows: tuple[str, ...]
    key_size: tuple[float, float]
    lengths: range
    secret = False

    def __init__(self, app: KioskApp, title: str, advice: str) -> None:
        super().__init__(app)
        self.title, self.advice, self.text = title, advice, ""

    @abstractmethod
    def entered(self, text: str) -> None: ...

    def fill(self, page: Page) -> None:
        page.body = centred(page.body, 1400, 1200)
        page.foot(
            Way("cancel", _("Cancel"), "close", self.app.pop),
            Way("backspace", "", "backspace", self._rub_out, repeats=True),
            Way("done", _("Done"), "check", self._done if len(self.text) in self.lengths else None),
        )
        page.felt = page.take(490)
        title, advice, line = flow.column(page.felt.inflate(-48, -24), (100, 160, 148), 8)
        page.title("title", self.title, title, 68)
        page.words("advice", self.advice, advice, 30)
        for index, place in enumerate(flow.row(line, [128] * max(self.lengths[0], len(self.text)))):
            shown = self.text[index : index + 1]
            page.sheet(f"place:{index}", place)
            page.words(
                f"typed:{index}", "•" * len(shown) if self.secret else shown, place.inflate(-8, -12), 96, INK, "bold"
            )
        for key, box in page.keys(page.body, page.key_rows(self.rows), self.key_size):
            page.button(f"key:{key}", key, box, partial(self._type, key), points=54, repeats=True)

    def handle(self, given: Input) -> None:
        if isinstance(given, Typed):
            self._type(given.text)
        elif isinstance(given, Key) and given.name == "backspace":
            self._rub_out()
            self.app.pointers.held_key.repeat(self._rub_out, self.app.clock)
        elif isinstance(given, Key) and given.name in ("return", "enter") and not self.table.keyboard.focus:
            self._done()
        else:
            super().handle(given)

    def enter(self) -> None:
        self.app.pointers.held_key.release()
        super().enter()

    def update(self, seconds: float) -> None:
        self.app.pointers.held_key.update(self.app.clock)
        super().update(seconds)

    @property
    def busy(self) -> bool:
        return super().busy or self.app.pointers.held_key.repeating

    def _type(self, typed: str) -> None:
        self.text = (self.text + "".join(key for key in typed.upper() if key in "".join(self.rows)))[: self.lengths[-1]]
        self.refresh()

    def _rub_out(self) -> None:
        self.text = self.text[:-1]
        self.refresh()

    def _done(self) -> None:
        if len(self.text) in self.lengths:
            text, self.text = self.text, ""
            self.entered(text)


class Initials(Keypad):
    rows = ascii_uppercase[:10], ascii_uppercase[10:20], ascii_uppercase[20:] + "ÄÖÜ-"
    key_size = 126, 116
    lengths = range(INITIALS, INITIALS + 1)

    def __init__(self, app: KioskApp, title: str, then: Callable[[str], object]) -> None:
        super().__init__(app, title, _("Three initials for the leaderboard"))
        self.then = then

    def entered(self, text: str) -> None:
        if is_rude(text, self.app.host.blocked_words, initials=True):
            self.advice = _("Please choose other initials.")
            self.app.sounds.play("refuse", 0.6)
            self.refresh()
            return
        self.app.pop()
        self.then(text)


class _Digits(Keypad):
    rows = "12345", "67890"
    key_size = 200, 170
    lengths = PIN_LENGTHS
    secret = True
    patience = 30
    """Seconds untouched after which it closes."""


class PinPad(_Digits):
    def __init__(self, app: KioskApp, then: Call) -> None:
        super().__init__(app, _("Staff only"), _("Enter the PIN."))
        self.then = then

    def entered(self, text: str) -> None:
        app = self.app
        if app.clock >= app.locked_until:
            if app.host.accepts(text):
                app.wrong_pins = 0
                app.pop()
                self.then()
                return
            app.wrong_pins += 1
            if not app.wrong_pins % TRIES:
                app.locked_until = app.clock + LOCKED
        self.advice = _("That is not the PIN.")
        if (wait := ceil(app.locked_until - app.clock)) > 0:
            self.advice = _("Too many tries. Wait {seconds} s.").format(seconds=wait)
        app.sounds.play("refuse", 0.6)
        self.refresh()


class NewPin(_Digits):
    def __init__(self, app: KioskApp, then: Call) -> None:
        advice = _(
            "4 to 8 digits. To change settings or leave the kiosk, hold the lower left corner of the screen "
            "for three seconds and enter this PIN."
        )
        super().__init__(app, _("Choose a staff PIN"), advice)
        self.then, self._first = then, ""

    def entered(self, text: str) -> None:
        if text == self._first:
            self.app.change_host(pin=hashed(text))
            self.app.pop()
            self.then()
            return
        self.advice = _("The two differ. Choose a PIN again.") if self._first else _("Enter it once more.")
        self._first = "" if self._first else text
        self.refresh()
