"""The three levels of opponent."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked, trailing
from deepseam.bots.gold_mine.keen import KeenRater
from deepseam.bots.gold_mine.rate import Rater
from deepseam.bots.gold_mine.survey import Survey, Surveys
from deepseam.bots.gold_mine.value import Judge
from deepseam.rules.core import Action, Rng, having
from deepseam.rules.gold_mine import GoldMine, State, View
from deepseam.rules.gold_mine.actions import Challenge, Lay, Take
from deepseam.rules.gold_mine.state import Acting, Laying, Moving, Placing, Walking

CLOSE_CALL = 6.0
"""Actions rated this near the favourite are worth playing out."""
TURNS_A_TILE, GRACE = 3, 15
"""A game drags once it has taken more turns than this for each tile dug, and some rounds' grace."""


class GoldMineBrain(Brain[GoldMine, State, View]):
    candidates = 3
    caution = 0.5
    budget = 0
    """No search has been shown to add to the keen rater, so it runs only when given a budget."""

    def __init__(self, game: GoldMine) -> None:
        super().__init__(game)
        self.judge = Judge(game)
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
        """The keen rater's choice. Close calls are played out once someone has the quota."""
        rater = self._keen(view)
        ratings = ranked(rater.rate(actions))[: self.candidates]
        nearly_over = min(self.judge.need(rater.position, seat) for seat in range(self.game.players)) <= 0
        if view.opening or not nearly_over or not isinstance(view.decision, Moving | Acting | Walking):
            return ratings[:1]
        return [rating for rating in ratings if rating.score >= ratings[0].score - CLOSE_CALL]

    def _keen(self, view: View) -> Rater:
        """Lying in wait for a rival's gold pays only while somebody digs, so in a game that drags it plays plainly."""
        dug = max(0, len(view.laid) - self.game.layout.opening)
        drags = view.turns > TURNS_A_TILE * dug + GRACE * self.game.players
        return (Rater if drags else KeenRater)(self.judge, view, self._survey(view))

    def stops(self, root: State, state: State) -> bool:
        return state.turns - root.turns >= 2 * self.game.players
