"""Errors whose message is fit to show to the person who caused them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deepseam.rules.core.actions import Refusal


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
