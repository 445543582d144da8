"""The three levels of opponent."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from deepseam.bots.brain import Brain, Rating, best, ranked
from deepseam.bots.gemstones.beginner import beginner
from deepseam.bots.gemstones.forecast import Forecast
from deepseam.bots.gemstones.keen import KeenRater
from deepseam.bots.gemstones.rate import Rater
from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import Gemstones, State, View
from deepseam.rules.gemstones.state import Mining

CLOSE_CALL = 40.0
"""The search compares only actions rated this near the best."""


class GemstonesBrain(Brain[Gemstones, State, View]):
    candidates = 3
    caution = 0.5
    budget = 600

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.game)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Rater(self.game, view, view.pending[-1].seat).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        return beginner(self.game, view, actions, rng)

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """Only the risky turns of the last day are searched, when the lead matters more than points."""
        decision = view.pending[-1]
        rater = KeenRater(self.game, view, decision.seat, self.forecast)
        ratings = ranked(rater.rate(actions))
        if rater.days_left or not isinstance(decision, Mining) or not rater.mine.obsidian:
            return ratings[:1]
        return [rating for rating in ratings if rating.score > ratings[0].score - CLOSE_CALL][: self.candidates]

    def playout(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(Rater(self.game, state, seat).rate(actions)).action

    def follow_up(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(KeenRater(self.game, self.game.view(state, seat), seat, self.forecast).rate(actions)).action

    def stops(self, root: State, state: State) -> bool:
        return state.evening or len(state.requests) > len(root.requests)
