"""Checking what a program passes to a match, so that a slip is named where it is made."""

from __future__ import annotations

import os
from numbers import Integral
from pathlib import Path

from deepseam.files.reading import FileError
from deepseam.rules.core import Action, DeepseamError, IllegalAction, SetupError


def number_below(limit: int, given: object, what: str) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or not 0 <= int(given) < limit:
        raise SetupError(f"There is no {what} {given!r}: the {what}s are the whole numbers 0 to {limit - 1}.")
    return int(given)


def path_from(given: object, error_type: type[DeepseamError] = FileError) -> Path:
    text = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(text, str):
        raise error_type(f"A file is named by text or a Path, not {given!r}.")
    if not text.strip():
        raise error_type("The file's name is empty.")
    if "\0" in text:
        raise error_type(f"{text!r}: there is no such file, since no name can hold a zero byte.")
    if text.endswith(("/", os.sep)):
        raise error_type(f"{text}: this is a folder, not a file.")
    return Path(text)


def action_from(given: object) -> Action:
    """An action whose text reads back as itself. One that holds 1.0 or True for 1 would spoil a save's history."""
    if isinstance(given, str):
        return Action.parse(given)
    if not isinstance(given, Action):
        raise IllegalAction(f"{given!r} is neither an action nor an action's text.")
    if not isinstance(given.verb, str) or not isinstance(given.args, tuple):
        raise IllegalAction(f"{given!r} needs a word for its verb and a tuple of arguments.")
    for argument in given.args:
        if isinstance(argument, bool) or not isinstance(argument, (int, str, Integral)):
            raise IllegalAction(f"An action's arguments are whole numbers and words, not {argument!r}.")
    return given
