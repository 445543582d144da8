"""Putting the rules' codes into words, and the lines that several games say alike."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from deepseam.language import N_, _, ngettext
from deepseam.rules.core import Event

RESHUFFLED = N_("The discards were shuffled into a new deck.")
NO_SUCH_MOVE = N_("That is not a move in this game.")
NOT_NOW = N_("That cannot be done now.")

Line = Callable[[Any, Any, Sequence[str]], str]
Lines = Mapping[type[Event], Line]
"""For each type of event that the log tells, `(game, event, names)` to its line."""


def say(lines: Mapping[str, str], code: str, values: Mapping[str, Any], otherwise: str | None = None) -> str:
    """A code's line, translated and filled in. Without `otherwise`, every code must have one."""
    return _(lines[code] if otherwise is None else lines.get(code, otherwise)).format_map(values)


def sentences(*parts: str) -> str:
    """Those that are not empty, one after another."""
    return " ".join(filter(None, parts))


def actor(event: Event, names: Sequence[str]) -> str:
    """The name of the seat that an event is about, if there is one."""
    return "" if event.seat is None else names[event.seat]


def with_names(values: Mapping[str, Any], names: Sequence[str], *keys: str) -> dict[str, Any]:
    """The same values, with the seats under these keys given by name."""
    return {key: names[value] if key in keys and value is not None else value for key, value in values.items()}


def count_cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def saying(line: str, *seats: str) -> Line:
    """A log line filled in from its event. `{name}` is the event's seat, and `seats` are other fields that name one."""

    def fill_in(game: Any, event: Event, names: Sequence[str]) -> str:
        return _(line).format(name=actor(event, names), **with_names(event.data, names, *seats))

    return fill_in


def line_of(by_event: Lines, game: Any, event: Event, names: Sequence[str]) -> str:
    return by_event[type(event)](game, event, names) if type(event) in by_event else ""


def drew_cards(name: str, count: int) -> str:
    return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", count).format(name=name, count=count)
