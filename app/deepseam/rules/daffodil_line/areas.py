"""The second half of a round: areas A to G resolve in order."""

from __future__ import annotations

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.labourers import NEXT_AREA, workers
from deepseam.rules.daffodil_line.railway import (
    AREAS,
    BUILD,
    EXCAVATE,
    REFILLING,
    SURVEYOR,
    TRACK,
    WORKS,
    YARD,
    Railway,
)
from deepseam.rules.daffodil_line.route import excavate
from deepseam.rules.daffodil_line.state import NOBODY, Log, State, Task

SURVEY = act("survey")
CALL_LABOURERS = Task("call-labourers")
EXTRAS = {"finish-front": "finish", "extra-track": "track", "extra-build": "build"}
"""The decision that each of these effects gives at the end of its area."""


def next_area(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-8, DL-31, DL-33: contracts come before each area; after G the game ends or the yard is refilled."""
    state.area = area = state.area + 1
    if area == REFILLING:
        if state.round == state.last_round:
            log.append(loose("game-over"))
        else:
            state.stack.append(Task("draw", state.start_marker))
        return
    state.stack.append(NEXT_AREA)
    windows = []
    for seat in reversed(railway.orders[state.first]):
        for card in state.players[seat].unused:
            if railway.area_of[card] == area:
                windows.append(Task("contract", seat))
                break
    if windows:
        state.stack += [CALL_LABOURERS, *windows]
    else:
        call_labourers(railway, state, task, log)


def call_labourers(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-9, DL-31: the area's spaces in order, then the extra actions in turn order."""
    stack, area = state.stack, state.area
    if area == SURVEYOR:
        stack += [Task("space", seat, space=railway.surveyor_space) for seat in reversed(state.queue)]
        return
    if area in (EXCAVATE, TRACK, BUILD):
        for seat in reversed(railway.orders[state.first]):
            if area == BUILD and state.shed_open:
                stack.append(Task("locomotive-build", seat))
            for card in reversed(state.players[seat].played):
                if railway.area_of[card] == area and railway.contracts[card].effect in EXTRAS:
                    stack.append(Task("extra", seat, card=card))
    for space in reversed(railway.spaces_in[area]):
        if state.spaces[space] != NOBODY:
            stack.append(Task("space", state.spaces[space], space=space))


def resolve_space(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-12 to DL-21: what the labourer on one space does, or is asked."""
    seat, space, area, player = task.seat, task.space, state.area, state.players[task.seat]
    log.append(loose("resolving", seat, {"area": area, "space": space}))
    if area == YARD:
        if space == railway.spaces_in[YARD][-1] and not state.marker_fixed:
            take_start_marker(state, seat, log)
        cubes, coal = powers.yard_allowance(railway, player), powers.coal_allowance(railway, player)
        state.stack.append(Task("yard", seat, cubes, coal, space=space))
    elif area == EXCAVATE:
        excavate(railway, state, seat, powers.dig_units(railway, state, player), log)
    elif area == WORKS:
        state.stack.append(Task("works", seat, railway.layout.actions.conversions, space=space))
    elif area == TRACK:
        state.stack.append(Task("track", seat, powers.track_allowance(railway, state, player), space=space))
    elif area == SURVEYOR and not _might_stay(railway, player.surveyor):
        survey(railway, state, task, SURVEY, log)
    else:
        state.stack.append(Task(AREAS[area], seat, space=space))


def extra_action(railway: Railway, state: State, task: Task, log: Log) -> None:
    """Contracts 3, 8 and 10."""
    kind = EXTRAS[railway.contracts[task.card].effect]
    left = powers.track_allowance(railway, state, state.players[task.seat]) if kind == "track" else 0
    log.append(loose("extra-action", task.seat, {"area": state.area, "contract": task.card, "locomotive": 0}))
    state.stack.append(Task(kind, task.seat, left, card=task.card))


def locomotive_build(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-30: Padarn, even one bought a moment ago."""
    player = state.players[task.seat]
    if (builds := powers.ability(railway, player, "extra-build")) and workers(railway, state, BUILD):
        log.append(loose("extra-action", task.seat, {"area": BUILD, "contract": 0, "locomotive": player.locomotive}))
        state.stack += [Task("build", task.seat)] * builds


def take_start_marker(state: State, seat: int, log: Log) -> None:
    log.append(loose("start-marker", seat, {"from": state.start_marker}))
    state.start_marker = seat


def _might_stay(railway: Railway, station: int) -> bool:
    """Whether a surveyor could lose anything by walking on, and so is asked."""
    here, *ahead = railway.stations[station : station + 2]
    return bool(ahead) and (here.surveyor_daffodil or ahead[0].surveyor < here.surveyor)


def surveyor_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [SURVEY]


def survey(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-21: one station on, if there is one."""
    player = state.players[task.seat]
    if player.surveyor + 1 < len(railway.stations):
        player.surveyor += 1
        log.append(loose("surveyed", task.seat, {"from": player.surveyor - 1, "station": player.surveyor}))
