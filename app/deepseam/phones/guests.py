"""Each person's place for a phone, which follows them from seat to seat and from game to game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from deepseam.match import Seat
from deepseam.phones.link import new_code

Standing = Literal["at-screen", "awaited", "joined", "cut-off"]
"""Where a seat is played. One that is `awaited` is kept for the next phone that scans its code."""


@dataclass
class Place:
    seat: Seat
    code: str = field(default_factory=new_code)
    key: str = ""
    """The secret of the phone that has spent the code."""
    is_kept: bool = False
    """Whether the seat stays away from the big screen though no phone has it."""
    is_there: bool = False

    @property
    def standing(self) -> Standing:
        if self.key:
            return "joined" if self.is_there else "cut-off"
        return "awaited" if self.is_kept else "at-screen"


_SIGNS: tuple[Callable[[Seat], object], ...] = (
    lambda seat: (seat.name, seat.colour, seat.profile),
    lambda seat: seat.profile,
    lambda seat: seat.name,
)
"""What shows that a seat is the same person's, the surest first."""


def follow_people(places: dict[int, Place], seats: Sequence[Seat], *, edited: bool) -> dict[int, Place]:
    """A place for each person's seat: their old one, if they had one.

    If the seats were only `edited`, a seat whose name or colour has changed is still the same person's.
    """
    left = dict(places)
    people = [index for index, seat in enumerate(seats) if seat.owner.bot is None]
    found: dict[int, Place] = {}
    for sign in _SIGNS:
        for index in people:
            alike = [old for old, place in left.items() if sign(place.seat) == sign(seats[index])]
            if index not in found and sign(seats[index]) and alike:
                found[index] = left.pop(index if index in alike else alike[0])
    for index in people:
        if index not in found:
            found[index] = left.pop(index) if edited and index in left else Place(seats[index])
        found[index].seat = seats[index]
    return dict(sorted(found.items()))
