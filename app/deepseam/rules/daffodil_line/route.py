"""The line itself: the front, digging, filling canals, laying track and placing markers."""

from __future__ import annotations

from typing import Protocol

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.state import DAFFODIL, NOBODY, RUBBLE, STEEL, Log, State, Task

LAY, DIG = act("lay"), act("dig")


class Headway(Protocol):
    """How far the work has come: a state, or a bot's guess at one."""

    work: list[int]
    owners: list[int]


def front(state: State) -> int | None:
    """DL-13: the first spot with work left to do."""
    left = next(filter(None, state.work), 0)
    return state.work.index(left) if left else None


def unlaid(railway: Railway, state: State) -> list[int]:
    owners = state.owners
    return [spot for spot in railway.route if owners[spot] == NOBODY]


def ready_cards(railway: Railway, state: Headway) -> list[int]:
    """DL-18: the route cards that could be laid one after another now."""
    ready = []
    for spot in railway.route:
        if state.work[spot]:
            break
        if state.owners[spot] == NOBODY:
            ready.append(spot)
    return ready


def open_until(railway: Railway, state: Headway) -> int:
    """DL-19: sites before this spot are open for building. It is the first route card not cleared or filled."""
    for spot in railway.route:
        if state.work[spot]:
            return spot
    return len(railway.spots)


def plan_excavation(railway: Railway, work: list[int], rubble: int, units: int) -> list[tuple[int, int]]:
    """DL-13 to DL-15: each spot that these units would reach, and how many of them it would take."""
    plan = []
    for spot, left in enumerate(work):
        if left:
            canal = railway.spots[spot].kind == "canal"
            spent = min(left, units, rubble) if canal else min(left, units)
            if spent:
                plan.append((spot, spent))
            if spent < left:
                break
            units -= spent
            rubble += -spent if canal else spent
    return plan


def excavate(railway: Railway, state: State, seat: int, units: int, log: Log) -> None:
    goods = state.players[seat].goods
    for spot, spent in plan_excavation(railway, state.work, goods[RUBBLE], units):
        kind = railway.spots[spot].kind
        units -= spent
        state.work[spot] = left = state.work[spot] - spent
        goods[RUBBLE] += -spent if kind == "canal" else spent
        log.append(loose("filled" if kind == "canal" else "dug", seat, {"spot": spot, "amount": spent, "left": left}))
        if not left and kind == "canal":
            _pick_daffodil(state, seat, spot, log)
        elif not left and kind == "dig":
            claim(railway, state, seat, spot, log)
    if units:
        log.append(loose("units-lost", seat, {"units": units, "spot": front(state)}))


def claim(railway: Railway, state: State, seat: int, spot: int, log: Log) -> None:
    """DL-16, DL-33: place a marker, which may pick a daffodil or be the player's last."""
    state.owners[spot] = seat
    log.append(loose("claimed", seat, {"spot": spot, "points": state.points[spot]}))
    if railway.spots[spot].daffodil:
        _pick_daffodil(state, seat, spot, log)
    if railway.column.markers_end and state.owners.count(seat) == railway.layout.markers:
        end_after(state, state.round, "markers", log)


def end_after(state: State, last_round: int, cause: str, log: Log) -> None:
    if not state.last_round:
        state.last_round = last_round
        log.append(loose("last-round", None, {"round": last_round, "cause": cause}))


def _pick_daffodil(state: State, seat: int, spot: int, log: Log) -> None:
    state.players[seat].goods[DAFFODIL] += 1
    log.append(loose("daffodil", seat, {"spot": spot}))


def finish_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [DIG] if can_excavate(railway, state, task.seat) else []


def can_excavate(railway: Railway, state: State, seat: int) -> bool:
    spot = front(state)
    return spot is not None and (railway.spots[spot].kind != "canal" or state.players[seat].goods[RUBBLE] > 0)


def finish_front(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """Contract 3: as many units as the front needs."""
    excavate(railway, state, task.seat, next(filter(None, state.work)), log)


def track_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [LAY] if state.players[task.seat].goods[STEEL] and ready_cards(railway, state) else []


def lay(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-18: one steel lays the next route card."""
    spot = ready_cards(railway, state)[0]
    state.players[task.seat].goods[STEEL] -= 1
    log.append(loose("laid", task.seat, {"spot": spot}))
    claim(railway, state, task.seat, spot, log)
    if spot == railway.route[-1]:
        end_after(state, state.round, "route", log)
    elif task.left > 1:
        state.stack.append(Task("track", task.seat, task.left - 1, 0, task.card, task.space))
