"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from deepseam.rules.core import EDITION, Option, SetupError, clockwise
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.daffodil_line.actions import PlaceLabourer, SpaceName
from deepseam.rules.daffodil_line.layout import DaffodilLayout
from deepseam.rules.daffodil_line.state import State, View

AREAS = ("yard", "excavate", "works", "track", "build", "office", "surveyor")
"""Areas A to G."""
YARD, EXCAVATE, WORKS, TRACK, BUILD, OFFICE, SURVEYOR = range(7)
PLACING, REFILLING = -1, 7
"""What `area` reads before the first area and after the last."""
FOGGED = (EXCAVATE, TRACK)
HEAD_START_STEEL = (1, 2, 4)


class Spot(Struct, frozen=True):
    """A place for a marker: a route card or a station's site."""

    kind: str
    """track or canal; or dig, stone, steel or daffodil."""
    station: int
    """The station that it belongs to, or that it leads to."""
    cost: int = 0
    """A site's printed cost. Route cards are dealt: a view's `costs` and `points` cover both."""
    points: int = 0
    daffodil: bool = False
    as_track: bool = False
    """A marker here counts as track for contracts, not as a building."""


class Space(Struct, frozen=True):
    area: int
    number: int
    """From 1 within its area; 0 for the Surveyor's one space, which has room for everybody."""

    @property
    def name(self) -> SpaceName:
        """How an action names it."""
        return (AREAS[self.area], self.number) if self.number else (AREAS[self.area],)


class Setup(StackedGame[DaffodilLayout, State, View]):
    id = "daffodil-line"
    player_counts = range(1, 6)
    own_options = (Option("scenario", "daffodil", ("daffodil", "snowdon")), Option("bans", True))
    presets = MappingProxyType({"gentle": {"bans": False}})
    layout_type = DaffodilLayout
    state_type = State

    def __init__(
        self, layout: DaffodilLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        self.column = layout.player_counts[players - 1]
        self.scenario = layout.daffodil if self.options["scenario"] == "daffodil" else layout.snowdon
        self.orders = [clockwise(first, players) for first in range(players)]
        """The turn order from each start player."""
        self._set_out_line()
        self._set_out_spaces()
        self._set_out_cards()

    def _set_out_line(self) -> None:
        short = self.options["short"]
        self.stations = [
            replace(station, surveyor=station.short_surveyor) if short else station
            for station in self.scenario.stations_for(self.players, short)
        ]
        self.spots: list[Spot] = []
        """In route order: a station's cards, then its sites."""
        for index, station in enumerate(self.stations):
            self.spots += [Spot(station.card_kind, index, as_track=True)] * station.cards_for(self.players)
            self.spots += [Spot(s.kind, index, s.cost, s.points, s.daffodil, s.as_track) for s in station.sites]
        self.route = self._spots_of("track", "canal")
        self.sites = self._spots_of("dig", "stone", "steel", "daffodil")
        self.building_sites = self._spots_of("stone", "steel", "daffodil")
        if not self.route:
            scenario = self.options["scenario"]
            raise SetupError(f"The short game of {scenario} has no route cards. Give more stations a short_surveyor.")

    def _spots_of(self, *kinds: str) -> list[int]:
        return [index for index, spot in enumerate(self.spots) if spot.kind in kinds]

    def _set_out_spaces(self) -> None:
        self.spaces = [Space(area, n + 1) for area, count in enumerate(self.column.spaces) for n in range(count)]
        self.surveyor_space = len(self.spaces)
        self.spaces.append(Space(SURVEYOR, 0))
        self.spaces_in = [[i for i, space in enumerate(self.spaces) if space.area == area] for area in range(7)]
        self.space_named = {space.name: index for index, space in enumerate(self.spaces)}
        self.placings = [PlaceLabourer(*space.name) for space in self.spaces]
        self.clear_spaces = list(range(self.surveyor_space))
        self.foggy_spaces = [index for index in self.clear_spaces if self.spaces[index].area not in FOGGED]

    def _set_out_cards(self) -> None:
        self.locomotives = {locomotive.number: locomotive for locomotive in self.layout.locomotives}
        self.contracts = {
            contract.number: contract
            for contract in self.layout.contracts
            if contract.fewest_players <= self.players and (contract.in_short_game or not self.options["short"])
        }
        if not self.options["bans"]:  # DL-41
            self.contracts = {number: each for number, each in self.contracts.items() if each.effect != "ban"}
        self.area_of = {n: (*AREAS, "upkeep").index(contract.when) for n, contract in self.contracts.items()}
        """The area before which each contract is played; REFILLING for those that pay upkeep."""

    def head_start_of(self, size: int) -> int:
        """DL-42: steel bars, from the supply."""
        return HEAD_START_STEEL[size - 1]

    @property
    def railway(self) -> Setup:
        """The game itself, under the name by which programs may ask for its stations, spaces and cards."""
        return self
