"""Working out the best use of a seat's labourers in the rest of one round."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from deepseam.bots.daffodil_line.value import Appraiser, Sketch
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.actions import Build, Buy, Dig, Lay, Sign, Survey
from deepseam.rules.daffodil_line.areas import EXTRAS
from deepseam.rules.daffodil_line.building import PAID_IN, Terms, open_sites, terms_for, ways_to_pay
from deepseam.rules.daffodil_line.choices import PASS
from deepseam.rules.daffodil_line.goods import CONVERT, TAKE, recipes
from deepseam.rules.daffodil_line.route import plan_excavation, ready_cards
from deepseam.rules.daffodil_line.setup import BUILD, REFILLING
from deepseam.rules.daffodil_line.state import (
    COAL,
    DAFFODIL,
    IRON,
    NOBODY,
    RUBBLE,
    STEEL,
    STONE,
    Building,
    CallLabourers,
    Converting,
    Finishing,
    GiveExtraAction,
    Laying,
    ResolveSpace,
    Signing,
    State,
    Surveying,
    Taking,
    Task,
)

Way = tuple[Action, Sketch]
"""How a job could go: its first action, and the holdings once it is done."""
Outcome = tuple[float, Sketch]
MOST_JOBS = 4
"""How many of its own jobs a seat thinks through; each one multiplies the work."""


class Excavating(Task, frozen=True, tag="excavate"):
    """A job to plan for, though the rules ask nothing about it."""


JOBS = (Taking, Excavating, Converting, Laying, Building, Signing, Surveying)
"""A labourer's job in each area."""
RIVALS_FORESEEN = (Taking, Excavating, Laying)
DIG, LAY, SURVEY = Dig(), Lay(), Survey()


class Planner:
    """Reads only public facts. Rivals are expected to take cubes, dig and lay track; their other moves are ignored."""

    def __init__(self, appraiser: Appraiser, state: State, seat: int) -> None:
        self.appraiser = appraiser
        self.game = appraiser.game
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self.now = Sketch.of(self.game, state, seat)

    def job_at(self, seat: int, space: int) -> Task:
        return self._job(seat, JOBS[self.game.spaces[space].area], space)

    def _job(self, seat: int, kind: type[Task], space: int) -> Task:
        game, player = self.game, self.state.players[seat]
        if kind is Taking:
            cubes, coal = powers.yard_allowance(game, player), powers.coal_allowance(game, player)
            return kind(seat, cubes, coal, space=space)
        if kind is Excavating:
            return kind(seat, powers.dig_units(game, self.state, player), space=space)
        if kind is Laying:
            return kind(seat, powers.track_allowance(game, self.state, player), space=space)
        return kind(seat, game.layout.actions.conversions, space=space)

    def jobs(self, added: int | None = None) -> list[Task]:
        """What is still to resolve after the pending decision, perhaps with one more labourer on a space."""
        state, seat = self.state, self.seat
        uncalled = any(type(task) is CallLabourers for task in state.pending)
        first_area = state.area if uncalled else state.area + 1
        posts = self._posts_to_come(first_area)
        if added is not None:
            posts.append((added, seat))
        jobs = [self.job_at(who, space) for space, who in posts]
        jobs = [job for job in jobs if job.seat == seat or type(job) in RIVALS_FORESEEN]
        jobs += self._extra_jobs(first_area, posts)
        jobs.sort(key=lambda job: job.space)
        own = [index for index, job in enumerate(jobs) if job.seat == seat][:MOST_JOBS]
        return jobs[: own[-1] + 1] if own else []

    def _posts_to_come(self, first_area: int) -> list[tuple[int, int]]:
        """The space and seat of each labourer that waits in this area, or stands in `first_area` or beyond."""
        game, state = self.game, self.state
        posts = [(task.space, task.seat) for task in reversed(state.pending) if type(task) is ResolveSpace]
        if first_area < REFILLING:
            start = game.spaces_in[first_area][0]
            posts += [(space, who) for space, who in enumerate(state.spaces) if who != NOBODY and space >= start]
            posts += [(game.surveyor_space, self.seat)] * state.queue.count(self.seat)
        return posts

    def _extra_jobs(self, first_area: int, posts: list[tuple[int, int]]) -> list[Task]:
        """Those that the seat's played contracts and its locomotive have still to give."""
        game, pending, jobs = self.game, self.state.pending, []
        for card in self.player.played:
            area, kind = game.area_of[card], EXTRAS.get(game.contracts[card].effect)
            if kind and (area >= first_area or GiveExtraAction(self.seat, card=card) in pending):
                jobs.append(self._job(self.seat, kind, game.spaces_in[area][-1]))
        if first_area <= BUILD and powers.ability(game, self.player, "extra-build"):
            builders = game.spaces_in[BUILD]
            if any(space in builders for space, _ in posts):
                jobs.append(Building(self.seat, space=builders[-1]))
        return jobs

    def best(self, sketch: Sketch, jobs: Sequence[Task]) -> Outcome:
        """The most that the holdings can be worth after these jobs, and how they look then."""
        if not jobs:
            return self.appraiser.worth(sketch), sketch
        job, rest = jobs[0], jobs[1:]
        if job.seat != self.seat:
            return self.best(self._after_rival(sketch, job), rest)
        if type(job) is Building and len(rest) <= 1:
            ways = [*self._buildings(sketch, self._best_sites(sketch)), (PASS, sketch)]
        else:
            ways = self.ways(sketch, job)
        if len(ways) > 4 and len(rest) > 1:
            ways = sorted(ways, key=lambda way: -self.appraiser.worth(way[1]))[:4]
        found = self.best(ways[0][1], rest)
        for _, after in ways[1:]:
            other = self.best(after, rest)
            if other[0] > found[0]:
                found = other
        return found

    def ways(self, sketch: Sketch, job: Task) -> list[Way]:
        match job:
            case Taking():
                return self._takings(sketch, job) or [(PASS, sketch)]
            case Excavating():
                return [(DIG, self._excavated(sketch, job.left))]
            case Finishing():
                ways: list[Way] = [(DIG, self._excavated(sketch, next(filter(None, sketch.work), 0)))]
            case Converting():
                ways = self._conversions(sketch, job)
            case Laying():
                ways = self._layings(sketch, job)
            case Building():
                ways = self._buildings(sketch, open_sites(self.game, sketch))
            case Signing():
                ways = self._signings(sketch)
            case _:
                after = sketch.next()
                after.surveyor = min(sketch.surveyor + 1, len(self.game.stations) - 1)
                ways = [(SURVEY, after)]
        return [*ways, (PASS, sketch)]

    def _after_rival(self, sketch: Sketch, job: Task) -> Sketch:
        after, goods = sketch.next(), self.state.players[job.seat].goods
        if type(job) is Taking:
            after.yard = yard = sketch.yard.copy()
            coal = min(yard[COAL], job.coal, 1)
            yard[COAL] -= coal
            for _ in range(min(job.left - coal, yard[IRON] + yard[STONE])):
                yard[IRON if yard[IRON] > yard[STONE] else STONE] -= 1
        elif type(job) is Excavating:
            after.work = sketch.work.copy()
            for spot, spent in plan_excavation(self.game, sketch.work, goods[RUBBLE], job.left):
                after.work[spot] -= spent
        else:
            after.owners = sketch.owners.copy()
            for spot in ready_cards(self.game, sketch)[: min(job.left, goods[STEEL] + goods[IRON] // 3)]:
                after.owners[spot] = job.seat
        return after

    def _takings(self, sketch: Sketch, job: Task) -> list[Way]:
        """As much iron as possible or as much stone, each with and without coal."""
        yard = sketch.yard
        ways: list[Way] = []
        most_coal = min(yard[COAL], job.coal, job.left)
        hauls: dict[tuple[int, int, int], None] = {}
        for coal in (most_coal, 0) if yard[IRON] + yard[STONE] >= job.left else (most_coal,):
            room = job.left - coal
            iron, stone = min(room, yard[IRON]), min(room, yard[STONE])
            hauls[iron, min(stone, room - iron), coal] = hauls[min(iron, room - stone), stone, coal] = None
        for haul in hauls:
            if any(haul):
                after = sketch.next()
                after.yard = [yard[IRON] - haul[IRON], yard[STONE] - haul[STONE], yard[COAL] - haul[COAL]]
                for good, amount in enumerate(haul):
                    after.goods[good] += amount
                ways.append((TAKE[COAL if haul[COAL] else STONE if haul[STONE] else IRON], after))
        return ways

    def _claim(self, sketch: Sketch, spot: int) -> None:
        place = self.game.spots[spot]
        sketch.owners = sketch.owners.copy()
        sketch.owners[spot] = self.seat
        sketch.points += self.state.points[spot]
        if place.as_track:
            sketch.track += 1
        else:
            sketch.buildings += 1
        if place.daffodil:
            sketch.goods[DAFFODIL] += 1

    def _excavated(self, sketch: Sketch, units: int) -> Sketch:
        after = sketch.next()
        after.work = sketch.work.copy()
        for spot, spent in plan_excavation(self.game, sketch.work, sketch.goods[RUBBLE], units):
            kind = self.game.spots[spot].kind
            after.work[spot] -= spent
            after.goods[RUBBLE] += -spent if kind == "canal" else spent
            if not after.work[spot] and kind == "canal":
                after.goods[DAFFODIL] += 1
            elif not after.work[spot] and kind == "dig":
                self._claim(after, spot)
        return after

    def _conversions(self, sketch: Sketch, job: Task) -> list[Way]:
        """All the steel that it can make, then any number of one other conversion."""
        known, left = recipes(self.game, self.player, job.card), job.left
        ways: list[Way] = []
        first: Action | None = None
        for made, (paid, price, amount) in known.items():
            after, possible = sketch, min(left, self.state.bag[STONE]) if made == STONE else left
            while possible and after.goods[paid] >= price:
                after, possible = after.next(), possible - 1
                after.goods[paid] -= price
                after.goods[made] += amount
                ways.append((first or CONVERT[made], after))
            if made == STEEL and ways:
                sketch, left, first = after, possible, CONVERT[STEEL]
        return ways

    def _layings(self, sketch: Sketch, job: Task) -> list[Way]:
        ways: list[Way] = []
        if sketch.goods[STEEL]:
            for spot in ready_cards(self.game, sketch)[: min(job.left, sketch.goods[STEEL])]:
                sketch = sketch.next()
                sketch.goods[STEEL] -= 1
                self._claim(sketch, spot)
                ways.append((LAY, sketch))
        return ways

    def _best_sites(self, sketch: Sketch) -> list[int]:
        """The open sites that the goods may pay for, but for those that score less than one otherwise the same."""
        game, costs, points = self.game, self.state.costs, self.state.points
        means = {kind: self._means(sketch, good) for kind, good in PAID_IN.items()}
        alike: dict[tuple[str, int, bool, bool], int] = {}
        for spot in open_sites(game, sketch):
            site = game.spots[spot]
            if costs[spot] <= means[site.kind]:
                key = (site.kind, costs[spot], site.as_track, site.daffodil)
                if key not in alike or points[spot] > points[alike[key]]:
                    alike[key] = spot
        return sorted(alike.values())

    def _means(self, sketch: Sketch, good: int) -> int:
        """The highest cost in a good that can be paid."""
        terms = self._terms[good]
        return sketch.goods[good] + terms.discount + min(terms.swaps, sketch.goods[terms.substitute] // terms.rate)

    @cached_property
    def _terms(self) -> dict[int, Terms]:
        return {good: terms_for(self.game, self.player.played, good) for good in PAID_IN.values()}

    def _buildings(self, sketch: Sketch, sites: list[int]) -> list[Way]:
        game, state = self.game, self.state
        ways: list[Way] = []
        for spot in sites:
            for swaps, after in self._payments(sketch, PAID_IN[game.spots[spot].kind], state.costs[spot]):
                self._claim(after, spot)
                ways.append((Build(spot, swaps or None), after))
        if state.shed_open:
            for number in sorted(state.shed.keys() - {sketch.locomotive}):
                for swaps, after in self._payments(sketch, STEEL, game.locomotives[number].steel):
                    after.locomotive = number
                    after.goods[COAL] += state.shed[number]
                    ways.append((Buy(number, swaps or None), after))
        return ways

    def _payments(self, sketch: Sketch, good: int, cost: int) -> list[tuple[int, Sketch]]:
        """Each number of swaps with which a cost could be paid, and the holdings afterwards."""
        if not self.player.played and sketch.goods[good] < cost:
            return []
        terms, payments = self._terms[good], []
        for swaps in ways_to_pay(sketch.goods, good, cost, terms):
            after = sketch.next()
            after.goods[good] -= max(0, cost - terms.discount) - swaps
            after.goods[terms.substitute] -= swaps * terms.rate
            payments.append((swaps, after))
        return payments

    def _signings(self, sketch: Sketch) -> list[Way]:
        ways: list[Way] = []
        for card in self.state.offer:
            if card and card not in sketch.contracts:
                after = sketch.next()
                after.contracts = [*sketch.contracts, card]
                ways.append((Sign(card), after))
        return ways
