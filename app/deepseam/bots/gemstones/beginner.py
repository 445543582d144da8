"""The `easy` bot: it goes by nerve instead of odds, overlooks cards and bonuses, and forgets the chest."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.brain import trailing
from deepseam.rules.core import Action, Rng, having
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.actions import CardAction, Done, Leave, React, Spend, Swap, Take
from deepseam.rules.gemstones.state import Mining

NOTICES_A_CARD = 0.3
"""The chance, on each turn, of playing a card, with no thought of whether its moment has come."""
BOLDEST = 24
"""Holding an obsidian, it leaves if the cart's plain value passes a whim between 0 and this."""


def beginner(game: Gemstones, view: View, actions: Sequence[Action], rng: Rng) -> Action:
    decision, values = view.pending[-1], game.market.values
    spared = trailing([dwarf.points for dwarf in view.dwarfs], decision.seat)
    actions = [action for action in actions if not _hurts_only(spared, game, view, action)]
    if isinstance(decision, Mining):
        return _turn(game, view.dwarfs[decision.seat].cart, actions, rng)
    if takes := having(actions, Take):
        return max(takes, key=lambda take: values[take.gem])
    if swaps := having(actions, Swap):
        swap = max(swaps, key=lambda swap: values[swap.get] - values[swap.give])
        return Done() if values[swap.get] <= values[swap.give] and Done() in actions else swap
    reactions = having(actions, React)
    return rng.choice(reactions) if reactions else actions[0]


def _hurts_only(seats: frozenset[int], game: Gemstones, view: View, action: Action) -> bool:
    if not isinstance(action, CardAction):
        return False
    if game.cards[action.card].effect == "spill":
        return seats.issuperset(view.rivals(view.pending[-1].seat))
    return action.aim in seats


def _turn(game: Gemstones, cart: Sequence[Gem], actions: Sequence[Action], rng: Rng) -> Action:
    plays = [action for action in actions if isinstance(action, CardAction)]
    if plays and rng.fraction() < NOTICES_A_CARD:
        return rng.choice(plays)
    if OBSIDIAN in cart and sum(game.market.values.get(gem, 0) for gem in cart) > rng.below(BOLDEST):
        return Spend() if Spend() in actions else Leave()
    return actions[0]
