"""Looks turned into pixels, with their shadows and glows, and kept for reuse."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil
from time import perf_counter

import pygame
from pygame import Surface

from deepseam.language import language
from deepseam.table.art.canvas import Look, Point, blank, tinted, turned
from deepseam.table.art.cardboard import slant_while_turning, thickened
from deepseam.table.layout.frames import Pose
from deepseam.table.theme import comfort

BYTES_KEPT = 56_000_000
"""At 1920x1080; larger screens keep more."""
LARGEST_SIDE = 4200
PAINTING_TIME = 0.005
"""After this much of a frame, a piece that can be shown roughly waits for the next to be sharpened."""
MOST_PAINTING = 0.015
"""After this much more, even a piece that has never been painted waits for the next frame."""


def _blurred(shape: Surface, colour: str, pad: int, softness: float) -> Surface:
    """A soft silhouette, `pad` larger all round. It is blurred while small, which is far quicker."""
    shrink = max(1.0, softness / 1.5)
    size = shape.width + 2 * pad, shape.height + 2 * pad
    small = blank(size[0] / shrink, size[1] / shrink)
    inner = max(1, round(shape.width / shrink)), max(1, round(shape.height / shrink))
    resize = pygame.transform.scale if shape.width * shape.height > 90_000 else pygame.transform.smoothscale
    small.blit(resize(shape, inner), ((small.width - inner[0]) / 2, (small.height - inner[1]) / 2))
    return pygame.transform.smoothscale(pygame.transform.box_blur(tinted(small, colour), 2), size)


def dressed(image: Surface, height: float, glow: str, unit: float) -> Surface:
    """The picture in the middle of its shadow, which falls to the lower right, and its glow."""
    if not height and not glow:
        return image
    drop = height * unit
    pad = round(max(drop * 2.4 + 3 if height else 0, 17 * unit if glow else 0))
    whole = blank(image.width + 2 * pad, image.height + 2 * pad)
    if glow:
        halo = _blurred(image, glow, pad, 7 * unit)
        whole.fblits([(halo, (0, 0)), (halo, (0, 0))])
    if height:
        whole.blit(_blurred(image, "#00000050" if glow else "#00000098", pad, drop * 0.75), (drop * 0.6, drop))
    if glow:
        rim, reach = tinted(image, glow), max(1, round(2 * unit))
        whole.fblits([(rim, (pad + dx, pad + dy)) for dx in (-reach, reach) for dy in (-reach, reach)])
    whole.blit(image, (pad, pad))
    return whole


def _on_shadow(image: Surface, shadow: Surface, offset: Point) -> Surface:
    """The picture in the middle of a surface that also holds its own shadow."""
    pad_x = max(0, ceil(abs(offset[0]) + (shadow.width - image.width) / 2))
    pad_y = max(0, ceil(abs(offset[1]) + (shadow.height - image.height) / 2))
    whole = blank(image.width + 2 * pad_x, image.height + 2 * pad_y)
    whole.blit(shadow, shadow.get_rect(center=(whole.width / 2 + offset[0], whole.height / 2 + offset[1])))
    whole.blit(image, (pad_x, pad_y))
    return whole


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

    def begin(self, unit: float, *, hurried: bool, in_full: bool) -> bool:
        """Start a frame, and say whether all that was painted before is out of date."""
        style = unit, language(), comfort.text_size
        stale, self._style, self.unit = style != self._style, style, unit
        if stale:
            self._kept.clear()
            self._widths.clear()
            self._bytes = 0
        self._rough.clear()
        self.unsharp = False
        self._deadline = float("inf") if in_full else 0 if hurried else perf_counter() + PAINTING_TIME
        self._last_moment = float("inf") if in_full else perf_counter() + PAINTING_TIME + MOST_PAINTING
        return stale

    def _recall(self, key: Hashable) -> Surface | None:
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
        return surface

    def _keep(self, key: Hashable, surface: Surface) -> Surface:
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
            return self._finished(look, self.plain(look, pixels), angle, height, ""), wanted / pixels
        kind = look, angle % 360, height, glow
        surface = self._recall((kind, pixels))
        if surface is None:
            earlier = self._widths.get(kind)
            if earlier and perf_counter() > self._deadline and (rough := self._recall((kind, earlier))) is not None:
                self.unsharp = True
                return rough, wanted / earlier
            if perf_counter() > self._last_moment:
                self.unsharp = self.postponed = True
                return None, 1
            kept = self._recall((look, pixels))
            image = kept if kept is not None else look.painted(pixels / look.size[0]).surface
            surface = self._keep((kind, pixels), self._finished(look, image, angle, height, glow))
        self._widths[kind] = pixels
        return surface, wanted / pixels

    def _finished(self, look: Look, image: Surface, angle: float, height: float, glow: str) -> Surface:
        """A look's picture turned, and given its edge, shadow and glow."""
        scale = image.width / look.size[0]
        image = turned(image, angle)
        if look.thickness:
            image = thickened(image, look.thickness * scale)
        cast = look.shadow(scale, angle) if height and not glow else None
        image = dressed(image, 0 if cast else height, glow, self.unit)
        return _on_shadow(image, *cast) if cast else image

    def rough(self, surface: Surface, factor: float) -> Surface:
        key = surface, factor
        if key not in self._rough:
            self._rough[key] = pygame.transform.scale_by(surface, factor)
        return self._rough[key]

    def moving(self, look: Look, pose: Pose, rest_width: float, height: float) -> tuple[Surface, Surface | None, Point]:
        """A piece under way, its shadow, and how far from the piece that falls."""
        look, angle = look.posed(pose.angle)
        width = pose.width * (1 + 0.08 * pose.lift)
        pixels = max(1, round(width if look.is_passing else rest_width))
        while pixels * 1.3 < width:
            pixels *= 2
        image = self.plain(look, min(pixels, LARGEST_SIDE))
        zoom = width / image.width
        if pose.squash < 1:
            image = pygame.transform.scale(image, (max(1, round(image.width * pose.squash)), image.height))
            light = round(255 * (0.5 + 0.5 * pose.squash))
            image.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        if abs(zoom - 1) > 0.01 or angle % 90:
            image = pygame.transform.rotozoom(image, -angle, zoom)
        else:
            image = turned(image, angle)
        if look.thickness:
            image = thickened(image, look.thickness * width / look.size[0], slant_while_turning(angle, pose.squash))
        if not height or not image.width or not image.height:
            return image, None, (0, 0)
        fall = 16 * pose.lift * self.unit
        if cast := look.shadow(pose.width / look.size[0], angle):
            shadow, (x, y) = cast
            return image, shadow, (x + fall * 0.6, y + fall)
        softness = (height * 0.75 + 6 * pose.lift) * self.unit
        fall += height * self.unit
        return image, _blurred(image, "#00000080", round(softness * 2 + 2), softness), (fall * 0.6, fall)
