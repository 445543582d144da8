"""What gems kept overnight are likely to fetch."""

from __future__ import annotations

from collections import Counter
from operator import add

from deepseam.bots.gemstones.appraisal import EMPTY
from deepseam.rules.core import Rng
from deepseam.rules.gemstones import OBSIDIAN, Gemstones
from deepseam.rules.gemstones.trade import Counts, tally


class Forecast:
    """What gems kept overnight add to tomorrow's sale, averaged over a fixed set of likely hauls."""

    HAULS = 240
    SIZES = (0, 0, 0, 3, 4, 5, 6, 6, 7, 8, 9, 11)

    def __init__(self, game: Gemstones) -> None:
        rng, self._quote = Rng.of(0, "forecast"), game.market.quote
        bag = [gem for gem in Counter(game.full_bag).elements() if gem != OBSIDIAN]
        sizes = [self.SIZES[index % len(self.SIZES)] for index in range(self.HAULS)]
        self._hauls = [tally([rng.choice(bag) for _ in range(size)]) for size in sizes]
        self._sales: dict[Counts, float] = {}

    def worth(self, chest: Counts) -> float:
        return self._sale(chest) - self._sale(EMPTY)

    def _sale(self, chest: Counts) -> float:
        if chest not in self._sales:
            total = sum(self._quote(tuple(map(add, haul, chest))).points for haul in self._hauls)
            self._sales[chest] = total / len(self._hauls)
        return self._sales[chest]
