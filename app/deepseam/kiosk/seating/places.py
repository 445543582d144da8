"""The places round a flat screen. Each has its own colour, so a seat's colour says where its visitor stands."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from pygame import FRect, Vector2

from deepseam.match import Match
from deepseam.match.seats import COLOURS
from deepseam.rules.registry import game_type
from deepseam.table.layout.flat import Places, places_round
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, left_of, opposite, right_of, seen_from

SIDES = BOTTOM, LEFT, TOP, RIGHT


def nearest_side(size: tuple[int, int], point: Vector2) -> int:
    away = {BOTTOM: size[1] - point.y, LEFT: point.x, TOP: point.y, RIGHT: size[0] - point.x}
    return min(SIDES, key=away.__getitem__)


def places_for(size: tuple[int, int], game: str) -> Places:
    """As many as the game can seat."""
    return places_round(size, game_type(game).player_counts[-1])


def places_of(size: tuple[int, int], match: Match) -> Places:
    """None if a seat has a colour that no place has."""
    places, numbers = places_for(size, match.game.id), [COLOURS.index(seat.colour) for seat in match.seats]
    return [places[number] for number in numbers] if max(numbers) < len(places) else ()


def vacant_places(size: tuple[int, int], match: Match) -> Places:
    """While a bot plays: a free place at each side that has no seat, or only one person's."""
    taken, vacant = places_of(size, match), {}
    if not taken or not any(seat.bot for seat in match.seats):
        return ()
    for side, number in places_for(size, match.game.id):
        here = [seat for seat, place in zip(match.seats, taken, strict=True) if place[0] == side]
        if (side, number) not in taken and len(here) <= 1 and not any(seat.bot for seat in here):
            vacant[side] = number
    return list(vacant.items())


def places_facing(size: tuple[int, int], match: Match, side: int) -> Places:
    """For a deal with one person and its own colours: the usual places, turned until that person's is at a side."""
    places = places_round(size, match.players)
    person = next((index for index, seat in enumerate(match.seats) if not seat.bot), 0)
    turn = side - places[person][0]
    if match.players > len(SIDES) and turn % 180:
        return places  # Only the long sides have room for several.
    return [((each + turn) % 360, number) for each, number in places]


def in_order_of_use(size: tuple[int, int], game: str, side: int, touched: Vector2 | None) -> Sequence[int]:
    """The place at a side that is nearest a touch there, then one in the middle of each other side, then the rest."""
    places, chosen = places_for(size, game), []
    for each in side, opposite(side), left_of(side), right_of(side):
        numbers, share = [number for sits, number in places if sits == each], 0.5
        if touched is not None and each == side == nearest_side(size, touched):
            share -= (touched - Vector2(size) / 2).rotate(-side).x / seen_from(side, FRect((0, 0), size))[0]
        chosen += numbers[max(0, min(len(numbers), ceil(share * len(numbers))) - 1) :][:1]
    return [*chosen, *(number for _side, number in places if number not in chosen)]
