"""The three opponents of Gem Rush."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.bots.brain import Brain, Rating, best, ranked
from deepseam.bots.gem_rush.choices import Judge
from deepseam.bots.gem_rush.furnace import rate_burns
from deepseam.bots.gem_rush.lookahead import Guesses, Lookahead
from deepseam.bots.gem_rush.planner import Planner
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Action, Rng
from deepseam.rules.gem_rush import Burn, GemRush, State, View

_OBVIOUS = ("draw", "use", "build", "step")
_COMMITTING = ("build", "warp-build", "spend", "pay")
"""A mere step is not searched: the search plays on as `normal` would, and so would not follow the deeper plan."""
_LOOKED_AT = 10
_CLOSE = 0.35
_WIN = 8


class GemRushBrain(Brain[GemRush, State, View]):
    caution = 2.0
    budget = 200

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
        """The deeper evaluator's favourite, and for the search any builds and payments that come close."""
        if isinstance(view.decision, Burn):
            return [best(rate_burns(self.worth, view, view.decision, actions))]
        if len(actions) > _LOOKED_AT and view.asks == "move":
            actions = [rating.action for rating in ranked(self.rate(view, actions))[:_LOOKED_AT]]
        guesses = Guesses(self.worth, view)
        judge = Judge(Lookahead(self.worth, view, guesses), lambda chart: Lookahead(self.worth, view, guesses, chart))
        favourite, *others = ranked(judge.rate(actions))
        if favourite.action.verb not in _COMMITTING:
            return [favourite]
        close = [each for each in others if 1e-9 < favourite.score - each.score < _CLOSE]
        return [favourite, *(each for each in close if each.action.verb in _COMMITTING)][: self.candidates]

    def stops(self, root: State, state: State) -> bool:
        """The search plays out the turn; `value` judges the next."""
        return state.turns != root.turns or isinstance(state.pending[-1], Burn)

    def value(self, state: State, seat: int) -> float:
        game = self.game
        points = game.standings(state)[seat]
        if (result := game.result(state)) is not None:
            return points + _WIN * (seat in result.winners and not game.crisis)
        if not game.crisis and game.target is not None and points >= game.target:
            return points + _WIN * (points == max(state.points))
        view = replace(game.view(state, seat), mover=seat, used=())
        return points + Lookahead(self.worth, view, Guesses(self.worth, view)).resting(state.dwarves[seat], view.hand)
