"""The chart of a finished game, turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygame import FRect

from deepseam.boards import ending_of
from deepseam.boards.ending import Ending
from deepseam.language import _
from deepseam.match import Match
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import FADED_INK, INK, SEAT_COLOURS, TEXT

RULE = "#00000030"
NAME_PITCH = 40


class Runner(NamedTuple):
    name: str
    colour: str
    figures: tuple[int, ...]


class Chart(NamedTuple):
    measure: str
    turns: tuple[int, ...]
    """How many turns had been played at each of a runner's figures."""
    runners: tuple[Runner, ...]


def _standings_by_turn(match: Match) -> dict[int, tuple[int, ...]]:
    game, last = match.game, match.game.turns_played(match.state)
    by_turn: dict[int, tuple[int, ...]] = {}
    for state in match.history():
        by_turn.setdefault(game.turn(state), game.standings(state))
    final = match.result.scores if match.result and ending_of(match).has_scores else game.standings(match.state)
    return {turn: row for turn, row in by_turn.items() if turn < last} | {last: final}


def race(match: Match) -> tuple[tuple[int, ...], ...]:
    """The standings at the start and after each turn, ending on the final scores."""
    return tuple(_standings_by_turn(match).values())


def chart_of(ending: Ending[Any, Any]) -> Chart:
    by_turn, colours = _standings_by_turn(ending.match), [seat.colour for seat in ending.match.seats]
    runners = tuple(map(Runner, ending.names, colours, zip(*by_turn.values(), strict=True)))
    if ending.together and len(runners) > 1:
        runners = (runners[0]._replace(name=_("The team")),)
    return Chart(_(ending.race_measure), tuple(by_turn), runners)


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

    @property
    def _highest(self) -> int:
        return max(1, *(max(runner.figures) for runner in self.chart.runners))

    @property
    def _field(self) -> FRect:
        names = max(text.width_of(runner.name, 26, "bold") for runner in self.chart.runners)
        right = self.width - min(names + 104, self.width * 0.34)
        top = 92 + text.height_of(self.chart.measure, self.width - 48, TEXT)
        return FRect(76, top, right - 76, self.height - 88 - top)

    def _point(self, field: FRect, turn: float, figure: float) -> tuple[float, float]:
        turns = self.chart.turns
        share = (turn - turns[0]) / max(1, turns[-1] - turns[0])
        return field.left + field.width * share, field.bottom - field.height * max(0, figure) / self._highest

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 18)
        canvas.text(_("The race, turn by turn"), (20, 10, self.width - 40, 52), 34, INK, "title")
        field = self._field
        self._paint_axes(canvas, field)
        self._paint_runners(canvas, field)

    def _paint_axes(self, canvas: Canvas, field: FRect) -> None:
        canvas.text(self.chart.measure, (24, 64, self.width - 48, field.top - 84), TEXT, FADED_INK, align="left")
        for figure in range(0, self._highest + 1, _step(self._highest, min(7, field.height // 40))):
            y = self._point(field, 0, figure)[1]
            canvas.rect((field.left, y, field.width, 1.2), RULE)
            canvas.text(str(figure), (6, y - 16, field.left - 16, 32), TEXT, FADED_INK, align="right")
        first, last = self.chart.turns[0], self.chart.turns[-1]
        step = _step(max(1, last - first), field.width // 100)
        for turn in range(first + -first % step, last + 1, step):
            x = self._point(field, turn, 0)[0]
            canvas.rect((x, field.bottom, 1.5, 10), FADED_INK)
            canvas.text(str(turn), (x - 36, field.bottom + 12, 72, 32), TEXT, FADED_INK)
        canvas.text(_("Turns played"), (field.left, field.bottom + 44, field.width, 34), TEXT, FADED_INK)

    def _paint_runners(self, canvas: Canvas, field: FRect) -> None:
        runners = sorted(self.chart.runners, key=lambda runner: -runner.figures[-1])
        ends = [self._point(field, 0, runner.figures[-1])[1] for runner in runners]
        names = _kept_apart(ends, field.top, field.bottom - 10)
        for place, runner in reversed(list(enumerate(runners))):
            apart, y = (place - (len(runners) - 1) / 2) * 2.5, names[place]
            points = (self._point(field, *each) for each in zip(self.chart.turns, runner.figures, strict=True))
            line = [(across, down + apart) for across, down in points]
            canvas.line([line[-1], (field.right + 40, y)], RULE, 2)
            if runner.colour in ("white", "yellow"):
                canvas.line(line, FADED_INK, 7)
            canvas.line(line, SEAT_COLOURS[runner.colour], 4.5)
            canvas.sprite(f"table/badge-{runner.colour}", field.right + 48, y, 36)
            box = field.right + 72, y - 18, self.width - field.right - 84, 36
            canvas.text(runner.name, box, 26, INK, "bold", "left", name=True)
