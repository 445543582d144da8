"""A touch on the demo, which runs through its pieces like a knock on the table."""

from __future__ import annotations

from math import pi, sin

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.art.cloth import Cloth
from deepseam.table.layout.frames import Pose
from deepseam.table.model.cues import Burst
from deepseam.table.model.pieces import OVERLAY, Spot
from deepseam.table.motion.motions import Motion
from deepseam.table.table import Table

REACH, SPEED, JUMP = 760, 2600, 0.34
"""How far the knock carries and how fast, in units, and the seconds for which a piece is off the table."""
MOST_PIECES = 48


class Jumping(Motion):
    def __init__(self, way: Vector2, delay: float = 0, seconds: float = JUMP) -> None:
        super().__init__(delay + seconds)
        self.way, self.delay, self.flight = way, delay, seconds

    def pose(self, home: Pose) -> Pose:
        height = sin(pi * min(1, max(0, self.age - self.delay) / self.flight))
        return replace(home, x=home.x + self.way.x * height, y=home.y + self.way.y * height)


def stir(table: Table, at: Vector2) -> None:
    """The nearest pieces jump away from the finger, bags rattle, and what lies loose is jolted."""
    animator, unit = table.animator, table.unit
    table.cue_player.stage.perform(Burst(Spot(OVERLAY, *(at / unit)), count=16, reach=210, size=52))
    away = {
        actor: (actor.home.point - at) / unit
        for actor in animator.actors.values()
        if actor.is_still and not actor.piece.slot and table.felt.collidepoint(actor.home.point)
    }
    for actor in sorted(away, key=lambda actor: away[actor].length())[:MOST_PIECES]:
        piece, distance = actor.piece, away[actor].length()
        if piece.container or isinstance(piece.look, Cloth):
            animator.shake(actor, 0.45)
        elif not piece.heap and (piece.height or piece.look.thickness):
            strength = max(0.25, 1 - distance / REACH) * (34 if piece.look.thickness else 110) * unit
            way = away[actor] / max(1, distance) * 0.6 + Vector2(0, -1)
            animator.start(actor, Jumping(way * strength, min(REACH, distance) / SPEED))
    table.sounds.play("rattle", 0.9)
