"""The baked pictures."""

from __future__ import annotations

import re
from functools import lru_cache

import pygame

from deepseam.folders import shipped

_NAME = re.compile(r"[a-z_]+/[a-z0-9-]{1,60}")


@lru_cache(maxsize=512)
def has_picture(name: str) -> bool:
    """Whether there is such a sprite. A name made from a layout's words can never lead out of the folder."""
    return bool(_NAME.fullmatch(name)) and any(
        (shipped("sprites") / f"{name}{suffix}").is_file() for suffix in (".png", ".jpg")
    )


@lru_cache(maxsize=256)
def picture(name: str) -> pygame.Surface:
    """The sprite `folder/name`, with an alpha channel. It is shared: draw on a copy."""
    path = shipped("sprites") / f"{name}.png"
    loaded = pygame.image.load(path if path.is_file() else path.with_suffix(".jpg"))
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=256)
def sized(name: str, width: int, height: int) -> pygame.Surface:
    """The sprite scaled smoothly. It is shared: draw on a copy."""
    return pygame.transform.smoothscale(picture(name), (max(1, width), max(1, height)))


@lru_cache(maxsize=1)
def load_ahead(folder: str) -> None:
    """Read a game's pictures as it is set out, so that none holds up the frame that first needs it."""
    for path in (shipped("sprites") / folder).glob("*.??g"):
        picture(f"{folder}/{path.stem}")
