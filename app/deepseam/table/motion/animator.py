"""The pieces now on the table, and how each comes, goes, and is held."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import dist

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.layout.frames import Frame, Pose
from deepseam.table.model.pieces import BOARD, NOTICE, Piece, Spot
from deepseam.table.motion import physics
from deepseam.table.motion.motions import Jostled, Motion, Roll, Travel, Tremble, Where
from deepseam.table.motion.walking import Walk
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort

TRAVEL, FADE, SHIFT = 0.32, 0.15, 0.16


class Actor:
    """A piece as it is being shown."""

    __slots__ = ("frame", "held", "leaving", "motion", "piece", "rank")

    def __init__(self, piece: Piece, frame: Frame, rank: int) -> None:
        self.piece, self.frame, self.rank = piece, frame, rank
        self.motion: Motion | None = None
        self.held: Pose | None = None
        self.leaving = False

    @property
    def home(self) -> Pose:
        return self.frame.pose(self.piece.at, self.piece.look.size[0])

    @property
    def pose(self) -> Pose:
        return self.held or (self.motion.pose(self.home) if self.motion else self.home)

    @property
    def order(self) -> tuple[int, float, int]:
        return self.frame.depth, self.piece.layer, self.rank


class Animator:
    """Moves each piece from where it is seen to where it should be."""

    def __init__(self, sounds: Sounds) -> None:
        self.sounds = sounds
        self.actors: dict[str, Actor] = {}
        self.extras: dict[str, Actor] = {}
        """What the table itself lays over the scene. No press reaches these."""
        self.frames: dict[str, Frame] = {}
        self.goal: dict[str, Piece] = {}
        """Where the latest view has each piece."""
        self.changes = 0
        """Goes up whenever the set of pieces that lie still changes."""
        self.moving: set[Actor] = set()
        self._ranks: dict[str, int] = {}

    def set_goal(self, pieces: Sequence[Piece], frames: dict[str, Frame]) -> None:
        self.goal = {piece.id: piece for piece in pieces}
        if len(self.goal) != len(pieces):
            twice = {piece.id for piece in pieces if self.goal[piece.id] is not piece}
            raise ValueError(f"two pieces share an id: {sorted(twice)}")
        self._ranks = {name: rank for rank, name in enumerate(self.goal)}
        self.frames.update(frames)

    def set_extra(self, name: str, actor: Actor | None, motion: Motion | None = None) -> None:
        """Put an extra in place of the one of that name. One that is given a motion leaves when that ends."""
        if old := self.extras.pop(name, None):
            self.start(old, None)
        if actor:
            self.extras[name] = actor
            self.changes += 1
            if motion:
                actor.motion, actor.leaving = motion, True
                self.moving.add(actor)

    def aim(self, board: Frame) -> None:
        """The camera has moved."""
        if self.frames.get(BOARD) != board:
            self.frames[BOARD] = board
            for actor in self.actors.values():
                if actor.piece.at.frame == BOARD:
                    actor.frame = board
            self.changes += 1

    def shift(self, name: str, frame: Frame) -> None:
        """A frame slides elsewhere, with all that lies in it."""
        self.frames[name] = frame
        for actor in list(self.actors.values()):
            if actor.piece.at.frame == name and actor.frame != frame and not actor.leaving:
                pose, actor.frame = actor.pose, frame
                if not actor.held and not actor.motion:
                    self.start(actor, Travel(partial(replace, pose), SHIFT, raised=False))
        self.changes += 1

    def advance(self, seconds: float) -> None:
        for actor in list(self.moving):
            if motion := actor.motion:
                motion.age += seconds
                while motion.beats and motion.beats[0][0] <= motion.age:
                    self.sounds.play(*motion.beats.pop(0)[1:])
                if motion.share >= 1:
                    self._land(actor, motion)

    def hold(self, actor: Actor, pose: Pose) -> None:
        if actor.held is None or actor.motion:
            self.start(actor, None)
        actor.held = pose
        for rider in self._riders(actor):
            home, own = actor.home, rider.home
            zoom = pose.width / home.width
            x, y = pose.x + (own.x - home.x) * zoom, pose.y + (own.y - home.y) * zoom
            self.hold(rider, replace(own, x=x, y=y, width=own.width * zoom, lift=pose.lift))

    def _riders(self, actor: Actor) -> list[Actor]:
        return [other for other in self.actors.values() if other.piece.rides == actor.piece.id]

    def exchange(self, one: str, other: str) -> None:
        """Two like pieces take each other's ids, and stay as they are seen."""
        if one in self.actors and other in self.actors:
            self.actors[one], self.actors[other] = self.actors[other], self.actors[one]
            for name in (one, other):
                self.actors[name].piece = replace(self.actors[name].piece, id=name)
            self.changes += 1

    def tug(self, actor: Actor) -> None:
        """Something is being pulled out of a piece, and has not come yet."""
        if not actor.motion and not comfort.reduced_motion:
            self.sounds.play(actor.piece.sound, 0.6)
            self.start(actor, Tremble(0.3))

    def let_go(self, actor: Actor, target: str | None = None) -> None:
        """A held piece goes to where the view now has it; if that is nowhere, into what it was dropped on."""
        for rider in self._riders(actor):
            if rider.held:
                self.let_go(rider)
        pose, actor.held = actor.pose, None
        self.changes += 1
        if self.actors.get(actor.piece.id) is not actor or isinstance(actor.motion, Roll | Walk):
            return
        piece = self.goal.get(actor.piece.id)
        if piece is None:
            actor.leaving = False
            self.take(actor, target, 0.2, pose)
        else:
            actor.piece, actor.frame = piece, self.frames[piece.at.frame]
            self.start(actor, Travel(lambda: pose, 0.22, piece.sound))

    def move_to_goal(self) -> None:
        for piece in self.goal.values():
            self.put(piece)
        for name, actor in list(self.actors.items()):
            if name not in self.goal and not actor.leaving and not actor.held:
                self.take(actor, None, TRAVEL)
        self.changes += 1

    def where(self, place: str | Spot | None, width: float) -> Where | None:
        """Where something `width` units wide is when it lies on a piece or a spot."""
        largest = float("inf")
        if isinstance(place, str):
            piece = self.goal.get(place) or (self.actors[place].piece if place in self.actors else None)
            if piece is None:
                return None
            if place not in self.goal and (held := self.actors[place].held):
                return lambda: held
            place, largest = piece.at.moved(*piece.mouth), piece.look.size[0]
        if place is None or place.frame not in self.frames:
            return None
        spot = place
        return lambda: self.frames[spot.frame].pose(spot, min(width, largest))

    def put(
        self, piece: Piece, source: str | Spot | None = None, via: Sequence[Spot] = (), seconds: float = TRAVEL
    ) -> None:
        """Have a piece appear, or move there from where it is or from `source`, walking through `via`."""
        frame, actor = self.frames[piece.at.frame], self.actors.get(piece.id)
        rank = self._ranks.get(piece.id, len(self._ranks))
        if actor is None:
            self._appear(Actor(piece, frame, rank), source, seconds)
            return
        actor.rank = rank
        if actor.piece == piece and actor.frame == frame and not (actor.leaving or source or via):
            return
        self.changes += 1
        was, pose = actor.piece, actor.pose
        moved = (was.at, actor.frame) != (piece.at, frame) or actor.leaving or source is not None
        actor.piece, actor.frame, actor.leaving = piece, frame, False
        start = self.where(source, piece.look.size[0]) or (lambda: pose)
        if via:
            self._walk(actor, start, via, seconds)
        elif moved or was.face_up != piece.face_up:
            self._travel(actor, was, start, seconds, lifted=pose.lift > 0)

    def _appear(self, actor: Actor, source: str | Spot | None, seconds: float) -> None:
        piece = actor.piece
        self.changes += 1
        self.actors[piece.id] = actor
        if start := self.where(source or piece.source, piece.look.size[0]):
            self.start(actor, Travel(start, seconds, piece.sound, alphas=(0, 1)))
        elif actor.frame.depth and not piece.slot and piece.height:
            self.start(actor, Travel(lambda: actor.home, FADE, alphas=(0, 1), raised=False))

    def _walk(self, actor: Actor, start: Where, via: Sequence[Spot], seconds: float) -> None:
        points = [start, *filter(None, (self.where(spot, actor.piece.look.size[0]) for spot in via))]
        self.start(actor, None if actor.held else Walk(points, seconds, actor.piece.sound))

    def _travel(self, actor: Actor, was: Piece, start: Where, seconds: float, *, lifted: bool) -> None:
        """A piece flies if it goes far or turns over, and otherwise slides."""
        piece = actor.piece
        if actor.held or piece.slot:
            return
        flies = piece.height > 0 and not piece.solid
        if was.face_up != piece.face_up:
            motion = Travel(start, seconds, "flip", back=was.look, raised=flies or lifted)
        elif dist(start().point, actor.home.point) > actor.home.width * 0.9:
            motion = Travel(start, seconds, piece.sound, raised=flies or lifted)
        else:
            sound = piece.sound if was.at.angle != piece.at.angle else ""
            motion = Travel(start, min(seconds, 0.2), sound, raised=lifted)
        self.start(actor, motion)

    def take(self, actor: Actor, to: str | Spot | None, seconds: float, pose: Pose | None = None) -> None:
        if actor.leaving:
            return
        start, piece = pose or actor.pose, actor.piece
        end = self.where(to or piece.sink, piece.look.size[0])
        actor.leaving = True
        if end:
            self.start(actor, Travel(lambda: start, seconds, piece.sound, end=end, alphas=(1, 0)))
        elif piece.height and not piece.slot and (pose or piece.at.frame in (BOARD, NOTICE)):
            self.start(actor, Travel(lambda: start, FADE, end=lambda: start, alphas=(1, 0), raised=bool(pose)))
        else:
            self.stop(actor)

    def start(self, actor: Actor, motion: Motion | None) -> None:
        self.changes += 1
        actor.motion = motion
        if motion is None:
            self.moving.discard(actor)
        elif comfort.reduced_motion:
            self.sounds.play(motion.sound)
            self.stop(actor)
        else:
            self.moving.add(actor)

    def stop(self, actor: Actor) -> None:
        self.start(actor, None)
        for actors in (self.actors, self.extras):
            if actor.leaving and actors.get(actor.piece.id) is actor:
                del actors[actor.piece.id]

    def _land(self, actor: Actor, motion: Motion) -> None:
        self.sounds.play(motion.sound, 0.4 if isinstance(motion, Roll) else 0.85)
        self.stop(actor)
        if actor.piece.heap and not actor.leaving and isinstance(motion, Travel) and motion.raised:
            self._jostle(actor, motion.start())

    def _jostle(self, newcomer: Actor, came_from: Pose) -> None:
        piece = newcomer.piece
        heap = [
            each for each in self.actors.values() if each.piece.heap == piece.heap and not (each.motion or each.held)
        ]
        if newcomer not in heap:
            return
        homes = [Vector2(each.home.point) for each in heap]
        heading = Vector2(newcomer.home.point) - came_from.point
        track = physics.jostle(homes, [each.home.width for each in heap], heap.index(newcomer), heading)
        for body, actor in enumerate(heap):
            jostled = Jostled(track, body)
            if actor is newcomer:
                jostled.beats = [(knock.step * physics.STEP, piece.sound, knock.strength) for knock in track.knocks]
            self.start(actor, jostled)
