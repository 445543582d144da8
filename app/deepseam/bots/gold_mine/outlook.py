"""What `hard` notes of a position at the end of its turn: races for nuggets, room to dig, duels and the way home."""

from __future__ import annotations

from math import exp

from msgspec.structs import replace

from deepseam.bots.gold_mine.duels import gold_gain
from deepseam.bots.gold_mine.survey import TURNS
from deepseam.bots.gold_mine.value import NEVER, Judge, Position
from deepseam.rules.gold_mine import ENTRANCE, Place

Amounts = dict[str, float]
FAR_HOME = 8.0
RACE = 0.4
"""The lead, in turns, that makes a race about three to one."""
USUAL_CHANCE = 0.25
"""Of digging gold alongside."""


def within_a_roll(steps: int) -> float:
    return max(0.0, min(1.0, (7 - steps) / 6))


def _first(ours: float, theirs: float) -> float:
    """The chance of winning a race in which the rival moves first."""
    return 1 / (1 + exp(min((ours + 0.5 - theirs) / RACE, 30)))


class Outlook:
    """Of one position, wherever the seat's own miner ends up."""

    def __init__(self, judge: Judge, position: Position, seat: int) -> None:
        self._judge, self._position, self._seat, self._survey = judge, position, seat, position.survey
        self._rivals = judge.game.rivals[seat]
        self._crowd = len(self._rivals) > 1
        self._need = judge.need(position, seat)
        leader = judge.leader(position, seat)
        self._leaders_place, self._leaders_need = position.miners[leader], judge.need(position, leader)
        self._hunters = [position.miners[rival] for rival in self._rivals if judge.need(position, rival) > 0]
        self._races = self._rivals_times()

    def _rivals_times(self) -> list[tuple[Place, float, float]]:
        """Each nugget, and the turns that the first rival needs: going straight there, and by way of its nearest."""
        nuggets, steps, turns = self._position.nuggets, self._survey.steps, self._survey.turns
        straight, busy = dict.fromkeys(nuggets, NEVER), dict.fromkeys(nuggets, NEVER)
        for place in self._hunters if nuggets else ():
            away = [steps(place, nugget) for nugget in nuggets]
            nearest = nuggets[away.index(min(away))]
            for nugget, far in zip(nuggets, away, strict=True):
                straight[nugget] = min(straight[nugget], TURNS[far] or 1)
                busy[nugget] = min(busy[nugget], (TURNS[min(away)] or 1) + turns(nearest, nugget))
        return [(nugget, straight[nugget], busy[nugget]) for nugget in nuggets]

    def amounts(self, place: Place) -> Amounts:
        need, survey = self._need, self._survey
        amounts: Amounts = {"nuggets": -max(0, need), "quota": need <= 0}
        if need <= 0 and place == ENTRANCE:
            return amounts | {"win": 1}
        home = min(FAR_HOME, survey.turns(place, ENTRANCE))
        if need <= 0:
            amounts["home with the quota"] = home
            amounts["home next turn"] = within_a_roll(survey.steps(place, ENTRANCE))
        else:
            amounts["home"] = home
        self._add_races(amounts, place)
        self._add_leader(amounts, place)
        if need > 0:
            self._add_digging(amounts, place)
        self._add_duels(amounts, place)
        return amounts

    def _add_races(self, amounts: Amounts, place: Place) -> None:
        turns, hunting = self._survey.turns, self._need > 0
        best, aim, nearest, surely, theirs = 0.0, place, 4.0, 0.0, [0.0]
        for nugget, straight, busy in self._races:
            ours = turns(place, nugget) or 1
            first = _first(ours, busy) if hunting and busy > 1 else 0.0
            if first / ours > best:
                best, aim = first / ours, nugget
            nearest = min(nearest, ours)
            surely += _first(ours, straight) / ours
            theirs.append((1 - first) / straight)
        amounts["rival nuggets"] = sum(theirs)
        amounts["rival best nugget"] = max(theirs)
        amounts["rival beside a nugget"] = any(straight <= 1 for _, straight, _ in self._races)
        if hunting:
            amounts["best nugget"] = best
            amounts["last nugget"] = best * (self._need == 1)
            amounts["crowd best nugget"] = best * self._crowd
            amounts["nugget far from home"] = best * min(FAR_HOME, turns(aim, ENTRANCE)) / self._need
            amounts["nearest nugget"] = nearest
            amounts["surely first"] = surely

    def _add_leader(self, amounts: Amounts, place: Place) -> None:
        survey, there = self._survey, self._leaders_place
        home = min(FAR_HOME, survey.turns(there, ENTRANCE))
        if self._leaders_need > 0:
            amounts["leader home near the quota"] = home / self._leaders_need
            amounts["leader digs"] = survey.gold_chance(there) / USUAL_CHANCE * (1 - amounts["rival best nugget"])
        else:
            amounts["leader home with the quota"] = home
            if self._position.gold_tokens[self._seat]:
                amounts["guard reach"] = within_a_roll(survey.steps(place, there))

    def _add_digging(self, amounts: Amounts, place: Place) -> None:
        """Gold that a miner cannot lay alongside goes to whoever is near."""
        survey, idle, chance = self._survey, 1 - amounts["best nugget"], self._survey.gold_chance(place)
        close = prey = 0.0
        for there in self._hunters:
            nearness = 1 / (1 + survey.steps(place, there) / 4)
            close += nearness
            prey += nearness * (survey.gold_share - survey.gold_chance(there))
        nearby = max([chance, *map(survey.gold_chance, survey.mine.links[place])])
        amounts["digs with nothing better"] = idle * chance / USUAL_CHANCE
        amounts["digs nearby"] = idle * nearby / USUAL_CHANCE
        amounts["edge"] = 0.0 if chance else idle * min(4.0, survey.turns_to_edge(place))
        amounts["close"] = close
        amounts["crowd close"] = close * self._crowd
        amounts["prey"] = prey / USUAL_CHANCE
        amounts["close and blocked"] = close * (survey.gold_share - chance) / USUAL_CHANCE

    def _add_duels(self, amounts: Amounts, place: Place) -> None:
        position, seat, tokens = self._position, self._seat, self._position.gold_tokens
        exposed = hunted = chances = 0.0
        for rival in self._rivals:
            there = position.miners[rival]
            if not (reach := within_a_roll(self._survey.steps(place, there))):
                continue
            if tokens[rival] and position.holdings[seat] and self._judge.need(position, rival) > 0:
                exposed += reach
                hunted += reach * self._would_challenge(rival, place)
            if tokens[seat] and position.holdings[rival] and self._need > 0:
                chances += reach * (1 + position.is_empty_chamber(there)) / 2
        amounts["exposed"] = exposed
        amounts["hunted"] = hunted
        amounts["hunted with the quota"] = hunted * (self._need <= 0)
        amounts["hunted in a chamber"] = hunted and hunted * position.is_empty_chamber(place)
        amounts["can challenge"] = chances

    def _would_challenge(self, rival: int, place: Place) -> bool:
        """As `normal` would in its place, were nobody else near."""
        tokens = tuple([count * (seat == self._seat) for seat, count in enumerate(self._position.gold_tokens)])
        met = replace(self._position.moved(self._seat, place).moved(rival, place), gold_tokens=tokens)
        return gold_gain(self._judge, met, rival, self._seat, may_take=True) > 0
