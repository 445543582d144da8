"""The shadow and the glow round a picture."""

from __future__ import annotations

from math import ceil

import pygame
from pygame import Surface

from deepseam.table.art.canvas import Point, blank, tinted


def blurred(shape: Surface, colour: str, pad: int, softness: float) -> Surface:
    """A soft silhouette, `pad` larger all round. It is blurred while small, which is far quicker."""
    cell = max(1.0, softness)
    inner = max(1, round(shape.width / cell)), max(1, round(shape.height / cell))
    margin = max(1, round(pad / cell + 0.5))
    small = blank(inner[0] + 2 * margin, inner[1] + 2 * margin)
    resize = pygame.transform.scale if shape.width * shape.height > 20_000 else pygame.transform.smoothscale
    small.blit(resize(shape, inner), (margin, margin))
    soft = pygame.transform.box_blur(tinted(small, colour), 1)
    return pygame.transform.smoothscale(soft, (shape.width + 2 * pad, shape.height + 2 * pad))


def dressed(image: Surface, height: float, glow: str, unit: float) -> Surface:
    """The picture in the middle of its shadow, which falls to the lower right, and its glow."""
    if not height and not glow:
        return image
    drop = height * unit
    pad = round(max(drop * 2.4 + 3 if height else 0, 17 * unit if glow else 0))
    whole = blank(image.width + 2 * pad, image.height + 2 * pad)
    if glow:
        halo = blurred(image, glow, pad, 7 * unit)
        whole.fblits([(halo, (0, 0)), (halo, (0, 0))])
    if height:
        whole.blit(blurred(image, "#00000050" if glow else "#00000098", pad, drop * 0.75), (drop * 0.6, drop))
    if glow:
        rim, reach = tinted(image, glow), max(1, round(2 * unit))
        whole.fblits([(rim, (pad + dx, pad + dy)) for dx in (-reach, reach) for dy in (-reach, reach)])
    whole.blit(image, (pad, pad))
    return whole


def on_shadow(image: Surface, shadow: Surface, offset: Point) -> Surface:
    """The picture in the middle of a surface that also holds its own shadow."""
    pad_x = max(0, ceil(abs(offset[0]) + (shadow.width - image.width) / 2))
    pad_y = max(0, ceil(abs(offset[1]) + (shadow.height - image.height) / 2))
    whole = blank(image.width + 2 * pad_x, image.height + 2 * pad_y)
    whole.blit(shadow, shadow.get_rect(center=(whole.width / 2 + offset[0], whole.height / 2 + offset[1])))
    whole.blit(image, (pad_x, pad_y))
    return whole
