"""What a game's results are kept by: its modes, what a best is measured in, and its achievements."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from deepseam.language import N_, _, ngettext
from deepseam.match import Match
from deepseam.rules.core import Event, Game
from deepseam.rules.registry import GAMES, folder_of
from deepseam.storage.profiles import Measure
from deepseam.storage.records import Record

E = TypeVar("E", bound=Event)


class Deeds:
    """One seat's finished game, as the onlookers saw it."""

    def __init__(self, match: Match, seat: int) -> None:
        self.game, self.seat = match.game, seat
        self.won = match.result is not None and seat in match.result.winners
        self.events = [event for step in match.steps for event in step.seen_by(None)]

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def own(self, kind: type[E]) -> list[E]:
        return [event for event in self.every(kind) if event.seat == self.seat]


class Achievement(NamedTuple):
    """Won in a single game."""

    key: str
    title: str
    task: str
    emblem: str
    earned: Callable[[Deeds], bool]


class Milestone(NamedTuple):
    """Won over many games."""

    key: str
    title: str
    task: str
    emblem: str
    goal: int
    progress: Callable[[Record], int]


@dataclass(frozen=True, kw_only=True)
class Honours:
    achievements: tuple[Achievement, ...] = ()
    modes: Mapping[str, str] = field(default_factory=dict)
    """The name of each way to play whose scores are kept apart."""
    mode_of: Callable[[Mapping[str, Any]], str] = lambda _options: ""
    races: tuple[str, ...] = ()
    """The modes in which a best is a win in the fewest turns, and not the most points."""
    teams: tuple[str, ...] = ()
    """The modes in which all play together."""
    target_of: Callable[[Game[Any, Any, Any]], int | None] = lambda _game: None
    """What such a team must reach."""
    targets: tuple[int, ...] = ()
    """Those that the trophy shelf lists before they have been tried."""

    def measure(self, mode: str) -> Measure:
        return "fewest-turns" if mode in self.races else "points"

    def describe(self, mode: str, *, short: bool) -> str:
        if mode not in self.modes:
            return _("Short game") if short else _("Full game")
        name = _(self.modes[mode])
        return _("{mode}, short").format(mode=name) if short else name


@cache
def honours_of(game: str) -> Honours:
    """A game with no `honours.py` keeps plays, wins and points."""
    name = f"deepseam.boards.{folder_of(game)}.honours"
    honours: Honours = importlib.import_module(name).HONOURS if importlib.util.find_spec(name) else Honours()
    return honours


def score_words(score: int, measure: Measure) -> str:
    if measure == "points":
        return ngettext("{count} point", "{count} points", score).format(count=score)
    return ngettext("{count} turn", "{count} turns", score).format(count=score)


def _hard_bots_beaten(record: Record) -> int:
    return sum(record.bots[game, "hard", True] > 0 for game in GAMES)


MILESTONES = (
    Milestone(
        "old-hand", N_("Old hand"), N_("Finish 25 games."), "table/icon-clock", 25, lambda record: record.plays.total()
    ),
    Milestone(
        "all-rounder",
        N_("All-rounder"),
        N_("Win every game on the shelf once."),
        "table/icon-check",
        len(GAMES),
        lambda record: sum(record.wins[game] > 0 for game in GAMES),
    ),
    Milestone(
        "giant-killer",
        N_("Giant killer"),
        N_("Beat a hard bot at three different games."),
        "table/icon-bot",
        3,
        _hard_bots_beaten,
    ),
    Milestone(
        "regular",
        N_("Day shift"),
        N_("Finish the challenge on five days."),
        "table/icon-hint",
        5,
        lambda record: len(record.challenge_days),
    ),
)
