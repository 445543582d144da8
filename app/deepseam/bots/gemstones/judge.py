"""The `normal` bot: each action is rated by the points that it should gain over leaving things as they are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gemstones.appraisal import Appraisal, Haul, held, plus
from deepseam.rules.core import Action
from deepseam.rules.gemstones import OBSIDIAN, Card, Gem, Pending

Verdict = tuple[float, Reason]


class Judge(Appraisal):
    KEEPING = 1.25
    """How much more than its plain value a gem should fetch on a later day."""
    EXPOSURE = 0.35
    """The chance that a gem left in the cart is lost before the evening."""

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        asked = self.table.pending[-1]
        return [Rating(action, *self._verdict(asked, action, len(actions))) for action in actions]

    def _verdict(self, asked: Pending, action: Action, choices: int) -> Verdict:
        args, mine = action.args, self.mine
        match action.verb:
            case "mine":
                return self.mining()
            case "leave":
                return self.leaving()
            case "play" | "react":
                card, aim = self.game.cards[args[0]], args[1] if args[1:] else None
                gain, reason = self.reaction(asked, card, aim) if card.is_reaction else self.playing(card, aim)
                return gain - self.card_worth(card), reason
            case "take":
                return self.taking(asked, args[0]), Reason("best-gem", {"gem": args[0], "points": mine.gain(args[0])})
            case "swap":
                return self.swapping(asked.other, *args), Reason("best-swap", {"gave": args[0], "got": args[1]})
            case "spend" if asked.kind == "rescue":
                saved = Reason("avert-accident", {"points": round(mine.worth - mine.safe_worth)})
                return self.stake(mine) - self.token, saved
            case "spend":
                return -self.token - self.CLEAR_CART, Reason("clear-cart")
            case "decline" if asked.kind == "rescue":
                return 0, Reason("keep-token")
            case "decline":
                return 0, Reason("save-reaction" if choices > 1 else "no-reaction")
            case "keep":
                return self.keeping(args[0]), Reason("keep-gem", {"gem": args[0]})
            case "trade":
                return 0, Reason("sell-now", {"points": self.game.market.quote(mine.cart).points})
        return 0, Reason("nothing-better")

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

    def playing(self, card: Card, aim: Any) -> Verdict:
        """What an action card would gain."""
        mine, named = self.mine, {"card": card.id}
        match card.effect:
            case "dig" | "strike":
                gain = self.next_draw(mine) * min(card.draw, card.take) if card.take else self._strike(card.draw)
                return gain, Reason("more-gems", {**named, "points": round(gain)})
            case "protect" if aim == OBSIDIAN:
                return self.clear_cart(mine), Reason("shed-obsidian", named)
            case "protect":
                saved = self.game.market.quote(plus(mine.safe, aim)).points - mine.safe_worth
                return self.EXPOSURE * saved * bool(self.rivals or mine.obsidian), Reason("protect-gem", {"gem": aim})
            case "tidy":
                return self.clear_cart(mine), Reason("shed-obsidian", named)
            case "spill":
                return self.spite * card.take * sum(map(self._spill, self.rivals)), Reason("hurt-rivals", named)
            case "throw":
                target = self.haul(aim)
                gain = self.clear_cart(mine) + self.spite * self.harm(target)
                if target.obsidian and not target.token:
                    return gain, Reason("cause-accident", {**named, "seat": aim})
                return gain, Reason("shed-obsidian", named)
        gain, loss = self.attack(card, mine, self.haul(aim))
        if card.effect == "help":
            reason = Reason("lend-a-hand", {**named, "seat": aim, "chance": round(100 * self._any_obsidian(card))})
        else:
            reason = Reason("rob-rival", {**named, "seat": aim, "points": round(gain)})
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

    def reaction(self, asked: Pending, card: Card, aim: int | None) -> Verdict:
        """What a reaction would save and gain."""
        reason = Reason("block-card", {"card": card.id})
        if card.effect == "pass" or asked.other is None or asked.card is None:
            return self.harm(self.mine) + (0 if aim is None else self.spite * self.harm(self.haul(aim))), reason
        attacker = self.haul(asked.other)
        gain, loss = self.attack(self.game.cards[asked.card], attacker, self.mine)
        back, hurt = self.attack(card, self.mine, attacker)
        return loss + back + self.spite * (gain + hurt), reason

    def taking(self, asked: Pending, gem: Gem) -> float:
        """A gem is worth what it adds, and what it denies the rival."""
        gain = self.mine.gain(gem)
        if asked.other is None:
            return gain
        rival = self.haul(asked.other)
        return gain + self.spite * (rival.gain(gem) if asked.kind == "help" else -rival.gain(None, gem))

    def swapping(self, other: int | None, give: Gem, get: Gem) -> float:
        return self.mine.gain(get, give) - (0 if other is None else self.spite * self.haul(other).gain(give, get))

    def keeping(self, gem: Gem) -> float:
        """Keep a gem that earns nothing extra today."""
        market, cart = self.game.market, self.mine.cart
        return self.KEEPING * market.values[gem] - market.quote(cart).points + market.quote(plus(cart, gem, -1)).points
