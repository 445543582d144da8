"""What a review finds, and what that adds up to. Every figure is a chance of winning, where 1 is a whole win."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct

from deepseam.bots.bot import Advice
from deepseam.bots.chances import Stop

NAMED = 3
"""How many turning points each seat has, if it has so many."""
LEAST_NAMED = 0.01


class Stroke(Struct, frozen=True):
    """What a roll or a draw gave each seat, against its average."""

    step: int
    gains: list[float]


class Mistake(Struct, frozen=True):
    """A move that was clearly worse than another, on what its seat knew."""

    step: int
    """Where the better move parts from the one made."""
    seat: int
    gains: list[float]
    """For each seat, against the better move. The mover's is below 0."""
    better: Advice
    hinted: bool
    """A hint would have given the move that was made."""


class Findings(Struct, frozen=True):
    """A review as far as it has got. It goes on from here in the same way, in whichever process."""

    steps: int = 0
    """How many actions have been gone through."""
    work: int = 0
    """How many actions have been tried, to judge choices."""
    deal: tuple[float, ...] = ()
    """The luck of the set-up."""
    strokes: tuple[Stroke, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    unjudged: int = 0
    """Moves passed over, because the game is too long for all to be judged."""


class Swing(Struct, frozen=True):
    """One turn, by seat. Its luck, its choice and the rest add up to the change in chances."""

    turn: int
    """How many had been played with it. Where all seats share a turn, it counts once for each."""
    chances: list[float]
    """After it."""
    luck: list[float]
    choice: list[float]
    rest: list[float]
    """Differences within the noise, and what the measure had not foreseen."""


class TurningPoint(Struct, frozen=True):
    seat: int
    step: int
    """How many actions had been played before it."""
    turn: int
    """That of its swing."""
    change: float
    better: Advice | None
    """None where it was luck."""


class Review(Struct, frozen=True):
    """Its lists are by seat, but for the swings."""

    luck: list[float]
    loss: list[float]
    turning_points: list[list[TurningPoint]]
    start: list[float]
    swings: list[Swing]
    unjudged: int


def summed_up(findings: Findings, course: Sequence[Stop]) -> Review:
    """`course` is the game's chances by turn."""
    seats = range(len(course[0].chances))

    def total(found: Iterable[Stroke | Mistake]) -> list[float]:
        return [sum(gains) for gains in zip([0.0] * len(seats), *(each.gains for each in found), strict=True)]

    swings = []
    for (start, _turn, before), (end, turn, after) in pairwise(course):
        luck = total(each for each in findings.strokes if start <= each.step < end)
        choice = total(each for each in findings.mistakes if start <= each.step < end)
        rest = [after[seat] - before[seat] - luck[seat] - choice[seat] for seat in seats]
        swings.append(Swing(turn, after, luck, choice, rest))
    deal = Stroke(0, list(findings.deal) or [0.0] * len(seats))
    return Review(
        luck=total([deal, *findings.strokes]),
        loss=[sum((-each.gains[seat] for each in findings.mistakes if each.seat == seat), 0.0) for seat in seats],
        turning_points=[_turning_points(findings, seat, course) for seat in seats],
        start=course[0].chances,
        swings=swings,
        unjudged=findings.unjudged,
    )


def _turning_points(findings: Findings, seat: int, course: Sequence[Stop]) -> list[TurningPoint]:
    """The two worst choices, since those can be learnt from, and then whatever was largest. They come in order of play.

    A move that the hint stands for is never held up as an error.
    """

    def point(found: Stroke | Mistake, better: Advice | None) -> TurningPoint:
        after = course[bisect_right(course, found.step, key=lambda stop: stop.steps)]
        return TurningPoint(seat, found.step, after.turns, found.gains[seat], better)

    def largest(points: Iterable[TurningPoint]) -> list[TurningPoint]:
        return sorted((each for each in points if abs(each.change) >= LEAST_NAMED), key=lambda each: -abs(each.change))

    choices = largest(point(each, each.better) for each in findings.mistakes if each.seat == seat and not each.hinted)
    strokes = [point(each, None) for each in findings.strokes]
    by_step: dict[int, TurningPoint] = {}
    for each in [*choices[: NAMED - 1], *largest([*choices[NAMED - 1 :], *strokes])]:
        by_step.setdefault(each.step, each)
    return sorted([*by_step.values()][:NAMED], key=lambda each: each.step)
