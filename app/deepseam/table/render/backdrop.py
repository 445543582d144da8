"""The table itself: cloth, walnut and the lamp."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

import pygame
from pygame import Rect, Surface

from deepseam.table.art.canvas import Canvas, blank, round_corners, tiled
from deepseam.table.art.sprites import picture
from deepseam.table.layout.screen import unit_of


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


@lru_cache(maxsize=2)
def playing_table(size: tuple[int, int], rails: tuple[tuple[int, ...], ...], cloth: str) -> Surface:
    """Cloth to the edges, but for some rails of wood. It is shared: draw on a copy."""
    unit = unit_of(size)
    table = Surface(size)
    table.blit(tiled(cloth, size, max(1, unit * 0.75)))
    for rail in map(Rect, rails):
        _lay_rail(table, rail, unit)
    table.blit(pygame.transform.smoothscale(_lamplight(), size), special_flags=pygame.BLEND_RGB_MULT)
    return table


def _lay_rail(table: Surface, rail: Rect, unit: float) -> None:
    """Wood that stands a little proud of the cloth, with its grain along it."""
    step = max(1, round(2 * unit))
    for ring in range(6):
        shade = 255 - 4 * (6 - ring)
        table.fill(
            (shade, shade, shade), rail.inflate(2 * step * (ring + 1), 2 * step * (ring + 1)), pygame.BLEND_RGB_MULT
        )
    wood = picture("table/wood")
    if rail.height > rail.width:
        wood = pygame.transform.rotate(wood, 90)
    grain = wood.subsurface(rail.fit(wood.get_rect()).clip(wood.get_rect()))
    table.blit(pygame.transform.smoothscale(grain, rail.size), rail)
    pygame.draw.rect(table, "#7a5430", rail.inflate(2 * step, 2 * step), step)


@lru_cache(maxsize=1)
def soft_edges(backdrop: Surface, within: tuple[int, ...], width: int) -> list[tuple[Surface, Rect]]:
    """Strips of the table that fade in towards each edge of a rectangle, for a board that goes on beyond it."""
    area = Rect(within).clip(backdrop.get_rect())
    ramp = blank(16, 1)
    for x in range(16):
        ramp.set_at((x, 0), (255, 255, 255, round(255 * (1 - x / 15) ** 1.5)))
    strips = []
    for angle, rect in (
        (0, Rect(area.left, area.top, width, area.height)),
        (180, Rect(area.right - width, area.top, width, area.height)),
        (270, Rect(area.left, area.top, area.width, width)),
        (90, Rect(area.left, area.bottom - width, area.width, width)),
    ):
        strip = blank(*rect.size)
        strip.blit(backdrop, (0, 0), rect)
        fade = pygame.transform.smoothscale(pygame.transform.rotate(ramp, angle), strip.size)
        strip.blit(fade, special_flags=pygame.BLEND_RGBA_MULT)
        strips.append((strip, rect))
    return strips


def dimmed(screen: Surface) -> Surface:
    """What is on the screen, out of focus and in shade, to lie under a menu."""
    small = pygame.transform.smoothscale(screen, (160, max(1, 160 * screen.height // screen.width)))
    small = pygame.transform.box_blur(small, 2)
    shade = blank(*small.size)
    shade.fill("#0c0805a0")
    small.blit(shade)
    return pygame.transform.smoothscale(small, screen.size)
