"""The gems (GR-2), and the symbols that a room's effect is written in (GR-19)."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

RegularGem = Literal["obsidian", "permafrost", "electrum", "soulstone", "star-tear", "fire-ruby", "mossheart"]
Gem = Literal[RegularGem, "diamond-dust", "echoglass", "orichalcum", "warpstone"]
REGULAR: tuple[str, ...] = get_args(RegularGem)
GEMS: tuple[str, ...] = get_args(Gem)
DUST, ECHOGLASS, ORICHALCUM, WARPSTONE = GEMS[len(REGULAR) :]

LARGEST_COUNT = 99
_COUNTED = ("draw", "reveal", "dig", "keep", "discard")
_GAPS = re.compile(r"(?:[\s_]|(?<=\w)-|-(?!\d))+")
"""Spaces, underscores and hyphens, but not a minus sign."""


class Symbol(Struct, frozen=True):
    verb: str
    """draw, reveal, dig, keep, discard, name, swap, cart or lift; in play also choose, which fixes X."""
    count: int | Literal["x", "all"] = 0
    gems: tuple[str, ...] = ()
    """Which cards count (none: any), or ("named",). For `name`, the gems that may be named."""

    @property
    def number(self) -> int:
        """The count; 0 for X and for all."""
        return self.count if isinstance(self.count, int) else 0


def _words(text: str) -> list[str]:
    """A symbol's words in lower case, however they are parted. A gem's name is one word."""
    spaced = _GAPS.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    for gem in GEMS:
        spaced = spaced.replace(gem.replace("-", " "), gem)
    return spaced.split()


def read_symbol(text: str) -> Symbol:
    """The symbol that a layout writes this way, or ValueError saying what is wrong."""
    verb, *rest = _words(text) or [""]
    if verb in ("swap", "cart", "lift") and not rest:
        return Symbol(verb)
    if verb == "name" and rest in ([], ["regular"]):
        return Symbol(verb, 0, REGULAR if rest else GEMS)
    if verb not in _COUNTED or not rest:
        raise ValueError(
            f"{text!r} is no symbol. Write draw, reveal, dig, keep or discard with a count, "
            "or name, name regular, swap, cart or lift"
        )
    gems = tuple(rest[1:])
    _check_gems(text, verb, gems)
    return Symbol(verb, _read_count(text, verb, rest[0]), gems)


def _check_gems(text: str, verb: str, gems: tuple[str, ...]) -> None:
    if gems != ("named",) and not set(gems) <= set(GEMS):
        raise ValueError(f"{text!r} has an unknown gem. Write `named` alone, or some of {', '.join(GEMS)}")
    if verb == "dig" and not gems:
        raise ValueError(f"{text!r} digs for nothing. Add a gem")
    if verb in ("draw", "reveal") and gems:
        raise ValueError(f"{text!r} cannot pick gems. Remove them, or use dig")


def _read_count(text: str, verb: str, word: str) -> int | Literal["x", "all"]:
    if word == "x":
        return "x"
    if word == "all" and verb == "keep":
        return "all"
    if not (word.isdecimal() and 1 <= int(word) <= LARGEST_COUNT):
        raise ValueError(f"{text!r} needs a count. Write x or a number from 1 to {LARGEST_COUNT}")
    return int(word)


def read_row(texts: Sequence[str]) -> tuple[Symbol, ...]:
    """A whole effect, or ValueError."""
    row = tuple(map(read_symbol, texts))
    before: list[str] = []
    for text, symbol in zip(texts, row, strict=True):
        if symbol.gems == ("named",) and "name" not in before:
            raise ValueError(f"{text!r} comes before any gem is named. Put `name` before it")
        if symbol.verb == "keep" and "reveal" not in before and "dig" not in before:
            raise ValueError(f"{text!r} has no cards to keep. Put a reveal or a dig before it")
        if symbol.verb in ("discard", "name", "swap") and symbol.verb in before:
            raise ValueError(f"{text!r} is a second {symbol.verb}. Keep only one")
        before.append(symbol.verb)
    return row
