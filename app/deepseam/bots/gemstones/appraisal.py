"""What carts, cards and tokens are worth in pie points, from public facts alone."""

from __future__ import annotations

from deepseam.rules.gemstones import OBSIDIAN, VALUABLES, Card, Gem, Gemstones, State, View
from deepseam.rules.gemstones.trade import Counts, tally

EMPTY: Counts = (0,) * len(VALUABLES)
_PLACE = {gem: place for place, gem in enumerate(VALUABLES)}


def plus(counts: Counts, gem: Gem, change: int = 1) -> Counts:
    changed = list(counts)
    changed[_PLACE[gem]] += change
    return tuple(changed)


def held(counts: Counts) -> list[Gem]:
    return [gem for gem, count in zip(VALUABLES, counts, strict=True) if count]


class Haul:
    """One dwarf's gems. `gems` counts the cart, chest and protected gems together, and is what the methods vary."""

    def __init__(self, game: Gemstones, table: State | View, seat: int) -> None:
        dwarf = table.dwarfs[seat]
        safe = [*dwarf.chest, *(each.gem for each in dwarf.protected)]
        self.cart, self.safe, self.gems = tally(dwarf.cart), tally(safe), tally([*dwarf.cart, *safe])
        self.obsidian, self.token = dwarf.cart.count(OBSIDIAN), dwarf.experience
        self._quote = game.market.quote
        self.safe_worth = self._quote(self.safe).points
        request = game.layout.requests[table.requests[-1]]
        self._prize = request.points if table.claimed_by is None and dwarf.in_mine else 0
        self._needs = [(_PLACE[gem], count + dwarf.chest.count(gem)) for gem, count in request.gems.items()]
        self.worth = self.worth_of(self.gems)

    def prize(self, gems: Counts) -> int:
        """What the request would pay for leaving with these gems."""
        for place, count in self._needs:
            if gems[place] < count:
                return 0
        return self._prize

    def worth_of(self, gems: Counts) -> float:
        return self._quote(gems).points + self.prize(gems)

    def gain(self, got: Gem | None, gave: Gem | None = None) -> float:
        """The change in worth on getting one gem, giving one up, or both."""
        gems = plus(self.gems, got) if got else self.gems
        return self.worth_of(plus(gems, gave, -1) if gave else gems) - self.worth


class Appraisal:
    """One seat's rules of thumb. The table may be a state: no hand, deck or generator in it is ever read."""

    CARD = 3.0
    """A card kept for a later day."""
    TOKEN = 5.0
    """An experience token kept for a later day."""
    CLEAR_CART = 6.0
    """The safe draws that a cart with no obsidian still has coming."""

    def __init__(self, game: Gemstones, table: State | View, seat: int) -> None:
        self.game, self.table, self.seat = game, table, seat
        self.days_left = game.last_day - len(table.requests)
        self.rivals = [other for other in range(game.players) if other != seat and table.dwarfs[other].in_mine]
        self.spite = 1 / (game.players - 1)
        """How much one rival's loss counts beside one's own gain."""
        in_bag = max(1, sum(table.bag.values()))
        self.odds = {gem: table.bag[gem] / in_bag for gem in VALUABLES if table.bag[gem]}
        self.risk = table.bag[OBSIDIAN] / in_bag
        self.token = self.TOKEN if self.days_left else game.layout.leftovers.experience
        self._hauls: dict[int, Haul] = {}
        self._draws: dict[Haul, float] = {}
        self.mine = self.haul(seat)

    def haul(self, seat: int) -> Haul:
        if seat not in self._hauls:
            self._hauls[seat] = Haul(self.game, self.table, seat)
        return self._hauls[seat]

    def next_draw(self, haul: Haul) -> float:
        """What one gem from the bag adds to a haul on average, an obsidian adding nothing."""
        if haul not in self._draws:
            self._draws[haul] = sum(chance * haul.gain(gem) for gem, chance in self.odds.items())
        return self._draws[haul]

    def card_worth(self, card: Card) -> float:
        """What is given up by playing a card now."""
        return max(self.game.card_points(card.id), self.CARD if self.days_left else 0)

    def bravery(self, later: int = 0) -> float:
        """The worth of the next exit space, or of one further on."""
        space = self.game.layout.exits[min(len(self.table.exits) + later, self.game.players - 1)]
        return space.points + space.cards * (self.CARD if self.days_left else self.game.layout.leftovers.action)

    def stake(self, haul: Haul) -> float:
        """What an accident would cost, less the token that it would bring."""
        return haul.worth - haul.safe_worth + self.bravery() - (0 if haul.token else self.token)

    def second_obsidian(self, haul: Haul) -> float:
        """The cost of a second obsidian: the stake, or the token if that is cheaper."""
        return min(self.stake(haul), self.token) if haul.token else self.stake(haul)

    def clear_cart(self, haul: Haul) -> float:
        """How much better off a dwarf is with no obsidian than with one."""
        return self.CLEAR_CART

    def harm(self, haul: Haul) -> float:
        """The cost of being given an obsidian."""
        return self.second_obsidian(haul) if haul.obsidian else self.clear_cart(haul)
