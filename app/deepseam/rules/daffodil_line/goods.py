"""The bag, the Stock Yard and the Works."""

from __future__ import annotations

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line.powers import steel_price
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.state import COAL, GOODS, IRON, RUBBLE, STEEL, STONE, Log, Player, State, Task

TAKE = [act("take", GOODS[good]) for good in (IRON, STONE, COAL)]
CONVERT = {good: act("convert", GOODS[good]) for good in (STEEL, STONE, RUBBLE)}

Recipe = tuple[int, int, int]
"""The good paid, how much of it, and how much is made."""


def spend(state: State, player: Player, good: int, amount: int) -> None:
    """DL-1: iron, stone and coal go into the bag; the rest go to the supply."""
    player.goods[good] -= amount
    if good <= COAL:
        state.bag[good] += amount


def draw_cubes(state: State, count: int) -> list[int]:
    """Take this many cubes from the bag, or all that it holds."""
    bag, below, drawn = state.bag, state.bag_rng.below, []
    total = sum(bag)
    for size in range(total, max(0, total - count), -1):
        pick, cube = below(size), 0
        while pick >= bag[cube]:
            pick -= bag[cube]
            cube += 1
        bag[cube] -= 1
        drawn.append(cube)
    return drawn


def yard_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [TAKE[good] for good in ((IRON, STONE, COAL) if task.coal else (IRON, STONE)) if state.yard[good]]


def take(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-12: one cube from the yard."""
    good = GOODS.index(action.args[0])
    state.yard[good] -= 1
    state.players[task.seat].goods[good] += 1
    log.append(loose("took", task.seat, {"good": GOODS[good]}))
    if task.left > 1:
        state.stack.append(Task("yard", task.seat, task.left - 1, task.coal - (good == COAL), task.card, task.space))


def recipes(railway: Railway, player: Player, card: int = 0) -> dict[int, Recipe]:
    """DL-17: how each good is made at the Works, or by a contract."""
    if card:
        contract = railway.contracts[card]
        made, paid = (STEEL, IRON) if contract.effect == "make-steel" else (STONE, RUBBLE)
        return {made: (paid, contract.amount, 1)}
    figures = railway.layout.actions
    known = {STEEL: (IRON, steel_price(railway, player), 1), STONE: (RUBBLE, figures.stone_price, 1)}
    if railway.scenario.stone_breaking:
        known[RUBBLE] = (STONE, 1, figures.broken_stone)
    return known


def works_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    player = state.players[task.seat]
    return [
        CONVERT[made]
        for made, (paid, price, _) in recipes(railway, player, task.card).items()
        if player.goods[paid] >= price and (made != STONE or state.bag[STONE])
    ]


def convert(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    player, made = state.players[task.seat], GOODS.index(action.args[0])
    paid, price, amount = recipes(railway, player, task.card)[made]
    spend(state, player, paid, price)
    player.goods[made] += amount
    if made == STONE:
        state.bag[STONE] -= amount
    log.append(loose("converted", task.seat, {"paid": {GOODS[paid]: price}, "good": GOODS[made], "amount": amount}))
    if task.left > 1:
        state.stack.append(Task("works", task.seat, task.left - 1, 0, task.card, task.space))
