"""Counting the day, by looking at what is on the screen once a frame."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.demo import Demo
from deepseam.kiosk.front import Boxes
from deepseam.kiosk.visit import Visit
from deepseam.scenes.play.lesson import LessonScene

SAVE_EVERY = 10.0
"""Seconds of play that may wait to be written. Every other count is written at once."""


@dataclass
class _Group:
    """The people of one visit."""

    day: date
    hour: int
    players: int = 0


@dataclass
class _Sitting:
    """One game or lesson on the table."""

    scene: Visit
    moves: int
    counted_until: float
    begun_on: date | None = None
    """None while it is a lesson."""
    over: bool = False


class Tally:
    def __init__(self, app: KioskApp) -> None:
        self.app, self.reports = app, app.reports
        self._group: _Group | None = None
        self._sitting: _Sitting | None = None
        self._saved_at = 0.0
        self.reports.cut_off()

    def follow(self) -> None:
        app = self.app
        scene = next((each for each in app.scenes if isinstance(each, Visit)), None)
        if self._sitting and self._sitting.scene is not scene:
            self.get_up()
        if scene is None:
            if isinstance(app.scene, Demo | Boxes):
                self._group = None
            return
        self._sitting = self._sitting or self._sit_down(scene)
        self._watch(self._sitting)

    def close(self) -> None:
        """A kiosk that closes while it should be running has failed, and its game is left to count as cut off."""
        if not self.app.running:
            self.get_up()
        self.reports.flush()

    def _sit_down(self, scene: Visit) -> _Sitting:
        app, match = self.app, scene.match
        sitting = _Sitting(scene, len(match.steps), app.clock, over=match.over)
        if match.over:
            return sitting
        day = app.today()
        if self._group is None:
            self._group = _Group(day, app.now().hour)
            self.reports.of(day).hours[self._group.hour].visits += 1
        if _is_teaching(scene):
            self.reports.of(day).of(match.game.id).lessons += 1
        self.reports.save(day)
        return sitting

    def _watch(self, sitting: _Sitting) -> None:
        if sitting.over:
            return
        match = sitting.scene.match
        self._count_players(sitting.scene.session.people)
        if sitting.begun_on is None and not _is_teaching(sitting.scene):
            sitting.begun_on = self.app.today()
            self.reports.of(sitting.begun_on).of(match.game.id).begun += 1
            self.reports.save(sitting.begun_on)
        if len(match.steps) != sitting.moves:
            sitting.moves = len(match.steps)
            self._count_time(sitting)
        if match.over and sitting.begun_on:
            sitting.over = True
            counts = self.reports.of(sitting.begun_on).of(match.game.id)
            counts.finished += 1
            counts.timed_out += match.stopped
            self._save(sitting)

    def _count_players(self, people: int) -> None:
        group = self._group
        if group and people > group.players:
            self.reports.of(group.day).hours[group.hour].players += people - group.players
            group.players = people
            self.reports.save(group.day)

    def _count_time(self, sitting: _Sitting) -> None:
        """Only up to a move, so that the wait at a deserted table is not taken for play."""
        app = self.app
        seconds = int(app.clock - sitting.counted_until)
        sitting.counted_until += seconds
        report = self.reports.of(app.today())
        report.of(sitting.scene.match.game.id).seconds += seconds
        report.hours[app.now().hour].seconds += seconds
        if app.clock - self._saved_at >= SAVE_EVERY:
            self._save(sitting)

    def get_up(self) -> None:
        sitting, self._sitting = self._sitting, None
        if sitting is None:
            return
        self._watch(sitting)
        if not sitting.over:
            if sitting.begun_on:
                self.reports.of(sitting.begun_on).of(sitting.scene.match.game.id).abandoned += 1
            self._save(sitting)

    def _save(self, sitting: _Sitting) -> None:
        """A game that runs past midnight has counts in two days."""
        self._saved_at, today = self.app.clock, self.app.today()
        for day in {today, sitting.begun_on or today}:
            self.reports.save(day)


def _is_teaching(scene: Visit) -> bool:
    return isinstance(scene, LessonScene) and scene.teaching
