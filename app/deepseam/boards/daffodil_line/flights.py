"""How goods fly between the mats, the board and the bag."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from deepseam.boards import Spread
from deepseam.boards.cues import Change
from deepseam.boards.daffodil_line.looks import loose_good
from deepseam.boards.daffodil_line.setting import Setting, sound_of
from deepseam.boards.daffodil_line.things import (
    Bag,
    GoodsOf,
)
from deepseam.rules.daffodil_line import CUBES, DaffodilLine, View
from deepseam.table.model.cues import Cue, Play, Put, Take
from deepseam.table.model.pieces import Piece

FLIGHT, APART, MOST_FLYING = 0.38, 0.09, 8
RISING = 0.24
"""Seconds for a cube to come up out of the bag."""


@dataclass
class LineChange(Change[DaffodilLine, View]):
    """With the two tables as laid out, and a count that gives flying goods their ids."""

    old: Spread
    new: Spread
    flights: int = 0

    @cached_property
    def setting(self) -> Setting:
        return Setting(self.new, self.game, self.after)

    @cached_property
    def lying(self) -> dict[str, Piece]:
        """The pieces of either table, by id."""
        return {piece.id: piece for piece in (*self.old.pieces, *self.new.pieces)}

    @cached_property
    def in_yard(self) -> dict[str, int]:
        """How many of each good the cues so far have left there."""
        return dict(zip(CUBES, self.before.view.yard, strict=False))

    @cached_property
    def staying(self) -> set[str]:
        return {piece.id for piece in self.new.pieces}


def _fly(change: LineChange, good: str, count: int, start: str, end: str, *, spent: bool = False) -> list[Cue]:
    """Goods go one after another from one place to another. Cubes that are spent there go on into the bag."""
    if not count:
        return []
    change.flights += 1
    look = loose_good(good, 36)
    names = [f"flying:{change.flights}:{index}" for index in range(min(count, MOST_FLYING))]
    flying = [Piece(name, look, change.lying[end].at, layer=20, sound=sound_of(good)) for name in names]
    return [
        *(Put(piece, start, seconds=FLIGHT, wait=APART) for piece in flying),
        Play(wait=FLIGHT - APART + (RISING if start == Bag().id else 0)),
        *(Take(name, Bag().id if spent and good in CUBES else None) for name in names),
    ]


def gaining(change: LineChange, seat: int, good: str, count: int, start: str) -> list[Cue]:
    heap = GoodsOf(seat, good).id
    return [*_fly(change, good, count, start, heap), Put(heap)]


def paying(change: LineChange, seat: int, paid: Mapping[str, int], end: str) -> list[Cue]:
    cues: list[Cue] = []
    for good, count in paid.items():
        heap = GoodsOf(seat, good).id
        cues += [Put(heap), *_fly(change, good, count, heap, end, spent=True)]
    return cues
