"""The rooms on the table, and where their doors lead (GR-9, GR-21)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from deepseam.rules.core.grids import SQUARE_STEPS, Cell, beside, opposite
from deepseam.rules.gem_rush.layout import Door, Room
from deepseam.rules.gem_rush.symbols import Symbol, read_row

Side = Literal["north", "east", "south", "west"]
SIDES: tuple[Side, ...] = get_args(Side)
_JOINS = {None: (), "crossing": (2, 3, 0, 1), "bends": (1, 0, 3, 2)}


class Tile(Struct, frozen=True):
    """One room tile, unturned. Its id is its place in `game.tiles`; the entrance is 0."""

    title: str
    picture: str
    type: str
    gems: tuple[str, ...]
    effect: tuple[Symbol, ...]
    doors: tuple[Door | None, ...]
    """North, east, south, west; None is a wall. A tunnel's are all None, as they show no cost."""
    joins: tuple[int, ...]
    """For a tunnel, the side that each side is joined to. Otherwise empty."""

    @classmethod
    def of(cls, room: Room) -> Tile:
        return cls(
            room.title, room.picture, room.type, room.gems, read_row(room.effect), room.doors, _JOINS[room.shape]
        )

    def door(self, side: int, turn: int) -> Door | None:
        """The door that faces this side after so many clockwise quarter turns."""
        return self.doors[side - turn]

    def through(self, side: int, turn: int) -> int:
        """The side by which a tunnel entered at this side is left."""
        return (self.joins[side - turn] + turn) % 4

    def turns_facing(self, back: int) -> list[int]:
        """GR-13: the different ways to turn the tile so that a door faces back."""
        if self.joins:
            return [0] if self.joins == _JOINS["crossing"] else [0, 1]
        return [turn for turn in range(4) if self.door(back, turn) is not None]


class Laid(Struct, frozen=True, gc=False):
    tile: int
    cell: Cell
    turn: int
    """Clockwise quarter turns."""


class Mine(Struct, frozen=True, dict=True):
    """The tiles in the order they were laid. It never changes, so it carries its chart along, unsaved."""

    laid: tuple[Laid, ...]


class Way(Struct, frozen=True, gc=False):
    """A room's door, followed through any tunnels."""

    cell: Cell
    side: int
    door: Door
    path: tuple[Cell, ...]
    """From the room to `end`, both included."""
    end: Cell
    back: int
    """The side of `end` that the way comes in by."""
    open: bool
    """Whether `end` is empty space."""


class Chart:
    """What follows from one mine, worked out when first asked for."""

    def __init__(self, tiles: Sequence[Tile], mine: Mine) -> None:
        self.tiles = tiles
        self.mine = mine
        self.at = {laid.cell: laid for laid in mine.laid}
        self._ways: dict[Cell, tuple[Way, ...]] = {}
        vars(mine)["chart"] = self

    def tile(self, cell: Cell) -> Tile:
        return self.tiles[self.at[cell].tile]

    def is_room(self, cell: Cell) -> bool:
        return cell in self.at and not self.tile(cell).joins

    def follow(self, cell: Cell, side: int) -> tuple[tuple[Cell, ...], int]:
        """The cells entered on leaving by a side, up to a room or empty space, and the side that last is entered by."""
        path = [end := beside(cell, side)]
        while (laid := self.at.get(end)) is not None and (tile := self.tiles[laid.tile]).joins:
            side = tile.through(opposite(side), laid.turn)
            path.append(end := beside(end, side))
        return tuple(path), opposite(side)

    def ways(self, cell: Cell) -> tuple[Way, ...]:
        """The doors of the room in this cell."""
        ways = self._ways.get(cell)
        if ways is None:
            tile, turn, found = self.tile(cell), self.at[cell].turn, []
            for side in range(4):
                if (door := tile.door(side, turn)) is not None:
                    path, back = self.follow(cell, side)
                    found.append(Way(cell, side, door, (cell, *path), path[-1], back, path[-1] not in self.at))
            ways = self._ways[cell] = tuple(found)
        return ways

    def way(self, cell: Cell, side: int) -> Way:
        return next(way for way in self.ways(cell) if way.side == side)

    @cached_property
    def rooms(self) -> list[Cell]:
        """Where a dwarf can stand."""
        return [laid.cell for laid in self.mine.laid if not self.tiles[laid.tile].joins]

    @cached_property
    def open_ways(self) -> list[Way]:
        return [way for cell in self.rooms for way in self.ways(cell) if way.open]

    @cached_property
    def carts(self) -> list[Cell]:
        return [cell for cell in self.rooms if self.tile(cell).effect[0].verb == "cart"]

    def shafts(self, elevator: Cell) -> list[Cell]:
        """GR-23: where the Elevator may go, the empty spaces beside another tile."""
        around = ((x + dx, y + dy) for x, y in self.at if (x, y) != elevator for dx, dy in SQUARE_STEPS)
        return [cell for cell in dict.fromkeys(around) if cell not in self.at]

    def can_grow(self) -> bool:
        """GR-7: a door leads to empty space, or the Elevator could make one do so."""
        if any(way.open for cell in reversed(self.at) for way in self.ways(cell)):
            return True
        return any(self.tile(cell).effect[0].verb == "lift" for cell in self.rooms)

    def with_tile(self, laid: Laid) -> Chart:
        """The chart after one more tile is laid. Only the doors that led to its cell need following again."""
        chart = Chart(self.tiles, Mine((*self.mine.laid, laid)))
        chart._ways = self._ways.copy()
        for side in range(4):
            chart._ways.pop(self.follow(laid.cell, side)[0][-1], None)
        return chart

    def with_moved(self, start: Cell, end: Cell) -> Chart:
        moved = (Laid(laid.tile, end, laid.turn) if laid.cell == start else laid for laid in self.mine.laid)
        return Chart(self.tiles, Mine(tuple(moved)))
