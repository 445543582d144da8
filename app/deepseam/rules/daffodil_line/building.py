"""The Build action: sites and locomotives, and the ways to pay for them."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from deepseam.rules.daffodil_line.actions import Build, Buy, Purchase
from deepseam.rules.daffodil_line.events import Bought, Built, Returned
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.powers import UNLIMITED, effect
from deepseam.rules.daffodil_line.route import Headway, claim, open_until
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import (
    COAL,
    DAFFODIL,
    GOODS,
    IRON,
    NOBODY,
    RUBBLE,
    STEEL,
    STONE,
    Building,
    State,
)

PAID_IN = {"stone": STONE, "steel": STEEL, "daffodil": DAFFODIL}


class Terms(Struct, frozen=True):
    """What a player's contracts do to prices in one good."""

    discount: int = 0
    swaps: int = 0
    """How many of the good may be replaced in one Build."""
    substitute: int = IRON
    rate: int = 1
    """How much of the substitute replaces one."""


PLAIN = Terms()


def terms_for(game: Setup, cards: Sequence[int], good: int) -> Terms:
    """Contracts 6, 9, 14, 15, 17 and 25."""
    if not cards or good == DAFFODIL:
        return PLAIN
    kind = "rubble-for-stone" if good == STONE else "iron-for-steel"
    swapping = [contract for number in cards if (contract := game.contracts[number]).effect == kind]
    rate = min([contract.amount for contract in swapping], default=1)
    if good == STONE:
        return Terms(effect(game, cards, "stone-discount"), sum(each.times for each in swapping), RUBBLE, rate)
    return Terms(0, UNLIMITED if swapping else 0, IRON, rate)


def ways_to_pay(goods: Sequence[int], good: int, cost: int, terms: Terms) -> range:
    """Each number of swaps with which these goods cover a cost."""
    cost = max(0, cost - terms.discount)
    return range(max(0, cost - goods[good]), min(cost, terms.swaps, goods[terms.substitute] // terms.rate) + 1)


def open_sites(game: Setup, state: Headway) -> list[int]:
    """DL-19: the free stone, steel and daffodil sites that the work has reached."""
    limit, owners = open_until(game, state), state.owners
    return [spot for spot in game.building_sites if spot < limit and owners[spot] == NOBODY]


def builds(game: Setup, state: State, seat: int, cards: Sequence[int]) -> list[Purchase]:
    """All that a seat could build or buy with these contracts in force."""
    goods = state.players[seat].goods
    found: list[Purchase] = []
    for spot in open_sites(game, state):
        good = PAID_IN[game.spots[spot].kind]
        if cards or goods[good] >= state.costs[spot]:
            for swaps in ways_to_pay(goods, good, state.costs[spot], terms_for(game, cards, good)):
                found.append(Build(spot, swaps or None))
    if state.shed_open:
        terms = terms_for(game, cards, STEEL)
        for number in sorted(state.shed):
            cost = game.locomotives[number].steel
            if terms.swaps or goods[STEEL] >= cost:
                for swaps in ways_to_pay(goods, STEEL, cost, terms):
                    found.append(Buy(number, swaps or None))
    return found


def price_of(game: Setup, cards: Sequence[int], action: Purchase) -> dict[int, int]:
    """The goods that a purchase costs with these contracts in force."""
    if isinstance(action, Buy):
        good, cost = STEEL, game.locomotives[action.locomotive].steel
    else:
        good, cost = PAID_IN[game.spots[action.spot].kind], game.spots[action.spot].cost
    terms, swaps = terms_for(game, cards, good), action.swaps or 0
    price = {good: cost - terms.discount - swaps, terms.substitute: swaps * terms.rate}
    return {good: amount for good, amount in price.items() if amount > 0}


def _pay(play: Play, seat: int, action: Purchase) -> dict[str, int]:
    price = price_of(play.game, play.state.players[seat].played, action)
    for good, amount in price.items():
        play.spend(seat, good, amount)
    return {GOODS[good]: amount for good, amount in price.items()}


def build(play: Play, decision: Building, action: Build) -> None:
    play.decided()
    paid = _pay(play, decision.seat, action)
    play.tell(Built(seat=decision.seat, spot=action.spot, paid=paid))
    claim(play, decision.seat, action.spot)


def buy(play: Play, decision: Building, action: Buy) -> None:
    """DL-29: the coal comes with the locomotive, and the old one goes back."""
    seat, player = decision.seat, play.state.players[decision.seat]
    play.decided()
    paid = _pay(play, seat, action)
    if player.locomotive:
        return_locomotive(play, seat)
    coal = play.state.shed.pop(action.locomotive)
    player.locomotive = action.locomotive
    player.goods[COAL] += coal
    play.tell(Bought(seat=seat, locomotive=action.locomotive, paid=paid, coal=coal))


def return_locomotive(play: Play, seat: int) -> None:
    """DL-29: back to the shed, restocked from the bag as far as possible."""
    state, player = play.state, play.state.players[seat]
    coal = min(play.game.locomotives[player.locomotive].coal, state.bag[COAL])
    state.bag[COAL] -= coal
    state.shed[player.locomotive] = coal
    play.tell(Returned(seat=seat, locomotive=player.locomotive, coal=coal))
    player.locomotive = player.copied = 0
