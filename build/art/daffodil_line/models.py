"""The Daffodil Line's modelled pieces."""

from __future__ import annotations

from collections.abc import Iterator

from art.daffodil_line.engines import engines
from art.daffodil_line.fittings import fittings
from art.daffodil_line.goods import goods
from art.daffodil_line.sack import sack
from art.solid.sculpt import Sculpt


def models() -> Iterator[Sculpt]:
    yield from goods()
    yield from engines()
    yield from fittings()
    yield sack()
