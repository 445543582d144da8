"""Errors whose message is fit to show to the person who caused them."""

from __future__ import annotations

from typing import Any

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """Why an action is illegal: the rule's id, a code for the board to put into words, and its values."""

    rule: str
    code: str
    values: dict[str, Any] = {}

    def __str__(self) -> str:
        details = ", ".join(f"{key}: {value}" for key, value in self.values.items())
        reason = self.code.replace("-", " ") + (f" ({details})" if details else "")
        return f"{reason}, by rule {self.rule}" if self.rule else reason


class DeepseamError(ValueError):
    """Bad input. The message names the cause."""


class SetupError(DeepseamError):
    """A game, player count, seat or option that does not exist or does not go with the rest."""


class LayoutError(DeepseamError):
    """Components that a game cannot be played with. The message names the entry and the fix."""


class IllegalAction(DeepseamError):
    """An action that cannot be played now. Nothing has changed."""

    def __init__(self, message: str, refusal: Refusal | None = None) -> None:
        super().__init__(message)
        self.refusal = refusal
