"""Lists of cards, in which several may be alike."""

from __future__ import annotations

from collections.abc import Iterable


def without(cards: Iterable[str], gone: Iterable[str]) -> list[str]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left
