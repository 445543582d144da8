"""The three levels of opponent."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked, trailing
from deepseam.bots.gold_mine.rate import KeenRater, Rater
from deepseam.bots.gold_mine.survey import Survey, Surveys
from deepseam.bots.gold_mine.value import Judge, KeenJudge
from deepseam.rules.core import Action, Rng, having
from deepseam.rules.gold_mine import GoldMine, State, View
from deepseam.rules.gold_mine.actions import Challenge, Lay, Take
from deepseam.rules.gold_mine.state import Acting, Laying, Moving, Placing, Walking

CLOSE_CALL = 0.4
"""Actions rated within this many turns of the favourite are worth playing out."""


class GoldMineBrain(Brain[GoldMine, State, View]):
    candidates = 2
    horizon = 4
    caution = 1.5
    budget = 0
    """No search has been shown to add to the keen judge, so it runs only when given a budget."""

    def __init__(self, game: GoldMine) -> None:
        super().__init__(game)
        self.judge, self.keen_judge = Judge(game), KeenJudge(game)
        self._surveys = Surveys()

    def _survey(self, view: View) -> Survey:
        return self._surveys.of(self.game.mine(view.laid))

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Rater(self.judge, view, self._survey(view)).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Often lays a tile wherever it fits, draws or rolls on a whim, and wastes bats; but does walk to gold."""
        decision, whim = view.pending[-1], rng.fraction()
        spared = trailing([sum(view.holdings[member] for member in team) for team in self.game.teams], decision.seat)
        actions = [action for action in actions if not (isinstance(action, Challenge) and action.rival in spared)]
        if isinstance(decision, Laying) and whim < 0.5:
            return rng.choice(having(actions, Lay))
        if isinstance(decision, Moving) and whim < 0.3:
            return rng.choice(actions)
        if isinstance(decision, Placing) and whim < 0.5:
            return rng.choice(actions)
        choice = best(Rater(self.judge, view, self._survey(view), spared).rate(actions)).action
        if isinstance(decision, Acting) and choice != Take() and whim < 0.25:
            return rng.choice(actions)
        return choice

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """The keen judge's choice. Close calls are played out once someone has the quota."""
        rater = KeenRater(self.keen_judge, view, self._survey(view))
        ratings = ranked(rater.rate(actions))[: self.candidates]
        nearly_over = min(self.judge.need(rater.position, seat) for seat in range(self.game.players)) <= 0
        if view.opening or not nearly_over or not isinstance(view.decision, Moving | Acting | Walking):
            return ratings[:1]
        return [rating for rating in ratings if rating.score >= ratings[0].score - CLOSE_CALL]

    def stops(self, root: State, state: State) -> bool:
        return state.turns - root.turns >= max(self.horizon, self.game.players)
