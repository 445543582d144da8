"""What set-up says of a game. Every string is marked with N_, and filled in by the game's manual."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from msgspec import Struct

from deepseam.language import N_
from deepseam.rules.registry import folder_of


class ValueWords(Struct, frozen=True):
    title: str
    """Empty for a number, which is shown as it is."""
    about: str = ""
    picture: str = ""


class OptionWords(Struct, frozen=True):
    title: str
    about: str
    values: dict[str, ValueWords] = {}
    """For each choice that is more than its number."""


class PresetWords(Struct, frozen=True):
    about: str
    picture: str


class HeadStartWords(Struct, frozen=True):
    about: str
    picture: str
    amount: Callable[[int], str]
    """So many of what it is made of, translated: "2 nuggets"."""


class SetupWords(Struct, frozen=True, kw_only=True):
    options: dict[str, OptionWords]
    """By key, `short` included."""
    standard: PresetWords
    printed: str = ""
    """How the preset differs from the standard one, if it does."""
    gentle: PresetWords | None = None
    head_start: HeadStartWords | None = None
    components: str
    """Which of the components are ours, and not the box's."""


FORGIVING_UNDO = OptionWords(N_("Forgiving undo"), N_("Undo may go back past a roll or a reveal."))


def setup_words(game_id: str) -> SetupWords:
    found: SetupWords = import_module(f"deepseam.boards.{folder_of(game_id)}.setup_words").SETUP_WORDS
    return found
