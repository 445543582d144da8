"""Which motion takes a piece onto the table, across it and off it."""

from __future__ import annotations

from math import dist

from pygame import Vector2

from deepseam.table.layout.frames import Pose
from deepseam.table.model.pieces import BOARD, NOTICE, Piece
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.bags import ThroughMouth
from deepseam.table.motion.motions import Motion, SlideOff, Travel, Where
from deepseam.table.motion.physics import bodies
from deepseam.table.motion.walking import figure_motion

FADE, PUTTING_DOWN = 0.15, 0.22


def arriving(actor: Actor, start: Where | None, seconds: float, *, bag: str) -> Motion | None:
    """`bag` is the id of the bag that it comes out of, if it does."""
    piece = actor.piece
    if start and bag:
        return ThroughMouth(start, bag, seconds, piece.sound)
    if start:
        return Travel(start, seconds, piece.sound, alphas=(0, 1))
    if actor.frame.depth and not piece.slot and piece.height:
        return Travel(lambda: actor.home, FADE, alphas=(0, 1), raised=False)
    return None


def crossing(actor: Actor, was: Piece, start: Where, seconds: float, *, lifted: bool) -> Motion:
    """A figure hops. Anything else flies if it goes far or turns over, and otherwise slides."""
    piece = actor.piece
    flies = piece.height > 0 and not piece.solid
    if was.face_up != piece.face_up:
        return Travel(start, seconds, "flip", back=was.look, raised=flies or lifted)
    if hop := figure_motion(was.look, piece.look, start, actor.home, seconds, piece.sound):
        return hop
    if dist(start().point, actor.home.point) > actor.home.width * 0.9:
        return Travel(start, seconds, piece.sound, raised=flies or lifted)
    sound = piece.sound if was.at.angle != piece.at.angle else ""
    return Travel(start, min(seconds, 0.2), sound, raised=lifted)


def released(actor: Actor, pose: Pose, *, refused: bool) -> Motion:
    """From the hand to where it belongs."""
    if refused and actor.piece.interlocks:
        way = Vector2(actor.home.point) - pose.point
        return SlideOff(bodies.skid(Vector2(pose.point), way, pose.width), pose, actor.piece.sound)
    return Travel(lambda: pose, PUTTING_DOWN, actor.piece.sound)


def leaving(actor: Actor, held: Pose | None, end: Where | None, seconds: float, *, bag: str) -> Motion | None:
    """`bag` is the id of the bag that it goes into, if it does."""
    piece, start = actor.piece, held or actor.pose
    if end and bag:
        return ThroughMouth(end, bag, seconds, piece.sound, start=start)
    if end:
        return Travel(lambda: start, seconds, piece.sound, end=end, alphas=(1, 0))
    if piece.height and not piece.slot and (held or piece.at.frame in (BOARD, NOTICE)):
        return Travel(lambda: start, FADE, end=lambda: start, alphas=(1, 0), raised=bool(held))
    return None


def heading_of(actor: Actor, motion: Motion) -> Vector2 | None:
    """The way that a piece was going when it landed, if it came through the air."""
    if isinstance(motion, ThroughMouth):
        return Vector2(actor.home.point) - motion.lip().point
    if isinstance(motion, Travel) and motion.raised:
        return Vector2(actor.home.point) - motion.start().point
    return None
