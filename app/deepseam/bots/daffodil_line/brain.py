"""The three opponents."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, ranked
from deepseam.bots.daffodil_line.rate import Rater
from deepseam.bots.daffodil_line.reasons import reasons_for
from deepseam.bots.daffodil_line.value import Taste, value
from deepseam.rules.core import Action, Rng
from deepseam.rules.daffodil_line import DaffodilLine, State, View
from deepseam.rules.daffodil_line.actions import PlaceLabourer
from deepseam.rules.daffodil_line.state import Drawing, Placing, UsingContracts, public_state

BEGINNER = Taste(daffodil=3, labourer=2, marker=0, track=0, hope=0.25, start_marker=0)
"""Sees the points on the board, and little of what contracts, daffodils and locomotives will bring."""
DITHER = 4.0
"""By how many points a beginner may misjudge a space."""
WORTH_SEARCHING = 6.0
"""How far behind the favourite a space may be and still be searched."""
A_POINT = 0.01
"""What a point of lead counts for beside the chance of winning."""


class DaffodilBrain(Brain[DaffodilLine, State, View]):
    candidates = 5
    most_worlds = 1
    budget = 400

    def __init__(self, game: DaffodilLine) -> None:
        super().__init__(game)
        self.rater = Rater(game, Taste())
        self.novice = Rater(game, BEGINNER)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        planner = self.rater.planner(public_state(view))
        outcomes = self.rater.outcomes(planner, actions)
        reasons = reasons_for(planner, actions, outcomes)
        return [Rating(a, score, why) for a, (score, _), why in zip(actions, outcomes, reasons, strict=True)]

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Misjudges the spaces a little, and forgets a contract's effect half of the time."""
        if isinstance(view.decision, UsingContracts) and rng.below(2):
            return actions[-1]
        dither = DITHER if isinstance(view.decision, Placing) else 0.0
        outcomes = self.novice.outcomes(self.novice.planner(public_state(view)), actions)
        scores = [score + dither * rng.fraction() for score, _ in outcomes]
        return actions[scores.index(max(scores))]

    def value(self, state: State, seat: int) -> float:
        """The lead counts too, so that a game all but won or lost is still played for points."""
        return super().value(state, seat) + A_POINT * value(self.rater.appraiser(state), state, seat)

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """Only placements are searched."""
        ratings = ranked(self.rate(view, actions))
        if not isinstance(ratings[0].action, PlaceLabourer):
            return ratings[:1]
        second_best = self.rater.second_best(actions)
        close = [rating for rating in ratings if rating.score > ratings[0].score - WORTH_SEARCHING]
        return [rating for rating in close if rating.action not in second_best][: self.candidates]

    def playout(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return self.rater.choose(state, actions)

    def stops(self, root: State, state: State) -> bool:
        return isinstance(state.pending[-1], Drawing)
