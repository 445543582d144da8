"""The three opponents of Gem Rush."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked
from deepseam.bots.gem_rush.furnace import rate_burns
from deepseam.bots.gem_rush.guesses import Guesses
from deepseam.bots.gem_rush.planner import Planner
from deepseam.bots.gem_rush.rate import Rater
from deepseam.bots.gem_rush.value import Lookahead
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Action, Rng, having
from deepseam.rules.gem_rush import Burn, GemRush, State, View
from deepseam.rules.gem_rush.actions import (
    Build,
    Done,
    Draw,
    Step,
    Use,
    WarpBuild,
)
from deepseam.rules.gem_rush.payment import FEW_CARDS

_OBVIOUS = (Draw, Use, Build, Step)
_COMMITTING = (Build, WarpBuild, Draw, Use)
"""A mere step is not searched: the search plays on as `normal` would, and so would not follow the deeper plan."""
_LOOKED_AT = 10
_CLOSE = 0.5
_LAST_POINTS = 5


class GemRushBrain(Brain[GemRush, State, View]):
    candidates = 2
    caution = 0.5
    budget = 300

    def __init__(self, game: GemRush) -> None:
        super().__init__(game)
        self.worth = Worth(game)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Rater(Planner(self.worth, view), lambda chart: Planner(self.worth, view, chart)).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Builds at any door that it can pay for, keeps and discards without a plan, and overlooks Warpstones."""
        if view.asks in ("trim", "discard", "keep", "name", "lay", "skill"):
            return rng.choice([action for action in actions if not isinstance(action, Done)])
        if view.asks == "move":
            if builds := having(actions, Build):
                return rng.choice(builds)
            actions = [action for action in actions if isinstance(action, _OBVIOUS)]
        return best(self.rate(view, actions)).action

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """The deeper planner's favourite, and near the end any builds and actions that come close."""
        if isinstance(view.decision, Burn):
            return [best(rate_burns(self.worth, view, view.decision, actions))]
        if len(view.hand) > FEW_CARDS:
            return [best(self.rate(view, actions))]
        if len(actions) > _LOOKED_AT and view.asks == "move":
            actions = [rating.action for rating in ranked(self.rate(view, actions))[:_LOOKED_AT]]
        guesses = Guesses(self.worth, view)
        rater = Rater(Lookahead(self.worth, view, guesses), lambda chart: Lookahead(self.worth, view, guesses, chart))
        favourite, *others = ranked(rater.rate(actions))
        if not isinstance(favourite.action, _COMMITTING) or not self._ending(view):
            return [favourite]
        close = [each for each in others if 1e-9 < favourite.score - each.score < _CLOSE]
        return [favourite, *(each for each in close if isinstance(each.action, _COMMITTING))][: self.candidates]

    def _ending(self, view: View) -> bool:
        """Whether a Rush may end within a round or two, when the lead matters more than points."""
        return not self.game.crisis and view.target is not None and max(view.points) >= view.target - _LAST_POINTS

    def stops(self, root: State, state: State) -> bool:
        return state.turns - root.turns > self.game.players
