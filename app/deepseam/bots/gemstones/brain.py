"""How the three levels fit the shared bot and its search."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import tanh

from deepseam.bots.brain import Brain, Rating, best, lead, ranked
from deepseam.bots.gemstones.beginner import beginner
from deepseam.bots.gemstones.judge import Judge
from deepseam.bots.gemstones.planner import Forecast, Planner
from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import Gemstones, State, View

CLOSE_CALL = 1.0
"""Before the last day, only actions rated within this many points of the favourite are searched."""
SURE_LEAD = 40
"""Roughly the lead that one day's luck can overturn."""


class GemstonesBrain(Brain[Gemstones, State, View]):
    candidates = 3
    caution = 1.5
    budget = 900

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.game)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Judge(self.game, view, view.pending[-1].seat).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        return beginner(self.game, view, actions, rng)

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """Search the close calls, and every risky turn of the last day, when the lead matters more than points."""
        asked = view.pending[-1]
        planner = Planner(self.game, view, asked.seat, self.forecast)
        ratings = ranked(planner.rate(actions))
        if asked.kind != "turn" or not planner.mine.obsidian:
            return ratings[:1]
        ratings = [rating for rating in ratings if rating.action.verb != "spend"][: self.candidates]
        return [each for each in ratings if not planner.days_left or each.score > ratings[0].score - CLOSE_CALL]

    def playout(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(Judge(self.game, state, seat).rate(actions)).action

    def stops(self, root: State, state: State) -> bool:
        return state.evening or len(state.requests) > len(root.requests)

    def value(self, state: State, seat: int) -> float:
        """From -1 to 1: the lead over the best rival, which is the surer the fewer days are left."""
        days_left = self.game.last_day - len(state.requests) + (not state.evening)
        worths = [self._worth(state, each) for each in range(self.game.players)]
        return tanh(lead(worths, seat) / (1 + SURE_LEAD * days_left**0.5))

    def _worth(self, state: State, seat: int) -> float:
        dwarf = state.dwarfs[seat]
        if not state.pending:
            return dwarf.points
        gems = self.game.market.trade([*dwarf.cart, *dwarf.chest, *(each.gem for each in dwarf.protected)])
        return dwarf.points + gems.points + Planner.CARD * len(dwarf.hand) + Planner.TOKEN * dwarf.experience
