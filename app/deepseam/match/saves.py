"""The save file: versioned JSON that holds all that a game needs."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from deepseam.files.layouts import known_game
from deepseam.files.reading import Document, FileError, Kind, entry, kind_of, naming, read_document, with_entry
from deepseam.files.shaping import shape
from deepseam.match.seats import Seats
from deepseam.rules.core import EDITION


def under_the_first_edition(document: Document) -> Document:
    """Format 1 of a save or a deal names no edition of the rules, because there was only one."""
    return with_entry(document, "edition", entry(document, "edition") or 1)


SAVE = Kind("save", 2, {1: under_the_first_edition})
LONGEST_HISTORY = 200_000

Key = Annotated[str, Meta(pattern=r"^[^A-Z]*\Z", max_length=100)]
"""A key of the app's own choosing, read in lower case however it was typed."""
GivenOptions = Annotated[dict[Key, bool | int | str], Meta(max_length=100)]
UNNAMED_EDITION = 2
"""That of a file of format 2 which names none, whatever the latest is."""
Edition = Annotated[int, Meta(ge=1, le=EDITION)]
Moves = Annotated[list[str], Meta(max_length=LONGEST_HISTORY)]


class SaveError(FileError):
    """A file that is not a save this version can open."""


class Save(Struct, frozen=True, kw_only=True):
    deepseam: str = SAVE.name
    format: int = SAVE.newest
    game: str
    seed: int
    seats: Seats
    options: GivenOptions
    edition: Edition = UNNAMED_EDITION
    notes: dict[Key, str] = {}
    finished: bool = False
    """For the shelf, which does not read the state."""
    stopped: bool = False
    """Whether a time limit ended it, at `state`."""
    actions: Moves
    origin: Any = None
    """The state that the actions start from, when that is not the seed's."""
    state: Any
    layout: Any


def encode(save: Save) -> bytes:
    return msgspec.json.encode(save) + b"\n"


def read_save(path: Path) -> Save:
    """The record in a file, with its state and layout still plain data."""
    with naming(path, SaveError):
        document = read_document(path)
        if not kind_of(document):
            raise SaveError("this is not a Deepseam save.")
        save = shape(SAVE.current(document), Save)
        return msgspec.structs.replace(save, deepseam=SAVE.name, game=known_game(save.game))
