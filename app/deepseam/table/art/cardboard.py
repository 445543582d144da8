"""Thick cardboard: a cut edge and a bevel for a picture of any outline."""

from __future__ import annotations

from math import ceil, sqrt

import pygame
from pygame import Color, Surface, Vector2

from deepseam.table.art.canvas import Canvas, Wrapper, blank, tinted

SLANT = Vector2(0.4, 1)
"""Where the foot of an edge is seen on the screen, for each pixel of thickness."""
CORE, FOOT = Color("#ad9672"), Color("#4f3e2b")
_MOST_PLIES = 5


class Cardboard(Wrapper, frozen=True):
    """Another look, printed on card that is `depth` units thick."""

    depth: float = 5

    @property
    def thickness(self) -> float:
        return self.depth

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)


def _bevelled(face: Surface, outline: Surface, width: int) -> Surface:
    face = face.copy()
    for colour, shift in (("#fff4dc70", width), ("#160e0880", -width)):
        rim = tinted(face, colour)
        rim.blit(outline, (shift, shift), special_flags=pygame.BLEND_RGBA_SUB)
        face.blit(rim)
    return face


def thickened(face: Surface, thickness: float, slant: Vector2 = SLANT) -> Surface:
    """The face in the middle of a surface that also holds its edge, `thickness` pixels deep."""
    reach = slant * thickness
    pad = Vector2(ceil(abs(reach.x)), ceil(abs(reach.y)))
    whole = blank(face.width + 2 * pad.x, face.height + 2 * pad.y)
    plies = max(1, min(_MOST_PLIES, round(reach.length())))
    outline = tinted(face, "#000000")
    for ply in range(plies, 0, -1):
        colour = CORE.lerp(FOOT, (ply / plies) ** 2.5 if plies > 1 else 0.4)
        layer = outline.copy()
        layer.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        whole.blit(layer, round(pad + reach * ply / plies))
    whole.blit(_bevelled(face, outline, max(1, round(thickness / 5))), pad)
    return whole


def slant_while_turning(angle: float, squash: float) -> Vector2:
    """A piece turns over about its own upright, so its edge comes into view at its side."""
    side = Vector2(1, 0).rotate(angle)
    side *= 1 if side.dot(SLANT) >= 0 else -1
    return SLANT * squash + side * 1.6 * sqrt(1 - squash**2)
