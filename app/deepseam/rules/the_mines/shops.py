"""TM-14: shops."""

from __future__ import annotations

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.the_mines.cards import give, spend_picks, turn_up, without
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import Decision, State


def open_shop(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    state.offer = tuple(turn_up(state, kit.layout.shop_cards, events))
    if state.offer:
        state.pending.append(Decision("shop", seat))
        events.append(loose("shop-opened", seat, {"place": state.places[seat], "cards": state.offer}, barrier=True))


def buy(kit: Kit, state: State, seat: int, events: list[Event], card: str) -> None:
    state.basket = tuple(sorted((*state.basket, card)))
    events.append(loose("chose", seat, {"card": card}))


def pay(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """One payment covers the whole basket, with no change."""
    basket, paid = state.basket, spend_picks(state, seat)
    give(state, seat, basket)
    state.offer = tuple(without(state.offer, basket))
    data = {"cards": basket, "price": kit.total(basket), "paid": paid, "total": kit.total(paid)}
    events.append(loose("bought", seat, data, barrier=True))
    leave(kit, state, seat, events)


def leave(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """The shop closes, and its unsold cards are discarded."""
    events.append(loose("shop-closed", seat, {"cards": state.offer}))
    state.discards += state.offer
    state.offer = state.basket = state.picks[seat] = ()
    state.pending.pop()
