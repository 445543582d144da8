"""Working out the best use of a seat's labourers in the rest of one round."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.daffodil_line.worth import Appraiser, Sketch
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.areas import EXTRAS, SURVEY
from deepseam.rules.daffodil_line.building import PAID_IN, open_sites, terms_for, ways_to_pay
from deepseam.rules.daffodil_line.flow import PASS
from deepseam.rules.daffodil_line.goods import CONVERT, TAKE, recipes
from deepseam.rules.daffodil_line.railway import AREAS, BUILD, REFILLING
from deepseam.rules.daffodil_line.route import DIG, LAY, plan_excavation, ready_cards
from deepseam.rules.daffodil_line.state import COAL, DAFFODIL, IRON, NOBODY, RUBBLE, STEEL, STONE, State, Task

Way = tuple[Action, Sketch]
"""How a job could go: its first action, and the holdings once it is done."""
Outcome = tuple[float, Sketch]
MOST_JOBS = 4
"""How many of its own jobs a seat thinks through; each one multiplies the work."""
RIVALS_FORESEEN = ("yard", "excavate", "track")


class Planner:
    """Reads only public facts. Rivals are expected to take cubes, dig and lay track; their other moves are ignored."""

    def __init__(self, appraiser: Appraiser, state: State, seat: int) -> None:
        self.appraiser, self.railway, self.state, self.seat = appraiser, appraiser.railway, state, seat
        self.player = state.players[seat]
        self.now = Sketch.of(self.railway, state, seat)

    def job_at(self, seat: int, space: int) -> Task:
        return self._job(seat, AREAS[self.railway.spaces[space].area], space)

    def _job(self, seat: int, kind: str, space: int) -> Task:
        railway, player = self.railway, self.state.players[seat]
        if kind == "yard":
            cubes, coal = powers.yard_allowance(railway, player), powers.coal_allowance(railway, player)
            return Task(kind, seat, cubes, coal, space=space)
        if kind == "excavate":
            return Task(kind, seat, powers.dig_units(railway, self.state, player), space=space)
        if kind == "track":
            return Task(kind, seat, powers.track_allowance(railway, self.state, player), space=space)
        return Task(kind, seat, railway.layout.actions.conversions, space=space)

    def jobs(self, added: int | None = None) -> list[Task]:
        """What is still to resolve after the pending decision, perhaps with one more labourer on a space."""
        railway, state, seat = self.railway, self.state, self.seat
        called = not any(task.kind == "call-labourers" for task in state.stack)
        waiting = [task for task in reversed(state.stack) if task.kind in ("space", "extra")]
        posts = [(task.space, task.seat) for task in waiting if task.kind == "space"]
        first_area = state.area + called
        if first_area < REFILLING:
            start = railway.spaces_in[first_area][0]
            posts += [(space, who) for space, who in enumerate(state.spaces) if who != NOBODY and space >= start]
            posts += [(railway.surveyor_space, seat)] * state.queue.count(seat)
        if added is not None:
            posts.append((added, seat))
        jobs = [self.job_at(who, space) for space, who in posts]
        jobs = [job for job in jobs if job.seat == seat or job.kind in RIVALS_FORESEEN]
        for card in self.player.played:
            area, kind = railway.area_of[card], EXTRAS.get(railway.contracts[card].effect)
            if kind and (area >= first_area or any(task.card == card for task in waiting)):
                jobs.append(self._job(seat, kind, railway.spaces_in[area][-1]))
        if first_area <= BUILD and powers.ability(railway, self.player, "extra-build"):
            builders = railway.spaces_in[BUILD]
            if any(space in builders for space, _ in posts):
                jobs.append(Task("build", seat, space=builders[-1]))
        jobs.sort(key=lambda job: job.space)
        own = [index for index, job in enumerate(jobs) if job.seat == seat][:MOST_JOBS]
        return jobs[: own[-1] + 1] if own else []

    def best(self, sketch: Sketch, jobs: Sequence[Task]) -> Outcome:
        """The most that the holdings can be worth after these jobs, and how they look then."""
        if not jobs:
            return self.appraiser.worth(sketch), sketch
        job, rest = jobs[0], jobs[1:]
        if job.seat != self.seat:
            return self.best(self._after_rival(sketch, job), rest)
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
        match job.kind:
            case "yard":
                return self._takings(sketch, job) or [(PASS, sketch)]
            case "excavate":
                return [(DIG, self._excavated(sketch, job.left))]
            case "finish":
                ways = [(DIG, self._excavated(sketch, next(filter(None, sketch.work), 0)))]
            case "works":
                ways = self._conversions(sketch, job)
            case "track":
                ways = self._layings(sketch, job)
            case "build":
                ways = self._buildings(sketch)
            case "office":
                ways = self._signings(sketch)
            case _:
                after = sketch.next()
                after.surveyor = min(sketch.surveyor + 1, len(self.railway.stations) - 1)
                ways = [(SURVEY, after)]
        return [*ways, (PASS, sketch)]

    def _after_rival(self, sketch: Sketch, job: Task) -> Sketch:
        after, goods = sketch.next(), self.state.players[job.seat].goods
        if job.kind == "yard":
            after.yard = yard = sketch.yard.copy()
            coal = min(yard[COAL], job.coal, 1)
            yard[COAL] -= coal
            for _ in range(min(job.left - coal, yard[IRON] + yard[STONE])):
                yard[IRON if yard[IRON] > yard[STONE] else STONE] -= 1
        elif job.kind == "excavate":
            after.work = sketch.work.copy()
            for spot, spent in plan_excavation(self.railway, sketch.work, goods[RUBBLE], job.left):
                after.work[spot] -= spent
        else:
            after.owners = sketch.owners.copy()
            for spot in ready_cards(self.railway, sketch)[: min(job.left, goods[STEEL] + goods[IRON] // 3)]:
                after.owners[spot] = job.seat
        return after

    def _takings(self, sketch: Sketch, job: Task) -> list[Way]:
        """As much iron as possible or as much stone, each with and without coal."""
        yard, ways = sketch.yard, []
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
        place = self.railway.spots[spot]
        sketch.owners = sketch.owners.copy()
        sketch.owners[spot] = self.seat
        sketch.points += self.state.points[spot]
        sketch.track += place.as_track
        sketch.buildings += not place.as_track
        sketch.goods[DAFFODIL] += place.daffodil

    def _excavated(self, sketch: Sketch, units: int) -> Sketch:
        after = sketch.next()
        after.work = sketch.work.copy()
        for spot, spent in plan_excavation(self.railway, sketch.work, sketch.goods[RUBBLE], units):
            kind = self.railway.spots[spot].kind
            after.work[spot] -= spent
            after.goods[RUBBLE] += -spent if kind == "canal" else spent
            if not after.work[spot] and kind == "canal":
                after.goods[DAFFODIL] += 1
            elif not after.work[spot] and kind == "dig":
                self._claim(after, spot)
        return after

    def _conversions(self, sketch: Sketch, job: Task) -> list[Way]:
        """All the steel that it can make, then any number of one other conversion."""
        known, ways, left = recipes(self.railway, self.player, job.card), [], job.left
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
        ways = []
        if sketch.goods[STEEL]:
            for spot in ready_cards(self.railway, sketch)[: min(job.left, sketch.goods[STEEL])]:
                sketch = sketch.next()
                sketch.goods[STEEL] -= 1
                self._claim(sketch, spot)
                ways.append((LAY, sketch))
        return ways

    def _buildings(self, sketch: Sketch) -> list[Way]:
        railway, state, ways = self.railway, self.state, []
        wares = [
            ("build", spot, PAID_IN[railway.spots[spot].kind], state.costs[spot])
            for spot in open_sites(railway, sketch)
        ]
        if state.shed_open:
            wares += [
                ("buy", n, STEEL, railway.locomotives[n].steel) for n in sorted(state.shed) if n != sketch.locomotive
            ]
        for verb, target, good, cost in wares:
            if not self.player.played and sketch.goods[good] < cost:
                continue
            terms = terms_for(railway, self.player.played, good)
            for swaps in ways_to_pay(sketch.goods, good, cost, terms):
                after = sketch.next()
                after.goods[good] -= max(0, cost - terms.discount) - swaps
                after.goods[terms.substitute] -= swaps * terms.rate
                if verb == "build":
                    self._claim(after, target)
                else:
                    after.locomotive = target
                    after.goods[COAL] += state.shed[target]
                ways.append((Action(verb, (target, swaps) if swaps else (target,)), after))
        return ways

    def _signings(self, sketch: Sketch) -> list[Way]:
        ways = []
        for card in self.state.offer:
            if card and card not in sketch.contracts:
                after = sketch.next()
                after.contracts = [*sketch.contracts, card]
                ways.append((Action("sign", (card,)), after))
        return ways
