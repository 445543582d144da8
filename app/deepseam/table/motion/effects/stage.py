"""Performing the cues that stage a moment. With reduced motion only their sounds and their outcomes are left."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from deepseam.table.model.cues import Blast, Burn, Burst, Cheer, Cue, Emit, Fly, Grind, Light, Quake, Run, Weather
from deepseam.table.model.particles import CONFETTI, GRIT, Particles
from deepseam.table.model.pieces import NOTICE, Piece, Spot
from deepseam.table.motion.actor import Actor
from deepseam.table.motion.animator import Animator
from deepseam.table.motion.effects.blast import Tremor, blast
from deepseam.table.motion.effects.burning import Burning
from deepseam.table.motion.effects.cheering import Cheering
from deepseam.table.motion.effects.effect import Effect, facing_in, spot_of
from deepseam.table.motion.effects.flock import Flock
from deepseam.table.motion.effects.grinding import Grinding
from deepseam.table.motion.effects.lighting import Lighting
from deepseam.table.motion.effects.scattering import Scattering
from deepseam.table.motion.effects.train import Train
from deepseam.table.motion.effects.weather import Front, sound_of
from deepseam.table.theme import comfort


class Stage:
    def __init__(self, animator: Animator) -> None:
        self.animator = animator
        self.sounds = animator.sounds
        self.effects: list[Effect] = []
        self.lighting = Lighting()
        self.tremor = Tremor()
        self._chance = Random(0)

    @property
    def busy(self) -> bool:
        return bool(self.effects) or self.lighting.changing or self.tremor.shaking

    def advance(self, seconds: float) -> None:
        self.lighting.advance(seconds)
        self.tremor.advance(seconds)
        for effect in self.effects:
            effect.age += seconds
            while effect.beats and effect.beats[0][0] <= effect.age:
                self.sounds.play(*effect.beats.pop(0)[1:])
        self.effects = [effect for effect in self.effects if effect.share < 1]

    def finish(self) -> None:
        self.effects.clear()
        self.lighting.finish()
        self.tremor.stop()

    def perform(self, cue: Cue) -> None:
        match cue:
            case Burst() if at := spot_of(self.animator, cue.at):
                self._burst(cue, at)
            case Emit() if at := spot_of(self.animator, cue.at):
                self._emit(cue.particles, at, cue.seconds, cue.spread, cue.scale)
            case Fly() if path := self._path(cue.path):
                self._add(Flock(cue, path, self._chance))
            case Run() if path := self._path(cue.path):
                self._add(Train(cue, path, self._chance))
            case Blast() if at := spot_of(self.animator, cue.at):
                self.sounds.play("blast")
                self._add(*blast(cue, at, self._chance))
                self._quake(Quake())
            case Quake():
                self._quake(cue)
            case Light():
                self.lighting.turn_to(cue.sky, cue.seconds)
            case Weather() if cue.frame in self.animator.frames:
                self.sounds.play(sound_of(cue))
                self._add(Front(cue, self._chance))
            case Grind() if actor := self._actor(cue.piece):
                self._grind(cue, actor)
            case Burn() if actor := self._actor(cue.piece):
                self._burn(cue, actor)
            case Cheer() if actor := self._actor(cue.piece):
                self._cheer(cue, actor)

    def _add(self, *effects: Effect) -> None:
        if not comfort.reduced_motion:
            self.effects += effects

    def _emit(
        self, kind: Particles, at: Spot, seconds: float = 0, spread: tuple[float, float] = (0, 0), scale: float = 1
    ) -> None:
        self._add(Scattering.of(kind, at, self._chance, seconds=seconds, spread=spread, scale=scale))

    def _path(self, places: Sequence[str | Spot]) -> list[Spot]:
        """In the frame of the first."""
        spots, frames = [spot for place in places if (spot := spot_of(self.animator, place))], self.animator.frames
        pixels = (frames[spot.frame].to_pixels(spot.x, spot.y) for spot in spots)
        return [Spot(spots[0].frame, *frames[spots[0].frame].to_units(*point)) for point in pixels]

    def _actor(self, piece: str | Piece) -> Actor | None:
        """A piece on the table, or a passing one, which is put there at once. What a player holds is left alone."""
        if isinstance(piece, Piece) and piece.at.frame in self.animator.frames:
            self.animator.put(piece)
        actor = self.animator.actors.get(piece if isinstance(piece, str) else piece.id)
        return actor if actor and not actor.held else None

    def _burst(self, cue: Burst, at: Spot) -> None:
        frames = self.animator.frames
        kind = Particles(
            sprites=(cue.sprite,), count=cue.count, size=cue.size, life=0.6, reach=cue.reach, spin=170, fading=0.4
        )
        self._emit(kind, at, scale=frames[NOTICE].scale / frames[at.frame].scale)

    def _quake(self, cue: Quake) -> None:
        if not comfort.reduced_motion:
            self.tremor.start(cue.seconds, cue.reach)

    def _grind(self, cue: Grind, actor: Actor) -> None:
        animator, was = self.animator, actor.piece
        width, height = was.look.size
        start, end = animator.where(was.at, width), animator.where(cue.to, width)
        if end is None and was.id in animator.goal:
            animator.put(animator.goal[was.id])
        if start:
            actor.leaving = end is not None
            animator.start(actor, Grinding(start, end, cue.seconds))
        self.sounds.play("grind")
        self._emit(GRIT, was.at, cue.seconds * 0.7, (width * 0.6, height * 0.6), max(width, height) / 100)

    def _burn(self, cue: Burn, actor: Actor) -> None:
        self.sounds.play("fire")
        self._add(Burning(actor.piece, cue.seconds, self._chance))
        actor.leaving = True
        self.animator.heaps.remove(actor.piece.id)
        self.animator.stop(actor)

    def _cheer(self, cue: Cheer, actor: Actor) -> None:
        if goal := self.animator.goal.get(actor.piece.id):
            self.animator.put(goal)
        frames, at = self.animator.frames, actor.piece.at
        self.animator.start(actor, Cheering(cue.jumps, cue.height, facing_in(frames, at.frame) + at.angle))
        scale = max(frames[NOTICE].scale, actor.home.width / 130) / frames[at.frame].scale
        self._emit(CONFETTI, at, seconds=0.5, scale=scale)
