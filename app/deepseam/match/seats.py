"""Who sits at the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, Literal, cast, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from deepseam.files.shaping import plain, shape
from deepseam.rules.core import SetupError

Colour = Literal["red", "blue", "green", "yellow", "black", "white", "purple"]
Level = Literal["random", "easy", "normal", "hard"]
Character = Literal["ida", "bram", "mei", "kofi", "asha", "pip", "rosa"]
CHARACTERS: tuple[Character, ...] = get_args(Character)
COLOURS: tuple[Colour, ...] = get_args(Colour)
LEVELS: tuple[Level, ...] = get_args(Level)
LONGEST_NAME = 40
ProfileId = Annotated[str, Meta(pattern=r"^[a-z0-9]+\Z", max_length=32)]


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Empty for a seat that goes by its colour."""
    colour: Colour = "red"
    bot: Level | None = None
    stand_in: bool = False
    """Whether the bot has only taken over a person's seat."""
    character: Character | None = None
    """Who its figure is, if that has been chosen."""
    profile: ProfileId | None = None
    """The id of the profile whose games this one counts among. The seat is whole without it."""

    @property
    def figure(self) -> Character:
        """The chosen character, or else the one that goes with its colour."""
        return self.character or CHARACTERS[COLOURS.index(self.colour)]

    @property
    def owner(self) -> Seat:
        """Whose seat it is: in a replay or a rematch, a bot that stood in gives it back."""
        return replace(self, bot=None, stand_in=False) if self.stand_in else self

    def __post_init__(self) -> None:
        """Whatever was typed, the name is one that a save gives back unchanged."""
        if not isinstance(self.name, str):
            raise SetupError(f"A seat's name is text, not {self.name!r}.")
        force_setattr(self, "name", plain(self.name)[:LONGEST_NAME].rstrip())
        force_setattr(self, "colour", shape(self.colour, cast(Any, Colour), "colour"))
        if self.bot is not None:
            force_setattr(self, "bot", shape(self.bot, cast(Any, Level), "bot"))
        if self.character is not None:
            force_setattr(self, "character", shape(self.character, cast(Any, Character), "character"))


Seats = Annotated[list[Seat], Meta(max_length=len(COLOURS))]


def unnamed_seats(players: int) -> list[Seat]:
    return [Seat(colour=colour) for colour in COLOURS[:players]]


def in_own_colours(seats: Sequence[Seat]) -> list[Seat]:
    """Of seats that share a colour the first keeps it, and each of the others gets one that nobody has."""
    if len(seats) > len(COLOURS):
        raise SetupError(f"The table has {len(COLOURS)} seats, not {len(seats)}.")
    wanted = [seat.colour for seat in seats]
    free = (colour for colour in COLOURS if colour not in wanted)
    return [
        replace(seat, colour=next(free)) if seat.colour in wanted[:index] else seat for index, seat in enumerate(seats)
    ]


def parse_seats(entries: str | Sequence[str | Seat]) -> list[Seat]:
    """Seats from text such as `Ann,Bo,bot:normal`, or from a list of such entries and ready seats."""
    if isinstance(entries, str):
        entries = entries.split(",")
    if not isinstance(entries, Sequence) or isinstance(entries, bytes | bytearray):
        raise SetupError(f"Seats are text or a list, as in 'Ann,bot:normal' or ['Ann', 'Bo'], not {entries!r}.")
    if len(entries) > len(COLOURS):
        raise SetupError(f"The table has {len(COLOURS)} seats, not {len(entries)}.")
    taken = [entry.colour for entry in entries if isinstance(entry, Seat)]
    free = (colour for colour in COLOURS if colour not in taken)
    return in_own_colours([entry if isinstance(entry, Seat) else _seat(entry, next(free)) for entry in entries])


def _seat(typed: object, colour: Colour) -> Seat:
    if not isinstance(typed, str):
        raise SetupError(f"A seat is a name, a bot such as 'bot:normal', or a Seat, not {typed!r}.")
    entry = plain(typed)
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
