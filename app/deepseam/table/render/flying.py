"""The pictures of pieces that are in the air or turning, and their shadows.

Sizes and angles go in small steps, so that a flight like an earlier one finds its pictures ready.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import log
from typing import NamedTuple

import pygame
from pygame import Surface

from deepseam.table.art.canvas import Look, Point, turned
from deepseam.table.art.cardboard import slant_while_turning, thickened
from deepseam.table.layout.frames import Pose
from deepseam.table.render.shadows import blurred
from deepseam.table.render.surface_cache import LARGEST_SIDE, SurfaceCache

BYTES_KEPT = 12_000_000
"""At 1920x1080; larger screens keep more."""
SMOOTHEST = 70_000
"""Pixels above which a picture is scaled roughly while it moves."""
_GROWTH, _SHADOW_GROWTH, _SHADOW_TURN = 1.025, 1.08, 5


class Flying(NamedTuple):
    image: Surface
    shadow: Surface | None
    fall: Point
    """From the piece to its shadow."""


def _stepped(width: float, rest_width: float, growth: float) -> float:
    steps: int = round(log(max(1, width) / max(1, rest_width), growth))
    return max(1, rest_width) * growth**steps


class FlyingPictures:
    def __init__(self, surfaces: SurfaceCache) -> None:
        self.surfaces = surfaces
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def clear(self) -> None:
        self._kept.clear()
        self._bytes = 0

    def _once(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._bytes += surface.width * surface.height * 4 + 2000
        while self._bytes > BYTES_KEPT * max(0.5, self.surfaces.unit**2) and len(self._kept) > 1:
            _key, old = self._kept.popitem(last=False)
            self._bytes -= old.width * old.height * 4 + 2000
        return surface

    def of(self, look: Look, pose: Pose, rest_width: float, height: float) -> Flying:
        look, angle = look.posed(pose.angle)
        angle, squash, unit = round(angle) % 360, round(pose.squash, 2), self.surfaces.unit
        width = _stepped(pose.width * (1 + 0.08 * pose.lift), rest_width, _GROWTH)
        if look.is_passing:
            image = self._picture(look, width, width, angle, squash)
        else:
            key = look, round(width), angle, squash
            image = self._once(key, lambda: self._picture(look, width, rest_width, angle, squash))
        if not height or not image.width or not image.height:
            return Flying(image, None, (0, 0))
        fall, rough_width = 16 * pose.lift * unit, _stepped(pose.width, rest_width, _SHADOW_GROWTH)
        if cast := look.shadow(rough_width / look.size[0], angle):
            shadow, (x, y) = cast
            return Flying(image, shadow, (x + fall * 0.6, y + fall))
        softness = (height * 0.75 + 3 * round(2 * pose.lift)) * unit
        outline = look.size if look.is_passing else look
        like = outline, round(rough_width), round(angle / _SHADOW_TURN), round(squash * 6), softness
        shadow = self._once(like, lambda: blurred(image, "#00000080", round(softness * 2 + 2), softness))
        fall += height * unit
        return Flying(image, shadow, (fall * 0.6, fall))

    def _picture(self, look: Look, width: float, rest_width: float, angle: float, squash: float) -> Surface:
        pixels = max(1, round(rest_width))
        while pixels * 1.3 < width:
            pixels *= 2
        image = self.surfaces.plain(look, min(pixels, LARGEST_SIDE))
        zoom = width / image.width
        if squash < 1:
            image = pygame.transform.scale(image, (max(1, round(image.width * squash)), image.height))
            light = round(255 * (0.5 + 0.5 * squash))
            image.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        image = pygame.transform.rotozoom(image, -angle, zoom) if angle % 90 else turned(_zoomed(image, zoom), angle)
        if look.thickness:
            image = thickened(image, look.thickness * width / look.size[0], slant_while_turning(angle, squash))
        return image


def _zoomed(image: Surface, zoom: float) -> Surface:
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    if size == image.size:
        return image
    rough = image.width * image.height > SMOOTHEST
    return pygame.transform.scale(image, size) if rough else pygame.transform.smoothscale(image, size)
