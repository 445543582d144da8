"""A resting hand rises when it is reached for, and sinks again when the board is wanted."""

from __future__ import annotations

from pygame import Vector2

from deepseam.table.input.gestures import Gestures
from deepseam.table.input.interaction import Interaction
from deepseam.table.layout.frames import Frame

HOLDING = 0.2
"""Seconds for which a finger rests on a card before the hand rises. A quicker tap just uses the card."""


class Reaching:
    def __init__(self, table: Interaction, gestures: Gestures) -> None:
        self._table = table
        self._gestures = gestures
        self._resting: dict[str, Frame] = {}
        self._raised: dict[str, Frame] = {}
        self.risen: str | None = None
        """The name of the frame that is up."""
        self._asked: str | None = None
        """The frame that the mouse is over, or that was tapped to no other effect."""

    def frames(self, resting: dict[str, Frame], raised: dict[str, Frame]) -> dict[str, Frame]:
        """The frames of a new arrangement, with the hand that is up left up."""
        self._resting, self._raised = resting, raised
        if self.risen not in raised:
            self.risen = None
        return resting | {self.risen: raised[self.risen]} if self.risen else resting

    def _frame_at(self, point: Vector2) -> str | None:
        if not self._raised:
            return None
        names = [actor.piece.at.frame for actor in self._table.hits.lying_at(point)[:1]]
        return next((name for name in names if name in self._raised), None)

    def hover(self, point: Vector2) -> None:
        self._asked = self._frame_at(point)

    def pressed(self, point: Vector2, *, finger: bool) -> None:
        """A finger on a card that does nothing can only want to read it."""
        name = self._frame_at(point)
        idle = self._table.hits.pressed(point, self._table.selected) is None
        if finger:
            self._asked = name if idle and name != self.risen else None
        else:
            self._asked = name

    def lower(self) -> None:
        self._asked = None

    def update(self, focus: str | None) -> None:
        """`focus` is the piece that has the keyboard's ring."""
        if self._gestures.carried:
            self._asked = None
        wanted = None if self._gestures.carried else self._held() or self._ringed(focus) or self._asked
        wanted = wanted if wanted in self._raised else None
        if wanted == self.risen:
            return
        animator = self._table.animator
        if self.risen:
            animator.shift(self.risen, self._resting[self.risen])
        if wanted:
            animator.shift(wanted, self._raised[wanted])
        self.risen = wanted

    def _held(self) -> str | None:
        contacts = self._gestures.contacts.values()
        resting = (each for each in contacts if each.doing in ("pressing", "reading") and each.age > HOLDING)
        return next(filter(None, (self._frame_at(contact.start) for contact in resting)), None)

    def _ringed(self, focus: str | None) -> str | None:
        piece = self._table.animator.goal.get(focus or "")
        return piece.at.frame if piece and piece.at.frame in self._raised else None
