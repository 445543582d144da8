"""The Daffodil Line's events. The seat is None where the game itself acts, and `paid` maps goods to amounts."""

from __future__ import annotations

from typing import Any

from msgspec import field

from deepseam.rules.core import Event, SeatEvent


class RoundBegan(SeatEvent, frozen=True, tag="round"):
    """The seat places first."""

    round: int


class Hired(SeatEvent, frozen=True, tag="hired"):
    coal: int


class Placed(SeatEvent, frozen=True, tag="placed"):
    labourer: int
    space: int


class Moved(SeatEvent, frozen=True, tag="moved"):
    labourer: int
    origin: int = field(name="from")
    space: int


class Copied(SeatEvent, frozen=True, tag="copied"):
    locomotive: int


class Resolving(SeatEvent, frozen=True, tag="resolving"):
    """The labourer on a space is about to work."""

    area: int
    space: int


class ExtraActionGiven(SeatEvent, frozen=True, tag="extra-action"):
    """By a contract or a locomotive; the other is 0."""

    area: int
    contract: int
    locomotive: int


class Passed(SeatEvent, frozen=True, tag="passed"):
    decision: str


class Took(SeatEvent, frozen=True, tag="took"):
    good: str


class TookStartMarker(SeatEvent, frozen=True, tag="start-marker"):
    holder: int = field(name="from")


class Converted(SeatEvent, frozen=True, tag="converted"):
    paid: dict[str, int]
    good: str
    amount: int


class Surveyed(SeatEvent, frozen=True, tag="surveyed"):
    origin: int = field(name="from")
    station: int


class Dug(Event, frozen=True, tag="dug"):
    spot: int
    amount: int
    left: int


class Filled(Event, frozen=True, tag="filled"):
    """Rubble went into a canal."""

    spot: int
    amount: int
    left: int


class UnitsLost(SeatEvent, frozen=True, tag="units-lost"):
    """An excavation stopped short: at a canal, or with no front left."""

    units: int
    spot: int | None


class PickedDaffodil(SeatEvent, frozen=True, tag="daffodil"):
    spot: int


class Laid(Event, frozen=True, tag="laid"):
    spot: int


class Built(SeatEvent, frozen=True, tag="built"):
    spot: int
    paid: dict[str, int]


class Claimed(SeatEvent, frozen=True, tag="claimed"):
    spot: int
    points: int


class Closed(Event, frozen=True, tag="closed"):
    """An event finished a site, and nobody scores it."""

    spot: int


class Bought(SeatEvent, frozen=True, tag="bought"):
    locomotive: int
    paid: dict[str, int]
    coal: int


class Returned(SeatEvent, frozen=True, tag="returned"):
    """A locomotive went back to the shed, and was given this much coal."""

    locomotive: int
    coal: int


class UpkeepPaid(SeatEvent, frozen=True, tag="upkeep-paid"):
    """With a contract, or if that is 0 with steel."""

    locomotive: int
    contract: int


class Signed(SeatEvent, frozen=True, tag="signed"):
    contract: int
    slot: int


class Played(SeatEvent, frozen=True, tag="played"):
    contract: int


class Slept(SeatEvent, frozen=True, tag="slept"):
    contract: int


class Kept(SeatEvent, frozen=True, tag="kept"):
    contract: int


class Discarded(Event, frozen=True, tag="discarded"):
    contracts: list[int]


class ForecastSet(SeatEvent, frozen=True, tag="forecast-set"):
    weather: str


class DrewContracts(SeatEvent, frozen=True, tag="drew-contracts"):
    contracts: list[int]


class DrewCubes(SeatEvent, frozen=True, tag="drew-cubes"):
    cubes: list[str]


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    cards: int


class OfferRefilled(Event, frozen=True, tag="offer"):
    offer: list[int]
    drawn: list[int]


class WeatherChanged(Event, frozen=True, tag="weather"):
    """With the two work rates that follow from it."""

    weather: str
    forecast: tuple[str, str]
    excavation: int
    track: int


class Refilled(SeatEvent, frozen=True, tag="refilled"):
    cubes: list[str]


class LastRoundSet(Event, frozen=True, tag="last-round"):
    """The cause is route, event or markers."""

    round: int
    cause: str


class GameOver(Event, frozen=True, tag="game-over"):
    """The last round's areas have all been resolved."""


class EventResolved(Event, frozen=True, tag="event"):
    """An event cube landed on a space of the event track."""

    space: int
    effect: str
    returned: list[int]
    """The spaces whose cubes went back into the bag."""
    spots: list[int]

    @property
    def data(self) -> dict[str, Any]:
        """The effect's key is "event", which no field can have: in JSON it holds the tag."""
        return {"space": self.space, "event": self.effect, "returned": self.returned, "spots": self.spots}
