"""The kiosk's challenge of the day, and the scores made in it."""

from __future__ import annotations

import csv
import io
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from deepseam.files.reading import FileError, Kind, naming, read_document
from deepseam.files.shaping import shape
from deepseam.files.writing import cause_of, write_atomically
from deepseam.language import _
from deepseam.match.match import Match
from deepseam.match.seats import Seat
from deepseam.rules.core import DeepseamError
from deepseam.storage.deals import Deal, shipped_deals
from deepseam.storage.kiosk_settings import kiosk_folder

LEADERBOARD = Kind("leaderboard", 2, {1: dict})
INITIALS = 3
MOST_ENTRIES = 5000


class Entry(Struct, frozen=True):
    day: Annotated[str, Meta(max_length=10)]
    challenge: Annotated[str, Meta(max_length=200)]
    measure: Literal["points", "fewest-turns"]
    initials: Annotated[str, Meta(max_length=INITIALS)]
    score: int
    time: Annotated[str, Meta(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9])?\Z")] = ""
    """When it was entered, as 14:05. Entries of format 1 have none."""

    @property
    def board(self) -> tuple[str, str, str]:
        """Entries are ranked against those that share this."""
        return self.day, self.challenge, self.measure

    @property
    def standing(self) -> int:
        """Lower is better."""
        return -self.score if self.measure == "points" else self.score


class Challenge(Struct, frozen=True):
    day: str
    deal: Deal
    limit: int = 0
    """The minutes that a host allows for it, or 0."""

    def start(self) -> Match:
        """The deal with its first person's seat for the visitor; `normal` plays any other."""
        match = self.deal.start()
        visitor = next((index for index, seat in enumerate(match.seats) if seat.bot is None), 0)
        match.seats = [
            Seat("", seat.colour, None if index == visitor else seat.bot or "normal")
            for index, seat in enumerate(match.seats)
        ]
        return match

    def entry(self, match: Match) -> Entry | None:
        """The visitor's score in a finished match, still without initials. Fewest turns counts only a win in time."""
        visitor, result = next(index for index, seat in enumerate(match.seats) if seat.bot is None), match.result
        if result is None:
            return None
        if self.deal.measure == "fewest-turns" and (match.stopped or visitor not in result.winners):
            return None
        score = result.scores[visitor] if self.deal.measure == "points" else turns_taken(match, visitor)
        return Entry(self.day, self.deal.name, self.deal.measure, "", score)


def turns_taken(match: Match, seat: int) -> int:
    openers: dict[int, int | None] = {}
    for state in match.history():
        openers.setdefault(match.game.turn(state), match.game.to_move(state))
    return list(openers.values()).count(seat)


def challenge_of(day: date, games: Sequence[str]) -> Challenge | None:
    """The challenges of these games take turns, a day each."""
    deals = [deal for deal in shipped_deals("challenge") if deal.game in games]
    return Challenge(day.isoformat(), deals[day.toordinal() % len(deals)]) if deals else None


class _File(Struct, kw_only=True):
    deepseam: str = LEADERBOARD.name
    format: int = LEADERBOARD.newest
    entries: list[Entry]


def read_entries(path: Path) -> list[Entry]:
    with naming(path):
        return shape(LEADERBOARD.current(read_document(path)), _File).entries


def as_text(cell: str) -> str:
    """A spreadsheet takes a cell that begins with anything but a letter for a formula or a number, unless marked."""
    return cell if not cell or cell[0].isalpha() else f"'{cell}"


class Leaderboard:
    """Every day's scores, oldest first. If they cannot be saved they are still shown, and `trouble` says why."""

    def __init__(self) -> None:
        self.path = kiosk_folder() / "leaderboard.json"
        self.entries: list[Entry] = []
        self.trouble = ""
        self._unreadable = False
        try:
            self.entries = read_entries(self.path) if os.path.exists(self.path) else []
        except DeepseamError as error:
            self.trouble, self._unreadable = f"{error} The next score starts a new file, and this one is kept.", True

    def ranking(self, challenge: Challenge) -> list[Entry]:
        """Best first; of equal scores, the earlier."""
        board = challenge.day, challenge.deal.name, challenge.deal.measure
        played = (each for each in self.entries if each.board == board)
        return sorted(played, key=lambda each: each.standing)

    def listing(self) -> list[tuple[int, Entry]]:
        """All the entries with their places, the latest day first."""
        boards: dict[tuple[str, str, str], list[Entry]] = {}
        for each in sorted(self.entries, key=lambda each: each.standing):
            boards.setdefault(each.board, []).append(each)
        return [placed for board in sorted(boards, reverse=True) for placed in enumerate(boards[board], 1)]

    def add(self, entry: Entry) -> None:
        self._store([*self.entries, entry][-MOST_ENTRIES:])

    def rename(self, entry: Entry, initials: str) -> None:
        self._store([replace(each, initials=initials) if each is entry else each for each in self.entries])

    def remove(self, entry: Entry) -> None:
        self._store([each for each in self.entries if each is not entry])

    def export(self) -> Path:
        """Write all the entries as CSV, and return where. Raises FileError if that cannot be done."""
        path, text = self.path.with_suffix(".csv"), io.StringIO()
        rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        rows.writerow(("day", "challenge", "measure", "place", "initials", "score", "time"))
        for place, each in self.listing():
            day = as_text(each.day)
            with suppress(ValueError):
                day = date.fromisoformat(each.day).isoformat()
            initials = as_text(each.initials)
            rows.writerow((day, as_text(each.challenge), each.measure, place, initials, each.score, each.time))
        try:
            write_atomically(path, text.getvalue().encode("utf-8-sig"))
        except OSError as error:
            raise FileError(_("{path} cannot be written: {cause}.").format(path=path, cause=cause_of(error))) from error
        return path

    def _store(self, entries: list[Entry]) -> None:
        self.entries = entries
        try:
            if self._unreadable and os.path.exists(self.path):
                self.path.rename(self.path.with_name(f"leaderboard-unreadable-{time.strftime('%Y-%m-%d-%H%M%S')}.json"))
            self._unreadable = False
            write_atomically(self.path, msgspec.json.format(msgspec.json.encode(_File(entries=entries))) + b"\n")
            self.trouble = ""
        except OSError as error:
            self.trouble = _("The leaderboard cannot be saved in {folder}: {cause}.").format(
                folder=self.path.parent, cause=cause_of(error)
            )
