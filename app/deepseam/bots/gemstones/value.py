"""How good a position is for a seat."""

from __future__ import annotations

from math import tanh

from deepseam.bots.brain import lead
from deepseam.rules.gemstones import Gemstones, State

CARD_WORTH = 7.5
TOKEN_WORTH = 5.5
"""In pie points, to a seat that picks its moment to use them."""
SURE_LEAD = 40
"""Roughly the lead that one day's luck can overturn."""


def value(game: Gemstones, state: State, seat: int) -> float:
    """From -1 to 1: the lead over the best rival, which is the surer the fewer days are left."""
    days_left = game.last_day - len(state.requests)
    if not state.evening:
        days_left += 1
    worths = [_worth(game, state, each) for each in range(game.players)]
    return tanh(lead(worths, seat) / (1 + SURE_LEAD * days_left**0.5))


def _worth(game: Gemstones, state: State, seat: int) -> float:
    dwarf = state.dwarfs[seat]
    if not state.pending:
        return game.points(state, seat)
    gems = game.market.trade([*dwarf.cart, *dwarf.chest, *(each.gem for each in dwarf.protected)])
    token = TOKEN_WORTH if dwarf.experience else 0
    return game.points(state, seat) + gems.points + CARD_WORTH * len(dwarf.hand) + token
