"""Go through a finished game, and tell its luck from its choices."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from deepseam.cli.arguments import user_path
from deepseam.match import Match, load
from deepseam.rules.core import DeepseamError

if TYPE_CHECKING:
    from deepseam.bots.review import Review, TurningPoint


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=user_path, metavar="SAVE")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def run(args: argparse.Namespace) -> None:
    from deepseam.bots.chances import Chances
    from deepseam.bots.review import review, why_no_review

    match = load(args.save)
    if cause := why_no_review(match):
        raise DeepseamError(f"{args.save}: {cause}")
    found, goal = review(match), Chances(match.game).goal
    print(json.dumps(_rounded(_document(match, found, goal))) if args.json else "\n".join(_lines(match, found, goal)))


def _names(match: Match) -> list[str]:
    return [
        seat.name or (f"bot:{seat.bot}" if seat.bot else f"seat {number}") for number, seat in enumerate(match.seats, 1)
    ]


def _point(match: Match, point: TurningPoint) -> dict[str, Any]:
    better = point.better
    return {
        "kind": "choice" if better else "luck",
        "turn": point.turn,
        "step": point.step,
        "change": point.change,
        "played": str(match.steps[point.step].action),
        "better": better and list(map(str, better.plan)),
        "reason": better and better.reason.code,
    }


def _document(match: Match, found: Review, goal: int | None) -> dict[str, Any]:
    return {
        "game": match.game.id,
        "seats": _names(match),
        "goal": goal,
        "luck": found.luck,
        "loss": found.loss,
        "turning_points": [[_point(match, point) for point in points] for points in found.turning_points],
        "start": found.start,
        "swings": msgspec.to_builtins(found.swings),
        "unjudged": found.unjudged,
        "whole": match.origin is None,
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, 4) + 0.0 if isinstance(value, float) else value


def _lines(match: Match, found: Review, goal: int | None) -> Iterator[str]:
    names, of = _names(match), "winning" if goal is None else f"reaching {goal}"
    yield f"{match.game.id}: {found.swings[-1].turn} turns. Figures are percentage points of the chance of {of}."
    if match.origin is not None:
        yield "The earlier moves of this game are lost, so the review starts after them."
    if found.unjudged:
        yield f"The game is so long that {found.unjudged} moves were not judged."
    width = max(len("seat"), *map(len, names))
    yield f"\n{'seat':<{width}}  start    end    luck  lost by choice"
    for seat, name in enumerate(names):
        start, end = found.start[seat], found.swings[-1].chances[seat]
        yield (
            f"{name:<{width}}  {100 * start:>5.0f}  {100 * end:>5.0f}"
            f"  {100 * found.luck[seat]:>+6.1f}  {100 * found.loss[seat]:>14.1f}"
        )
    for name, points in zip(names, found.turning_points, strict=True):
        yield f"\n{name}: {'turning points' if points else 'no turning point'}"
        for point in points:
            yield f"  turn {point.turn:>3}  {100 * point.change:>+6.1f}  {_told(match, point, names)}"


def _told(match: Match, point: TurningPoint, names: list[str]) -> str:
    step = match.steps[point.step]
    if point.better is None:
        return f"luck    at '{step.action}' by {names[step.seat]}"
    better = ", ".join(map(str, point.better.plan))
    return f"choice  '{step.action}'; better was '{better}' ({point.better.reason.code})"
