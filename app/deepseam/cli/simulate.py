"""Play bots against each other, with no window."""

from __future__ import annotations

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

import msgspec

from deepseam.cli.arguments import add_game_arguments, match_from, user_path, whole_number

if TYPE_CHECKING:
    from deepseam.bots.tournament import Report

MOST_JOBS = 61
"""The most processes that a pool can have on Windows."""


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser, seed=0)
    parser.add_argument("--games", type=whole_number(1, 10**6), default=100, metavar="N", help="default: 100")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--save-dir", type=user_path, metavar="DIR", help="save every game there")
    parser.add_argument("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="processes (default: one a core)")
    parser.add_argument(
        "--budget", type=whole_number(0, 10**7), metavar="N", help="actions that hard may try for one decision"
    )


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from deepseam.bots.tournament import Tournament, report

    match = match_from(args)
    if args.save_dir is not None:
        args.save_dir.mkdir(parents=True, exist_ok=True)
    tournament = Tournament(
        layout=match.game.layout,
        entries=match.seats,
        options=match.game.options,
        seed=match.seed,
        budget=args.budget,
        save_dir=args.save_dir,
    )
    began = time.perf_counter()
    games = tournament.outcomes(args.games, args.jobs or _cores())
    watched = sys.stderr is not None and sys.stderr.isatty()
    outcomes = list(tqdm(games, total=args.games, unit="game", leave=False) if watched else games)
    summary = report(tournament, outcomes, time.perf_counter() - began)
    print(json.dumps(msgspec.to_builtins(summary)) if args.json else "\n".join(_lines(summary)))
    for failure in summary.failures:
        print(f"deepseam: {failure}", file=sys.stderr)
    return 1 if summary.failures else 0


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(MOST_JOBS, len(usable(0)) if usable else os.cpu_count() or 1)


def _lines(summary: Report) -> Iterator[str]:
    yield (
        f"{summary.game}: {summary.finished} of {summary.games} games finished, "
        f"{summary.actions} actions in {summary.seconds:.1f} s"
    )
    if not summary.finished:
        return
    width = max(len("position"), *map(len, summary.seats))

    def row(label: object, wins: float, interval: tuple[float, float]) -> str:
        span = f"{interval[0]:.0%} to {interval[1]:.0%}"
        return f"{label!s:<{width}}  {wins:>7.1f}  {wins / summary.finished:>6.1%}  {span:>12}"

    yield f"\n{'seat':<{width}}     wins   share  95% interval  mean score"
    for entry, name in enumerate(summary.seats):
        yield f"{row(name, summary.wins[entry], summary.win_intervals[entry])}  {summary.mean_scores[entry]:>10.1f}"
    yield f"\n{'position':<{width}}     wins   share  95% interval"
    for place, (wins, interval) in enumerate(zip(summary.wins_by_position, summary.position_intervals, strict=True), 1):
        yield row(place, wins, interval)
    yield ""
    for name, spread in (("turns", summary.turns), ("scores", summary.scores)):
        if spread is not None:
            yield (
                f"{name}: {spread.min:g} to {spread.max:g}, median {spread.median:g}, "
                f"mean {spread.mean:.1f}, standard deviation {spread.deviation:.1f}"
            )
    yield "endings: " + ", ".join(f"{count} by {rule}" for rule, count in summary.endings.items())
