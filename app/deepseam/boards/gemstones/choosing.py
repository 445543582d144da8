"""Choosing gems from the dish or a cart. They are a draft, so that the rest lie still until the last is chosen."""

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
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.actions import Take
from deepseam.rules.gemstones.state import Digging, Helping, Stealing
from deepseam.table.model.moves import Move

Choosing = Digging | Helping | Stealing
TAKE_ALL = "choice:all"


def _on_offer(view: View, decision: Choosing) -> Sequence[Gem]:
    return view.tray if decision.source is None else view.dwarfs[decision.source].cart


def move_chosen(spread: Spread, parts: Components, decision: Choosing) -> None:
    """The drafted gems already lie in the chooser's cart."""
    view, chosen = parts.sight.view, drafted(parts.sight)
    names, held = gem_ids(decision.source, _on_offer(view, decision)), len(view.dwarfs[decision.seat].cart)
    berth, heap = parts.berths[decision.seat], CartOf(decision.seat).id
    spots = {names[place]: berth.gem(held + index) for index, place in enumerate(chosen)}
    width = berth.gem_width_among(held + len(chosen))
    spread.pieces = [
        replace(piece, at=spots[piece.id], heap=heap, look=replace(piece.look, width=width))
        if piece.id in spots
        else piece
        for piece in spread.pieces
    ]


def allow(spread: Spread, sight: Sight[View], decision: Choosing) -> None:
    """Call it once the other moves are declared: they then take the drafted gems first."""
    chosen = drafted(sight)
    offered, own = _on_offer(sight.view, decision), CartOf(decision.seat).id
    names = gem_ids(decision.source, offered)
    back = "dish" if decision.source is None else CartOf(decision.source).id
    spread.moves = [
        replace(move, play=(*_takes(offered, chosen), *move.play), twins=_twins(names, offered, chosen))
        for move in spread.moves
    ]
    most = min(decision.left, len(offered) - offered.count(OBSIDIAN))
    for index in reversed(range(len(offered))):
        name, more = names[index], (*chosen, index)
        if index in chosen:
            rest = without(chosen, index)
            spread.allow(Move(name, back, draft=rest), Move(name, draft=rest))
        elif offered[index] != OBSIDIAN:
            move = Move(name, draft=more, toward=(Take(offered[index]),))
            if len(more) == most:
                move = Move(name, play=_takes(offered, more), twins=_twins(names, offered, more))
            spread.allow(replace(move, to=own), move)


def offer_all(spread: Spread, game: Gemstones, sight: Sight[View], decision: Digging) -> None:
    """One tap for a dish whose valuable gems may all be kept. It takes the best first."""
    valuables = sorted((gem for gem in sight.view.tray if gem != OBSIDIAN), key=lambda gem: -game.market.values[gem])
    if 1 < len(valuables) <= decision.left and not drafted(sight):
        spread.offer("all", _("Take them all"), *map(Take, valuables), role="confirm")


def _takes(offered: Sequence[Gem], chosen: Sequence[int]) -> tuple[Action, ...]:
    return tuple(Take(offered[index]) for index in chosen)


def _twins(names: Sequence[str], offered: Sequence[Gem], chosen: Sequence[int]) -> tuple[tuple[str, str], ...]:
    """The cues move the newest gems of a kind, so the chosen ones take their parts."""
    pairs: list[tuple[str, str]] = []
    for kind in dict.fromkeys(offered[index] for index in chosen):
        touched = {index for index in chosen if offered[index] == kind}
        newest = set([index for index, gem in enumerate(offered) if gem == kind][-len(touched) :])
        pairs += [(names[a], names[b]) for a, b in zip(sorted(touched - newest), sorted(newest - touched), strict=True)]
    return tuple(pairs)
