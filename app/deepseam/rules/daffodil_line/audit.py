"""Checking that a state is sound: first that it can be read at all, then that no piece is missing."""

from __future__ import annotations

from deepseam.rules.core.checks import failed, miscount, within
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.areas import EXTRAS
from deepseam.rules.daffodil_line.choices import COMPULSORY, OPTIONAL
from deepseam.rules.daffodil_line.setup import PLACING, REFILLING, Setup
from deepseam.rules.daffodil_line.state import (
    CLOSED,
    COAL,
    EVENT_CUBE,
    GOODS,
    IRON,
    NOBODY,
    STONE,
    BeginRound,
    CallLabourers,
    DemandUpkeep,
    Drawing,
    GiveExtraAction,
    Keeping,
    NextArea,
    PayingUpkeep,
    Placing,
    ResolveEvent,
    ResolveSpace,
    State,
    Task,
    UsingContracts,
)

_SEATLESS = (BeginRound, NextArea, CallLabourers, ResolveEvent)
_IN_AREAS = (CallLabourers, ResolveSpace, GiveExtraAction, UsingContracts)


def audit(game: Setup, state: State) -> list[str]:
    return _shapes(game, state) or _ranges(game, state) or _pieces(game, state) or _tasks(game, state)


def _failed(checks: dict[str, bool], fault: str) -> list[str]:
    return [f"{name}: {fault}" for name in failed(checks)]


def _shapes(game: Setup, state: State) -> list[str]:
    spots = (state.costs, state.points, state.work, state.owners)
    checks = {
        "players": len(state.players) == game.players,
        "goods": all(len(player.goods) == len(GOODS) for player in state.players),
        "spots": all(len(column) == len(game.spots) for column in spots),
        "spaces": len(state.spaces) == game.surveyor_space,
        "yard and bag": (len(state.yard), len(state.bag)) == (3, 4),
        "offer": len(state.offer) == game.layout.contracts_on_offer,
    }
    return _failed(checks, "wrong length")


def _ranges(game: Setup, state: State) -> list[str]:
    layout, players, seats = game.layout, state.players, game.players
    locomotives = [*state.shed, *(number for p in players for number in (p.locomotive, p.copied) if number)]
    counts = [*state.yard, *state.bag, *state.shed.values(), *(amount for p in players for amount in p.goods)]
    checks = {
        "goods": min(counts) >= 0,
        "work": all(0 <= left <= cost for left, cost in zip(state.work, state.costs, strict=True)),
        "owners": within(state.owners, CLOSED, seats),
        "spaces": within(state.spaces, NOBODY, seats),
        "seats": within((*state.queue, state.first, state.start_marker), 0, seats),
        "labourers": all(within(player.posts, 0, len(game.spaces)) for player in players),
        "surveyors": within((player.surveyor for player in players), 0, len(game.stations)),
        "locomotives": set(locomotives) <= game.locomotives.keys(),
        "played contracts": all(set(player.played) <= game.contracts.keys() for player in players),
        "events": within((*state.event_cubes, state.next_event), 0, len(layout.events)),
        "excavation rate": 0 <= state.excavation_step < len(layout.excavation_rate.scale),
        "track rate": 0 <= state.track_step < len(layout.track_rate.scale),
        "weather": set(state.weather) <= {"none", "sun", "rain", "fog"},
        "area": PLACING <= state.area <= REFILLING,
        "round": state.round >= 1 and (state.last_round == 0 or state.last_round >= state.round),
    }
    return _failed(checks, "out of range")


def _pieces(game: Setup, state: State) -> list[str]:
    checks = _cubes(game, state) | _holdings(game, state) | _line(game, state)
    offer = [card for card in state.offer if card]
    places = (state.deck, state.discards, state.drawn, offer, *(player.contracts for player in state.players))
    return _failed(checks, "the count is wrong") + miscount("contracts", list(game.contracts), *places)


def _fleet(state: State) -> list[int]:
    return [*state.shed, *(player.locomotive for player in state.players if player.locomotive)]


def _cubes(game: Setup, state: State) -> dict[str, bool]:
    layout, column, players = game.layout, game.column, state.players
    cubes = [state.yard[good] + state.bag[good] + sum(p.goods[good] for p in players) for good in (IRON, STONE, COAL)]
    coal = layout.coal
    if column.coal is not None:
        coal = column.coal + layout.yard.coal + sum(game.locomotives[number].coal for number in _fleet(state))
    waiting = [task for task in state.pending if isinstance(task, ResolveEvent)]
    return {
        "iron": cubes[IRON] == column.iron + layout.yard.iron,
        "stone": cubes[STONE] == column.stone + layout.yard.stone,
        "coal": cubes[COAL] + sum(state.shed.values()) == coal,
        "event cubes": state.bag[EVENT_CUBE] + len(state.event_cubes) + len(waiting) == column.event_cubes,
    }


def _holdings(game: Setup, state: State) -> dict[str, bool]:
    players, fleet = state.players, _fleet(state)
    placed = [(seat, space) for space, seat in enumerate(state.spaces) if seat != NOBODY]
    placed += [(seat, game.surveyor_space) for seat in state.queue]
    return {
        "locomotives": len(set(fleet)) == len(fleet),
        "labourers": sorted(placed) == sorted((seat, post) for seat, p in enumerate(players) for post in p.posts),
        "crews": all(len(player.posts) <= powers.crew_size(game, player) for player in players),
        "unused contracts": all({*p.unused, *p.asleep} <= set(p.contracts) for p in players),
    }


def _line(game: Setup, state: State) -> dict[str, bool]:
    sites = [(state.costs[spot], state.points[spot]) for spot in game.sites]
    return {
        "sites": sites == [(game.spots[spot].cost, game.spots[spot].points) for spot in game.sites],
        "rubble": not any(left and owner != NOBODY for left, owner in zip(state.work, state.owners, strict=True)),
        "last round": _ends_in_time(game, state),
    }


def _ends_in_time(game: Setup, state: State) -> bool:
    """DL-33: a last round is set just when the line is laid or a seat's markers run out, and nothing follows it."""
    most = max(state.owners.count(seat) for seat in range(game.players))
    out_of_markers = game.column.markers_end and most >= game.layout.markers
    if state.owners[game.route[-1]] == NOBODY and not out_of_markers:
        return not state.last_round
    return state.last_round == state.round + 1 or (state.last_round == state.round and not _refilling(state))


def _refilling(state: State) -> bool:
    return bool(state.pending) and state.area == REFILLING


def _tasks(game: Setup, state: State) -> list[str]:
    pending = state.pending
    if not pending:
        return [] if state.round == state.last_round else ["stack: empty before the last round"]
    if faults := [f"stack: {task} cannot be run" for task in pending if not _runnable(game, state, task)]:
        return faults
    bases = (Drawing, BeginRound) if state.area == REFILLING else (Placing, NextArea)
    if not isinstance(pending[0], bases) or not _can_be_decided(game, state, pending[-1]):
        return ["stack: play cannot go on from here"]
    return []


def _can_be_decided(game: Setup, state: State, task: Task) -> bool:
    choices_for = (OPTIONAL | COMPULSORY).get(type(task))
    return choices_for is not None and bool(choices_for(game, state, task))


def _runnable(game: Setup, state: State, task: Task) -> bool:
    if isinstance(task, _IN_AREAS) and state.area in (PLACING, REFILLING):
        return False
    if isinstance(task, _SEATLESS):
        return True
    if not 0 <= task.seat < game.players or not -1 <= task.space < len(game.spaces):
        return False
    if isinstance(task, PayingUpkeep | DemandUpkeep) and not state.players[task.seat].locomotive:
        return False
    if task.card or isinstance(task, GiveExtraAction | Keeping):
        contract = game.contracts.get(task.card)
        return contract is not None and (not isinstance(task, GiveExtraAction) or contract.effect in EXTRAS)
    return True
