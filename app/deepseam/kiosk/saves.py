"""The visitors' games, which are saved in a folder of their own so that capping them never touches the host's."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from deepseam.storage.autosave import Autosaver
from deepseam.storage.kiosk_settings import kiosk_folder


def visitors_saves() -> list[Path]:
    """Newest first."""
    try:
        return sorted((kiosk_folder() / "saves").glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
    except OSError:
        return []


def visitors_saver(kept: int) -> Autosaver:
    """Saves one more game, having made room for it."""
    folder = kiosk_folder() / "saves"
    staying = {path.stem for path in visitors_saves()[: kept - 1]}
    with suppress(OSError):
        for pattern in ("*.json", "*.previous", ".*.part", ".locks/*.lock"):
            for path in folder.glob(pattern):
                if path.stem not in staying:
                    path.unlink()
    saver = Autosaver()
    saver.path = folder / saver.path.name
    return saver
