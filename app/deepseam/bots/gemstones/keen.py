"""How `hard` rates its actions before it searches."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import ClassVar

from deepseam.bots.brain import Rating
from deepseam.bots.gemstones.appraisal import Haul, held, plus
from deepseam.bots.gemstones.forecast import Forecast
from deepseam.bots.gemstones.rate import Rater, Verdict
from deepseam.rules.core import Action
from deepseam.rules.gemstones import Card, Gem, Gemstones, View
from deepseam.rules.gemstones.actions import Mine, PlayCard
from deepseam.rules.gemstones.trade import Counts

SOLO = ("dig", "strike", "tidy")
"""The effects that can wait until the rivals have left."""


class KeenRater(Rater):
    """What `hard` searches from: it also weighs the rest of the day, the days to come and its timing."""

    CARD = 7.5
    TOKEN = 4.5
    EXPOSURE = 0.5
    RESERVE: ClassVar[dict[str, float]] = {
        "dig": 8.0,
        "help": 8.5,
        "protect": 3.5,
        "steal": 20.5,
        "throw": 12.5,
        "strike": 5.0,
        "swap": 8.5,
        "spill": 3.5,
        "tidy": 6.0,
    }
    """What each effect should gain before it is worth playing with days still to come."""
    LATE = 0.72
    """The share of that which is asked on the last day but one."""
    TYPICAL_DRAW = 3.3
    """What a draw adds to a haul of middling size, bonuses included."""
    THREAT = 0.04
    """The share of the cart that a rival with cards is likely to cost for each turn spent in the mine."""
    RIPENING = 5.0
    """What an attack gains by waiting, while both carts are clear and the rival's is still filling."""
    SURPLUS = 0.17
    """How much less a card is worth for each other one like it in the hand."""
    FREE = 0.85
    """The share of its safe draws that a clear cart really gets."""

    def __init__(self, game: Gemstones, view: View, seat: int, forecast: Forecast) -> None:
        super().__init__(game, view, seat)
        self.view, self.forecast = view, forecast

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        """As Rater does, but cards that can wait are held back while mining pays."""
        ratings = super().rate(actions)
        if not isinstance(ratings[0].action, Mine):
            return ratings
        mining, leaving = ratings[0].score, ratings[1].score
        if mining <= leaving or (self.mine.obsidian and not self.days_left):
            return ratings
        return [
            Rating(each.action, min(each.score, mining - 0.1), each.reason) if self._can_wait(each.action) else each
            for each in ratings
        ]

    def _can_wait(self, action: Action) -> bool:
        return isinstance(action, PlayCard) and self.game.cards[action.card].effect in SOLO

    def card_worth(self, card: Card) -> float:
        share = (0, self.LATE, 1)[min(self.days_left, 2)]
        share *= (1 - self.SURPLUS) ** (self.view.hand.count(card.id) - 1)
        return max(self.game.card_points(card.id), share * self.RESERVE.get(card.effect, self.CARD))

    def playing_on(self, card: Card, rival: int) -> Verdict:
        gain, reason = super().playing_on(card, rival)
        if not self.mine.obsidian and not self.haul(rival).obsidian:
            gain -= self.RIPENING
        return gain, reason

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
        if self.game.options["attacks"] and any(self.view.dwarfs[rival].cards for rival in self.rivals):
            score += self.THREAT * (self.mine.worth - self.mine.safe_worth)
        return score, reason

    def _final(self, seat: int) -> float:
        """A seat's score if the game ended now, taking every card in hand for an action card."""
        dwarf, leftovers = self.view.dwarfs[seat], self.game.layout.leftovers
        held_points = dwarf.cards * leftovers.action
        if dwarf.experience:
            held_points += leftovers.experience
        bravery = self.bravery() if dwarf.in_mine else 0
        return dwarf.points + self.haul(seat).worth + held_points + bravery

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
