"""What a mine offers a miner: how far things are, and where digging pays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from deepseam.rules.core.grids import beside, opposite
from deepseam.rules.gold_mine import Mine, Place

PASSAGE_STEPS = 9
"""A passage takes three tries on average: about as long as walking this far."""
MUD_STEPS = 2
"""What stopping in mud wastes of a roll."""
NO_WAY = 200


def _turns_to_walk() -> list[float]:
    turns = [0.0]
    for steps in range(1, NO_WAY + 1):
        turns.append(1 + sum(turns[max(0, steps - die)] for die in range(1, 7)) / 6)
    return turns


TURNS = _turns_to_walk()
"""How many rolls a walk of each length takes on average."""


class Survey:
    """Measurements of one mine, each made when first needed."""

    def __init__(self, mine: Mine) -> None:
        self.mine = mine
        self._steps: dict[Place, dict[Place, int]] = {}
        self._chances: dict[Place, float] = {}

    def turns(self, start: Place, goal: Place) -> float:
        """How long the journey takes on average."""
        if (steps := self._steps.get(goal)) is None:
            steps = self._steps[goal] = self._steps_to([goal])
        return TURNS[steps.get(start, NO_WAY)]

    def turns_to_edge(self, start: Place) -> float:
        """How long it takes to stand where a gold chamber could be laid alongside."""
        return TURNS[self._steps_to_edge.get(start, NO_WAY)]

    @cached_property
    def _steps_to_edge(self) -> dict[Place, int]:
        return self._steps_to(place for place in self.mine.links if self.gold_chance(place))

    def _steps_to(self, goals: Iterable[Place]) -> dict[Place, int]:
        steps = dict.fromkeys(goals, 0)
        self._spread(steps, list(steps))
        if known := [steps[place] for place in self.mine.passages if place in steps]:
            through = min(known) + PASSAGE_STEPS
            shorter = [place for place in self.mine.passages if steps.get(place, NO_WAY) > through]
            steps.update(dict.fromkeys(shorter, through))
            self._spread(steps, shorter)
        return steps

    def _spread(self, steps: dict[Place, int], queue: list[Place]) -> None:
        links, muddy = self.mine.links, self.mine.muddy
        for place in queue:
            further = steps[place] + 1 + (MUD_STEPS if muddy and place in muddy and steps[place] else 0)
            for other in links[place]:
                if further < steps.get(other, NO_WAY):
                    steps[other] = further
                    queue.append(other)

    @cached_property
    def _gold_left(self) -> list[tuple[int, float]]:
        """One tile of each shape of chamber not yet laid, with that shape's share of all the tiles not yet laid."""
        tiles, laid = self.mine.rules.tiles, {each.tile for each in self.mine.laid}
        gold = [number for number, tile in enumerate(tiles) if tile.kind == "gold" and number not in laid]
        examples = {id(tiles[number].shape): number for number in gold}
        counts = Counter(id(tiles[number].shape) for number in gold)
        return [(examples[shape], count / (len(tiles) - len(laid))) for shape, count in counts.items()]

    @cached_property
    def gold_share(self) -> float:
        """The chance that a drawn tile is a gold chamber."""
        return sum(share for _, share in self._gold_left)

    def gold_chance(self, place: Place) -> float:
        """The chance that a drawn tile is a gold chamber that can be laid one step from a place."""
        if (chance := self._chances.get(place)) is None:
            mine, cell, chance = self.mine, place[:2], 0.0
            spaces = [
                (around, 1 << opposite(side))
                for side in mine.faces[cell].sides[place[2]]
                if (around := mine.spaces.get(beside(cell, side)))
            ]
            if spaces and (place in mine.walkable or not mine.rules.open_mine):
                for tile, share in self._gold_left:
                    shape = mine.rules.tiles[tile].shape
                    chance += share * any(map(shape.__getitem__, spaces))
            self._chances[place] = chance
        return chance
