"""Choosing the seating for a window."""

from __future__ import annotations

from deepseam.table.layout.flat import Flat, Places, places_round
from deepseam.table.layout.screen import is_phone, is_portrait
from deepseam.table.layout.seating import Needs, Seating
from deepseam.table.layout.upright import Phone, Tall, Wide


def seating_for(
    size: tuple[int, int],
    needs: Needs,
    players: int,
    focus: int,
    *,
    flat: bool,
    holds: bool,
    places: Places = (),
    vacant: Places = (),
) -> Seating:
    """`holds` is whether the focus seat has anything in its hand. Nobody sits round a phone."""
    if is_phone(size):
        return Phone(size, needs, players, focus, holds=holds)
    if flat:
        return Flat(size, needs, places or places_round(size, players), focus, vacant)
    if is_portrait(size):
        return Tall(size, needs, players, focus, holds=holds)
    return Wide(size, needs, players, focus, holds=holds)
