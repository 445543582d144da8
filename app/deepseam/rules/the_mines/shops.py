"""Shops (TM-14)."""

from __future__ import annotations

from deepseam.rules.the_mines import events
from deepseam.rules.the_mines.actions import (
    Buy,
    Leave,
    Pay,
)
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.play import Play
from deepseam.rules.the_mines.state import Buying


def open_shop(play: Play, seat: int) -> None:
    state = play.state
    state.offer = tuple(play.turn_up(play.game.layout.shop_cards))
    if state.offer:
        play.ask(Buying(seat))
        play.tell(events.ShopOpened(seat=seat, place=state.places[seat], cards=state.offer, barrier=True))


def buy(play: Play, decision: Buying, action: Buy) -> None:
    play.state.basket = tuple(sorted((*play.state.basket, action.card)))
    play.tell(events.Chose(seat=decision.seat, card=action.card))


def pay(play: Play, decision: Buying, action: Pay) -> None:
    """One payment covers the whole basket, with no change."""
    game, state, seat = play.game, play.state, decision.seat
    basket = state.basket
    paid = play.spend_picks(seat)
    play.give(seat, basket)
    state.offer = tuple(without(state.offer, basket))
    play.tell(
        events.Bought(
            seat=seat, cards=basket, price=game.total(basket), paid=paid, total=game.total(paid), barrier=True
        )
    )
    _close_shop(play, seat)


def leave(play: Play, decision: Buying, action: Leave) -> None:
    _close_shop(play, decision.seat)


def _close_shop(play: Play, seat: int) -> None:
    """Its unsold cards are discarded."""
    state = play.state
    play.tell(events.ShopClosed(seat=seat, cards=state.offer))
    state.discards += state.offer
    state.offer = state.basket = state.picks[seat] = ()
    play.decided()
