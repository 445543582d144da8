"""What lets a saved game's phones back in. It lies beside the save, which may be passed on, and never in it."""

from __future__ import annotations

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from deepseam.files.reading import Kind, naming, read_document
from deepseam.files.shaping import shape
from deepseam.files.writing import write_atomically
from deepseam.match.seats import Colour
from deepseam.rules.core import DeepseamError

PASSES = Kind("passes")
_Secret = Annotated[str, Meta(min_length=16, max_length=128)]
_log = logging.getLogger(__name__)


class Pass(Struct, frozen=True):
    colour: Colour
    code: _Secret
    key: _Secret


class Passes(Struct, frozen=True, kw_only=True):
    deepseam: str = PASSES.name
    format: int = PASSES.newest
    bind: str | None = None
    port: Annotated[int, Meta(ge=1, le=65535)]
    phones: list[Pass] = []


def read_passes(path: Path) -> Passes:
    with naming(path):
        return shape(PASSES.current(read_document(path)), Passes)


def load_passes(path: Path) -> Passes | None:
    """None if there are none, or if they are damaged: the game then goes on at the big screen."""
    if not os.path.exists(path):
        return None
    try:
        return read_passes(path)
    except DeepseamError as error:
        _log.warning("The phones must join again: %s", error)
        return None


def store_passes(path: Path, passes: Passes | None) -> None:
    """Without the file the phones only have to join again, so a failure is no more than logged."""
    try:
        if passes is None:
            path.unlink(missing_ok=True)
            return
        write_atomically(path, msgspec.json.encode(passes))
    except OSError as error:
        _log.warning("The phones will not be remembered: %s", error)
        return
    with suppress(OSError):
        path.chmod(0o600)
