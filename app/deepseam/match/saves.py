"""The save file: versioned JSON that holds all that a game needs."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from deepseam.match.seats import Seat
from deepseam.rules.core import DeepseamError

FORMAT = 1


class SaveError(DeepseamError):
    """A file that is not a save this version can open."""


class Save(Struct, frozen=True, kw_only=True):
    deepseam: str = "save"
    format: int = FORMAT
    game: str
    seed: int
    seats: list[Seat]
    options: dict[str, bool | int | str]
    notes: dict[str, str] = {}
    actions: list[str]
    origin: Any = None
    """The state that the actions start from, when that is not the seed's."""
    state: Any
    layout: Any


def encode(save: Save) -> bytes:
    return msgspec.json.encode(save) + b"\n"


def read_save(path: Path) -> Save:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Save)
    except (OSError, msgspec.DecodeError) as error:
        raise SaveError(f"{path}: {error}") from error
