"""Small pictures that stand for words within a line, such as a ruby for "ruby"."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from deepseam.table.art import text
from deepseam.table.art.canvas import Box, Canvas
from deepseam.table.art.sprites import has_picture
from deepseam.table.theme import comfort

_OPEN, _PART, _CLOSE = "\ufdd0", "\ufdd1", "\ufdd2"
"""Unicode keeps these for a program's own use."""
_MARKS = str.maketrans(dict.fromkeys((_OPEN, _PART, _CLOSE), "\ufffd"))
_ICON = re.compile(f"{_OPEN}([^{_PART}]*){_PART}([^{_CLOSE}]*){_CLOSE}")
_WORD = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}|[^ {_OPEN}]+| ")
ICON_WIDTH, PITCH, SPARE = 1.25, 1.25, 1.05
"""In text sizes; and how much wider than measured a font may turn out at a small size."""


def icon(sprite: str, words: str) -> str:
    """To be filled into a translated line. It is drawn as the sprite, or if there is none as the words."""
    return f"{_OPEN}{sprite}{_PART}{inert(words)}{_CLOSE}" if has_picture(sprite) else inert(words)


def inert(words: str) -> str:
    """Words from outside, such as a name, which can then never be taken for an icon."""
    return words.translate(_MARKS)


def plain(line: str) -> str:
    """The line with words for its icons."""
    return _ICON.sub(r"\2", line)


def stretches(line: str) -> list[tuple[str, str]]:
    """The line in parts: each its words, and the sprite that stands for them if one does."""
    first, *rest = _ICON.split(line)
    parts = [(first, "")]
    for sprite, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        parts += [(words, sprite), (after, "")]
    return [part for part in parts if any(part)]


class Run(NamedTuple):
    """A stretch of words on one line, or else a sprite."""

    words: str
    sprite: str
    left: float
    width: float


class Setting(NamedTuple):
    """A line, broken to fit a width."""

    rows: tuple[tuple[Run, ...], ...]
    size: float

    @property
    def width(self) -> float:
        return max((row[-1].left + row[-1].width for row in self.rows if row), default=0)

    @property
    def height(self) -> float:
        return len(self.rows) * self.size * PITCH


def _extended(row: tuple[Run, ...], word: str, size: float) -> tuple[Run, ...]:
    left = row[-1].left + row[-1].width / (1 if row[-1].sprite else SPARE) if row else 0
    if found := _ICON.fullmatch(word):
        return *row, Run("", found[1], left, size * ICON_WIDTH)
    if row and not row[-1].sprite:
        row, word, left = row[:-1], row[-1].words + word, row[-1].left
    return *row, Run(word, "", left, text.width_of(word, size) * SPARE + 2)


def _broken(word: str, width: float, size: float) -> list[str]:
    """A word that is longer than a row goes on in the next."""
    if len(word) < 4 or _extended((), word, size)[0].width <= width:
        return [word]
    fitting = (
        end for end in range(min(len(word) - 2, 80), 1, -1) if _extended((), word[:end] + "-", size)[0].width <= width
    )
    end = next(fitting, 1)
    return [word[:end].removesuffix("-") + "-", " ", *_broken(word[end:], width, size)]


@lru_cache(maxsize=1024)
def set_line(line: str, width: float, size: float) -> Setting:
    """`size` is that at which it is drawn, with the player's text size counted in."""
    rows: list[tuple[Run, ...]] = [()]
    for word in (part for whole in _WORD.findall(line) for part in _broken(whole, width, size)):
        longer = _extended(rows[-1], word, size)
        if longer[-1].left + longer[-1].width <= width or not rows[-1]:
            rows[-1] = longer if rows[-1] or word != " " else ()
        else:
            rows.append(() if word == " " else _extended((), word, size))
    return Setting(tuple(filter(None, rows)), size)


def paint_line(canvas: Canvas, setting: Setting, box: Box, colour: str) -> None:
    """From the left of the box, and in the middle of its height."""
    left, top, width, height = box
    pitch = setting.size * PITCH
    top += (height - setting.height) / 2
    for index, row in enumerate(setting.rows):
        y = top + index * pitch
        for run in row:
            if run.sprite:
                canvas.sprite(run.sprite, left + run.left + run.width / 2, y + pitch / 2, run.width - 2, pitch - 2)
            elif run.words.strip():
                indent = text.width_of(" ", setting.size) if run.words[0] == " " else 0
                room = left + run.left + indent, y, min(run.width, width - run.left) - indent, pitch
                canvas.text(run.words.strip(), room, setting.size / comfort.text_size, colour, align="left")
