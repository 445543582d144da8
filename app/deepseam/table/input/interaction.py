"""What a pointer or a key can do to the table: select a piece, make a move, work a control, or ask what a thing is."""

from __future__ import annotations

from typing import Protocol

from pygame import Rect, Vector2

from deepseam.table.input.hit_test import HitTest, covers, extent_of
from deepseam.table.layout.camera import LARGEST_ZOOM, Camera
from deepseam.table.model.moves import Control, Drop, Move
from deepseam.table.model.pieces import NOTICE, SCREEN, Piece
from deepseam.table.motion import overlays
from deepseam.table.motion.animator import Actor, Animator
from deepseam.table.motion.cue_player import CuePlayer
from deepseam.table.sound import Sounds
from deepseam.table.theme import TARGET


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
        self.has_board = False
        self.hits = HitTest(self.animator, (), (), self.felt, self.unit)
        self.selected: str | None = None
        """The piece that has been tapped and waits for a tap on its target."""
        self.explained: Piece | None = None
        self._last_tapped: str | None = None
        """What the last press used, if it used anything."""
        self._magnified = False

    @property
    def explaining(self) -> bool:
        return "~closeup" in self.animator.extras

    def begin_press(self, name: str | None, *, double: bool) -> bool:
        """Hurry the table for a press on a piece, or on nothing, and say whether the press counts.

        The second press of a double counts only on the very piece that the first used, if that repeats.
        """
        if double and self._last_tapped is not None:
            return name == self._last_tapped and self.hits.repeats(self._last_tapped)
        self._last_tapped = None
        self.hurry()
        return not double

    def hurry(self) -> None:
        self.explain(None)
        self.cue_player.finish()
        self.listener.hurried()

    def tap(self, name: str) -> None:
        """Put the selected piece there, or use the piece, or select it."""
        self._last_tapped = name
        if control := self.hits.controls.get(name):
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
        if move.play and self._magnified:
            self._magnified = False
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

    def magnify(self, actor: Actor) -> bool:
        """Zoom in on a target too small for a finger, if the camera can, until the next action."""
        if self.camera.scale >= LARGEST_ZOOM * self.unit:
            return False
        self._magnified |= not self.camera.taken_over
        self.camera.zoom(Vector2(actor.home.point), 1.3 * TARGET * self.unit / min(extent_of(actor)))
        return True

    def explain(self, point: Vector2 | None) -> bool:
        """Enlarge what lies at a point and say what it is; with None, put the close-up away."""
        under = [] if point is None else self.hits.lying_at(point)
        staying = (each for each in under if each.piece.id in self.animator.goal)
        actor = next((each for each in staying if each.piece.about or each.piece.closeup), None)
        frames = self.animator.frames
        shown = overlays.closeup(actor, frames[NOTICE].angle, frames[SCREEN].rect, self.unit) if actor else None
        self.animator.set_extra("~closeup", shown)
        self.explained = actor.piece if actor else None
        return actor is not None
