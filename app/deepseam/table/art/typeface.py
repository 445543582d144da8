"""One of our fonts, which sets the letters that it lacks in the system's fonts, each script in its own direction."""

from __future__ import annotations

import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from deepseam.table.art import system_fonts

JOINERS = "\u200c\u200d"
"""They are not seen, but change how their neighbours join."""
_SHAPED = {
    "arabic": "Arab",
    "hebrew": "Hebr",
    "syriac": "Syrc",
    "thaana": "Thaa",
    "nko": "Nkoo",
    "devanagari": "Deva",
    "bengali": "Beng",
    "gurmukhi": "Guru",
    "gujarati": "Gujr",
    "oriya": "Orya",
    "tamil": "Taml",
    "telugu": "Telu",
    "kannada": "Knda",
    "malayalam": "Mlym",
    "sinhala": "Sinh",
    "thai": "Thai",
    "lao": "Laoo",
    "tibetan": "Tibt",
    "myanmar": "Mymr",
    "khmer": "Khmr",
}
"""The scripts whose letters change with their neighbours, and the codes by which the shaper knows them."""


class Run(NamedTuple):
    """Letters that are set together."""

    words: str
    file: Path | None
    """None for our own font."""
    backwards: bool


@lru_cache(maxsize=4096)
def has_letter(file: Path, letter: str) -> bool:
    return system_fonts.draws(system_fonts.opened(file, 20), letter)


def _backwards(line: str) -> list[bool]:
    """Whether each letter is in a stretch that is read from the right. What stands between two such letters is."""
    flags, last = [False] * len(line), None
    for index, letter in enumerate(line):
        kind = unicodedata.bidirectional(letter)
        if kind in ("R", "AL") or (kind in ("NSM", "BN") and last == index - 1):
            start = index if last is None else last
            flags[start : index + 1] = [True] * (index + 1 - start)
            last = index
        elif kind == "L":
            last = None
    return flags


@lru_cache(maxsize=1024)
def runs(line: str, own: Path) -> tuple[Run, ...]:
    """A line's runs as they are seen, from left to right."""
    files: list[Path | None] = []
    for letter in line:
        if files and (letter in JOINERS or (files[-1] and unicodedata.category(letter)[0] == "M")):
            files.append(files[-1])
        else:
            files.append(None if letter.isascii() or has_letter(own, letter) else system_fonts.file_for(letter))
    seen: list[Run] = []
    for backwards, stretch in groupby(zip(line, files, _backwards(line), strict=True), key=lambda each: each[2]):
        parts = [
            Run("".join(each[0] for each in letters), file, backwards and not digits)
            for (file, digits), letters in groupby(stretch, key=lambda each: (each[1], backwards and each[0].isdigit()))
        ]
        seen += reversed(parts) if backwards else parts
    return tuple(seen)


class Typeface:
    def __init__(self, file: Path, size: int) -> None:
        self._file, self._size = file, size
        self._own = pygame.font.Font(file, size)

    def get_ascent(self) -> int:
        return self._own.get_ascent()

    def _foreign_runs(self, line: str) -> tuple[Run, ...]:
        """None if our own font can set it all."""
        if line.isascii() or all(has_letter(self._file, letter) for letter in set(line) if not letter.isascii()):
            return ()
        return runs(line, self._file)

    def _font_for(self, run: Run) -> pygame.font.Font:
        font = system_fonts.opened(run.file or self._file, self._size)
        with suppress(pygame.error):  # A build of SDL_ttf with no shaper sets the letters one by one.
            font.set_script(_SHAPED.get(system_fonts.script_of(run.words[0]), "Zyyy"))
            font.set_direction(pygame.DIRECTION_RTL if run.backwards else pygame.DIRECTION_LTR)
        return font

    def size(self, line: str) -> tuple[int, int]:
        if parts := self._foreign_runs(line):
            return sum(self._font_for(run).size(run.words)[0] for run in parts), self._own.get_height()
        return self._own.size(line)

    def render(self, line: str, antialias: bool, colour: str) -> Surface:
        """All runs stand on our own font's baseline."""
        parts = self._foreign_runs(line)
        if not parts:
            return self._own.render(line, antialias, colour)
        whole = Surface((self.size(line)[0], self.get_ascent() + self._size), pygame.SRCALPHA)
        left = 0
        for run in parts:
            font = self._font_for(run)
            if width := font.size(run.words)[0]:
                whole.blit(font.render(run.words, antialias, colour), (left, self.get_ascent() - font.get_ascent()))
                left += width
        return whole
