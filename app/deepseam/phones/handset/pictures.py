"""The pictures of one phone. A name says all that decides the pixels, and nothing else."""

from __future__ import annotations

from functools import lru_cache
from hashlib import blake2b
from io import BytesIO
from math import sqrt
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Surface

from deepseam import __version__
from deepseam.language import language
from deepseam.table.art.canvas import Canvas, Look, tinted
from deepseam.table.art.looks import Boxed
from deepseam.table.art.sprites import picture
from deepseam.table.render.surface_cache import finished

MOST_PIXELS, LONGEST_SIDE = 900_000, 4000
MOST_NAMES = 6000
QUALITY = 76
GLOW_REACH = 1.3
"""A phone's pieces are small, so their glow is wider than on the big table."""


class Icon(Boxed, frozen=True):
    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.name, self.width / 2, self.height / 2, self.width, self.height)


class Material(Look, frozen=True):
    """One repeat of a cloth or a paper."""

    name: str

    @property
    def size(self) -> tuple[float, float]:
        return picture(self.name).size

    def paint(self, canvas: Canvas) -> None:
        pygame.transform.smoothscale(picture(self.name), canvas.surface.size, canvas.surface)


class Sitting(NamedTuple):
    """A look, as it is to be painted."""

    look: Look
    density: float
    angle: float = 0
    height: float = 0
    glow: str = ""
    """If it has one, only that is painted, to lie under the piece."""


def density_for(look: Look, wanted: float) -> float:
    """Pixels a unit: fewer than wanted for something as large as a map."""
    width, height = (max(1, side) for side in look.size)
    return round(min(wanted, sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / max(width, height)), 3)


def encoded(surface: Surface) -> bytes:
    file = BytesIO()
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    image.save(file, "WEBP", quality=QUALITY, alpha_quality=55, method=2)
    return file.getvalue()


@lru_cache(maxsize=1500)
def _painted(_name: str, sitting: Sitting) -> bytes:
    """Phones share the work."""
    look, density, angle, height, glow = sitting
    face = look.painted(density).surface
    if glow:
        return encoded(tinted(finished(look, face, angle, 0, glow, density * GLOW_REACH), glow[:7]))
    return encoded(finished(look, face, angle, height, "", density))


class Album:
    """It paints only what it has named, so that a phone cannot ask what others were shown."""

    def __init__(self) -> None:
        self._names: dict[tuple[Sitting, str], str] = {}
        self._sittings: dict[str, tuple[Sitting, str]] = {}

    def name(self, sitting: Sitting) -> str:
        key = sitting, language()
        name = self._names.get(key)
        if name is None:
            described = repr((__version__, type(sitting.look).__module__, key))
            name = self._names[key] = blake2b(described.encode(errors="replace"), digest_size=10).hexdigest()
        self._sittings.pop(name, None)
        self._sittings[name] = key
        if len(self._sittings) > MOST_NAMES:
            self._names.pop(self._sittings.pop(next(iter(self._sittings))), None)
        return name

    def icon(self, sprite: str) -> str:
        return self.name(Sitting(Icon(48, 48, sprite), 2))

    def badge(self, colour: str) -> str:
        return self.icon(f"table/badge-{colour}")

    def picture(self, name: str) -> bytes | None:
        sitting, named_in = self._sittings.get(name, (None, ""))
        return _painted(name, sitting) if sitting and named_in == language() else None
