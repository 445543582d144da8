"""The host's settings for the kiosk: one commented TOML file, which keeps its comments when it is changed."""

from __future__ import annotations

import hashlib
import hmac
import ipaddress
import os
import re
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import tomlkit
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from deepseam.files.layouts import known_game
from deepseam.files.reading import Document, FileError, Kind, entry, naming, read_document, read_text, with_entry
from deepseam.files.shaping import Verbatim, fold, plain, shape, shown
from deepseam.files.writing import cause_of, write_atomically
from deepseam.folders import home
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES
from deepseam.storage.pictures import read_picture
from deepseam.storage.settings import Hands, Language, first_language

Length = Literal["taster", "short", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)
LONGEST_TITLE, LONGEST_MESSAGE, LONGEST_LINK, LONGEST_WORD = 40, 120, 200, 40
MOST_SLIDES, MOST_WORDS, HIGHEST_PORT = 12, 500, 65535
PIN_LENGTHS = range(4, 9)
_DIGITS = re.compile(rf"[0-9]{{{PIN_LENGTHS[0]},{PIN_LENGTHS[-1]}}}")
_HASHED = re.compile(r"blake2:[0-9a-f]{32}:[0-9a-f]{64}")
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")
_LINK = re.compile(r"https?://[^\s/?#]+\S*", re.IGNORECASE)
_BARE_LINK = re.compile(r"[\w-]+(\.[\w-]+)+([/?#]\S*)?")

_COMMENTS = {
    "title": f"Shown on the invitation and above the boxes; at most {LONGEST_TITLE} characters.",
    "games": f"The games on offer, from: {', '.join(GAMES)}.",
    "lengths": 'The lengths on offer, from: "taster" (about three minutes), "short", "full".',
    "time_limit_minutes": "From 1 to 180, after which a game ends on its standing; 0 for no limit.",
    "hands": 'Secret cards: "open" to all, shown at a "tap", or behind a "cover" between turns.',
    "phones": "Whether visitors may hold their cards on their phones, over the local network.",
    "phones_address": 'Which of this computer\'s addresses the phones use, as in "192.168.1.20"; "" to find one.',
    "phones_port": "From 1 to 65535, for a firewall that needs a fixed one; 0 for any that is free.",
    "language": 'What each new visitor starts with: "en" or "de".',
    "volume": "From 0 (silent) to 1. Visitors can turn it down, but not above this.",
    "idle_seconds": "From 20 to 3600. After this long untouched, a game asks whether anyone is there.",
    "display": "Which display to fill, counted from 1.",
    "table_mode": "true for a screen lying flat, with players on all four sides.",
    "challenge": "Whether to offer the challenge of the day.",
    "challenge_game": 'Its game, as in "gem-rush"; "" to go by the date.',
    "logo": 'A PNG or JPEG in this folder, as in "logo.png"; "" for none.',
    "accent": 'A colour of your own, as in "#1f6fb2"; "" for none.',
    "slides": f'Up to {MOST_SLIDES} pictures in this folder, shown between the demos, as in ["stand.jpg"].',
    "closing_message": f"Shown after a game; at most {LONGEST_MESSAGE} characters.",
    "closing_link": 'Shown beside it as a QR code, as in "https://example.org"; "" for none.',
    "blocked_words": "Names and initials to refuse, besides the rude ones that the kiosk knows.",
    "saves_kept": "From 1 to 1000: how many of the visitors' games are kept in kiosk/saves.",
    "pin": 'The staff PIN, hashed. Lost it? Write a new one of 4 to 8 digits, as in pin = "2468".',
}


def _without_tasters(document: Document) -> Document:
    """A file that the first release wrote goes on offering the lengths that there were."""
    if entry(document, "format") is None:
        return document
    return with_entry(document, "lengths", entry(document, "lengths", ["short", "full"]))


KIOSK = Kind("kiosk", 2, {1: _without_tasters})


class KioskSettings(Struct, frozen=True, kw_only=True):
    deepseam: str = KIOSK.name
    format: int = KIOSK.newest
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = "Deepseam"
    games: list[str] = field(default_factory=lambda: list(GAMES))
    lengths: list[Length] = field(default_factory=lambda: list(LENGTHS))
    """Never empty, and shortest first."""
    time_limit_minutes: Annotated[int, Meta(ge=0, le=180)] = 0
    hands: Hands = "open"
    phones: bool = False
    phones_address: str = ""
    phones_port: Annotated[int, Meta(ge=0, le=HIGHEST_PORT)] = 0
    language: Language = "en"
    volume: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.8
    idle_seconds: Annotated[int, Meta(ge=20, le=3600)] = 90
    display: Annotated[int, Meta(ge=1, le=16)] = 1
    table_mode: bool = False
    challenge: bool = True
    challenge_game: str = ""
    logo: Verbatim = ""
    """Like each of the `slides`, a path from the user's folder. It may lead to no picture, or out of the folder."""
    accent: str = ""
    """Empty, or "#rrggbb"."""
    slides: Annotated[list[Verbatim], Meta(max_length=MOST_SLIDES)] = []
    closing_message: Annotated[str, Meta(max_length=LONGEST_MESSAGE)] = ""
    closing_link: Annotated[str, Meta(max_length=LONGEST_LINK)] = ""
    blocked_words: Annotated[list[Annotated[str, Meta(max_length=LONGEST_WORD)]], Meta(max_length=MOST_WORDS)] = []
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


def kiosk_passes_path() -> Path:
    """It is there while visitors' phones are playing."""
    return kiosk_folder() / "visit.phones"


def read_kiosk_settings(path: Path) -> KioskSettings:
    """A PIN that was typed into the file comes back hashed."""
    with naming(path):
        document = with_entry(KIOSK.current(read_document(path)), "deepseam", KIOSK.name)
        if type(pin := entry(document, "pin")) is int:
            document = with_entry(document, "pin", str(pin))
        found = shape(document, KioskSettings)
        if not found.games:
            raise FileError(f"games: no game is on offer. List some of: {', '.join(GAMES)}.")
        if not found.lengths:
            raise FileError(f"lengths: no length is on offer. List some of: {', '.join(LENGTHS)}.")
        if found.pin and not (_DIGITS.fullmatch(found.pin) or _HASHED.fullmatch(found.pin)):
            raise FileError('pin: a PIN is 4 to 8 digits. Write one in quotes, as in pin = "2468".')
        return replace(
            found,
            title=plain(found.title),
            games=list(dict.fromkeys(map(known_game, found.games))),
            lengths=[each for each in LENGTHS if each in found.lengths],
            phones_address=_checked(found, "phones_address", as_address),
            challenge_game=_checked(found, "challenge_game", known_game),
            accent=_checked(found, "accent", as_colour),
            closing_link=_checked(found, "closing_link", as_link),
            blocked_words=list(dict.fromkeys(filter(None, found.blocked_words))),
            pin=hashed(found.pin) if _DIGITS.fullmatch(found.pin) else found.pin,
        )


def _checked(found: KioskSettings, key: str, tidied: Callable[[str], str]) -> str:
    """An entry that may be left empty."""
    typed = getattr(found, key)
    try:
        return tidied(typed) if typed else ""
    except DeepseamError as error:
        raise FileError(f"{key}: {error}") from error


def as_address(typed: str) -> str:
    try:
        return str(ipaddress.IPv4Address(typed))
    except ValueError:
        words = _("{typed} is not an address. Write four numbers, as in 192.168.1.20.")
        raise FileError(words.format(typed=shown(typed))) from None


def as_colour(typed: str) -> str:
    if not (found := _COLOUR.fullmatch(typed.lower())):
        words = _("{typed} is not a colour. Write # and six digits or letters from a to f, as in #1f6fb2.")
        raise FileError(words.format(typed=shown(typed)))
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def as_link(typed: str) -> str:
    """A phone takes a code for a link only if it has a scheme, so example.org is given one."""
    link = f"https://{typed}" if _BARE_LINK.fullmatch(typed) else typed
    if not _LINK.fullmatch(link) or len(link) > LONGEST_LINK:
        words = _(
            "{typed} is not a web address. Write up to {most} characters with no spaces, as in https://example.org."
        )
        raise FileError(words.format(typed=shown(typed), most=LONGEST_LINK))
    return link


def unusable_pictures(host: KioskSettings) -> list[str]:
    """What is wrong with the logo and the slides, as far as that shows without decoding them."""
    troubles = []
    for name in dict.fromkeys(filter(None, (host.logo, *host.slides))):
        try:
            read_picture(name)
        except FileError as error:
            troubles.append(str(error))
    return troubles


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
            stored = read_kiosk_settings(path)
            document = tomlkit.parse(read_text(path).replace("\xa0", " "))
            if _outgrows_its_format(read_document(path), changes):
                changes = {"format": KIOSK.newest, "lengths": stored.lengths} | changes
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


def _outgrows_its_format(document: Document, changes: dict[str, Any]) -> bool:
    """A file stays readable by the release that wrote it until it gains a key."""
    older = entry(document, "format", KIOSK.newest) != KIOSK.newest
    return older and any(entry(document, key) is None for key in changes)


def _commented_defaults() -> tomlkit.TOMLDocument:
    document, defaults = tomlkit.document(), KioskSettings(language=first_language())
    document.add(tomlkit.comment("Deepseam's kiosk. The staff screen changes this file too, and keeps your comments."))
    for key in defaults.__struct_fields__:
        if key in _COMMENTS:
            document.add(tomlkit.nl()).add(tomlkit.comment(_COMMENTS[key]))
        document[key] = getattr(defaults, key)
    return document
