"""Performing an action's cues, one after another, until the pieces lie where the latest view has them."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.table.art.looks import Banner, Button
from deepseam.table.layout.frames import Frame
from deepseam.table.model.ambience import Sky
from deepseam.table.model.cues import Announce, Cue, Play, Put, Shake, Spill, Take, Throw
from deepseam.table.model.pieces import NOTICE, TRAY, Piece, Spot
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.effects.stage import Stage
from deepseam.table.motion.journeys import FADE
from deepseam.table.motion.physics import bodies
from deepseam.table.motion.throwing import spill, throw
from deepseam.table.theme import comfort

BANNER = "~banner"


class CuePlayer:
    def __init__(self, animator: Animator) -> None:
        self.animator = animator
        self.sounds = animator.sounds
        self.stage = Stage(animator)
        self._sky: Sky | None = None
        """The light in which the latest view has the table."""
        self.rim = Rect(0, 0, 1, 1)
        """What dice bounce off."""
        self.announce_in: Sequence[str] = (NOTICE,)
        """The frames in which an announcement is shown."""
        self.flick: Vector2 | None = None
        """How fast the dice of the next throw left the player's hand."""
        self.playing = False
        """Whether cues are still being performed."""
        self._script: deque[Cue] = deque()
        self._pause = 0.0
        self._chance = random.Random(0)

    @property
    def busy(self) -> bool:
        return self.playing or bool(self.animator.moving) or self.stage.busy

    def show(
        self, pieces: Sequence[Piece], frames: dict[str, Frame], cues: Sequence[Cue] = (), sky: Sky | None = None
    ) -> None:
        if cues and self.playing:
            self.finish()
        self._sky = sky
        self.animator.set_goal(pieces, frames)
        if cues:
            self._carry_tray()
            self._clear_spent_buttons()
        self._script.extend(cues)
        self.playing = True
        self._run_script()

    def _clear_spent_buttons(self) -> None:
        """A button that no longer does anything does not wait for the last cue."""
        for name, actor in list(self.animator.actors.items()):
            if isinstance(actor.piece.look, Button) and name not in self.animator.goal and not actor.held:
                self.animator.take(actor, None, FADE)

    def _carry_tray(self) -> None:
        """On a flat screen the tray moves with the turn, and cues aim at its new place, where it may be rearranged.

        A piece that will not be in it afterwards keeps beside the nearest that will.
        """
        animator = self.animator
        carried = [
            actor.piece
            for actor in animator.actors.values()
            if actor.piece.at.frame == TRAY and actor.frame != animator.frames[TRAY] and not actor.leaving
        ]
        shifts = [
            (Vector2(piece.at.x, piece.at.y), Vector2(goal.at.x - piece.at.x, goal.at.y - piece.at.y))
            for piece in carried
            if (goal := animator.goal.get(piece.id)) and goal.at.frame == TRAY
        ]
        for piece in carried:
            nearest = sorted(shifts, key=lambda shift: shift[0].distance_to((piece.at.x, piece.at.y)))
            animator.put(replace(piece, at=piece.at.moved(*nearest[0][1])) if nearest else piece)

    def clear(self) -> None:
        self.finish()
        self.animator.actors.clear()
        self.animator.extras.clear()

    def update(self, seconds: float) -> None:
        seconds = min(seconds, bodies.LONGEST_FRAME) * comfort.speed
        self.animator.advance(seconds)
        self.stage.advance(seconds)
        if self.playing:
            self._pause -= seconds
            self._run_script()

    def finish(self) -> None:
        """Hurry everything to its end."""
        self._script.clear()
        self._pause = 0
        if self.playing:
            self._run_script()
        for actor in list(self.animator.moving):
            self.animator.stop(actor)
        self.stage.finish()

    def _run_script(self) -> None:
        while self._pause <= 0 and self._script:
            for name in self.announce_in:
                if banner := self.animator.actors.get(f"{BANNER}:{name}"):
                    self.animator.take(banner, None, FADE)
            cue = self._script.popleft()
            self._pause = cue.wait
            self._perform(cue)
        if self._pause <= 0:
            self.playing = False
            self.animator.move_to_goal()
            self.stage.lighting.turn_to(self._sky)

    def _perform(self, cue: Cue) -> None:
        match cue:
            case Put():
                piece = self.animator.goal.get(cue.piece) if isinstance(cue.piece, str) else cue.piece
                if piece and piece.at.frame in self.animator.frames:
                    self.animator.put(piece, cue.source, cue.via, cue.seconds)
            case Take() if cue.piece in self.animator.actors:
                self.animator.take(self.animator.actors[cue.piece], cue.to, cue.seconds)
            case Play():
                self.sounds.play(cue.sound, cue.strength)
            case Announce():
                self._announce(cue)
            case Shake() if (actor := self.animator.actors.get(cue.piece)) and not actor.motion:
                self.animator.shake(actor, cue.seconds)
            case Throw():
                self._pause += throw(self.animator, cue.dice, self.flick, self.rim, self._chance)
                self.flick = None
            case Spill():
                self._pause += spill(self.animator, cue.container, cue.onto, self.rim, self._chance)
            case _:
                self.stage.perform(cue)

    def _announce(self, cue: Announce) -> None:
        """In the middle of the board, or round a flat screen in the place of each side's prompt."""
        for name in self.announce_in:
            frame = self.animator.frames[name]
            if name == NOTICE:
                look = Banner(cue.words, cue.picture, self.rim.width / frame.scale)
            else:
                look = Banner(cue.words, cue.picture, frame.width, frame.height + 4, fills=True)
            at = Spot(name, frame.width / 2, frame.height / 2)
            self.animator.put(Piece(f"{BANNER}:{name}", look, at, layer=9, height=12))
