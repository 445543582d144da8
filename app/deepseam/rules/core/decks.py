"""Decks of cards. The top of a deck is the end of its list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

from deepseam.rules.core.chance import Rng

Card = TypeVar("Card", bound=Hashable)


def draw(deck: list[Card], discards: list[Card], count: int, rng: Rng) -> list[Card]:
    """Take up to `count` cards, reshuffling the discards whenever the deck runs out."""
    drawn: list[Card] = []
    while len(drawn) < count and (deck or discards):
        if not deck:
            deck.extend(rng.shuffled(discards))
            discards.clear()
        drawn.append(deck.pop())
    return drawn


def unseen(everything: Iterable[Card], seen: Iterable[Card], rng: Rng) -> list[Card]:
    """The cards that a seat has not seen, shuffled: what a sampled state deals its secrets from."""
    left = Counter(everything)
    left.subtract(seen)
    return rng.shuffled(left.elements())


def deal(deck: list[Card], count: int) -> list[Card]:
    """Take exactly `count` cards off the top."""
    return [deck.pop() for _ in range(count)]
