"""When the next frame is due: at the display's own rate, by a clock that is fine on every system."""

from __future__ import annotations

import time
from collections.abc import Sequence

import pygame
from pygame import Rect

from deepseam.scenes.window import display_rects

USUAL_RATE, FASTEST_RATE = 60, 120
SLOWEST_RATE = 23
"""A display that claims less does not know its rate."""


def frame_seconds(hertz: float) -> float:
    return 1 / (min(hertz, FASTEST_RATE) if hertz >= SLOWEST_RATE else USUAL_RATE)


def rate_under(window: Rect, displays: Sequence[Rect], rates: Sequence[int]) -> int:
    """The rate of the display that holds most of the window; 0 if none is known."""
    shares = [(each.clip(window).w * each.clip(window).h, rate) for each, rate in zip(displays, rates, strict=False)]
    return max(shares, key=lambda share: share[0])[1] if shares else 0


class Pacer:
    def __init__(self) -> None:
        self.frame = 1 / USUAL_RATE
        self._due = 0.0
        self._known: object = None
        self._displays: list[Rect] = []

    def follow(self, window: pygame.Window) -> None:
        """Take the rate of the display that the window is on. Where displays lie matters only if their rates differ."""
        try:
            rates, sizes = pygame.display.get_desktop_refresh_rates(), pygame.display.get_desktop_sizes()
            if (rates, sizes) != self._known:
                self._known = rates, sizes
                self._displays = display_rects() if len(set(rates)) > 1 else [Rect()]
        except pygame.error:
            rates = []
        self.frame = frame_seconds(rate_under(Rect(window.position, window.size), self._displays, rates))

    def wait(self, *, began: float) -> None:
        """Sleep out the frame. Each is due a frame after the last was, so oversleeping does not add up."""
        on_time = 0 <= began - self._due < self.frame / 2
        self._due = (self._due if on_time else began) + self.frame
        if (left := self._due - time.perf_counter()) > 0:
            time.sleep(left)
