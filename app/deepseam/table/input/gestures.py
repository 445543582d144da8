"""Presses become taps, drags, flicks, long presses, pans and pinches, and those become the declared moves."""

from __future__ import annotations

from collections.abc import Hashable

from msgspec.structs import replace
from pygame import Vector2

from deepseam.table.input.carrying import ABOVE_FINGER, Carry
from deepseam.table.input.contact import Contact
from deepseam.table.input.hit_test import covers
from deepseam.table.input.interaction import Interaction
from deepseam.table.input.nudging import Nudge, Stir
from deepseam.table.input.pointers import Touch, pinch
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import BOARD, NOTICE, Spot
from deepseam.table.motion.actor import Actor
from deepseam.table.theme import comfort

SLOP = 12
"""Units that a pointer may wander and still tap."""
LONG_PRESS, PEEK_PRESS = 0.55, 0.25
FIRST_FRAME = 1 / 60
"""The most that a press ages in the frame that reads it, so that a slow frame makes no long press of a tap."""
PALM_CONTACTS, PALM_REACH, PALM_SECONDS = 3, 130, 0.3


class Gestures:
    def __init__(self, table: Interaction) -> None:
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

    def turn(self, direction: int, under: Vector2 | None = None) -> bool:
        """Turn the held piece, or else one that has a handle (and lies under a point, if one is given)."""
        for contact in self.contacts.values():
            if contact.carry and contact.carry.actor.piece.handle:
                contact.carry.turn(direction, contact.at, self.table.hits)
                return True
        move = None if self.carried else self.table.handle_at(under)
        if move:
            self.table.make(move)
        return move is not None

    def update(self, seconds: float) -> None:
        table = self.table
        for contact in list(self.contacts.values()):
            contact.age += seconds if contact.age else min(seconds, FIRST_FRAME)
            if carry := contact.carry:
                name = carry.actor.piece.id
                if name in table.animator.goal and (contact.fresh or name in table.hits.by_pick or not contact.name):
                    table.animator.hold(carry.actor, carry.follow(contact.at, table.hits, seconds))
                else:
                    self._cancel(contact)
            elif contact.nudge and not contact.nudge.allowed(table.hits):
                contact.nudge.end()
                contact.nudge = None
            elif contact.doing == "pressing":
                if contact.control and contact.control.peek and contact.age > PEEK_PRESS:
                    self._begin_drag(contact)
                elif contact.age > LONG_PRESS and table.explain(contact.start):
                    contact.doing = "reading"

    def _down(self, touch: Touch) -> None:
        if stale := self.contacts.pop(touch.pointer, None):
            self._cancel(stale)
        contact = self._new_contact(touch)
        name = contact.name
        others = list(self.contacts.values())
        self.contacts[touch.pointer] = contact
        if palm := self._palm(contact, others):
            for each in palm:
                each.counts = False
                if not each.idles:
                    self._cancel(each)
        elif name and not contact.idles and any(other.name == name and other.doing != "nothing" for other in others):
            contact.doing = "nothing"
        elif contact.counts and contact.control and contact.control.slide:
            contact.doing = "sliding"
            self._moved(contact, touch.at)
        elif self._may_pan(contact):
            for other in filter(self._may_pan, others):
                other.doing = contact.doing = "panning"

    def _new_contact(self, touch: Touch) -> Contact:
        table, at = self.table, touch.at
        contact = Contact(touch.finger, at, at, self._pressed(at), stir=Stir.at(at, table.hits))
        if not table.hits.liftable(contact.name):
            contact.nudge = Nudge.at(at, table.hits)
        contact.counts = table.begin_press(contact.name, double=touch.double, hurries=not contact.idles)
        contact.name = self._pressed(at)  # Hurrying may have brought other pieces there.
        if contact.name:
            contact.move = table.hits.tap(contact.name)
            contact.control = table.hits.controls.get(contact.name)
        if contact.stir:
            contact.stir.follow(at)
        return contact

    def _pressed(self, point: Vector2) -> str | None:
        actor = self.table.hits.pressed(point, self.table.selected)
        return actor.piece.id if actor else None

    def _palm(self, contact: Contact, others: list[Contact]) -> list[Contact]:
        """The contacts that came down together with this one, if they are so many and so close as to be a palm."""
        near = [other for other in others if other.at.distance_to(contact.at) < PALM_REACH * self.table.unit]
        idle = [other for other in near if other.age < PALM_SECONDS or other.doing == "nothing"]
        if not contact.finger or len(idle) < PALM_CONTACTS - 1:
            return []
        return [contact, *(other for other in near if other.age < PALM_SECONDS)]

    def _may_pan(self, contact: Contact) -> bool:
        free = contact.doing in ("pressing", "panning") and not self.table.hits.liftable(contact.name)
        return free and not contact.idles and self._on_board(contact.start)

    def _on_board(self, point: Vector2) -> bool:
        table = self.table
        in_front = any(each.piece.solid and each.piece.at.frame != BOARD for each in table.hits.lying_at(point))
        return table.has_board and table.felt.collidepoint(point) and not in_front

    def _moved(self, contact: Contact, at: Vector2) -> None:
        table, before = self.table, contact.at
        contact.trail.append((contact.age, before))
        contact.at = at
        if contact.stir and contact.doing in ("pressing", "nudging"):
            contact.stir.follow(at)
        wandered = at.distance_to(contact.start) > SLOP * table.unit
        if wandered and contact.doing == "reading" and len(table.sides) > 1 and not table.hits.liftable(contact.name):
            table.explain(contact.start, towards=at - contact.start)
        elif wandered and contact.doing in ("pressing", "reading"):
            self._begin_drag(contact)
            before = contact.start
        if contact.doing == "panning" and at != before and not self.carried:
            self._pan(contact, before)
        elif contact.doing == "sliding" and contact.control:
            self._slide(contact.control, at)
        elif contact.doing == "nudging" and contact.nudge:
            contact.nudge.follow(at)

    def _pan(self, contact: Contact, before: Vector2) -> None:
        """The fingers on the cloth share the pan, and two of them pinch."""
        camera, at = self.table.camera, contact.at
        others = [other for other in self.contacts.values() if other.doing == "panning" and other is not contact]
        camera.pan((at - before) / (1 + len(others)))
        if len(others) == 1:
            camera.zoom((at + others[0].at) / 2, pinch(before, at, others[0].at), at_once=True)

    def _slide(self, control: Control, at: Vector2) -> None:
        actor = self.table.animator.actors.get(control.piece)
        if actor and control.slide:
            along = (actor.frame.to_units(*at)[0] - actor.piece.at.x) / actor.piece.look.size[0] + 0.5
            control.slide(max(0.0, min(1.0, along)))

    def _begin_drag(self, contact: Contact) -> None:
        table, move = self.table, contact.move
        actor = table.animator.actors.get(contact.name or "")
        if contact.doing == "reading":
            table.explain(None)
            contact.doing = "pressing"
        if contact.nudge and contact.nudge.allowed(table.hits):
            contact.doing = "nudging"
            contact.nudge.begin()
        elif contact.stir and not table.hits.liftable(contact.name):
            contact.doing = "nudging"
        elif actor is None:
            self._begin_pan(contact)
        elif not contact.counts and (move or contact.control):
            contact.doing = "nothing"  # A double that slips must not draw or throw either.
        elif contact.control and contact.control.peek:
            contact.doing = "peeking"
            contact.control.peek(True)
        elif move and move.pull is not None and move == table.hits.tap(move.pick):
            self._tug(contact, actor, move)
        else:
            self._drag_piece(contact, actor)

    def _drag_piece(self, contact: Contact, actor: Actor) -> None:
        if not actor.held and self.table.hits.liftable(contact.name):
            self._lift(contact, actor)
        elif actor.piece.at.frame != BOARD:
            contact.doing = "pressing" if covers(actor, contact.at, self.table.target) else "nothing"
        else:
            self._begin_pan(contact)

    def _begin_pan(self, contact: Contact) -> None:
        contact.doing = "panning" if self._on_board(contact.start) else "nothing"
        if contact.doing == "nothing":
            self._missed(contact.start)

    def _tug(self, contact: Contact, holder: Actor, move: Move) -> None:
        if contact.at.distance_to(contact.start) >= (move.pull or 0) * self.table.unit:
            self._pull(contact, move)
        else:
            self.table.animator.tug(holder)

    def _lift(self, contact: Contact, actor: Actor, start: Vector2 | None = None) -> None:
        table = self.table
        offset = Vector2(0, -ABOVE_FINGER * table.unit * contact.finger).rotate(table.animator.frames[NOTICE].angle)
        pose = replace(actor.home, x=start.x, y=start.y) if start else actor.pose
        if start and actor.piece.look.thickness and not comfort.reduced_motion:
            pose = replace(pose, squash=0.04)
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
        contact.leave_bag()
        self.table.make(move)
        drawn = [name for name, piece in animator.goal.items() if name not in before and piece.source == move.pick]
        if drawn and not move.pours and contact in self.contacts.values():
            self.table.cue_player.finish()
            contact.fresh = True
            self._lift(contact, animator.actors[drawn[0]], Vector2(mouth))

    def _up(self, contact: Contact) -> None:
        contact.leave_bag()
        if contact.carry:
            self._drop(contact, contact.carry)
        elif contact.doing == "pressing" and contact.counts:
            self._tap(contact)
        else:
            self._cancel(contact)

    def _tap(self, contact: Contact) -> None:
        table = self.table
        if contact.idles:
            table.hurry()
        if contact.nudge and not contact.name and contact.nudge.allowed(table.hits):
            contact.nudge.flick()
        actor = table.animator.actors.get(contact.name or "")
        if actor is None or actor.piece.id not in table.hits.usable(table.selected):
            table.selected = None
            self._missed(contact.start)
        else:
            table.tap(actor.piece.id)

    def _missed(self, point: Vector2) -> None:
        for actor in self.table.hits.lying_at(point):
            if self.table.listener.missed(actor.piece, None):
                return

    def _drop(self, contact: Contact, carry: Carry) -> None:
        table, actor = self.table, carry.actor
        name, point = actor.piece.id, contact.at + carry.offset
        aimed, tap = carry.aim(contact.at, table.hits), table.hits.tap(name)
        refused = False
        if aimed:
            table.make(aimed[1])
        elif tap and tap.throw:
            table.cue_player.flick = contact.velocity
            table.make(tap)
        elif table.has_board and not covers(actor, point) and (not contact.fresh or table.hits.targets(name)):
            x, y = table.camera.frame.to_units(*point)
            under = [each.piece for each in table.hits.lying_at(point) if each is not actor]
            table.listener.missed(actor.piece, Drop(Spot(BOARD, x, y, carry.angle % 360), tuple(under)))
            refused = True
        table.animator.let_go(actor, aimed[0].piece.id if aimed else None, refused=refused)

    def _cancel(self, contact: Contact) -> None:
        doing, carry = contact.doing, contact.carry
        contact.doing, contact.carry = "nothing", None
        contact.leave_bag()
        if carry:
            self.table.animator.let_go(carry.actor)
        elif doing == "peeking" and contact.control and contact.control.peek:
            contact.control.peek(False)
        elif doing == "nudging" and contact.nudge:
            contact.nudge.end()
        elif doing == "reading":
            self.table.explain(None)
