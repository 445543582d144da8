"""How `hard` rates its actions before it searches."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from math import tanh

from deepseam.bots.brain import lead, weighed
from deepseam.bots.gemstones.appraisal import Haul, held, plus
from deepseam.bots.gemstones.forecast import Forecast
from deepseam.bots.gemstones.rate import Rater, Verdict
from deepseam.bots.gemstones.timing import TIMING
from deepseam.rules.core import Action
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, Pending, View
from deepseam.rules.gemstones.actions import CardAction, Leave, PlayOnRival, Protect, Spend
from deepseam.rules.gemstones.state import Mining, Rescuing
from deepseam.rules.gemstones.trade import Counts

SURE = 1e6
USUAL_STAKE = 10
USUAL_RISK = 0.28
"""The share of obsidian in the bag."""


class KeenRater(Rater):
    """Also weighs the rest of the day, the days to come and the lead, and holds each card for its moment."""

    CARD = 7.5
    TOKEN = 4.5
    TYPICAL_DRAW = 3.3
    """What a draw adds to a haul of middling size, bonuses included."""
    FREE = 0.85
    """The share of its safe draws that a clear cart really gets."""

    def __init__(self, game: Gemstones, view: View, seat: int, forecast: Forecast) -> None:
        super().__init__(game, view, seat)
        self.view, self.forecast = view, forecast

    def verdict(self, decision: Pending, action: Action, choices: int) -> Verdict:
        score, reason = super().verdict(decision, action, choices)
        if isinstance(action, Spend):
            return (SURE if isinstance(decision, Rescuing) else -SURE), reason
        if not isinstance(decision, Mining):
            return score, reason
        if isinstance(action, Leave):
            return self._leaving(score), reason
        if isinstance(action, CardAction):
            return self._playing(action, score + self.card_worth(self.game.cards[action.card])), reason
        return score, reason

    def _leaving(self, gain: float) -> float:
        """The last dwarf of the last day never leaves with a losing score, and takes no risk with a winning one."""
        if not self.days_left and not self.rivals:
            if self._lead + self.bravery() <= 0:
                return -SURE / 2
            if self.mine.obsidian:
                return SURE
        return self._timed("leave", gain, self._richest_rival)

    def _playing(self, action: CardAction, gain: float) -> float:
        hides = isinstance(action, Protect) and action.gem == OBSIDIAN
        effect = "hide" if hides else self.game.cards[action.card].effect
        rival = action.rival if isinstance(action, PlayOnRival) else self._richest_rival
        return self._timed(effect, gain, rival, self.view.hand.count(action.card) - 1)

    def _timed(self, effect: str, gain: float, rival: int | None, spare_copies: int = 0) -> float:
        circumstances = self._circumstances | {
            "gain": gain,
            "gain on last day": 0.0 if self.days_left else gain,
            "gain when alone": 0.0 if self.rivals else gain,
            "spare copies": spare_copies,
        }
        if rival is not None:
            target = self.haul(rival)
            circumstances["rival's obsidian"] = target.obsidian
            circumstances["rival's token"] = target.token
            circumstances["rival's stake at risk"] = _at_risk(target) * _stake(target)
        return weighed(TIMING[effect], circumstances)

    @cached_property
    def _circumstances(self) -> dict[str, float]:
        mine, view, last_day, company = self.mine, self.view, not self.days_left, bool(self.rivals)
        stake, at_risk, ahead = _stake(mine), _at_risk(mine), tanh(self._lead / (15 + 12 * self.days_left))
        armed = [view.dwarfs[rival].cards for rival in self.rivals if self.game.options["attacks"]]
        threat = min(max(armed, default=0), 3) / 3
        effects = Counter(self.game.cards[card].effect for card in view.hand)
        return {
            "always": 1,
            "many days left": self.days_left >= 4,
            "day before last": self.days_left == 1,
            "last day": last_day,
            "obsidian": mine.obsidian,
            "obsidian on last day": last_day * mine.obsidian,
            "obsidian in the bag": max(-1.0, min(2.0, 20 * (self.risk - USUAL_RISK))),
            "at risk": at_risk,
            "stake": stake,
            "stake at risk": at_risk * stake,
            "company": company,
            "company on last day": last_day and company,
            "threat": threat,
            "threat to stake": threat * stake,
            "threat to stake at risk": threat * at_risk * stake,
            "lead": ahead,
            "lead on last day": last_day * ahead,
            "cards a day": 0.0 if last_day else len(view.hand) / self.days_left / 2,
            "cards on last day": last_day * len(view.hand) / 3,
            "digs on last day": last_day * effects["dig"],
            "can rob": company and effects["steal"] + effects["swap"] > 0,
            "can help": company and effects["help"] > 0,
            "can throw": company and effects["throw"] > 0,
        }

    @cached_property
    def _richest_rival(self) -> int | None:
        return max(self.rivals, key=lambda rival: _stake(self.haul(rival)), default=None)

    @cached_property
    def _lead(self) -> float:
        return lead([self._standing(seat) for seat in range(self.game.players)], self.seat)

    def _standing(self, seat: int) -> float:
        """A seat's points and gems. On the last day its token counts too, and each card as an action card."""
        dwarf, leftovers = self.view.dwarfs[seat], self.game.layout.leftovers
        left_over = dwarf.cards * leftovers.action + dwarf.experience * leftovers.experience
        return dwarf.points + self.haul(seat).worth + (0 if self.days_left else left_over)

    def clear_cart(self, haul: Haul) -> float:
        """The gems likely to come before the next obsidian."""
        draw = (self.next_draw(haul) + self.TYPICAL_DRAW) / 2
        return self.FREE * draw / max(0.1, self.risk)

    def keeping(self, gem: Gem) -> float:
        """The gain from keeping this gem, alone or with its best companion."""
        cart, chest = plus(self.mine.cart, gem, -1), plus(self.mine.safe, gem)
        plans = [(cart, chest)]
        if sum(chest) < self.game.layout.chest:
            plans += [(plus(cart, second, -1), plus(chest, second)) for second in held(cart)]
        return max(self._split(*plan) for plan in plans) - self._split(self.mine.cart, self.mine.safe)

    def _split(self, cart: Counts, chest: Counts) -> float:
        return self.game.market.quote(cart).points + self.forecast.worth(chest)


def _stake(haul: Haul) -> float:
    return (haul.worth - haul.safe_worth) / USUAL_STAKE


def _at_risk(haul: Haul) -> bool:
    """Whether one more obsidian would be an accident."""
    return bool(haul.obsidian) and not haul.token
