"""How good a position is, as `hard` sees it: by what the cards kept, and those to come, will build next turn."""

from __future__ import annotations

from functools import cached_property

from msgspec.structs import replace

from deepseam.bots.brain import Reason
from deepseam.bots.gem_rush.planner import NEW_ROOM, NOTHING, STEP, Plan, Planner, without
from deepseam.bots.gem_rush.worth import Worth
from deepseam.rules.core import Rng
from deepseam.rules.core.grids import Cell, distances
from deepseam.rules.gem_rush import Chart, Door, State, Symbol, View, Way, conditions
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.purse import tally
from deepseam.rules.gem_rush.state import cards_on_table, ready

Goal = tuple[int, int, int]
"""A door: its tallied cost, how many gems that is, and its points."""
WIN = 8
"""What winning a Rush is worth, in points."""
SAMPLES = 10
SAMPLED_CARDS = 30


def goal(door: Door) -> Goal:
    return tally(door.cost), len(door.cost), door.points


class Guesses:
    """Orders in which the cards may come, and doors that new rooms may have. They change only with the cards seen."""

    def __init__(self, worth: Worth, view: View) -> None:
        self._worth, self._view = worth, view

    @cached_property
    def decks(self) -> list[list[int]]:
        view, rng = self._view, Rng.of(self._view.turns, "cards")
        seen = {*view.discards, *view.burnt, *cards_on_table(view.pending)}.union(*filter(None, view.hands))
        unseen = [card for card in range(len(self._worth.cards)) if card not in seen]
        after = view.discards if len(unseen) < SAMPLED_CARDS // 2 else ()
        return [rng.shuffled(unseen)[:SAMPLED_CARDS] + rng.shuffled(after) for _ in range(SAMPLES)]

    @cached_property
    def doors(self) -> list[list[Goal]]:
        rng = Rng.of(self._view.turns, "doors")
        return [[goal(rng.choice(self._worth.doors)) for _ in range(1 + index % 2)] for index in range(SAMPLES)]


class Lookahead(Planner):
    card_price = 0.85
    keenness = 0.25
    spill = 0.35
    trust = 0.8
    """How much of next turn's build is counted: another dwarf may take the door first."""

    def __init__(
        self, worth: Worth, view: View, guesses: Guesses, chart: Chart | None = None, turns_left: int | None = None
    ) -> None:
        super().__init__(worth, view, chart, turns_left)
        self.guesses = guesses
        self.next_steps = self.game.amount(view, "sprint", self.game.layout.turn.steps)
        self.later_price = self.card_price if self.turns_left > 1 else 0.0
        self._goals: dict[Cell, list[Goal]] = {}
        self._finds: dict[int, list[Cards]] = {}
        self._every_goal = [goal(way.door) for way in self.chart.open_ways if way.door.points]
        self._second_build = False

    def near(self, cell: Cell, steps: int) -> list[Way]:
        """The doors to empty space that can be gone through with so many steps."""
        chart = self.chart

        def ends(here: Cell) -> list[Cell]:
            return [way.end for start in riding(here) for way in chart.ways(start) if not way.open]

        def riding(here: Cell) -> list[Cell]:
            return chart.carts if here in chart.carts else [here]

        rooms = {start: None for here in distances([cell], ends, max(steps - 1, 0)) for start in riding(here)}
        return [way for room in rooms for way in chart.ways(room) if way.open]

    def goals(self, cell: Cell) -> list[Goal]:
        if cell not in self._goals:
            self._goals[cell] = [goal(way.door) for way in self.near(cell, self.next_steps) if way.door.points]
        return self._goals[cell]

    def later(self, cards: float) -> float:
        """The worth of so many cards at the end of next turn."""
        return self.later_price * (cards - (1 - self.spill) * max(0, cards - self.limit))

    def prospects(self, hand: Cards, goals: list[Goal]) -> float:
        """The worth of starting next turn with these cards, within reach of these doors."""
        if not self.turns_left:
            return 0.0
        purse, tallies = self.worth.purse(hand), self.worth.tallies
        size = min(len(hand), self.limit)
        best = idle = self.later(size + NEW_ROOM)
        for cost, gems, points in self._every_goal + goals if purse.warps else goals:
            if purse.lacks(cost):
                continue
            cards, left = gems + (0 if (cost, gems, points) in goals else 0.6), cost
            for card in hand:
                if tallies[card] & cost:
                    if card in self.worth.orichalcum:
                        points += 1
                    elif (tallies[card] & left).bit_count() == 2:
                        cards, left = cards - 1, left & ~tallies[card]
                    elif card in self.worth.echoes and cost & ~purse.regular:
                        cards -= 1
            cards = max(cards, (gems + 1) // 2)
            if cards <= self.limit + 0.6:
                best = max(best, points + self.later(max(size - cards, 0) + NEW_ROOM))
        quality = sum([self.worth.cards[card] for card in hand]) - len(hand) + 0.15 * (len(hand) - size)
        return idle + self.trust * (best - idle) + self.price * 0.5 * quality

    def resting(self, cell: Cell, hand: Cards) -> float:
        return self.prospects(hand, self.goals(cell)) + 0.5 * self.standing(cell)

    def finds(self, tile: int) -> list[Cards]:
        """What a room might give, in each guessed order of the cards."""
        if tile not in self._finds:
            more = self.game.skills["prospecting"].amount if ready(self.view, "prospecting") else 0
            row = self.game.tiles[tile].effect
            self._finds[tile] = [self._find(row, deck, more) for deck in self.guesses.decks]
        return self._finds[tile]

    def _find(self, row: tuple[Symbol, ...], deck: list[int], more: int) -> Cards:
        found: list[int] = []
        turned: list[int] = []
        for symbol in row:
            count = symbol.count if isinstance(symbol.count, int) else 1
            gems = self.game.cards[deck[-1]][:1] if symbol.gems == ("named",) and deck else symbol.gems
            if symbol.verb == "draw":
                found, deck = found + deck[:count], deck[count:]
            elif symbol.verb in ("reveal", "dig"):
                turned = list(conditions.showing(self.game, deck, gems)[: count + more])
                deck = [card for card in deck if card not in turned]
            elif symbol.verb == "keep":
                matching = sorted(conditions.showing(self.game, turned, gems), key=lambda card: -self.worth.cards[card])
                found += matching if symbol.count == "all" else matching[:count]
        return tuple(found)

    def expecting(self, cell: Cell, hand: Cards, finds: list[Cards]) -> float:
        goals = self.goals(cell)
        return sum([self.prospects(hand + found, goals) for found in finds]) / SAMPLES + 0.5 * self.standing(cell)

    def drawing(self, cell: Cell, hand: Cards) -> Plan:
        finds = [tuple(deck[: self.draws]) for deck in self.guesses.decks]
        return self.expecting(cell, hand, finds), Reason("draw-cards", {"cards": self.draws})

    def using(self, room: Cell, cell: Cell, hand: Cards) -> Plan:
        tile = self.chart.at[room].tile
        if not self.usable(tile, hand):
            return NOTHING
        finds = self.finds(tile)
        for symbol in self.game.tiles[tile].effect:
            if symbol.verb == "discard":
                count = symbol.count if isinstance(symbol.count, int) else 1
                spare = sorted(conditions.showing(self.game, hand, symbol.gems), key=self.worth.cards.__getitem__)[
                    :count
                ]
                hand, finds = without(hand, *spare), [found[count - len(spare) :] for found in finds]
        return self.expecting(cell, hand, finds), self.room_reason(tile)

    def built(self, way: Way, steps: int, hand: Cards) -> float:
        """Use the new room, or go back and on from the old one."""
        guesses, count = self.guesses, int(max(NEW_ROOM, self.draws))
        old = [goal(other.door) for other in self.near(way.cell, self.next_steps - 1) if other.end != way.end]
        value = 0.0
        for deck, doors in zip(guesses.decks, guesses.doors, strict=True):
            value += self.prospects(hand + tuple(deck[:count]), old + doors) / SAMPLES
        if steps and not self._second_build:
            self._second_build = True
            back = self.acting(way.cell, hand)[0]
            for other in self.near(way.cell, steps - 1) if steps > 1 and hand else ():
                if other.end != way.end and other.door.points:
                    back = max(back, self.building(other, 0, hand)[0])
            self._second_build = False
            value = max(value, 0.3 * value + 0.7 * back)
        return value + 0.06 * steps + STEP


def value(worth: Worth, state: State, seat: int) -> float:
    """A seat's points, and what its hand and its place promise for the next turn."""
    game = worth.game
    points = game.standings(state)[seat]
    if (result := game.result(state)) is not None:
        return points + WIN if seat in result.winners and not game.crisis else points
    if not game.crisis and game.target is not None and points >= game.target:
        return points + WIN if points == max(state.points) else points
    view = replace(game.view(state, seat), mover=seat, used=())
    return points + Lookahead(worth, view, Guesses(worth, view)).resting(state.dwarves[seat], view.hand)
