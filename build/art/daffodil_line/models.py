"""The Daffodil Line's modelled pieces."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from art.daffodil_line.engines import engines
from art.daffodil_line.fittings import fittings
from art.daffodil_line.goods import cubes, goods
from art.daffodil_line.sack import sack
from art.solid.sculpt import Sculpt


def models() -> Iterator[Sculpt]:
    yield from goods()
    for cube in cubes():  # Square to the reader, so that a small emblem can be read.
        yield replace(cube, name=cube.name.replace("cube", "icon"), headings=(8,), tilt=24)
    yield from engines()
    yield from fittings()
    yield sack()
