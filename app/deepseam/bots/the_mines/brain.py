"""The three levels of miner."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked, trailing
from deepseam.bots.the_mines.planner import WIN
from deepseam.bots.the_mines.rate import Rater
from deepseam.bots.the_mines.value import Judge, Taste, value
from deepseam.rules.core import Action, Rng
from deepseam.rules.the_mines import State, TheMines, View
from deepseam.rules.the_mines.actions import (
    Combo,
)
from deepseam.rules.the_mines.state import Acting

BEGINNER = Taste(movement_icon=0.1, depth=0.1, find=0.0, chase=0.5, wariness=0.0, patience=0.4)
EXPERT = Taste(action_icon=0.6, depth=1.0, homeward=3.0, crystal=30.0, patience=1.2, onward=0.5)
"""Slower to the Crystal than `normal`, but better armed when it turns up."""
CLOSE_CALL = 2.5
"""The search compares only actions rated this near the best."""


class MinesBrain(Brain[TheMines, State, View]):
    horizon = 14
    caution = 1.2
    budget = 700

    def __init__(self, game: TheMines) -> None:
        super().__init__(game)
        self.judge = Judge(game, Taste())
        self.novice = Judge(game, BEGINNER)
        self.expert = Judge(game, EXPERT)

    def rate(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        return Rater(self.judge, view).rate(actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Digs wherever is cheap instead of deep, wastes movement, fears nobody, and often overlooks a combo."""
        if rng.below(3):
            actions = [action for action in actions if not isinstance(action, Combo)]
        standings = [found + int(WIN) * (seat == view.carrier) for seat, found in enumerate(view.discoveries)]
        spared = trailing(standings, view.pending[-1].seat)
        ratings = Rater(self.novice, view, spared).rate(actions)
        return max(ratings, key=lambda rating: rating.score + 0.5 * rng.fraction()).action

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """Only the close calls of the race for the exit are searched."""
        favourite, *others = ranked(Rater(self.expert, view).rate(actions))
        if view.carrier is None or not isinstance(view.decision, Acting) or view.picks or favourite.score > WIN / 2:
            return [favourite]
        close = [rating for rating in others if rating.score > favourite.score - CLOSE_CALL]
        return [favourite, *close][: self.candidates]

    def playout(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(Rater(self.expert, self.game.view(state, seat)).rate(actions)).action

    def value(self, state: State, seat: int) -> float:
        return value(self.game, state, seat)
