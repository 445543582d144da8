"""A tile is pulled into its slot, and knocks the tiles round it."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import Vector2

from deepseam.table.layout.frames import Pose
from deepseam.table.model.pieces import BOARD
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.motions import Knocked, Motion, Seated
from deepseam.table.motion.physics import bodies

NEIGHBOURING = 1.2
"""Tiles touch if their middles are within this many widths."""
PULL = 0.5
"""From this many widths away the slot pulls a tile in. From further, it is first carried there."""


def has_slot(actor: Actor) -> bool:
    return actor.piece.interlocks and actor.piece.at.frame == BOARD


def seat(tile: Actor, start: Pose, heading: Vector2, others: Iterable[Actor]) -> dict[Actor, Motion]:
    """The motions of the tile, and of each neighbour that it moves."""
    slot, side = Vector2(tile.home.point), tile.home.width
    lying = [each for each in others if each.piece.interlocks and each.frame == tile.frame and each.is_still]
    near = [each for each in lying if side / 2 < slot.distance_to(each.home.point) < side * NEIGHBOURING]
    offset = start.point - slot
    track = bodies.seat(offset, -offset or heading, [each.home.point - slot for each in near], side)
    motions: dict[Actor, Motion] = {tile: Seated(track, start, tile.piece.sound)}
    for body, neighbour in enumerate(near, 1):
        knocked = Knocked(track, body)
        if any(abs(x) + abs(y) > 0.5 for x, y, _angle in knocked.path):
            motions[neighbour] = knocked
    return motions
