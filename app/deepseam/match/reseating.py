"""Changing who sits where before a game, so that colours stay apart and no bot wears another's face."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.match.seats import CHARACTERS, COLOURS, Colour, Seat


def colours_for(most_players: int) -> tuple[Colour, ...]:
    """Every game has pieces in six colours, and more only if it has more seats."""
    return COLOURS[: max(6, most_players)]


def with_guest(seats: Sequence[Seat]) -> list[Seat]:
    taken = {seat.colour for seat in seats}
    guest = Seat(colour=next(colour for colour in COLOURS if colour not in taken))
    return with_seat([*seats, guest], len(seats), guest)


def with_seat(seats: Sequence[Seat], index: int, who: Seat) -> list[Seat]:
    """Whoever has the colour that `who` takes gets the seat's old one."""
    old = seats[index].colour
    changed = [replace(seat, colour=old) if seat.colour == who.colour else seat for seat in seats]
    changed[index] = who
    return _in_own_faces(changed)


def with_profile(seats: Sequence[Seat], index: int, who: Seat) -> list[Seat]:
    """A profile gets its colour from a guest or a bot, but not from a profile that sat down first.

    If it sits elsewhere already, the two seats change places.
    """
    changed = list(seats)
    for other, seat in enumerate(seats):
        if other != index and seat.profile == who.profile:
            changed[index], changed[other] = seat, seats[index]
            return changed
    if any(seat.profile and seat.colour == who.colour for seat in changed[:index] + changed[index + 1 :]):
        who = replace(who, colour=seats[index].colour)
    return with_seat(seats, index, who)


def place_for_profile(seats: Sequence[Seat], most: int) -> int | None:
    """The first seat that nobody has made their own, or a new one, or else the last bot's."""
    blank = [index for index, seat in enumerate(seats) if not (seat.bot or seat.name or seat.profile)]
    new = [len(seats)] if len(seats) < most else []
    bots = [index for index, seat in enumerate(seats) if seat.bot]
    return next(iter([*blank, *new, *reversed(bots)]), None)


def _in_own_faces(seats: list[Seat]) -> list[Seat]:
    """People may share a character that they chose. Bots, and guests who chose none, step aside."""
    settled = {index for index, seat in enumerate(seats) if seat.character and not seat.bot}
    for index, seat in enumerate(seats):
        if index not in settled and any(seats[other].figure == seat.figure for other in settled):
            worn = {each.figure for each in seats}
            seats[index] = replace(seat, character=next(each for each in CHARACTERS if each not in worn))
        settled.add(index)
    return seats
