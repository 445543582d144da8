"""How good a position is, in turns, to a judge that minds its own miner."""

from __future__ import annotations

from math import dist
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from deepseam.bots.gold_mine.survey import Survey
from deepseam.rules.gold_mine import ENTRANCE, GoldMine, Mine, Place, View

PACE = 3.0
"""The turns that a nugget usually takes."""
USUAL_WAY_HOME = 2.5
SLOWEST_DIG = 14.0
NEVER = 80.0
WIN = 30.0
SHORT_WALK = 9
MOST_NUGGETS = 8
"""With more than these in the mine, the far ones are overlooked."""


class Position(Struct, frozen=True):
    """The public table, light enough to try moves on."""

    survey: Survey
    nuggets: tuple[Place, ...]
    miners: tuple[Place, ...]
    holdings: tuple[int, ...]
    gold_tokens: tuple[int, ...]
    quota: int
    can_dig: bool

    def moved(self, seat: int, place: Place) -> Position:
        return replace(self, miners=(*self.miners[:seat], place, *self.miners[seat + 1 :]))

    def is_empty_chamber(self, place: Place) -> bool:
        return place in self.survey.mine.chambers and place not in self.nuggets

    def holding(self, seat: int, more: int) -> Position:
        return replace(self, holdings=(*self.holdings[:seat], self.holdings[seat] + more, *self.holdings[seat + 1 :]))

    def taken(self, seat: int) -> Position:
        """After a miner takes the nugget underfoot."""
        nuggets = tuple([place for place in self.nuggets if place != self.miners[seat]])
        return replace(self.holding(seat, 1), nuggets=nuggets)


class Judge:
    """Goes for the quickest next nugget, found or dug, and then for home."""

    denial: ClassVar[float] = 1.5
    """How many more turns a nugget that lies in the mine is worth than a dug one, since a rival loses it."""

    def __init__(self, game: GoldMine) -> None:
        self.game = game

    def need(self, position: Position, seat: int) -> int:
        team, holdings = self.game.teams[seat], position.holdings
        return position.quota - holdings[seat] - (holdings[team[1]] if len(team) > 1 else 0)

    def leader(self, position: Position, seat: int) -> int:
        """The rival who is nearest to winning."""
        rivals, turns = self.game.rivals[seat], position.survey.turns
        if len(rivals) == 1:
            return rivals[0]
        return min(rivals, key=lambda rival: (self.need(position, rival), turns(position.miners[rival], ENTRANCE)))

    def wins(self, position: Position, seat: int) -> bool:
        home = position.miners[seat] == ENTRANCE == position.miners[self.game.teams[seat][-1]]
        return home and self.need(position, seat) <= 0

    def rest(self, position: Position, place: Place, need: int) -> float:
        """Turns to win from a place at the usual pace. The way home counts for more as the quota nears."""
        weight = 1 / (1 + need)
        return need * PACE + weight * position.survey.turns(place, ENTRANCE) + (1 - weight) * USUAL_WAY_HOME

    def by_digging(self, position: Position, place: Place, need: int) -> float:
        """Turns to win if the next nugget comes from the stack."""
        survey = position.survey
        if not position.can_dig:
            return NEVER + self.rest(position, place, need - 1)
        if not (share := survey.gold_share):
            return SLOWEST_DIG + self.rest(position, place, need - 1)
        chance = survey.gold_chance(place)
        delay = 0.7 * (1 - chance / share) if chance else 0.8 * min(survey.turns_to_edge(place), 4)
        return min(1 / share + delay, SLOWEST_DIG) + self.rest(position, place, need - 1)

    def plan(self, position: Position, seat: int) -> tuple[float, str]:
        """How many turns a seat still needs, and the reason code for what it should do first."""
        place, need, turns = position.miners[seat], self.need(position, seat), position.survey.turns
        if need <= 0:
            return (-WIN, "win") if self.wins(position, seat) else (turns(place, ENTRANCE), "head-home")
        best = self.by_digging(position, place, need) + self.denial
        aim = "room-to-dig" if position.can_dig else "head-home"
        for nugget in position.nuggets:
            if (total := (turns(place, nugget) or 1) + self.rest(position, nugget, need - 1)) < best:
                best, aim = total, "toward-nugget"
        return best, aim

    def worth(self, position: Position, seat: int) -> tuple[float, str]:
        """The position as a seat leaves it: more is better."""
        turns, aim = self.plan(position, seat)
        return -turns, aim

    def worth_with_nugget(self, position: Position, seat: int) -> float:
        """The same, when the seat is about to take the nugget underfoot."""
        return -self.rest(position, position.miners[seat], max(0, self.need(position, seat) - 1))


def position_of(view: View, survey: Survey) -> Position:
    mine = survey.mine
    nuggets = tuple([nugget.place for nugget in view.nuggets if nugget.place in mine.reachable])
    if len(nuggets) > MOST_NUGGETS:
        nuggets = _nearest(nuggets, view.miners, mine)
    return Position(survey, nuggets, view.miners, view.holdings, view.gold_tokens, view.quota, mine.can_grow)


def _nearest(nuggets: tuple[Place, ...], miners: tuple[Place, ...], mine: Mine) -> tuple[Place, ...]:
    """Each miner's nearest few: those within a short walk, and then by the straight line."""
    share = max(2, MOST_NUGGETS // len(miners))
    near: set[Place] = set()
    for miner in miners:
        close = mine.routes(miner, SHORT_WALK)
        away = [(nugget != miner and nugget not in close, dist(nugget[:2], miner[:2]), nugget) for nugget in nuggets]
        near.update(nugget for _, _, nugget in sorted(away)[:share])
    return tuple([nugget for nugget in nuggets if nugget in near])
