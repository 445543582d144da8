"""Checking that a state is sound: first that it can be read at all, then that no piece is missing."""

from __future__ import annotations

from deepseam.rules.core.checks import failed, miscount, within
from deepseam.rules.daffodil_line.areas import EXTRAS
from deepseam.rules.daffodil_line.flow import CHOICES, STEPS
from deepseam.rules.daffodil_line.railway import PLACING, REFILLING, Railway
from deepseam.rules.daffodil_line.state import CLOSED, COAL, EVENT_CUBE, GOODS, IRON, NOBODY, STONE, State, Task

_SEATLESS = ("begin-round", "next-area", "call-labourers", "event")
_IN_AREAS = ("call-labourers", "space", "extra", "contract")


def audit(railway: Railway, state: State) -> list[str]:
    return _shapes(railway, state) or _ranges(railway, state) or _pieces(railway, state) or _tasks(railway, state)


def _failed(checks: dict[str, bool], fault: str) -> list[str]:
    return [f"{name}: {fault}" for name in failed(checks)]


def _shapes(railway: Railway, state: State) -> list[str]:
    spots = (state.costs, state.points, state.work, state.owners)
    checks = {
        "players": len(state.players) == railway.players,
        "goods": all(len(player.goods) == len(GOODS) for player in state.players),
        "spots": all(len(column) == len(railway.spots) for column in spots),
        "spaces": len(state.spaces) == railway.surveyor_space,
        "yard and bag": (len(state.yard), len(state.bag)) == (3, 4),
        "offer": len(state.offer) == railway.layout.contracts_on_offer,
    }
    return _failed(checks, "wrong length")


def _ranges(railway: Railway, state: State) -> list[str]:
    layout, players, seats = railway.layout, state.players, railway.players
    locomotives = [*state.shed, *(number for p in players for number in (p.locomotive, p.copied) if number)]
    counts = [*state.yard, *state.bag, *state.shed.values(), *(amount for p in players for amount in p.goods)]
    checks = {
        "goods": min(counts) >= 0,
        "work": all(0 <= left <= cost for left, cost in zip(state.work, state.costs, strict=True)),
        "owners": within(state.owners, CLOSED, seats),
        "spaces": within(state.spaces, NOBODY, seats),
        "seats": within((*state.queue, state.first, state.start_marker), 0, seats),
        "labourers": all(within(player.posts, 0, len(railway.spaces)) for player in players),
        "surveyors": within((player.surveyor for player in players), 0, len(railway.stations)),
        "locomotives": set(locomotives) <= railway.locomotives.keys(),
        "played contracts": all(set(player.played) <= railway.contracts.keys() for player in players),
        "events": within((*state.event_cubes, state.next_event), 0, len(layout.events)),
        "excavation rate": 0 <= state.excavation_step < len(layout.excavation_rate.scale),
        "track rate": 0 <= state.track_step < len(layout.track_rate.scale),
        "weather": set(state.weather) <= {"none", "sun", "rain", "fog"},
        "area": PLACING <= state.area <= REFILLING,
        "round": state.round >= 1 and (state.last_round == 0 or state.last_round >= state.round),
    }
    return _failed(checks, "out of range")


def _pieces(railway: Railway, state: State) -> list[str]:
    layout, column, players = railway.layout, railway.column, state.players
    cubes = [state.yard[good] + state.bag[good] + sum(p.goods[good] for p in players) for good in (IRON, STONE, COAL)]
    fleet = [*state.shed, *(player.locomotive for player in players if player.locomotive)]
    coal = layout.coal
    if column.coal is not None:
        coal = column.coal + layout.yard.coal + sum(railway.locomotives[number].coal for number in fleet)
    placed = [(seat, space) for space, seat in enumerate(state.spaces) if seat != NOBODY]
    placed += [(seat, railway.surveyor_space) for seat in state.queue]
    waiting = sum(task.kind == "event" for task in state.stack)
    sites = [(state.costs[spot], state.points[spot]) for spot in railway.sites]
    checks = {
        "iron": cubes[IRON] == column.iron + layout.yard.iron,
        "stone": cubes[STONE] == column.stone + layout.yard.stone,
        "coal": cubes[COAL] + sum(state.shed.values()) == coal,
        "event cubes": state.bag[EVENT_CUBE] + len(state.event_cubes) + waiting == column.event_cubes,
        "locomotives": len(set(fleet)) == len(fleet),
        "labourers": sorted(placed) == sorted((seat, post) for seat, p in enumerate(players) for post in p.posts),
        "crews": all(len(player.posts) <= layout.labourers + player.hired for player in players),
        "unused contracts": all({*p.unused, *p.asleep} <= set(p.contracts) for p in players),
        "sites": sites == [(railway.spots[spot].cost, railway.spots[spot].points) for spot in railway.sites],
        "rubble": not any(left and owner != NOBODY for left, owner in zip(state.work, state.owners, strict=True)),
        "last round": _ends_in_time(railway, state),
    }
    offer = [card for card in state.offer if card]
    places = (state.deck, state.discards, state.drawn, offer, *(player.contracts for player in players))
    return _failed(checks, "the count is wrong") + miscount("contracts", list(railway.contracts), *places)


def _ends_in_time(railway: Railway, state: State) -> bool:
    """DL-33: a last round is set just when the line is laid or a seat's markers run out, and nothing follows it."""
    most = max(state.owners.count(seat) for seat in range(railway.players))
    out_of_markers = railway.column.markers_end and most >= railway.layout.markers
    if state.owners[railway.route[-1]] == NOBODY and not out_of_markers:
        return not state.last_round
    return state.last_round == state.round + 1 or (state.last_round == state.round and not _refilling(state))


def _refilling(state: State) -> bool:
    return bool(state.stack) and state.area == REFILLING


def _tasks(railway: Railway, state: State) -> list[str]:
    stack = state.stack
    if not stack:
        return [] if state.round == state.last_round else ["stack: empty before the last round"]
    if faults := [f"stack: {task} cannot be run" for task in stack if not _runnable(railway, state, task)]:
        return faults
    bases = ("draw", "begin-round") if state.area == REFILLING else ("place", "next-area")
    if stack[0].kind not in bases or stack[-1].kind in STEPS or not CHOICES[stack[-1].kind](railway, state, stack[-1]):
        return ["stack: play cannot go on from here"]
    return []


def _runnable(railway: Railway, state: State, task: Task) -> bool:
    if task.kind not in STEPS and task.kind not in CHOICES:
        return False
    if task.kind in _IN_AREAS and state.area in (PLACING, REFILLING):
        return False
    if task.kind in _SEATLESS:
        return True
    if not 0 <= task.seat < railway.players or not -1 <= task.space < len(railway.spaces):
        return False
    if task.kind in ("upkeep", "upkeep-due") and not state.players[task.seat].locomotive:
        return False
    if task.card or task.kind in ("extra", "keep"):
        contract = railway.contracts.get(task.card)
        return contract is not None and (task.kind != "extra" or contract.effect in EXTRAS)
    return True
