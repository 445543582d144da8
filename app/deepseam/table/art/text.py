"""Fonts, and fitting words into a box."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from deepseam.folders import shipped
from deepseam.table.art import system_fonts
from deepseam.table.art.typeface import JOINERS, Typeface, has_letter

Face = Literal["text", "bold", "title"]
LINE_PITCH = 1.2
_SYLLABLE = re.compile(r"(?<=-)|(?:sch|ch|ck|[^\Waeiouyäöü\d])[aeiouyäöü]")
_TAG = re.compile(r" \(\w+\)$")
"""A last word in brackets tells two like names apart, so shortening spares it."""
_FILES: dict[Face, str] = {"text": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "title": "Vollkorn-Bold.ttf"}


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool


@lru_cache(maxsize=3)
def _file(face: Face) -> Path:
    if not pygame.font.get_init():
        pygame.font.init()
    return shipped("sprites") / "fonts" / _FILES[face]


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> Typeface:
    return Typeface(_file(face), max(1, size))


@lru_cache(maxsize=4096)
def _has_glyph(face: Face, letter: str) -> bool:
    if unicodedata.category(letter)[0] in "CZ":
        return letter in "\n \xa0"
    return has_letter(_file(face), letter)


def _shown(face: Face, letter: str) -> str:
    if _has_glyph(face, letter) or letter in JOINERS:
        return letter
    found = unicodedata.category(letter)[0] not in "CZ" and system_fonts.file_for(letter)
    return letter if found else "\ufffd"


def printable(words: str, face: Face) -> tuple[str, Face]:
    """The words, with a visible stand-in for each character that no font has, and the face that can show them."""
    if words.isascii() and words.replace("\n", "").isprintable():
        return words, face
    words = unicodedata.normalize("NFC", words)
    if face == "title" and not all(_has_glyph(face, letter) for letter in words):
        face = "bold"
    return "".join(_shown(face, letter) for letter in words), face


@lru_cache(maxsize=1024)
def width_of(words: str, size: float, face: Face = "text") -> float:
    """In the units of `size`."""
    words, face = printable(words, face)
    return font(face, 48).size(words)[0] * size / 48


@lru_cache(maxsize=1024)
def height_of(words: str, width: float, size: float, face: Face = "text") -> float:
    """The height that a paragraph needs, with a little to spare, in the units of `size`."""
    words, face = printable(words, face)
    return len(wrap(words, font(face, 48), width * 0.94 * 48 / size)) * size * LINE_PITCH + 2


def wrap(words: str, typeface: Typeface, width: float) -> list[str]:
    lines = []
    for paragraph in words.split("\n"):
        if typeface.size(paragraph)[0] <= width:
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and typeface.size(longer)[0] > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines


@lru_cache(maxsize=4096)
def _ems(word: str, face: Face) -> float:
    return font(face, 48).size(word)[0] / 48


def _far_too_large(words: str, face: Face, width: int, height: int, size: int) -> bool:
    """Judged at one size with a tenth to spare, since measuring at a size not yet used is slow."""
    room, space, lines = width * 1.1 / size, _ems(" ", face), 0
    for paragraph in words.split("\n"):
        left = -1.0
        for word in paragraph.split(" "):
            if (needed := _ems(word, face)) > room:
                return True
            if needed > left:
                left, lines = room, lines + 1
            left -= needed + space
    return lines > int(height / (size * LINE_PITCH) + 0.2)


@lru_cache(maxsize=2048)
def fit(words: str, face: Face, width: int, height: int, largest: int, least: int) -> Fitted:
    """The largest size at which the words fit the box; if even the least does not, they end in an ellipsis."""
    size = max(largest, least)
    while size > least and _far_too_large(words, face, width, height, size):
        size = max(least, size - 1 - size // 30)
    while True:
        typeface = font(face, size)
        lines = wrap(words, typeface, width)
        room = int(height / (size * LINE_PITCH) + 0.2)
        if len(lines) <= room and all(typeface.size(line)[0] <= width for line in lines):
            return Fitted(tuple(lines), size, False)
        if size <= least:
            break
        size = max(least, size - 1 - size // 30)
    room = max(1, room)
    broken = [part for line in lines for part in _hyphenated(line, typeface, width)]
    if len(broken) <= room and all(typeface.size(line)[0] <= width for line in broken):
        return Fitted(tuple(broken), size, False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Fitted(tuple(_shortened(line, typeface, width) for line in kept), size, True)


def _hyphenated(word: str, typeface: Typeface, width: int) -> list[str]:
    """A word that is longer than a line, in two where it can be: at a hyphen, or before a syllable near its middle."""
    if typeface.size(word)[0] <= width:
        return [word]
    breaks = [found.start() for found in _SYLLABLE.finditer(word) if 2 < found.start() < len(word) - 2]
    for at in sorted(breaks, key=lambda at: (word[at - 1] != "-", abs(at - len(word) / 2))):
        parts = [word[:at].removesuffix("-") + "-", word[at:]]
        if all(typeface.size(part)[0] <= width for part in parts):
            return parts
    return [word]


def _shortened(line: str, typeface: Typeface, width: int) -> str:
    if typeface.size(line)[0] <= width:
        return line
    ending = "…"
    if (tag := _TAG.search(line)) and typeface.size(line[:1] + ending + tag[0])[0] <= width:
        line, ending = line[: tag.start()], ending + tag[0]
    line = line[:width]
    while line and typeface.size(line + ending)[0] > width:
        line = line[: -1 - len(line) // 40]
    return line.rstrip() + ending
