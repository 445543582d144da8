"""The components, as read from a layout file."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct

from deepseam.rules.core import Layout, LayoutError

Count = Annotated[int, Meta(ge=0, le=500)]
Some = Annotated[int, Meta(ge=1, le=500)]
Few = Annotated[int, Meta(ge=0, le=40)]
AFew = Annotated[int, Meta(ge=1, le=40)]
Shift = Annotated[int, Meta(ge=-50, le=50)]
Players = Annotated[int, Meta(ge=1, le=5)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]

Weather = Literal["sun", "rain", "fog"]
When = Literal["yard", "excavate", "works", "track", "build", "office", "surveyor", "upkeep"]
Ability = Literal["none", "dig-units", "steel-discount", "yard-cubes", "track-rate", "extra-build", "copy"]
Effect = Literal[
    "take-cubes", "draw-cubes", "make-steel", "make-stone", "set-weather", "redraw", "start-marker", "ban", "survey",
    "move-labourer", "yard-cubes", "no-coal-limit", "double-units", "finish-front", "track-rate", "extra-track",
    "stone-discount", "extra-build", "iron-for-steel", "rubble-for-stone", "pay-upkeep",
]  # fmt: skip

FIXED_TIMES: dict[Effect, When] = {
    "move-labourer": "yard",
    "yard-cubes": "yard",
    "no-coal-limit": "yard",
    "double-units": "excavate",
    "finish-front": "excavate",
    "track-rate": "track",
    "extra-track": "track",
    "stone-discount": "build",
    "extra-build": "build",
    "iron-for-steel": "build",
    "rubble-for-stone": "build",
    "pay-upkeep": "upkeep",
}
"""The effects that make sense at only one point of the round."""


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of the layout."""


class Yard(Part, frozen=True):
    iron: Count
    stone: Count
    coal: Count


class Rate(Part, frozen=True):
    scale: Annotated[tuple[AFew, ...], Meta(min_length=1, max_length=50)]
    start: Some
    sun: Shift
    rain: Shift


class RouteCard(Part, frozen=True):
    rubble: Some
    points: Count


class EventSpace(Part, frozen=True):
    kind: Literal["dig", "shed", "track", "station", "upkeep"]
    returns: bool = False


class Actions(Part, frozen=True):
    yard_cubes: AFew
    coal_limit: Few
    conversions: AFew
    steel_price: AFew
    stone_price: AFew
    broken_stone: AFew


class PlayerCount(Part, frozen=True):
    spaces: Annotated[tuple[AFew, ...], Meta(min_length=6, max_length=6)]
    iron: Count
    stone: Count
    event_cubes: Some
    refill: Some
    coal: Count | None = None
    markers_end: bool = False


class Site(Part, frozen=True):
    kind: Literal["dig", "stone", "steel", "daffodil"]
    cost: Some
    points: Count
    daffodil: bool = False
    as_track: bool = False


class Station(Part, frozen=True):
    name: Name
    surveyor: Count
    cards: Few | Annotated[tuple[Few, ...], Meta(min_length=5, max_length=5)] = 0
    card_kind: Literal["track", "canal"] = "track"
    surveyor_daffodil: bool = False
    short_surveyor: Count | None = None
    fewest_players: Players = 1
    sites: Annotated[tuple[Site, ...], Meta(max_length=60)] = ()

    def cards_for(self, players: int) -> int:
        return self.cards if isinstance(self.cards, int) else self.cards[players - 1]


class Scenario(Part, frozen=True):
    stations: Annotated[tuple[Station, ...], Meta(min_length=2, max_length=90)]
    locomotives: Annotated[tuple[Some, ...], Meta(max_length=100)]
    always_in_shed: Annotated[tuple[Some, ...], Meta(max_length=100)] = ()
    stone_breaking: bool = False

    def stations_for(self, players: int, short: bool) -> list[Station]:
        """DL-6, DL-40: a station that is left out takes its cards with it."""
        present = [station for station in self.stations if station.fewest_players <= players]
        return [station for station in present if not short or station.short_surveyor is not None]


class Locomotive(Part, frozen=True):
    number: Some
    name: Name
    steel: Few
    coal: Few
    hire: Few
    ability: Ability = "none"
    amount: AFew = 1
    points: Count = 0
    hires_in_rain: bool = True


class Needs(Part, frozen=True):
    track: Count = 0
    buildings: Count = 0
    rubble: Count = 0
    surveyor: Count = 0
    """If not 0, the surveyor must end on one of this many last stations."""


class Contract(Part, frozen=True):
    number: Some
    title: Name
    when: When
    effect: Effect
    back: Weather
    needs: Needs = Needs()
    points: Count = 0
    per_coal: Count = 0
    surveyor_points: Annotated[tuple[Count, ...], Meta(max_length=90)] = ()
    amount: AFew = 1
    times: AFew = 1
    fewest_players: Players = 1
    in_short_game: bool = True


class DaffodilLayout(Layout, frozen=True, forbid_unknown_fields=True, kw_only=True):
    labourers: AFew
    markers: Some
    coal: Count
    yard: Yard
    contracts_on_offer: AFew
    locomotives_in_shed: Count
    daffodil_scores: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=50)]
    excavation_rate: Rate
    track_rate: Rate
    track_cards: Annotated[tuple[RouteCard, ...], Meta(max_length=200)]
    canal_cards: Annotated[tuple[RouteCard, ...], Meta(max_length=200)]
    events_repeat_from: Some
    events: Annotated[tuple[EventSpace, ...], Meta(min_length=1, max_length=100)]
    actions: Actions
    player_counts: Annotated[tuple[PlayerCount, ...], Meta(min_length=5, max_length=5)]
    daffodil: Scenario
    snowdon: Scenario
    locomotives: Annotated[tuple[Locomotive, ...], Meta(max_length=100)]
    contracts: Annotated[tuple[Contract, ...], Meta(max_length=300)]

    def check(self) -> None:
        if self.game != "daffodil-line" or self.format != 1:
            raise LayoutError('This game reads layouts that begin with game = "daffodil-line" and format = 1.')
        for name, rate in (("excavation_rate", self.excavation_rate), ("track_rate", self.track_rate)):
            if rate.start > len(rate.scale):
                raise LayoutError(f"{name}: start is {rate.start}; choose a step from 1 to {len(rate.scale)}.")
        _check_distinct("locomotives", [locomotive.number for locomotive in self.locomotives])
        _check_distinct("contracts", [contract.number for contract in self.contracts])
        for contract in self.contracts:
            _check_time(contract)
        self._check_events()
        for name, scenario in (("daffodil", self.daffodil), ("snowdon", self.snowdon)):
            self._check_shed(name, scenario)
            for players in range(1, 6):
                self._check_route(name, scenario, players)

    def _check_events(self) -> None:
        """DL-39: the bag never runs out of event cubes, and Track events keep coming."""
        if self.events_repeat_from > len(self.events):
            raise LayoutError(f"events_repeat_from: choose a space from 1 to {len(self.events)}.")
        loop = self.events[self.events_repeat_from - 1 :]
        if not any(space.kind == "track" for space in loop):
            raise LayoutError('events: the game might never end. Make one of the repeating spaces a "track".')
        if not any(space.returns for space in loop):
            raise LayoutError("events: the cubes would run out. Give one of the repeating spaces returns = true.")
        lying = most = 0
        for space in (*self.events, *loop):
            lying = 1 if space.returns else lying + 1
            most = max(most, lying)
        for players, column in enumerate(self.player_counts, 1):
            if column.event_cubes <= most:
                raise LayoutError(f"player_counts, entry {players}: raise event_cubes to at least {most + 1}.")

    def _check_shed(self, name: str, scenario: Scenario) -> None:
        coal = {locomotive.number: locomotive.coal for locomotive in self.locomotives}
        listed = [*scenario.always_in_shed, *scenario.locomotives]
        _check_distinct(f"{name}.locomotives and always_in_shed", listed)
        for number in listed:
            if number not in coal:
                raise LayoutError(f"{name}: there is no locomotive {number}. Add it or take it off the list.")
        if len(scenario.always_in_shed) > self.locomotives_in_shed:
            raise LayoutError(f"{name}.always_in_shed is longer than locomotives_in_shed. Shorten it.")
        needed = self.yard.coal + sum(sorted(map(coal.__getitem__, listed), reverse=True)[: self.locomotives_in_shed])
        if needed > self.coal:
            raise LayoutError(f"coal: the yard and {name}'s shed can need {needed}. Raise it to that or more.")

    def _check_route(self, name: str, scenario: Scenario, players: int) -> None:
        if not any(station.cards_for(players) for station in scenario.stations_for(players, short=False)):
            raise LayoutError(f"{name}.stations: no route cards with {players} players. Give a station some cards.")
        for kind, cards in (("track", self.track_cards), ("canal", self.canal_cards)):
            stations = scenario.stations_for(players, short=False)
            dealt = sum(station.cards_for(players) for station in stations if station.card_kind == kind)
            if dealt > len(cards):
                raise LayoutError(
                    f"{name}.stations: {players} players need {dealt} {kind} cards, but {kind}_cards has "
                    f"{len(cards)}. Add cards or shorten the route."
                )


def _check_distinct(entry: str, numbers: list[int]) -> None:
    for number, copies in Counter(numbers).items():
        if copies > 1:
            raise LayoutError(f"{entry}: number {number} is there {copies} times. Give each its own number.")


def _check_time(contract: Contract) -> None:
    fixed = FIXED_TIMES.get(contract.effect)
    if fixed not in (None, contract.when):
        raise LayoutError(f'Contract {contract.number}: {contract.effect} needs when = "{fixed}".')
    if fixed is None and contract.when == "upkeep":
        raise LayoutError(f"Contract {contract.number}: {contract.effect} cannot be played at upkeep. Name an area.")
