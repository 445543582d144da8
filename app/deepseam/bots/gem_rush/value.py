"""How good a plan is, as `hard` sees it: by what the cards kept, and those to come, will build next turn."""

from __future__ import annotations

from functools import cached_property, lru_cache
from math import prod

from deepseam.bots.brain import Reason
from deepseam.bots.gem_rush.guesses import SAMPLES, Guesses, goal
from deepseam.bots.gem_rush.leanings import Leanings
from deepseam.bots.gem_rush.planner import FAR, NEW_ROOM, NOTHING, STEP, Plan, Planner, without
from deepseam.bots.gem_rush.prospects import Clock, Goal, Prospects, Site
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core.grids import Cell, beside, distances
from deepseam.rules.gem_rush import Chart, Door, Payment, View, Way, conditions
from deepseam.rules.gem_rush.payment import Cards

REACHES = (1.0, 0.85, 0.7, 0.45, 0.25, 0.08)
"""The chance that a rival with cards enough scores so many points in a turn."""
NO_TARGET = 1000
USUALLY_FREE = 2
"""The sides of a new room that face empty space."""
_LEANINGS = Leanings()
_prospects = lru_cache(maxsize=512)(Prospects)


@lru_cache(maxsize=256)
def _rooms_near(chart: Chart, cell: Cell, steps: int) -> dict[Cell, None]:
    """On foot and by cart."""

    def ends(here: Cell) -> list[Cell]:
        return [way.end for start in riding(here) for way in chart.ways(start) if not way.open]

    def riding(here: Cell) -> list[Cell]:
        return chart.carts if here in chart.carts else [here]

    return {start: None for here in distances([cell], ends, max(0, min(steps, FAR))) for start in riding(here)}


class Lookahead(Planner):
    card_price = 0.2
    """Only for the way to far doors, and for spare steps. The prospects price the hand."""

    def __init__(
        self, worth: Worth, view: View, guesses: Guesses, chart: Chart | None = None, turns_left: int | None = None
    ) -> None:
        super().__init__(worth, view, chart, turns_left)
        self.guesses = guesses
        self.next_steps = self.game.amount(view, "sprint", self.game.layout.turn.steps)
        players = self.game.players
        self._rivals = [] if self.game.crisis else [seat for seat in range(players) if seat != view.mover]
        self._to_play = [
            seat for seat in self._rivals if (seat - view.first) % players > (view.mover - view.first) % players
        ]
        self._sites: dict[tuple[Cell, int, Cell | None, Clock], Site] = {}
        self._builds: dict[tuple[Cell, int, int, Cards, int], float] = {}

    @cached_property
    def _clock(self) -> Clock:
        view, target = self.view, self.game.target
        if not self._rivals or target is None:
            return Clock(self.turns_left == 0, self.turns_left == 1, NO_TARGET)
        goes_on = prod(1 - self._reaches(seat, target - view.points[seat]) for seat in self._to_play)
        goes_further = prod(max(0.0, min(1.0, (target - 1 - view.points[seat]) / 6)) for seat in self._rivals)
        return Clock(1 - goes_on if self.turns_left else 1.0, 1 - goes_further, target - view.points[view.mover])

    def _reaches(self, seat: int, lacking: int) -> float:
        if not 0 < lacking < len(REACHES):
            return float(lacking <= 0)
        return REACHES[lacking] * min(1.0, self.view.hand_sizes[seat] / (lacking + 1))

    def _near(self, cell: Cell, steps: int) -> list[Way]:
        """The doors to empty space that can be gone through with so many steps."""
        return [way for room in _rooms_near(self.chart, cell, steps - 1) for way in self.chart.ways(room) if way.open]

    @cached_property
    def _risks(self) -> dict[Cell, float]:
        """By room, the chance that a rival builds at a door of it first."""
        risks: dict[Cell, float] = {}
        for seat in self._rivals:
            for room in _rooms_near(self.chart, self.view.dwarves[seat], self.game.layout.turn.steps - 1):
                risks[room] = 1 - (1 - risks.get(room, 0.0)) * (1 - min(4, self.view.hand_sizes[seat]) / 8)
        return risks

    @cached_property
    def _goals(self) -> dict[tuple[Cell, int], Goal]:
        return {(way.cell, way.side): goal(way.door, self._risks.get(way.cell, 0.0)) for way in self.chart.open_ways}

    def _site(self, cell: Cell, steps: int, clock: Clock, taken: Cell | None = None) -> Site:
        """`taken` is a space that will have been built on."""
        if (site := self._sites.get((cell, steps, taken, clock))) is None:
            chart, goals = self.chart, self._goals
            near = [goals[way.cell, way.side] for way in self._near(cell, steps) if way.end != taken]
            anywhere = [goals[way.cell, way.side] for way in chart.open_ways if way.end != taken]
            site = self._sites[cell, steps, taken, clock] = Site(
                near=tuple([each for each in near if each.points]),
                anywhere=tuple([each for each in anywhere if each.points > 1]),
                room=max(self.draws, *(self.gains[chart.at[room].tile] for room in _rooms_near(chart, cell, steps))),
                clock=clock,
                limit=self.limit,
            )
        return site

    def _expecting(self, cell: Cell, hand: Cards, finds: list[Cards], clock: Clock) -> float:
        prospects = _prospects(self.worth, self._site(cell, self.next_steps, clock))
        return sum([prospects[hand + found] for found in finds]) / len(finds) + self.standing(cell)

    def fit(self, cell: Cell, hand: Cards) -> float:
        return 0.0

    def resting(self, cell: Cell, hand: Cards) -> float:
        return self._expecting(cell, hand, [()], self._clock)

    def drawing(self, cell: Cell, hand: Cards) -> Plan:
        finds = [tuple(deck[: self.draws]) for deck in self.guesses.decks]
        return self._expecting(cell, hand, finds, self._clock), Reason("draw-cards", {"cards": self.draws})

    def using(self, room: Cell, cell: Cell, hand: Cards) -> Plan:
        tile = self.chart.at[room].tile
        if not self.usable(tile, hand):
            return NOTHING
        return self._using(tile, cell, hand, self._clock), self.room_reason(tile)

    def _using(self, tile: int, cell: Cell, hand: Cards, clock: Clock) -> float:
        """The guesses choose blindly, so each choice that the room leaves is worth something more."""
        finds, choices = self.guesses.finds(tile), 0.0
        for symbol in self.game.tiles[tile].effect:
            if symbol.verb == "name":
                choices += _LEANINGS.named
            elif symbol.verb == "keep" and symbol.count != "all":
                choices += _LEANINGS.picking
            elif symbol.verb == "discard":
                count = symbol.count if isinstance(symbol.count, int) else 1
                showing = conditions.showing(self.game, hand, symbol.gems)
                spare = sorted(showing, key=self.worth.cards.__getitem__)[:count]
                hand, finds = without(hand, *spare), [found[count - len(spare) :] for found in finds]
                choices += _LEANINGS.discarding
        return self._expecting(cell, hand, finds, clock) + choices * (1 - clock.over)

    def payments(self, door: Door, hand: Cards, warp: bool) -> tuple[Payment, ...]:
        payments = super().payments(door, hand, warp)
        if self.view.asks == "trim":
            payments = tuple([payment for payment in payments if len(payment.cards) <= self.limit])
        return payments[:2] if warp else payments

    def paying(self, way: Way, steps: int, hand: Cards, payment: Payment) -> Plan:
        key = (way.cell, way.side, steps, left := without(hand, *payment.cards), payment.points)
        if (value := self._builds.get(key)) is None:
            value = self._builds[key] = self._build(way, steps, left, payment.points, self._clock)
        reason = Reason("build", {"points": payment.points, "cards": len(payment.cards), "cell": way.end})
        return value - STEP * len(payment.skills), reason

    def built(self, way: Way, steps: int, hand: Cards) -> float:
        return self._build(way, steps, hand, 0, self._clock)

    def _build(self, way: Way, steps: int, hand: Cards, points: int, clock: Clock) -> float:
        """Score, and then use the new room, or go back and on from the old one."""
        by, view, value = _LEANINGS, self.view, float(points)
        clock = clock._replace(lacking=clock.lacking - points)
        if clock.lacking <= 0 and clock.over < 1:
            mine = (self.game.target or 0) - clock.lacking
            threat = max([0, *(6 - mine + view.points[seat] for seat in self._to_play)])
            value += by.ends + by.ends_under_threat * threat
            clock = clock._replace(over=1.0)
        free = sum([side != way.back and beside(way.end, side) not in self.chart.at for side in range(4)])
        staying = self._in_new_room(way, hand, free, clock)
        value += staying + (1 - clock.over) * (by.build + by.free_sides * (USUALLY_FREE if self.game.crisis else free))
        value += by.door_denied * self._risks.get(way.cell, 0.0) * points
        value += by.rivals_near * sum([way.cell in self._beside(seat) for seat in self._rivals])
        if steps:
            value += by.a_step_left + by.steps_left * min(steps, 3) + self._going_back(way, steps, hand, clock, staying)
            value += (by.cards_to_build_on + by.last_cards_to_build_on * clock.over) * min(len(hand), self.limit + 3)
        return value

    def _beside(self, seat: int) -> dict[Cell, None]:
        return _rooms_near(self.chart, self.view.dwarves[seat], 1)

    def _in_new_room(self, way: Way, hand: Cards, free: int, clock: Clock) -> float:
        near, *rest = self._site(way.cell, self.next_steps - 1, clock, way.end)
        count, total = int(max(NEW_ROOM, self.draws)), 0.0
        for deck, doors in zip(self.guesses.decks, self.guesses.doors, strict=True):
            site = Site._make((near + tuple([door for door in doors[:free] if door.points]), *rest))
            total += _prospects(self.worth, site)[hand + tuple(deck[:count])]
        return total / SAMPLES

    def _going_back(self, way: Way, steps: int, hand: Cards, clock: Clock, staying: float) -> float:
        """What it adds to be able to use the old room after all, or to build at a second door."""
        tile = self.chart.at[way.cell].tile
        if self.gains[tile] > self.draws and self.usable(tile, hand):
            back = self._using(tile, way.cell, hand, clock)
        else:
            back = self._expecting(way.cell, hand, [tuple(deck[: self.draws]) for deck in self.guesses.decks], clock)
        again = max(staying, back)
        for other in self._near(way.cell, steps - 1) if steps > 1 and hand else ():
            if other.end != way.end and other.door.points:
                for payment in self.payments(other.door, hand, False)[:1]:
                    again = max(again, self._build(other, 0, without(hand, *payment.cards), payment.points, clock))
        by = _LEANINGS
        return by.going_back * max(0.0, back - staying + 0.3) + by.second_door * (again - max(staying, back))

    def opening(self, ways: list[Way]) -> float:
        """Doors are kept from rivals, and opened for a team."""
        if self.game.crisis:
            return super().opening(ways)
        by, value = _LEANINGS, 0.0
        for way in ways:
            points, gems = way.door.points, len(way.door.cost)
            value += by.lay_doors + by.lay_door_worth * (points - 0.5 * gems)
            value += by.lay_door_for_rivals * (points - 0.4 * gems) * self._risks.get(way.cell, 0.0)
        return value
