"""A day's report as it is handed on: in minutes, with its totals, as JSON or CSV."""

from __future__ import annotations

import csv
import io
from pathlib import Path
from typing import Any, get_args

from deepseam.files.reading import FileError
from deepseam.files.writing import cause_of, write_atomically
from deepseam.language import _
from deepseam.storage.day_report import DayReport, Fault, GameCounts
from deepseam.storage.kiosk_settings import kiosk_folder
from deepseam.storage.leaderboard import as_text

GAME_FIGURES = "begun", "finished", "timed_out", "abandoned", "cut_off", "in_play", "lessons"
COLUMNS = "day", "row", "game", "hour", "visits", "players", *GAME_FIGURES, "minutes", "faults"


def minutes_of(seconds: int) -> int:
    """To the nearest, but any play at all shows."""
    return max(1, (seconds + 30) // 60) if seconds else 0


def figures_of(report: DayReport) -> dict[str, Any]:
    games = {game: _game_figures(counts) for game, counts in sorted(report.games.items())}
    return {
        "day": report.day.isoformat(),
        "visits": report.visits,
        "players": report.players,
        **{key: sum(each[key] for each in games.values()) for key in (*GAME_FIGURES, "minutes")},
        "faults": sum(report.faults.values()),
        "faults_by_kind": {kind: report.faults.get(kind, 0) for kind in get_args(Fault)},
        "games": games,
        "hours": [
            {"hour": index, "visits": hour.visits, "players": hour.players, "minutes": minutes_of(hour.seconds)}
            for index, hour in enumerate(report.hours)
        ],
    }


def _game_figures(counts: GameCounts) -> dict[str, int]:
    return {key: getattr(counts, key) for key in GAME_FIGURES} | {"minutes": minutes_of(counts.seconds)}


def as_csv(report: DayReport) -> str:
    """A row for the day, one for each game that was played, and one for each hour."""
    figures, text = figures_of(report), io.StringIO()
    rows = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    rows.writeheader()
    rows.writerow(figures | {"row": "total"})
    for game, counts in figures["games"].items():
        rows.writerow({"day": figures["day"], "row": "game", "game": as_text(game), **counts})
    for hour in figures["hours"]:
        rows.writerow({"day": figures["day"], "row": "hour", **hour})
    return text.getvalue()


def export(report: DayReport) -> Path:
    """Write the CSV, and return where. Raises FileError if that cannot be done."""
    path = kiosk_folder() / f"report-{report.day}.csv"
    try:
        write_atomically(path, as_csv(report).encode("utf-8-sig"))
    except OSError as error:
        raise FileError(_("{path} cannot be written: {cause}.").format(path=path, cause=cause_of(error))) from error
    return path
