"""Reading pictures as a game is set out, so that none holds up the frame that first needs it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from deepseam.folders import shipped
from deepseam.table.art.canvas import Look
from deepseam.table.art.models import Model, Standing, baked
from deepseam.table.art.sprites import is_dyed, picture

_GLANCE = 0.1
"""A look is painted at this scale only to have its files read."""


def _read(look: Look) -> None:
    look.painted(_GLANCE)
    look.shadow(_GLANCE, 0)


@lru_cache(maxsize=2)
def load_folder(folder: str) -> None:
    """Its drawings, and its models but those that wait for a colour."""
    home = shipped("sprites") / folder
    for path in home.glob("*.??g"):
        picture(f"{folder}/{path.stem}")
    for name in (f"{folder}/{path.stem}" for path in home.glob("models/*.json")):
        for heading in () if is_dyed(name) else baked(name).headings:
            _read(Model(name, 40, heading=heading))


def load_figures(looks: Iterable[Look]) -> None:
    """Those among the looks, facing every way."""
    for figure in {look for look in looks if isinstance(look, Standing)}:
        for heading in (0, 90, 180, 270):
            _read(figure.facing(heading))
