"""What `hard` supposes of the cards and rooms to come. Every plan is tried on the same guesses."""

from __future__ import annotations

from functools import cached_property, lru_cache

from deepseam.bots.gem_rush.prospects import Goal
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Rng
from deepseam.rules.gem_rush import Door, Symbol, View, conditions
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.purse import tally
from deepseam.rules.gem_rush.state import cards_on_table, ready

SAMPLES = 10
SAMPLED_CARDS = 30


def goal(door: Door, risk: float = 0.0) -> Goal:
    return Goal(tally(door.cost), len(door.cost), door.points, risk)


@lru_cache(maxsize=64)
def _orders(cards: int, turn: int) -> list[list[int]]:
    rng = Rng.of(turn, "cards")
    return [rng.shuffled(range(cards)) for _ in range(SAMPLES)]


class Guesses:
    """They stay the same through a turn, but for the cards seen in it, so that a plan once begun is kept to."""

    def __init__(self, worth: Worth, view: View) -> None:
        self._worth, self._view, self._game = worth, view, worth.game
        self._finds: dict[int, list[Cards]] = {}

    @cached_property
    def decks(self) -> list[list[int]]:
        """Orders in which the cards may come."""
        view, cards = self._view, len(self._worth.cards)
        seen = {*view.discards, *view.burnt, *cards_on_table(view.pending)}.union(*filter(None, view.hands))
        again = set(view.discards if cards - len(seen) < SAMPLED_CARDS // 2 else ())
        return [
            [card for card in order if card not in seen][:SAMPLED_CARDS] + [card for card in order if card in again]
            for order in _orders(cards, view.turns)
        ]

    @cached_property
    def doors(self) -> list[tuple[Goal, ...]]:
        """Those that a new room may have."""
        rng = Rng.of(self._view.turns, "doors")
        return [tuple(goal(rng.choice(self._worth.doors)) for _ in range(1 + index % 2)) for index in range(SAMPLES)]

    def finds(self, tile: int) -> list[Cards]:
        """What a room might give, in each guessed order of the cards."""
        if tile not in self._finds:
            more = self._game.skills["prospecting"].amount if ready(self._view, "prospecting") else 0
            row = self._game.tiles[tile].effect
            self._finds[tile] = [self._find(row, deck, more) for deck in self.decks]
        return self._finds[tile]

    def _find(self, row: tuple[Symbol, ...], deck: list[int], more: int) -> Cards:
        found: list[int] = []
        turned: list[int] = []
        for symbol in row:
            count = symbol.count if isinstance(symbol.count, int) else 1
            gems = self._game.cards[deck[-1]][:1] if symbol.gems == ("named",) and deck else symbol.gems
            if symbol.verb == "draw":
                found, deck = found + deck[:count], deck[count:]
            elif symbol.verb in ("reveal", "dig"):
                turned = list(conditions.showing(self._game, deck, gems)[: count + more])
                deck = [card for card in deck if card not in turned]
            elif symbol.verb == "keep":
                matching = sorted(
                    conditions.showing(self._game, turned, gems), key=lambda card: -self._worth.cards[card]
                )
                found += matching if symbol.count == "all" else matching[:count]
        return tuple(found)
