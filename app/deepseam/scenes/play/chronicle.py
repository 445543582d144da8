"""A match's history as it is told: by reports and by turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from deepseam.boards import Board
from deepseam.boards.board import names_of
from deepseam.boards.reports import Report
from deepseam.language import _
from deepseam.match import Match, Step
from deepseam.rules.core import Event
from deepseam.table.art.inline import plain


class Turn(NamedTuple):
    """A seat's decisions in a row. An answer in another's turn counts as one of its own."""

    start: int
    """The index of its first step."""
    seat: int
    round: str
    """The name of the round that it opens, if it opens one."""
    is_marked: bool = False
    """That name is a mark among the reports of the turn before."""


class Chronicle:
    """It keeps up with its match, undo included, and works out nothing twice."""

    def __init__(self, match: Match, board: Board[Any, Any]) -> None:
        self.match = match
        self._board = board
        self._steps: list[Step] = []
        self._finished: list[int] = []
        """For each step, how many turns had been finished before it."""
        self._marks: list[list[Event]] = []
        """For each step, those of its events that open a day or a round."""
        self._wording: object = None
        self._told: dict[int, tuple[Step, list[Report]]] = {}

    def of_events(self, events: Sequence[Event]) -> list[Report]:
        return self._board.reports(events, self.match.seats)

    def reports(self, witness: int | None, start: int = 0) -> list[list[Report]]:
        """Those of each step from `start` on, as a seat saw it, or as the onlookers did."""
        steps, wording = self.match.steps, (witness, names_of(self.match.seats), _("Game log"))
        if wording != self._wording:
            self._wording, self._told = wording, {}
        for index in range(start, len(steps)):
            if index not in self._told or self._told[index][0] is not steps[index]:
                self._told[index] = steps[index], self.of_events(steps[index].seen_by(witness))
        return [self._told[index][1] for index in range(start, len(steps))]

    def recap(self, seat: int) -> list[Report]:
        """What others have done to a seat since it last acted, as far as all may know."""
        return [report for report in self.of_events(self.match.seen_since(seat)) if report.befell(seat)]

    def turns(self) -> list[Turn]:
        self._count_turns()
        turns: list[Turn] = []
        marks: list[Event] = []
        last, last_round = None, ""
        for index, (step, finished) in enumerate(zip(self._steps, self._finished, strict=True)):
            if marks or (step.seat, finished) != last:
                name = self._board.round_name(finished)
                mark = plain(self.of_events(marks)[-1].line) if marks else ""
                turns.append(Turn(index, step.seat, mark or ("" if name == last_round else name), bool(mark)))
                last, last_round, marks = (step.seat, finished), name, []
            marks += self._marks[index]
        return turns

    def _count_turns(self) -> None:
        steps, game = self.match.steps, self.match.game
        known = min(len(steps), len(self._steps))
        while known and steps[known - 1] is not self._steps[known - 1]:
            known -= 1
        self._steps = steps.copy()
        del self._finished[known:], self._marks[known:]
        if known < len(steps):
            state = self.match.state_after(known)
            for step in steps[known:]:
                self._finished.append(game.turn(state))
                self._marks.append([event for event in step.seen_by(None) if self._is_mark(event)])
                game.apply(state, step.action)

    def _is_mark(self, event: Event) -> bool:
        return any(report.mark for report in self.of_events([event]))
