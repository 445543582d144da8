"""The evaluator that `hard` searches from: it also weighs the rest of the day, the days to come and its timing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import inf
from operator import add
from typing import ClassVar

from deepseam.bots.brain import Rating
from deepseam.bots.gemstones.appraisal import EMPTY, Haul, held, plus
from deepseam.bots.gemstones.judge import Judge, Verdict
from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import OBSIDIAN, Card, Gem, Gemstones, View
from deepseam.rules.gemstones.trade import Counts, tally

SOLO = ("dig", "strike", "tidy")
"""The effects that can wait until the rivals have left."""


class Forecast:
    """What gems kept overnight add to tomorrow's sale, averaged over a fixed set of likely hauls."""

    HAULS = 240
    SIZES = (0, 0, 0, 3, 4, 5, 6, 6, 7, 8, 9, 11)

    def __init__(self, game: Gemstones) -> None:
        rng, self._quote = Rng.of(0, "forecast"), game.market.quote
        bag = [gem for gem in Counter(game.full_bag).elements() if gem != OBSIDIAN]
        sizes = [self.SIZES[index % len(self.SIZES)] for index in range(self.HAULS)]
        self._hauls = [tally([rng.choice(bag) for _ in range(size)]) for size in sizes]
        self._sales: dict[Counts, float] = {}

    def worth(self, chest: Counts) -> float:
        return self._sale(chest) - self._sale(EMPTY)

    def _sale(self, chest: Counts) -> float:
        if chest not in self._sales:
            total = sum(self._quote(tuple(map(add, haul, chest))).points for haul in self._hauls)
            self._sales[chest] = total / len(self._hauls)
        return self._sales[chest]


class Planner(Judge):
    CARD = 7.5
    TOKEN = 5.5
    EXPOSURE = 0.5
    RESERVE: ClassVar[dict[str, float]] = {
        "dig": 9.0,
        "help": 6.0,
        "protect": 2.0,
        "steal": 18.0,
        "throw": 14.5,
        "strike": 5.0,
        "swap": 7.0,
        "spill": 3.5,
        "tidy": 6.0,
    }
    """What each effect should gain before it is worth playing with days still to come."""
    LATE = 0.8
    """The share of that which is asked on the last day but one."""
    TYPICAL_DRAW = 3.3
    """What a draw adds to a haul of middling size, bonuses included."""
    THREAT = 0.04
    """The share of the cart that a rival with cards is likely to cost for each turn spent in the mine."""
    FREE = 0.85
    """The share of its safe draws that a clear cart really gets."""

    def __init__(self, game: Gemstones, view: View, seat: int, forecast: Forecast) -> None:
        super().__init__(game, view, seat)
        self.view, self.forecast = view, forecast

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        """As Judge does, but cards that can wait are held back while mining pays."""
        ratings = super().rate(actions)
        if ratings[0].action.verb != "mine":
            return ratings
        mining, leaving = ratings[0].score, ratings[1].score
        if mining <= leaving or (self.mine.obsidian and not self.days_left):
            return ratings
        return [
            Rating(each.action, min(each.score, mining - 0.1), each.reason) if self._can_wait(each.action) else each
            for each in ratings
        ]

    def _can_wait(self, action: Action) -> bool:
        return action.verb == "play" and self.game.cards[action.args[0]].effect in SOLO

    def card_worth(self, card: Card) -> float:
        share = (0, self.LATE, 1)[min(self.days_left, 2)]
        return max(self.game.card_points(card.id), share * self.RESERVE.get(card.effect, self.CARD))

    def clear_cart(self, haul: Haul) -> float:
        """The gems likely to come before the next obsidian."""
        draw = (self.next_draw(haul) + self.TYPICAL_DRAW) / 2
        return self.FREE * draw / max(0.1, self.risk)

    def leaving(self) -> Verdict:
        """Rivals with cards are a reason to go. The last dwarf of the last day takes no risk with a winning score."""
        score, reason = super().leaving()
        ends_game = not self.days_left and not self.rivals
        if ends_game and self.mine.obsidian and self._final(self.seat) > self._best_rival():
            return inf, reason
        threatened = any(self.view.dwarfs[rival].cards for rival in self.rivals)
        return score + threatened * self.THREAT * (self.mine.worth - self.mine.safe_worth), reason

    def _final(self, seat: int) -> float:
        """A seat's score if the game ended now, taking every card in hand for an action card."""
        dwarf, leftovers = self.view.dwarfs[seat], self.game.layout.leftovers
        held_points = dwarf.cards * leftovers.action + dwarf.experience * leftovers.experience
        return dwarf.points + self.haul(seat).worth + held_points + dwarf.in_mine * self.bravery()

    def _best_rival(self) -> float:
        return max(self._final(seat) for seat in range(self.game.players) if seat != self.seat)

    def keeping(self, gem: Gem) -> float:
        """The gain from keeping this gem, alone or with its best companion."""
        cart, chest = plus(self.mine.cart, gem, -1), plus(self.mine.safe, gem)
        plans = [(cart, chest)]
        if sum(chest) < self.game.layout.chest:
            plans += [(plus(cart, second, -1), plus(chest, second)) for second in held(cart)]
        return max(self._split(*plan) for plan in plans) - self._split(self.mine.cart, self.mine.safe)

    def _split(self, cart: Counts, chest: Counts) -> float:
        return self.game.market.quote(cart).points + self.forecast.worth(chest)
