"""Rating each kind of decision with a planner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import fmean

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.gem_rush.planner import NOTHING, STEP, Plan, Planner, better, without
from deepseam.bots.gem_rush.worth import SKILLS_BEST_FIRST
from deepseam.rules.core import Action
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import SIDES, Chart, Effect, Laid, Lay, Move, Pay, Way, building, effects
from deepseam.rules.gem_rush.payment import Cards


class Judge:
    """Rates the actions of one position."""

    def __init__(self, planner: Planner, replan: Callable[[Chart], Planner]) -> None:
        self.planner = planner
        self.replan = replan
        self.game, self.view, self.chart = planner.game, planner.view, planner.chart
        self.here, self.hand, self.steps = self.view.dwarves[self.view.mover], self.view.hand, self.view.steps

    def rate(self, actions: Sequence[Action]) -> list[Rating]:
        judge = {
            "skill": self._skill, "trim": self._discard, "move": self._move, "pay": self._pay, "lay": self._lay,
            "choose": self._choose, "name": self._name, "discard": self._discard, "keep": self._keep,
            "swap": self._swap, "second-wind": self._second_wind, "burn": self._burn,
        }[self.view.asks]  # fmt: skip
        return [Rating(action, *(NOTHING if action.verb == "give-up" else judge(action))) for action in actions]

    def _from(self, cell: Cell, hand: Cards) -> float:
        """The worth of these cards: for this turn if the moving is not over, else for the next."""
        if isinstance(self.view.pending[0], Move):
            return self.planner.anywhere(cell, self.steps, hand)[0] + self.planner.fit(cell, hand)
        return self._resting(cell, hand)

    def _resting(self, cell: Cell, hand: Cards) -> float:
        return self.planner.resting(cell, hand) + self.planner.fit(cell, hand)

    def _destination(self, action: Action) -> Cell:
        if action.verb in ("join", "swap"):
            return self.view.dwarves[int(action.args[0])]
        side = SIDES.index(action.args[0])
        return beside(self.here, side) if action.verb == "phase" else self.chart.way(self.here, side).end

    def _move(self, action: Action) -> Plan:
        planner, here, hand, steps, verb = self.planner, self.here, self.hand, self.steps, action.verb
        if verb == "draw":
            return planner.drawing(here, hand)
        if verb in ("use", "farsight"):
            return planner.using(here if verb == "use" else self._destination(action), here, hand)
        if verb in ("build", "warp-build"):
            pay = building.opened_by(self.view, action)
            return planner.building(self.chart.way(pay.cell, pay.side), steps - (not pay.warp), hand, pay.warp)
        if verb in ("step", "phase", "join"):
            return _going(planner.onward(self._destination(action), steps - 1, hand))
        if verb == "cart":
            return _going(planner.onward(action.args, steps, hand))
        if verb == "warp":
            return _going(planner.acting(action.args[1:], without(hand, action.args[0])))
        if verb == "lift":
            return NOTHING if self.view.held else _going(self._lifted(action.args))
        if verb == "work":
            return self._work()
        if verb == "recollect":
            swapped = tuple(sorted((*without(hand, action.args[0]), self.view.discards[-1])))
            return planner.anywhere(here, steps, swapped)[0] - STEP, Reason("better-card")
        if verb == "barter" and len(hand) >= planner.limit and planner.anywhere(here, steps, hand)[1].code != "build":
            return planner.onward(here, steps, hand)[0] + STEP, Reason("better-card")
        return NOTHING

    def _lifted(self, cell: Cell) -> Plan:
        """The best step out of the Elevator, were it in this cell."""
        plan = NOTHING
        for way in self.chart.ways(self.here) if self.steps else ():
            end = beside(cell, way.side)
            if end != self.here and (self.chart.is_room(end) or end not in self.chart.at):
                moved = Way(self.here, way.side, way.door, (cell, end), end, way.back, end not in self.chart.at)
                plan = better(plan, self.planner.through(moved, self.steps, self.hand))
        return plan

    def _work(self) -> Plan:
        planner, tile = self.planner, self.chart.at[self.here].tile
        if self.game.tiles[tile].effect[0].verb == "swap":
            plan = NOTHING
            for seat in effects.others_elsewhere(self.view):
                plan = better(plan, planner.onward(self.view.dwarves[seat], self.steps - 1, self.hand))
            return _going(plan)
        value = planner.onward(self.here, self.steps - 1, self.hand)[0] + 0.6 * planner.price * planner.gains[tile]
        return value - STEP, Reason("spare-step", {"tile": tile})

    def _pay(self, action: Action) -> Plan:
        pay, plan = self.view.decision, NOTHING
        assert isinstance(pay, Pay)
        way = self.chart.way(pay.cell, pay.side)
        if action.verb == "spend":
            fitting = [each for each in self.game.payments(self.view) if action.args[0] in each.cards][:4]
        else:
            fitting = [each for each in [self.game.appraise(self.view, None, pay.spent, action.args)] if each]
        for payment in fitting:
            plan = better(plan, self.planner.paying(way, self.steps, self.hand, payment))
        return plan[0], Reason("best-payment", plan[1].values)

    def _lay(self, action: Action) -> Plan:
        lay, (tile, turn) = self.view.decision, action.args
        assert isinstance(lay, Lay)
        chart, cell = self.chart.with_tile(Laid(tile, lay.cell, turn)), lay.cell
        if chart.tiles[tile].joins:
            cell = chart.follow(cell, chart.tiles[tile].through(lay.back, turn))[0][-1]
            if cell not in chart.at:
                way = next(way for way in self.chart.ways(lay.path[0]) if way.end == lay.cell and way.back == lay.back)
                return self.planner.built(way, self.steps, self.hand), Reason("open-doors", {"doors": 1})
        doors = [way.door for way in chart.ways(cell) if way.open]
        value, reason = self.replan(chart).onward(cell, self.steps, self.hand)
        value += sum(0.1 + 0.05 * self.planner.worth.door(door) for door in doors)
        return value, reason if reason.code == "build" else Reason("open-doors", {"doors": len(doors)})

    def _discard(self, action: Action) -> Plan:
        return self._from(self.here, without(self.hand, action.args[0])), Reason("least-needed")

    def _keep(self, action: Action) -> Plan:
        if action.verb == "done":
            return NOTHING
        return self._from(self.here, tuple(sorted(self.hand + action.args))), Reason("most-needed")

    def _name(self, action: Action) -> Plan:
        """The gem's cards on average, counted by how likely one is to turn up."""
        effect, gem = self.view.decision, action.args[0]
        assert isinstance(effect, Effect)
        gone = {*self.hand, *self.view.burnt}
        cards = [card for card, gems in enumerate(self.game.cards) if gem in gems and card not in gone]
        if not cards:
            return NOTHING
        outcomes = [self._resting(self.here, (*self.hand, card)) for card in cards[:: 1 + len(cards) // 4]]
        gain = fmean(outcomes) - self._resting(self.here, self.hand)
        digs = any(symbol.verb == "dig" for symbol in effect.row)
        return gain * (1 if digs else 3 * len(cards) / len(self.game.cards)), Reason("needed-gem", {"gem": gem})

    def _choose(self, action: Action) -> Plan:
        plain = sum(self.planner.worth.cards[card] < 1 for card in self.hand)
        return -abs(action.args[0] - max(plain, 1)), Reason("least-needed")

    def _swap(self, action: Action) -> Plan:
        return self._from(self._destination(action), self.hand), Reason("nearer-doors")

    def _second_wind(self, action: Action) -> Plan:
        if action.verb == "done":
            return self.planner.resting(self.here, self.hand), Reason("nothing-better")
        return self.planner.resting(self._destination(action), self.hand) - STEP, Reason("nearer-doors")

    def _skill(self, action: Action) -> Plan:
        return -SKILLS_BEST_FIRST.index(action.args[0]), Reason("stronger-skill", {"skill": action.args[0]})

    def _burn(self, action: Action) -> Plan:
        """The deck goes first; then the plainest card of whoever waits longest for a turn."""
        if action.verb == "burn-deck":
            return action.args[0], Reason("spare-hands")
        card, view = action.args[0], self.view
        holder = next(seat for seat, hand in enumerate(view.hands) if card in (hand or ()))
        return (holder - view.mover - 1) % self.game.players - 10 - self.planner.worth.cards[card], Reason(
            "least-needed"
        )


def _going(plan: Plan) -> Plan:
    """A plan, as the reason for a move towards it."""
    value, reason = plan
    code = {"build": "head-for-door", "use-room": "head-for-room"}.get(reason.code, "nearer-doors")
    return value - STEP, Reason(code, {} if code == "nearer-doors" else reason.values)
