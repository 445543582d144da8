"""The pictures in the user's folder, for the staff to choose from."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from pygame import Surface

from deepseam.files.reading import FileError
from deepseam.folders import home
from deepseam.kiosk.pictures import load_picture
from deepseam.storage.pictures import ENDINGS

MOST_LISTED, THUMBNAIL = 60, 380
OUR_FOLDERS = "saves", "kiosk", "layouts", "failures"


def pictures_at_home() -> list[str]:
    """Those in the folder itself, and in the host's own folders directly inside it."""
    found = []
    with suppress(OSError):
        for path in (*home().glob("*"), *home().glob("*/*")):
            parts = path.relative_to(home()).parts
            hidden = parts[0] in OUR_FOLDERS or any(part.startswith(".") for part in parts)
            if path.suffix.lower() in ENDINGS and not hidden and path.name.isprintable():
                found.append("/".join(parts))
    return sorted(found, key=str.casefold)[:MOST_LISTED]


class Album:
    """Thumbnails, read one a frame: a folder of photographs read at once would be taken for a hang."""

    def __init__(self) -> None:
        self._pictures: dict[str, Surface] = {}
        self._troubles: dict[str, str] = {}

    def picture(self, name: str) -> Surface | None:
        return self._pictures.get(name)

    def trouble(self, name: str) -> str:
        return self._troubles.get(name, "")

    def read_one(self, names: Iterable[str]) -> bool:
        """Returns whether any was still to be read."""
        name = next((each for each in names if each not in self._pictures and each not in self._troubles), None)
        if name is None:
            return False
        try:
            self._pictures[name] = load_picture(name, THUMBNAIL)
        except FileError as error:
            self._troubles[name] = str(error)
        return True
