"""The chart of a finished game: everyone's chance of winning, turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from deepseam.boards.board import names_of
from deepseam.bots.chances import Chances
from deepseam.language import _
from deepseam.match import Match
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import CREAM, FADED_INK, INK, SEAT_COLOURS, TEXT

RULE = "#00000030"
LUCK, CHOICE = "#a8741a", "#a52a18"
NAME_PITCH = 40
SWINGS_HEIGHT = 130
PIN = 17
BOT_MARK = 32


class Runner(NamedTuple):
    """A seat, or a team."""

    name: str
    colour: str
    seats: tuple[int, ...]
    figures: tuple[float, ...]
    """At the start and after each turn."""
    bot: bool = False


class Spotlight(NamedTuple):
    """What a review adds to the chart, for one seat."""

    seat: int
    swings: tuple[tuple[float, float], ...]
    """The luck and the choice of each turn."""
    pins: tuple[tuple[int, bool], ...]
    """For each turning point its turn, and whether it was a choice."""


class Chart(NamedTuple):
    title: str
    turns: tuple[int, ...]
    """How many had been played at each of a runner's figures."""
    runners: tuple[Runner, ...]


def chart_of(match: Match) -> Chart:
    chances, names = Chances(match.game), names_of(match.seats)
    _steps, turns, rows = zip(*chances.by_turn(match), strict=True)
    runners = []
    for side in chances.features.sides:
        name = _("The team") if len(side) == match.players > 1 else " & ".join(names[seat] for seat in side)
        bot = all(match.seats[seat].bot for seat in side)
        runners.append(Runner(name, match.seats[side[0]].colour, side, tuple(row[side[0]] for row in rows), bot))
    if chances.goal is None:
        return Chart(_("Chance of winning"), turns, tuple(runners))
    return Chart(_("Chance of scoring {goal} or more").format(goal=chances.goal), turns, tuple(runners))


def paint_pin(canvas: Canvas, x: float, y: float, number: int, *, choice: bool) -> None:
    """A turning point's number."""
    canvas.circle(x, y, PIN + 2, CREAM)
    canvas.circle(x, y, PIN, CHOICE if choice else "#7a520c")
    canvas.text(str(number), (x - PIN, y - PIN, 2 * PIN, 2 * PIN), TEXT, CREAM, "bold")


def _step(span: int, rungs: float) -> int:
    """A round number that cuts a span into no more than so many parts."""
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, span) if span / step <= max(1, rungs))


def _kept_apart(heights: Sequence[float], top: float, bottom: float) -> list[float]:
    """Rising heights, each moved as little as leaves a line of text between it and the next."""
    placed: list[float] = []
    for index, height in enumerate(heights):
        highest = placed[-1] + NAME_PITCH if placed else top
        placed.append(max(highest, min(height, bottom - NAME_PITCH * (len(heights) - 1 - index))))
    return placed


class RacePlot(Boxed, frozen=True):
    chart: Chart
    spotlight: Spotlight | None = None

    @property
    def _title_height(self) -> float:
        return max(52, text.height_of(self.chart.title, self.width - 40, 34, "title") + 4)

    @property
    def _below(self) -> float:
        """The room for the swings, between the lines and the turns' numbers."""
        return SWINGS_HEIGHT if self.spotlight and self.height >= 520 else 0

    @property
    def _field(self) -> FRect:
        names = max(text.width_of(runner.name, 26, "bold") + BOT_MARK * runner.bot for runner in self.chart.runners)
        right = self.width - (80 if self.spotlight else min(names + 104, self.width * 0.34))
        top = 40 + self._title_height
        return FRect(104, top, right - 104, self.height - 88 - self._below - top)

    def _point(self, field: FRect, turn: float, chance: float) -> tuple[float, float]:
        first, last = self.chart.turns[0], self.chart.turns[-1]
        return field.left + field.width * (turn - first) / max(1, last - first), field.bottom - field.height * chance

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 18)
        canvas.text(self.chart.title, (20, 10, self.width - 40, self._title_height), 34, INK, "title")
        field = self._field
        self._paint_axes(canvas, field)
        self._paint_runners(canvas, field)
        if self.spotlight:
            self._paint_pins(canvas, field, self.spotlight)
            if self._below:
                self._paint_swings(canvas, field, self.spotlight)

    def _paint_axes(self, canvas: Canvas, field: FRect) -> None:
        for percent in range(0, 101, 25 if field.height >= 200 else 50):
            y = self._point(field, 0, percent / 100)[1]
            canvas.rect((field.left, y, field.width, 1.2), RULE)
            words = _("{percent}%").format(percent=percent)
            canvas.text(words, (6, y - 16, field.left - 16, 32), TEXT, FADED_INK, align="right")
        bottom, first, last = field.bottom + self._below, self.chart.turns[0], self.chart.turns[-1]
        step = _step(max(1, last - first), field.width // 100)
        for turn in range(first + -first % step, last + 1, step):
            x = self._point(field, turn, 0)[0]
            canvas.rect((x, bottom, 1.5, 10), FADED_INK)
            canvas.text(str(turn), (x - 36, bottom + 12, 72, 32), TEXT, FADED_INK)
        canvas.text(_("Turns played"), (field.left, bottom + 44, field.width, 34), TEXT, FADED_INK)

    def _is_lit(self, runner: Runner) -> bool:
        return self.spotlight is None or self.spotlight.seat in runner.seats

    def _paint_runners(self, canvas: Canvas, field: FRect) -> None:
        runners = sorted(self.chart.runners, key=lambda runner: runner.figures[::-1], reverse=True)
        ends = [self._point(field, 0, runner.figures[-1])[1] for runner in runners]
        names = _kept_apart(ends, field.top, field.bottom - 10)
        for runner, y in sorted(zip(runners[::-1], names[::-1], strict=True), key=lambda pair: self._is_lit(pair[0])):
            line = [self._point(field, *each) for each in zip(self.chart.turns, runner.figures, strict=True)]
            lit = self._is_lit(runner)
            if runner.colour in ("white", "yellow"):
                canvas.line(line, FADED_INK, 7 if lit else 3.5)
            canvas.line(line, SEAT_COLOURS[runner.colour], 4.5 if lit else 1.8)
            if not self.spotlight:
                canvas.line([line[-1], (field.right + 40, y)], RULE, 2)
                canvas.sprite(f"table/badge-{runner.colour}", field.right + 48, y, 36)
                left = field.right + 72 + BOT_MARK * runner.bot
                if runner.bot:
                    canvas.sprite("table/icon-bot", left - 18, y, 26, 26, tint=FADED_INK)
                box = left, y - 18, self.width - left - 12, 36
                canvas.text(runner.name, box, 26, INK, "bold", "left", name=True)
            elif lit:
                canvas.sprite(f"table/badge-{runner.colour}", field.right + 44, line[-1][1], 36)

    def _paint_pins(self, canvas: Canvas, field: FRect, spotlight: Spotlight) -> None:
        """Each stands off its line, and off the one before."""
        figures = next(filter(self._is_lit, self.chart.runners)).figures
        points = [self._point(field, turn, figures[self.chart.turns.index(turn)]) for turn, _choice in spotlight.pins]
        places = _kept_apart([x for x, _y in points], field.left + PIN + 4, field.right)
        for number, ((x, y), across, (_turn, choice)) in enumerate(zip(points, places, spotlight.pins, strict=True), 1):
            down = y + (42 if y < field.centery else -42)
            canvas.line([(x, y), (across, down)], INK, 2)
            canvas.circle(x, y, 6, INK)
            paint_pin(canvas, across, down, number, choice=choice)

    def _paint_swings(self, canvas: Canvas, field: FRect, spotlight: Spotlight) -> None:
        """A bar a turn: up for what helped the seat, and down for what harmed it."""
        left, reach = field.left, (SWINGS_HEIGHT - 54) / 2
        for words, colour in ((_("Luck"), LUCK), (_("Choices"), CHOICE)):
            width = text.width_of(words, TEXT + 1) + 12
            canvas.rect((left, field.bottom + 22, 18, 18), colour, 3)
            canvas.text(words, (left + 26, field.bottom + 14, width, 34), TEXT, FADED_INK, align="left")
            left += width + 50
        middle, width = field.bottom + 50 + reach, max(2.0, min(22, 0.7 * field.width / len(self.chart.turns)))
        scale = reach / max(
            0.1, *(max(abs(luck), abs(choice), abs(luck + choice)) for luck, choice in spotlight.swings)
        )
        canvas.rect((field.left, middle, field.width, 1.2), RULE)
        for turns, (luck, choice) in zip(pairwise(self.chart.turns), spotlight.swings, strict=True):
            x = self._point(field, sum(turns) / 2, 0)[0] - width / 2
            for base, gain, colour in ((0, luck, LUCK), (luck if luck * choice > 0 else 0, choice, CHOICE)):
                if abs(gain) * scale >= 1:
                    canvas.rect((x, middle - scale * max(base, base + gain), width, scale * abs(gain)), colour)
