"""How `hard` rates a plan: by where it leaves the miner, and with what in hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import exp, inf
from typing import NamedTuple

from deepseam.bots.brain import Rating, Reason, weighed
from deepseam.bots.the_mines.leanings import OF_A_CROWD, OF_TWO
from deepseam.bots.the_mines.planner import FULL_HAND, GRACE, WIN, Journey, Planner
from deepseam.bots.the_mines.value import Cards, Judge
from deepseam.rules.the_mines import View
from deepseam.rules.the_mines.actions import End, Mine
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.field import reach

Amounts = dict[str, float]
FAR = 99
BUSY = 0.5
"""The chambers a round that a rival must have found to be worth waiting for."""
LAG = 3
"""How many steps behind that rival an ambush is best laid."""
LEGS = 0.6
"""The steps that a rival is thought to cover for each card held."""
ARMED, CARRIER_ARMED = 0.85, 0.7
"""How many action icons a rival's cards are thought to have, beside the deck's: digging uses them up."""


class Kit(NamedTuple):
    """A hand in figures."""

    cards: int
    tools: int
    punch: int
    movement: int
    combos: int
    legs: int
    """How far one turn can take it."""


class Ending(NamedTuple):
    """How a plan leaves the miner."""

    via: int
    place: int
    """They differ after a dig."""
    kit: Kit
    lying: bool = False

    def steps(self, distances: dict[int, int]) -> int:
        """Distances were measured before the dig."""
        return min(distances.get(self.place, FAR), distances.get(self.via, FAR) + 1)


class KeenPlanner(Planner):
    look_back = inf

    def __init__(self, judge: Judge, view: View) -> None:
        super().__init__(judge, view)
        self._rivals = [rival for rival in range(self.game.players) if rival != self.seat]
        self._around = {rival: reach(view.paths, view.places[rival]) for rival in self._rivals}
        self._exits = view.exit_distances()
        self._leanings = (OF_A_CROWD if self.game.players > 2 else OF_TWO)[self.aim]
        self._kits: dict[Cards, Kit] = {}

    def _rests(self) -> Iterator[Rating]:
        view, here, kit = self.view, self.here, self._kit(())
        # Standing guard gains no cards, so it is done only every other round.
        if not (view.turn.may_mine and view.turns // self.game.players % 2):
            yield Rating(End(), self._worth(Ending(here, here, kit)), Reason("save-cards"))
        if (chamber := view.chambers[here]) and view.turn.may_mine:
            score = self._worth(Ending(here, here, kit, lying=True))
            yield Rating(Mine(), score, Reason("gather", {"cards": chamber.yields}))

    def _going(self, journey: Journey) -> tuple[float, Reason]:
        return self._digging(journey, journey.place, ())

    def _digging(self, journey: Journey, to: int, tools: Cards) -> tuple[float, Reason]:
        reason = Reason(self.aim, {"place": to})
        if journey.combo and len(journey.moves) + len(tools) < 2:
            return -WIN, reason
        if self.carrying and to in self.game.field.entrances:
            return WIN - self._cost(journey), reason
        return self._worth(Ending(journey.place, to, self._kit(_spent(journey) + tools))), reason

    def _attacking(self, journey: Journey, rival: int) -> float:
        ending = Ending(journey.place, journey.place, self._kit(_spent(journey)))
        if rival != self.view.carrier:
            return self._worth(ending, {"rob": 1})
        kit, lying, out = ending.kit, self.view.mining[rival], ending.steps(self._exits)
        chance = 1.0 if lying else self.judge.beats(self.view, kit.punch, rival, CARRIER_ARMED)
        run = journey.steps + self._best_moves(without(self.cards, journey.moves), journey.plays)
        attack: Amounts = {
            "attack": 1,
            "attack chance": chance,
            "urgent attack": self._urgency,
            "urgent chance": self._urgency * chance,
            "rob the carrier": lying,
            "attack and run": chance * _share(kit, out),
            "getaway": chance * min(run, out) / 3,
            "clean getaway": chance * (run >= out),
        }
        return self._worth(ending, attack)

    def _kit(self, spent: Cards) -> Kit:
        """The hand without these cards and those picked. The Crystal comes back."""
        if spent not in self._kits:
            view, game, of_kind = self.view, self.game, self.judge.of_kind
            hand = without(view.hand, [card for card in (*view.picks, *spent) if card != view.crystal])
            tools, combos = of_kind(hand, "action"), of_kind(hand, "combo")
            legs = self._best_moves(hand, max(map(game.strength.__getitem__, combos), default=1))
            movement = game.total(of_kind(hand, "movement"))
            self._kits[spent] = Kit(len(hand), len(tools), game.total(tools), movement, len(combos), legs)
        return self._kits[spent]

    def _best_moves(self, cards: list[str], plays: int) -> int:
        moves = sorted(map(self.game.strength.__getitem__, self.judge.of_kind(cards, "movement")), reverse=True)
        return sum(moves[:plays])

    def _worth(self, ending: Ending, attack: Amounts | None = None) -> float:
        kit, unit, chamber = ending.kit, self.judge.unit, self.view.chambers[ending.place]
        yields = chamber.yields if chamber else self.judge.usual_yield
        draws = yields if ending.lying or not chamber else 0.0
        amounts: Amounts = {
            "action icons": kit.punch / unit / 2,
            "first action icons": min(kit.punch / unit, 5) / 2,
            "movement icons": kit.movement / unit / 2,
            "legs": kit.legs / unit / 2,
            "combos": min(2, kit.combos),
            "cards to draw": draws,
            "cards over the limit": max(0, kit.cards + draws - self.game.layout.hand_limit),
            "short of cards": draws * max(0, 5 - kit.cards) / 3,
            "lying": ending.lying,
            "lying within reach": sum(self._comes(rival, ending) for rival in self._rivals) if ending.lying else 0,
            "effort": self.effort[ending.place] - self.effort[self.here],
            "steps to an exit": ending.steps(self._exits) / 2,
            "yield": yields,
        }
        if self.view.carrier is None:
            self._add_search(amounts, ending)
        elif self.carrying:
            self._add_escape(amounts, ending)
        else:
            self._add_chase(amounts, ending, self.view.carrier, waits=not attack or "rob" in attack)
        return weighed(self._leanings, amounts | (attack or {}))

    def _comes(self, rival: int, ending: Ending) -> float:
        """How likely a rival is to get there in one turn."""
        view, steps = self.view, ending.steps(self._around[rival])
        if view.knocked_out(rival):
            return 0.0
        chamber = view.chambers[view.places[rival]]
        cards = view.hand_sizes[rival] + (chamber.yields if chamber and view.mining[rival] else 0)
        return 1 / (1 + exp((steps - LEGS * min(cards, FULL_HAND)) / 1.5)) if steps else 1.0

    def _add_search(self, amounts: Amounts, ending: Ending) -> None:
        kit, effort, draws = ending.kit, amounts["effort"], amounts["cards to draw"]
        armed, hiding = min(kit.punch / self.judge.unit, 8) / 8, ending.place in self.hiding
        leading = all(self.effort[self.here] <= self.effort[self.view.places[rival]] for rival in self._rivals)
        amounts |= {
            "find": hiding * 10 / len(self.hiding),
            "hiding place": hiding,
            "ready to run": hiding * _share(kit, ending.steps(self._exits)),
            "armed to find": hiding * armed,
            "onward": min(2, len(self.game.field.sides[ending.place].keys() & self.hiding)),
            "armed effort": effort * armed,
            "action cards": min(3, kit.tools),
            "hiding and leading": leading * hiding,
            "draws and leading": leading * draws,
            "late draws": draws * 10 / (len(self.hiding) + 5),
        }
        if self._busy:
            ambush = min(6, self._to_ambush[ending.place]) - min(6, self._to_ambush[self.here])
            near = [how for rival, how in self._busy.items() if ending.steps(self._around[rival]) <= kit.legs + 2]
            amounts |= {"ambush": ambush, "armed ambush": armed * ambush, "cut": armed * sum(near)}

    @cached_property
    def _busy(self) -> dict[int, float]:
        """The rivals who are hard at the search, each with its nearness to a hiding place."""
        view = self.view
        least = BUSY * (view.turns // self.game.players - GRACE / 2)
        busy = [rival for rival in self._rivals if view.discoveries[rival] >= least]
        return {rival: 1 / (1 + self.effort[view.places[rival]]) for rival in busy}

    @cached_property
    def _to_ambush(self) -> dict[int, float]:
        """The turns to a place on a busy rival's way out."""
        view, posts = self.view, dict[int, float]()
        for rival in self._busy:
            start = view.places[rival]
            for steps, place in enumerate(view.way_out(start)[:-1] or [start]):
                posts[place] = min(posts.get(place, inf), 0.3 * abs(steps - LAG) + 0.5 * self.effort[start])
        return self.judge.effort(view, posts, self.here, inf)

    def _add_escape(self, amounts: Amounts, ending: Ending) -> None:
        view, kit, out = self.view, ending.kit, ending.steps(self._exits)
        safe, unreached, near = 1.0, 1.0, 0.0
        for rival in self._rivals:
            comes, loses = self._comes(rival, ending), 1 - self.judge.beats(view, kit.punch + 1, rival, ARMED)
            safe *= 1 - comes * (1.0 if ending.lying else loses)
            unreached *= 1 - comes
            near += loses / (1 + ending.steps(self._around[rival]) / 2)
        amounts |= {
            "out next": kit.legs >= out,
            "safe and out": safe * (kit.legs >= out),
            "share in hand": _share(kit, out),
            "beyond legs": max(0, out - kit.legs) / 2,
            "danger": 1 - safe,
            "reached": 1 - unreached,
            "near": near,
        }

    def _add_chase(self, amounts: Amounts, ending: Ending, carrier: int, *, waits: bool) -> None:
        kit, beats = ending.kit, self.judge.beats(self.view, ending.kit.punch, carrier, ARMED)
        amounts["to carrier"] = self._to_carrier[ending.place] - self._to_carrier[self.here]
        amounts["urgent draws"] = self._urgency * amounts["cards to draw"]
        amounts["strong effort"] = beats * amounts["effort"]
        if waits:
            cut = sum([ending.steps(around) <= kit.legs for around in self._way_out]) / max(1, len(self._way_out))
            in_reach = ending.steps(self._around[carrier]) <= kit.legs
            amounts |= {"in reach": in_reach, "cut": cut, "cut and beats": cut * beats}

    @cached_property
    def _carriers_place(self) -> int:
        return self.view.places[self.view.carrier or 0]

    @cached_property
    def _to_carrier(self) -> dict[int, float]:
        return self.judge.effort(self.view, {self._carriers_place: 0.0}, self.here, inf)

    @cached_property
    def _way_out(self) -> list[dict[int, int]]:
        """The distances from each of the next few places that the carrier must pass."""
        return [reach(self.view.paths, place) for place in self.view.way_out(self._carriers_place)[:-1][:6]]

    @cached_property
    def _urgency(self) -> float:
        """1 if the carrier may well get out at once, and less the further it has to go."""
        cards = self.view.hand_sizes[self.view.carrier or 0]
        return 1 / (1 + max(0, self._exits[self._carriers_place] - cards / 2) / 2)


def _spent(journey: Journey) -> Cards:
    return (journey.combo, *journey.moves) if journey.combo else journey.moves


def _share(kit: Kit, steps: int) -> float:
    """How much of a way the hand has the movement for."""
    return min(1.0, kit.movement / max(1, steps))
