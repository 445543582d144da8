"""What stands on a profile's shelves, in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deepseam.boards import board_type
from deepseam.boards.honours import MILESTONES, honours_of, score_words
from deepseam.language import _
from deepseam.match.seats import LEVELS
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.boxes import LEVEL_NAMES
from deepseam.storage.records import Record
from deepseam.table.layout.flow import in_rows

Line = tuple[str, str]
MOST_LINES = 5


class Trophy(NamedTuple):
    title: str
    task: str
    emblem: str
    won: bool
    game: str = ""


class Card(NamedTuple):
    title: str
    lines: tuple[Line, ...]


def trophies_of(record: Record, game: str) -> list[Trophy]:
    """A game's, or with none those that are won over many."""
    if game:
        return [
            Trophy(_(each.title), _(each.task), each.emblem, (game, each.key) in record.achievements, game)
            for each in honours_of(game).achievements
        ]
    trophies = []
    for each in MILESTONES:
        done = min(each.goal, each.progress(record))
        title = _(each.title) if done == each.goal else f"{_(each.title)} · {done}/{each.goal}"
        trophies.append(Trophy(title, _(each.task), each.emblem, done == each.goal))
    return trophies


def all_trophies(record: Record) -> list[Trophy]:
    """Those that have been won come first."""
    return sorted((each for game in (*GAMES, "") for each in trophies_of(record, game)), key=lambda each: not each.won)


def exhibits_of(record: Record, game: str) -> list[Trophy | Card]:
    bots = _cards(_("Wins against bots"), _against_bots(record, [game] if game else GAMES))
    if not game:
        wins = [(_(board_type(g).manual.title), _share(record.wins[g], record.plays[g])) for g in GAMES]
        return [*_cards(_("Wins"), wins), *bots, *trophies_of(record, game)]
    own = _cards(
        _("Wins and bests"), [(_("Wins"), _share(record.wins[game], record.plays[game])), *_bests(record, game)]
    )
    team = ", ".join(_(honours_of(game).modes[mode]) for mode in honours_of(game).teams)
    targets = _cards(_("Wins in {mode}").format(mode=team), _against_targets(record, game))
    return [*own, *bots, *targets, *trophies_of(record, game)]


def _cards(title: str, lines: Sequence[Line]) -> list[Card]:
    return [Card(title, tuple(some)) for some in in_rows(lines, MOST_LINES)]


def _share(wins: int, plays: int) -> str:
    return _("{wins} of {plays}").format(wins=wins, plays=plays) if plays else "–"


def _bests(record: Record, game: str) -> list[Line]:
    return [
        (honours_of(game).describe(contest.mode, short=contest.short), score_words(score, contest.measure))
        for contest, score in sorted(record.bests.items())
        if contest.game == game
    ]


def _against_bots(record: Record, games: Sequence[str]) -> list[Line]:
    lines = []
    for level in LEVELS:
        won, lost = (sum(record.bots[game, level, outcome] for game in games) for outcome in (True, False))
        if level != "random" or won or lost:
            lines.append((_(LEVEL_NAMES[level]), _share(won, won + lost)))
    return lines


def _against_targets(record: Record, game: str) -> list[Line]:
    """Those tried, and as many of the usual others as fill the card."""
    lines = []
    tried = {target for where, target, _won in record.targets if where == game}
    untried = [target for target in honours_of(game).targets if target not in tried]
    for target in sorted([*tried, *untried[: -len(tried) % MOST_LINES if tried else None]]):
        won, lost = record.targets[game, target, True], record.targets[game, target, False]
        lines.append((_("Target {points}").format(points=target), _share(won, won + lost)))
    return lines
