"""Scoring each legal action of any decision."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.daffodil_line.planner import Outcome, Planner
from deepseam.bots.daffodil_line.worth import ABILITY_WORTH, Appraiser, Sketch, Taste, rounds_left
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.railway import EXCAVATE, YARD
from deepseam.rules.daffodil_line.state import STEEL, State

PLANNED = ("yard", "finish", "works", "track", "build", "office", "surveyor")
"""The decisions that are jobs for the planner."""
ALWAYS_PLAYED = ("draw-cubes", "start-marker", "ban", "set-weather")
NEVER = -1000.0
SURE = 1000.0


class Judge:
    """Gives each action the worth that it leads to, with the holdings that it has in mind."""

    def __init__(self, game: DaffodilLine, taste: Taste) -> None:
        self.game, self.railway, self.taste = game, game.railway, taste
        self._appraisers: dict[float, Appraiser] = {}

    def appraiser(self, state: State) -> Appraiser:
        rounds = rounds_left(self.railway, state, self.taste)
        if rounds not in self._appraisers:
            self._appraisers[rounds] = Appraiser(self.railway, self.taste, rounds)
        self._appraisers[rounds].forget()
        return self._appraisers[rounds]

    def planner(self, state: State) -> Planner:
        return Planner(self.appraiser(state), state, state.stack[-1].seat)

    def choose(self, state: State, actions: Sequence[Action]) -> Action:
        scores = [score for score, _ in self.outcomes(self.planner(state), actions)]
        return actions[scores.index(max(scores))]

    def outcomes(self, planner: Planner, actions: Sequence[Action]) -> list[Outcome]:
        task = planner.state.stack[-1]
        if task.kind == "place":
            return self._placings(planner, actions)
        if task.kind not in PLANNED:
            return [self._outcome(planner, action) for action in actions]
        found: dict[Action, Outcome] = {}
        rest, unplanned = planner.jobs(), (NEVER, planner.now)
        for first, sketch in planner.ways(planner.now, task):
            outcome = planner.best(sketch, rest)
            if outcome[0] > found.get(first, unplanned)[0]:
                found[first] = outcome
        return [found.get(action, unplanned) for action in actions]

    def _placings(self, planner: Planner, actions: Sequence[Action]) -> list[Outcome]:
        """Only in the yard and at the front can a later space of an area be the better one."""
        railway, now = self.railway, planner.now
        if any(action.verb == "hire" for action in actions):
            return [(SURE if action.verb == "hire" else 0.0, now) for action in actions]
        outcomes: list[Outcome] = []
        previous = -1
        for action in actions:
            if action.verb != "place":
                outcomes.append((NEVER, now))
                continue
            space = railway.space_named[action.args]
            area, marker = railway.spaces[space].area, space == railway.spaces_in[YARD][-1]
            if area == previous and area != EXCAVATE and not marker:
                outcomes.append((outcomes[-1][0] - 0.5, outcomes[-1][1]))
                continue
            score, sketch = planner.best(now, planner.jobs(space))
            if marker and railway.players > 1:
                score += self.taste.start_marker * planner.appraiser.time
            outcomes.append((score, sketch))
            previous = area
        return outcomes

    def _outcome(self, planner: Planner, action: Action) -> Outcome:
        now, appraiser = planner.now, planner.appraiser
        match action.verb:
            case "hire" | "draw":
                return SURE, now
            case "sleep":
                return NEVER, now
            case "weather":
                return float(action.args[0] == "sun"), now
            case "pass":
                return planner.best(now, planner.jobs())
            case "keep" | "pay" | "discard" | "return":
                sketch = self._settled(planner, action)
                return appraiser.worth(sketch), sketch
            case "copy":
                score, sketch = self._foreseen(planner, action)
                return score + ABILITY_WORTH[self.railway.locomotives[action.args[0]].ability] / 10, sketch
            case "play":
                return self._played(planner, action)
            case _:
                return self._foreseen(planner, action)

    def _settled(self, planner: Planner, action: Action) -> Sketch:
        sketch = planner.now.next()
        if action.verb == "pay":
            sketch.goods[STEEL] -= 1
        elif action.verb == "return":
            sketch.locomotive = 0
        elif action.verb == "discard":
            sketch.contracts = [card for card in sketch.contracts if card != action.args[0]]
        else:
            played = planner.state.stack[-1].card
            sketch.contracts = [action.args[0] if card == played else card for card in sketch.contracts]
        return sketch

    def _played(self, planner: Planner, action: Action) -> Outcome:
        """A card can be played only once, so early in the game it waits for a round in which it gains something."""
        kind, now, appraiser = self.railway.contracts[action.args[0]].effect, planner.now, planner.appraiser
        if kind == "redraw":
            return (SURE if appraiser.plan(now).get(action.args[0], 0) < 8 else NEVER), now
        if kind in ALWAYS_PLAYED:
            return SURE, now
        score, sketch = self._foreseen(planner, action)
        return score - 0.01 - 1.2 * appraiser.time * (kind != "survey"), sketch

    def _foreseen(self, planner: Planner, action: Action) -> Outcome:
        """Try an action that reveals nothing on a copy of the table."""
        state = self.game.clone(planner.state)
        self.game.apply(state, action)
        after = Planner(planner.appraiser, state, planner.seat)
        task = state.stack[-1] if state.stack else None
        if task and task.kind == "move":
            moves = self.game.legal_actions(state)
            return max((self._foreseen(after, move) for move in moves), key=lambda outcome: outcome[0])
        pending = [task] if task and task.kind in PLANNED and task.seat == planner.seat else []
        return after.best(after.now, pending + after.jobs())
