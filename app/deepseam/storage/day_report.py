"""The counts of a kiosk's day, one small file a day. They hold no names."""

from __future__ import annotations

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from deepseam.files.reading import FileError, Kind, naming, read_document
from deepseam.files.shaping import shape
from deepseam.files.writing import cause_of, sweep_drafts, write_atomically
from deepseam.language import _
from deepseam.rules.core import DeepseamError
from deepseam.storage.kiosk_settings import kiosk_folder

REPORT = Kind("report")
DAYS_KEPT, HOURS = 400, 24
Fault = Literal["error", "crash", "hang"]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class GameCounts(Struct, kw_only=True):
    begun: Count = 0
    finished: Count = 0
    timed_out: Count = 0
    """Those of the finished games that the time limit ended."""
    abandoned: Count = 0
    cut_off: Count = 0
    lessons: Count = 0
    seconds: Count = 0

    @property
    def in_play(self) -> int:
        return max(0, self.begun - self.finished - self.abandoned - self.cut_off)


class Hour(Struct, kw_only=True):
    visits: Count = 0
    players: Count = 0
    seconds: Count = 0


class DayReport(Struct, kw_only=True):
    deepseam: str = REPORT.name
    format: int = REPORT.newest
    day: date
    games: Annotated[dict[Annotated[str, Meta(max_length=40)], GameCounts], Meta(max_length=100)] = {}
    hours: Annotated[list[Hour], Meta(min_length=HOURS, max_length=HOURS)] = field(
        default_factory=lambda: [Hour() for _hour in range(HOURS)]
    )
    faults: dict[Fault, Count] = {}

    @property
    def visits(self) -> int:
        return sum(hour.visits for hour in self.hours)

    @property
    def players(self) -> int:
        return sum(hour.players for hour in self.hours)

    @property
    def total(self) -> GameCounts:
        keys = GameCounts.__struct_fields__
        return GameCounts(**{key: sum(getattr(each, key) for each in self.games.values()) for key in keys})

    def of(self, game: str) -> GameCounts:
        return self.games.setdefault(game, GameCounts())


def reports_folder() -> Path:
    return kiosk_folder() / "reports"


def reported_days(folder: Path | None = None) -> list[date]:
    """Oldest first."""
    days = set()
    with suppress(OSError):
        for name in os.listdir(folder or reports_folder()):
            with suppress(ValueError):
                if name[10:] in (".json", ".previous"):
                    days.add(date.fromisoformat(name[:10]))
    return sorted(days)


def read_report(path: Path) -> DayReport:
    with naming(path):
        return shape(REPORT.current(read_document(path)), DayReport)


def load_report(day: date, folder: Path | None = None) -> tuple[DayReport, str]:
    """A day's counts, and what is wrong with its file. If that cannot be read they are its copy's, or else none."""
    path = (folder or reports_folder()) / f"{day}.json"
    troubles: list[str] = []
    for each in filter(os.path.exists, (path, path.with_suffix(".previous"))):
        try:
            report = read_report(each)
            if report.day != day:
                raise FileError(f"{each}: day: it holds {report.day}, which is not the day in its name.")
        except DeepseamError as error:
            troubles.append(str(error))
        else:
            return report, f"{troubles[0]} {_('Its last good copy is used.')}" if troubles else ""
    return DayReport(day=day), troubles[0] if troubles else ""


class Reports:
    """The days that are being counted. Another thread writes them, so a slow disk holds nobody up."""

    def __init__(self) -> None:
        self.folder = reports_folder()
        self.trouble = ""
        """Why the counts are not on the disk."""
        self.damage = ""
        """Which file was found damaged, and set aside."""
        self._days: dict[date, DayReport] = {}
        self._unreadable: set[date] = set()
        self._unwritten: dict[date, bytes] = {}
        self._writer = ThreadPoolExecutor(1, "deepseam-report")
        self._writing: Future[None] | None = None

    def of(self, day: date) -> DayReport:
        if day not in self._days:
            self._days[day], damage = load_report(day, self.folder)
            if damage:
                self._unreadable.add(day)
                self.damage = f"{damage} {_('The file is kept, with “unreadable” in its name.')}"
        return self._days[day]

    def days(self) -> list[date]:
        return sorted({*reported_days(self.folder), *self._days})

    def peek(self, day: date) -> tuple[DayReport, str]:
        """As `load_report`, but with what is not yet written."""
        return (self._days[day], "") if day in self._days else load_report(day, self.folder)

    def cut_off(self) -> None:
        """No game outlives the kiosk's process. One that is still counted as in play began at most a midnight ago."""
        for day in reported_days(self.folder)[-2:]:
            if self.peek(day)[0].total.in_play:
                for counts in self.of(day).games.values():
                    counts.cut_off += counts.in_play
                self.save(day)

    def save(self, day: date) -> None:
        self._unwritten[day] = msgspec.json.encode(self.of(day)) + b"\n"
        if self._writing is None or self._writing.running() or self._writing.done():
            self._writing = self._writer.submit(self._write_all)

    def flush(self, seconds: float = 2) -> None:
        if self._writing:
            wait([self._writing], seconds)

    def _write_all(self) -> None:
        try:
            for day in list(self._unwritten):
                data = self._unwritten.pop(day)
                self._write(day, data)
        except OSError as error:
            self._unwritten.setdefault(day, data)
            words = _("The day's report cannot be saved in {folder}: {cause}.")
            self.trouble = words.format(folder=self.folder, cause=cause_of(error))
        else:
            self.trouble = ""

    def _write(self, day: date, data: bytes) -> None:
        path = self.folder / f"{day}.json"
        if day in self._unreadable and os.path.exists(path):
            path.rename(path.with_name(f"{day}-unreadable-{time.strftime('%H%M%S')}.json"))
        self._unreadable.discard(day)
        sweep_drafts(path)
        write_atomically(path, data)
        write_atomically(path.with_suffix(".previous"), data)
        for old in [each for each in reported_days(self.folder) if each != day][: 1 - DAYS_KEPT]:
            for stale in self.folder.glob(f"{old}*"):
                stale.unlink()


def count_fault(ending: str) -> None:
    """For the supervisor, between two lives of the kiosk. The game that was on the table is cut off."""
    reports, today = Reports(), date.today()
    fault: Fault = "hang" if ending == "hang" else "crash" if ending == "crash" else "error"
    reports.cut_off()
    faults = reports.of(today).faults
    faults[fault] = faults.get(fault, 0) + 1
    reports.save(today)
    reports.flush()
