"""Set-up options, and their checking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from deepseam.rules.core.errors import SetupError

OptionValue = bool | int | str
Options = dict[str, Any]

_SWITCH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Option(Struct, frozen=True):
    """A switch (a bool default), a number, or one of some words."""

    key: str
    default: OptionValue
    choices: tuple[OptionValue, ...] = (False, True)
    """What set-up offers."""
    span: tuple[int, int] | None = None
    """For a number: any from the first to the second is accepted besides the choices."""
    names_seat: bool = False
    """Whether its numbers are seats, from 1."""

    def read(self, given: object) -> OptionValue:
        """The value meant by `given`, which may be as typed on a command line."""
        text = str(given).strip().lower()
        if isinstance(self.default, bool):
            if text in _SWITCH:
                return _SWITCH[text]
            raise SetupError(f"Option {self.key} is true or false, not {given!r}.")
        for choice in self.choices:
            if str(choice) == text.replace("_", "-").replace(" ", "-"):
                return choice
        if self.span and text.isdecimal() and len(text) < 10 and self.span[0] <= int(text) <= self.span[1]:
            return int(text)
        allowed = ", ".join(map(str, self.choices))
        if self.span:
            allowed += f", or any whole number from {self.span[0]} to {self.span[1]}"
        raise SetupError(f"Option {self.key} cannot be {given!r}. It takes {allowed}.")


COMMON_OPTIONS = (Option("short", False), Option("forgiving_undo", False))


def key_of(typed: object) -> str:
    return str(typed).strip().lower().replace("-", "_")


def read_options(known: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Every known option's value: the given one, checked, or else its default."""
    by_key = {option.key: option for option in known}
    values: Options = {option.key: option.default for option in known}
    for typed, value in given.items():
        key = key_of(typed)
        if key not in by_key:
            raise SetupError(
                f"There is no option {typed!r}. The options are: {', '.join(by_key)}."
                " There are also preset, and head_start_1 and so on for each seat."
            )
        values[key] = by_key[key].read(value)
    return values
