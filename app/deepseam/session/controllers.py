"""What controls a seat. The screen, a bot and anything further away are alike."""

from __future__ import annotations

from typing import Any, Literal, Protocol

from msgspec import Struct

from deepseam.rules.core import Action, Event

Cause = Literal["played", "undone", "seats"]


class Update(Struct, frozen=True, kw_only=True):
    """What one seat, or with `seat` None the onlookers, is told when the game has changed."""

    step: int
    """To be given back with a submission. It only ever rises, undo or not."""
    cause: Cause
    seat: int | None
    view: Any
    events: list[Event]
    actions: list[Action]
    """The legal ones, if this seat is to decide."""
    by: int | None = None
    """The seat that played."""
    played: int = 0
    """How many actions it played. Only the shared screen is told, since some may be secret."""


class Controller(Protocol):
    def receive(self, update: Update) -> None: ...


class Unwatched:
    """Stands for the screen while no scene shows the session."""

    def receive(self, update: Update) -> None:
        pass
