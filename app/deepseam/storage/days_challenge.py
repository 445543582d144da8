"""Which challenge the kiosk offers today. One chosen by the date is noted, so that it stands for the whole day."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deepseam.files.layouts import known_game
from deepseam.files.reading import Kind, naming, read_document
from deepseam.files.shaping import shape
from deepseam.files.writing import write_atomically
from deepseam.rules.core import DeepseamError
from deepseam.storage.kiosk_settings import KioskSettings, kiosk_folder
from deepseam.storage.leaderboard import Challenge, challenge_of

CHOICE = Kind("days-challenge")


class Choice(Struct, frozen=True, kw_only=True):
    deepseam: str = CHOICE.name
    format: int = CHOICE.newest
    day: date
    game: str


def read_choice(path: Path) -> Choice:
    with naming(path):
        choice = shape(CHOICE.current(read_document(path)), Choice)
        return replace(choice, game=known_game(choice.game))


class DaysChallenge:
    def __init__(self) -> None:
        self._path = kiosk_folder() / "days-challenge.json"
        self._choice: Choice | None = None
        with suppress(DeepseamError):  # It holds nothing that cannot be chosen again.
            self._choice = read_choice(self._path)

    def on(self, day: date, host: KioskSettings) -> Challenge | None:
        if not host.challenge:
            return None
        if host.challenge_game:
            return challenge_of(day, [host.challenge_game])
        if self._choice and self._choice.day == day:
            return challenge_of(day, [self._choice.game])
        if challenge := challenge_of(day, host.games):
            self._choice = Choice(day=day, game=challenge.deal.game)
            with suppress(OSError):
                write_atomically(self._path, msgspec.json.encode(self._choice) + b"\n")
        return challenge
