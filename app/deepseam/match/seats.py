"""Who sits at the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from deepseam.files.shaping import plain
from deepseam.rules.core import SetupError

Colour = Literal["red", "blue", "green", "yellow", "black", "white", "purple"]
Level = Literal["random", "easy", "normal", "hard"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
LEVELS: tuple[Level, ...] = get_args(Level)
LONGEST_NAME = 40


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Empty for a seat that goes by its colour."""
    colour: Colour = "red"
    bot: Level | None = None

    def __post_init__(self) -> None:
        """Whatever was typed, the name is one that a save gives back unchanged (F17)."""
        force_setattr(self, "name", plain(self.name)[:LONGEST_NAME].rstrip())


Seats = Annotated[list[Seat], Meta(max_length=len(COLOURS))]


def unnamed_seats(players: int) -> list[Seat]:
    return [Seat(colour=colour) for colour in COLOURS[:players]]


def parse_seats(entries: str | Sequence[str]) -> list[Seat]:
    """Seats from text such as `Ann,Bo,bot:normal`."""
    names = [plain(entry) for entry in (entries.split(",") if isinstance(entries, str) else entries)]
    if len(names) > len(COLOURS):
        raise SetupError(f"The table has {len(COLOURS)} seats, not {len(names)}.")
    return [_seat(name, colour) for name, colour in zip(names, COLOURS, strict=False)]


def _seat(entry: str, colour: Colour) -> Seat:
    if not entry:
        raise SetupError("A seat is empty: give a name or a bot between the commas, as in Ann,Bo,bot:normal.")
    if entry.lower().startswith("bot:"):
        for level in LEVELS:
            if entry[4:].strip().lower() == level:
                return Seat(colour=colour, bot=level)
        raise SetupError(f"There is no bot {entry[4:]!r}. The bots are: {', '.join(LEVELS)}.")
    if len(entry) > LONGEST_NAME:
        raise SetupError(f"A name has at most {LONGEST_NAME} characters; {entry[:20]!r}... has {len(entry)}.")
    return Seat(entry, colour)
