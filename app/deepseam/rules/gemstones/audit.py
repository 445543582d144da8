"""Checking that a state is one that play could go on from."""

from __future__ import annotations

from collections import Counter

from deepseam.rules.core.checks import failed, miscount, within
from deepseam.rules.gemstones.gems import can_choose
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN
from deepseam.rules.gemstones.setup import Setup
from deepseam.rules.gemstones.state import (
    Catching,
    Digging,
    Exchanging,
    Helping,
    Keeping,
    Mining,
    Pending,
    Reacting,
    Rescuing,
    State,
    Stealing,
    Striking,
    Swapping,
    Taking,
)

_CHOICES = {"dig": Digging, "help": Helping, "steal": Stealing, "catch": Catching, "strike": Striking, "swap": Swapping}
"""The decision that each effect leads to."""


def audit(game: Setup, state: State) -> list[str]:
    """Each stage relies on the one before, so the first to complain is the last."""
    return _shape(game, state) or _pieces(game, state) or _course(game, state) + _decisions(game, state)


def _shape(game: Setup, state: State) -> list[str]:
    named = [state.active, state.claimed_by, *(token.seat for token in state.exits)]
    named += [seat for decision in state.pending for seat in (decision.seat, decision.other)]
    day = len(state.requests)
    return failed(
        {
            f"there are {len(state.dwarfs)} dwarfs for {game.players} players": len(state.dwarfs) == game.players,
            "a seat is out of range": within((seat for seat in named if seat is not None), 0, game.players),
            "the day or the turn is out of range": 1 <= day <= game.last_day and state.turns >= 0,
            "the scores are not one for each day": all(len(dwarf.days) == day for dwarf in state.dwarfs),
            "the bag does not list every kind of gem": set(state.bag) == set(GEMS),
            "the bag is miscounted": all(0 <= count <= game.full_bag.get(gem, 0) for gem, count in state.bag.items()),
        }
    )


def _pieces(game: Setup, state: State) -> list[str]:
    gems = [*Counter(state.bag).elements(), *state.tray]
    cards = [*state.deck, *state.discards]
    for dwarf in state.dwarfs:
        gems += [*dwarf.cart, *dwarf.chest, *(each.gem for each in dwarf.protected)]
        cards += [*dwarf.hand, *(each.card for each in dwarf.protected)]
    return [
        *miscount("gems", Counter(game.full_bag).elements(), gems),
        *miscount("cards", game.full_deck, cards),
        *miscount("requests", range(len(game.layout.requests)), state.request_deck, state.requests),
    ]


def _course(game: Setup, state: State) -> list[str]:
    dwarfs, pending = state.dwarfs, state.pending
    out = [seat for seat, dwarf in enumerate(dwarfs) if not dwarf.in_mine]
    limits = [2 if Rescuing(seat) in pending else 1 for seat in range(game.players)]
    protected = [each for dwarf in dwarfs for each in dwarf.protected]
    return failed(
        {
            "the exit spaces do not match the dwarfs who are out": sorted(token.seat for token in state.exits) == out,
            "it is evening only when every dwarf is out": state.evening == (len(out) == game.players),
            "a chest is too full": all(len(dwarf.chest) <= game.layout.chest for dwarf in dwarfs),
            "obsidian is in a chest": all(OBSIDIAN not in dwarf.chest for dwarf in dwarfs),
            "a gem is on a card that cannot hold it": all(
                each.gem in game.protectable and game.cards[each.card].effect == "protect" for each in protected
            ),
            "an accident was missed": all(
                d.cart.count(OBSIDIAN) <= most for d, most in zip(dwarfs, limits, strict=True)
            ),
        }
    )


def _decisions(game: Setup, state: State) -> list[str]:
    """One waits at a time, but in the evening one for each seat."""
    pending = state.pending
    over = state.evening and len(state.requests) == game.last_day
    most = len({decision.seat for decision in pending}) if state.evening else 1
    return failed(
        {
            "a decision is pending until the game is over, and none after": bool(pending) != over,
            "too many decisions": len(pending) <= most,
            "a pending decision cannot be made": all(_can_be_decided(game, state, decision) for decision in pending),
        }
    )


def _can_be_decided(game: Setup, state: State, decision: Pending) -> bool:
    dwarf = state.dwarfs[decision.seat]
    if isinstance(decision, Keeping):
        return state.evening and not state.tray
    if not dwarf.in_mine:
        return False
    if isinstance(decision, Mining):
        return decision.seat == state.active and not state.tray
    if isinstance(decision, Rescuing):
        return dwarf.experience and dwarf.cart.count(OBSIDIAN) == 2 and not state.tray
    return _card_can_go_on(game, state, decision)


def _card_can_go_on(game: Setup, state: State, decision: Reacting | Taking | Exchanging) -> bool:
    card = game.cards.get(decision.card)
    others = [None] if isinstance(decision, Digging | Striking) else state.rivals(decision.seat)
    if card is None or decision.other not in others:
        return False
    if isinstance(decision, Reacting):
        return card.id in game.answerable and state.tray == ([OBSIDIAN] if card.effect in ("throw", "pass") else [])
    return type(decision) is _CHOICES.get(card.effect) and can_choose(state, decision)
