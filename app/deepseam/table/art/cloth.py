"""A bag: its picture is bent row by row, so that it sags, sways and gives."""

from __future__ import annotations

from functools import lru_cache
from math import pi, sin

import pygame

from deepseam.table.art.canvas import Canvas, Look, Point, Wrapper

ROOM = 1.16
"""It is this much wider than its picture, to have room to sway."""
SAGGING = 0.2
"""The share of its height that an empty bag has lost."""
_ROWS = 70


@lru_cache(maxsize=2)
def _unbent(look: Look, scale: float) -> pygame.Surface:
    return look.painted(scale).surface


class Cloth(Wrapper, frozen=True):
    """A piece with this look can be stirred, and others come out of its `mouth` and go into it."""

    sag: float = 0
    """From 0 when it is full to 1 when it is empty."""
    belly: Point = (0, 0)
    neck: Point = (0, 0)
    """How far each is pushed from rest, in widths."""

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size[0] * ROOM, self.look.size[1]

    @property
    def is_passing(self) -> bool:
        return any((*self.belly, *self.neck))

    def sagged(self, y: float) -> float:
        """Where a point of the picture is now, both measured downwards from the middle."""
        foot = self.size[1] / 2
        return foot - (foot - y) * (1 - SAGGING * self.sag)

    def paint(self, canvas: Canvas) -> None:
        whole, surface = _unbent(self.look, canvas.scale), canvas.surface
        lost = max(0.0, SAGGING * self.sag + self.neck[1])
        bulge = 0.3 * lost + self.belly[1]
        height = max(1, round(whole.height * (1 - lost)))
        whole = pygame.transform.smoothscale(whole, (whole.width, height))
        step = max(1, height // _ROWS)
        for top in range(0, height, step):
            row = whole.subsurface(0, top, whole.width, min(step, height - top))
            up = 1 - top / height
            fat = sin(pi * up**0.7) ** 2
            width = whole.width * (1 + bulge * fat)
            middle = surface.width / 2 + whole.width * (self.belly[0] * fat + self.neck[0] * up**2)
            left, right = round(middle - width / 2), round(middle + width / 2)
            if right - left != row.width:
                row = pygame.transform.smoothscale(row, (max(1, right - left), row.height))
            surface.blit(row, (left, surface.height - height + top))


class Peeping(Look, frozen=True):
    """A piece that is partly behind the lip of a bag, and in its shade."""

    look: Look
    out: float
    """The share of its height that shows."""

    is_passing = True

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        surface, light = canvas.surface, round(255 * min(1, 0.25 + self.out))
        surface.fill((light, light, light, 255), special_flags=pygame.BLEND_RGBA_MULT)
        surface.fill((0, 0, 0, 0), (0, round(surface.height * self.out), surface.width, surface.height))
