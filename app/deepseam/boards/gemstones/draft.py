"""A choice of gems that has been begun on the table and not yet committed."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.rules.gemstones import View

Draft = tuple[int, ...]
"""The places in a cart or the dish of the gems chosen so far: those to take, or in the evening those to keep.

On a turn, it is the place in the hand of a card that waits for its gem to be chosen.
"""


def drafted(sight: Sight[View]) -> Draft:
    return sight.draft or ()


def without(draft: Draft, place: int) -> Draft | None:
    """The draft once a gem is put back; None if that was its only one."""
    return tuple(other for other in draft if other != place) or None
