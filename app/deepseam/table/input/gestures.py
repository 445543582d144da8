"""Presses become taps, drags, flicks, long presses, pans and pinches, and those become the declared moves."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.input.carrying import ABOVE_FINGER, Carry
from deepseam.table.input.hit_test import covers, extent_of
from deepseam.table.input.pointers import Touch, pinch
from deepseam.table.model.pieces import BOARD, NOTICE, Drop, Move, Spot
from deepseam.table.motion.animator import Actor
from deepseam.table.theme import TARGET

if TYPE_CHECKING:
    from deepseam.table.table import Table

SLOP = 12
"""Units that a pointer may wander and still tap."""
LONG_PRESS, PEEK_PRESS = 0.55, 0.25
PALM_CONTACTS, PALM_REACH, PALM_SECONDS = 3, 130, 0.3


@dataclass
class Contact:
    finger: bool
    start: Vector2
    at: Vector2
    name: str | None
    """The usable piece that it came down on."""
    doing: Literal["pressing", "reading", "peeking", "sliding", "carrying", "panning", "nothing"] = "pressing"
    age: float = 0
    move: Move | None = None
    """The tap of the piece that it came down on."""
    carry: Carry | None = None
    fresh: bool = False
    """What it carries has only just been drawn, so letting go of it anywhere is no mistake."""
    trail: deque[tuple[float, Vector2]] = field(default_factory=lambda: deque(maxlen=12))

    @property
    def velocity(self) -> Vector2:
        recent = [(age, at) for age, at in self.trail if self.age - age < 0.12]
        return (self.at - recent[0][1]) / max(self.age - recent[0][0], 1 / 60) if recent else Vector2()


class Gestures:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.contacts: dict[Hashable, Contact] = {}

    @property
    def carried(self) -> list[Carry]:
        return [contact.carry for contact in self.contacts.values() if contact.carry]

    def touch(self, touch: Touch) -> None:
        if touch.phase == "down":
            self._down(touch)
        elif contact := self.contacts.get(touch.pointer):
            self._moved(contact, touch.at)
            if touch.phase == "up" and touch.pointer in self.contacts:
                del self.contacts[touch.pointer]
                self._up(contact)

    def let_go(self) -> None:
        """Every held piece goes home, and no press counts."""
        contacts, self.contacts = self.contacts, {}
        for contact in contacts.values():
            self._cancel(contact)

    def turn(self, direction: int) -> bool:
        """Turn a held piece that can be turned, if there is one."""
        for contact in self.contacts.values():
            if contact.carry and contact.carry.actor.piece.handle:
                contact.carry.turn(direction, contact.at, self.table.hits)
                return True
        return False

    def update(self, seconds: float) -> None:
        table = self.table
        for contact in list(self.contacts.values()):
            contact.age += seconds
            if carry := contact.carry:
                name = carry.actor.piece.id
                if name in table.animator.goal and (contact.fresh or name in table.hits.by_pick or not contact.name):
                    table.animator.hold(carry.actor, carry.follow(contact.at, table.hits, seconds))
                else:
                    self._cancel(contact)
            elif contact.doing == "pressing":
                if contact.move and contact.move.peek and contact.age > PEEK_PRESS:
                    self._begin_drag(contact)
                elif contact.age > LONG_PRESS and table.explain(contact.start):
                    contact.doing = "reading"

    def _down(self, touch: Touch) -> None:
        table = self.table
        if stale := self.contacts.pop(touch.pointer, None):
            self._cancel(stale)
        table.hurry()
        actor = table.hits.pressed(touch.at, table.selected)
        name = actor.piece.id if actor else None
        contact = Contact(touch.finger, touch.at, touch.at, name, move=table.hits.tap(name or ""))
        others = list(self.contacts.values())
        self.contacts[touch.pointer] = contact
        if name and any(other.name == name and other.doing != "nothing" for other in others):
            contact.doing = "nothing"
        near = [other for other in others if other.at.distance_to(touch.at) < PALM_REACH * table.unit]
        if (
            touch.finger
            and sum(other.age < PALM_SECONDS or other.doing == "nothing" for other in near) >= PALM_CONTACTS - 1
        ):
            for each in (contact, *(other for other in near if other.age < PALM_SECONDS)):
                self._cancel(each)
        elif contact.doing == "pressing" and contact.move and contact.move.slide:
            contact.doing = "sliding"
            self._moved(contact, touch.at)
        elif contact.doing == "pressing" and not self._liftable(name) and self._on_board(touch.at):
            for other in others:
                if (
                    other.doing in ("pressing", "panning")
                    and not self._liftable(other.name)
                    and self._on_board(other.start)
                ):
                    other.doing = contact.doing = "panning"

    def _on_board(self, point: Vector2) -> bool:
        table = self.table
        in_front = any(each.piece.solid and each.piece.at.frame != BOARD for each in table.hits.lying_at(point))
        return table.has_board and table.felt.collidepoint(point) and not in_front

    def _liftable(self, name: str | None) -> bool:
        return any(
            move.to or move.throw or move.pull is not None for move in self.table.hits.by_pick.get(name or "", ())
        )

    def _moved(self, contact: Contact, at: Vector2) -> None:
        table, before = self.table, contact.at
        contact.trail.append((contact.age, before))
        contact.at = at
        if contact.doing in ("pressing", "reading") and at.distance_to(contact.start) > SLOP * table.unit:
            self._begin_drag(contact)
            before = contact.start
        if contact.doing == "panning" and at != before and not self.carried:
            others = [other for other in self.contacts.values() if other.doing == "panning" and other is not contact]
            table.camera.pan((at - before) / (1 + len(others)))
            if len(others) == 1:
                table.camera.zoom((at + others[0].at) / 2, pinch(before, at, others[0].at), at_once=True)
        elif (
            contact.doing == "sliding" and contact.move and contact.move.slide and contact.name in table.animator.actors
        ):
            actor = table.animator.actors[contact.move.pick]
            along = (actor.frame.to_units(*at)[0] - actor.piece.at.x) / actor.piece.look.size[0] + 0.5
            contact.move.slide(max(0.0, min(1.0, along)))

    def _begin_drag(self, contact: Contact) -> None:
        table, move = self.table, contact.move
        actor = table.animator.actors.get(contact.name or "")
        if contact.doing == "reading":
            table.explain(None)
            contact.doing = "pressing"
        if move and move.peek:
            contact.doing = "peeking"
            move.peek(True)
        elif move and move.pull is not None and move == table.hits.tap(move.pick):
            if contact.at.distance_to(contact.start) >= move.pull * table.unit:
                self._pull(contact, move)
            elif actor:
                table.animator.tug(actor)
        elif actor and not actor.held and self._liftable(contact.name):
            self._lift(contact, actor)
        elif actor and actor.piece.at.frame != BOARD:
            contact.doing = "pressing" if covers(actor, contact.at, TARGET * table.unit) else "nothing"
        else:
            contact.doing = "panning" if self._on_board(contact.start) else "nothing"
            if contact.doing == "nothing":
                self._missed(contact.start)

    def _lift(self, contact: Contact, actor: Actor, start: Vector2 | None = None) -> None:
        table = self.table
        offset = Vector2(0, -ABOVE_FINGER * table.unit * contact.finger).rotate(table.animator.frames[NOTICE].angle)
        pose = replace(actor.home, x=start.x, y=start.y) if start else actor.pose
        contact.doing, contact.carry = "carrying", Carry(actor, pose, offset, table.unit)
        table.selected = None
        table.animator.hold(actor, pose)
        if not any(move.silent for move in table.hits.by_pick.get(actor.piece.id, ())):
            table.sounds.play("lift", 0.6)

    def _pull(self, contact: Contact, move: Move) -> None:
        """Draw from a stack or a bag, and go on holding what came out."""
        animator = self.table.animator
        before, holder = set(animator.goal), animator.actors[move.pick]
        mouth = holder.frame.pose(holder.piece.at.moved(*holder.piece.mouth), 1).point
        contact.doing, contact.name = "nothing", None
        self.table.make(move)
        drawn = [name for name, piece in animator.goal.items() if name not in before and piece.source == move.pick]
        if drawn and contact in self.contacts.values():
            self.table.cue_player.finish()
            contact.fresh = True
            self._lift(contact, animator.actors[drawn[0]], Vector2(mouth))

    def _up(self, contact: Contact) -> None:
        if contact.carry:
            self._drop(contact, contact.carry)
        elif contact.doing == "pressing":
            self._tap(contact)
        else:
            self._cancel(contact)

    def _tap(self, contact: Contact) -> None:
        table = self.table
        actor = table.animator.actors.get(contact.name or "")
        if actor is None or actor.piece.id not in table.hits.usable(table.selected):
            table.selected = None
            self._missed(contact.start)
        elif contact.finger and actor.piece.at.frame == BOARD and min(extent_of(actor)) < TARGET * table.unit:
            if not table.magnify(actor):
                table.tap(actor.piece.id)
        else:
            table.tap(actor.piece.id)

    def _missed(self, point: Vector2) -> None:
        for actor in self.table.hits.lying_at(point):
            if self.table.listener.missed(actor.piece.id, None):
                return

    def _drop(self, contact: Contact, carry: Carry) -> None:
        table, actor = self.table, carry.actor
        name, point = actor.piece.id, contact.at + carry.offset
        aimed, tap = carry.aim(contact.at, table.hits), table.hits.tap(name)
        if aimed:
            table.make(aimed[1])
        elif tap and tap.throw:
            table.cue_player.flick = contact.velocity
            table.make(tap)
        elif table.has_board and not covers(actor, point) and (not contact.fresh or table.hits.targets(name)):
            x, y = table.camera.frame.to_units(*point)
            under = [each.piece.id for each in table.hits.lying_at(point) if each is not actor]
            table.listener.missed(name, Drop(Spot(BOARD, x, y, carry.angle % 360), tuple(under)))
        table.animator.let_go(actor, aimed[0].piece.id if aimed else None)

    def _cancel(self, contact: Contact) -> None:
        doing, carry = contact.doing, contact.carry
        contact.doing, contact.carry = "nothing", None
        if carry:
            self.table.animator.let_go(carry.actor)
        elif doing == "peeking" and contact.move and contact.move.peek:
            contact.move.peek(False)
        elif doing == "reading":
            self.table.explain(None)
