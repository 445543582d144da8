"""Telling a rude name from an innocent one."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

_LOOK_ALIKES = {
    "a": "4@\u0430",
    "b": "8",
    "c": "(\u0441",
    "e": "3€\u0435",
    "g": "96",
    "i": "1!|\u0456\u0131",
    "l": "1|ł",
    "o": "0ø\u043e",
    "p": "\u0440",
    "s": "5$",
    "t": "7+",
    "x": "\u0445",
}
"""Digits, signs and letters of other alphabets that pass for a letter."""
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_WORDS = re.compile(r"[^\W\d_]+"), re.compile(r"[^\W_]+"), re.compile(r"(?:[^\W_]|[@$!|(+€])+")
"""A digit or a sign may part two words, or stand for a letter in one."""
LONG_WORD = 5
"""A word of the host's that has so many letters is refused inside other words too."""


def is_rude(name: str, blocked: Sequence[str] = (), *, initials: bool = False) -> bool:
    """`blocked` are the host's own words."""
    lists = _shipped()
    anywhere = _pattern((*lists["anywhere"], *(word for word in blocked if len(word) >= LONG_WORD)))
    alone = _pattern((*lists["alone"], *blocked, *(lists["initials"] if initials else ())), ending="s?")
    for words in _readings(name):
        for start, word in enumerate(words):
            runs = ("".join(words[start:stop]) for stop in range(start + 1, len(words) + 1))
            if anywhere.search(word) or any(alone.fullmatch(run) or anywhere.fullmatch(run) for run in runs):
                return True
    return any(word.casefold() in name.casefold() for word in blocked if word and not _letters(word))


@cache
def _shipped() -> dict[str, list[str]]:
    return tomllib.loads((Path(__file__).parent / "words" / "rude.toml").read_text(encoding="utf-8"))


def _bare(words: str) -> str:
    """In small letters, with no accents."""
    return "".join(each for each in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(each))


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, _bare(word)))


def _readings(name: str) -> Iterator[list[str]]:
    """The words of a name, in each way that it can be parted."""
    for parted in {name, re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name)}:
        for word in _WORDS:
            yield word.findall(_bare(parted))


def _pattern(words: Iterable[str], ending: str = "") -> re.Pattern[str]:
    spellings = {_letters(spelt) for word in words for spelt in (word, word.casefold().translate(_UMLAUTS))}
    return re.compile(f"(?:{'|'.join(map(_stretched, sorted(filter(None, spellings))))}){ending}")


def _stretched(word: str) -> str:
    """Each letter may be a look-alike, and may be repeated."""
    runs = (found[0] for found in re.finditer(r"(.)\1*", word))
    return "".join(f"[{re.escape(run[0] + _LOOK_ALIKES.get(run[0], ''))}]{{{len(run)},}}" for run in runs)
