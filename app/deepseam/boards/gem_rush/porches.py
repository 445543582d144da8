"""How the tags of the doors that open on one empty space share it, with their gems as large as can be."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from deepseam.boards.gem_rush.geometry import TILE
from deepseam.rules.core.grids import SQUARE_STEPS

PITCH = 47
"""The room for one gem, where tags do not crowd each other."""
RIM = 3
_ON_THE_STEP, _CROWDED_ON_THE_STEP = 4, 18
"""How far a tag lies over its own doorway."""


class Berth(NamedTuple):
    along: int
    """How many gems lie side by side along the wall."""
    pitch: float
    x: float
    y: float
    """The tag's middle, from that of the space."""


def _berths(count: int, side: int, pitch: float, overlap: float) -> list[tuple[Berth, FRect]]:
    """The ways for a tag to lie against its doorway, the tidiest first."""
    outward, found = Vector2(SQUARE_STEPS[side]), []
    tidy = count if count <= 3 else ceil(count / 2)
    for along in sorted(range(1, count + 1), key=lambda along: abs(along - tidy)):
        long, deep = along * pitch + 2 * RIM, ceil(count / along) * pitch + 2 * RIM
        if max(long, deep) > TILE:
            continue
        slack = min(TILE - long, long) / 2
        for shift in (0, -slack, slack):
            middle = outward * ((TILE - deep) / 2 + overlap) + outward.rotate(90) * shift
            box = FRect((0, 0), (deep, long) if side % 2 else (long, deep)).move_to(center=middle)
            found.append((Berth(along, pitch, middle.x, middle.y), box))
    return found


def _apart(options: Sequence[list[tuple[Berth, FRect]]], taken: list[FRect]) -> tuple[Berth, ...] | None:
    if not options:
        return ()
    for berth, box in options[0]:
        if box.collidelist(taken) < 0 and (rest := _apart(options[1:], [*taken, box])) is not None:
            return berth, *rest
    return None


@cache
def share(tags: tuple[tuple[int, int], ...]) -> tuple[Berth, ...]:
    """A berth for each tag, given as how many things it shows and the side of the space that its door is on."""
    overlap, pitch = _ON_THE_STEP if len(tags) == 1 else _CROWDED_ON_THE_STEP, PITCH
    while (berths := _apart([_berths(count, side, pitch, overlap) for count, side in tags], [])) is None:
        pitch -= 2
    return berths
