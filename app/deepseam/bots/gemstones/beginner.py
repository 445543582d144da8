"""The `easy` bot: it goes by nerve instead of odds, overlooks cards and bonuses, and forgets the chest."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.rules.core import Action, Rng
from deepseam.rules.gemstones import OBSIDIAN, Gemstones, View

NOTICES_A_CARD = 0.3
"""The chance, on each turn, of playing a card, with no thought of whether its moment has come."""
BOLDEST = 24
"""Holding an obsidian, it leaves if the cart's plain value passes a whim between 0 and this."""


def beginner(game: Gemstones, view: View, actions: Sequence[Action], rng: Rng) -> Action:
    asked, values = view.pending[-1], game.market.values
    by_verb: dict[str, list[Action]] = {}
    for action in actions:
        by_verb.setdefault(action.verb, []).append(action)
    if asked.kind == "turn":
        cart = view.dwarfs[asked.seat].cart
        if "play" in by_verb and rng.fraction() < NOTICES_A_CARD:
            return rng.choice(by_verb["play"])
        if OBSIDIAN in cart and sum(values.get(gem, 0) for gem in cart) > rng.below(BOLDEST):
            return by_verb.get("spend", by_verb["leave"])[0]
        return actions[0]
    if "take" in by_verb:
        return max(by_verb["take"], key=lambda take: values[take.args[0]])
    if "swap" in by_verb:
        swap = max(by_verb["swap"], key=lambda swap: values[swap.args[1]] - values[swap.args[0]])
        return swap if values[swap.args[1]] > values[swap.args[0]] else by_verb.get("done", [swap])[0]
    return rng.choice(by_verb["react"]) if "react" in by_verb else actions[0]
