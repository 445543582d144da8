"""Say how a day at the kiosk went."""

from __future__ import annotations

import argparse
import json
import sys
from datetime import date, timedelta
from typing import Any

from deepseam.storage.day_report import load_report, reported_days
from deepseam.storage.report_figures import as_csv, figures_of

BAR = 30
COLUMNS = "begun", "finished", "abandoned", "lessons", "minutes"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--day", type=_day, help="today, yesterday or YYYY-MM-DD (default: the latest with a report)")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV")


def _day(typed: str) -> date:
    if (word := typed.strip().lower()) in ("today", "yesterday"):
        return date.today() - timedelta(days=word == "yesterday")
    try:
        return date.fromisoformat(word)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a day. Write today, yesterday or YYYY-MM-DD.") from None


def run(args: argparse.Namespace) -> int:
    days = reported_days()
    day = args.day or max(days, default=date.today())
    report, damage = load_report(day)
    if damage:
        print(f"deepseam: {damage}", file=sys.stderr)
        if not (report.games or report.faults):
            return 1
    if args.json:
        print(json.dumps(figures_of(report), indent=2))
    elif args.csv:
        print(*as_csv(report).splitlines(), sep="\n")
    elif day in days:
        print(*_lines(figures_of(report)), sep="\n")
    else:
        latest = f" The latest days with a report: {', '.join(map(str, days[-5:]))}." if days else ""
        print(f"The kiosk counted nothing on {day}.{latest}")
    return 0


def _lines(figures: dict[str, Any]) -> list[str]:
    kinds = ", ".join(f"{kind} {count}" for kind, count in figures["faults_by_kind"].items() if count)
    lines = [
        f"The kiosk on {figures['day']}",
        f"Visits: {figures['visits']}",
        f"Players: {figures['players']}",
        "Games: {begun} begun, {finished} finished ({timed_out} by the time limit), {abandoned} abandoned, "
        "{cut_off} cut off, {in_play} in play".format_map(figures),
        f"Lessons: {figures['lessons']}",
        f"Faults: {figures['faults']}" + (f" ({kinds})" if kinds else ""),
        "",
        f"{'game':<16}" + "".join(f"{key:>11}" for key in COLUMNS),
    ]
    for game, counts in (*figures["games"].items(), ("all", figures)):
        lines.append(f"{game:<16}" + "".join(f"{counts[key]:>11}" for key in COLUMNS))
    return lines + _chart(figures["hours"])


def _chart(hours: list[dict[str, int]]) -> list[str]:
    busy = [each["hour"] for each in hours if each["visits"] or each["minutes"]]
    if not busy:
        return []
    lines = ["", "hour   visits  players  minutes"]
    for each in hours[busy[0] : busy[-1] + 1]:
        bar = "#" * -(-min(60, each["minutes"]) * BAR // 60)
        lines.append("{hour:02}:00{visits:>8}{players:>9}{minutes:>9}  {bar}".format(**each, bar=bar).rstrip())
    return lines
