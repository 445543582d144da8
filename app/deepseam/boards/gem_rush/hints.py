"""The next gesture towards a plan, where that takes a draft: a new room, a payment or a discard."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.paying import Offer, offers, open_draft, readings, tag_of
from deepseam.boards.gem_rush.things import (
    GemCard,
)
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import GemRush, View
from deepseam.rules.gem_rush.actions import (
    Discard,
    LayRoom,
    Opening,
    PayWith,
)
from deepseam.table.model.moves import Move


def _taps(moves: Sequence[Move]) -> dict[str, Move]:
    return {move.pick: move for move in moves if move.to is None}


def towards_laying(moves: Sequence[Move], now: LayRoom, wanted: LayRoom) -> Move | None:
    taps = _taps(moves)
    if cancel := taps.get("choice:cancel"):
        return cancel
    if now == wanted:
        return taps.get("choice:lay")
    if now.tile == wanted.tile:
        return taps.get("turn")
    return next((move for move in moves if move.draft and move.draft.lay and move.draft.lay.tile != now.tile), None)


def towards_paying(game: GemRush, sight: Sight[View], moves: Sequence[Move], plan: Sequence[Action]) -> Move | None:
    """Towards a payment that agrees with the start of the plan."""
    view, opening = sight.view, plan[0] if isinstance(plan[0], Opening) else None
    draft, tag, taps = open_draft(game, sight), tag_of(view, opening), _taps(moves)
    if draft is None:
        return next((move for move in moves if move.to == tag), None)
    if tag_of(view, draft.opening) != tag:
        return taps.get("choice:cancel")
    every = offers(game, sight, opening)
    fitting, ways = _agreeing(game, view, every, plan), readings(every, draft)
    if any(way in fitting for way in ways):
        return taps.get("choice:build" if ways[0] in fitting else "choice:reading")
    return taps.get(GemCard(min({*fitting[0][1].cards} ^ {*draft.cards})).id) if fitting else None


def _agreeing(game: GemRush, view: View, every: Sequence[Offer], plan: Sequence[Action]) -> list[Offer]:
    """Just the plan's payment if it finishes one; otherwise all that hold its cards."""
    end = next((index + 1 for index, action in enumerate(plan) if isinstance(action, PayWith)), None)
    wanted = {*plan[:end]}
    if end is None:
        return [offer for offer in every if wanted <= {*game.payment_run(view, *offer)}]
    return [offer for offer in every if wanted == {*game.payment_run(view, *offer)}]


def towards_discarding(sight: Sight[View], moves: Sequence[Move], discard: Discard) -> Move | None:
    """Discard, if just this card is marked; else the card to the pile, once no other is marked."""
    marked = draft_of(sight).cards
    if marked == (discard.card,):
        return next(move for move in moves if move.pick == "choice:discard")
    if other := next((GemCard(card).id for card in marked if card != discard.card), None):
        return next((move for move in moves if move.pick == other), None)
    return next((move for move in moves if move.play == (discard,)), None)
