"""Tiles, their edges, and which edges may touch (GM-2 to GM-6)."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from deepseam.rules.core import Refusal
from deepseam.rules.gold_mine.layout import SIDES, GoldMineLayout

Kind = Literal["entrance", "gold", "tunnel", "cavern"]
Tunnels = tuple[tuple[str, ...], ...]
Surround = tuple[int, ...]
"""The edges that an empty space's four neighbours turn to it."""

WALL, SINGLE, DOUBLE, CAVERN, GATE, NOTHING = range(6)
"""Edges. GATE is the entrance's; NOTHING is where no tile lies."""
EDGE_NAMES = ("wall", "single", "double")
ALL_SIDES = 0b1111
_OPEN: Tunnels = (tuple(SIDES),)


class Face:
    """A shape at one rotation."""

    def __init__(self, kind: Kind, tunnels: Tunnels, rotation: int, edition: int) -> None:
        self.edition = edition
        self.open = kind in ("entrance", "cavern")
        self.tunnels: Tunnels = tuple(
            tuple(SIDES[(SIDES.index(mouth[0]) + rotation) % 4] + mouth[1:] for mouth in tunnel) for tunnel in tunnels
        )
        owners = {mouth: index for index, tunnel in enumerate(self.tunnels) for mouth in tunnel}
        self.mouths = tuple(tuple(owners[mouth] for mouth in sorted(owners) if mouth[0] == side) for side in SIDES)
        """For each side, the tunnel of each of its mouths, clockwise."""
        open_edge = GATE if kind == "entrance" else CAVERN
        self.edges = tuple(open_edge if self.open else len(mouths) for mouths in self.mouths)
        self.sides = tuple(tuple(sorted({SIDES.index(mouth[0]) for mouth in tunnel})) for tunnel in self.tunnels)
        """For each tunnel, the sides that it opens on."""

    def misfit(self, around: Surround, ways_in: int) -> Refusal | None:
        """Why this cannot lie among those edges. It must have a mouth on one of the sides in the bits of `ways_in`."""
        if self.open:
            return None
        for side, (edge, other) in enumerate(zip(self.edges, around, strict=True)):
            if other == GATE:
                if code := self._fault_at_entrance(side):
                    return Refusal("GM-6", code, {"side": SIDES[side]})
            elif other not in (NOTHING, CAVERN, edge):
                values = {"side": SIDES[side], "edge": EDGE_NAMES[edge], "other": EDGE_NAMES[other]}
                return Refusal("GM-4", "edge-mismatch", values)
        if not any(edge != WALL and ways_in >> side & 1 for side, edge in enumerate(self.edges)):
            return Refusal("GM-7", "not-joined")
        return None

    def _fault_at_entrance(self, side: int) -> str:
        """GM-6: there must be a tunnel on this side, and each must lead on to another. Empty if that is so."""
        if self.edges[side] == WALL:
            return "wall-to-entrance"
        going_nowhere = [self.tunnels[tunnel] for tunnel in self.mouths[side] if self.sides[tunnel] == (side,)]
        if any(len(mouths) == 2 for mouths in going_nowhere):
            return "entrance-loop"
        if going_nowhere and self.edition > 1:
            return "entrance-dead-end"
        return ""

    def meetings(self, side: int, other: Face) -> list[tuple[int, int]]:
        """The pairs of tunnels, this face's first, that meet across a side, mouth by mouth clockwise."""
        ours, theirs = self.mouths[side], other.mouths[side ^ 2][::-1]
        if self.open:
            return [(0, tunnel) for tunnel in theirs]
        if other.open:
            return [(tunnel, 0) for tunnel in ours]
        return list(zip(ours, theirs, strict=False))


class Shape(dict[tuple[Surround, int], tuple[int, ...]]):
    """A pattern of tunnels. Indexed by a space's edges and ways in, it gives the rotations that fit there."""

    def __init__(self, kind: Kind, tunnels: Tunnels, edition: int) -> None:
        self.faces = tuple(Face(kind, tunnels, rotation, edition) for rotation in range(4))

    def __missing__(self, space: tuple[Surround, int]) -> tuple[int, ...]:
        self[space] = fitting = tuple(turns for turns, face in enumerate(self.faces) if not face.misfit(*space))
        return fitting


class Tile(Struct, frozen=True, eq=False):
    kind: Kind
    passage: bool
    mud: bool
    shape: Shape

    def tunnels(self, rotation: int = 0) -> Tunnels:
        """Each tunnel's mouths at a rotation, which never changes a tunnel's index. Caverns have N, E, S and W."""
        return self.shape.faces[rotation].tunnels


@lru_cache(maxsize=4)
def make_tiles(layout: GoldMineLayout, edition: int) -> tuple[Tile, ...]:
    """Every tile by its number: the entrance, then the layout's in order. Games share what their shapes have learnt."""
    tiles = [Tile("entrance", False, False, Shape("entrance", _OPEN, edition))]
    for entry in layout.tiles:
        shape = Shape(entry.kind, _OPEN if entry.kind == "cavern" else entry.mouths(), edition)
        tiles += [
            Tile(entry.kind, copy < entry.passages, copy >= entry.count - entry.mud, shape)
            for copy in range(entry.count)
        ]
    return tuple(tiles)
