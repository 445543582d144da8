"""Checking that a state, perhaps from a damaged save, can be played on."""

from __future__ import annotations

from deepseam.rules.core.checks import failed, miscount, within
from deepseam.rules.gold_mine.mine import BARE, Mine
from deepseam.rules.gold_mine.setup import Setup
from deepseam.rules.gold_mine.state import (
    Acting,
    Chasing,
    Duelling,
    Emerging,
    Escaping,
    Laying,
    Moving,
    Opening,
    Placing,
    State,
    Walking,
)

_STACKS = {
    (Opening,),
    (Laying,),
    (Moving,),
    (Acting,),
    (Acting, Escaping, Placing),
    *((Acting, kind) for kind in (Walking, Emerging, Duelling, Placing, Escaping, Chasing)),
}
"""The runs of decisions that can be waiting."""


def audit(game: Setup, state: State) -> list[str]:
    """Each check relies on those before it, so the first to complain has the last word."""
    return _seats(game, state) or _tiles(game, state) or _pieces(game, state) or _decisions(game, state)


def _seats(game: Setup, state: State) -> list[str]:
    seats = [state.first, state.active, *(seat for each in state.pending for seat in (each.seat, each.miner))]
    faces = list(state.dice)
    if duel := state.duel:
        seats += [duel.challenger, duel.defender, duel.winner or 0]
        faces += [face for pair in duel.pairs for face in pair]
    if state.result:
        seats += state.result.winners
    lists = (state.hands, state.miners, state.held, state.gold_tokens, state.bat_tokens)
    return failed(
        {
            "a list does not have one entry a seat": all(len(each) == game.players for each in lists),
            "a seat does not exist": within(seats, 0, game.players),
            "the dice cannot show that": len(state.dice) <= 2 and all(1 <= face <= 6 for face in faces),
            "a count is negative": min(state.turns, state.restarts) >= 0,
        }
    )


def _tiles(game: Setup, state: State) -> list[str]:
    laid, drawn = [each.tile for each in state.laid], [] if state.drawn is None else [state.drawn]
    if wrong := miscount("tiles", range(len(game.tiles)), laid, drawn, state.stack, *state.hands):
        return wrong
    if state.laid[:1] != BARE:
        return ["the mine does not start with the entrance"]
    mine = Mine.of(game.mine_rules, BARE)
    for each in state.laid[1:]:
        if each.rotation not in range(4) or not mine.matches(each):
            return [f"tile {each.tile} does not fit where it lies"]
        mine = mine.grown(each)
    most = game.layout.hand if game.has_hands and not state.opening else 0
    return failed({"a hand holds too many tiles": max(map(len, state.hands)) <= most})


def _pieces(game: Setup, state: State) -> list[str]:
    mine = game.mine(state.laid)
    mined = [mine.at[place[:2]].tile for place in mine.chambers]
    given = [number for nuggets in game.first_nuggets() for number in nuggets]
    places = {nugget.place for nugget in state.nuggets}
    return miscount("nuggets", mined + given, [nugget.number for nugget in state.nuggets], *state.held) + failed(
        {
            "two nuggets share a chamber": len(places) == len(state.nuggets),
            "a nugget lies outside the chambers": places.issubset(mine.chambers),
            "a miner is outside the mine": mine.reachable.issuperset(state.miners),
            "gold tokens are out of range": all(0 <= count <= game.gold_tokens for count in state.gold_tokens),
            "bat tokens are out of range": all(0 <= count <= game.bat_tokens for count in state.bat_tokens),
        }
    )


def _decisions(game: Setup, state: State) -> list[str]:
    if state.result:
        return failed({"the result is not the table's": not state.pending and state.result == game.winners(state)})
    if tuple(map(type, state.pending)) not in _STACKS:
        return ["the decisions waiting make no turn"]
    decision, mine, duel = state.pending[-1], game.mine(state.laid), state.duel
    kind = type(decision)
    return failed(
        {
            "the turn is another seat's": state.pending[0].seat == state.active,
            "the decision does not belong to this part of the game": kind is Laying
            or state.opening == (kind is Opening),
            "the opening cannot go on": not state.opening or (game.opening_left(state) > 0 and mine.can_grow),
            "the drawn tile and the decision disagree": (kind is Laying) == (state.drawn is not None),
            "the drawn tile fits nowhere": state.drawn is None or mine.has_room_for(state.drawn),
            "a walk is too long or too short": kind is not Walking or 1 <= decision.steps <= 6,
            "there is no passage to come out of": kind is not Emerging or mine.exits(state.miners[decision.seat]),
            "no duel is being fought": kind is not Duelling or (duel and duel.winner is None and len(duel.pairs) < 3),
            "the loser has no nugget to give up": kind is not Placing or game.can_lose_nugget(state, decision.miner),
        }
    )
