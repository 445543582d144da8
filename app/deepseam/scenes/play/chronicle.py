"""A match's history as it is told: by reports and by turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from deepseam.boards import Board
from deepseam.boards.reports import Report
from deepseam.match import Match, Step
from deepseam.rules.core import Event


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
