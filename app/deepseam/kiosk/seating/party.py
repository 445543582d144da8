"""The people who have sat down together, and the game that they have chosen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from deepseam.boards import board_type
from deepseam.language import N_
from deepseam.match import Match, Seat, new_match
from deepseam.match.seats import COLOURS
from deepseam.rules.registry import game_type
from deepseam.storage import tasters
from deepseam.storage.kiosk_settings import Length

LENGTH_NAMES: dict[Length, str] = {"taster": N_("Taster"), "short": N_("Short game"), "full": N_("Full game")}
MODE = "mode"
"""The one option that visitors choose, in a game that has it."""
DEALS = 40
"""How many deals are tried for one that the first seat begins."""


def minutes_of(game: str, length: Length, limit: int = 0) -> int:
    """No more than the host's `limit`, if there is one."""
    minutes = tasters.MINUTES if length == "taster" else board_type(game).manual.minutes[length == "full"]
    return min(minutes, limit or minutes)


def length_of(match: Match) -> Length:
    if tasters.NOTE in match.notes:
        return "taster"
    return "short" if match.game.options["short"] else "full"


def modes_of(game: str, players: int) -> list[str]:
    """The usual one first."""
    options = game_type(game).options_for(players)
    return [str(choice) for option in options if option.key == MODE for choice in option.choices]


def from_first_person(seats: Sequence[Seat], start: int = 0) -> tuple[Seat, ...]:
    """The same order round the table, beginning with the first person at or after `start`."""
    turned = [*seats[start:], *seats[:start]]
    first = next((index for index, seat in enumerate(turned) if not seat.bot), 0)
    return *turned[first:], *turned[:first]


class Learners(NamedTuple):
    """Those who wait while the first of them takes a lesson."""

    then: Callable[[], object]
    """Starts their game."""
    sides: Sequence[int]
    people: Sequence[Seat] = ()
    """Empty for someone who has not sat down."""


class Party(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    """The first is a person's, and moves first."""
    length: Length
    mode: str = ""

    @classmethod
    def of(cls, match: Match) -> Party:
        """Those who sit at a game now, for another like it. Turns go round the table, wherever people have joined."""
        seats = sorted((seat.owner for seat in match.seats), key=lambda seat: COLOURS.index(seat.colour))
        seats = list(from_first_person(seats, seats.index(match.seats[0].owner)))
        return cls(match.game.id, tuple(seats), length_of(match), str(match.game.options.get(MODE, "")))

    @property
    def options(self) -> dict[str, object]:
        options: dict[str, object] = {"short": self.length != "full"}
        return options | {MODE: self.mode} if self.mode else options

    def deal(self) -> Match:
        if self.length == "taster":
            return tasters.start_taster(self.game, self.seats, self.options)
        for _deal in range(DEALS):
            match = new_match(self.game, options=self.options, seats=self.seats)
            if match.to_move == 0:
                return match
        first = match.to_move or 0
        match.seats = [*self.seats[-first:], *self.seats[:-first]]
        return match
