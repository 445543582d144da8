"""Cards set aside for a dig, a fight or a payment. Nothing is played until one gesture commits them all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from deepseam.rules.core import Action
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.actions import (
    Buy,
    Combo,
    Dig,
    Pay,
    Pick,
)
from deepseam.rules.the_mines.cards import without

Cards = tuple[str, ...]


class Draft(Struct, frozen=True):
    cards: Cards = ()
    wall: int | None = None
    """The place that a dig is aimed at."""
    combo: str | None = None
    """The combo that a proposed dig needs first."""
    wares: tuple[int, ...] = ()
    """The shop's cards that lie on the counter, by their place on the shelf."""

    @property
    def with_combo(self) -> Cards:
        """Every card that it takes out of the hand."""
        return (*self.cards, self.combo) if self.combo else self.cards

    def or_none(self) -> Draft | None:
        return self if self.cards or self.wares else None


def picks(cards: Iterable[str]) -> tuple[Action, ...]:
    return tuple(Pick(card) for card in cards)


def of_kind(game: TheMines, cards: Iterable[str], kind: str) -> list[str]:
    return [card for card in cards if game.cards[card].kind == kind]


def cheapest(game: TheMines, cards: Sequence[str], icons: int, most: int) -> Cards | None:
    """At most so many of the cards, with enough icons and the fewest lost. The Crystal comes back, so it is free."""
    ways: dict[tuple[int, int], tuple[int, Cards]] = {(0, 0): (0, ())}
    for card in cards:
        strength = game.cards[card].strength
        price = 0 if card in game.crystals else strength
        for (total, count), (lost, chosen) in list(ways.items()):
            if total < icons and count < most:
                key, way = (min(icons, total + strength), count + 1), (lost + price, (*chosen, card))
                ways[key] = min(ways.get(key, way), way)
    enough = [(lost, count, chosen) for (total, count), (lost, chosen) in ways.items() if total >= icons]
    return min(enough)[2] if enough else None


class Digging:
    """What the hand of the miner whose turn it is can do to the walls round it."""

    def __init__(self, game: TheMines, view: View) -> None:
        self.game = game
        self.view = view
        turn = view.turn
        self.walls = game.walls(view)
        playable = [card for card in without(view.hand, view.picks) if card != view.crystal or card not in turn.played]
        self.tools = of_kind(game, playable, "action")
        self.combos = [] if turn.played or view.picks else sorted(of_kind(game, playable, "combo"), key=self._loss)

    def _loss(self, card: str) -> int:
        return 0 if card == self.view.crystal else self.game.cards[card].strength

    def room(self, combo: str | None) -> int:
        """How many action cards a draft may hold."""
        return self.game.cards[combo].strength if combo else self.view.turn.plays - len(self.view.picks)

    def total(self, cards: Cards) -> int:
        return self.game.total(self.view.picks + cards)

    def strongest(self) -> int:
        most = max(map(self.room, [None, *self.combos]))
        return self.total(tuple(sorted(self.tools, key=lambda card: -self.game.cards[card].strength)[:most]))

    def propose(self, wall: int, start: Cards = ()) -> Draft | None:
        """The cheapest way through a wall, with a combo only if there is no other."""
        for combo in (None, *self.combos):
            needed, room = self.walls[wall] - self.total(start), self.room(combo) - len(start)
            if (more := cheapest(self.game, without(self.tools, start), needed, room)) is not None:
                return Draft(start + more, wall, combo)
        return None

    def run(self, draft: Draft, wall: int) -> tuple[Action, ...]:
        """The actions that dig with a draft; none if it is too weak."""
        if self.total(draft.cards) < self.walls[wall]:
            return ()
        run = (*picks(draft.cards), Dig(wall))
        return (Combo(draft.combo), *run) if draft.combo else run


class Shopping:
    """What lies on the counter, and what it comes to."""

    def __init__(self, game: TheMines, view: View, draft: Draft) -> None:
        self.game = game
        self.view = view
        self.draft = draft
        self.already_chosen = self.shelf_places(view.basket, ())
        """Wares that were put in the basket before this draft."""
        self.basket = self.already_chosen + draft.wares
        self.price = game.total([view.offer[ware] for ware in self.basket])
        self.paid = game.total(view.picks + draft.cards)
        self.coins = [card for card in without(view.hand, view.picks) if card != view.crystal]
        self.purse = game.total([*view.picks, *self.coins])

    def shelf_places(self, cards: Iterable[str], taken: Sequence[int]) -> tuple[int, ...]:
        found: list[int] = []
        for card in cards:
            found.append(
                next(i for i, ware in enumerate(self.view.offer) if ware == card and i not in (*taken, *found))
            )
        return tuple(found)

    def can_add(self, ware: int) -> bool:
        return self.price + self.game.cards[self.view.offer[ware]].strength <= self.purse

    def payment(self, start: Cards = ()) -> Cards:
        """The cheapest cards that cover the price."""
        needed = self.price - self.game.total(self.view.picks + start)
        return start + (cheapest(self.game, without(self.coins, start), needed, len(self.coins)) or ())

    def run(self) -> tuple[Action, ...]:
        if not self.basket or self.paid < self.price:
            return ()
        return (*(Buy(self.view.offer[ware]) for ware in self.draft.wares), *picks(self.draft.cards), Pay())
