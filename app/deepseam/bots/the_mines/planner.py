"""Every sensible way to spend the rest of a turn, rated by its first action."""

from __future__ import annotations

from collections.abc import Iterator
from math import exp, inf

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
BUSY = 0.5
"""The chambers a round that a rival must have found to be worth waiting for."""
LAG = 3
"""How many steps behind that rival an ambush is best laid."""
FUSSY = 0.3
"""The turns that it is worth to lay it one step nearer that, or where one more card is mined."""
FURTHEST = 9
"""No rival is feared from more steps away."""
OVERDUE = 3
"""A game is overdue after so many turns for each chamber."""
REACHED = (1.0, 0.6, 0.45, 0.2, 0.1)
"""How likely a rival with a fair hand is to cover each distance in one turn."""


class Planner:
    """A plan is perhaps a combo, then perhaps a journey, and then a dig, an attack or a rest."""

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
        goals, self.pull, self.aim = self._goals()
        self.effort = judge.effort(view, goals, self.here)
        self.threats = [
            (rival, reach(view.paths, place, FURTHEST if self.taste.legs else len(REACHED) - 1))
            for rival, place in enumerate(view.places)
            if self.carrying and rival != self.seat and not view.knocked_out(rival) and not self.restless
        ]

    def _restless(self) -> bool:
        """Whether the game drags with nothing more to wait for. Mining fills the hand, so all waiting comes to this."""
        view, game = self.view, self.game
        drags = view.turns / game.players > GRACE + TURNS_A_CHAMBER * max(view.discoveries)
        return (self.sated and drags) or view.turns > OVERDUE * len(game.field.chambers)

    def _goals(self) -> tuple[dict[int, float], float, str]:
        view, taste = self.view, self.taste
        if view.carrier is None and taste.ambush and not self.restless and (posts := self._ambushes()):
            return posts, taste.ambush, "chase"
        if view.carrier is None:
            return dict.fromkeys(self.hiding, 0.0), taste.depth, "go-deeper"
        if self.carrying:
            return dict.fromkeys(self.game.field.entrances, 0.0), taste.homeward, "head-out"
        if self.restless:
            return {view.places[view.carrier]: 0.0}, taste.chase, "chase"
        way = view.way_out(view.places[view.carrier])[:-1]
        return {place: 0.15 * abs(steps - 2) for steps, place in enumerate(way)}, taste.chase, "chase"

    def _ambushes(self) -> dict[int, float]:
        """Where to arm and wait while a rival does the searching; nowhere if none is hard at it."""
        view, players = self.view, self.game.players
        least = BUSY * (view.turns // players - GRACE / 2)
        busy = [rival for rival in range(players) if rival != self.seat and view.discoveries[rival] >= least]
        posts: dict[int, float] = {}
        for rival in busy:
            for steps, place in enumerate(view.way_out(view.places[rival])[:-1]):
                chamber = view.chambers[place]
                poor = self.judge.best_yield - (chamber.yields if chamber else 0)
                posts[place] = min(posts.get(place, inf), FUSSY * (abs(steps - LAG) + poor))
        return posts

    def ratings(self) -> Iterator[Rating]:
        view, turn = self.view, self.view.turn
        if view.picks:
            yield from self._digs(self.here, turn.plays - len(view.picks), None, 0.0)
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
            patience = self.taste.patience * (1.0 if self.view.carrier is None else self.taste.racing)
            gain = 0.0 if idle else patience * self.thrift * to_draw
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
            cost = self.thrift * judge.cost(moves) + (self.thrift * judge.worth[combo] + 0.01 if combo else 0.0)
            if first and distance:
                score, reason = self._arrival(place)
                yield Rating(first, score - cost, reason)
            if plays > len(moves):
                yield from self._digs(place, plays - len(moves), first, cost)
            if view.turn.rival is None and place in view.places and (distance or not combo):
                yield from self._attacks(place, first, cost)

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

    def _digs(self, place: int, plays: int, first: Action | None, cost: float) -> Iterator[Rating]:
        judge, picked = self.judge, self.game.total(self.view.picks)
        for to, strength in judge.game.walls(self.view, place).items():
            tools = judge.cover(self.tools, strength - picked, plays)
            if tools is not None:
                score, reason = self._arrival(to)
                action = first or (Pick(tools[0]) if tools else Dig(to))
                yield Rating(action, score - cost - self.thrift * judge.cost(tools), reason)

    def _attacks(self, place: int, first: Action | None, cost: float) -> Iterator[Rating]:
        view, judge = self.view, self.judge
        for rival, there in enumerate(view.places):
            if there != place or rival == self.seat or view.safe(rival) or not self.game.may_attack(view, rival):
                continue
            lying, carrier = view.mining[rival], rival == view.carrier
            if rival in self.spared and not carrier:
                continue
            if lying:
                gain = self.taste.crystal if carrier else self.taste.loot
            elif carrier:
                chance = judge.beats(view, self.punch, rival)
                gain = chance * self.taste.crystal - (1 - chance) * KNOCK_OUT - self.thrift * judge.cost(self.tools) / 2
            else:
                continue
            if carrier:
                gain = max(gain, 0.0) + RESOLVE if self.restless else gain + self.taste.daring
            action = first or (Rob(rival) if lying else Attack(rival))
            reason = Reason("take-crystal" if carrier else "rob", {"rival": rival})
            yield Rating(action, self._standing(place) + gain - cost, reason)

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
            if self.taste.onward and self.view.carrier is None:
                score += self.taste.onward * min(2, len(self.game.field.sides[place].keys() & self.hiding))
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
        if self.taste.legs:
            return 1 / (1 + exp((steps - self.taste.legs * min(cards, FULL_HAND)) / 1.5))
        return REACHED[steps] * min(1.0, cards / 4)

    def _danger(self, place: int, lying: bool) -> float:
        """What the carrier stands to lose to the likeliest attacker."""
        worst = 0.0
        for rival, near in self.threats:
            if place in near:
                comes = self._covers(self.view.hand_sizes[rival], near[place])
                worst = max(worst, comes * (1.0 if lying else 1 - self.judge.beats(self.view, self.punch + 1, rival)))
        return worst * self.taste.wariness * self.taste.crystal / 2
