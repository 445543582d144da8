"""The next gesture towards a plan, where that takes a draft: a new room, a payment or a discard."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards import Sight
from deepseam.boards.gem_rush import offers, reach
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.offers import Offer
from deepseam.boards.gem_rush.things import (
    DoorOf,
    GemCard,
)
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import GemRush, View
from deepseam.rules.gem_rush.actions import (
    Discard,
    LayRoom,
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
        return next((move for move in moves if move.pick == "turn" and move.draft.lay == wanted), None)
    return next((move for move in moves if move.draft and move.draft.lay and move.draft.lay.tile != now.tile), None)


def door_of(game: GemRush, sight: Sight[View], plan: Sequence[Action]) -> DoorOf | None:
    """The door that a plan pays for first, if it goes there as the table would."""
    for door, approaches in reach.doors(game, sight).items():
        for walk, opening, _view in approaches:
            if opening is None or tuple(plan[: len(walk) + 1]) == (*walk, opening):
                return door
    return None


def towards_paying(
    game: GemRush, sight: Sight[View], moves: Sequence[Move], plan: Sequence[Action], door: DoorOf
) -> Move | None:
    """Towards a payment at the door that agrees with the start of the plan."""
    draft, taps = offers.open_draft(game, sight), _taps(moves)
    if draft and draft.door != door:
        return taps.get("choice:cancel")
    every = offers.at_door(game, sight, door)
    fitting = _agreeing(game, every, plan)
    if draft is None:
        return _to_the_door(game, sight, [move for move in moves if move.to == door.id], fitting)
    ways = offers.readings(every, draft)
    if any(way in fitting for way in ways):
        return taps.get("choice:build" if ways[0] in fitting else "choice:reading")
    return taps.get(GemCard(min({*fitting[0].payment.cards} ^ {*draft.cards})).id) if fitting else None


def _to_the_door(game: GemRush, sight: Sight[View], moves: Sequence[Move], fitting: Sequence[Offer]) -> Move | None:
    """What pays at once, or else what lays out a fitting payment, or else the dwarf."""
    runs, drafts = [offer.run(game) for offer in fitting], [offers.drafted(draft_of(sight), each) for each in fitting]
    paying = [move for move in moves if move.play in runs]
    drafting = [move for move in moves if move.draft in drafts]
    return next(iter([*paying, *drafting, *moves]), None)


def _agreeing(game: GemRush, every: Sequence[Offer], plan: Sequence[Action]) -> list[Offer]:
    """Just the plan's payment if it finishes one; otherwise all that hold its cards."""
    end = next((index + 1 for index, action in enumerate(plan) if isinstance(action, PayWith)), None)
    wanted = {*plan[:end]}
    if end is None:
        return [offer for offer in every if wanted <= {*offer.run(game)}]
    return [offer for offer in every if wanted == {*offer.run(game)}]


def towards_discarding(sight: Sight[View], moves: Sequence[Move], discard: Discard) -> Move | None:
    """Discard, if just this card is marked; else the card to the pile, once no other is marked."""
    marked = draft_of(sight).cards
    if marked == (discard.card,):
        return next(move for move in moves if move.pick == "choice:discard")
    if other := next((GemCard(card).id for card in marked if card != discard.card), None):
        return next((move for move in moves if move.pick == other), None)
    return next((move for move in moves if move.play == (discard,)), None)


def towards_keeping(moves: Sequence[Move], plan: Sequence[Action]) -> Move | None:
    """Keep all, if the plan does so in whatever order; else a tap on its first card."""
    taps = _taps(moves)
    every = taps.get("choice:keep-all")
    if every and {*every.play} == {*plan[: len(every.play)]}:
        return every
    return next((move for move in taps.values() if move.play == (plan[0],)), None)
