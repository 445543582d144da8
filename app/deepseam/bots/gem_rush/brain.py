"""The three opponents of Gem Rush."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best
from deepseam.bots.gem_rush.choices import Judge
from deepseam.bots.gem_rush.lookahead import Guesses, Lookahead
from deepseam.bots.gem_rush.planner import Planner
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Action, Rng
from deepseam.rules.gem_rush import GemRush, State, View

_OBVIOUS = ("draw", "use", "build", "step")


class GemRushBrain(Brain[GemRush, State, View]):
    def __init__(self, game: GemRush) -> None:
        super().__init__(game)
        self.worth = Worth(game)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Judge(Planner(self.worth, view), lambda chart: Planner(self.worth, view, chart)).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Builds at any door that it can pay for, keeps and discards without a plan, and overlooks Warpstones."""
        if view.asks in ("trim", "discard", "keep", "name", "lay", "skill"):
            return rng.choice([action for action in actions if action.verb != "done"])
        if view.asks == "move":
            if builds := [action for action in actions if action.verb == "build"]:
                return rng.choice(builds)
            actions = [action for action in actions if action.verb in _OBVIOUS]
        return best(self.rate(view, actions)).action

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        guesses = Guesses(self.worth, view)
        if view.asks == "move":
            rough = sorted(self.rate(view, actions), key=lambda rating: -rating.score)
            actions = [rating.action for rating in rough[:10]]
        judge = Judge(Lookahead(self.worth, view, guesses), lambda chart: Lookahead(self.worth, view, guesses, chart))
        return [best(judge.rate(actions))]

    def value(self, state: State, seat: int) -> float:
        return state.points[seat]
