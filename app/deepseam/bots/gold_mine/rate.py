"""Rating each legal action by where it leads, as one judge sees it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gold_mine.duels import gold_gain
from deepseam.bots.gold_mine.survey import Survey
from deepseam.bots.gold_mine.value import Judge, Position, position_of
from deepseam.rules.core import Action, having
from deepseam.rules.core.grids import beside
from deepseam.rules.gold_mine import Laid, Place, View
from deepseam.rules.gold_mine.actions import (
    Challenge,
    Draw,
    End,
    Going,
    Lay,
    LayRest,
    PlaceNugget,
    Roll,
    Stay,
    Swap,
    Take,
    TryPassage,
)
from deepseam.rules.gold_mine.laying import remoteness
from deepseam.rules.gold_mine.state import Duelling, Moving, Walking

Verdict = tuple[float, Reason]
DIE = range(1, 7)
LOWER_DIE = {1: 8, 2: 6, 3: 4, 4: 4, 5: 2}
"""Of the 24 throws that miss a passage, how many have each lower die."""
NUDGE = 0.001
"""Between equals, laying a tile comes first: it brings the end nearer."""
ROOMY = 10
"""Between equals, a tile is laid to leave open spaces, up to this many: without them dead-end gold never fits."""
UNTRIED = -1000.0


class Rater:
    """Rates one decision."""

    lays_tried = 8
    """How many ways to lay a tile, the nearest first, it thinks through."""

    def __init__(self, judge: Judge, view: View, survey: Survey, spared: frozenset[int] = frozenset()) -> None:
        assert view.decision is not None
        self.judge, self.game, self.view, self.decision, self.mine = judge, judge.game, view, view.decision, survey.mine
        self.seat = view.decision.seat
        self.here = view.miners[self.seat]
        self.position = position_of(view, survey)
        self.may_take = self.seat == view.active and not view.took
        self.may_challenge = self.seat == view.active and not view.challenged and view.gold_tokens[self.seat] > 0
        self.targets = [rival for rival in self.game.rivals[self.seat] if rival not in spared]
        self._arrivals: dict[Place, Verdict] = {}

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        if self.view.opening:
            return [Rating(action, self._opening(action), Reason("opening")) for action in actions]
        lays = self._lays(having(actions, Lay))
        return [Rating(action, *(lays[action] if type(action) is Lay else self.verdict(action))) for action in actions]

    def _opening(self, action: Action) -> float:
        """A compact mine, in which nobody has a head start. Whether to hurry the opening is left to people."""
        if not isinstance(action, Lay):
            return UNTRIED if isinstance(action, LayRest) else 0
        joined = 20 if action.cell in self.mine.open else 0
        return float(joined - remoteness(*action.cell))

    def verdict(self, action: Action) -> Verdict:
        match action:
            case Going():
                return self._going(action.place)
            case Stay() if isinstance(self.decision, Walking):
                return self._going(self.view.miners[self.decision.miner])
            case Roll():
                return self._roll()
            case TryPassage():
                return self._passage()
            case Draw():
                return self._draw()
            case Swap():
                return self._within(self.here, 1, self.arrival)[0] + 2 * NUDGE, Reason("swap")
            case Take():
                return 100, Reason("take-nugget")
            case Challenge():
                return self.challenge(action.kind, action.rival)
            case PlaceNugget():
                return self.put(self.decision.miner, action.place), Reason("nugget-near-you")
        return (0 if isinstance(action, End) else -1), Reason("end-turn")

    def _going(self, place: Place) -> Verdict:
        miner = self.decision.miner
        return self.arrival(place) if miner == self.seat else self.chase(miner, place)

    def _roll(self) -> Verdict:
        if isinstance(self.decision, Moving):
            return self.by_die(self.here, self.arrival)
        return 1, Reason("duel" if isinstance(self.decision, Duelling) else "free-roll")

    def arrival(self, place: Place) -> Verdict:
        """Ending the move at a place."""
        if place not in self._arrivals:
            self._arrivals[place] = self.arrive(self.position.moved(self.seat, place))
        return self._arrivals[place]

    def arrive(self, position: Position) -> Verdict:
        seat, place = self.seat, position.miners[self.seat]
        worth, aim = self.judge.worth(position, seat)
        reason = Reason(aim)
        if self.judge.need(position, seat) <= 0:
            return worth, reason
        if self.may_take and place in position.nuggets:
            worth, reason = max(worth + NUDGE, self.judge.worth_with_nugget(position, seat)), Reason("reach-nugget")
        if self.may_challenge and position.miners.count(place) > 1:
            met = [rival for rival in self.targets if position.miners[rival] == place and position.holdings[rival]]
            gain, rival = max(((self.gold_gain(position, rival), rival) for rival in met), default=(0.0, seat))
            if gain > 0:
                return worth + gain, reason if reason.code == "reach-nugget" else Reason("meet-rival", {"rival": rival})
        return worth, reason

    def gold_gain(self, position: Position, rival: int) -> float:
        return gold_gain(self.judge, position, self.seat, rival, may_take=self.may_take)

    def chase(self, rival: int, place: Place) -> Verdict:
        turns = self.judge.plan(self.position.moved(rival, place), rival)[0]
        return turns, Reason("chase-away", {"rival": rival})

    def _within(self, start: Place, steps: int, rate: Callable[[Place], Verdict]) -> Verdict:
        return max(map(rate, (start, *self.mine.routes(start, steps))), key=lambda verdict: verdict[0])

    def by_die(self, start: Place, rate: Callable[[Place], Verdict]) -> Verdict:
        """The average of the best that each roll allows."""
        verdicts = [self._within(start, steps, rate) for steps in DIE]
        return sum(worth for worth, _ in verdicts) / len(DIE), self._on_the_way(verdicts[-1][1])

    @staticmethod
    def _on_the_way(reason: Reason) -> Reason:
        """A roll promises nothing, so its reason is only where it is heading."""
        code = {"win": "head-home", "reach-nugget": "toward-nugget"}.get(reason.code, reason.code)
        return Reason(code, reason.values)

    def _passage(self) -> Verdict:
        found = max(self.arrival(place)[0] for place in self.mine.exits(self.here))
        missed = sum(ways * self._within(self.here, steps, self.arrival)[0] for steps, ways in LOWER_DIE.items())
        return (12 * found + missed) / 36 + NUDGE, Reason("passage")

    def _draw(self) -> Verdict:
        position, survey = self.position, self.position.survey
        step, reason = self._within(self.here, 1, self.arrival)
        if self.judge.need(position, self.seat) <= 0:
            return step - NUDGE, Reason("free-step")
        struck = self.judge.worth_with_nugget(position, self.seat)
        near = struck - 1 - min(survey.turns_to_edge(self.here), 4) / 2
        chance = survey.gold_chance(self.here)
        worth = step + chance * max(0, struck - step) + (survey.gold_share - chance) * max(0, near - step)
        if reason.code in ("reach-nugget", "meet-rival"):
            return worth + 2 * NUDGE, Reason("free-step")
        return worth + 2 * NUDGE, Reason("dig", {"percent": round(100 * chance)})

    def _lays(self, actions: list[Lay]) -> dict[Lay, Verdict]:
        """Think through the nearest ways to lay each tile, once for all rotations that look the same."""
        verdicts = dict.fromkeys(actions, (UNTRIED, Reason("spare-tile")))
        away = {cell: self._steps_to(cell) for cell in {action.cell for action in actions}}
        tried: dict[int, set[object]] = {}
        for action in sorted(actions, key=lambda action: away[action.cell]):
            seen = tried.setdefault(action.tile, set())
            if len(seen) * max(1, len(self.view.hand) // 2) < self.lays_tried:
                look = action.cell, frozenset(map(frozenset, self.game.tiles[action.tile].tunnels(action.rotation)))
                if look not in seen:
                    seen.add(look)
                    verdicts[action] = self._lay(action.laid, away[action.cell])
        return verdicts

    def _steps_to(self, cell: tuple[int, int]) -> int:
        """How far the miner is from a tunnel that faces a space."""
        steps, faces = self.mine.distances(self.here), self.mine.faces
        return min(
            (
                steps.get((*other, tunnel), 99)
                for side in range(4)
                if (other := beside(cell, side)) in faces
                for tunnel in faces[other].mouths[side ^ 2]
            ),
            default=99,
        )

    def _lay(self, laid: Laid, away: int) -> Verdict:
        survey = self.position.survey.trying(laid)
        mine, gold = survey.mine, self.game.tiles[laid.tile].kind == "gold"
        chamber = (laid.x, laid.y, 0)
        nuggets = self.position.nuggets + (chamber,) * gold
        position = replace(self.position, survey=survey, nuggets=nuggets)
        places = (self.here, *mine.links[self.here])
        verdicts = {place: self.arrive(position.moved(self.seat, place)) for place in places}
        step = max(places, key=lambda place: verdicts[place][0])
        worth, reason = verdicts[step]
        gain = worth - self._within(self.here, 1, self.arrival)[0]
        if gold and (step == chamber or gain > 0):
            code = "gold-beside-you" if step == chamber else "gold-nearby"
        elif gain > 0 and reason.code == "room-to-dig":
            code = "room-to-dig"
        else:
            code = "shortcut" if gain > 0.1 else "spare-tile"
        cramped = max(0, ROOMY - len(mine.open)) / ROOMY
        return worth + NUDGE * (3 + 1 / (2 + away) - 2 * cramped), Reason(code)

    def put(self, loser: int, chamber: Place) -> float:
        """What the winner of a gold challenge gains by putting the nugget in a chamber."""
        view, turns = self.view, self.position.survey.turns
        ours, theirs = turns(chamber, self.here), turns(chamber, view.miners[loser])
        loser_takes_first = view.took if view.active == self.seat else not view.took
        if loser_takes_first and chamber == view.miners[loser]:
            return UNTRIED
        if self.judge.need(self.position, self.seat) <= 0:
            return theirs
        return -ours if view.active == self.seat else theirs / 2 - ours

    def challenge(self, challenge: str, rival: int) -> Verdict:
        """Gold when it is worth its token; bats for a rival who is nearly there."""
        judge, position = self.judge, self.position
        need, theirs = judge.need(position, self.seat), judge.need(position, rival)
        if challenge == "gold":
            gain = self.gold_gain(position, rival)
            worth = 2 + gain if gain > 0 else -1
            return worth, Reason("gold-challenge", {"rival": rival})
        urgent = theirs <= 0 or (theirs == 1 and need > 0 and self.view.bat_tokens[self.seat] > 1)
        worth = 1 if urgent and rival == judge.leader(position, self.seat) else -1
        return worth, Reason("stop-leader", {"rival": rival})
