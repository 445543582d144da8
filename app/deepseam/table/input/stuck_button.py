"""A window that is hidden in mid-drag never gets the release. Under X11, SDL then drops the next press as a repeat."""

from __future__ import annotations

import pygame

_HIDINGS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_RETURNS = (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER, pygame.MOUSEMOTION)
IN_THE_POST = 0.1
"""A release that arrives within so many seconds of the button being seen up is the old drag's own."""


class StuckButton:
    """Tells a new click from the end of the old drag by asking the desktop whether the button came up between."""

    def __init__(self) -> None:
        self._down = self._stuck = False
        self._seen_up: float | None = None

    def lacks_press(self, event: pygame.Event, now: float) -> bool:
        """Whether this event belongs to a press that SDL has dropped."""
        if getattr(event, "touch", False):
            return False
        renewed = self._seen_up is not None and now - self._seen_up > IN_THE_POST
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
            self._down = event.type == pygame.MOUSEBUTTONDOWN
            self._stuck, self._seen_up = False, None
            return renewed and not self._down
        if event.type in _HIDINGS:
            self._stuck, self._seen_up = self._down, None
        elif self._stuck and event.type in _RETURNS:
            pressed = pygame.mouse.get_pressed(desktop=True)[0]
            if pressed and renewed and event.type == pygame.MOUSEMOTION:
                self._stuck, self._seen_up = False, None
                return True
            if not pressed and self._seen_up is None:
                self._seen_up = now
        return False
