"""A frame as a list of blits, and painting the parts of the screen where that list has changed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

MOST_PATCHES, MOST_CHANGES = 24, 240
WORTH_SKIPPING = 120_000
"""Pixels from which it pays to leave out what an opaque piece hides."""
Order = tuple[int, float, int]
_cores: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()


class Stroke(NamedTuple):
    """One blit."""

    order: Order
    surface: Surface
    rect: tuple[int, int, int, int]
    """On the screen."""
    area: tuple[int, int, int, int]
    """Of the surface."""
    alpha: int


def stroke_at(order: Order, surface: Surface, x: float, y: float, clip: Rect, alpha: float = 1) -> Stroke | None:
    """A picture centred on a point, as far as it lies within `clip`."""
    width, height = surface.size
    left, top = round(x - width / 2), round(y - height / 2)
    u, v, across, down = clip.clip(left, top, width, height)
    if not across:
        return None
    return Stroke(order, surface, (u, v, across, down), (u - left, v - top, across, down), round(alpha * 255))


def patches_over(changed: set[Stroke]) -> list[Rect]:
    """A few rectangles, none overlapping, that cover all the strokes."""
    rects = [Rect(stroke.rect) for stroke in changed]
    if len(rects) > MOST_CHANGES:
        return [rects[0].unionall(rects)]
    patches, reach = _merged(rects, 0), 16
    while len(patches) > MOST_PATCHES:
        patches, reach = _merged(patches, reach), 2 * reach
    return patches


def _merged(rects: list[Rect], reach: int) -> list[Rect]:
    """Those that come this near to each other are made one."""
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.inflate(reach, reach).collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    return patches


def _core(stroke: Stroke) -> Rect:
    """The middle of a large stroke, if that is opaque: a map, a sheet or a well within its edge and shadow."""
    surface = stroke.surface
    if surface not in _cores:
        _cores[surface] = Rect()
        for edge in (16, 48, 112):
            inner = surface.get_rect().inflate(-2 * edge, -2 * edge)
            if min(inner.size) > 0 and _opaque(surface.subsurface(inner)):
                _cores[surface] = inner
                break
    return _cores[surface].move(stroke.rect[0] - stroke.area[0], stroke.rect[1] - stroke.area[1]).clip(stroke.rect)


def _opaque(surface: Surface) -> bool:
    right, bottom = surface.width - 1, surface.height - 1
    if any(surface.get_at(corner).a < 255 for corner in ((0, 0), (right, 0), (0, bottom), (right, bottom))):
        return False
    return pygame.mask.from_surface(pygame.transform.scale(surface, (160, 90)), 254).count() == 160 * 90


def _round(outer: Rect, inner: Rect) -> list[Rect]:
    """What is left of a rectangle without one inside it."""
    sides = (
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [side for side in sides if side]


def repaint(screen: Surface, backdrop: Surface, strokes: Sequence[Stroke], patches: list[Rect]) -> None:
    """Paint each patch from the lowest thing that shows in it. `strokes` are in order, from the bottom up."""
    rects = [stroke.rect for stroke in strokes]
    while patches:
        patch = patches.pop()
        touched, hidden = patch.collidelistall(rects), False
        for place in range(len(touched) - 1, -1, -1) if patch.width * patch.height > WORTH_SKIPPING else ():
            stroke = strokes[touched[place]]
            if stroke.rect[2] * stroke.rect[3] > WORTH_SKIPPING and stroke.alpha == 255:
                inner = _core(stroke).clip(patch)
                if inner.width * inner.height > WORTH_SKIPPING:
                    patches += _round(patch, inner)
                    patch, touched, hidden = inner, touched[place:], True
                    break
        screen.set_clip(patch)
        if not hidden:
            screen.blit(backdrop, patch, patch)
        for index in touched:
            _order, surface, rect, area, alpha = strokes[index]
            if alpha < 255 or hidden:
                surface.set_alpha(None if hidden else alpha)
                screen.blit(surface, rect, area)
                surface.set_alpha(255)
                hidden = False
            else:
                screen.blit(surface, rect, area)
    screen.set_clip(None)
