"""Actions go into the rules; events and refusals come out."""

from __future__ import annotations

import re
from typing import Any

from msgspec import Struct

from deepseam.rules.core.errors import IllegalAction

LONGEST_ACTION = 200
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Action(Struct, frozen=True, gc=False):
    """One small decision: a verb and its arguments, each a whole number or one lower-case word."""

    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.args)))

    @classmethod
    def parse(cls, text: str) -> Action:
        """The action whose text form this is, whatever its letter case and spacing."""
        if len(text) > LONGEST_ACTION:
            raise IllegalAction(f"An action's text has at most {LONGEST_ACTION} characters; this has {len(text)}.")
        words = text.lower().split()
        if not words:
            raise IllegalAction("The action's text is empty.")
        return cls(words[0], tuple(int(word) if _NUMBER.fullmatch(word) else word for word in words[1:]))


def act(verb: str, *args: int | str) -> Action:
    return Action(verb, args)


class Event(Struct, frozen=True):
    """Something that happened. Sound, animation, the log and the undo barrier all derive from these."""

    kind: str
    seat: int | None = None
    """Who did it, or to whom it happened."""
    data: dict[str, Any] = {}
    """What everyone sees."""
    private: dict[int, dict[str, Any]] | None = None
    """What single seats see besides."""
    barrier: bool = False
    """Something hidden was revealed, rolled or sealed: undo stops here."""
    secret: bool = False
    """Only `seat` knows that this happened at all."""

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def seen_by(self, seat: int | None) -> Event | None:
        """The event as one seat saw it, or as the onlookers did."""
        if self.secret and (seat is None or seat != self.seat):
            return None
        if self.private is None:
            return self
        extra = {} if seat is None else self.private.get(seat, {})
        return Event(self.kind, self.seat, self.data | extra, None, self.barrier, self.secret)


class Refusal(Struct, frozen=True):
    """Why an action is illegal: the rule's id, a code for the board to put into words, and its values."""

    rule: str
    code: str
    values: dict[str, Any] = {}

    def __str__(self) -> str:
        details = ", ".join(f"{key}: {value}" for key, value in self.values.items())
        reason = self.code.replace("-", " ") + (f" ({details})" if details else "")
        return f"{reason}, by rule {self.rule}" if self.rule else reason
