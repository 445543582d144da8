"""The host's settings for the kiosk: one commented TOML file, which keeps its comments when it is changed."""

from __future__ import annotations

import hashlib
import hmac
import os
import re
import secrets
from pathlib import Path
from typing import Annotated, Any

import tomlkit
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from deepseam.files.layouts import known_game
from deepseam.files.reading import FileError, Kind, entry, naming, read_document, read_text, with_entry
from deepseam.files.shaping import fold, plain, shape
from deepseam.files.writing import cause_of, write_atomically
from deepseam.folders import home
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES
from deepseam.storage.settings import Language, first_language

KIOSK = Kind("kiosk")
LONGEST_TITLE = 40
PIN_LENGTHS = range(4, 9)
_DIGITS = re.compile(rf"[0-9]{{{PIN_LENGTHS[0]},{PIN_LENGTHS[-1]}}}")
_HASHED = re.compile(r"blake2:[0-9a-f]{32}:[0-9a-f]{64}")

_COMMENTS = {
    "title": f"Shown on the invitation and above the boxes; at most {LONGEST_TITLE} characters.",
    "games": f"The games on offer, from: {', '.join(GAMES)}.",
    "language": 'What each new visitor starts with: "en" or "de".',
    "volume": "From 0 (silent) to 1. Visitors can turn it down, but not above this.",
    "idle_seconds": "From 20 to 3600. After this long untouched, a game asks whether anyone is there.",
    "display": "Which display to fill, counted from 1.",
    "table_mode": "true for a screen lying flat, with players on all four sides.",
    "challenge": "Whether to offer the challenge of the day.",
    "saves_kept": "From 1 to 1000: how many of the visitors' games are kept in kiosk/saves.",
    "pin": 'The staff PIN, hashed. Lost it? Write a new one of 4 to 8 digits, as in pin = "2468".',
}


class KioskSettings(Struct, frozen=True, kw_only=True):
    deepseam: str = KIOSK.name
    format: int = KIOSK.newest
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = "Deepseam"
    games: list[str] = field(default_factory=lambda: list(GAMES))
    language: Language = "en"
    volume: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.8
    idle_seconds: Annotated[int, Meta(ge=20, le=3600)] = 90
    display: Annotated[int, Meta(ge=1, le=16)] = 1
    table_mode: bool = False
    challenge: bool = True
    saves_kept: Annotated[int, Meta(ge=1, le=1000)] = 100
    pin: str = ""

    def accepts(self, pin: str) -> bool:
        return bool(self.pin) and hmac.compare_digest(self.pin, hashed(pin, self.pin.split(":")[1]))


def hashed(pin: str, salt: str = "") -> str:
    """Salted BLAKE2, which unlike PBKDF2 needs no OpenSSL. No hash protects so few digits from a search."""
    salt = salt or secrets.token_hex(16)
    return f"blake2:{salt}:{hashlib.blake2b(pin.encode(), digest_size=32, salt=bytes.fromhex(salt)).hexdigest()}"


def kiosk_path() -> Path:
    return home() / "kiosk.toml"


def kiosk_folder() -> Path:
    """Where the visitors' games, the leaderboard and the log are, apart from the household's own saves."""
    return home() / "kiosk"


def read_kiosk_settings(path: Path) -> KioskSettings:
    """A PIN that was typed into the file comes back hashed."""
    with naming(path):
        document = with_entry(KIOSK.current(read_document(path)), "deepseam", KIOSK.name)
        if type(pin := entry(document, "pin")) is int:
            document = with_entry(document, "pin", str(pin))
        found = shape(document, KioskSettings)
        if not found.games:
            raise FileError(f"games: no game is on offer. List some of: {', '.join(GAMES)}.")
        if found.pin and not (_DIGITS.fullmatch(found.pin) or _HASHED.fullmatch(found.pin)):
            raise FileError('pin: a PIN is 4 to 8 digits. Write one in quotes, as in pin = "2468".')
        return replace(
            found,
            title=plain(found.title),
            games=list(dict.fromkeys(map(known_game, found.games))),
            pin=hashed(found.pin) if _DIGITS.fullmatch(found.pin) else found.pin,
        )


def load_kiosk_settings() -> KioskSettings:
    """Read the file, making it if there is none and hashing a PIN typed into it. Raises FileError for a bad one."""
    path = kiosk_path()
    if not os.path.exists(path):
        store_kiosk_settings()
        return KioskSettings(language=first_language())
    settings = read_kiosk_settings(path)
    if settings.pin != entry(read_document(path), "pin", ""):
        store_kiosk_settings(pin=settings.pin)
    return settings


def store_kiosk_settings(**changes: Any) -> str:
    """Change these entries and no other line. Returns why that failed, if it did; a bad file is left as it is."""
    path = kiosk_path()
    try:
        if os.path.exists(path):
            read_kiosk_settings(path)
            document = tomlkit.parse(read_text(path).replace("\xa0", " "))
        else:
            document = _commented_defaults()
        for key, value in changes.items():
            document[next((typed for typed in document if fold(typed) == fold(key)), key)] = value
        write_atomically(path, tomlkit.dumps(document).encode())
    except (DeepseamError, ValueError) as error:
        return _("The settings are not saved: {error}").format(error=error)
    except OSError as error:
        return _("The settings cannot be saved in {folder}: {cause}.").format(folder=path.parent, cause=cause_of(error))
    return ""


def _commented_defaults() -> tomlkit.TOMLDocument:
    document, defaults = tomlkit.document(), KioskSettings(language=first_language())
    document.add(tomlkit.comment("Deepseam's kiosk. The staff screen changes this file too, and keeps your comments."))
    for key in defaults.__struct_fields__:
        if key in _COMMENTS:
            document.add(tomlkit.nl()).add(tomlkit.comment(_COMMENTS[key]))
        document[key] = getattr(defaults, key)
    return document
