"""The maze: where tiles may go (GM-4 to GM-8) and where miners may walk (GM-12, GM-20)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from deepseam.rules.core import Refusal
from deepseam.rules.core.grids import SQUARE_STEPS, Cell, distances
from deepseam.rules.gold_mine.layout import SIDES
from deepseam.rules.gold_mine.tiles import ALL_SIDES, NOTHING, Face, Surround, Tile

Place = tuple[int, int, int]
ENTRANCE: Place = (0, 0, 0)
_ALONE: Surround = (NOTHING,) * 4


class Laid(Struct, frozen=True, array_like=True, gc=False):
    tile: int
    x: int
    y: int
    rotation: int


BARE = (Laid(0, 0, 0, 0),)
"""A mine of the entrance alone."""


class MineRules(Struct, frozen=True):
    """What stays the same as a mine grows."""

    tiles: tuple[Tile, ...]
    open_mine: bool
    open_spaces: int
    mud: bool


class Mine:
    """All that follows from the laid tiles. A mine never changes, so states share it: `grown` makes the next."""

    def __init__(self, rules: MineRules, before: Mine | None = None) -> None:
        self.rules = rules
        self.laid: tuple[Laid, ...] = before.laid if before else ()
        self.at: dict[Cell, Laid] = before.at.copy() if before else {}
        self.faces: dict[Cell, Face] = before.faces.copy() if before else {}
        self.links: dict[Place, tuple[Place, ...]] = before.links.copy() if before else {}
        """The places one step from each place."""
        self.spaces: dict[Cell, Surround] = before.spaces.copy() if before else {}
        """The empty cells beside a tile."""
        self.open: dict[Cell, int] = before.open.copy() if before else {}
        """The spaces that a walkable tunnel faces, each with a bit for every side that it is faced from."""
        self.walkable: set[Place] = before.walkable.copy() if before else set()
        """The places that can be walked to from the entrance."""
        self.passages: tuple[Place, ...] = before.passages if before else ()
        self.chambers: tuple[Place, ...] = before.chambers if before else ()
        self.muddy: frozenset[Place] = before.muddy if before else frozenset()
        """Where a miner must stop: nowhere, unless Mud Puddles is on."""
        self._routes: dict[tuple[Place, int], dict[Place, Place]] = {}
        self._distances: dict[Place, dict[Place, int]] = {}

    @classmethod
    def of(cls, rules: MineRules, laid: tuple[Laid, ...]) -> Mine:
        mine = cls(rules)
        for each in laid:
            mine._add(each)
        mine.laid = laid
        return mine

    def grown(self, laid: Laid) -> Mine:
        """This mine with one more tile."""
        mine = Mine(self.rules, self)
        mine._add(laid)
        mine.laid = (*self.laid, laid)
        return mine

    def _add(self, laid: Laid) -> None:
        tile, x, y, links = self.rules.tiles[laid.tile], laid.x, laid.y, self.links
        self.at[x, y] = laid
        self.faces[x, y] = face = tile.shape.faces[laid.rotation]
        self.spaces.pop((x, y), None)
        self.open.pop((x, y), None)
        places = tuple([(x, y, tunnel) for tunnel in range(len(face.tunnels))])
        for place in places:
            links[place] = ()
        for side, (dx, dy) in enumerate(SQUARE_STEPS):
            cell = x + dx, y + dy
            if (other := self.faces.get(cell)) is None:
                around = list(self.spaces.get(cell, _ALONE))
                around[side ^ 2] = face.edges[side]
                self.spaces[cell] = tuple(around)
                continue
            for ours, theirs in face.meetings(side, other):
                here, there = places[ours], (x + dx, y + dy, theirs)
                if there not in links[here]:
                    links[here] += (there,)
                    links[there] += (here,)
        self._open_up([place for place in places if place == ENTRANCE or not self.walkable.isdisjoint(links[place])])
        if tile.passage:
            self.passages += places
        if tile.kind == "gold":
            self.chambers += places
        if tile.mud and self.rules.mud:
            self.muddy = self.muddy.union(places)

    def _open_up(self, joined: list[Place]) -> None:
        """Mark newly joined places as walkable, with all that they lead to, and open the spaces that they face."""
        self.walkable.update(joined)
        for place in joined:
            x, y, tunnel = place
            for side in self.faces[x, y].sides[tunnel]:
                dx, dy = SQUARE_STEPS[side]
                if (cell := (x + dx, y + dy)) not in self.at:
                    self.open[cell] = self.open.get(cell, 0) | 1 << (side ^ 2)
            for other in self.links[place]:
                if other not in self.walkable:
                    self.walkable.add(other)
                    joined.append(other)

    @property
    def fewest_open(self) -> int:
        """GM-7: how many open spaces the next tile must leave."""
        rules = self.rules
        return min(rules.open_spaces, len(rules.tiles) - len(self.laid) - 1) if rules.open_mine else 0

    def fits(self, tile: int) -> Iterator[tuple[Cell, tuple[int, ...]]]:
        """Each space where a tile may be laid, with the rotations allowed there."""
        shape, spaces, fewest = self.rules.tiles[tile].shape, self.spaces, self.fewest_open
        must_join = self.rules.open_mine and not shape.faces[0].open
        tight = fewest > 0 and len(self.open) <= fewest
        for cell, ways_in in (self.open if must_join else dict.fromkeys(spaces, ALL_SIDES)).items():
            rotations = shape[spaces[cell], ways_in]
            if tight:
                rotations = tuple(turns for turns in rotations if self._left_open(Laid(tile, *cell, turns)) >= fewest)
            if rotations:
                yield cell, rotations

    def _left_open(self, laid: Laid) -> int:
        return len(self.grown(laid).open)

    def has_room_for(self, tile: int) -> bool:
        return any(self.fits(tile))

    @cached_property
    def can_grow(self) -> bool:
        """GM-8: whether any tile that is not yet laid fits."""
        gone = {laid.tile for laid in self.laid}
        tried = None
        for number, tile in enumerate(self.rules.tiles):
            if number not in gone and tile.shape is not tried:
                if self.has_room_for(number):
                    return True
                tried = tile.shape
        return False

    def matches(self, laid: Laid) -> bool:
        """Whether a tile lies on a space and matches the edges round it, whatever GM-7 says."""
        around = self.spaces.get((laid.x, laid.y))
        return around is not None and laid.rotation in self.rules.tiles[laid.tile].shape[around, ALL_SIDES]

    def misfit(self, laid: Laid) -> Refusal | None:
        """Why a tile may not be laid so."""
        cell = laid.x, laid.y
        if cell not in self.spaces:
            return Refusal("GM-4", "space-taken" if cell in self.at else "not-beside")
        ways_in = self.open.get(cell, 0) if self.rules.open_mine else ALL_SIDES
        if refusal := self.rules.tiles[laid.tile].shape.faces[laid.rotation].misfit(self.spaces[cell], ways_in):
            return refusal
        if (left := self._left_open(laid)) < self.fewest_open:
            return Refusal("GM-7", "too-few-open", {"left": left, "needed": self.fewest_open})
        return None

    def routes(self, start: Place, steps: int) -> dict[Place, Place]:
        """Each other place within a walk of `steps`, nearest first, with the place before it on the way."""
        if (found := self._routes.get((start, steps))) is not None:
            return found
        found, edge, links, muddy = {start: start}, [start], self.links, self.muddy
        for _ in range(steps):
            reached = []
            for place in edge:
                for other in links[place]:
                    if other not in found:
                        found[other] = place
                        if other not in muddy:
                            reached.append(other)
            edge = reached
        del found[start]
        self._routes[start, steps] = found
        return found

    def path(self, start: Place, goal: Place, steps: int) -> tuple[Place, ...]:
        """The places of a legal walk, both ends included."""
        before, path = self.routes(start, steps), [goal]
        while path[-1] != start:
            path.append(before[path[-1]])
        return tuple(reversed(path))

    def distances(self, start: Place) -> dict[Place, int]:
        """Steps on foot to every place that can be walked to, mud or no mud."""
        if start not in self._distances:
            self._distances[start] = distances([start], self.links.__getitem__)
        return self._distances[start]

    def crossing(self, place: Place, following: Place) -> tuple[str, str]:
        """The mouth by which a step leaves one place and the mouth by which it enters the next, such as N1 and S2.

        The entrance and the caverns take whichever mouth faces their neighbour's.
        """
        side = SQUARE_STEPS.index((following[0] - place[0], following[1] - place[1]))
        meetings = self.faces[place[:2]].meetings(side, self.faces[following[:2]])
        ours, theirs = (
            ("", "") if len(meetings) == 1 else (("1", "2"), ("2", "1"))[meetings.index((place[2], following[2]))]
        )
        return SIDES[side] + ours, SIDES[side ^ 2] + theirs

    def exits(self, place: Place) -> list[Place]:
        """GM-13: where a secret passage from this place may come out."""
        return [other for other in self.passages if other[:2] != place[:2]] if place in self.passages else []

    @cached_property
    def reachable(self) -> set[Place]:
        """GM-19: the places that can be reached on foot or by passage."""
        islands = [place for place in self.passages if place not in self.walkable]
        if not islands or not any(self.exits(place) for place in self.passages if place in self.walkable):
            return self.walkable
        return self.walkable.union(distances(islands, self.links.__getitem__))
