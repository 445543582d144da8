"""What cards, doors and effects are worth in one layout, whatever the position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from deepseam.rules.core.grids import Cell, distances
from deepseam.rules.gem_rush import GEMS, Chart, Door, GemRush, Symbol
from deepseam.rules.gem_rush.layout import DEAREST_DOOR
from deepseam.rules.gem_rush.purse import Purse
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
        self.tallies = [Purse.of(gems).regular for gems in game.cards]
        self.orichalcum = {card for card, gems in enumerate(game.cards) if ORICHALCUM in gems}
        self.pairs = [_pair(gems) for gems in game.cards]
        """The tally of the two gems that each card can pay at once; 0 if it pays one at most."""
        self.doors = [door for tile in game.tiles for door in tile.doors if door]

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

    @staticmethod
    def kinds(purse: Purse) -> int:
        """How many different regular gems it has."""
        return purse.models.bit_count() // DEAREST_DOOR

    def purse(self, hand: Sequence[int]) -> Purse:
        faces = self.game.cards
        return Purse.of([gem for card in hand for gem in faces[card]])


def _pair(gems: tuple[str, ...]) -> int:
    purse = Purse.of(gems)
    paid = Purse.of(gems * 2).regular if purse.echoes else purse.regular
    return paid if paid.bit_count() == 2 else 0


@lru_cache(maxsize=64)
def steps_to(chart: Chart, goals: tuple[Cell, ...]) -> dict[Cell, int]:
    """Steps from each room to the nearest of the goals."""
    leading_to: dict[Cell, list[Cell]] = {cell: [] for cell in chart.rooms}
    for cell in chart.rooms:
        for way in chart.ways(cell):
            if not way.open:
                leading_to[way.end].append(cell)
    return distances(goals, leading_to.__getitem__)


@lru_cache(maxsize=64)
def steps_from(chart: Chart, start: Cell) -> dict[Cell, int]:
    return distances([start], lambda cell: [way.end for way in chart.ways(cell) if not way.open])
