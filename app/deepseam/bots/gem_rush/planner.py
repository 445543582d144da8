"""The best that the mover can make of the rest of this turn, in points."""

from __future__ import annotations

from functools import cached_property

from deepseam.bots.brain import Reason
from deepseam.bots.gem_rush.worth import Worth, steps_from, steps_to
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import Chart, Door, Payment, State, View, Way, building, conditions
from deepseam.rules.gem_rush.payment import FEW_CARDS, Cards
from deepseam.rules.gem_rush.purse import tally
from deepseam.rules.gem_rush.state import ready

Plan = tuple[float, Reason]
STEP = 0.01
"""Charged for each move, so that of equal plans the shortest is played."""
NEW_ROOM = 2.0
"""The cards expected of a room not yet drawn."""
FAR = 8
NOTHING: Plan = (-1000.0, Reason("nothing-better"))


def without(hand: Cards, *cards: int) -> Cards:
    return tuple([card for card in hand if card not in cards])


def better(one: Plan, other: Plan) -> Plan:
    return other if other[0] > one[0] else one


def turns_to_come(worth: Worth, table: State | View) -> int:
    """How many more turns the mover is sure of after this one, as far as the ending in sight tells."""
    game = worth.game
    if game.crisis:
        return (len(game.cards) - len(table.burnt) - 1) // game.burn // game.players
    return 0 if game.target is not None and max(table.points) >= game.target else 99


class Planner:
    """Plans one turn. It counts the cards left in hand, but does not ask what they could build next turn."""

    card_price = 0.6
    """What a card in hand is worth, in points."""
    keenness = 0.5
    """What it is worth, in cards, to lack one gem fewer for a door."""
    spill = 0.3
    """What a card above the hand limit is worth, against one within it."""

    def __init__(self, worth: Worth, view: View, chart: Chart | None = None, turns_left: int | None = None) -> None:
        self.worth = worth
        self.game = game = worth.game
        self.view = view
        self.chart = chart or game.chart(view.mine)
        self.limit = game.amount(view, "hoarding", game.layout.turn.hand_limit)
        self.draws = game.amount(view, "diligence", game.layout.turn.draw)
        self.gains = worth.gains[ready(view, "prospecting")]
        self.gem_skills = building.gem_skills(view)
        self.turns_left = turns_to_come(worth, view) if turns_left is None else turns_left
        self.price = self.card_price if self.turns_left else 0.02
        self._plans: dict[tuple[Cell, int, Cards], Plan] = {}
        self._actions: dict[tuple[Cell, Cards], Plan] = {}

    def holding(self, hand: Cards, extra: float = 0) -> float:
        """The worth of ending the turn with these cards and so many unknown ones."""
        cards = self.worth.cards
        over = max(0, len(hand) + extra - self.limit)
        return self.price * (sum([cards[card] for card in hand]) + extra - (1 - self.spill) * over)

    @cached_property
    def _to_doors(self) -> dict[Cell, int]:
        """Steps to a door into empty space; with a full hand, to one that it comes nearest to paying for."""
        ways = self.chart.open_ways
        if len(self.view.hand) >= self.limit:
            purse = self.worth.purse(self.view.hand)
            lacking = [purse.lacks(tally(way.door.cost)) for way in ways]
            least = min(lacking, default=0)
            ways = [way for way, lacks in zip(ways, lacking, strict=True) if lacks == least]
        return steps_to(self.chart, tuple([way.cell for way in ways]))

    def fit(self, cell: Cell, hand: Cards) -> float:
        """How near the cards come to paying for a door close by: 0 at best."""
        purse, steps = self.worth.purse(hand), steps_from(self.chart, cell)
        gaps = [
            purse.lacks(tally(way.door.cost)) + 0.3 * steps.get(way.cell, FAR) + 0.2 * max(0, 4 - way.door.points)
            for way in self.chart.open_ways
        ]
        return -self.price * self.keenness * min(gaps, default=0)

    def standing(self, cell: Cell) -> float:
        """Being far from any door to empty space wastes turns."""
        steps = self._to_doors.get(cell, FAR)
        return -self.price * (0.05 * steps + 0.6 * max(0, steps - 1))

    def resting(self, cell: Cell, hand: Cards) -> float:
        """The worth of ending the turn here with exactly these cards."""
        return self.holding(hand) + self.standing(cell)

    def drawing(self, cell: Cell, hand: Cards) -> Plan:
        return self.holding(hand, self.draws) + self.standing(cell), Reason("draw-cards", {"cards": self.draws})

    def using(self, room: Cell, cell: Cell, hand: Cards) -> Plan:
        """Using a room as the action, while standing in a cell."""
        tile = self.chart.at[room].tile
        if not self.usable(tile, hand):
            return NOTHING
        return self.holding(hand, self.gains[tile]) + self.standing(cell), self.room_reason(tile)

    def room_reason(self, tile: int) -> Reason:
        return Reason("use-room", {"tile": tile, "cards": round(self.gains[tile])})

    def usable(self, tile: int, hand: Cards) -> bool:
        first = self.game.tiles[tile].effect[0]
        if first.verb == "discard":
            return len(conditions.showing(self.game, hand, first.gems)) >= (
                first.count if isinstance(first.count, int) else 1
            )
        return first.verb not in ("cart", "lift", "swap")

    def acting(self, cell: Cell, hand: Cards) -> Plan:
        """The better action in this room."""
        plan = self._actions.get((cell, hand))
        if plan is None:
            plan = self.using(cell, cell, hand) if self.gains[self.chart.at[cell].tile] > self.draws else NOTHING
            plan = self._actions[cell, hand] = self.drawing(cell, hand) if plan is NOTHING else plan
        return plan

    def payments(self, door: Door, hand: Cards, warp: bool) -> tuple[Payment, ...]:
        solver, view = self.game.solver, self.view
        if len(hand) > FEW_CARDS:
            hand = solver.shortlist(hand, building.terms(self.game, view, door, warp))
        if view.rooms_left and building.affords(solver.purses(hand, self.gem_skills, view.colours[view.mover]), door):
            return solver.payments(hand, building.terms(self.game, view, door, warp))
        return ()

    def paying(self, way: Way, steps: int, hand: Cards, payment: Payment) -> Plan:
        value = payment.points + self.built(way, steps, without(hand, *payment.cards)) - STEP * len(payment.skills)
        return value, Reason("build", {"points": payment.points, "cards": len(payment.cards), "cell": way.end})

    def built(self, way: Way, steps: int, hand: Cards) -> float:
        """The worth of standing in a room not yet drawn, with steps and cards left."""
        return self.holding(hand, max(NEW_ROOM, self.draws)) + 0.03 * steps + STEP

    def opening(self, ways: list[Way]) -> float:
        """The worth of turning a new room so that these doors lead to empty space."""
        return sum(0.1 + 0.05 * self.worth.door(way.door) for way in ways)

    def building(self, way: Way, steps: int, hand: Cards, warp: bool = False) -> Plan:
        """Building at a door, with these steps left afterwards."""
        plan = NOTHING
        for payment in self.payments(way.door, hand, warp)[:4]:
            plan = better(plan, self.paying(way, steps, hand, payment))
        return plan

    def onward(self, cell: Cell, steps: int, hand: Cards) -> Plan:
        """The best plan from a room, on foot and by cart."""
        plan = self._plans.get((cell, steps, hand))
        if plan is None:
            plan = self.acting(cell, hand)
            if steps:
                for start in self.chart.carts if cell in self.chart.carts else (cell,):
                    for way in self.chart.ways(start):
                        value, reason = self.through(way, steps, hand)
                        ride = 0 if start == cell else STEP
                        plan = better(plan, (value - ride, reason))
            self._plans[cell, steps, hand] = plan
        return plan

    def through(self, way: Way, steps: int, hand: Cards) -> Plan:
        """The best plan that begins with a step through this door."""
        if way.open:
            return self.building(way, steps - 1, hand)
        value, reason = self.onward(way.end, min(steps, FAR) - 1, hand)
        return value - STEP, reason

    def anywhere(self, cell: Cell, steps: int, hand: Cards) -> Plan:
        """The best plan from a room, building by Warpstone included."""
        plan = self.onward(cell, steps, hand)
        if not self.game.warpstones.isdisjoint(hand):
            for way in self.chart.open_ways:
                if way.door.points:
                    plan = better(plan, self.building(way, steps, hand, warp=True))
        return plan
