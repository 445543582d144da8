"""The Build action: sites and locomotives, and the ways to pay for them."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from deepseam.rules.core import Action
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line.goods import spend
from deepseam.rules.daffodil_line.powers import UNLIMITED, effect
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.route import Headway, claim, open_until
from deepseam.rules.daffodil_line.state import (
    COAL,
    DAFFODIL,
    GOODS,
    IRON,
    NOBODY,
    RUBBLE,
    STEEL,
    STONE,
    Log,
    State,
    Task,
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


def terms_for(railway: Railway, cards: Sequence[int], good: int) -> Terms:
    """Contracts 6, 9, 14, 15, 17 and 25."""
    if not cards or good == DAFFODIL:
        return PLAIN
    kind = "rubble-for-stone" if good == STONE else "iron-for-steel"
    swapping = [contract for number in cards if (contract := railway.contracts[number]).effect == kind]
    rate = min([contract.amount for contract in swapping], default=1)
    if good == STONE:
        return Terms(effect(railway, cards, "stone-discount"), sum(each.times for each in swapping), RUBBLE, rate)
    return Terms(0, UNLIMITED if swapping else 0, IRON, rate)


def ways_to_pay(goods: Sequence[int], good: int, cost: int, terms: Terms) -> range:
    """Each number of swaps with which these goods cover a cost."""
    cost = max(0, cost - terms.discount)
    return range(max(0, cost - goods[good]), min(cost, terms.swaps, goods[terms.substitute] // terms.rate) + 1)


def open_sites(railway: Railway, state: Headway) -> list[int]:
    """DL-19: the free stone, steel and daffodil sites that the work has reached."""
    limit, owners = open_until(railway, state), state.owners
    return [spot for spot in railway.building_sites if spot < limit and owners[spot] == NOBODY]


def builds(railway: Railway, state: State, seat: int, cards: Sequence[int]) -> list[Action]:
    """All that a seat could build or buy with these contracts in force."""
    goods, found = state.players[seat].goods, []
    for spot in open_sites(railway, state):
        good = PAID_IN[railway.spots[spot].kind]
        if cards or goods[good] >= state.costs[spot]:
            for swaps in ways_to_pay(goods, good, state.costs[spot], terms_for(railway, cards, good)):
                found.append(Action("build", (spot, swaps) if swaps else (spot,)))
    if state.shed_open:
        terms = terms_for(railway, cards, STEEL)
        for number in sorted(state.shed):
            cost = railway.locomotives[number].steel
            if terms.swaps or goods[STEEL] >= cost:
                for swaps in ways_to_pay(goods, STEEL, cost, terms):
                    found.append(Action("buy", (number, swaps) if swaps else (number,)))
    return found


def build_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return builds(railway, state, task.seat, state.players[task.seat].played)


def price_of(railway: Railway, cards: Sequence[int], action: Action) -> dict[int, int]:
    """The goods that a `build` or `buy` costs with these contracts in force."""
    target, swaps = (*action.args, 0)[:2]
    if action.verb == "buy":
        good, cost = STEEL, railway.locomotives[target].steel
    else:
        good, cost = PAID_IN[railway.spots[target].kind], railway.spots[target].cost
    terms = terms_for(railway, cards, good)
    price = {good: cost - terms.discount - swaps, terms.substitute: swaps * terms.rate}
    return {good: amount for good, amount in price.items() if amount > 0}


def _pay(railway: Railway, state: State, seat: int, action: Action) -> dict[str, int]:
    player = state.players[seat]
    price = price_of(railway, player.played, action)
    for good, amount in price.items():
        spend(state, player, good, amount)
    return {GOODS[good]: amount for good, amount in price.items()}


def build(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    log.append(loose("built", task.seat, {"spot": action.args[0], "paid": _pay(railway, state, task.seat, action)}))
    claim(railway, state, task.seat, action.args[0], log)


def buy(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-29: the coal comes with the locomotive, and the old one goes back."""
    player, number = state.players[task.seat], action.args[0]
    paid = _pay(railway, state, task.seat, action)
    if player.locomotive:
        return_locomotive(railway, state, task.seat, log)
    coal = state.shed.pop(number)
    player.locomotive = number
    player.goods[COAL] += coal
    log.append(loose("bought", task.seat, {"locomotive": number, "paid": paid, "coal": coal}))


def return_locomotive(railway: Railway, state: State, seat: int, log: Log) -> None:
    """DL-29: back to the shed, restocked from the bag as far as possible."""
    player = state.players[seat]
    coal = min(railway.locomotives[player.locomotive].coal, state.bag[COAL])
    state.bag[COAL] -= coal
    state.shed[player.locomotive] = coal
    log.append(loose("returned", seat, {"locomotive": player.locomotive, "coal": coal}))
    player.locomotive = player.copied = 0
