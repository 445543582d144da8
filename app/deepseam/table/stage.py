"""Performing an action's cues, one after another, until the pieces lie where the latest view has them."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Vector2

from deepseam.table import physics
from deepseam.table.cast import FADE, Actor, Cast
from deepseam.table.cues import Announce, Burst, Cue, Play, Put, Shake, Take, Throw
from deepseam.table.dice import MARGIN
from deepseam.table.frames import Frame
from deepseam.table.looks import Banner, Sprite
from deepseam.table.motions import Roll, Tremble
from deepseam.table.pieces import NOTICE, TRAY, Piece, Spot
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort

BANNER = "~banner"


class Stage(Cast):
    def __init__(self, sounds: Sounds) -> None:
        super().__init__(sounds)
        self.rim = Rect(0, 0, 1, 1)
        """What dice bounce off."""
        self.flick: Vector2 | None = None
        """How fast the dice of the next throw left the player's hand."""
        self.scripted = False
        """Whether cues are still being performed."""
        self._script: deque[Cue] = deque()
        self._pause = 0.0
        self._chance = random.Random(0)

    @property
    def busy(self) -> bool:
        return self.scripted or bool(self.moving)

    def show(self, pieces: Sequence[Piece], frames: dict[str, Frame], cues: Sequence[Cue] = ()) -> None:
        if cues and self.scripted:
            self.finish()
        self._set_goal(pieces, frames)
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

    def update(self, seconds: float) -> None:
        seconds = min(seconds, physics.LONGEST_FRAME) * comfort.speed
        self._advance(seconds)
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
