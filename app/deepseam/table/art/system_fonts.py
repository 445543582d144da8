"""Finding a font of the system's for a letter that ours lack. Nothing is read until such a letter is shown."""

from __future__ import annotations

import os
import unicodedata
from functools import lru_cache
from pathlib import Path

import pygame

_NO_GLYPH = "\u0378"
"""Unicode has no such character, so a font draws it as it draws all that it lacks."""
_HAN = ("notosanscjk", "sourcehansans", "msyh", "pingfang", "hiraginosans", "wqy", "yugoth", "simsun", "droidsansfall")
_KANA = ("notosanscjk", "yugoth", "meiryo", "msgothic", *_HAN)
_BY_SCRIPT = {
    "cjk": _HAN,
    "ideographic": _HAN,
    "fullwidth": _HAN,
    "bopomofo": _HAN,
    "hiragana": _KANA,
    "katakana": _KANA,
    "halfwidth": _KANA,
    "hangul": ("malgun", "applesdgothic", "nanumgothic", *_HAN),
    "arabic": ("geezapro",),
    "hebrew": ("arialhb",),
    "thai": ("thonburi",),
}
_BROAD = (
    *("segoeui.", "nirmala", "leelawui", "ebrima", "gadugi", "mmrtext", "himalaya", "seguisym", "arialunicode"),
    *("dejavusans.", "freesans.", "freeserif.", "notosanssymbols", "symbola", "notoemoji", "unifont"),
)
"""How the files of fonts with many scripts begin, on Windows, macOS and Linux."""
MOST_TRIED = 3
"""Of the files whose names begin alike."""


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))
    windows = [Path(os.environ[name]) / below for name, below in _WINDOWS if name in os.environ]
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")
    return [*windows, *map(Path, shared), home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts"]


_WINDOWS = ("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")


@lru_cache(maxsize=1)
def _installed() -> list[tuple[str, Path]]:
    """Each font's file with its name in plain letters, the regular weights first."""
    found = [
        (name.lower().replace(" ", ""), Path(root, name))
        for folder in folders()
        for root, _folders, names in os.walk(folder)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc"))
    ]
    return sorted(found, key=lambda each: ("regular" not in each[0], len(each[0]), each[0]))


def script_of(letter: str) -> str:
    """The first word of its name in Unicode, such as `arabic`."""
    return unicodedata.name(letter, "").lower().replace("-", " ").partition(" ")[0]


@lru_cache(maxsize=64)
def opened(path: Path, size: int) -> pygame.font.Font:
    return pygame.font.Font(path, size)


def draws(font: pygame.font.Font, letter: str) -> bool:
    if not font.size(letter)[0]:
        return True
    drawn, missing = (
        pygame.image.tobytes(font.render(each, True, "white"), "RGBA") if font.size(each)[0] else b""
        for each in (letter, _NO_GLYPH)
    )
    return drawn != missing


@lru_cache(maxsize=4096)
def file_for(letter: str) -> Path | None:
    script = script_of(letter)
    own = (f"notosans{script}", *_BY_SCRIPT.get(script, ()), f"notoserif{script}", f"kohinoor{script}", script)
    for beginning in (*(own if script else ()), *_BROAD):
        for path in [path for name, path in _installed() if name.startswith(beginning)][:MOST_TRIED]:
            try:
                if draws(opened(path, 20), letter):
                    return path
            except (OSError, pygame.error):
                continue  # A damaged font is passed over.
    return None
