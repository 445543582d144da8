"""The pieces now on the table, on their way to where the latest view has them."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Sequence
from math import dist

from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.table import physics
from deepseam.table.cues import Announce, Burst, Cue, Play, Put, Shake, Take, Throw
from deepseam.table.dice import MARGIN
from deepseam.table.frames import Frame, Pose
from deepseam.table.looks import Banner, Sprite
from deepseam.table.motions import Jostled, Motion, Roll, Travel, Tremble, Walk, Where
from deepseam.table.pieces import BOARD, NOTICE, TRAY, Piece, Spot
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort

TRAVEL, FADE = 0.32, 0.15
BANNER = "~banner"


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


class Stage:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds = sounds
        self.actors: dict[str, Actor] = {}
        self.extras: dict[str, Actor] = {}
        """What the table itself lays over the scene. No press reaches these."""
        self.frames: dict[str, Frame] = {}
        self.goal: dict[str, Piece] = {}
        self.rim = Rect(0, 0, 1, 1)
        """What dice bounce off."""
        self.flick: Vector2 | None = None
        """How fast the dice of the next throw left the player's hand."""
        self.changes = 0
        """Goes up whenever the set of pieces that lie still changes."""
        self.moving: set[Actor] = set()
        self._ranks: dict[str, int] = {}
        self._script: deque[Cue] = deque()
        self._pause = 0.0
        self.scripted = False
        self._chance = random.Random(0)

    @property
    def busy(self) -> bool:
        return self.scripted or bool(self.moving)

    def show(self, pieces: Sequence[Piece], frames: dict[str, Frame], cues: Sequence[Cue] = ()) -> None:
        if cues and self.scripted:
            self.finish()
        self.goal = {piece.id: piece for piece in pieces}
        if len(self.goal) != len(pieces):
            twice = {piece.id for piece in pieces if self.goal[piece.id] is not piece}
            raise ValueError(f"two pieces share an id: {sorted(twice)}")
        self._ranks = {name: rank for rank, name in enumerate(self.goal)}
        self.frames.update(frames)
        for actor in list(self.actors.values()) if cues else ():
            if actor.piece.at.frame == TRAY and actor.frame != self.frames[TRAY] and not actor.leaving:
                self._put(actor.piece)  # On a flat screen the tray moves with the turn, and cues aim at its new place.
        self._script.extend(cues)
        self.scripted = True
        self._run_script()

    def clear(self) -> None:
        self.finish()
        self.actors.clear()
        self.extras.clear()

    def set_extra(self, name: str, actor: Actor | None, motion: Motion | None = None) -> None:
        """Put an extra in place of the one of that name. One that is given a motion leaves when that ends."""
        if old := self.extras.pop(name, None):
            self._start(old, None)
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

    def update(self, seconds: float) -> None:
        seconds = min(seconds, physics.LONGEST_FRAME) * comfort.speed
        for actor in list(self.moving):
            if motion := actor.motion:
                motion.age += seconds
                while motion.beats and motion.beats[0][0] <= motion.age:
                    self.sounds.play(*motion.beats.pop(0)[1:])
                if motion.share >= 1:
                    self._land(actor, motion)
        if self.scripted:
            self._pause -= seconds
            self._run_script()

    def finish(self) -> None:
        """Hurry everything to its end."""
        self._script.clear()
        self._pause = 0
        if self.scripted:
            self._run_script()
        for actor in list(self.moving):
            self._stop(actor)

    def hold(self, actor: Actor, pose: Pose) -> None:
        if actor.held is None or actor.motion:
            self._start(actor, None)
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
            self._start(actor, Tremble(0.3))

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
            self._take(actor, target, 0.2, pose)
        else:
            actor.piece, actor.frame = piece, self.frames[piece.at.frame]
            self._start(actor, Travel(lambda: pose, 0.22, piece.sound))

    def _run_script(self) -> None:
        while self._pause <= 0 and self._script:
            if BANNER in self.actors:
                self._take(self.actors[BANNER], None, FADE)
            cue = self._script.popleft()
            self._pause = cue.wait
            self._perform(cue)
        if self._pause <= 0:
            self.scripted = False
            self._settle()

    def _settle(self) -> None:
        for piece in self.goal.values():
            self._put(piece)
        for name, actor in list(self.actors.items()):
            if name not in self.goal and not actor.leaving and not actor.held:
                self._take(actor, None, TRAVEL)
        self.changes += 1

    def _perform(self, cue: Cue) -> None:
        match cue:
            case Put():
                piece = self.goal.get(cue.piece) if isinstance(cue.piece, str) else cue.piece
                if piece and piece.at.frame in self.frames:
                    self._put(piece, cue.source, cue.via, cue.seconds)
            case Take() if cue.piece in self.actors:
                self._take(self.actors[cue.piece], cue.to, cue.seconds)
            case Play():
                self.sounds.play(cue.sound, cue.strength)
            case Announce():
                self._put(Piece(BANNER, Banner(cue.words, cue.picture), Spot(NOTICE, 0, 0), height=12))
            case Shake() if (actor := self.actors.get(cue.piece)) and not actor.motion:
                self._start(actor, Tremble(cue.seconds))
            case Burst():
                self._burst(cue)
            case Throw():
                self._throw(cue.dice)

    def _where(self, place: str | Spot | None, width: float) -> Where | None:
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

    def _put(
        self, piece: Piece, source: str | Spot | None = None, via: Sequence[Spot] = (), seconds: float = TRAVEL
    ) -> None:
        frame, actor = self.frames[piece.at.frame], self.actors.get(piece.id)
        rank = self._ranks.get(piece.id, len(self._ranks))
        if actor and actor.piece == piece and actor.frame == frame and not (actor.leaving or source or via):
            actor.rank = rank
            return
        self.changes += 1
        width = piece.look.size[0]
        if actor is None:
            actor = self.actors[piece.id] = Actor(piece, frame, rank)
            if start := self._where(source or piece.source, width):
                self._start(actor, Travel(start, seconds, piece.sound, alphas=(0, 1)))
            elif frame.depth and not piece.slot and piece.height:
                self._start(actor, Travel(lambda: actor.home, FADE, alphas=(0, 1), raised=False))
            return
        was, pose, returning = actor.piece, actor.pose, actor.leaving
        moved = (was.at, actor.frame) != (piece.at, frame) or returning
        back = was.look if was.face_up != piece.face_up else None
        actor.piece, actor.frame, actor.rank, actor.leaving = piece, frame, rank, False
        start = self._where(source, width) or (lambda: pose)
        if via:
            points = [start, *filter(None, (self._where(spot, width) for spot in via))]
            self._start(actor, None if actor.held else Walk(points, seconds, piece.sound))
        elif (moved or back or source) and not actor.held and not piece.slot:
            far = bool(back) or dist(start().point, actor.home.point) > actor.home.width * 0.9
            raised = (far and piece.height > 0 and not piece.solid) or pose.lift > 0
            sound = "flip" if back else piece.sound if far or was.at.angle != piece.at.angle else ""
            self._start(actor, Travel(start, seconds if far else min(seconds, 0.2), sound, back=back, raised=raised))

    def _take(self, actor: Actor, to: str | Spot | None, seconds: float, pose: Pose | None = None) -> None:
        if actor.leaving:
            return
        start, piece = pose or actor.pose, actor.piece
        end = self._where(to or piece.sink, piece.look.size[0])
        actor.leaving = True
        if end:
            self._start(actor, Travel(lambda: start, seconds, piece.sound, end=end, alphas=(1, 0)))
        elif piece.height and not piece.slot and (pose or piece.at.frame in (BOARD, NOTICE)):
            self._start(actor, Travel(lambda: start, FADE, end=lambda: start, alphas=(1, 0), raised=bool(pose)))
        else:
            self._stop(actor)

    def _burst(self, cue: Burst) -> None:
        centre = self._where(cue.at, 1)
        if centre is None or comfort.reduced_motion:
            return
        frame = self.frames[NOTICE]
        origin = Spot(NOTICE, *frame.to_units(*centre().point))
        for index in range(cue.count):
            out = Vector2(cue.reach * self._chance.uniform(0.5, 1), 0).rotate(360 * index / cue.count)
            look = Sprite(cue.sprite, cue.size)
            name = f"~spark:{self._chance.random()}"
            actor = self.actors[name] = Actor(Piece(name, look, origin, height=0), frame, 0)
            landing = replace(origin.moved(out.x, out.y), angle=self._chance.uniform(-170, 170))
            self._take(actor, landing, self._chance.uniform(0.35, 0.6))

    def _throw(self, dice: Sequence[Piece]) -> None:
        flick, self.flick = self.flick, None
        starts = []
        for die in dice:
            before = self.actors[die.id].pose if die.id in self.actors else None
            self._put(die)
            starts.append(Vector2((before or self.actors[die.id].home).point))
        if comfort.reduced_motion:
            self.sounds.play("dice")
            self._pause += Roll.READING
            return
        side = max(self.actors[die.id].home.width for die in dice) / MARGIN
        if flick is None or flick.length() < 3 * side:
            aim = (Vector2(self.rim.center) - starts[0]) or Vector2(1, 0)
            flick = aim.normalize().rotate(self._chance.uniform(-35, 35)) * side * self._chance.uniform(20, 28)
        track = physics.throw(starts, flick, side, self.rim, self._chance)
        rolls = [Roll(track, body, side) for body in range(len(dice))]
        knocks = [(k.step * physics.STEP, "dice-rim" if k.rim else "dice", k.strength) for k in track.knocks]
        rolls[0].beats = sorted([*knocks, (0, "dice", 0.9), (0.28, "dice", 0.6), (0.55, "dice", 0.35)])
        for die, roll in zip(dice, rolls, strict=True):
            self.actors[die.id].held = None
            self._start(self.actors[die.id], roll)
        self._pause += rolls[0].seconds

    def _start(self, actor: Actor, motion: Motion | None) -> None:
        self.changes += 1
        actor.motion = motion
        if motion is None:
            self.moving.discard(actor)
        elif comfort.reduced_motion:
            self.sounds.play(motion.sound)
            self._stop(actor)
        else:
            self.moving.add(actor)

    def _stop(self, actor: Actor) -> None:
        self._start(actor, None)
        for cast in (self.actors, self.extras):
            if actor.leaving and cast.get(actor.piece.id) is actor:
                del cast[actor.piece.id]

    def _land(self, actor: Actor, motion: Motion) -> None:
        self.sounds.play(motion.sound, 0.4 if isinstance(motion, Roll) else 0.85)
        self._stop(actor)
        if actor.piece.heap and not actor.leaving and isinstance(motion, Travel) and motion.raised:
            heap = [other for other in self.actors.values() if other.piece.heap == actor.piece.heap]
            heap = [other for other in heap if not other.motion and not other.held]
            if actor in heap:
                homes = [Vector2(other.home.point) for other in heap]
                heading = Vector2(actor.home.point) - motion.start().point
                track = physics.jostle(homes, [other.home.width for other in heap], heap.index(actor), heading)
                for body, other in enumerate(heap):
                    jostled = Jostled(track, body)
                    if other is actor:
                        jostled.beats = [(k.step * physics.STEP, actor.piece.sound, k.strength) for k in track.knocks]
                    self._start(other, jostled)
