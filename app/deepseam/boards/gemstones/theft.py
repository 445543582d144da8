"""Choosing gems from a rival's cart. They are a draft, so that the rest lie still until the last is chosen."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.draft import drafted, without
from deepseam.boards.gemstones.things import (
    CartOf,
    gem_ids,
)
from deepseam.rules.core import Action
from deepseam.rules.gemstones import OBSIDIAN, Gem, View
from deepseam.rules.gemstones.actions import Take
from deepseam.rules.gemstones.state import Stealing
from deepseam.table.model.moves import Move


def move_chosen(spread: Spread, parts: Components, decision: Stealing) -> None:
    """The drafted gems already lie in the thief's cart."""
    dwarfs, chosen = parts.sight.view.dwarfs, drafted(parts.sight)
    names, held = gem_ids(decision.other, dwarfs[decision.other].cart), len(dwarfs[decision.seat].cart)
    berth, heap = parts.berths[decision.seat], CartOf(decision.seat).id
    spots = {names[place]: berth.gem(held + index, held + len(chosen)) for index, place in enumerate(chosen)}
    spread.pieces = [
        replace(piece, at=spots[piece.id], heap=heap) if piece.id in spots else piece for piece in spread.pieces
    ]


def allow(spread: Spread, sight: Sight[View], decision: Stealing) -> None:
    """Call it once the other moves are declared: they then take the drafted gems first."""
    chosen = drafted(sight)
    cart, own = sight.view.dwarfs[decision.other].cart, CartOf(decision.seat).id
    names = gem_ids(decision.other, cart)
    spread.moves = [
        replace(move, play=(*_takes(cart, chosen), *move.play), twins=_twins(names, cart, chosen))
        for move in spread.moves
    ]
    most = min(decision.left, len(cart) - cart.count(OBSIDIAN))
    for index in reversed(range(len(cart))):
        name, more = names[index], (*chosen, index)
        if index in chosen:
            rest = without(chosen, index)
            spread.allow(Move(name, CartOf(decision.other).id, draft=rest), Move(name, draft=rest))
        elif cart[index] != OBSIDIAN:
            move = Move(name, draft=more, toward=(Take(cart[index]),))
            if len(more) == most:
                move = Move(name, play=_takes(cart, more), twins=_twins(names, cart, more))
            spread.allow(replace(move, to=own), move)


def _takes(cart: Sequence[Gem], chosen: Sequence[int]) -> tuple[Action, ...]:
    return tuple(Take(cart[index]) for index in chosen)


def _twins(names: Sequence[str], cart: Sequence[Gem], chosen: Sequence[int]) -> tuple[tuple[str, str], ...]:
    """The cues move the newest gems of a kind, so the chosen ones take their parts."""
    pairs: list[tuple[str, str]] = []
    for kind in dict.fromkeys(cart[index] for index in chosen):
        touched = {index for index in chosen if cart[index] == kind}
        newest = set([index for index, gem in enumerate(cart) if gem == kind][-len(touched) :])
        pairs += [(names[a], names[b]) for a, b in zip(sorted(touched - newest), sorted(newest - touched), strict=True)]
    return tuple(pairs)
