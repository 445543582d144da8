"""Rating the legal actions of any decision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.the_mines.keen import KeenPlanner
from deepseam.bots.the_mines.planner import Planner
from deepseam.bots.the_mines.value import Judge
from deepseam.rules.core import Action, having
from deepseam.rules.the_mines import View
from deepseam.rules.the_mines.actions import (
    Buy,
    Discard,
    Enter,
    Leave,
    Pay,
    Pick,
    Seal,
)
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Entering, Fighting

USELESS = -100.0
WARES_WEIGHED = 5
HEAVY_DIG = 20.0
"""Where some walls take a combo, the cards for them are the last to go."""
COMES_BACK = 100
"""Puts the Crystal first among the cards to fight with, since it is not spent."""


class Rater:
    """Rates the actions of the decision that a view shows."""

    def __init__(self, judge: Judge, view: View, spared: frozenset[int] = frozenset()) -> None:
        self.spared = spared
        self.judge = judge
        self.game = judge.game
        self.view = view

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        """Each action is as good as the best plan that starts with it."""
        plans: dict[Action, Rating] = {}
        for plan in self._plans(actions):
            if plan.score > plans.setdefault(plan.action, plan).score:
                plans[plan.action] = plan
        return [plans.get(action) or Rating(action, USELESS, Reason("no-gain")) for action in actions]

    def _plans(self, actions: Sequence[Action]) -> Iterator[Rating]:
        match self.view.pending[-1]:
            case Entering():
                return map(self._entry, having(actions, Enter))
            case Acting():
                return self._planner().ratings()
            case Fighting():
                return self._fight()
            case Buying():
                return self._shop()
            case Discarding():
                return map(self._discard, having(actions, Discard))

    def _planner(self) -> Planner:
        return Planner(self.judge, self.view, self.spared)

    def _entry(self, action: Enter) -> Rating:
        """Chambers with more neighbours leave more ways on."""
        code = "go-deeper" if self.view.chambers[action.place] else "explore"
        return Rating(action, len(self.game.field.sides[action.place]), Reason(code, {"place": action.place}))

    def _fight(self) -> Iterator[Rating]:
        """Add cards until the win is likely, or for the Crystal nearly sure. Spend none on a lesser, hopeless fight."""
        game, judge, view = self.game, self.judge, self.view
        fighters = view.fighters or ()
        rival = next(seat for seat in fighters if seat != view.seat)
        tools = judge.of_kind(without(view.hand, view.picks), "action")
        total, for_crystal = game.total(view.picks), view.carrier in fighters
        reason = Reason("fight-for-crystal" if for_crystal else "fight-back")
        must_try = for_crystal or view.turn.seat == view.seat
        hopeless = not must_try and judge.beats(view, total + game.total(tools), rival) < 0.4
        yield Rating(Seal(), 0.0, Reason("save-cards") if hopeless else reason)
        if not hopeless and judge.beats(view, total, rival) < (0.97 if for_crystal else 0.6):
            for card in tools:
                bonus = COMES_BACK if card == view.crystal else 0
                yield Rating(Pick(card), game.strength[card] + bonus, reason)

    def _shop(self) -> Iterator[Rating]:
        game, judge, view = self.game, self.judge, self.view
        yield Rating(Leave(), 0.05, Reason("no-bargain"))
        purse = tuple(card for card in without(view.hand, view.picks) if card != view.crystal)
        wares = sorted(without(view.offer, view.basket), key=lambda card: -judge.worth[card] / game.strength[card])
        wares = wares[:WARES_WEIGHED]
        for more in (more for count in range(len(wares) + 1) for more in combinations(wares, count)):
            basket = view.basket + more
            payment = judge.cover(purse, game.total(basket) - game.total(view.picks), len(purse))
            if basket and payment is not None:
                gain = _use(judge, [*without(purse, payment), *basket]) - _use(judge, [*purse, *view.picks])
                yield Rating(_next_in_purchase(more, payment), gain, Reason("bargain"))

    def _discard(self, action: Discard) -> Rating:
        kept = without(self.view.hand, [action.card])
        return Rating(action, _use(self.judge, kept), Reason("spare-card", {"card": action.card}))


class KeenRater(Rater):
    def _planner(self) -> Planner:
        """Once the game drags, it makes headway as `normal` does."""
        keen = KeenPlanner(self.judge, self.view)
        return super()._planner() if keen.restless else keen


def _next_in_purchase(wares: Sequence[str], payment: Sequence[str]) -> Action:
    if wares:
        return Buy(wares[0])
    return Pick(payment[0]) if payment else Pay()


def _use(judge: Judge, cards: list[str]) -> float:
    """What a hand is worth: each further card of a kind adds less, and one strong tool is a must."""
    use = 0.3 * max(map(judge.game.strength.__getitem__, judge.of_kind(cards, "action")), default=-2) / judge.unit
    if judge.hardest_wall > judge.best_tool:
        use += HEAVY_DIG * _readiness(judge, cards)
    for kind, fading in (("action", 0.9), ("movement", 0.8), ("combo", 0.5)):
        worths = sorted(map(judge.worth.__getitem__, judge.of_kind(cards, kind)), reverse=True)
        use += sum(worth * fading**rank for rank, worth in enumerate(worths))
    return use


def _readiness(judge: Judge, cards: list[str]) -> float:
    """Up to 2: how much a hand has of the combo and of the tools for the hardest wall."""
    strength, limit = judge.game.strength, judge.game.hand_limit
    plays = min(judge.best_combo, limit - 1) if limit else judge.best_combo
    combo = max((strength[card] for card in judge.of_kind(cards, "combo")), default=0)
    tools = sorted([strength[card] for card in judge.of_kind(cards, "action")])[-plays:]
    return min(1.0, combo / plays) + min(1.0, sum(tools) / judge.hardest_wall)
