"""Putting the rules' codes into words, and the lines that several games say alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from deepseam.language import N_, _, listed, ngettext
from deepseam.rules.core import Event, Result

RESHUFFLED = N_("The discards were shuffled into a new deck.")
NO_SUCH_MOVE = N_("That is not a move in this game.")
NOT_NOW = N_("That cannot be done now.")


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


def drew_cards(name: str, count: int) -> str:
    return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", count).format(name=name, count=count)


def is_playing(name: str) -> str:
    return _("{name} is playing.").format(name=name)


def who_won(result: Result | None, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in result.winners] if result else []
    if not winners:
        return _("The game is lost.")
    if len(winners) == len(names) > 2:
        return _("Everyone wins!")
    return ngettext("{names} wins!", "{names} win!", len(winners)).format(names=listed(winners))
