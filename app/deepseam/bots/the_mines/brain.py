"""The three levels of miner."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Brain, Rating, best, ranked, trailing
from deepseam.bots.the_mines.planner import WIN
from deepseam.bots.the_mines.rate import KeenRater, Rater
from deepseam.bots.the_mines.value import Judge, Taste
from deepseam.rules.core import Action, Rng
from deepseam.rules.the_mines import State, TheMines, View
from deepseam.rules.the_mines.actions import (
    Combo,
)
from deepseam.rules.the_mines.state import Acting

BEGINNER = Taste(movement_icon=0.1, depth=0.1, find=0.0, chase=0.5, wariness=0.0, patience=0.4)
EXPERT = Taste(action_icon=0.55, movement_icon=0.65, step=0.35)
CLOSE_CALL = 12.0
"""The search compares only actions rated this near the best."""


class MinesBrain(Brain[TheMines, State, View]):
    candidates = 4
    caution = 0.3
    budget = 500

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
        favourite, *others = ranked(KeenRater(self.expert, view).rate(actions))
        if view.carrier is None or not isinstance(view.decision, Acting) or view.picks or favourite.score > WIN / 2:
            return [favourite]
        close = [rating for rating in others if rating.score > favourite.score - CLOSE_CALL]
        return [favourite, *close][: self.candidates]

    def follow_up(self, state: State, seat: int, actions: Sequence[Action], rng: Rng) -> Action:
        return best(KeenRater(self.expert, self.game.view(state, seat)).rate(actions)).action

    def stops(self, root: State, state: State) -> bool:
        """Once every rival has answered, and the seat has played again."""
        return state.turns - root.turns > self.game.players

    def imagine(self, view: View, rng: Rng) -> State:
        """A rival has spent an action card on each chamber that it found, so what it still holds is short of them."""
        state = self.game.sample(view, rng)
        for seat, hand in enumerate(state.hands):
            if seat != view.seat and state.deck and not state.picks[seat]:
                tools = [card for card in self.judge.of_kind(hand, "action") if card != view.crystal]
                for card in rng.shuffled(tools)[: view.discoveries[seat]]:
                    other = rng.below(len(state.deck))
                    hand[hand.index(card)], state.deck[other] = state.deck[other], card
                hand.sort()
        return state
