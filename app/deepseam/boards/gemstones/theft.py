"""Choosing gems from a rival's cart. The draft is their places in it, so the rest lie still until the last one."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.gemstones.components import Components, gem_ids
from deepseam.rules.core import Action, act
from deepseam.rules.gemstones import OBSIDIAN, Gem, Pending
from deepseam.table.model.moves import Move


def allow(spread: Spread, parts: Components, asked: Pending) -> None:
    """Call it once the other moves are declared: they then take the drafted gems first."""
    if asked.other is None or not parts.sight.actions:
        return
    dwarfs, chosen = parts.sight.view.dwarfs, parts.sight.draft or ()
    cart, own = dwarfs[asked.other].cart, f"cart:{asked.seat}"
    names = gem_ids(asked.other, cart)
    spread.moves = [
        replace(move, play=(*_takes(cart, chosen), *move.play), twins=_twins(names, cart, chosen))
        for move in spread.moves
    ]
    _lay_chosen(spread, parts, asked.seat, [names[index] for index in chosen])
    most = min(asked.left, len(cart) - cart.count(OBSIDIAN))
    for index in reversed(range(len(cart))):
        name, more = names[index], (*chosen, index)
        if index in chosen:
            rest = tuple(other for other in chosen if other != index) or None
            spread.allow(Move(name, f"cart:{asked.other}", draft=rest), Move(name, draft=rest))
        elif cart[index] != OBSIDIAN:
            move = Move(name, draft=more, toward=(act("take", cart[index]),))
            if len(more) == most:
                move = Move(name, play=_takes(cart, more), twins=_twins(names, cart, more))
            spread.allow(replace(move, to=own), move)


def _lay_chosen(spread: Spread, parts: Components, seat: int, names: Sequence[str]) -> None:
    held = len(parts.sight.view.dwarfs[seat].cart)
    spots = {name: parts.berths[seat].gem(held + index, held + len(names)) for index, name in enumerate(names)}
    spread.pieces = [
        replace(piece, at=spots[piece.id], heap=f"cart:{seat}") if piece.id in spots else piece
        for piece in spread.pieces
    ]


def _takes(cart: Sequence[Gem], chosen: Sequence[int]) -> tuple[Action, ...]:
    return tuple(act("take", cart[index]) for index in chosen)


def _twins(names: Sequence[str], cart: Sequence[Gem], chosen: Sequence[int]) -> tuple[tuple[str, str], ...]:
    """The cues move the newest gems of a kind, so the chosen ones take their parts."""
    pairs: list[tuple[str, str]] = []
    for kind in dict.fromkeys(cart[index] for index in chosen):
        touched = {index for index in chosen if cart[index] == kind}
        newest = set([index for index, gem in enumerate(cart) if gem == kind][-len(touched) :])
        pairs += [(names[a], names[b]) for a, b in zip(sorted(touched - newest), sorted(newest - touched), strict=True)]
    return tuple(pairs)
