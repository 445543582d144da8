"""The Stock Yard and the Works."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.daffodil_line.actions import Convert, Take
from deepseam.rules.daffodil_line.events import Converted, Took
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.powers import steel_price
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import (
    COAL,
    GOODS,
    IRON,
    RUBBLE,
    STEEL,
    STONE,
    Converting,
    Player,
    State,
    Taking,
)

TAKE = [Take(GOODS[good]) for good in (IRON, STONE, COAL)]
CONVERT = {good: Convert(GOODS[good]) for good in (STEEL, STONE, RUBBLE)}

Recipe = tuple[int, int, int]
"""The good paid, how much of it, and how much is made."""


def take(play: Play, decision: Taking, action: Take) -> None:
    """DL-12: one cube from the yard."""
    good = GOODS.index(action.good)
    play.decided()
    play.state.yard[good] -= 1
    play.state.players[decision.seat].goods[good] += 1
    play.tell(Took(seat=decision.seat, good=action.good))
    if decision.left > 1:
        coal = decision.coal - 1 if good == COAL else decision.coal
        play.ask(replace(decision, left=decision.left - 1, coal=coal))


def recipes(game: Setup, player: Player, card: int = 0) -> dict[int, Recipe]:
    """DL-17: how each good is made at the Works, or by a contract."""
    if card:
        contract = game.contracts[card]
        made, paid = (STEEL, IRON) if contract.effect == "make-steel" else (STONE, RUBBLE)
        return {made: (paid, contract.amount, 1)}
    figures = game.layout.actions
    known = {STEEL: (IRON, steel_price(game, player), 1), STONE: (RUBBLE, figures.stone_price, 1)}
    if game.scenario.stone_breaking:
        known[RUBBLE] = (STONE, 1, figures.broken_stone)
    return known


def convert(play: Play, decision: Converting, action: Convert) -> None:
    state, seat, made = play.state, decision.seat, GOODS.index(action.good)
    paid, price, amount = recipes(play.game, state.players[seat], decision.card)[made]
    play.decided()
    play.spend(seat, paid, price)
    state.players[seat].goods[made] += amount
    if made == STONE:
        state.bag[STONE] -= amount
    play.tell(Converted(seat=seat, paid={GOODS[paid]: price}, good=action.good, amount=amount))
    if decision.left > 1:
        play.ask(replace(decision, left=decision.left - 1))


def takeable(state: State, coal_allowed: int) -> list[int]:
    """DL-12: the goods of which a cube could be taken from the yard."""
    return [good for good in ((IRON, STONE, COAL) if coal_allowed else (IRON, STONE)) if state.yard[good]]


def makeable(game: Setup, state: State, seat: int, card: int = 0) -> list[int]:
    """DL-17: the goods that a seat could make now, at the Works or by a contract."""
    player = state.players[seat]
    return [
        made
        for made, (paid, price, _) in recipes(game, player, card).items()
        if player.goods[paid] >= price and (made != STONE or state.bag[STONE])
    ]
