"""What a pointer or a key can do to the table: select a piece, make a move, work a control, or ask what a thing is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from pygame import Rect, Vector2

from deepseam.table.input.hit_test import HitTest, covers
from deepseam.table.layout.camera import Camera
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import BOARD, NOTICE, SCREEN, Piece
from deepseam.table.motion import overlays
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.cue_player import CuePlayer
from deepseam.table.sound import Sounds
from deepseam.table.theme import TARGET

OWN_EDGE = 0.7
"""A press this far from the middle of the board towards a side is taken to come from that side."""


class Listener(Protocol):
    def made(self, move: Move) -> None:
        """A declared move has been made."""

    def missed(self, piece: Piece, drop: Drop | None) -> bool:
        """A piece was tapped, or dropped, to no effect. Say whether the player has been told why."""

    def hurried(self) -> None:
        """The player has pressed something, and so is not to be kept waiting."""


class Interaction:
    def __init__(self, listener: Listener, sounds: Sounds) -> None:
        self.listener = listener
        self.sounds = sounds
        self.animator = Animator(sounds)
        self.cue_player = CuePlayer(self.animator)
        self.camera = Camera()
        self.felt = Rect(0, 0, 1, 1)
        self.unit = 1.0
        self.target: float = TARGET
        """The least size in pixels of anything that is pressed."""
        self.sides: Sequence[int] = (0,)
        self.has_board = False
        self.hits = HitTest(self.animator, (), (), self.felt, self.target)
        self.selected: str | None = None
        """The piece that has been tapped and waits for a tap on its target."""
        self.explained: Piece | None = None
        self._last_tapped: str | None = None
        """What the last press used, if it used anything."""

    @property
    def explaining(self) -> bool:
        return "~closeup" in self.animator.extras

    def begin_press(self, name: str | None, *, double: bool, hurries: bool = True) -> bool:
        """Hurry the table for a press on a piece, or on nothing, and say whether the press counts.

        The second press of a double counts only on the very piece that the first used, if that repeats.
        """
        if double and self._last_tapped is not None:
            return name == self._last_tapped and self.hits.repeats(self._last_tapped)
        self._last_tapped = None
        if hurries:
            self.hurry()
        return not double

    def hurry(self) -> None:
        self.explain(None)
        self.cue_player.finish()
        self.listener.hurried()

    def tap(self, name: str) -> None:
        """Put the selected piece there, or use the piece, or select it."""
        self._last_tapped = name
        control = self.hits.controls.get(name)
        if control and name not in self.hits.targets(self.selected):
            self.work(control)
            return
        selected, self.selected = self.selected, None
        if selected and name in self.hits.targets(selected):
            self.make(self.hits.drop(selected, name, self.animator.goal[selected].at.angle))
        elif move := self.hits.tap(name):
            self.make(move)
        elif (move := self.hits.direct.get(name)) and not selected:
            self.make(self.hits.drop(move.pick, name, self.animator.goal[move.pick].at.angle))
        elif name != selected and self.hits.targets(name):
            self.selected = name
            self.sounds.play("lift", 0.6)

    def work(self, control: Control) -> None:
        self._end_cues()
        if control.tap:
            self.sounds.play("click", 0.7)
            control.tap()

    def make(self, move: Move) -> None:
        self._end_cues()
        if self.camera.visiting:
            self.camera.follow()
        for pair in move.twins:
            self.animator.exchange(*pair)
        self.listener.made(move)

    def _end_cues(self) -> None:
        """A key, or a press begun before the cues, has not hurried them."""
        if self.cue_player.playing:
            self.cue_player.finish()
        self.stop_pointing()

    def stop_pointing(self) -> None:
        self.animator.set_extra("~hand", None)

    def handle_at(self, under: Vector2 | None) -> Move | None:
        """The move that turns a piece with a handle, which lies under the point if one is given."""
        for actor in self.animator.actors.values():
            move = self.hits.tap(actor.piece.handle) if actor.piece.handle else None
            if move and (under is None or covers(actor, under)):
                return move
        return None

    def explain(self, point: Vector2 | None, towards: Vector2 | None = None) -> bool:
        """Enlarge what lies at a point and say what it is; with None, put the close-up away.

        It faces the side `towards` which a finger has been drawn, or else whoever is likeliest to have asked.
        """
        under = [] if point is None else self.hits.lying_at(point)
        staying = (each for each in under if each.piece.id in self.animator.goal)
        actor = next((each for each in staying if each.piece.about or each.piece.closeup), None)
        shown = None
        if actor and point is not None:
            screen = self.animator.frames[SCREEN].rect
            shown = overlays.closeup(actor, self._reader(actor, point, towards), screen, self.unit)
        self.animator.set_extra("~closeup", shown)
        self.explained = actor.declared if actor else None
        return actor is not None

    def _reader(self, actor: Actor, point: Vector2, towards: Vector2 | None) -> float:
        """The side that asks: a finger's, the owner's, one whose edge of the board is pressed, or the deciding one."""
        outwards = {side: Vector2(0, 1).rotate(side) for side in self.sides}
        if towards:
            return max(outwards, key=lambda side: outwards[side].dot(towards))
        if actor.piece.at.frame != BOARD:
            return actor.frame.angle
        area = self.camera.window
        off_centre = (point - area.center).elementwise() / (Vector2(area.size) / 2)
        nearest = max(outwards, key=lambda side: outwards[side].dot(off_centre))
        return nearest if outwards[nearest].dot(off_centre) > OWN_EDGE else self.animator.frames[NOTICE].angle
