"""The pieces now on the table, and how each comes, goes, and is held."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.art.cloth import Cloth
from deepseam.table.layout.frames import Frame, Pose
from deepseam.table.model.pieces import BOARD, Piece, Spot
from deepseam.table.motion import journeys, slots
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.bags import MOUTH, Swaying, ThroughMouth
from deepseam.table.motion.motions import Motion, Roll, Travel, Tremble, Tumbling, Where
from deepseam.table.motion.physics.contents import Contents
from deepseam.table.motion.physics.heaps import Heaps
from deepseam.table.motion.walking import Walk
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort

TRAVEL, SHIFT = 0.32, 0.16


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
        self.moving: dict[Actor, None] = {}
        """In the order that they set out, so that they always land in the same order."""
        self.heaps = Heaps()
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
                self.moving[actor] = None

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
        for contents in self.heaps.contents.values():
            if contents.heap.awake:
                contents.heap.advance(seconds)
                self._show_heap(contents)

    def loose_in(self, contents: Contents) -> list[Actor]:
        return [self.actors[name] for name in contents.heap.places if name in self.actors]

    def _show_heap(self, contents: Contents) -> None:
        """Bring the actors to where their bodies are."""
        heap, loose = contents.heap, self.loose_in(contents)
        for actor in loose:
            was, actor.piece = actor.piece, contents.lying(actor.declared)
            if heap.awake and actor.is_still and actor.piece != was:
                self.start(actor, Tumbling())
            elif not heap.awake and isinstance(actor.motion, Tumbling):
                self.start(actor, None)
        if not heap.awake:
            self.changes += 1
        elif heap.knock > 0.08 and loose:
            self.sounds.play(loose[0].piece.sound, heap.knock * 0.7)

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
                actor = self.actors[name]
                actor.piece, actor.declared = replace(actor.piece, id=name), replace(actor.declared, id=name)
            self.heaps.exchange(one, other)
            self.changes += 1

    def tug(self, actor: Actor) -> None:
        """Something is being pulled out of a piece, and has not come yet."""
        if not actor.motion and not comfort.reduced_motion:
            self.sounds.play(actor.piece.sound, 0.6)
            self.shake(actor, 0.3)

    def shake(self, actor: Actor, seconds: float) -> None:
        """A bag rattles, and what lies loose in a container is jolted."""
        self.start(actor, Swaying(seconds) if isinstance(actor.piece.look, Cloth) else Tremble(seconds))
        if actor.motion and actor.piece.id in self.heaps.contents:
            self.heaps.contents[actor.piece.id].heap.jolt()

    def _bag(self, place: str | Spot | None) -> str:
        """Its id if it is a bag."""
        actor = self.actors.get(place) if isinstance(place, str) else None
        return actor.piece.id if actor and isinstance(actor.piece.look, Cloth) else ""

    def let_go(self, actor: Actor, target: str | None = None, *, refused: bool = False) -> None:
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
            return
        actor.declared, actor.piece = piece, self.heaps.lying(piece, back=True)
        actor.frame = self.frames[piece.at.frame]
        if contents := self.heaps.holding(piece.id):
            contents.aim(piece, *actor.frame.to_units(*pose.point))
            actor.piece = contents.lying(piece)
        way = Vector2(actor.home.point) - pose.point
        if slots.has_slot(actor) and way.length() < slots.PULL * actor.home.width:
            self._seat(actor, pose, way)
        else:
            self.start(actor, journeys.released(actor, pose, refused=refused))

    def _seat(self, tile: Actor, start: Pose, heading: Vector2) -> None:
        for actor, motion in slots.seat(tile, start, heading, self.actors.values()).items():
            self.start(actor, motion)

    def move_to_goal(self) -> None:
        self.heaps.keep_to(self.goal)
        for piece in self.goal.values():
            self.heaps.follow(piece)
        for piece in self.goal.values():
            self.put(piece, cued=False)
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
            if place in self.actors and (self.actors[place].declared.heap or self._bag(place)):
                piece = self.actors[place].piece
            if place not in self.goal and (held := self.actors[place].held):
                return lambda: held
            place = piece.at.moved(*piece.mouth)
            largest = piece.look.size[0] * (MOUTH if isinstance(piece.look, Cloth) else 1)
        if place is None or place.frame not in self.frames:
            return None
        spot = place
        return lambda: self.frames[spot.frame].pose(spot, min(width, largest))

    def put(
        self,
        declared: Piece,
        source: str | Spot | None = None,
        via: Sequence[Spot] = (),
        seconds: float = TRAVEL,
        *,
        cued: bool = True,
    ) -> None:
        """Have a piece appear, or move there from where it is or from `source`, walking through `via`."""
        frame, actor = self.frames[declared.at.frame], self.actors.get(declared.id)
        rank = self._ranks.get(declared.id, len(self._ranks))
        piece = self._where_it_lies(declared, source, cued=cued)
        if actor is None:
            actor = Actor(piece, frame, rank)
            actor.declared = declared
            self._appear(actor, source, seconds)
        else:
            actor.rank, actor.declared = rank, declared
            if actor.piece != piece or actor.frame != frame or actor.leaving or source or via:
                self._move(actor, piece, source, via, seconds)
        if piece.heap and not (actor.motion or actor.held):
            self.heaps.land(piece.id)
        if cued and (contents := self.heaps.contents.get(piece.id)):
            for loose in self.loose_in(contents):
                self.put(loose.declared, seconds=seconds)

    def _where_it_lies(self, piece: Piece, source: str | Spot | None, *, cued: bool) -> Piece:
        self.heaps.follow(piece)
        if piece.heap in self.goal and piece.heap not in self.heaps.contents:
            self.heaps.follow(self.goal[piece.heap])
        if not piece.heap and not cued:
            return piece
        return self.heaps.lying(piece, back=not cued, instead_of=source)

    def _move(self, actor: Actor, piece: Piece, source: str | Spot | None, via: Sequence[Spot], seconds: float) -> None:
        self.changes += 1
        was, pose, frame = actor.piece, actor.pose, self.frames[piece.at.frame]
        moved = (was.at, actor.frame) != (piece.at, frame) or actor.leaving or source is not None
        start = self.where(source, piece.look.size[0]) or (lambda: pose)
        actor.piece, actor.frame, actor.leaving = piece, frame, False
        if via:
            points = [start, *filter(None, (self.where(spot, piece.look.size[0]) for spot in via))]
            self.start(actor, None if actor.held else Walk(points, seconds, piece.sound))
        elif (moved or was.face_up != piece.face_up) and not (actor.held or piece.slot):
            self.start(actor, journeys.crossing(actor, was, start, seconds, lifted=pose.lift > 0))

    def _appear(self, actor: Actor, source: str | Spot | None, seconds: float) -> None:
        self.actors[actor.piece.id] = actor
        source = source or actor.piece.source
        start, bag = self.where(source, actor.piece.look.size[0]), self._bag(source)
        self.start(actor, journeys.arriving(actor, start, seconds, bag=bag))
        self._nudge_bag(bag)

    def _nudge_bag(self, name: str) -> None:
        if (bag := self.actors.get(name)) and bag.is_still:
            self.shake(bag, 0.05)

    def take(self, actor: Actor, to: str | Spot | None, seconds: float, held: Pose | None = None) -> None:
        if actor.leaving:
            return
        to = to or actor.piece.sink
        end = self.where(to, actor.piece.look.size[0])
        actor.leaving = True
        self.heaps.remove(actor.piece.id)
        if motion := journeys.leaving(actor, held, end, seconds, bag=self._bag(to)):
            self.start(actor, motion)
        else:
            self.stop(actor)

    def start(self, actor: Actor, motion: Motion | None) -> None:
        self.changes += 1
        actor.motion = motion
        if motion is None:
            self.moving.pop(actor, None)
        elif comfort.reduced_motion:
            self.sounds.play(motion.sound)
            self.stop(actor)
        else:
            self.moving[actor] = None

    def stop(self, actor: Actor) -> None:
        """Its motion is cut short. A heap that it is in stops with it."""
        tumbling = isinstance(actor.motion, Tumbling)
        self._end(actor)
        if actor.piece.heap and not actor.held and (contents := self.heaps.holding(actor.piece.id)):
            arriving = not contents.heap.has_landed(actor.piece.id)
            self.heaps.land(actor.piece.id)
            if tumbling or arriving:
                contents.heap.halt()
                self._show_heap(contents)

    def _end(self, actor: Actor) -> None:
        self.start(actor, None)
        for actors in (self.actors, self.extras):
            if actor.leaving and actors.get(actor.piece.id) is actor:
                del actors[actor.piece.id]

    def _land(self, actor: Actor, motion: Motion) -> None:
        self.sounds.play(motion.sound, 0.4 if isinstance(motion, Roll) else 0.85)
        self._end(actor)
        if actor.leaving:
            if isinstance(motion, ThroughMouth):
                self._nudge_bag(motion.bag)
            return
        heading = journeys.heading_of(actor, motion)
        if heading is not None and slots.has_slot(actor):
            self._seat(actor, actor.home, heading)
        self.heaps.land(actor.piece.id, None if heading is None else heading.rotate(-actor.frame.angle))
        if (contents := self.heaps.holding(actor.piece.id)) and contents.heap.awake:
            self.start(actor, Tumbling())
