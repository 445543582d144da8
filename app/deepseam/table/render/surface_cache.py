"""Looks turned into pixels, with their shadows and glows, and kept for reuse."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import inf
from time import perf_counter

import pygame
from pygame import Surface

from deepseam.language import language
from deepseam.table.art.canvas import Look, turned
from deepseam.table.art.cardboard import thickened
from deepseam.table.render.shadows import dressed, on_shadow
from deepseam.table.theme import comfort

BYTES_KEPT = 56_000_000
"""At 1920x1080; larger screens keep more."""
LARGEST_SIDE = 4200
PAINTING_TIME = 0.0025
"""After this much of a frame at 1920x1080, a piece that can be shown roughly waits for the next to be sharpened."""
MOST_PAINTING = 0.0005
"""After this much more, even a piece that has never been painted waits for the next frame."""
PATIENCE, HASTE = 8, 0.001
"""When pieces have waited for this many frames, each further one gets this much more time than the last."""


def finished(look: Look, image: Surface, angle: float, height: float, glow: str, unit: float) -> Surface:
    """A look's picture turned, and given its edge, shadow and glow."""
    scale = image.width / look.size[0]
    image = turned(image, angle)
    if look.thickness:
        image = thickened(image, look.thickness * scale)
    cast = look.shadow(scale, angle) if height and not glow else None
    image = dressed(image, 0 if cast else height, glow, unit)
    return on_shadow(image, *cast) if cast else image


class SurfaceCache:
    def __init__(self) -> None:
        self.unit = 1.0
        self.unsharp = False
        """Whether something was shown roughly in this frame."""
        self.postponed = False
        """Whether the piece last asked for has been left for a later frame."""
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._widths: dict[Hashable, int] = {}
        self._rough: dict[Hashable, Surface] = {}
        self._style: Hashable = None
        self._deadline = self._last_moment = 0.0
        self._frame_began: float | None = None
        self._frames_waited = 0
        self._kept_waiting = False
        self.on_painted: Callable[[], object] | None = None

    def start_clock(self) -> None:
        """What the frame does before it draws, such as laying out the table after a move, leaves less for painting."""
        self._frame_began = perf_counter()

    @property
    def late(self) -> bool:
        """Whether this frame has had its time for painting."""
        return perf_counter() > self._last_moment

    def begin(self, unit: float, *, hurried: bool, in_full: bool) -> bool:
        """Start a frame, and say whether all that was painted before is out of date."""
        style = unit, language(), comfort.text_size
        stale, self._style, self.unit = style != self._style, style, unit
        if stale:
            self._kept.clear()
            self._widths.clear()
            self._bytes = 0
        self._rough.clear()
        self._frames_waited = self._frames_waited + 1 if self._kept_waiting else 0
        self.unsharp = self._kept_waiting = False
        began, self._frame_began = self._frame_began or perf_counter(), None
        if self._frames_waited:
            began = perf_counter()
        allowed = PAINTING_TIME * max(1, unit) + HASTE * max(0, self._frames_waited - PATIENCE)
        self._deadline = inf if in_full else 0 if hurried else began + allowed
        self._last_moment = inf if in_full else began + allowed + MOST_PAINTING
        return stale

    def _recall(self, key: Hashable) -> Surface | None:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return surface

    def _keep(self, key: Hashable, surface: Surface) -> Surface:
        if self.on_painted:
            self.on_painted()
        self._kept[key] = surface
        self._bytes += surface.width * surface.height * 4 + 2000
        while self._bytes > BYTES_KEPT * max(0.5, self.unit**2) and len(self._kept) > 1:
            _key, old = self._kept.popitem(last=False)
            self._bytes -= old.width * old.height * 4 + 2000
        if len(self._widths) > 4000:
            self._widths.clear()
        return surface

    def plain(self, look: Look, width: int) -> Surface:
        if look.is_passing:
            return look.painted(width / look.size[0]).surface
        kept = self._recall((look, width))
        return kept if kept is not None else self._keep((look, width), look.painted(width / look.size[0]).surface)

    def still(self, look: Look, width: float, angle: float, height: float, glow: str) -> tuple[Surface | None, float]:
        """A piece at rest, and the factor by which it is still to be scaled: 1 unless it is shown roughly."""
        look, angle = look.posed(angle)
        wanted = max(1, round(width))
        pixels = min(wanted, int(LARGEST_SIDE * look.size[0] / max(look.size)))
        if look.is_passing:
            return finished(look, self.plain(look, pixels), angle, height, "", self.unit), wanted / pixels
        kind = look, angle % 360, height, glow
        surface = self._recall((kind, pixels))
        if surface is None:
            earlier = self._widths.get(kind)
            if earlier and perf_counter() > self._deadline and (rough := self._recall((kind, earlier))) is not None:
                self.unsharp = True
                self._kept_waiting |= self._deadline > 0
                return rough, wanted / earlier
            if self.late:
                self.unsharp = self.postponed = self._kept_waiting = True
                return None, 1
            kept = self._recall((look, pixels))
            image = kept if kept is not None else look.painted(pixels / look.size[0]).surface
            surface = self._keep((kind, pixels), finished(look, image, angle, height, glow, self.unit))
        self._widths[kind] = pixels
        return surface, wanted / pixels

    def rough(self, surface: Surface, factor: float) -> Surface:
        key = surface, factor
        if key not in self._rough:
            self._rough[key] = pygame.transform.scale_by(surface, factor)
        return self._rough[key]
