"""The host's logo and slides, decoded and made small. A bad one is named and skipped."""

from __future__ import annotations

import logging
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from deepseam.files.reading import FileError
from deepseam.language import language
from deepseam.storage.kiosk_settings import MOST_SLIDES
from deepseam.storage.pictures import damaged, picture_path, read_picture
from deepseam.table.art.canvas import Canvas, blank, round_corners, turned
from deepseam.table.art.looks import Boxed, paint_plate

SMALL = 560
"""Pixels along the longer side of a logo or a thumbnail."""
_log = logging.getLogger(__name__)


def load_picture(name: str, longest: int) -> Surface:
    """With no side over `longest` pixels, or FileError."""
    picture = read_picture(name)
    try:
        image = pygame.image.load(BytesIO(picture.content))
    except (pygame.error, MemoryError):
        raise damaged(name) from None
    if image.get_bitsize() < 24 or image.get_colorkey():
        plain, image = image, blank(*image.size)
        image.blit(plain)
    zoom = min(1, longest / max(image.size))
    image = pygame.transform.smoothscale(image, [max(1, round(side * zoom)) for side in image.size])
    return turned(image.convert(blank(1, 1)), picture.turn)


def small_picture(name: str) -> Surface | str:
    """The picture, or what is wrong with it. It is read again only once its file has changed."""
    try:
        path = picture_path(name)
        status = path.stat()
        version = path, status.st_mtime_ns, status.st_ctime_ns, status.st_size
    except (FileError, OSError):
        version = None
    return _small_picture(name, version, language())


@lru_cache(maxsize=MOST_SLIDES + 4)
def _small_picture(name: str, _version: tuple[Path, int, int, int] | None, _language: str) -> Surface | str:
    try:
        return load_picture(name, SMALL)
    except FileError as error:
        _log.warning("A picture is skipped. %s", error)
        return str(error)


class Print(Boxed, frozen=True):
    """A picture on a card that sets it off: a dark one if the picture is pale and has no ground of its own."""

    picture: Surface
    margin: float = 10

    @classmethod
    def within(cls, picture: Surface, width: float, height: float, margin: float = 10) -> Print:
        zoom = min((width - 2 * margin) / picture.width, (height - 2 * margin) / picture.height)
        return cls(picture.width * zoom + 2 * margin, picture.height * zoom + 2 * margin, picture, margin)

    def paint(self, canvas: Canvas) -> None:
        rect = canvas.pixels(canvas.inset(self.margin))
        image = pygame.transform.smoothscale(self.picture, rect.size)
        paint_plate(canvas, "plaque" if _is_pale_cutout(image) else "card", 12)
        canvas.surface.blit(round_corners(image, 4 * canvas.scale), rect)


def _is_pale_cutout(image: Surface) -> bool:
    glance = pygame.transform.scale(image, (32, 32))
    pixels = [glance.get_at((x, y)) for x in range(32) for y in range(32)]
    inked = [pixel.grayscale().r for pixel in pixels if pixel.a > 128]
    return len(inked) < 0.95 * len(pixels) and sum(inked) > 150 * len(inked)
