"""Checking that a state is one that play could go on from."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from deepseam.rules.core.checks import failed, miscount, within
from deepseam.rules.gemstones.cards import can_choose
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN
from deepseam.rules.gemstones.state import Pending, State

if TYPE_CHECKING:
    from deepseam.rules.gemstones.game import Gemstones


def audit(game: Gemstones, state: State) -> list[str]:
    """Each stage relies on the one before, so the first to complain is the last."""
    return _shape(game, state) or _pieces(game, state) or _course(game, state)


def _shape(game: Gemstones, state: State) -> list[str]:
    named = [state.active, state.claimed_by, *(token.seat for token in state.exits)]
    named += [seat for asked in state.pending for seat in (asked.seat, asked.other)]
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


def _pieces(game: Gemstones, state: State) -> list[str]:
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


def _course(game: Gemstones, state: State) -> list[str]:
    dwarfs, pending = state.dwarfs, state.pending
    out = [seat for seat, dwarf in enumerate(dwarfs) if not dwarf.in_mine]
    limits = [1 + (Pending("rescue", seat) in pending) for seat in range(game.players)]
    protected = [each for dwarf in dwarfs for each in dwarf.protected]
    over = state.evening and len(state.requests) == game.last_day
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
            "a decision is pending until the game is over, and none after": bool(pending) != over,
            "too many decisions": len({asked.seat if state.evening else 0 for asked in pending}) == len(pending),
            "a pending decision cannot be made": all(_can_be_decided(game, state, asked) for asked in pending),
        }
    )


def _can_be_decided(game: Gemstones, state: State, asked: Pending) -> bool:
    dwarf, card = state.dwarfs[asked.seat], game.cards.get(asked.card or "")
    if asked.kind == "chest" or not dwarf.in_mine:
        return asked.kind == "chest" and state.evening and not state.tray
    if asked.kind == "turn":
        return asked.seat == state.active and not state.tray
    if asked.kind == "rescue":
        return dwarf.experience and dwarf.cart.count(OBSIDIAN) == 2 and not state.tray
    has_rival = asked.other is not None and asked.other != asked.seat and state.dwarfs[asked.other].in_mine
    if card is None or not (asked.other is None if asked.kind in ("dig", "strike") else has_rival):
        return False
    if asked.kind == "react":
        return card.id in game.answerable and state.tray == ([OBSIDIAN] if card.effect in ("throw", "pass") else [])
    return card.effect == asked.kind and can_choose(state, asked)
