"""The table itself: walnut, a field of cloth let into it, and the lamp."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

import pygame
from pygame import Rect, Surface

from deepseam.table.art.canvas import Canvas, blank, round_corners, tiled
from deepseam.table.art.sprites import picture
from deepseam.table.layout.seating import unit_of


@lru_cache(maxsize=1)
def _lamplight() -> Surface:
    light = Surface((48, 27))
    for x in range(48):
        for y in range(27):
            shade = 1 - 0.42 * min(1, hypot((x - 21) / 30, (y - 11.5) / 19)) ** 2.2
            light.set_at((x, y), (round(255 * shade), round(253 * shade), round(244 * shade)))
    return light


@lru_cache(maxsize=2)
def backdrop(size: tuple[int, int], felt: tuple[int, ...] | None = None, cloth: str = "table/felt") -> Surface:
    """The bare table for a window, with cloth over the rectangle `felt`. It is shared: draw on a copy."""
    table, unit = Surface(size), unit_of(size)
    table.blit(pygame.transform.smoothscale(picture("table/wood"), size))
    if felt:
        area = Rect(felt)
        field = tiled(cloth, area.size, max(1, unit * 0.75))
        step = max(1, round(2 * unit))
        for ring in range(8):
            edge = area.move_to(topleft=(0, 0)).inflate(-2 * ring * step, -2 * ring * step)
            for strip, depth in (
                ((edge.left, edge.top, edge.width, step), 120),
                ((edge.left, edge.top, step, edge.height), 110),
                ((edge.left, edge.bottom - step, edge.width, step), 50),
                ((edge.right - step, edge.top, step, edge.height), 60),
            ):
                shade = round(255 - depth * (1 - ring / 8) ** 2)
                field.fill((shade, shade, shade), strip, pygame.BLEND_RGB_MULT)
        table.blit(round_corners(field, 22 * unit), area)
        inlay = Canvas(area.width / unit + 4, area.height / unit + 4, unit)
        inlay.rect(inlay.whole, "#b8904a", 24, 2.5)
        table.blit(inlay.surface, inlay.surface.get_rect(center=area.center))
    table.blit(pygame.transform.smoothscale(_lamplight(), size), special_flags=pygame.BLEND_RGB_MULT)
    return table


def dimmed(screen: Surface) -> Surface:
    """What is on the screen, out of focus and in shade, to lie under a menu."""
    small = pygame.transform.smoothscale(screen, (160, max(1, 160 * screen.height // screen.width)))
    small = pygame.transform.box_blur(small, 2)
    shade = blank(*small.size)
    shade.fill("#0c0805a0")
    small.blit(shade)
    return pygame.transform.smoothscale(small, screen.size)
