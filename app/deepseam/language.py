"""Every word that a player reads passes through here."""

from __future__ import annotations

import ctypes
import gettext
import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from math import ceil
from pathlib import Path
from xml.parsers.expat import ExpatError

LOCALES = Path(__file__).resolve().parent / "locale"
STRETCHED = "long"
"""Not a language: English made at least 40% longer, to show where a translation would not fit."""


class _Stretched(gettext.NullTranslations):
    def gettext(self, message: str) -> str:
        def longer(found: re.Match[str]) -> str:
            word = found.group()
            return word if word.startswith("{") else word + word[len(word) - ceil(len(word) * 0.5) :].lower()

        return re.sub(r"\{[^}]*\}|[A-Za-z]+", longer, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)


_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"


def set_language(code: str) -> None:
    global _catalogue, _language
    _language = code
    _catalogue = _Stretched() if code == STRETCHED else gettext.translation("deepseam", LOCALES, [code], fallback=True)


def language() -> str:
    return _language


def system_languages() -> list[str]:
    """The languages that the user has asked the system for, best first, as in `["de", "en"]`."""
    names = [*os.environ.get("LANGUAGE", "").split(":"), *_desktop_languages()]
    names.append(os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", ""))
    return [re.split(r"[-_.@]", name)[0].lower() for name in names if name]


def _desktop_languages() -> list[str]:
    """Windows and macOS tell a program that is started from the desktop nothing in its environment."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError, KeyError, ExpatError):
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return [str(name) for name in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    return []


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a message for translation where it is defined; pass it to `_` where it is shown."""
    return message


def listed(items: list[str]) -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return _("{some} and {last}").format(some=", ".join(items[:-1]), last=items[-1])
