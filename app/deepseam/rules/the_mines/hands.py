"""Setting cards of a hand aside, and discarding them (TM-3)."""

from __future__ import annotations

from deepseam.rules.the_mines import events
from deepseam.rules.the_mines.actions import (
    Discard,
    Pick,
)
from deepseam.rules.the_mines.play import Play
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Fighting


def pick(play: Play, decision: Acting | Fighting | Buying, action: Pick) -> None:
    """Set a card aside, unseen, for a dig, a fight or a payment."""
    picks, seat = play.state.picks, decision.seat
    picks[seat] = tuple(sorted((*picks[seat], action.card)))
    play.tell(events.Picked(seat=seat, card=action.card, secret=True))


def discard(play: Play, decision: Discarding, action: Discard) -> None:
    play.spend(decision.seat, (action.card,))
    play.tell(events.Discarded(seat=decision.seat, card=action.card, barrier=True))
