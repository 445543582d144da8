"""Every sensible way to spend the rest of a turn, rated by its first action."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from msgspec import Struct

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.the_mines.value import LOOK_BACK, Cards, Judge
from deepseam.rules.core import Action
from deepseam.rules.core.grids import shortest_path
from deepseam.rules.the_mines import View
from deepseam.rules.the_mines.actions import (
    Attack,
    Combo,
    Dig,
    End,
    Mine,
    Pick,
    Rob,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.field import reach

WIN = 1000.0
KNOCK_OUT = 3.0
RESOLVE = 10.0
"""What any headway is worth to a restless miner: more than the cards that it takes."""
FULL_HAND = 10
GRACE = 6
TURNS_A_CHAMBER = 1.5
"""A game drags once the busiest miner has taken longer than this for each chamber, and a few turns' grace."""
OVERDUE = 3
"""A game is overdue after so many turns for each chamber."""
REACHED = (1.0, 0.6, 0.45, 0.2, 0.1)
"""How likely a rival with a fair hand is to cover each distance in one turn."""


class Journey(Struct, frozen=True, gc=False):
    """The part of a plan before its dig or attack. It may lead nowhere."""

    first: Action | None
    place: int
    combo: str | None
    moves: Cards
    plays: int
    steps: int
    """The cards that may still be played at its end, and the steps left over."""


class Planner:
    """A plan is perhaps a combo, then perhaps a journey, and then a dig, an attack or a rest."""

    look_back = LOOK_BACK

    def __init__(self, judge: Judge, view: View, spared: frozenset[int] = frozenset()) -> None:
        self.judge = judge
        self.spared = spared
        self.view = view
        self.taste = judge.taste
        self.game = judge.game
        self.seat = view.turn.seat
        self.here = view.places[self.seat]
        self.carrying = view.carrier == self.seat
        self.hiding = [place for place in self.game.field.far_half if view.chambers[place] is None]
        used = [card for card in view.turn.played if card == view.crystal and self.carrying]
        self.cards = without(view.hand, (*view.picks, *used))
        self.tools = judge.of_kind(self.cards, "action")
        self.punch = self.game.total(judge.of_kind(view.hand, "action"))
        self.thrift = max(0.25, min(1.2, 1.6 - 1.4 * len(view.hand) / self.game.layout.hand_limit))
        """What a card is worth now: less, the fuller the hand."""
        held = len(view.hand) + sum(card != view.crystal for card in view.turn.played)
        self.sated = held >= min(FULL_HAND, self.game.layout.hand_limit) or not (view.deck_size or view.discards)
        self.restless = self._restless()
        self.hoarders = self._hoarders() if self._overdue and view.carrier is None else []
        goals, self.pull, self.aim = self._goals()
        self.effort = judge.effort(view, goals, self.here, self.look_back)
        self.threats = [
            (rival, reach(view.paths, place, len(REACHED) - 1))
            for rival, place in enumerate(view.places)
            if self.carrying and rival != self.seat and not view.knocked_out(rival) and not self.restless
        ]

    def _restless(self) -> bool:
        """Whether the game drags with nothing more to wait for. Mining fills the hand, so all waiting comes to this."""
        view, game = self.view, self.game
        drags = view.turns / game.players > GRACE + TURNS_A_CHAMBER * max(view.discoveries)
        return (self.sated and drags) or self._overdue

    @property
    def _overdue(self) -> bool:
        return self.view.turns > OVERDUE * len(self.game.field.chambers)

    def _hoarders(self) -> list[int]:
        """If the hand breaks no wall that leads on, the rivals in reach, who may be holding the cards for one."""
        view, game, around = self.view, self.game, reach(self.view.paths, self.here)
        effort = self.judge.effort(view, dict.fromkeys(self.hiding, 0.0), self.here, inf)
        front = min(around, key=effort.__getitem__)
        walls = [wall for to, wall in game.walls(view, front).items() if effort[to] < effort[front]]
        combos = self.judge.of_kind((*view.hand, *view.turn.played), "combo")
        plays = max(map(game.strength.__getitem__, combos), default=1)
        tools = self.judge.of_kind(view.hand, "action")
        if not walls or self.judge.cover(tools, min(walls), plays) is not None:
            return []
        rivals = [rival for rival, place in enumerate(view.places) if rival != self.seat and place in around]
        return [rival for rival in rivals if view.hand_sizes[rival] and game.may_attack(view, rival)]

    def _goals(self) -> tuple[dict[int, float], float, str]:
        view, taste = self.view, self.taste
        if self.hoarders:
            return {view.places[rival]: 0.0 for rival in self.hoarders}, taste.chase, "chase"
        if view.carrier is None:
            return dict.fromkeys(self.hiding, 0.0), taste.depth, "go-deeper"
        if self.carrying:
            return dict.fromkeys(self.game.field.entrances, 0.0), taste.homeward, "head-out"
        if self.restless:
            return {view.places[view.carrier]: 0.0}, taste.chase, "chase"
        way = view.way_out(view.places[view.carrier])[:-1]
        return {place: 0.15 * abs(steps - 2) for steps, place in enumerate(way)}, taste.chase, "chase"

    def ratings(self) -> Iterator[Rating]:
        view, turn = self.view, self.view.turn
        if view.picks:
            yield from self._digs(Journey(None, self.here, None, (), turn.plays - len(view.picks), turn.steps))
            return
        yield from self._rests()
        yield from self._journeys(None, turn.plays)
        if not turn.played:
            for combo in dict.fromkeys(self.judge.of_kind(self.cards, "combo")):
                yield from self._journeys(combo, self.game.strength[combo])

    def _rests(self) -> Iterator[Rating]:
        chamber, danger = self.view.chambers[self.here], self._danger(self.here, lying=True)
        may_mine = chamber and self.view.turn.may_mine
        # Standing guard gains no cards, so it is done only every other round.
        if not (may_mine and danger and self.view.turns // self.game.players % 2):
            yield Rating(End(), self._standing(self.here) - 0.01, Reason("stay-alert" if danger else "save-cards"))
        if chamber and may_mine:
            to_draw = min(chamber.yields, self.view.deck_size + len(self.view.discards))
            idle = self.restless or (self.sated and self.aim != "chase")
            gain = 0.0 if idle else self.taste.patience * self.thrift * to_draw
            waiting = self.aim == "chase" and self.effort[self.here] <= 2 * self.taste.step
            yield Rating(
                Mine(), gain - danger, Reason("lie-in-wait" if waiting else "gather", {"cards": chamber.yields})
            )

    def _journeys(self, combo: str | None, plays: int) -> Iterator[Rating]:
        view, judge, steps = self.view, self.judge, self.view.turn.steps
        boots = judge.of_kind(self.cards, "movement")
        furthest = steps + sum(sorted(map(self.game.strength.__getitem__, boots), reverse=True)[:plays])
        for place, distance in view.reach(furthest).items():
            moves = judge.cover(boots, distance - steps, plays)
            if moves is None or place not in self.effort:
                continue
            first = Combo(combo) if combo else self._set_off(moves, place, distance)
            journey = Journey(first, place, combo, moves, plays - len(moves), steps + self.game.total(moves) - distance)
            if first and distance:
                yield Rating(first, *self._going(journey))
            if journey.plays:
                yield from self._digs(journey)
            if view.turn.rival is None and place in view.places and (distance or not combo):
                yield from self._attacks(journey)

    def _set_off(self, moves: Cards, place: int, distance: int) -> Action | None:
        """The first action of a journey; None if the miner is there already."""
        if not distance:
            return None
        if not moves:
            return Walk(place)
        steps = self.view.turn.steps + self.game.strength[moves[0]]
        if steps < distance:
            place = shortest_path(self.here, place, self.view.paths.__getitem__)[steps]
        return Travel(moves[0], place)

    def _digs(self, journey: Journey) -> Iterator[Rating]:
        picked = self.game.total(self.view.picks)
        for to, strength in self.game.walls(self.view, journey.place).items():
            tools = self.judge.cover(self.tools, strength - picked, journey.plays)
            if tools is not None:
                action = journey.first or (Pick(tools[0]) if tools else Dig(to))
                yield Rating(action, *self._digging(journey, to, tools))

    def _attacks(self, journey: Journey) -> Iterator[Rating]:
        view = self.view
        for rival, there in enumerate(view.places):
            if there != journey.place or rival == self.seat or view.safe(rival):
                continue
            lying, carrier = view.mining[rival], rival == view.carrier
            worth_it = carrier or (lying and rival not in self.spared) or (rival in self.hoarders and self.punch)
            if worth_it and self.game.may_attack(view, rival):
                action = journey.first or (Rob(rival) if lying else Attack(rival))
                reason = Reason("take-crystal" if carrier else "rob", {"rival": rival})
                yield Rating(action, self._attacking(journey, rival), reason)

    def _cost(self, journey: Journey) -> float:
        combo = self.thrift * self.judge.worth[journey.combo] + 0.01 if journey.combo else 0.0
        return self.thrift * self.judge.cost(journey.moves) + combo

    def _going(self, journey: Journey) -> tuple[float, Reason]:
        score, reason = self._arrival(journey.place)
        return score - self._cost(journey), reason

    def _digging(self, journey: Journey, to: int, tools: Cards) -> tuple[float, Reason]:
        score, reason = self._arrival(to)
        return score - self._cost(journey) - self.thrift * self.judge.cost(tools), reason

    def _attacking(self, journey: Journey, rival: int) -> float:
        view, judge = self.view, self.judge
        if rival in self.hoarders:
            gain = RESOLVE
        elif view.mining[rival]:
            gain = self.taste.crystal if rival == view.carrier else self.taste.loot
        else:
            chance = judge.beats(view, self.punch, rival)
            gain = chance * self.taste.crystal - (1 - chance) * KNOCK_OUT - self.thrift * judge.cost(self.tools) / 2
        if rival == view.carrier and self.restless:
            gain = max(gain, 0.0) + RESOLVE
        return self._standing(journey.place) + gain - self._cost(journey)

    def _arrival(self, place: int) -> tuple[float, Reason]:
        """How good it is to end the turn in another place."""
        if self.carrying and place in self.game.field.entrances:
            return WIN, Reason("escape", {"place": place})
        score, code = self._standing(place), self.aim
        if self.view.chambers[place] is None:
            cards = self.thrift * self.judge.usual_yield
            if self.view.carrier is None and place in self.hiding:
                score, code = score + self.taste.find / len(self.hiding), "seek-crystal"
            elif cards > score:
                code = "explore" if self.view.carrier is None else "dig-for-cards"
            score += cards
        return score, Reason(code, {"place": place})

    def _standing(self, place: int) -> float:
        now = self.effort[self.here]
        headway = now - self.effort.get(place, now + LOOK_BACK)
        if self.restless and headway > 0:
            return self.pull * headway + RESOLVE
        return self.pull * headway - self._danger(place, lying=False)

    def _covers(self, cards: int, steps: int) -> float:
        """How likely a rival with so many cards is to come so far in one turn."""
        if not steps:
            return 1.0
        return REACHED[steps] * min(1.0, cards / 4)

    def _danger(self, place: int, lying: bool) -> float:
        """What the carrier stands to lose to the likeliest attacker."""
        worst = 0.0
        for rival, near in self.threats:
            if place in near:
                comes = self._covers(self.view.hand_sizes[rival], near[place])
                worst = max(worst, comes * (1.0 if lying else 1 - self.judge.beats(self.view, self.punch + 1, rival)))
        return worst * self.taste.wariness * self.taste.crystal / 2
