"""Where the loose pieces lie. The view says which container holds each, and its heap says where in it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Collection
from math import radians, sin

from msgspec.structs import replace
from pymunk import Vec2d

from deepseam.table.layout.frames import rotated
from deepseam.table.model.pieces import Container, Piece, Spot
from deepseam.table.motion.physics.heap import WIDTH, Floor, Heap, Place

REMEMBERED = 24
ANGLE_STEP = 5
"""Degrees. A picture is kept for each angle that is shown."""


def _floor(container: Container) -> Floor:
    return Floor(round(WIDTH * container.height / container.width), container.is_round, container.dip)


class Contents:
    """What lies in one container."""

    def __init__(self, holder: Piece, container: Container) -> None:
        self.holder, self._container = holder, container
        self.heap = Heap(_floor(container), holder.id)
        self.put_back: set[str] = set()
        """Those on their way to a place that they had before, which knock nothing."""
        self._earlier: OrderedDict[frozenset[str], dict[str, Place]] = OrderedDict()

    def follow(self, holder: Piece, container: Container) -> None:
        self.holder, self._container = holder, container
        if _floor(container) != self.heap.floor:
            self._earlier.clear()
            self.heap.reshape(_floor(container))

    @property
    def _zoom(self) -> float:
        return WIDTH / self._container.width

    def _radius(self, piece: Piece) -> float:
        return piece.look.size[0] * piece.girth / 2 * self._zoom

    def on_floor(self, x: float, y: float) -> Vec2d:
        """A point of the container's frame, as the heap measures it."""
        at = self.holder.at
        return (Vec2d(*rotated(x - at.x, y - at.y, -at.angle)) - self._container.middle) * self._zoom

    def lying(self, piece: Piece) -> Piece:
        """The piece where the heap has it, in front of those that lie further back."""
        place, at = self.heap.places[piece.id], self.holder.at
        x, y = rotated(*(place.at / self._zoom + self._container.middle), at.angle)
        angle = place.angle if piece.spins else 25 * sin(radians(place.angle) * 2.3)
        spot = Spot(at.frame, at.x + x, at.y + y, (at.angle + ANGLE_STEP * round(angle / ANGLE_STEP)) % 360)
        return replace(piece, at=spot, layer=piece.layer + 0.01 + place.at.y / 1e5)

    def admit(self, piece: Piece, *, back: bool = False, instead_of: object = None) -> None:
        """Keep a place for a piece: one that it goes `back` to, or that of a piece which it stands in for."""
        heap, radius = self.heap, self._radius(piece)
        if piece.id in heap.places:
            heap.resize(piece.id, radius)
            return
        self._remember()
        wanted = Place(self.on_floor(piece.at.x, piece.at.y), piece.at.angle - self.holder.at.angle)
        before = [places[piece.id] for places in self._earlier.values() if back and piece.id in places]
        if isinstance(instead_of, str) and instead_of in heap.places:
            before = [heap.places[instead_of]]
            heap.remove(instead_of)
        heap.expect(piece.id, radius, before[-1] if before else wanted)
        if before:
            self.put_back.add(piece.id)

    def aim(self, piece: Piece, x: float, y: float) -> None:
        """A piece that has yet to land has been let go over a point."""
        if not self.heap.has_landed(piece.id) and piece.id not in self.put_back:
            wanted = Place(self.on_floor(x, y), self.heap.places[piece.id].angle)
            self.heap.expect(piece.id, self._radius(piece), wanted)

    def remove(self, name: str) -> None:
        self._remember()
        self.put_back.discard(name)
        self.heap.remove(name)

    def _remember(self) -> None:
        names = frozenset(self.heap.places)
        self._earlier.pop(names, None)
        self._earlier[names] = dict(self.heap.places)
        if len(self._earlier) > REMEMBERED:
            self._earlier.popitem(last=False)

    def forget(self) -> None:
        """Someone has rearranged it on purpose."""
        self._earlier.clear()

    def go_back_to(self, names: Collection[str]) -> None:
        """A move is being taken back: those that stay return to where they lay before it knocked them."""
        if self.heap.places.keys() != names:
            for name, place in self._earlier.get(frozenset(names), {}).items():
                if name in self.heap.places:
                    self.heap.move(name, place)
