"""Burning cards after each turn of a Crisis (GR-11)."""

from __future__ import annotations

from deepseam.rules.gem_rush.actions import (
    BurnCard,
    BurnDeck,
)
from deepseam.rules.gem_rush.events import (
    Burnt,
)
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import (
    Burn,
)


def burn_deck(play: Play, decision: Burn, action: BurnDeck) -> None:
    _burn(play, decision, play.top_cards(action.count), holder=None)


def burn_card(play: Play, decision: Burn, action: BurnCard) -> None:
    holder = next(seat for seat, hand in enumerate(play.state.hands) if action.card in hand)
    play.remove_from_hand(action.card, holder)
    _burn(play, decision, (action.card,), holder=holder)


def _burn(play: Play, decision: Burn, cards: Cards, *, holder: int | None) -> None:
    state = play.state
    state.burnt += cards
    left = min(decision.left - len(cards), len(play.game.cards) - len(state.burnt))
    play.decided()
    if left:
        play.ask(Burn(left))
    play.tell(Burnt(seat=state.mover, cards=cards, holder=holder, left=left, barrier=holder is None))
