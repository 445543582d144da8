"""What the profiles file holds: the household's people, and a line for each game that has been counted."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from deepseam.files.reading import FileError, Kind, naming, read_bytes, read_document, with_entry
from deepseam.files.shaping import plain, shape
from deepseam.language import _
from deepseam.match.seats import COLOURS, LONGEST_NAME, Character, Colour, Level, ProfileId, Seat

PROFILES = Kind("profiles")
MOST_PROFILES = 12
BREAK = 4 * 60 * 60
"""So many seconds without a finished game end an evening."""

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9-]*\Z", max_length=40)]
Day = Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?\Z")]
Moment = Annotated[int, Meta(ge=0, le=2**35)]
"""In seconds since 1970."""
Measure = Literal["points", "fewest-turns"]


class Profile(Struct, frozen=True, forbid_unknown_fields=True):
    id: ProfileId
    name: Name
    character: Character
    colour: Colour

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.colour, character=self.character, profile=self.id)


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One seat's part in a finished game."""

    colour: Colour
    character: Character
    name: Name = ""
    profile: ProfileId | None = None
    bot: Level | None = None
    won: bool = False
    score: int | None = None
    """In the game's measure; None if it cannot be a best."""
    helped: bool = False
    """By a head start or a stand-in, or it changed hands: it makes no record against bots or targets."""
    achievements: tuple[Word, ...] = ()

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.colour, self.bot, character=self.character, profile=self.profile)


class Played(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Word
    game: Word
    ended: Moment
    mode: Word = ""
    short: bool = False
    measure: Measure = "points"
    together: bool = False
    """Whether all played as one team."""
    target: int | None = None
    """What the team had to reach."""
    challenge: Day = ""
    """The day whose challenge this was an attempt at."""
    parts: Annotated[tuple[Part, ...], Meta(max_length=len(COLOURS))]

    def part_of(self, profile: str) -> Part | None:
        return next((part for part in self.parts if part.profile == profile), None)


class Book(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    deepseam: str = PROFILES.name
    format: int = PROFILES.newest
    profiles: tuple[Profile, ...]
    evening_from: Moment = 0
    """When the evening's tally was last wiped."""
    games: tuple[Played, ...] = ()
    """Oldest first."""

    def profile(self, profile: str | None) -> Profile | None:
        return next((each for each in self.profiles if each.id == profile), None)

    def counted(self, game: str) -> Played | None:
        return next((each for each in self.games if each.id == game), None)

    def seat_of(self, part: Part) -> Seat:
        """Under the name that its profile has today."""
        profile = self.profile(part.profile)
        return profile.seat if profile else replace(part.seat, profile=None)

    def with_profile(self, profile: Profile) -> Book:
        if self.profile(profile.id):
            return replace(self, profiles=tuple(profile if each.id == profile.id else each for each in self.profiles))
        return replace(self, profiles=(*self.profiles, profile))

    def without_profile(self, profile: str) -> Book:
        """The others keep the games that they shared with it, in which it becomes a guest with no name."""

        def forgotten(part: Part) -> Part:
            return Part(part.colour, part.character, won=part.won) if part.profile == profile else part

        games = tuple(replace(game, parts=tuple(map(forgotten, game.parts))) for game in self.games)
        return replace(self, profiles=tuple(each for each in self.profiles if each.id != profile), games=games)

    def with_game(self, played: Played) -> Book:
        """A game's first result stands. Games of guests alone are kept for two days."""
        if self.counted(played.id):
            return self
        since = played.ended - 2 * 24 * 60 * 60
        kept = [game for game in self.games if game.ended > since or any(part.profile for part in game.parts)]
        return replace(self, games=tuple(sorted([*kept, played], key=lambda game: game.ended)))

    def evening(self, now: float) -> list[Played]:
        """The games since the last long break."""
        games: list[Played] = []
        for game in reversed(self.games):
            if game.ended <= self.evening_from or now - game.ended > BREAK:
                break
            if not game.challenge and game.ended <= now + BREAK:
                games.insert(0, game)
                now = game.ended
        return games


def encode(book: Book) -> bytes:
    return msgspec.json.format(msgspec.json.encode(book), indent=1) + b"\n"


def read_book(path: Path) -> Book:
    with naming(path):
        book = _as_written(path)
        if book is None:
            book = shape(with_entry(PROFILES.current(read_document(path)), "deepseam", PROFILES.name), Book)
        for key, ids in (("profiles", [each.id for each in book.profiles]), ("games", [g.id for g in book.games])):
            if len(set(ids)) < len(ids):
                raise FileError(_("{key}: two entries have the same id. Remove one.").format(key=key))
        return replace(book, profiles=tuple(replace(each, name=plain(each.name)) for each in book.profiles))


def _as_written(path: Path) -> Book | None:
    """The quick way, for a file that nobody has edited: it may hold years of games."""
    data = read_bytes(path)
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        book = msgspec.json.decode(data, type=Book)
        if (book.deepseam, book.format) == (PROFILES.name, PROFILES.newest) and encode(book) == data:
            return book
    return None
