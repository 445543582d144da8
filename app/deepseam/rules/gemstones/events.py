"""The events of Snow White's Gemstones. Where a seat stands for a cart, None stands for the tray."""

from __future__ import annotations

from typing import ClassVar

from deepseam.rules.core import Event, SeatEvent
from deepseam.rules.gemstones.layout import Gem


class DayBegan(SeatEvent, frozen=True, tag="day"):
    """The seat starts."""

    day: int
    request: int
    """An index into the layout's."""


class Dealt(SeatEvent, frozen=True, tag="dealt"):
    count: int
    reshuffled: bool
    cards: tuple[str, ...] | None

    private_fields: ClassVar = ("cards",)


class Mined(SeatEvent, frozen=True, tag="mined"):
    gem: Gem


class Played(SeatEvent, frozen=True, tag="played"):
    card: str
    target: int | None


class Reacted(SeatEvent, frozen=True, tag="reacted"):
    card: str
    against: int
    answers: str
    """The card that does not land."""
    target: int | None


class Declined(SeatEvent, frozen=True, tag="declined"):
    decision: str
    """Its kind: "react" or "rescue"."""


class Drew(SeatEvent, frozen=True, tag="drew"):
    """From the bag to the tray."""

    gems: tuple[Gem, ...]


class Threw(SeatEvent, frozen=True, tag="threw"):
    """The seat's obsidian goes from its cart to the tray."""

    target: int


class Took(SeatEvent, frozen=True, tag="took"):
    """Gems come into the seat's cart."""

    gems: tuple[Gem, ...]
    source: int | None


class Returned(SeatEvent, frozen=True, tag="returned"):
    """Gems go back to the bag."""

    gems: tuple[Gem, ...]
    source: int | None


class GemProtected(SeatEvent, frozen=True, tag="protected"):
    gem: Gem
    card: str


class Swapped(SeatEvent, frozen=True, tag="swapped"):
    gave: Gem
    got: Gem
    other: int | None


class Spilled(SeatEvent, frozen=True, tag="spilled"):
    """From the seat's cart to the bag."""

    gem: Gem


class Spent(SeatEvent, frozen=True, tag="spent"):
    """The token goes back, and an obsidian from the cart to the bag."""

    averted: bool
    """Whether that stopped an accident."""


class Accident(SeatEvent, frozen=True, tag="accident"):
    gems: tuple[Gem, ...]
    """They go back to the bag."""
    space: int
    """The exit space, from 0."""
    experience: bool
    """Whether a token was gained."""


class Left(SeatEvent, frozen=True, tag="left"):
    space: int
    points: int


class Claimed(SeatEvent, frozen=True, tag="claimed"):
    request: int
    points: int


class EveningFell(Event, frozen=True, tag="evening"):
    day: int


class Gathered(SeatEvent, frozen=True, tag="gathered"):
    """These gems join the cart, and the cards that protected them are discarded."""

    chest: tuple[Gem, ...]
    protected: tuple[Gem, ...]
    cards: tuple[str, ...]


class Kept(SeatEvent, frozen=True, tag="kept"):
    """From the cart to the chest."""

    gem: Gem


class Traded(SeatEvent, frozen=True, tag="traded"):
    """The fields after `gems` are those of a `Trade`."""

    gems: tuple[Gem, ...]
    """All that goes from the cart to the bag, obsidian too."""
    points: int
    base: int
    bonus: str | None
    of_a_kind: Gem | None
    doubled: tuple[Gem, ...]
    extra: int


class LeftoversScored(SeatEvent, frozen=True, tag="leftovers"):
    """The hand is shown and discarded."""

    cards: tuple[str, ...]
    experience: bool
    points: int
