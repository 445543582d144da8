"""How `hard` feeds the furnace: with the cards that will be missed least, wherever they are."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gem_rush.guesses import Guesses
from deepseam.bots.gem_rush.planner import without
from deepseam.bots.gem_rush.value import Lookahead
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import Burn, View
from deepseam.rules.gem_rush.actions import (
    BurnCard,
)

UNSEEN_CARD = 0.12
"""The points lost by burning a card off the deck: it may be a special gem, which would have come round again."""
HELD_CARD = 0.3
"""What a card within the hand limit is worth, besides what it promises for the next turn."""


def rate_burns(worth: Worth, view: View, burn: Burn, actions: Sequence[Action]) -> list[Rating]:
    game, guesses, losses = worth.game, Guesses(worth, view), {}
    turns_after = -((len(view.burnt) + burn.left - len(game.cards)) // game.burn)
    for seat, hand in enumerate(view.hands):
        wait = (seat - view.mover - 1) % game.players
        turns_left = max(0, -((wait - turns_after) // game.players))
        holder = Lookahead(worth, replace(view, mover=seat, used=()), guesses, turns_left=turns_left)
        cell, cards = view.dwarves[seat], hand or ()
        whole = holder.resting(cell, cards)
        needed = HELD_CARD if turns_left and len(cards) <= holder.limit else 0.0
        for card in cards:
            losses[card] = whole - holder.resting(cell, without(cards, card)) + needed
    return [
        Rating(action, -losses[action.card], Reason("least-needed"))
        if isinstance(action, BurnCard)
        else Rating(action, -UNSEEN_CARD, Reason("spare-hands"))
        for action in actions
    ]
