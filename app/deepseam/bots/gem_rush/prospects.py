"""What a hand promises for the next turn, in points, among the doors and rooms within reach."""

from __future__ import annotations

from typing import NamedTuple

from deepseam.bots.gem_rush.leanings import Leanings
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.purse import Purse

CARD = 0.7
"""The points that a card is charged at, in picking the best door."""
WARPING = 0.3
_LEANINGS = Leanings()


class Goal(NamedTuple):
    """A door into empty space."""

    cost: int
    """Tallied."""
    gems: int
    points: int
    risk: float = 0.0
    """The chance that a rival builds there first."""


class Clock(NamedTuple):
    """How near the end is."""

    over: float
    """The chance that there is no next turn."""
    last: float
    """The chance that the next is the last, if there is one."""
    lacking: int
    """The points still needed for the target."""


class Site(NamedTuple):
    """All but the hand that matters to the next turn."""

    near: tuple[Goal, ...]
    anywhere: tuple[Goal, ...]
    """The doors worth a Warpstone."""
    room: float
    """The cards that the best room in reach gives."""
    clock: Clock
    limit: int


class Prospects(dict[Cards, float]):
    """At one site, by hand. Each is worked out when first asked for."""

    def __init__(self, worth: Worth, site: Site) -> None:
        self._worth, self._site = worth, site

    def __missing__(self, hand: Cards) -> float:
        self[hand] = found = self._promise(hand) * (1 - self._site.clock.over) if self._site.clock.over < 1 else 0.0
        return found

    def _promise(self, hand: Cards) -> float:
        site, purse, by = self._site, self._worth.purse(hand), _LEANINGS
        held, full = min(len(hand), site.limit), len(hand) >= site.limit
        best, second, most, used, risk, shorts = self._builds(hand, purse)
        idle = best < CARD
        lasting = (
            by.cards * held
            + by.full_hand * full
            + by.spare_cards * (len(hand) - held)
            + by.dust * purse.dust
            + by.echo * purse.echoes
            + by.orichalcum * len(self._worth.orichalcum.intersection(hand))
            + by.warpstone * purse.warps
            + by.kinds * self._worth.kinds(purse)
            + by.best_build * best
            + by.good_build * max(0.0, best - 1.2)
            + by.most_points * most
            + by.full_hand_used * full * min(used, 2)
            + by.short_and_idle * shorts[1] * idle
            + by.two_gems_short * shorts[2]
            + by.one_short_by_warp * shorts[0]
            + site.room * (by.room + by.room_and_space * (idle and not full))
        )
        at_the_last = by.last_points * most + by.last_cards * held
        always = by.second_build * second + by.best_build_at_risk * (best - second) * risk
        always += by.doors * min(4, len(site.near)) + by.reaches_the_target * (most >= site.clock.lacking)
        return always + lasting + site.clock.last * (at_the_last - lasting)

    def _builds(self, hand: Cards, purse: Purse) -> tuple[float, float, int, int, float, list[float]]:
        """The gains of the two best doors that it pays; the most points; the best door's cards and risk;
        and what the best doors missed would gain: by Warpstone and one gem, by one gem, and by two."""
        best = second = risk = 0.0
        most = used = 0
        shorts = [0.0, 0.0, 0.0]
        for warp in (False, True) if purse.warps else (False,):
            for goal in self._site.anywhere if warp else self._site.near:
                if lacks := purse.lacks(goal.cost):
                    if lacks + warp <= 2:
                        shorts[lacks - warp] = max(shorts[lacks - warp], goal.points - goal.gems / 2)
                    continue
                points, cards = self._paying(hand, goal, warp)
                if cards > self._site.limit:
                    continue
                gain, most = points - CARD * (cards - 1) - WARPING * warp, max(most, points)
                if not warp:
                    second = max(second, min(best, gain))
                if gain > best:
                    best, used, risk = gain, cards, goal.risk
        return best, second, most, used, risk, shorts

    def _paying(self, hand: Cards, goal: Goal, warp: bool) -> tuple[int, int]:
        """Roughly the points and the cards, without asking the solver."""
        worth, left, cards, points = self._worth, goal.cost, goal.gems, goal.points
        for card in hand:
            if (pair := worth.pairs[card]) and pair & left == pair:
                cards, left = cards - 1, left & ~pair
        for card in hand:
            if worth.tallies[card] & left:
                points += card in worth.orichalcum
                warp = warp and card not in worth.game.warpstones
        return points, cards + warp
