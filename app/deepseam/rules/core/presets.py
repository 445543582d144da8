"""What every game takes beside its own options: a preset that fills them in, and a head start for any seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from deepseam.rules.core.errors import SetupError
from deepseam.rules.core.options import Option, Options, key_of

PRESETS = ("printed", "standard", "gentle")
PRESET = Option("preset", "standard", PRESETS)
HEAD_START = "head_start_"
HEAD_START_SIZES = (1, 2, 3)


def head_start_key(seat: int) -> str:
    """The option that holds a seat's head start. As in other options, seats count from 1 there."""
    return f"{HEAD_START}{seat + 1}"


def reseated(known: Sequence[Option], options: Options, order: Sequence[int]) -> Options:
    """The same options once the seats listed in `order` sit in that order, and any others have left.

    A head start goes with its seat, and so does an option that names one.
    """
    keys = {head_start_key(old): head_start_key(new) for new, old in enumerate(order)}
    numbers = {old + 1: new + 1 for new, old in enumerate(order)}
    naming = {option.key: option.default for option in known if option.names_seat}
    moved = {}
    for key, value in options.items():
        if key in naming:
            moved[key] = numbers.get(value, naming[key])
        elif key in keys:
            moved[keys[key]] = value
        elif not key.startswith(HEAD_START):
            moved[key] = value
    return moved


def with_preset(presets: Mapping[str, Options], given: Mapping[str, object]) -> dict[str, object]:
    """The options of the preset that is named among the given ones, and over them the rest of those."""
    name, rest = PRESET.default, {}
    for typed, value in given.items():
        if key_of(typed) == PRESET.key:
            name = PRESET.read(value)
        else:
            rest[typed] = value
    return {**presets.get(str(name), {}), **rest}


def split_head_starts(players: int, given: Mapping[str, object]) -> tuple[Options, dict[str, object]]:
    """The sizes of the head starts, checked, for the seats that have one; and the other options."""
    keys = [head_start_key(seat) for seat in range(players)]
    sizes, rest = {}, {}
    for typed, value in given.items():
        key = key_of(typed)
        if key in keys:
            sizes[key] = Option(key, 0, (0, *HEAD_START_SIZES)).read(value)
        elif key.startswith(HEAD_START.rstrip("_")):
            raise SetupError(f"Option {typed!r} names no seat of this game. The head starts are: {', '.join(keys)}.")
        else:
            rest[typed] = value
    return {key: sizes[key] for key in keys if sizes.get(key)}, rest
