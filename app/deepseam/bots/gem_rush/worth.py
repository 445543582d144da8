"""What cards, doors and effects are worth in one layout, whatever the position."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from deepseam.rules.core.grids import Cell, distances
from deepseam.rules.gem_rush import GEMS, Chart, Door, GemRush, Symbol
from deepseam.rules.gem_rush.symbols import DUST, ECHOGLASS, ORICHALCUM, WARPSTONE

_EXTRA = {DUST: 0.0, ECHOGLASS: 0.1, ORICHALCUM: 0.3, WARPSTONE: 0.25}
_DOUBLED = -0.15
CARDS_FOR_A_GEM = 0.75
SKILLS_BEST_FIRST = (
    "prospecting", "evocation", "salvage", "diligence", "harmonization", "hoarding", "permeation", "transmutation",
    "thrift", "mastery", "foresight", "gilding", "recollection", "sprint", "farsight", "momentum", "second-wind",
    "kinship", "phasing", "barter",
)  # fmt: skip


class Worth:
    def __init__(self, game: GemRush) -> None:
        self.game = game
        self.cards = [
            1 + sum(_EXTRA.get(gem, 0) for gem in gems) + _DOUBLED * (len(gems) - len(set(gems))) for gems in game.cards
        ]
        """In plain cards."""
        self.share = {gem: sum(gem in gems for gems in game.cards) / len(game.cards) for gem in GEMS}
        """How much of the deck shows each gem."""
        self.gains = {more: [self.gain(tile.effect, more) for tile in game.tiles] for more in (False, True)}
        """The cards that each room gives, without Prospecting and with it."""
        self._to_frontier: WeakKeyDictionary[Chart, dict[Cell, int]] = WeakKeyDictionary()

    def gain(self, row: Sequence[Symbol], prospecting: bool) -> float:
        """By how many cards an effect leaves the hand larger, on average. Picking among cards counts for a little."""
        more = self.game.skills["prospecting"].amount if prospecting and "prospecting" in self.game.skills else 0
        gain = turned = 0.0
        for symbol in row:
            count = symbol.count if isinstance(symbol.count, int) else 1
            if symbol.verb == "draw":
                gain += count
            elif symbol.verb == "discard":
                gain -= count * (1 if symbol.gems else 0.9)
            elif symbol.verb in ("reveal", "dig"):
                turned += count + more
            elif symbol.verb == "keep":
                shares = [self.share.get(gem, max(self.share.values())) for gem in symbol.gems] or [1]
                matching = turned * min(1, sum(shares))
                kept = matching if symbol.count == "all" else min(count, matching)
                gain, turned = gain + kept + 0.1 * (matching - kept), 0
        return gain

    def door(self, door: Door) -> float:
        """A door's points, less the cards that it usually takes."""
        return door.points - CARDS_FOR_A_GEM * len(door.cost)

    def to_frontier(self, chart: Chart) -> dict[Cell, int]:
        """Steps from each room to the nearest one with a door to empty space."""
        if chart not in self._to_frontier:
            leading_to: dict[Cell, list[Cell]] = {cell: [] for cell in chart.rooms}
            for cell in chart.rooms:
                for way in chart.ways(cell):
                    if not way.open:
                        leading_to[way.end].append(cell)
            self._to_frontier[chart] = distances((way.cell for way in chart.open_ways), leading_to.__getitem__)
        return self._to_frontier[chart]
