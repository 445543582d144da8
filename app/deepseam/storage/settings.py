"""What the player has chosen, kept between runs."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from deepseam.files.reading import Kind, naming, read_document, with_entry
from deepseam.files.shaping import Verbatim, shape
from deepseam.files.writing import cause_of, write_atomically
from deepseam.folders import home
from deepseam.language import _, system_languages
from deepseam.match.saves import GivenOptions, Key
from deepseam.match.seats import Seats, in_own_colours
from deepseam.rules.core import DeepseamError

SETTINGS = Kind("settings", 2, {1: lambda document: document})
"""Format 2 adds `window` and `ambience`, which may be left out."""
Language = Literal["en", "de"]
Hands = Literal["open", "tap", "cover"]
GameId = Annotated[str, Meta(pattern=r"^[a-z0-9-]*\Z", max_length=40)]
Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
Length = Annotated[int, Meta(ge=1, le=100_000)]


class Setup(Struct, frozen=True):
    """How a game was last set up."""

    seats: Seats = []
    options: GivenOptions = {}
    layout: Verbatim = ""
    """The path of the player's own layout; empty for the shipped one."""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "seats", in_own_colours(self.seats))


class Placement(Struct, frozen=True):
    """Where the window is on the desktop when it is an ordinary one, and whether it is maximised from there."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length
    maximised: bool = False


class Settings(Struct, frozen=True, kw_only=True):
    deepseam: str = SETTINGS.name
    format: int = SETTINGS.newest
    language: Language = "en"
    text_size: Annotated[float, Meta(ge=1.0, le=1.3)] = 1.0
    reduced_motion: bool = False
    speed: Annotated[float, Meta(ge=0.5, le=3.0)] = 1.0
    volume: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.8
    ambience: Annotated[float, Meta(ge=0.0, le=1.0)] = 0.6
    fullscreen: bool = False
    window: Placement | None = None
    table_mode: bool = False
    hands: Hands = "cover"
    switches: dict[Key, bool] = {}
    """The boards' own toggles, by lower-case name."""
    known_games: list[GameId] = []
    """The games whose first turns have been played here, so that their turn summary no longer opens by itself."""
    setups: dict[GameId, Setup] = {}


def first_language() -> Language:
    """The one of ours that the system likes best."""
    ours: tuple[Language, ...] = get_args(Language)
    return next((code for wanted in system_languages() for code in ours if code == wanted), "en")


def settings_path() -> Path:
    return home() / "settings.json"


def read_settings(path: Path) -> Settings:
    with naming(path):
        return shape(with_entry(SETTINGS.current(read_document(path)), "deepseam", SETTINGS.name), Settings)


def load_settings() -> tuple[Settings, str]:
    """The settings and an empty message, or else the defaults and what is wrong with the file."""
    path = settings_path()
    try:
        return read_settings(path) if os.path.exists(path) else Settings(language=first_language()), ""
    except DeepseamError as error:
        words = _("{error} The standard settings are used, and the file is left as it is.")
        return Settings(language=first_language()), words.format(error=error)


def with_changes(stored: Settings, before: Settings, after: Settings) -> Settings:
    """What is stored, with only the entries that differ between the other two: another copy may have set the rest."""
    changes = {}
    for field in Settings.__struct_fields__:
        old, new = getattr(before, field), getattr(after, field)
        if isinstance(new, dict):
            changes[field] = getattr(stored, field) | {key: each for key, each in new.items() if old.get(key) != each}
        elif new != old:
            changes[field] = new
    return msgspec.structs.replace(stored, **changes)


def save_settings(settings: Settings) -> str:
    """Empty, or why they were not saved. A file that could not be read is never overwritten."""
    path = settings_path()
    if load_settings()[1]:
        return _("The settings are not saved, because {path} could not be read. Correct or remove it.").format(
            path=path
        )
    try:
        checked = shape(msgspec.to_builtins(settings), Settings)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(checked)) + b"\n")
    except (DeepseamError, UnicodeError) as error:
        return _("The settings are not saved: {error}").format(error=error)
    except OSError as error:
        return _("The settings cannot be saved in {folder}: {cause}.").format(folder=path.parent, cause=cause_of(error))
    return ""
