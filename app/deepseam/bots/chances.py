"""One measure of a position: every seat's chance of winning."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from math import exp, sqrt
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from deepseam.bots.features import Features, Reading
from deepseam.match import Match
from deepseam.rules.core import Game, Result
from deepseam.rules.registry import folder_of

WEIGHTS = Path(__file__).parent / "weights"
"""A file for each game, written by build/fit_chances.py."""
TERMS = ("always", "as the end nears", "at the very end", "in a crowd")
Weights = dict[str, dict[str, tuple[float, float, float, float]]]
"""By phase and feature, a weight for each of TERMS."""
UNFITTED: Weights = {"play": {"points": (0.3, 0.0, 0.0, 0.0)}}
_UNKNOWN = (0.0, 0.0, 0.0, 0.0)


class Stop(NamedTuple):
    """A moment between two turns."""

    steps: int
    turns: int
    """How many actions, and how many turns, had been played."""
    chances: list[float]


def terms(rounds_left: float, players: int) -> tuple[float, float, float, float]:
    """How much each of TERMS applies. What may still happen grows with the root of the time left."""
    nearness = 1 / sqrt(rounds_left + 0.25)
    return 0.25, nearness, nearness / (1 + rounds_left), nearness * (1 - 2 / max(players, 2))


def features_of(game: Game[Any, Any, Any]) -> Features[Any, Any]:
    name = f"deepseam.bots.{folder_of(game.id)}.features"
    found: type[Features[Any, Any]] = import_module(name).FEATURES if find_spec(name) else Features
    return found(game)


@cache
def _weights_of(game_id: str) -> Weights:
    path = WEIGHTS / f"{game_id}.json"
    return msgspec.json.decode(path.read_bytes(), type=Weights) if path.exists() else UNFITTED


class Chances:
    """Rivals share one whole chance, and partners each have their team's. A single side has that of its goal."""

    def __init__(self, game: Game[Any, Any, Any]) -> None:
        self.game = game
        self.features = features_of(game)
        self._weights = _weights_of(game.id)
        sides = self.features.sides
        self._side_of = [next(i for i, side in enumerate(sides) if seat in side) for seat in range(game.players)]

    @property
    def goal(self) -> int | None:
        """The score whose chance is measured; None where there are rivals to beat."""
        return self.features.goal if len(self.features.sides) == 1 else None

    def of(self, state: Any) -> list[float]:
        """By seat, from 0 to 1, for any state. It reads every hand, so a bot asks only about sampled ones."""
        if (result := self.game.result(state)) is not None:
            shares = self.shares(result)
        else:
            strengths = self.strengths(self.features.read(state))
            if len(strengths) == 1:
                strengths.append(0.0)
            top = max(strengths)
            odds = [exp(strength - top) for strength in strengths]
            total = sum(odds)
            shares = [each / total for each in odds]
        return [shares[side] for side in self._side_of]

    def strengths(self, reading: Reading) -> list[float]:
        """By side: the logarithm of its odds, give or take what is the same for all."""
        weights = self._weights.get(reading.phase, {})
        always, nearing, ending, crowd = terms(reading.rounds_left, self.game.players)
        strengths = []
        for side in reading.sides:
            strength = 0.0
            for name, amount in side.items():
                if amount:
                    a, b, c, d = weights.get(name, _UNKNOWN)
                    strength += amount * (a * always + b * nearing + c * ending + d * crowd)
            strengths.append(strength)
        return strengths

    def shares(self, result: Result) -> list[float]:
        """By side, what a finished game gave it. A tie is shared."""
        if self.goal is not None:
            return [float(result.scores[0] >= self.goal)]
        won = [side[0] in result.winners for side in self.features.sides]
        return [each / max(1, sum(won)) for each in won]

    def by_turn(self, match: Match) -> list[Stop]:
        """At the start, after each turn, and at the end of a finished game."""
        last, stops = self.game.turns_played(match.state), dict[int, Stop]()
        for step, state in enumerate(match.history()):
            if (turn := self.game.turn(state)) < last and turn not in stops:
                stops[turn] = Stop(step, turn, self.of(state))
        result = match.result
        ending = self.of(match.state) if result is None else [self.shares(result)[side] for side in self._side_of]
        return [*stops.values(), Stop(len(match.steps), last, ending)]
