"""The app in a household's window, which opens again as it was left."""

from __future__ import annotations

import os
from pathlib import Path

import pygame
from msgspec.structs import replace

from deepseam.scenes.app import FRAME
from deepseam.scenes.home import HomeApp
from deepseam.scenes.play.scene import PlayScene
from deepseam.scenes.window import place_window
from deepseam.storage.settings import Placement, Settings, load_settings, save_settings

SETTLED = 0.5
"""Seconds after which a window's place counts. Systems differ in whether it is said to be maximised before it grows."""
FRAMED = 0.2
"""Seconds after full screen by which a window has its frame again, and so can be placed exactly."""
_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class DesktopApp(HomeApp):
    window: pygame.Window

    def __init__(self, settings: Settings, window: pygame.Window, placement: Placement) -> None:
        """`placement` is where the window is when it does not fill the screen."""
        self._placement = placement
        self._maximised, self._minimised = placement.maximised, False
        self._changed: float | None = None
        self._returning: float | None = None
        self.last_save: Path | None = None
        """The file of the game that was on the table when the app closed."""
        super().__init__(settings, window)

    def apply(self, settings: Settings) -> None:
        was_full = self.settings.fullscreen
        if settings.fullscreen and not was_full:
            self._remember()
        super().apply(settings)
        if was_full and not settings.fullscreen:
            place_window(self.window, replace(self._placement, maximised=False))
            self._returning = self.clock

    def dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type == pygame.WINDOWMAXIMIZED:
            self._maximised, self._minimised = True, False
        elif event.type == pygame.WINDOWRESTORED:
            if not self._minimised:
                self._maximised = False
            self._minimised = False
        if event.type in _CHANGES:
            self._changed = self.clock
        super().dispatch(event)

    def step(self, seconds: float = FRAME, *, draw: bool = True) -> None:
        super().step(seconds, draw=draw)
        if self._returning is not None and self.clock - self._returning >= FRAMED:
            self._returning = None
            if not self.settings.fullscreen:
                self._placement = place_window(self.window, self._placement)
                self._maximised, self._changed = self._placement.maximised, self.clock
        if self._changed is not None and self.clock - self._changed >= SETTLED:
            self._remember()

    def close(self) -> None:
        savers = [scene.session.autosaver for scene in self.scenes if isinstance(scene, PlayScene)]
        try:
            super().close()
        finally:
            self.last_save = next((saver.path for saver in savers if saver and os.path.isfile(saver.path)), None)
        self._remember()

    def _remember(self) -> None:
        """Nobody asked for this to be stored, so nobody is told if it cannot be."""
        self._changed = None
        if self.settings.fullscreen or self._minimised or self._returning is not None:
            return
        if self._maximised:
            self._placement = self._maximised_placement()
        else:
            self._placement = Placement(*self.window.position, *self.window.size)
        stored = load_settings()[0]
        if stored.window != self._placement:
            save_settings(replace(stored, window=self._placement))

    def _maximised_placement(self) -> Placement:
        """The ordinary size is kept, and so is the place unless the window has gone to another display."""
        filled = pygame.Rect(self.window.position, self.window.size)
        before = self._placement
        ordinary = pygame.Rect(before.x, before.y, before.width, before.height)
        if not filled.collidepoint(ordinary.center):
            ordinary.center = filled.center
        return replace(before, x=ordinary.x, y=ordinary.y, maximised=True)
