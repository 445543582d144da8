"""The three levels of miner."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked
from deepseam.bots.the_mines.evaluator import rate
from deepseam.bots.the_mines.judgement import Judge, Taste
from deepseam.bots.the_mines.planner import WIN
from deepseam.rules.core import Action, Rng
from deepseam.rules.the_mines import State, TheMines, View

BEGINNER = Taste(movement_icon=0.1, depth=0.1, find=0.0, chase=0.5, wariness=0.0, patience=0.4)
EXPERT = Taste(action_icon=0.6, depth=1.0, homeward=3.0, crystal=30.0, patience=1.2, onward=0.5)
"""Slower to the Crystal than `normal`, but better armed when it turns up."""
CLOSE_CALL = 2.5
"""The search compares only actions rated this near the best."""
NEAR_EXIT = 6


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
        return rate(self.judge, view, actions)

    def beginner(self, view: View, actions: Sequence[Action], rng: Rng) -> Action:
        """Digs wherever is cheap instead of deep, wastes movement, fears nobody, and often overlooks a combo."""
        if rng.below(3):
            actions = [action for action in actions if action.verb != "combo"]
        ratings = rate(self.novice, view, actions)
        return max(ratings, key=lambda rating: rating.score + 0.5 * rng.fraction()).action

    def shortlist(self, view: View, actions: Sequence[Action]) -> list[Rating]:
        """Only the close calls of the race for the exit are searched."""
        favourite, *others = ranked(rate(self.expert, view, actions))
        if view.carrier is None or view.pending[-1].kind != "turn" or view.picks or favourite.score > WIN / 2:
            return [favourite]
        close = [rating for rating in others if rating.score > favourite.score - CLOSE_CALL]
        return [favourite, *close][: self.candidates]

    def playout(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(rate(self.expert, self.game.view(state, seat), actions)).action

    def value(self, state: State, seat: int) -> float:
        """A rough chance of winning: the carrier's grows near an exit, and the rest share what is left."""
        players, carrier = self.game.players, state.carrier
        if state.winner is not None:
            return float(seat == state.winner)
        if carrier is None:
            return 1 / players
        steps = self.game.view(state, None).exit_distances()[state.places[carrier]]
        chance = 0.5 + 0.4 * NEAR_EXIT / (NEAR_EXIT + steps)
        return chance if seat == carrier else (1 - chance) / (players - 1)
