"""The controller of a seat that is played from a phone."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.session import Update


class RemoteSeat:
    """It gathers the session's updates until the phone may be told."""

    def __init__(self) -> None:
        self._untold: Update | None = None

    def receive(self, update: Update) -> None:
        untold = self._untold
        if untold and untold.cause == "played" and update.cause != "undone":
            update = replace(update, cause="played", events=untold.events + update.events, by=untold.by)
        self._untold = update

    def take_update(self) -> Update | None:
        untold, self._untold = self._untold, None
        return untold
