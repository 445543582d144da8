"""A finger pushes a loose piece about in its container, or stirs a bag. No game hears of it."""

from __future__ import annotations

from pygame import Vector2
from pymunk import Vec2d

from deepseam.table.art.cloth import Cloth
from deepseam.table.input.hit_test import HitTest
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.bags import Swaying
from deepseam.table.motion.physics.contents import Contents
from deepseam.table.theme import comfort


class Nudge:
    def __init__(self, actor: Actor, contents: Contents, point: Vector2) -> None:
        self.actor, self.contents = actor, contents
        self._pressed = self._on_floor(point)

    @classmethod
    def at(cls, point: Vector2, hits: HitTest) -> Nudge | None:
        """Of the loose piece that is seen at a point, if it may be pushed."""
        heaps = hits.animator.heaps
        if not heaps.contents or comfort.reduced_motion:
            return None
        for actor in hits.lying_at(point):
            if contents := heaps.holding(actor.piece.id):
                nudge = cls(actor, contents, point)
                return nudge if nudge.allowed(hits) else None
            if actor.piece.id in hits.by_pick or actor.piece.id in hits.controls:
                break
        return None

    def allowed(self, hits: HitTest) -> bool:
        """A heap holds still while one of its pieces is being chosen."""
        heap = self.contents.heap
        return heap.has_landed(self.actor.piece.id) and not any(name in hits.by_pick for name in heap.places)

    def _on_floor(self, point: Vector2) -> Vec2d:
        return self.contents.on_floor(*self.actor.frame.to_units(*point))

    def begin(self) -> None:
        self.contents.forget()
        self.contents.heap.grip(self, self.actor.piece.id, self._pressed)

    def follow(self, point: Vector2) -> None:
        self.contents.heap.drag(self, self._on_floor(point))

    def end(self) -> None:
        self.contents.heap.release(self)

    def flick(self) -> None:
        """A tap knocks the piece away from the finger, and sets it spinning."""
        heap, name = self.contents.heap, self.actor.piece.id
        self.contents.forget()
        heap.push(name, heap.places[name].at - self._pressed, 200, spin=18 if self.actor.piece.spins else 4)


class Stir:
    """A hand on a bag."""

    PRESSURE = Vector2(0, 0.05)
    RATTLE = 0.16
    """It rattles each time that the hand has gone this many widths."""

    def __init__(self, bag: Actor, animator: Animator, point: Vector2) -> None:
        self.bag, self._animator = bag, animator
        self._pressed = self._last = self._on_bag(point)
        self._gone = 0.0
        animator.sounds.play("cloth", 0.7)
        self.follow(point)

    @classmethod
    def at(cls, point: Vector2, hits: HitTest) -> Stir | None:
        seen = [actor for actor in hits.lying_at(point) if not actor.piece.rides][:1]
        if seen and isinstance(seen[0].piece.look, Cloth) and not comfort.reduced_motion:
            return cls(seen[0], hits.animator, point)
        return None

    def _on_bag(self, point: Vector2) -> Vector2:
        """From its middle, in widths."""
        home = self.bag.home
        return (point - home.point).rotate(-home.angle) / home.width

    def follow(self, point: Vector2) -> None:
        at, (width, height) = self._on_bag(point), self.bag.piece.look.size
        if self.bag.is_still:
            self._animator.start(self.bag, Swaying())
        if isinstance(self.bag.motion, Swaying):
            high = max(0.0, min(1.0, 0.5 - self._pressed.y * width / height))
            self.bag.motion.push(self, (at - self._pressed) / 2 + self.PRESSURE, high)
        self._gone += at.distance_to(self._last)
        self._last = at
        if self._gone > self.RATTLE:
            self._gone = 0
            self._animator.sounds.play("rattle", 0.7)

    def end(self) -> None:
        if isinstance(self.bag.motion, Swaying):
            self.bag.motion.release(self)
