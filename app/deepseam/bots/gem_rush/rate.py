"""Rating each kind of decision with a planner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gem_rush.planner import NOTHING, STEP, Plan, Planner, better, without
from deepseam.bots.gem_rush.worth import SKILLS_BEST_FIRST
from deepseam.rules.core import Action
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import Chart, Effect, Laid, Lay, Move, Pay, SecondWind, Way, building, conditions
from deepseam.rules.gem_rush.actions import (
    Barter,
    Build,
    BurnCard,
    BurnDeck,
    Cart,
    Choose,
    ChooseSkill,
    Discard,
    Draw,
    Farsight,
    Join,
    Keep,
    LayRoom,
    Lift,
    Name,
    Opening,
    PayWith,
    Phase,
    Recollect,
    Spend,
    Step,
    Swap,
    Use,
    Warp,
    WarpBuild,
    Work,
)
from deepseam.rules.gem_rush.payment import Cards


class Rater:
    """Rates the actions of one position."""

    def __init__(self, planner: Planner, replan: Callable[[Chart], Planner]) -> None:
        self.planner = planner
        self.replan = replan
        self.game, self.view, self.chart = planner.game, planner.view, planner.chart
        self.here, self.hand, self.steps = self.view.dwarves[self.view.mover], self.view.hand, self.view.steps

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        return [Rating(action, *self._plan(action)) for action in actions]

    def _plan(self, action: Action) -> Plan:
        if isinstance(self.view.decision, SecondWind):
            return self._second_wind(action)
        rate = BY_ACTION.get(type(action))
        return rate(self, action) if rate else NOTHING

    def _from(self, cell: Cell, hand: Cards) -> float:
        """The worth of these cards: for this turn if the moving is not over, else for the next."""
        if isinstance(self.view.pending[0], Move):
            return self.planner.anywhere(cell, self.steps, hand)[0] + self.planner.fit(cell, hand)
        return self._resting(cell, hand)

    def _resting(self, cell: Cell, hand: Cards) -> float:
        return self.planner.resting(cell, hand) + self.planner.fit(cell, hand)

    def _destination(self, action: Step | Phase | Join | Swap | Farsight) -> Cell:
        if isinstance(action, Join | Swap):
            return self.view.dwarves[action.seat]
        if isinstance(action, Phase):
            return beside(self.here, action.side_index)
        return self.chart.way(self.here, action.side_index).end

    def _draw(self, action: Draw) -> Plan:
        return self.planner.drawing(self.here, self.hand)

    def _use(self, action: Use | Farsight) -> Plan:
        room = self.here if isinstance(action, Use) else self._destination(action)
        return self.planner.using(room, self.here, self.hand)

    def _build(self, action: Opening) -> Plan:
        pay = building.opened_by(self.view, action)
        steps = self.steps if pay.warp else self.steps - 1
        return self.planner.building(self.chart.way(pay.cell, pay.side), steps, self.hand, pay.warp)

    def _step(self, action: Step | Phase | Join) -> Plan:
        return _going(self.planner.onward(self._destination(action), self.steps - 1, self.hand))

    def _cart(self, action: Cart) -> Plan:
        return _going(self.planner.onward(action.cell, self.steps, self.hand))

    def _warp(self, action: Warp) -> Plan:
        return _going(self.planner.acting(action.cell, without(self.hand, action.card)))

    def _lift(self, action: Lift) -> Plan:
        return NOTHING if self.view.held else _going(self._lifted(action.cell))

    def _recollect(self, action: Recollect) -> Plan:
        swapped = tuple(sorted((*without(self.hand, action.card), self.view.discards[-1])))
        return self.planner.anywhere(self.here, self.steps, swapped)[0] - STEP, Reason("better-card")

    def _barter(self, action: Barter) -> Plan:
        planner, here, hand, steps = self.planner, self.here, self.hand, self.steps
        if len(hand) < planner.limit or planner.anywhere(here, steps, hand)[1].code == "build":
            return NOTHING
        return planner.onward(here, steps, hand)[0] + STEP, Reason("better-card")

    def _lifted(self, cell: Cell) -> Plan:
        """The best step out of the Elevator, were it in this cell."""
        plan = NOTHING
        for way in self.chart.ways(self.here) if self.steps else ():
            end = beside(cell, way.side)
            if end != self.here and (self.chart.is_room(end) or end not in self.chart.at):
                moved = Way(self.here, way.side, way.door, (cell, end), end, way.back, end not in self.chart.at)
                plan = better(plan, self.planner.through(moved, self.steps, self.hand))
        return plan

    def _work(self, action: Work) -> Plan:
        planner, tile = self.planner, self.chart.at[self.here].tile
        if self.game.tiles[tile].effect[0].verb == "swap":
            plan = NOTHING
            for seat in conditions.others_elsewhere(self.view):
                plan = better(plan, planner.onward(self.view.dwarves[seat], self.steps - 1, self.hand))
            return _going(plan)
        value = planner.onward(self.here, self.steps - 1, self.hand)[0] + 0.6 * planner.price * planner.gains[tile]
        return value - STEP, Reason("spare-step", {"tile": tile})

    def _pay(self, action: Spend | PayWith) -> Plan:
        pay, plan = self.view.decision, NOTHING
        assert isinstance(pay, Pay)
        way = self.chart.way(pay.cell, pay.side)
        if isinstance(action, Spend):
            fitting = [each for each in self.game.payments(self.view) if action.card in each.cards][:4]
        else:
            fitting = [each for each in [self.game.appraise(self.view, None, pay.spent, action.skills)] if each]
        for payment in fitting:
            plan = better(plan, self.planner.paying(way, self.steps, self.hand, payment))
        return plan[0], Reason("best-payment", plan[1].values)

    def _lay(self, action: LayRoom) -> Plan:
        lay, tile, turn = self.view.decision, action.tile, action.turn
        assert isinstance(lay, Lay)
        chart, cell = self.chart.with_tile(Laid(tile, lay.cell, turn)), lay.cell
        if chart.tiles[tile].joins:
            cell = chart.follow(cell, chart.tiles[tile].through(lay.back, turn))[0][-1]
            if cell not in chart.at:
                way = next(way for way in self.chart.ways(lay.path[0]) if way.end == lay.cell and way.back == lay.back)
                return self.planner.built(way, self.steps, self.hand), Reason("open-doors", {"doors": 1})
        planner, doors = self.replan(chart), [way for way in chart.ways(cell) if way.open]
        value, reason = planner.onward(cell, self.steps, self.hand)
        value += planner.opening(doors)
        return value, reason if reason.code == "build" else Reason("open-doors", {"doors": len(doors)})

    def _discard(self, action: Discard) -> Plan:
        return self._from(self.here, without(self.hand, action.card)), Reason("least-needed")

    def _keep(self, action: Keep) -> Plan:
        return self._from(self.here, tuple(sorted((*self.hand, action.card)))), Reason("most-needed")

    def _name(self, action: Name) -> Plan:
        """The gem's cards on average, counted by how likely one is to turn up."""
        effect, gem = self.view.decision, action.gem
        assert isinstance(effect, Effect)
        gone = {*self.hand, *self.view.burnt}
        cards = [card for card, gems in enumerate(self.game.cards) if gem in gems and card not in gone]
        if not cards:
            return NOTHING
        outcomes = [self._resting(self.here, (*self.hand, card)) for card in cards[:: 1 + len(cards) // 4]]
        gain = fmean(outcomes) - self._resting(self.here, self.hand)
        digs = any(symbol.verb == "dig" for symbol in effect.row)
        return gain * (1 if digs else 3 * len(cards) / len(self.game.cards)), Reason("needed-gem", {"gem": gem})

    def _choose(self, action: Choose) -> Plan:
        plain = sum(self.planner.worth.cards[card] < 1 for card in self.hand)
        return -abs(action.number - max(plain, 1)), Reason("least-needed")

    def _swap(self, action: Swap) -> Plan:
        return self._from(self._destination(action), self.hand), Reason("nearer-doors")

    def _second_wind(self, action: Action) -> Plan:
        if not isinstance(action, Step | Phase | Join):
            return self.planner.resting(self.here, self.hand), Reason("nothing-better")
        return self.planner.resting(self._destination(action), self.hand) - STEP, Reason("nearer-doors")

    def _skill(self, action: ChooseSkill) -> Plan:
        return -SKILLS_BEST_FIRST.index(action.skill), Reason("stronger-skill", {"skill": action.skill})

    def _burn_deck(self, action: BurnDeck) -> Plan:
        return action.count, Reason("spare-hands")

    def _burn_card(self, action: BurnCard) -> Plan:
        """The deck goes first; then the plainest card of whoever waits longest for a turn."""
        holder = next(seat for seat, hand in enumerate(self.view.hands) if action.card in (hand or ()))
        wait = (holder - self.view.mover - 1) % self.game.players
        return wait - 10 - self.planner.worth.cards[action.card], Reason("least-needed")


BY_ACTION: dict[type, Callable[[Rater, Any], Plan]] = {
    ChooseSkill: Rater._skill,
    Discard: Rater._discard,
    Draw: Rater._draw,
    Use: Rater._use,
    Farsight: Rater._use,
    Build: Rater._build,
    WarpBuild: Rater._build,
    Step: Rater._step,
    Phase: Rater._step,
    Join: Rater._step,
    Cart: Rater._cart,
    Warp: Rater._warp,
    Lift: Rater._lift,
    Work: Rater._work,
    Recollect: Rater._recollect,
    Barter: Rater._barter,
    Spend: Rater._pay,
    PayWith: Rater._pay,
    LayRoom: Rater._lay,
    Choose: Rater._choose,
    Name: Rater._name,
    Keep: Rater._keep,
    Swap: Rater._swap,
    BurnDeck: Rater._burn_deck,
    BurnCard: Rater._burn_card,
}
"""Any other action gains nothing."""


def _going(plan: Plan) -> Plan:
    """A plan, as the reason for a move towards it."""
    value, reason = plan
    code = {"build": "head-for-door", "use-room": "head-for-room"}.get(reason.code, "nearer-doors")
    return value - STEP, Reason(code, {} if code == "nearer-doors" else reason.values)
