"""What The Daffodil Line's pieces stand for."""

from __future__ import annotations

from deepseam.boards.things import Thing
from deepseam.rules.core import TypedAction


class Labourer(Thing, frozen=True, tag="labourer"):
    seat: int
    index: int


class SurveyorOf(Thing, frozen=True, tag="surveyor"):
    seat: int


class GoodsOf(Thing, frozen=True, tag="goods"):
    seat: int
    good: str


class Area(Thing, frozen=True, tag="area"):
    index: int


class AreaNote(Thing, frozen=True, tag="note"):
    area: int


class AreaSpace(Thing, frozen=True, tag="space"):
    index: int


class Pub(Thing, frozen=True, tag="pub"):
    pass


class Bag(Thing, frozen=True, tag="bag"):
    pass


class YardBin(Thing, frozen=True, tag="bin"):
    good: str


class YardCube(Thing, frozen=True, tag="cube"):
    good: str
    index: int


class Handful(Thing, frozen=True, tag="handful"):
    good: str


class WeatherDisc(Thing, frozen=True, tag="weather"):
    round: int


class RateMarker(Thing, frozen=True, tag="rate"):
    name: str


class EventCube(Thing, frozen=True, tag="event-cube"):
    space: int


class Engine(Thing, frozen=True, tag="engine"):
    number: int


class ContractPaper(Thing, frozen=True, tag="contract"):
    number: int


class SleepButton(Thing, frozen=True, tag="sleep"):
    contract: int


class LineSpot(Thing, frozen=True, tag="spot"):
    index: int


class Marker(Thing, frozen=True, tag="marker"):
    spot: int


class OptionCard(Thing, frozen=True, tag="option"):
    action: TypedAction
