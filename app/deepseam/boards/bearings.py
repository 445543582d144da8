"""Where a cell lies, in words, in a mine that grows from its entrance."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.language import N_, _

_BEARINGS = {
    (0, 0): N_("at the entrance"),
    (0, -1): N_("north of the entrance"),
    (1, -1): N_("north-east of the entrance"),
    (1, 0): N_("east of the entrance"),
    (1, 1): N_("south-east of the entrance"),
    (0, 1): N_("south of the entrance"),
    (-1, 1): N_("south-west of the entrance"),
    (-1, 0): N_("west of the entrance"),
    (-1, -1): N_("north-west of the entrance"),
}


def bearing(place: Sequence[int]) -> str:
    x, y = place[:2]
    reach = max(abs(x), abs(y), 1)
    return _(_BEARINGS[round(x / reach), round(y / reach)])
