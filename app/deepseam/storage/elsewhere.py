"""Other places to keep a game, when the saves folder cannot take it."""

from __future__ import annotations

import os
import string
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from deepseam.match import Match
from deepseam.storage.shelf import fresh_path


def _drives() -> list[Path]:
    """Where this system shows memory sticks and other disks."""
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    user, drives = Path.home().name, []
    for folder in (Path("/media", user), Path("/run/media", user), Path("/Volumes")):
        with suppress(OSError):
            drives += sorted(folder.iterdir())
    return drives


def other_folders() -> list[Path]:
    """Folders that can be written to, those most likely to be on another disk first."""
    folders = [*_drives(), platformdirs.user_documents_path(), Path.home(), Path(tempfile.gettempdir())]
    return [folder for folder in dict.fromkeys(folders) if os.path.isdir(folder) and os.access(folder, os.W_OK)]


def save_in(folder: Path, match: Match) -> Path:
    """Save under a new name, and return it. Raises OSError if that cannot be done."""
    path = folder / f"deepseam-{match.game.id}-{fresh_path().name}"
    match.save(path)
    return path
