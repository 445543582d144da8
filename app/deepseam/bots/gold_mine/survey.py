"""What a mine offers a miner: how far things are, and where digging pays."""

from __future__ import annotations

from collections import Counter

from deepseam.rules.core.grids import SQUARE_STEPS
from deepseam.rules.gold_mine import Laid, Mine, Place
from deepseam.rules.gold_mine.tiles import Surround

PASSAGE_STEPS = 9
"""A passage takes three tries on average: about as long as walking this far."""
MUD_STEPS = 2
"""What stopping in mud wastes of a roll."""
NO_WAY = 200
FAR_EDGE = 13
"""Room to dig is looked for within so many steps."""
SURVEYS_KEPT = 12

Steps = dict[Place, int]
Spaces = tuple[tuple[Surround, int], ...]
"""The spaces that one tunnel faces, each with the bit of the side that it is faced from."""


def _turns_to_walk() -> list[float]:
    turns = [0.0]
    for steps in range(1, NO_WAY + 1):
        turns.append(1 + sum(turns[max(0, steps - die)] for die in range(1, 7)) / 6)
    return turns


TURNS = _turns_to_walk()
"""How many rolls a walk of each length takes on average."""


class Survey:
    """Measurements of one mine, each made when first needed. Those of the mine that it grew from are built on."""

    def __init__(self, mine: Mine, before: Survey | None = None) -> None:
        self.mine = mine
        self._before = before
        self._tried: Place | None = None
        self._steps: dict[Place, Steps] = {}
        self._chances: dict[Place, float] = {}
        self._edges: dict[Place, int] = {}
        self._gold: _Gold = before._gold if before else _Gold(mine)
        self._gold_left: Counter[int] = (before._gold_left if before else self._gold.counts).copy()
        self._added = mine.laid[len(before.mine.laid) :] if before else mine.laid
        for laid in self._added:
            if laid.tile in self._gold.examples:
                self._gold_left[self._gold.examples[laid.tile]] -= 1
        self._unlaid = max(1, len(mine.rules.tiles) - len(mine.laid))
        self.gold_share = self._gold_left.total() / self._unlaid
        """The chance that a drawn tile is a gold chamber."""

    def trying(self, laid: Laid) -> Survey:
        """Of this mine with one more tile. Ways to that tile are measured from their other end, which is known."""
        survey = Survey(self.mine.grown(laid), self)
        survey._tried = (laid.x, laid.y, 0)
        return survey

    def stand_alone(self) -> None:
        """Let go of the earlier surveys, which would otherwise be kept for ever."""
        self._before = None

    def steps(self, start: Place, goal: Place) -> int:
        """How far it is, with mud and passages counted as the steps that they waste."""
        if start == goal:
            return 0
        if goal == self._tried:
            start, goal = goal, start
        return (self._steps.get(goal) or self._steps_to(goal)).get(start, NO_WAY)

    def turns(self, start: Place, goal: Place) -> float:
        """How long the journey takes on average."""
        return TURNS[self.steps(start, goal)]

    def turns_to_edge(self, start: Place) -> float:
        """How long it takes to stand where a gold chamber could be laid alongside."""
        if start not in self._edges:
            self._edges[start] = self._steps_to_edge(start)
        return TURNS[self._edges[start]]

    def _steps_to_edge(self, start: Place) -> int:
        steps, queue, links = {start: 0}, [start], self.mine.links
        for place in queue:
            if steps[place] == FAR_EDGE or self.gold_chance(place):
                return steps[place]
            for other in links[place]:
                if other not in steps:
                    steps[other] = steps[place] + 1
                    queue.append(other)
        return FAR_EDGE

    def _steps_to(self, goal: Place) -> Steps:
        mine, before = self.mine, self._before
        if before and goal in before.mine.links:
            steps = (before._steps.get(goal) or before._steps_to(goal)).copy()
            joins = [
                other
                for laid in self._added
                for tunnel in range(len(mine.faces[laid.x, laid.y].tunnels))
                for other in mine.links[laid.x, laid.y, tunnel]
                if other in steps
            ]
            self._spread(steps, joins)
        else:
            steps = {goal: 0}
            self._spread(steps, [goal])
        known = [steps.get(place, NO_WAY) for place in mine.passages]
        if known and max(known) > (through := min(known) + PASSAGE_STEPS):
            shorter = [place for place, far in zip(mine.passages, known, strict=True) if far > through]
            steps.update(dict.fromkeys(shorter, through))
            self._spread(steps, shorter)
        self._steps[goal] = steps
        return steps

    def _spread(self, steps: Steps, queue: list[Place]) -> None:
        links, muddy = self.mine.links, self.mine.muddy
        for place in queue:
            further = steps[place] + 1 + (MUD_STEPS if muddy and place in muddy and steps[place] else 0)
            for other in links[place]:
                if further < steps.get(other, NO_WAY):
                    steps[other] = further
                    queue.append(other)

    def gold_chance(self, place: Place) -> float:
        """The chance that a drawn tile is a gold chamber that can be laid one step from a place."""
        if (chance := self._chances.get(place)) is None:
            mine, (x, y, tunnel), chance = self.mine, place, 0.0
            spaces = [
                (around, 1 << (side ^ 2))
                for side in mine.faces[x, y].sides[tunnel]
                if (around := mine.spaces.get((x + SQUARE_STEPS[side][0], y + SQUARE_STEPS[side][1])))
            ]
            if spaces and (place in mine.walkable or not mine.rules.open_mine):
                chance = sum(map(self._gold_left.__getitem__, self._gold.fitting(tuple(spaces)))) / self._unlaid
            self._chances[place] = chance
        return chance


class _Gold:
    """The shapes of a layout's gold chambers, each known by one tile that has it."""

    def __init__(self, mine: Mine) -> None:
        self._tiles = tiles = mine.rules.tiles
        gold = [number for number, tile in enumerate(tiles) if tile.kind == "gold"]
        by_shape = {id(tiles[number].shape): number for number in gold}
        self.examples = {number: by_shape[id(tiles[number].shape)] for number in gold}
        self.counts = Counter(self.examples.values())
        self._fitting: dict[Spaces, list[int]] = {}

    def fitting(self, spaces: Spaces) -> list[int]:
        if (found := self._fitting.get(spaces)) is None:
            found = [tile for tile in self.counts if any(map(self._tiles[tile].shape.__getitem__, spaces))]
            self._fitting[spaces] = found
        return found


class Surveys:
    """The surveys of one game's latest mines."""

    def __init__(self) -> None:
        self._kept: list[Survey] = []

    def of(self, mine: Mine) -> Survey:
        earlier = None
        for survey in reversed(self._kept):
            laid = survey.mine.laid
            if laid is mine.laid:
                return survey
            if earlier is None and laid == mine.laid[: len(laid)]:
                earlier = survey
        self._kept.append(Survey(mine, earlier))
        if len(self._kept) > SURVEYS_KEPT:
            self._kept.pop(0).stand_alone()
        return self._kept[-1]
