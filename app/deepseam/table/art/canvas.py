"""Painting a piece, in its own units, at whatever scale the screen needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import ClassVar, Literal, NamedTuple

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import Color, Rect, Surface, Vector2

from deepseam.table.art import text
from deepseam.table.art.sprites import picture, sized
from deepseam.table.theme import INK, LEAST_TEXT, TEXT, comfort

Box = tuple[float, float, float, float]
"""Left, top, width, height."""
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
_FINE = 3
"""Shapes are drawn this many times too large and scaled down, to smooth their edges."""


class Lettering(NamedTuple):
    """A text as it was painted, kept so that screens can be checked for fit and legibility."""

    words: str
    rect: Rect
    size: int
    colour: str
    cut: bool
    minor: bool
    outline: str | None = None


def blank(width: float, height: float) -> Surface:
    return Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Surface:
    large = blank(2 * radius * _FINE, 2 * radius * _FINE)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, "white", (radius * _FINE, radius * _FINE), radius * _FINE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def round_corners(surface: Surface, radius: float) -> Surface:
    width, height = surface.size
    r = min(round(radius), width // 2, height // 2)
    if r > 0:
        for x, y, u, v in ((0, 0, 0, 0), (width - r, 0, r, 0), (0, height - r, 0, r), (width - r, height - r, r, r)):
            surface.blit(_disc(r), (x, y), (u, v, r, r), pygame.BLEND_RGBA_MULT)
    return surface


def tinted(surface: Surface, colour: str) -> Surface:
    """The surface's shape in one colour."""
    shape = surface.copy()
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def tiled(name: str, size: tuple[int, int], scale: float) -> Surface:
    """A seamless material repeated over an area."""
    width, height = (max(8, round(side * scale)) for side in picture(name).size)
    surface, tile = blank(*size), sized(name, width, height)
    surface.fblits([(tile, (x, y)) for x in range(0, size[0], width) for y in range(0, size[1], height)])
    return surface


class Look(Struct, frozen=True, cache_hash=True):
    """How a piece looks. Equal looks are painted once, so `paint` may depend only on the (hashable) fields."""

    is_round: ClassVar[bool] = False
    """Pressed within the ellipse in its box, not the whole box."""

    @property
    def size(self) -> tuple[float, float]:
        raise NotImplementedError

    @property
    def thickness(self) -> float:
        """In its own units, for a look that is cut from cardboard. The renderer draws the edge."""
        return 0

    @property
    def is_passing(self) -> bool:
        """It is shown for one frame only, so its picture is never kept, and it has no glow."""
        return False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def painted(self, scale: float) -> Canvas:
        canvas = Canvas(*self.size, scale)
        self.paint(canvas)
        return canvas

    def posed(self, angle: float) -> tuple[Look, float]:
        """What to paint for a piece at this angle on the screen, and how far that picture is to be turned."""
        return self, angle

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        """Its own shadow and the pixels from its centre to the shadow's, or None to have its outline blurred."""
        return None


class Wrapper(Look, frozen=True):
    """A look made from another, whose size, edge, heading and shadow it keeps."""

    look: Look

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size

    @property
    def thickness(self) -> float:
        return self.look.thickness

    @property
    def is_passing(self) -> bool:
        return self.look.is_passing

    def posed(self, angle: float) -> tuple[Look, float]:
        look, angle = self.look.posed(angle)
        return self if look is self.look else replace(self, look=look), angle

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        return self.look.shadow(scale, angle)


class Canvas:
    """All positions are in units from the top left. Colours are `#rrggbb` or `#rrggbbaa`."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.surface = blank(width * scale, height * scale)
        self.lettering: list[Lettering] = []

    @property
    def whole(self) -> Box:
        return 0, 0, self.width, self.height

    def inset(self, by: float) -> Box:
        return by, by, self.width - 2 * by, self.height - 2 * by

    def pixels(self, box: Box) -> Rect:
        left, top = round(box[0] * self.scale), round(box[1] * self.scale)
        right, bottom = round((box[0] + box[2]) * self.scale), round((box[1] + box[3]) * self.scale)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def paste(self, surface: Surface, x: float, y: float, angle: float = 0) -> Rect:
        """Put ready pixels down, centred on a point."""
        if angle:
            surface = turned(surface, angle)
        rect = surface.get_rect(center=(round(x * self.scale), round(y * self.scale)))
        self.surface.blit(surface, rect)
        return rect

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        *,
        angle: float = 0,
        tint: str | None = None,
        alpha: float = 1,
    ) -> None:
        """A picture centred on a point, keeping its proportions within `width` and `height`."""
        natural = picture(name).size
        factor = min(width / natural[0], height / natural[1] if height else 1e9) * self.scale
        image = sized(name, round(natural[0] * factor), round(natural[1] * factor))
        if tint:
            image = tinted(image, tint)
        if alpha < 1:
            image = image.copy()
            image.fill((255, 255, 255, round(alpha * 255)), special_flags=pygame.BLEND_RGBA_MULT)
        self.paste(image, x, y, angle)

    def picture(self, name: str, box: Box, radius: float = 0, *, stretch: bool = False) -> None:
        """A picture that fills a box, cropped to it or else stretched."""
        rect, source = self.pixels(box), picture(name)
        if not stretch:
            source = source.subsurface(rect.fit(source.get_rect()).clip(source.get_rect()))
        image = pygame.transform.smoothscale(source, rect.size)
        self.surface.blit(round_corners(image, radius * self.scale), rect)

    def material(self, name: str, box: Box, radius: float = 0) -> None:
        """A box cut from a seamless material such as `table/paper`."""
        rect = self.pixels(box)
        self.surface.blit(round_corners(tiled(name, rect.size, min(self.scale, 1)), radius * self.scale), rect)

    def rect(self, box: Box, colour: str, radius: float = 0, line: float = 0) -> None:
        """A filled box, or with `line` only its outline."""
        rect = self.pixels(box)
        shape = blank(*rect.size)
        shape.fill(colour)
        round_corners(shape, radius * self.scale)
        edge = max(1, round(line * self.scale))
        if line and min(rect.size) > 2 * edge:
            hole = blank(rect.width - 2 * edge, rect.height - 2 * edge)
            hole.fill((0, 0, 0, 255))
            shape.blit(round_corners(hole, radius * self.scale - edge), (edge, edge), None, pygame.BLEND_RGBA_SUB)
        self.surface.blit(shape, rect)

    def circle(self, x: float, y: float, radius: float, colour: str, line: float = 0) -> None:
        self.rect((x - radius, y - radius, 2 * radius, 2 * radius), colour, radius + 1, line)

    def hollow(self, box: Box, radius: float) -> None:
        """A dip pressed into the surface, for a piece to lie in."""
        left, top, width, height = box
        self.rect((left + 1, top + 1.5, width, height), "#ffffff50", radius, 1.5)
        self.rect(box, "#00000024", radius)
        self.rect(box, "#00000030", radius, 1.5)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self._shape(corners, colour, 0)

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        self._shape(points, colour, width)

    def _shape(self, points: Sequence[Point], colour: str, width: float) -> None:
        spots = [Vector2(point) * self.scale for point in points]
        pad = width * self.scale / 2 + 2
        left, top = int(min(spot.x for spot in spots) - pad), int(min(spot.y for spot in spots) - pad)
        size = ceil(max(spot.x for spot in spots) + pad - left), ceil(max(spot.y for spot in spots) + pad - top)
        fine = _FINE if size[0] * size[1] < 60_000 else 2
        large, ink = blank(size[0] * fine, size[1] * fine), Color(colour)
        large.fill((ink.r, ink.g, ink.b, 0))
        spots = [(spot - (left, top)) * fine for spot in spots]
        if width:
            half = width * self.scale * fine / 2
            for start, end in zip(spots, [*spots[1:], spots[-1]], strict=True):
                pygame.draw.circle(large, ink, start, half)
                if start != end:
                    side = (end - start).normalize().rotate(90) * half
                    pygame.draw.polygon(large, ink, [start + side, end + side, end - side, start - side])
        else:
            pygame.draw.polygon(large, ink, spots)
        self.surface.blit(pygame.transform.smoothscale(large, size), (left, top))

    def look(self, look: Look, x: float, y: float, *, angle: float = 0, zoom: float = 1) -> None:
        """Another look, centred on a point."""
        inner = look.painted(self.scale * zoom)
        rect = self.paste(inner.surface, x, y, angle)
        if not angle:
            self.lettering += [each._replace(rect=each.rect.move(rect.topleft)) for each in inner.lettering]

    def text(
        self,
        words: str,
        box: Box,
        size: float = TEXT,
        colour: str = INK,
        face: text.Face = "text",
        align: Align = "centre",
        *,
        top: bool = False,
        minor: bool = False,
        name: bool = False,
        outline: str | None = None,
    ) -> None:
        """Words wrapped into a box, and shrunk if they must be.

        `minor` text may be small, because a long press or an icon says the same. A player's `name` is
        shortened rather than shrunk.
        """
        if not words:
            return
        words, face = text.printable(words, face)
        rect = self.pixels(box)
        least = min(size, TEXT) if name else min(size, TEXT) * 0.55
        largest = ceil(size * self.scale * comfort.text_size - 0.01)
        smallest = max(1, ceil(least * self.scale - 0.01))
        if not minor and largest >= LEAST_TEXT:
            smallest = max(smallest, LEAST_TEXT)
        fitted = text.fit(words, face, rect.width, rect.height, largest, smallest)
        typeface, pitch = text.font(face, fitted.size), fitted.size * text.LINE_PITCH
        y = rect.top if top else rect.centery - pitch * len(fitted.lines) / 2
        inked = []
        for line in fitted.lines:
            image = typeface.render(line, True, colour) if typeface.size(line)[0] else blank(1, 1)
            slack = rect.width - image.width
            x = rect.left + {"left": 0, "centre": slack // 2, "right": slack}[align]
            line_top = round(y + pitch / 2 + fitted.size * 0.35 - typeface.get_ascent())
            if outline:
                rim, reach = tinted(image, outline), max(1, round(fitted.size / 14))
                steps = (-reach, 0, reach)
                self.surface.fblits([(rim, (x + dx, line_top + dy)) for dx in steps for dy in steps])
            self.surface.blit(image, (x, line_top))
            inked.append(Rect(x, y + pitch * 0.15, image.width, pitch * 0.7))
            y += pitch
        cut = fitted.cut and not name
        self.lettering.append(Lettering(words, inked[0].unionall(inked), fitted.size, colour, cut, minor, outline))


def turned(surface: Surface, angle: float) -> Surface:
    """Turned clockwise, by degrees."""
    if angle % 90 == 0:
        return pygame.transform.rotate(surface, -angle) if angle % 360 else surface
    padded = blank(surface.width + 4, surface.height + 4)
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, 1)
