"""The loop that draws a crowd: the games' best moments, today's challenge and the host's slides."""

from __future__ import annotations

import secrets
from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle, islice
from math import inf
from pathlib import Path
from typing import TypeVar

from pygame import Surface, Vector2

from deepseam.files.reading import FileError
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.demo.highlight import Highlight
from deepseam.kiosk.demo.posters import challenge_pieces, slide_pieces
from deepseam.kiosk.demo.showcase import Showcase
from deepseam.kiosk.demo.signs import HAND, signs_of
from deepseam.kiosk.demo.stirring import Jumping, stir
from deepseam.kiosk.pictures import load_picture, small_picture
from deepseam.scenes.memory import release_memory
from deepseam.scenes.scene import Scene
from deepseam.storage.deals import read_deal, shipped_paths
from deepseam.storage.leaderboard import Challenge
from deepseam.table.input.pointers import Input, Key, LetGo, Touch
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.screen import is_phone
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.render.backdrop import playing_table
from deepseam.table.render.surface_cache import SurfaceCache
from deepseam.table.table import Table
from deepseam.table.theme import comfort

SECONDS, POSTER_SECONDS = 15.0, 8.0
BETWEEN_POSTERS = 2
"""How many highlights there are from one poster to the next."""
OPENING, BETWEEN_MOVES, CAMERA_LEAD = 0.7, 0.15, 0.3
"""Seconds of stillness before the first move and each other, and for which the camera sets out ahead of a move."""
STIRRING, STIR_AGAIN = 0.7, 120
"""The least seconds from a touch to the boxes, and the units that a finger slides before it stirs again."""
BECKONING = 2.5
QUIETER = 0.4
CHALLENGE = None
"""Its place among the slides' names."""
T = TypeVar("T")


def _round_from_anywhere(things: Sequence[T]) -> Iterator[T]:
    return islice(cycle(things), secrets.randbelow(len(things) or 1), None)


def _highlights(games: Sequence[str]) -> Iterator[Path]:
    """One of each game in turn."""
    paths = shipped_paths("highlight")
    reels = [_round_from_anywhere(own) for game in games if (own := [p for p in paths if p.stem.startswith(game)])]
    return map(next, cycle(reels))


class Demo(Scene):
    app: KioskApp

    def __init__(self, app: KioskApp, game_id: str) -> None:
        """It begins with that game."""
        super().__init__(app)
        first, host = app.host.games.index(game_id), app.host
        self._highlights = _highlights([*host.games[first:], *host.games[:first]])
        self._posters = _round_from_anywhere([*host.slides[:4], CHALLENGE, *host.slides[4:]])
        self._since_poster = 0
        self._pressed: Hashable = None
        self._stirred_at = Vector2()
        self._touched = self._leaving_at = inf
        self._beckoned = 0.0
        self._move_on()

    def _move_on(self) -> None:
        self.feature: Highlight | Challenge | Surface | None = None
        if self._since_poster >= BETWEEN_POSTERS:
            self._since_poster = 0
            self.feature = self._next_poster()
        if self.feature is None and (path := next(self._highlights, None)):
            self._since_poster += 1
            self.feature = Highlight(read_deal(path), self.app.size, flat=self._flat)
        self._left = SECONDS if isinstance(self.feature, Highlight) else POSTER_SECONDS
        self._pause = OPENING
        self._coming: list[Cue] | None = None
        self.table.atmosphere.endless = True

    def _next_poster(self) -> Challenge | Surface | None:
        for name in islice(self._posters, len(self.app.host.slides) + 1):
            if name is CHALLENGE:
                if challenge := self.app.challenge():
                    return challenge
            elif not isinstance(small_picture(name), str):
                try:
                    return load_picture(name, max(self.app.size))
                except FileError:
                    continue
        return None

    @property
    def _flat(self) -> bool:
        return self.app.settings.table_mode and not is_phone(self.app.size)

    def lay_out(self) -> Arrangement:
        feature, showcase = self.feature, self._showcase
        signs = signs_of(showcase, self.app.host, feature.match.game.id if isinstance(feature, Highlight) else "")
        frames = showcase.frames | signs.captions
        if isinstance(feature, Highlight):
            return Arrangement(
                pieces=[*feature.pieces, *signs.pieces],
                frames=frames,
                board=feature.view(),
                ambience=feature.spread.ambience,
                announce_in=list(signs.captions),
            )
        if isinstance(feature, Challenge):
            signs.pieces += challenge_pieces(showcase, self.app, feature)
        elif feature:
            signs.pieces += slide_pieces(showcase, feature)
        return Arrangement(pieces=signs.pieces, frames=frames)

    def backdrop(self) -> Surface:
        return playing_table(self.app.size, tuple(map(tuple, self._showcase.rails)), self._showcase.needs.cloth)

    def enter(self) -> None:
        if isinstance(self.feature, Highlight):
            self.feature.fit(self.app.size, flat=self._flat)
            self._showcase = self.feature.showcase
        else:
            self._showcase = Showcase(self.app.size, Needs(), 1, flat=self._flat)
        self._coming = None
        super().enter()
        if isinstance(self.feature, Highlight) and self.feature.shot is None and self.feature.script:
            self._coming = self.feature.play()  # So that it opens on where the first move is made.
            self._aim_at(self.feature)
            self.table.camera.arrive()
            self.table.update(0)
        comfort.volume = self.app.settings.volume * QUIETER

    def close(self) -> None:
        comfort.volume = self.app.settings.volume

    def handle(self, given: Input) -> None:
        if isinstance(given, Key):
            self._leave()
        elif isinstance(given, LetGo):
            self._pressed, self._touched, self._leaving_at = None, inf, inf
        elif isinstance(given, Touch):
            self._follow(given)

    def _follow(self, touch: Touch) -> None:
        """A finger stirs for as long as it stays. The boxes come once it has lifted and the stir has been seen."""
        if touch.phase == "down":
            self._pressed, self._touched = touch.pointer, min(self._touched, self.app.clock)
        elif touch.pointer != self._pressed:
            return
        if touch.phase == "up":
            self._leaving_at = self._touched + (0 if comfort.reduced_motion else STIRRING)
        elif touch.phase == "down" or touch.at.distance_to(self._stirred_at) > STIR_AGAIN * self.table.unit:
            self._stirred_at = touch.at
            stir(self.table, touch.at)

    def _leave(self) -> None:
        self.app.routes.lobby()
        self.app.sounds.play("click", 0.7)

    @property
    def busy(self) -> bool:
        return super().busy or self._leaving_at < inf

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._left -= seconds
        if self.app.clock >= self._leaving_at:
            self._leave()
        elif self._left <= 0 and self._leaving_at == inf:
            self._cut()
        else:
            self._beckon()
            if isinstance(self.feature, Highlight):
                self._play_on(self.feature, seconds)

    def _cut(self) -> None:
        """To the next feature, with nothing of the last one kept in memory."""
        self.feature = None
        self.app.surfaces = SurfaceCache()
        self.table = Table(self, self.app.sounds, self.app.surfaces)
        release_memory()
        self._move_on()
        self.enter()

    def _play_on(self, highlight: Highlight, seconds: float) -> None:
        cue_player = self.table.cue_player
        if highlight.follow(cue_player.stage.effects):
            self._aim_at(highlight)
        self._pause -= 0 if cue_player.playing else seconds
        if cue_player.playing or self._pause > 0:
            return
        if self._coming is not None:
            cues, self._coming = self._coming, None
            self.refresh(cues)
            self._pause = BETWEEN_MOVES if cues else 0
        elif highlight.script:
            self._coming = highlight.play()
            self._aim_at(highlight)
            self._pause = CAMERA_LEAD if self.table.camera.gliding else 0

    def _aim_at(self, highlight: Highlight) -> None:
        self.table.camera.watch(highlight.view(), self.table.unit, (), 0)

    def _beckon(self) -> None:
        if self.app.clock - self._beckoned < BECKONING:
            return
        self._beckoned = self.app.clock
        for name, actor in self.table.animator.actors.items():
            if name.startswith(HAND):
                way = Vector2(0.1, 0.22).rotate(actor.frame.angle) * actor.home.width
                self.table.animator.start(actor, Jumping(way, seconds=0.5))
