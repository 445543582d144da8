"""What the audits of states and the checks of layouts share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence

from deepseam.rules.core.errors import LayoutError


def failed(checks: Mapping[str, object]) -> list[str]:
    """The complaints whose conditions do not hold."""
    return [complaint for complaint, holds in checks.items() if not holds]


def within(values: Iterable[int], low: int, limit: int) -> bool:
    """Whether every value is from `low` up to, but not including, `limit`."""
    return all(low <= value < limit for value in values)


def miscount(name: str, expected: Iterable[Hashable], *places: Sequence[Hashable]) -> list[str]:
    """A complaint unless the places together hold exactly the expected pieces."""
    wanted, found = Counter(expected), Counter(piece for place in places for piece in place)
    return [] if wanted == found else [f"{name}: missing {dict(wanted - found)}, extra {dict(found - wanted)}"]


def check_ids(entry: str, ids: Iterable[str]) -> None:
    """Raise LayoutError if two entries of a layout share an id."""
    for word, uses in Counter(ids).items():
        if uses > 1:
            raise LayoutError(f"{entry}: the id {word!r} is used {uses} times. Give each its own.")
