from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating
from deepseam.bots.gemstones.beginner import beginner
from deepseam.bots.gemstones.judge import Judge
from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import Gemstones, State, View


class GemstonesBrain(Brain[Gemstones, State, View]):
    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Judge(self.game, view, view.pending[-1].seat).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        return beginner(self.game, view, actions, rng)

    def value(self, state: State, seat: int) -> float:
        points = list(self.game.standings(state))
        return points.pop(seat) - max(points)
