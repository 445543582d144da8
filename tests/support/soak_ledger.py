"""The soak's own count of a day, kept from the scenes that open and close, to hold the day's report against."""

from collections import Counter

from deepseam.kiosk.demo import Demo
from deepseam.kiosk.front import Boxes
from deepseam.kiosk.lesson import LessonVisit
from deepseam.kiosk.visit import Visit
from deepseam.storage.day_report import load_report, reported_days

COUNTED = "begun", "finished", "timed_out", "abandoned", "cut_off", "lessons"


class Ledger:
    def __init__(self, app):
        self.app, self.counts = app, Counter()
        """By figure, and by the game or the hour that it belongs to."""
        self.seconds = Counter()
        self._group, self._visit, self._moves, self._since = None, None, 0, 0.0
        push, step = app.push, app.step

        def counted_push(scene):
            push(scene)
            self._opened(scene)

        def counted_step(*arguments, **named):
            step(*arguments, **named)
            self._look()

        app.push, app.step = counted_push, counted_step

    def total(self, figure):
        return sum(count for (name, _of), count in self.counts.items() if name == figure)

    def _opened(self, scene):
        self._look()
        if isinstance(scene, Demo | Boxes):
            self._group = None
        elif isinstance(scene, Visit) and not scene.match.over:
            if self._group is None:
                self._group = {"hour": self.app.now().hour, "players": 0}
                self.counts["visits", self._group["hour"]] += 1
            self.counts["lessons" if isinstance(scene, LessonVisit) else "begun", scene.match.game.id] += 1
            self._visit, self._moves, self._since = scene, len(scene.match.steps), self.app.clock

    def _look(self):
        if (visit := self._visit) is None:
            return
        match, game = visit.match, visit.match.game.id
        newcomers = max(0, sum(not seat.bot for seat in match.seats) - self._group["players"])
        self._group["players"] += newcomers
        self.counts["players", self._group["hour"]] += newcomers
        if len(match.steps) != self._moves:
            self.seconds[game] += self.app.clock - self._since
            self._moves, self._since = len(match.steps), self.app.clock
        if match.over or visit not in self.app.scenes:
            self._visit = None
            if not isinstance(visit, LessonVisit):
                self.counts["finished" if match.over else "abandoned", game] += 1
                self.counts["timed_out", game] += match.stopped

    def check(self):
        """The report, as read back from its files, has the same counts, and each sitting's time to within a second."""
        self.app.reports.flush()
        reported, seconds = Counter(), Counter()
        for day in reported_days():
            report, damage = load_report(day)
            assert not damage and not report.faults, (damage, report.faults)
            for game, counts in report.games.items():
                reported.update({(figure, game): getattr(counts, figure) for figure in COUNTED})
                seconds[game] += counts.seconds
            for hour, counts in enumerate(report.hours):
                reported.update({("visits", hour): counts.visits, ("players", hour): counts.players})
        assert +reported == +self.counts, f"only reported: {reported - self.counts}; missed: {self.counts - reported}"
        for game in {*seconds, *self.seconds}:
            sittings = self.counts["begun", game] + self.counts["lessons", game]
            assert abs(seconds[game] - self.seconds[game]) <= sittings, (game, seconds[game], self.seconds[game])
