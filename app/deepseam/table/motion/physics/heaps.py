"""All the containers on the table, and which of them holds each loose piece."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import Vector2
from pymunk import Vec2d

from deepseam.table.model.pieces import Piece
from deepseam.table.motion.physics.contents import Contents


class Heaps:
    """It outlives the actors, so that gems lie as they were left after a pause or in a new window."""

    def __init__(self) -> None:
        self.contents: dict[str, Contents] = {}
        """By the id of the container."""

    def holding(self, name: str) -> Contents | None:
        return next((each for each in self.contents.values() if name in each.heap.places), None)

    def follow(self, holder: Piece) -> None:
        """A container has appeared, moved or changed."""
        if holder.container and holder.id in self.contents:
            self.contents[holder.id].follow(holder, holder.container)
        elif holder.container:
            self.contents[holder.id] = Contents(holder, holder.container)

    def lying(self, piece: Piece, *, back: bool, instead_of: object = None) -> Piece:
        """The piece where it is to lie: in its heap if it has one, and no longer in any other."""
        was, now = self.holding(piece.id), self.contents.get(piece.heap)
        if was and was is not now:
            was.remove(piece.id)
        if now is None:
            return piece
        now.admit(piece, back=back, instead_of=instead_of)
        return now.lying(piece)

    def land(self, name: str, heading: Vector2 | None = None) -> None:
        """If it was on its way into a heap, it is there now. `heading` is in its frame."""
        contents = self.holding(name)
        if contents is None or contents.heap.has_landed(name):
            return
        if heading is None or name in contents.put_back:
            contents.put_back.discard(name)
            contents.heap.land(name)
        else:
            contents.heap.land(name, Vec2d(*heading.rotate(-contents.holder.at.angle)))

    def remove(self, name: str) -> None:
        if contents := self.holding(name):
            contents.remove(name)

    def exchange(self, one: str, other: str) -> None:
        for contents in self.contents.values():
            contents.heap.exchange(one, other)

    def keep_to(self, goal: Mapping[str, Piece]) -> None:
        """Let go of all that the view has elsewhere, or nowhere."""
        self.contents = {name: each for name, each in self.contents.items() if name in goal and goal[name].container}
        for name, contents in self.contents.items():
            wanted = {piece.id for piece in goal.values() if piece.heap == name}
            contents.go_back_to(wanted)
            for gone in [each for each in contents.heap.places if each not in wanted]:
                contents.remove(gone)
