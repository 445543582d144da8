"""The score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from deepseam.rules.core import DeepseamError
from deepseam.rules.daffodil_line.layout import Contract, Station
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import COAL, DAFFODIL, RUBBLE, Player, PlayerView, State, View

DAFFODIL_SCORES = (0, 3, 9, 19, 34)

Offer = tuple[int, int, int, int]
"""A contract's track, buildings and rubble, and the points for them."""


class Line(Struct, frozen=True):
    kind: str
    """route, site, contract, surveyor, locomotive or daffodils."""
    what: int
    """The spot, the contract's number, the station, the locomotive's number, or how many daffodils."""
    points: int


class ScoreSheet(Struct, frozen=True):
    lines: tuple[Line, ...]
    total: int
    track: int
    """The markers that count as track for contracts."""
    buildings: int

    def subtotal(self, *kinds: str) -> int:
        return sum(line.points for line in self.lines if line.kind in kinds)


def daffodil_points(count: int, scores: Sequence[int] = DAFFODIL_SCORES) -> int:
    """DL-36: what this many daffodils score. The last of `scores` is a full bunch, which scores each time."""
    if not isinstance(count, int) or count < 0:
        raise DeepseamError(f"A number of daffodils is a whole number from 0 up, not {count!r}.")
    bunches, rest = divmod(count, len(scores) - 1)
    return bunches * scores[-1] + scores[rest]


def daffodils_with(station: Station, held: int) -> int:
    """DL-36: how many daffodils count for a seat whose surveyor ends at this station."""
    return held + 1 if station.surveyor_daffodil else held


def contract_points(game: Setup, contract: Contract, coal: int, surveyor: int) -> int:
    """DL-32: what a contract scores if its markers and rubble are there."""
    from_end = len(game.stations) - surveyor
    if 0 < contract.needs.surveyor < from_end:
        return 0
    walked = contract.surveyor_points[-from_end] if from_end <= len(contract.surveyor_points) else 0
    return contract.points + contract.per_coal * coal + walked


def _usable(offers: tuple[Offer, ...], track: int, buildings: int, rubble: int) -> list[tuple[int, Offer]]:
    """The offers that would score by themselves, each with its index."""
    return [
        (index, offer)
        for index, offer in enumerate(offers)
        if offer[3] and offer[0] <= track and offer[1] <= buildings and offer[2] <= rubble
    ]


@lru_cache(maxsize=4096)
def best_set(offers: tuple[Offer, ...], track: int, buildings: int, rubble: int) -> tuple[int, ...]:
    """DL-35: the indices of the offers that together score most, each marker and cube serving only one.

    For each amount of track, buildings and rubble left over, only the best way to get there is kept. More than the
    later offers could use counts as no more, so the work is bounded by the holdings, not by the number of sets.
    """
    usable = _usable(offers, track, buildings, rubble)
    most_t, most_b, most_r = (sum(offer[need] for _, offer in usable) for need in range(3))
    ways: dict[tuple[int, int, int], tuple[int, tuple[int, ...]]] = {(track, buildings, rubble): (0, ())}
    for index, (need_t, need_b, need_r, points) in sorted(usable, key=lambda entry: entry[1][1] == 0):
        most_t, most_b, most_r = most_t - need_t, most_b - need_b, most_r - need_r
        earlier, ways = ways, {}
        for (t, b, r), (total, chosen) in earlier.items():
            left = (min(t, most_t), min(b, most_b), min(r, most_r))
            if left not in ways or ways[left][0] < total:
                ways[left] = (total, chosen)
            if t >= need_t and b >= need_b and r >= need_r:
                left = (min(t - need_t, most_t), min(b - need_b, most_b), min(r - need_r, most_r))
                if left not in ways or ways[left][0] < total + points:
                    ways[left] = (total + points, (*chosen, index))
    return tuple(sorted(max(ways.values())[1]))


def _contract_lines(game: Setup, player: Player | PlayerView, track: int, buildings: int) -> list[Line]:
    held = [game.contracts[card] for card in player.contracts]
    worth = [contract_points(game, contract, player.goods[COAL], player.surveyor) for contract in held]
    offers = tuple((c.needs.track, c.needs.buildings, c.needs.rubble, w) for c, w in zip(held, worth, strict=True))
    chosen = best_set(offers, track, buildings, player.goods[RUBBLE])
    return [Line("contract", held[index].number, worth[index]) for index in chosen]


def score_sheet(game: Setup, state: State | View, seat: int) -> ScoreSheet:
    """DL-34 to DL-36: the seat's score if the game ended now."""
    player = state.players[seat]
    claimed = [spot for spot, owner in enumerate(state.owners) if owner == seat]
    lines = [Line("route", spot, state.points[spot]) for spot in claimed if spot in game.route]
    lines += [Line("site", spot, state.points[spot]) for spot in claimed if spot not in game.route]
    track = len([spot for spot in claimed if game.spots[spot].as_track])
    buildings = len(claimed) - track

    lines += _contract_lines(game, player, track, buildings)

    station = game.stations[player.surveyor]
    lines.append(Line("surveyor", player.surveyor, station.surveyor))
    if player.locomotive and (points := game.locomotives[player.locomotive].points):
        lines.append(Line("locomotive", player.locomotive, points))
    if daffodils := daffodils_with(station, player.goods[DAFFODIL]):
        lines.append(Line("daffodils", daffodils, daffodil_points(daffodils, game.layout.daffodil_scores)))
    return ScoreSheet(tuple(lines), sum(line.points for line in lines), track, buildings)
