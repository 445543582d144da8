"""What the counted games add up to: a profile's record, the evening's tally and the day's challenge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deepseam.match.seats import Level, Seat
from deepseam.storage.profiles import Book, Measure, Part, Played


class Contest(NamedTuple):
    """Scores are compared only with those of the same contest."""

    game: str
    mode: str
    short: bool
    measure: Measure

    @classmethod
    def of(cls, played: Played) -> Contest:
        return cls(played.game, played.mode, played.short, played.measure)


def standing_of(score: int, measure: Measure) -> int:
    """Lower is better."""
    return -score if measure == "points" else score


@dataclass
class Record:
    """A profile's games, added up. An attempt at a challenge adds only to `challenge_days`."""

    plays: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    """Both by game."""
    bests: dict[Contest, int] = field(default_factory=dict)
    bots: Counter[tuple[str, Level, bool]] = field(default_factory=Counter)
    """By game, level and whether it was won."""
    targets: Counter[tuple[str, int, bool]] = field(default_factory=Counter)
    """By game, a team's target and whether it was reached."""
    achievements: set[tuple[str, str]] = field(default_factory=set)
    """Each with its game."""
    challenge_days: set[str] = field(default_factory=set)

    def add(self, played: Played, part: Part) -> None:
        game, contest = played.game, Contest.of(played)
        if played.challenge:
            self.challenge_days.add(played.challenge)
            return
        self.plays[game] += 1
        self.wins[game] += part.won
        self.achievements.update((game, key) for key in part.achievements)
        if part.score is not None:
            scores = part.score, self.bests.get(contest, part.score)
            self.bests[contest] = min(scores, key=lambda score: standing_of(score, played.measure))
        if part.helped:
            return
        if not played.together:
            self.bots.update({(game, other.bot, part.won) for other in played.parts if other.bot and not other.helped})
        elif played.target is not None:
            self.targets[game, played.target, part.won] += 1


def record_of(games: Iterable[Played], profile: str) -> Record:
    record = Record()
    for played in games:
        if part := played.part_of(profile):
            record.add(played, part)
    return record


class Standing(NamedTuple):
    seat: Seat
    score: int


def _who(seat: Seat) -> Hashable:
    """A guest is known by their name, or with none by their colour; a bot by its character and level."""
    if seat.bot:
        return seat.figure, seat.bot
    return ("profile", seat.profile) if seat.profile else ("guest", seat.name.casefold() or (seat.colour,))


def tally_of(book: Book, games: Sequence[Played]) -> tuple[Standing, ...]:
    """Wins, most first: of every person, and of each bot that has one."""
    standings: dict[Hashable, Standing] = {}
    for played in games:
        for part in played.parts:
            seat = book.seat_of(part)
            before = standings.get(_who(seat), Standing(seat, 0))
            standings[_who(seat)] = Standing(seat, before.score + part.won)
    shown = [each for each in standings.values() if each.score or not each.seat.bot]
    return tuple(sorted(shown, key=lambda each: (-each.score, bool(each.seat.bot))))


def games_won(book: Book, games: Sequence[Played], seat: Seat) -> tuple[str, ...]:
    """The game of each of a player's wins, in the order of playing."""
    wins = ((played.game, book.seat_of(part)) for played in games for part in played.parts if part.won)
    return tuple(game for game, winner in wins if _who(winner) == _who(seat))


def challengers(book: Book, day: str) -> list[Standing]:
    """Each person's best attempt at a day's challenge, best first."""
    attempts = [
        (standing_of(part.score, played.measure), Standing(book.seat_of(part), part.score))
        for played in book.games
        if played.challenge == day
        for part in played.parts
        if part.score is not None
    ]
    best: dict[Hashable, Standing] = {}
    for _rank, attempt in sorted(attempts, key=lambda each: each[0]):
        best.setdefault(_who(attempt.seat), attempt)
    return list(best.values())
