"""A piece in the hand: it trails the pointer, and a target nearby pulls it in."""

from __future__ import annotations

from math import exp

from pygame import Vector2

from deepseam.table.input.hit_test import HitTest, covers
from deepseam.table.layout.frames import Pose, turn_between
from deepseam.table.model.moves import Move
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.physics.bodies import Tether

ABOVE_FINGER = 56
"""How many units ahead of a finger a piece is carried, so that the finger does not hide it."""
TURNING_UP = 0.22
"""Seconds in which cardboard that is pulled off a stack turns from its edge to its face."""


class Carry:
    def __init__(self, actor: Actor, start: Pose, offset: Vector2, unit: float) -> None:
        self.actor, self.offset = actor, offset
        self.angle = actor.home.angle
        """As the player has turned it."""
        self.pose = start
        self._unit = unit
        self._tether = Tether(Vector2(start.point), unit)

    def aim(self, pointer: Vector2, hits: HitTest) -> tuple[Actor, Move] | None:
        """The target that would take the piece now, and the move that it would be.

        Some aim with the piece and some with the finger behind it, so either will do.
        """
        target = hits.landing(self.actor, pointer + self.offset)
        if target is None and self.offset and not covers(self.actor, pointer + self.offset):
            target = hits.landing(self.actor, pointer)
        if target is None:
            return None
        return target, hits.drop(self.actor.piece.id, target.piece.id, self.angle - target.frame.angle)

    def turn(self, direction: int, pointer: Vector2, hits: HitTest) -> None:
        """A quarter turn; over a target, on to the next angle that fits there."""
        aimed = self.aim(pointer, hits)
        if aimed and aimed[1].angle is not None:
            self.angle = aimed[1].angle
        for _quarter in range(4):
            self.angle += 90 * direction
            if not aimed or self.aim(pointer, hits) != aimed:
                break

    def follow(self, pointer: Vector2, hits: HitTest, seconds: float) -> Pose:
        goal, angle, width, lift = pointer + self.offset, self.angle, self._width(hits), 1.0
        if (aimed := self.aim(pointer, hits)) and aimed[1].angle is not None:
            slot = aimed[0].home
            goal, angle, width, lift = (
                goal.lerp(slot.point, 0.88),
                aimed[0].frame.angle + aimed[1].angle,
                slot.width,
                0.3,
            )
        at, was, share = self._tether.follow(goal, seconds), self.pose, 1 - exp(-16 * seconds)
        lean = max(-9.0, min(9.0, (goal.x - at.x) * 0.12 / self._unit))
        self.pose = Pose(
            at.x,
            at.y,
            was.angle + turn_between(was.angle, angle + lean) * share,
            was.width + (width - was.width) * share,
            round(was.lift + (lift - was.lift) * share, 2),
            squash=min(1.0, was.squash + seconds / TURNING_UP),
        )
        return self.pose

    def _width(self, hits: HitTest) -> float:
        """Near the size of where it is going, so that it hides little on the way."""
        own, actors = self.actor.home.width, hits.animator.actors
        for move in hits.by_pick.get(self.actor.piece.id, ()):
            if target := actors.get(move.to or ""):
                if move.angle is not None:
                    return target.home.width
                if target.frame.depth < self.actor.frame.depth:
                    return min(own, max(target.home.width, 76 * self._unit))
        return own
