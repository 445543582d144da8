"""Modelled pieces: pictures baked under one lamp, with their shadows apart and their colour put on here."""

from __future__ import annotations

from functools import lru_cache
from math import cos, radians, sin
from typing import Self

import msgspec
import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from deepseam.table.art.canvas import Box, Canvas, Look, Point, blank, turned
from deepseam.table.art.sprites import model_file, model_layer, model_picture


class Baked(Struct, frozen=True):
    """What is recorded of a model. Lengths are in its picture's pixels, from the top left."""

    size: tuple[int, int]
    ground: Point
    """Where the sculpt's origin is."""
    pixels: float
    """To a unit of the sculpt."""
    tilt: float
    headings: tuple[float, ...]
    period: float
    """For a loose model, the turn after which it looks the same. 0 for one that stands."""
    shadow: Box | None

    def nearest(self, heading: float) -> int:
        period = self.period or 360
        gaps = [abs((heading - each + period / 2) % period - period / 2) for each in self.headings]
        return gaps.index(min(gaps))


@lru_cache(maxsize=512)
def baked(name: str) -> Baked:
    return msgspec.json.decode(model_file(name, "json").read_bytes(), type=Baked)


@lru_cache(maxsize=512)
def _small_shadow(name: str, index: int, quarter: int) -> tuple[Surface, FRect]:
    """Cropped, with the box that it covers about the middle of the model's picture."""
    record, sides = baked(name), model_layer(name, f"{index}.shadow")
    left, top, width, _height = record.shadow or (0, 0, 0, 0)
    rows = sides.height // (1 if record.period else 4)
    whole = sides.subsurface(0, quarter * rows, sides.width, rows)
    inked = whole.get_bounding_rect(3).inflate(2, 2).clip(whole.get_rect())
    zoom = width / whole.width
    corner = Vector2(left, top) + Vector2(inked.topleft) * zoom - Vector2(record.size) / 2
    return whole.subsurface(inked).copy(), FRect(corner, Vector2(inked.size) * zoom)


@lru_cache(maxsize=64)
def _shadow(name: str, index: int, width: int, angle: int) -> tuple[Surface, Point]:
    """For the model shown `width` pixels wide."""
    record = baked(name)
    small, box = _small_shadow(name, index, 0 if record.period else round(angle / 90) % 4)
    zoom = width / record.size[0]
    fineness = zoom * box.w / small.width
    small = turned(small, angle)
    size = max(1, round(small.width * fineness)), max(1, round(small.height * fineness))
    x, y = Vector2(box.center).rotate(angle) * zoom
    return pygame.transform.smoothscale(small, size), (x, y)


class Model(Look, frozen=True):
    """The model `folder/name`. Its box holds it at every heading."""

    name: str
    width: float
    colour: str = "#ffffff"
    """For its dyed parts."""
    heading: float = 0
    """Degrees clockwise: at 0 it faces the player, at 90 the left. The nearest that was baked is shown."""
    front: bool = False
    """Only its near wall, to be laid on the same spot over what it holds."""

    @property
    def size(self) -> tuple[float, float]:
        width, height = baked(self.name).size
        return self.width, self.width * height / width

    def offset(self, x: float = 0, y: float = 0, z: float = 0) -> Point:
        """How far from the look's centre a point of the sculpt is shown: by default, the point that it stands on."""
        record = baked(self.name)
        across, away = Vector2(x, y).rotate(-record.headings[record.nearest(self.heading)])
        up = away * cos(radians(record.tilt)) + z * sin(radians(record.tilt))
        pixel = Vector2(record.ground) + Vector2(across, -up) * record.pixels - Vector2(record.size) / 2
        return pixel.x * self.width / record.size[0], pixel.y * self.width / record.size[0]

    def paint(self, canvas: Canvas) -> None:
        image = model_picture(self.name, baked(self.name).nearest(self.heading), self.colour, self.front)
        pygame.transform.smoothscale(image, canvas.surface.size, canvas.surface)

    def posed(self, angle: float) -> tuple[Self, float]:
        record = baked(self.name)
        if not record.period:
            return self, angle
        return replace(self, heading=record.headings[record.nearest(self.heading + angle)]), 0

    def shadow(self, scale: float, angle: float) -> tuple[Surface, Point] | None:
        record = baked(self.name)
        if self.front or not record.shadow:
            return blank(1, 1), (0, 0)
        return _shadow(self.name, record.nearest(self.heading), round(scale * self.width), round(angle))


class Standing(Look, frozen=True, kw_only=True):
    """A figure: it hops from place to place, and faces the way that it goes."""

    heading: float = 0

    @property
    def foot(self) -> float:
        """How far below its centre the middle of its base is."""
        raise NotImplementedError

    @property
    def is_lying(self) -> bool:
        return False

    def facing(self, heading: float) -> Self:
        return replace(self, heading=heading)


def width_at(name: str, scale: float) -> float:
    """The width at which a unit of the sculpt takes `scale` units, so that several models keep their proportions."""
    record = baked(name)
    return record.size[0] / record.pixels * scale


def paint_standing(canvas: Canvas, model: Model, x: float, y: float) -> None:
    """A model with its shadow as part of another look, standing on a point."""
    across, down = model.offset()
    if cast := model.shadow(canvas.scale, 0):
        image, (dx, dy) = cast
        canvas.paste(image, x - across + dx / canvas.scale, y - down + dy / canvas.scale)
    canvas.look(model, x - across, y - down)
