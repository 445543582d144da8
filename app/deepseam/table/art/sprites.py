"""The baked pictures."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

import pygame

from deepseam.folders import shipped
from deepseam.table.theme import SEAT_COLOURS

_NAME = re.compile(r"[a-z_]+/[a-z0-9-]{1,60}")


def _loaded(path: Path) -> pygame.Surface:
    return pygame.image.load(path).convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _drawing_file(name: str) -> Path | None:
    paths = (shipped("sprites") / f"{name}{suffix}" for suffix in (".png", ".jpg"))
    return next((path for path in paths if path.is_file()), None)


def model_file(name: str, ending: str) -> Path:
    folder, model = name.split("/")
    return shipped("sprites") / folder / "models" / f"{model}.{ending}"


def model_layer(name: str, layer: str) -> pygame.Surface:
    return _loaded(model_file(name, f"{layer}.webp"))


@lru_cache(maxsize=512)
def is_dyed(name: str) -> bool:
    return model_file(name, "0.dye.webp").is_file()


def model_picture(name: str, index: int, colour: str, front: bool = False) -> pygame.Surface:
    """A model at one of its headings, with its dyed parts in a colour. It is shared: draw on a copy."""
    return _model_picture(name, index, colour if is_dyed(name) else "", front)


@lru_cache(maxsize=320)
def _model_picture(name: str, index: int, colour: str, front: bool) -> pygame.Surface:
    image = model_layer(name, f"{index}.front" if front else f"{index}")
    if colour:
        dye, wash = model_layer(name, f"{index}.dye"), image.copy()
        wash.fill(colour)
        dye.blit(wash, special_flags=pygame.BLEND_RGB_MULT)
        image.blit(dye, special_flags=pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=512)
def has_picture(name: str) -> bool:
    """Whether there is such a sprite. A name made from a layout's words can never lead out of the folder."""
    return bool(_NAME.fullmatch(name)) and (bool(_drawing_file(name)) or model_file(name, "json").is_file())


@lru_cache(maxsize=256)
def picture(name: str) -> pygame.Surface:
    """The drawing `folder/name` or else that model, with an alpha channel. It is shared: draw on a copy."""
    if path := _drawing_file(name):
        return _loaded(path)
    model = model_picture(name, 0, SEAT_COLOURS["red"])
    return model.subsurface(model.get_bounding_rect())


@lru_cache(maxsize=256)
def sized(name: str, width: int, height: int) -> pygame.Surface:
    """The sprite scaled smoothly. It is shared: draw on a copy."""
    return pygame.transform.smoothscale(picture(name), (max(1, width), max(1, height)))
