"""Scoring each legal action of any decision."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.daffodil_line.planner import Outcome, Planner
from deepseam.bots.daffodil_line.value import ABILITY_WORTH, Appraiser, Sketch, Taste, rounds_left
from deepseam.rules.core import Action, having
from deepseam.rules.daffodil_line import DaffodilLine
from deepseam.rules.daffodil_line.actions import (
    Copy,
    Discard,
    Draw,
    Hire,
    Keep,
    Pass,
    Pay,
    PlaceLabourer,
    PlayContract,
    Return,
    SetWeather,
    Sleep,
)
from deepseam.rules.daffodil_line.setup import EXCAVATE, YARD
from deepseam.rules.daffodil_line.state import (
    STEEL,
    Building,
    Converting,
    Finishing,
    Laying,
    Moving,
    Placing,
    Signing,
    State,
    Surveying,
    Taking,
    Task,
)

PLANNED = (Taking, Finishing, Converting, Laying, Building, Signing, Surveying)
"""The decisions that are jobs for the planner."""
ALWAYS_PLAYED = ("draw-cubes", "start-marker", "ban", "set-weather")
NEVER = -1000.0
SURE = 1000.0


class Rater:
    """Gives each action the worth that it leads to, with the holdings that it has in mind."""

    def __init__(self, game: DaffodilLine, taste: Taste) -> None:
        self.game = game
        self.taste = taste
        self._appraisers: dict[float, Appraiser] = {}

    def appraiser(self, state: State) -> Appraiser:
        rounds = rounds_left(self.game, state, self.taste)
        if rounds not in self._appraisers:
            self._appraisers[rounds] = Appraiser(self.game, self.taste, rounds)
        self._appraisers[rounds].forget()
        return self._appraisers[rounds]

    def planner(self, state: State) -> Planner:
        return Planner(self.appraiser(state), state, state.pending[-1].seat)

    def choose(self, state: State, actions: Sequence[Action]) -> Action:
        scores = [score for score, _ in self.outcomes(self.planner(state), actions)]
        return actions[scores.index(max(scores))]

    def outcomes(self, planner: Planner, actions: Sequence[Action]) -> list[Outcome]:
        task = planner.state.pending[-1]
        if type(task) is Placing:
            return self._placings(planner, actions)
        if type(task) not in PLANNED:
            return [self._outcome(planner, action) for action in actions]
        rest = planner.jobs()
        outcomes: list[Outcome] = [(NEVER, planner.now)] * len(actions)
        for first, sketch in planner.ways(planner.now, task):
            if first in actions:
                index, outcome = actions.index(first), planner.best(sketch, rest)
                if outcome[0] > outcomes[index][0]:
                    outcomes[index] = outcome
        return outcomes

    def second_best(self, actions: Sequence[Action]) -> list[Action]:
        """The placements behind a free space. Only in the yard and at the front can a later one be the better."""
        game, previous, found = self.game, -1, list[Action]()
        for action in having(actions, PlaceLabourer):
            space = game.space_named[action.space_name]
            area = game.spaces[space].area
            if area == previous and area != EXCAVATE and space != game.spaces_in[YARD][-1]:
                found.append(action)
            previous = area
        return found

    def _placings(self, planner: Planner, actions: Sequence[Action]) -> list[Outcome]:
        game, now = self.game, planner.now
        if having(actions, Hire):
            return [(SURE if type(action) is Hire else 0.0, now) for action in actions]
        outcomes: list[Outcome] = []
        second_best = self.second_best(actions)
        for action in actions:
            if type(action) is not PlaceLabourer:
                outcomes.append((NEVER, now))
                continue
            if action in second_best:
                outcomes.append((outcomes[-1][0] - 0.5, outcomes[-1][1]))
                continue
            space = game.space_named[action.space_name]
            score, sketch = planner.best(now, planner.jobs(space))
            if space == game.spaces_in[YARD][-1] and game.players > 1:
                score += self.taste.start_marker * planner.appraiser.time
            outcomes.append((score, sketch))
        return outcomes

    def _outcome(self, planner: Planner, action: Action) -> Outcome:
        now, appraiser = planner.now, planner.appraiser
        match action:
            case Hire() | Draw():
                return SURE, now
            case Sleep():
                return NEVER, now
            case SetWeather():
                return (1.0 if action.weather == "sun" else 0.0), now
            case Pass():
                return planner.best(now, planner.jobs())
            case Keep() | Pay() | Discard() | Return():
                sketch = self._holdings_after(planner, action)
                return appraiser.worth(sketch), sketch
            case Copy():
                score, sketch = self._foreseen(planner, action)
                return score + ABILITY_WORTH[self.game.locomotives[action.locomotive].ability] / 10, sketch
            case PlayContract():
                return self._played(planner, action)
            case _:
                return self._foreseen(planner, action)

    def _holdings_after(self, planner: Planner, action: Keep | Pay | Discard | Return) -> Sketch:
        sketch = planner.now.next()
        if isinstance(action, Pay):
            sketch.goods[STEEL] -= 1
        elif isinstance(action, Return):
            sketch.locomotive = 0
        elif isinstance(action, Discard):
            sketch.contracts = [card for card in sketch.contracts if card != action.contract]
        else:
            played = planner.state.pending[-1].card
            sketch.contracts = [action.contract if card == played else card for card in sketch.contracts]
        return sketch

    def _played(self, planner: Planner, action: PlayContract) -> Outcome:
        """A card can be played only once, so early in the game it waits for a round in which it gains something."""
        kind, now, appraiser = self.game.contracts[action.contract].effect, planner.now, planner.appraiser
        if kind == "redraw":
            return (SURE if appraiser.plan(now).get(action.contract, 0) < 8 else NEVER), now
        if kind in ALWAYS_PLAYED:
            return SURE, now
        score, sketch = self._foreseen(planner, action)
        patience = 0.0 if kind == "survey" else 1.2 * appraiser.time
        return score - 0.01 - patience, sketch

    def _foreseen(self, planner: Planner, action: Action) -> Outcome:
        """Try an action that reveals nothing on a copy of the table."""
        state = self.game.clone(planner.state)
        self.game.apply(state, action)
        after = Planner(planner.appraiser, state, planner.seat)
        task = state.pending[-1] if state.pending else None
        if isinstance(task, Moving):
            moves = self.game.legal_actions(state)
            return max((self._foreseen(after, move) for move in moves), key=lambda outcome: outcome[0])
        pending: list[Task] = [task] if isinstance(task, PLANNED) and task.seat == planner.seat else []
        return after.best(after.now, pending + after.jobs())
