"""What an effect asks of the hand and of the other dwarves (GR-14, GR-19)."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    State,
    View,
)
from deepseam.rules.gem_rush.symbols import Symbol


def showing(game: Setup, cards: Sequence[int], gems: tuple[str, ...]) -> Sequence[int]:
    """The cards that show one of the gems; all, if none is asked for. GR-14: Diamond Dust is only itself here."""
    if not gems:
        return cards
    wanted = set(gems)
    return [card for card in cards if not wanted.isdisjoint(game.cards[card])]


def others_elsewhere(table: State | View) -> list[int]:
    here = table.dwarves[table.mover]
    return [seat for seat, cell in enumerate(table.dwarves) if cell != here]


def hindrance(game: Setup, table: State | View, row: tuple[Symbol, ...]) -> Symbol | None:
    """The symbol for want of whose cards, or of another dwarf, the mover cannot use an effect."""
    hand, gained = table.hands[table.mover] or (), False
    for symbol in row:
        if symbol.count == "x" and not hand:
            return symbol
        if symbol.verb == "discard":
            if not gained and len(discardable(game, hand, symbol)) < (symbol.number or 1):
                return symbol
        elif symbol.verb == "swap":
            if not others_elsewhere(table):
                return symbol
        elif symbol.verb in ("draw", "keep"):
            gained = True
    return None


def discardable(game: Setup, hand: Sequence[int], symbol: Symbol) -> Sequence[int]:
    return hand if symbol.gems == ("named",) else showing(game, hand, symbol.gems)
