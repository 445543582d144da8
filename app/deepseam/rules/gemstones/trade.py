"""What a haul of gems sells for (GS-11)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from deepseam.rules.core import DeepseamError
from deepseam.rules.gemstones.layout import GEMS, VALUABLES, Bonus, Gem

STANDARD_VALUES: dict[Gem, int] = {"topaz": 1, "amethyst": 2, "emerald": 3, "sapphire": 4, "ruby": 6, "diamond": 8}
STANDARD_BONUSES = (
    Bonus("three-of-a-kind", of_a_kind=3, doubles=1),
    Bonus("four-of-a-kind", of_a_kind=4, doubles=2),
    Bonus("five-kinds", kinds=5, points=8),
    Bonus("six-kinds", kinds=6, points=12),
)
MOST_REMEMBERED = 50_000

Counts = tuple[int, ...]
"""How many there are of each valuable gem, in the order of VALUABLES."""


class Trade(Struct, frozen=True):
    """A sale, spelt out: `points` is `base` plus `extra`."""

    points: int
    base: int
    """The gems at their plain values."""
    bonus: str | None = None
    """The id of the bonus applied; None if no bonus would add anything."""
    of_a_kind: Gem | None = None
    """The kind whose three or four earned the bonus."""
    doubled: tuple[Gem, ...] = ()
    extra: int = 0
    """What the bonus adds."""


def tally(gems: Sequence[Gem]) -> Counts:
    return tuple(map(gems.count, VALUABLES))


class Market:
    """One layout's values and bonuses."""

    def __init__(self, values: Mapping[Gem, int], bonuses: Sequence[Bonus]) -> None:
        self.values = {gem: values[gem] for gem in VALUABLES}
        self.bonuses = tuple(bonuses)
        self._known: dict[Counts, Trade] = {}

    def trade(self, gems: Sequence[Gem]) -> Trade:
        """The sale of these gems. Obsidian among them counts for nothing."""
        return self.quote(tally(gems))

    def quote(self, counts: Counts) -> Trade:
        trade = self._known.get(counts)
        if trade is None:
            if len(self._known) >= MOST_REMEMBERED:
                self._known.clear()
            trade = self._known[counts] = max(self._ways(counts), key=lambda way: way.points)
        return trade

    def _ways(self, counts: Counts) -> Iterator[Trade]:
        """The plain sale, then the sale with each bonus that the haul earns."""
        held = {gem: count for gem, count in zip(VALUABLES, counts, strict=True) if count}
        worth = {gem: count * self.values[gem] for gem, count in held.items()}
        base = sum(worth.values())
        yield Trade(base, base)
        for bonus in self.bonuses:
            if len(held) < bonus.kinds:
                continue
            sets = [gem for gem in held if held[gem] >= bonus.of_a_kind] if bonus.of_a_kind else (None,)
            for kind in sets:
                others = sorted((gem for gem in held if gem != kind), key=lambda gem: -worth[gem])
                doubled = tuple(others[: bonus.doubles])
                extra = bonus.points + sum(worth[gem] for gem in doubled)
                yield Trade(base + extra, base, bonus.id, kind, doubled, extra)


_STANDARD = Market(STANDARD_VALUES, STANDARD_BONUSES)


def trade_breakdown(gems: Mapping[str, int]) -> Trade:
    """The sale of so many gems of each kind at the standard values, with its bonus spelt out."""
    if not isinstance(gems, Mapping):
        raise DeepseamError(f"A haul gives a count for each gem, such as {{'topaz': 3}}, not {gems!r}.")
    for gem, count in gems.items():
        if gem not in GEMS:
            raise DeepseamError(f"There is no gem called {gem!r}. The gems are: {', '.join(GEMS)}.")
        if type(count) is not int or count < 0:
            raise DeepseamError(f"The count of {gem} is a whole number from 0 up, not {count!r}.")
    return _STANDARD.quote(tuple(gems.get(gem, 0) for gem in VALUABLES))


def trade_value(gems: Mapping[str, int]) -> int:
    """The pie points for so many gems of each kind: `trade_value({"topaz": 3, "sapphire": 2})` is 19."""
    return trade_breakdown(gems).points
