"""Many games between bots, and what they add up to."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean, median, pstdev

from msgspec import Struct
from msgspec.structs import replace

from deepseam.bots.autoplay import MOST_ACTIONS, autoplay
from deepseam.folders import home
from deepseam.match import Match, Seat, new_match
from deepseam.match.seats import COLOURS
from deepseam.rules.core import Layout, Options, Result

_Z = NormalDist().inv_cdf(0.975)
_BATCH = 1024
"""How many games are handed to the pool at a time."""


class Outcome(Struct, frozen=True):
    number: int
    first: int
    """The seat that moved first."""
    actions: int
    turns: int
    result: Result | None
    failure: str = ""


class Tournament(Struct, frozen=True, kw_only=True):
    """Game i has seed `seed + i`, and entry e sits in seat (e + i) % players."""

    layout: Layout
    entries: list[Seat]
    options: Options
    seed: int = 0
    budget: int | None = None
    save_dir: Path | None = None
    limit: int = MOST_ACTIONS

    def play(self, number: int) -> Outcome:
        players = len(self.entries)
        seats = [replace(self.entries[(seat - number) % players], colour=COLOURS[seat]) for seat in range(players)]
        match = new_match(self.layout.game, players, self.seed + number, self.options, seats=seats, layout=self.layout)
        first = match.to_move or 0
        try:
            autoplay(match, [seat.bot or "normal" for seat in seats], self.limit, self.budget)
            failure = "" if match.over else f"did not end within {self.limit} actions"
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            failure = f"crashed with {error!r} in {place.name} ({Path(place.filename).name}, line {place.lineno})"
            match = match.branch(len(match.steps))  # The crash may have left the state half changed.
        if failure:
            failure = f"The game with seed {match.seed} {failure}. {self._keep_failed(match)}"
        elif self.save_dir is not None:
            match.save(self.save_dir / _file_name(match))
        return Outcome(number, first, len(match.steps), match.game.turn(match.state), match.result, failure)

    def _keep_failed(self, match: Match) -> str:
        path = (self.save_dir or home() / "failures") / f"failed-{_file_name(match)}"
        try:
            match.save(path)
        except OSError as error:
            return f"It could not be saved as {path}: {error.strerror}."
        return f"It is saved as {path}"

    def outcomes(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        """Each game's outcome, in order, the same however many processes play them."""
        if min(jobs, games) <= 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(min(jobs, games), multiprocessing.get_context("spawn"), _follow_parent)
        try:
            for start in range(0, games, _BATCH):
                yield from pool.map(self.play, range(start, min(start + _BATCH, games)))
        except BrokenExecutor as error:
            raise ChildProcessError("A process that was playing games died. Try fewer jobs.") from error
        finally:
            pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent process, and end when it does, even if it is killed."""

    def watch() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _file_name(match: Match) -> str:
    return f"{match.game.id}-{match.players}p-seed-{match.seed}.json"


class Spread(Struct, frozen=True):
    min: float
    median: float
    max: float
    mean: float
    deviation: float

    @classmethod
    def of(cls, values: Sequence[int]) -> Spread | None:
        if not values:
            return None
        return cls(min(values), median(values), max(values), round(fmean(values), 3), round(pstdev(values), 3))


class Report(Struct, frozen=True, kw_only=True):
    game: str
    seats: list[str]
    seed: int
    options: Options
    games: int
    finished: int
    actions: int
    seconds: float
    wins: list[float]
    """By entry. A shared win is split."""
    win_intervals: list[tuple[float, float]]
    wins_by_position: list[float]
    """By place in turn order, counted from the seat that moves first."""
    position_intervals: list[tuple[float, float]]
    mean_scores: list[float | None]
    turns: Spread | None
    scores: Spread | None
    endings: dict[str, int]
    failures: list[str]


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share of wins."""
    if not games:
        return 0.0, 1.0
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(max(wins * (games - wins), 0) / games + _Z**2 / 4) / (games + _Z**2)
    return round(max(0.0, centre - reach), 4), round(min(1.0, centre + reach), 4)


def _wins(results: Sequence[tuple[int, Result]], players: int) -> tuple[list[float], list[tuple[float, float]]]:
    """Wins and their intervals, by place counted from the seat that comes with each result. A tie is shared."""
    wins = [0.0] * players
    for start, result in results:
        for seat in result.winners:
            wins[(seat - start) % players] += 1 / len(result.winners)
    return [round(count, 9) for count in wins], [wilson(count, len(results)) for count in wins]


def _scores_by_entry(finished: Sequence[tuple[Outcome, Result]], players: int) -> list[list[int]]:
    scores: list[list[int]] = [[] for _ in range(players)]
    for outcome, result in finished:
        for seat, score in enumerate(result.scores):
            scores[(seat - outcome.number) % players].append(score)
    return scores


def _mean(scores: Sequence[int]) -> float | None:
    return round(fmean(scores), 3) if scores else None


def _entry_name(entry: Seat) -> str:
    return entry.name or f"bot:{entry.bot or 'normal'}"


def report(tournament: Tournament, outcomes: Iterable[Outcome], seconds: float) -> Report:
    played, players = list(outcomes), len(tournament.entries)
    finished = [(outcome, outcome.result) for outcome in played if outcome.result is not None]
    wins, win_intervals = _wins([(outcome.number, result) for outcome, result in finished], players)
    by_position, position_intervals = _wins([(outcome.first, result) for outcome, result in finished], players)
    scores = _scores_by_entry(finished, players)
    return Report(
        game=tournament.layout.game,
        seats=list(map(_entry_name, tournament.entries)),
        seed=tournament.seed,
        options=tournament.options,
        games=len(played),
        finished=len(finished),
        actions=sum(outcome.actions for outcome in played),
        seconds=round(seconds, 3),
        wins=wins,
        win_intervals=win_intervals,
        wins_by_position=by_position,
        position_intervals=position_intervals,
        mean_scores=list(map(_mean, scores)),
        turns=Spread.of([outcome.turns for outcome, _ in finished]),
        scores=Spread.of([score for own in scores for score in own]),
        endings=dict(sorted(Counter(result.ending for _, result in finished).items())),
        failures=[outcome.failure for outcome in played if outcome.failure],
    )
