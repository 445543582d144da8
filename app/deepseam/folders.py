"""Where the shipped files and the player's own files are."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """`sprites`, `sounds`, `layouts` or `seeds`: inside an installed or frozen package, else in the checkout."""
    packaged = _PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / folder


def home() -> Path:
    """The folder of saves, settings and logs. It may not exist yet."""
    chosen = os.environ.get("DEEPSEAM_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("deepseam", appauthor=False)
