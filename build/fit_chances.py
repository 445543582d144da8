"""Fit the weights of each game's chances of winning on games between bots, and check them on other games.

    fit_chances.py play FOLDER --games 1000    adds games to a folder
    fit_chances.py fit FOLDER                  writes app/deepseam/bots/weights/ from four in five of them
    fit_chances.py check FOLDER                measures those weights on the fifth

Games are kept as actions, so features can be changed and fitted again without playing again. A phase that
none of them reaches keeps its weights.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from deepseam.bots.chances import TERMS, WEIGHTS, Chances, features_of, terms
from deepseam.bots.features import Reading
from deepseam.match import new_match
from deepseam.rules.core import Action, Rng
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.registry import GAMES
from self_play import Record, record, records

Array = NDArray[np.float64]
POSITIONS = 40
"""About how many positions are taken from a game, half of them between turns."""
HINDSIGHT = 0.85
"""A position is taught this much of what the next was taught, and the rest from the next one's forecast (TD-lambda).
With 1 it would learn from the result alone, which takes many more games."""
ROUNDS = 6
RIDGE = 8.0
BINS = 10


@dataclass
class Played:
    """Positions from one game, in order."""

    players: int
    readings: list[Reading]
    scores: list[Reading]
    """The same positions by the score and the time left alone."""
    forecasts: list[list[float]]
    """By position and side, with the shipped weights."""
    outcome: list[float]


@cache
def _rules(game_id: str) -> StackedGame[Any, Any, Any]:
    game = new_match(game_id).game
    assert isinstance(game, StackedGame)
    return game


@cache
def _action(game_id: str, text: str) -> Action:
    return _rules(game_id).typed(Action.parse(text)) or Action.parse(text)


def replayed(kept: Record) -> Played:
    match, rng = kept.start(), Rng.of(kept.seed, "positions")
    game, state, chances = match.game, match.state, Chances(match.game)
    sides, goal = chances.features.sides, chances.goal
    played = Played(kept.players, [], [], [], [])
    due, last_turn = 0.0, -1
    for text in kept.actions:
        due += POSITIONS / len(kept.actions)
        if due >= 1 and (game.turn(state) != last_turn or due >= 1 + 2 * rng.fraction()):
            due -= 1
            reading, scores, forecast = chances.features.read(state), game.standings(state), chances.of(state)
            points: list[dict[str, float]] = [{"points": sum(scores[seat] for seat in side)} for side in sides]
            if goal is not None:
                points = [{"points": scores[0] - goal, "par": 1, "time": reading.rounds_left}]
            played.readings.append(reading)
            played.scores.append(Reading(reading.phase, reading.rounds_left, points))
            played.forecasts.append([forecast[side[0]] for side in sides])
        last_turn = game.turn(state)
        game.apply(state, _action(kept.game, text))
    result = game.result(state)
    assert result is not None, f"the rules have changed since seed {kept.seed} was played"
    played.outcome = chances.shares(result)
    return played


class Table:
    """Positions as arrays: a row for each side of each, and for a single side a second row, of zeros, for failing."""

    def __init__(self, games: list[Played], by_score: bool, columns: list[tuple[str, str]] | None = None) -> None:
        readings = [game.scores if by_score else game.readings for game in games]
        named = {(each.phase, name) for own in readings for each in own for side in each.sides for name in side}
        self.columns = columns or sorted(named)
        rows: list[list[float]] = []
        factors, starts = [], []
        self.games: list[tuple[int, int, Array]] = []
        """For each game its first row, its number of positions and its outcome."""
        for game, own in zip(games, readings, strict=True):
            outcome = game.outcome if len(game.outcome) > 1 else [game.outcome[0], 1 - game.outcome[0]]
            self.games.append((len(rows), len(own), np.array(outcome)))
            for each in own:
                starts.append(len(rows))
                for side in [*each.sides, {}][: len(outcome)]:
                    rows.append([side.get(name, 0) if phase == each.phase else 0 for phase, name in self.columns])
                    factors.append(terms(each.rounds_left, game.players))
        self.x: Array = (np.array(rows, float)[:, :, None] * np.array(factors)[:, None, :]).reshape(len(rows), -1)
        self.starts = np.array(starts)
        self.position = np.repeat(np.arange(len(starts)), np.diff([*starts, len(rows)]))

    def forecast(self, weights: Array) -> Array:
        strengths = self.x @ weights
        odds = np.exp(strengths - np.maximum.reduceat(strengths, self.starts)[self.position])
        shares: Array = odds / np.add.reduceat(odds, self.starts)[self.position]
        return shares

    def targets(self, forecast: Array, hindsight: float) -> Array:
        targets = np.empty_like(forecast)
        for first, count, outcome in self.games:
            taught, sides = outcome, len(outcome)
            for row in range(first + (count - 1) * sides, first - 1, -sides):
                targets[row : row + sides] = taught
                taught = hindsight * taught + (1 - hindsight) * forecast[row : row + sides]
        return targets

    def centred(self, forecast: Array) -> Array:
        apart: Array = self.x - np.add.reduceat(self.x * forecast[:, None], self.starts)[self.position]
        return apart

    def fitted(self, hindsight: float, signs: Array | None = None) -> Array:
        """Newton's method on the log loss: first against the results, then against what later positions forecast."""
        weights = np.zeros(self.x.shape[1])
        squares = self.centred(self.forecast(weights)) ** 2
        ridge = RIDGE * (squares.sum(axis=0) / np.maximum(1, (squares > 1e-12).sum(axis=0)) + 1e-6)
        for step in range(2 * ROUNDS + 2):
            forecast = self.forecast(weights)
            targets = self.targets(forecast, hindsight if step >= ROUNDS else 1.0)
            apart = self.centred(forecast)
            slope = apart.T @ (forecast - targets) + ridge * weights
            curve = (apart.T * forecast) @ apart + np.diag(ridge)
            weights = _lowest(curve, curve @ weights - slope, np.zeros_like(weights) if signs is None else signs)
        return weights


def _lowest(curve: Array, pull: Array, signs: Array) -> Array:
    """The lowest point of a bowl at which no weight is against its sign: those that would be are held at 0."""
    free = np.ones(len(pull), bool)
    for _ in range(4 * len(pull)):
        weights = np.zeros(len(pull))
        weights[free] = np.linalg.solve(curve[np.ix_(free, free)], pull[free])
        size = np.sqrt(np.diag(curve))
        against, eager = weights * signs * size, np.where(free, 0, (pull - curve @ weights) * signs / size)
        if against.min() < 0:
            free[against.argmin()] = False
        elif eager.max() > 1e-6:
            free[eager.argmax()] = True
        else:
            break
    return np.where(weights * signs < 0, 0.0, weights)


def fit(game_id: str, games: list[Played]) -> None:
    table = Table(games, by_score=False)
    features = features_of(_rules(game_id))
    signs = [0.0 if name in features.unsure else -1.0 if name in features.harmful else 1.0 for _, name in table.columns]
    weights = table.fitted(HINDSIGHT, np.repeat(signs, len(TERMS)))
    path, fitted = WEIGHTS / f"{game_id}.json", dict[str, dict[str, list[float]]]()
    for (phase, name), row in zip(table.columns, weights.reshape(-1, len(TERMS)), strict=True):
        fitted.setdefault(phase, {})[name] = [round(float(each), 5) for each in row]
    kept = json.loads(path.read_bytes()) if path.exists() else {}
    phases = {
        phase: [f"    {json.dumps(name)}: {row}" for name, row in named.items()]
        for phase, named in (kept | fitted).items()
    }
    blocks = [f'  "{phase}": {{\n' + ",\n".join(lines) + "\n  }" for phase, lines in phases.items()]
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n", "utf-8")
    print(f"{game_id}: fitted on {len(games)} games")


def calibration_error(forecast: Array, outcome: Array) -> float:
    """In points: the gap between forecast and wins in each of ten equal bands, weighted by the forecasts in it."""
    band = np.minimum((forecast * BINS).astype(int), BINS - 1)
    return float(100 * np.abs(np.bincount(band, forecast - outcome)).sum() / len(forecast))


def check(game_id: str, known: list[Played], fresh: list[Played]) -> None:
    """The forecast to beat is fitted in the same way on the same games, from the score and the time left."""
    learnt = Table(known, by_score=True)
    table = Table(fresh, by_score=True, columns=learnt.columns)
    real = [
        side < len(game.outcome) for game in fresh for _ in game.readings for side in range(max(2, len(game.outcome)))
    ]
    rivals = [table.forecast(learnt.fitted(hindsight))[real] for hindsight in (HINDSIGHT, 1.0)]
    ours = np.array([chance for game in fresh for forecast in game.forecasts for chance in forecast])
    outcome = np.array([share for game in fresh for _ in game.readings for share in game.outcome])
    print(
        f"{game_id}: {len(fresh)} fresh games, calibration error {calibration_error(ours, outcome):.1f} points,"
        f" Brier score {np.mean((ours - outcome) ** 2):.4f}"
        f" against {min(np.mean((rival - outcome) ** 2) for rival in rivals):.4f} from the score alone"
    )
    if alone := [game for game in fresh if len(game.outcome) == 1]:
        check_goals(game_id, alone)


def check_goals(game_id: str, games: list[Played]) -> None:
    """Games played alone or as one team, where the chance is that of reaching a score."""
    ours = np.array([forecast[0] for game in games for forecast in game.forecasts])
    outcome = np.array([game.outcome[0] for game in games for _ in game.forecasts])
    print(
        f"{game_id}: {len(games)} of them for a goal, calibration error {calibration_error(ours, outcome):.1f} points,"
        f" Brier score {np.mean((ours - outcome) ** 2):.4f}"
    )


def _replay(kept: Iterable[Record], *, fresh: bool) -> list[Played]:
    return [replayed(each) for each in kept if (each.seed % 5 == 0) == fresh]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=("play", "fit", "check"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=GAMES, action="append", help="only this game; may be repeated")
    parser.add_argument("--games", type=int, default=1000, help="how many more to play of each")
    parser.add_argument("--for-a-goal", action="store_true", help="play only games alone or as one team")
    args = parser.parse_args()
    for game_id in args.game or GAMES:
        if args.job == "play":
            record(args.folder, game_id, args.games, for_a_goal=args.for_a_goal)
            continue
        kept = list(records(args.folder, game_id))
        if len(kept) < 10:
            parser.error(f"{args.folder} holds too few games of {game_id}. Play some first.")
        if args.job == "fit":
            fit(game_id, _replay(kept, fresh=False))
        else:
            check(game_id, _replay(kept, fresh=False), _replay(kept, fresh=True))


if __name__ == "__main__":
    main()
