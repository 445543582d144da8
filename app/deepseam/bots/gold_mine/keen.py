"""How `hard` rates its actions: by the outlook that each leaves."""

from __future__ import annotations

from functools import cached_property

from msgspec.structs import replace

from deepseam.bots.brain import Reason, weighed
from deepseam.bots.gold_mine.leanings import LEANINGS
from deepseam.bots.gold_mine.outlook import USUAL_CHANCE, Amounts, Outlook, within_a_roll
from deepseam.bots.gold_mine.rate import UNTRIED, Rater, Verdict
from deepseam.bots.gold_mine.survey import Survey
from deepseam.bots.gold_mine.value import Judge, Position
from deepseam.rules.gold_mine import ENTRANCE, Place, View

CHAMBERS_TRIED = 10
"""How many of the nearest are weighed for a nugget that has been won."""
BATS_FROM = 3
"""Bats are thought of once the leader needs no more nuggets than this."""
_OUTLOOK = Reason("toward-nugget")


class KeenRater(Rater):
    lays_tried = 60

    def __init__(self, judge: Judge, view: View, survey: Survey) -> None:
        super().__init__(judge, view, survey)
        self._outlooks: dict[Position, Outlook] = {}

    def _worth(self, position: Position) -> float:
        anywhere = position.moved(self.seat, ENTRANCE)
        if (outlook := self._outlooks.get(anywhere)) is None:
            outlook = self._outlooks[anywhere] = Outlook(self.judge, anywhere, self.seat)
        return weighed(LEANINGS, outlook.amounts(position.miners[self.seat]))

    def arrive(self, position: Position) -> Verdict:
        place, may_take = position.miners[self.seat], self.may_take
        if may_take and place in position.nuggets:
            position, may_take = position.taken(self.seat), False
        worth = self._worth(position)
        if self.may_challenge and position.miners.count(place) > 1:
            met = [rival for rival in self.targets if position.miners[rival] == place and position.holdings[rival]]
            worth += max([0.0, *(self._duel(position, rival, may_take=may_take) for rival in met)])
        return worth, _OUTLOOK

    def _draw(self) -> Verdict:
        position, survey, here = self.position, self.position.survey, self.here
        step, need = self._within(here, 1, self.arrival)[0], self.judge.need(position, self.seat)
        if need <= 0:
            return step + weighed(LEANINGS, {"draw": 1, "draw with the quota": 1}), Reason("free-step")
        chance = survey.gold_chance(here)
        takes = any(survey.steps(here, nugget) <= 1 for nugget in position.nuggets)
        if not takes and (need > 1 or here != ENTRANCE):
            step += chance * (self._worth(position.holding(self.seat, 1)) - step)
        elsewhere = (survey.gold_share - chance) / USUAL_CHANCE
        watched = max(within_a_roll(survey.steps(here, position.miners[rival])) for rival in self.targets)
        amounts: Amounts = {
            "draw": 1,
            "draw beside": chance / USUAL_CHANCE,
            "draw elsewhere": elsewhere,
            "draw elsewhere watched": elsewhere * watched,
            "draw and take": takes,
            "draw far from the edge": min(4.0, survey.turns_to_edge(here)),
            "draw crowd": len(self.targets) > 1,
        }
        return step + weighed(LEANINGS, amounts), Reason("dig", {"percent": round(100 * chance)})

    def chase(self, rival: int, place: Place) -> Verdict:
        after = self.position.moved(rival, place)
        worth = UNTRIED if self.judge.wins(after, rival) else self._worth(after) + self.judge.plan(after, rival)[0] / 10
        return worth, Reason("chase-away", {"rival": rival})

    def put(self, loser: int, chamber: Place) -> float:
        plain = super().put(loser, chamber)
        if plain == UNTRIED or self.judge.need(self.position, self.seat) <= 0:
            return plain
        if chamber not in self._near_chambers:
            return UNTRIED + 1 / (2 + abs(plain))
        after = replace(self.position.holding(loser, -1), nuggets=(*self.position.nuggets, chamber))
        if self.view.active == self.seat:
            worths = {place: self.arrive(after.moved(self.seat, place)) for place in self._walk(self.here)}
            return self.by_die(self.here, worths.__getitem__)[0]
        return self._worth(after) + weighed(LEANINGS, {"put near": 1 / (after.survey.turns(chamber, self.here) or 1)})

    @cached_property
    def _near_chambers(self) -> list[Place]:
        empty = filter(self.position.is_empty_chamber, self.mine.chambers)
        return sorted(empty, key=lambda chamber: self.position.survey.steps(chamber, self.here))[:CHAMBERS_TRIED]

    def _walk(self, start: Place) -> list[Place]:
        return [start, *self.mine.routes(start, 6)]

    def challenge(self, challenge: str, rival: int) -> Verdict:
        if challenge == "gold":
            return self._duel(self.position, rival, may_take=self.may_take), Reason("gold-challenge", {"rival": rival})
        return self._bats(rival), Reason("stop-leader", {"rival": rival})

    def _duel(self, position: Position, rival: int, *, may_take: bool) -> float:
        judge, seat, here = self.judge, self.seat, position.miners[self.seat]
        need, theirs = judge.need(position, seat), judge.need(position, rival)
        least = min(judge.need(position, other) for other in self.targets)
        late = 1 / (1 + max(0, min(need, least)))
        armed = [position.miners[other] for other in self.targets if position.gold_tokens[other]]
        amounts: Amounts = {
            "duel": 1,
            "duel underfoot": may_take and position.is_empty_chamber(here),
            "duel nothing to lose": not position.holdings[seat],
            "duel answered": any(position.survey.steps(here, there) <= 3 for there in armed),
            "duel late": late,
            "duel behind": late * (need - least),
            "duel spare tokens": position.gold_tokens[seat] - 1,
            "duel rival quota": theirs <= 0,
            "duel own quota": need <= 0,
            "duel leader": theirs == least,
            "duel crowd": len(self.targets) > 1,
        }
        return weighed(LEANINGS, amounts)

    def _bats(self, rival: int) -> float:
        """By what a win would do to the leader's miner, and a loss to its own."""
        judge, position, seat = self.judge, self.position, self.seat
        need = judge.need(position, seat)
        if rival != judge.leader(position, seat) or (judge.need(position, rival) > BATS_FROM and need > 1):
            return -1
        now, there = self._worth(position), position.miners[rival]
        theirs = {place: (self._worth(position.moved(rival, place)), _OUTLOOK) for place in self._walk(there)}
        ours = {place: (-self._worth(position.moved(seat, place)), _OUTLOOK) for place in self._walk(self.here)}
        amounts: Amounts = {
            "bat": 1,
            "bat won": (self.by_die(there, theirs.__getitem__)[0] - now) / LEANINGS["nuggets"],
            "bat lost": (-self.by_die(self.here, ours.__getitem__)[0] - now) / LEANINGS["nuggets"],
            "bat own quota": need <= 0,
            "bat crowd": len(self.targets) > 1,
        }
        return weighed(LEANINGS, amounts)
