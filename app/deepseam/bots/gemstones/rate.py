"""Rating each legal action by the points that it should gain over leaving things as they are."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gemstones.appraisal import Appraisal, Haul, held, plus
from deepseam.rules.core import Action
from deepseam.rules.gemstones import OBSIDIAN, Card, Gem, Pending
from deepseam.rules.gemstones.actions import (
    CardAction,
    Decline,
    Keep,
    Leave,
    Mine,
    PlayOnRival,
    Protect,
    React,
    Sell,
    Spend,
    Swap,
    Take,
)
from deepseam.rules.gemstones.state import Helping, Reacting, Rescuing

Verdict = tuple[float, Reason]


class Rater(Appraisal):
    """Rates one decision, as `normal` does."""

    KEEPING = 1.25
    """How much more than its plain value a gem should fetch on a later day."""
    EXPOSURE = 0.35
    """The chance that a gem left in the cart is lost before the evening."""

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        decision = self.table.pending[-1]
        return [Rating(action, *self.verdict(decision, action, len(actions))) for action in actions]

    def verdict(self, decision: Pending, action: Action, choices: int) -> Verdict:
        match action:
            case Mine():
                return self.mining()
            case Leave():
                return self.leaving()
            case CardAction():
                card = self.game.cards[action.card]
                gain, reason = self._card_gain(decision, card, action)
                return gain - self.card_worth(card), reason
            case Take(gem):
                return self.taking(decision, gem), Reason("best-gem", {"gem": gem, "points": self.mine.gain(gem)})
            case Swap(give, get):
                return self.swapping(decision.other, give, get), Reason("best-swap", {"gave": give, "got": get})
            case Spend():
                return self.spending(decision)
            case Decline() if isinstance(decision, Rescuing):
                return 0, Reason("keep-token")
            case Decline():
                return 0, Reason("save-reaction" if choices > 1 else "no-reaction")
            case Keep(gem):
                return self.keeping(gem), Reason("keep-gem", {"gem": gem})
            case Sell():
                return 0, Reason("sell-now", {"points": self.game.market.quote(self.mine.cart).points})
        return 0, Reason("nothing-better")

    def spending(self, decision: Pending) -> Verdict:
        mine = self.mine
        if isinstance(decision, Rescuing):
            return self.stake(mine) - self.token, Reason(
                "avert-accident", {"points": round(mine.worth - mine.safe_worth)}
            )
        return -self.token - self.CLEAR_CART, Reason("clear-cart")

    def mining(self) -> Verdict:
        mine = self.mine
        waiting = (self.bravery(1) - self.bravery()) * min(1, len(self.rivals) / 4)
        gain = self.next_draw(mine) + waiting - self.risk * self.harm(mine)
        if not mine.obsidian:
            return gain, Reason("safe-draw")
        return gain, Reason("token-covers") if mine.token else Reason("worth-the-risk", self._gamble())

    def leaving(self) -> Verdict:
        mine = self.mine
        forgone = 0 if mine.obsidian else self.clear_cart(mine)
        if prize := mine.prize(mine.gems):
            return -forgone, Reason("claim-request", {"points": prize})
        return -forgone, Reason("too-risky", self._gamble()) if mine.obsidian else Reason("nothing-to-gain")

    def _gamble(self) -> dict[str, int]:
        return {"chance": round(100 * self.risk), "points": round(self.mine.worth - self.mine.safe_worth)}

    def _card_gain(self, decision: Pending, card: Card, action: CardAction) -> Verdict:
        """What a card would gain, before the cost of no longer holding it."""
        match action:
            case React() if isinstance(decision, Reacting):
                return self.reaction(decision, card, action.rival)
            case PlayOnRival():
                return self.playing_on(card, action.rival)
            case Protect():
                return self.protecting(card, action.gem)
        return self.playing(card)

    def playing(self, card: Card) -> Verdict:
        named = {"card": card.id}
        if card.effect == "tidy":
            return self.clear_cart(self.mine), Reason("shed-obsidian", named)
        if card.effect == "spill":
            return self.spite * card.take * sum(map(self._spill, self.rivals)), Reason("hurt-rivals", named)
        gain = self.next_draw(self.mine) * min(card.draw, card.take) if card.take else self._strike(card.draw)
        return gain, Reason("more-gems", {**named, "points": round(gain)})

    def protecting(self, card: Card, gem: Gem) -> Verdict:
        mine = self.mine
        if gem == OBSIDIAN:
            return self.clear_cart(mine), Reason("shed-obsidian", {"card": card.id})
        saved = self.game.market.quote(plus(mine.safe, gem)).points - mine.safe_worth
        exposure = self.EXPOSURE if self.rivals or mine.obsidian else 0
        return exposure * saved, Reason("protect-gem", {"gem": gem})

    def playing_on(self, card: Card, rival: int) -> Verdict:
        mine, target, named = self.mine, self.haul(rival), {"card": card.id}
        if card.effect == "throw":
            gain = self.clear_cart(mine) + self.spite * self.harm(target)
            if target.obsidian and not target.token:
                return gain, Reason("cause-accident", {**named, "seat": rival})
            return gain, Reason("shed-obsidian", named)
        gain, loss = self.attack(card, mine, target)
        if card.effect == "help":
            reason = Reason("lend-a-hand", {**named, "seat": rival, "chance": round(100 * self._any_obsidian(card))})
        else:
            reason = Reason("rob-rival", {**named, "seat": rival, "points": round(gain)})
        return gain + self.spite * loss, reason

    def attack(self, card: Card, player: Haul, target: Haul) -> tuple[float, float]:
        """What a help, swap, steal or catch card gains its player, and what it costs its target."""
        if card.effect == "help":
            found = card.draw * (1 - self.risk)
            taken = min(found, card.take * (1 - self.risk**card.draw))
            gift = (found - taken) * 0.7 * self.next_draw(target) / max(0.01, 1 - self.risk)
            gain = taken * 1.15 * self.next_draw(player) / max(0.01, 1 - self.risk)
            return gain, self._any_obsidian(card) * self.harm(target) - gift
        if card.effect == "swap":
            pairs = [(give, get) for give in held(player.cart) for get in held(target.cart) if give != get]
            outcomes = [(player.gain(get, give), -target.gain(give, get)) for give, get in pairs]
            return max(outcomes, key=lambda pair: pair[0] + self.spite * pair[1], default=(0, 0))
        ours, theirs, cart = player.gems, target.gems, target.cart
        for _ in range(min(card.take, sum(cart))):
            _, gem = max(
                (player.worth_of(plus(ours, gem)) - self.spite * target.worth_of(plus(theirs, gem, -1)), gem)
                for gem in held(cart)
            )
            ours, theirs, cart = plus(ours, gem), plus(theirs, gem, -1), plus(cart, gem, -1)
        return player.worth_of(ours) - player.worth, target.worth - target.worth_of(theirs)

    def _any_obsidian(self, card: Card) -> float:
        return 1 - (1 - self.risk) ** card.draw

    def _strike(self, draws: int) -> float:
        """The best swap among so many gems from the bag, on average."""
        gives = held(self.mine.cart)
        gains = [(max(self.mine.gain(get, give) for give in gives), chance) for get, chance in self.odds.items()]
        expected, missing = 0.0, 1.0
        for gain, chance in sorted(gains, reverse=True):
            expected += max(0, gain) * (missing**draws - (missing - chance) ** draws)
            missing -= chance
        return expected

    def _spill(self, rival: int) -> float:
        haul = self.haul(rival)
        losses = [-haul.gain(None, gem) for gem in self.table.dwarfs[rival].cart if gem != OBSIDIAN]
        return sum(losses) / max(1, len(losses))

    def reaction(self, decision: Reacting, card: Card, rival: int | None) -> Verdict:
        """What a reaction would save and gain."""
        reason = Reason("block-card", {"card": card.id})
        if card.effect == "pass":
            return self.harm(self.mine) + (0 if rival is None else self.spite * self.harm(self.haul(rival))), reason
        attacker = self.haul(decision.other)
        gain, loss = self.attack(self.game.cards[decision.card], attacker, self.mine)
        back, hurt = self.attack(card, self.mine, attacker)
        return loss + back + self.spite * (gain + hurt), reason

    def taking(self, decision: Pending, gem: Gem) -> float:
        """A gem is worth what it adds, and what it denies the rival."""
        gain = self.mine.gain(gem)
        if decision.other is None:
            return gain
        rival = self.haul(decision.other)
        return gain + self.spite * (rival.gain(gem) if isinstance(decision, Helping) else -rival.gain(None, gem))

    def swapping(self, other: int | None, give: Gem, get: Gem) -> float:
        return self.mine.gain(get, give) - (0 if other is None else self.spite * self.haul(other).gain(give, get))

    def keeping(self, gem: Gem) -> float:
        """Keep a gem that earns nothing extra today."""
        market, cart = self.game.market, self.mine.cart
        return self.KEEPING * market.values[gem] - market.quote(cart).points + market.quote(plus(cart, gem, -1)).points
