"""What the pieces of Snow White's Gemstones stand for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from deepseam.boards.things import Thing
from deepseam.rules.gemstones import Gem


class Bag(Thing, frozen=True, tag="bag"):
    pass


class Deck(Thing, frozen=True, tag="deck"):
    pass


class Discard(Thing, frozen=True, tag="discard"):
    """The top of a pile of so many."""

    count: int


class DayDisc(Thing, frozen=True, tag="day"):
    day: int


class DayRequest(Thing, frozen=True, tag="request"):
    day: int


class ClaimBadge(Thing, frozen=True, tag="claimed"):
    """The colour of whoever met today's request."""


class ExitStone(Thing, frozen=True, tag="exit"):
    space: int


class LooseGem(Thing, frozen=True, tag="gem"):
    place: int | Literal["dish"]
    """The seat whose cart it is in, or the dish."""
    gem: Gem
    copy: int
    """How many of its kind came there before it."""


class HandCard(Thing, frozen=True, tag="card"):
    seat: int
    card: str
    copy: int
    """How many like it came into the hand before it."""


class CartOf(Thing, frozen=True, tag="cart"):
    seat: int


class TagOf(Thing, frozen=True, tag="tag"):
    """The price ticket on a cart."""

    seat: int


class WarningOf(Thing, frozen=True, tag="warning"):
    seat: int


class DwarfOf(Thing, frozen=True, tag="dwarf"):
    seat: int


class Shelter(Thing, frozen=True, tag="shelter"):
    """The card under a protected gem."""

    seat: int
    index: int


class ProtectedGem(Thing, frozen=True, tag="protected"):
    seat: int
    index: int


class ChestOf(Thing, frozen=True, tag="chest"):
    seat: int


class KeptGem(Thing, frozen=True, tag="kept"):
    seat: int
    index: int


class ExperienceOf(Thing, frozen=True, tag="experience"):
    seat: int


class HollowOf(Thing, frozen=True, tag="hollow"):
    """Where the experience token goes."""

    seat: int


def loose_gems(place: int | None, gems: Sequence[Gem]) -> list[LooseGem]:
    """Those in a seat's cart, or with None in the dish."""
    return [
        LooseGem("dish" if place is None else place, gem, gems[:index].count(gem)) for index, gem in enumerate(gems)
    ]


def gem_ids(place: int | None, gems: Sequence[Gem]) -> list[str]:
    return [gem.id for gem in loose_gems(place, gems)]


def hand_cards(seat: int, cards: Sequence[str]) -> list[HandCard]:
    return [HandCard(seat, card, cards[:index].count(card)) for index, card in enumerate(cards)]
