"""The end of a round: new contracts, the weather, the bag's cubes and their events."""

from __future__ import annotations

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line import office, powers
from deepseam.rules.daffodil_line.building import return_locomotive
from deepseam.rules.daffodil_line.goods import draw_cubes
from deepseam.rules.daffodil_line.layout import Rate
from deepseam.rules.daffodil_line.railway import REFILLING, Railway
from deepseam.rules.daffodil_line.route import end_after, unlaid
from deepseam.rules.daffodil_line.state import CLOSED, CUBES, EVENT_CUBE, NOBODY, STEEL, Log, State, Task

DRAW, PAY, RETURN = act("draw"), act("pay"), act("return")
BEGIN_ROUND, EVENT = Task("begin-round"), Task("event")


def draw_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [DRAW]


def refill(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-22, DL-23, DL-25."""
    office.refill_offer(state, log)
    _change_weather(railway, state, log)
    cubes = draw_cubes(state, railway.column.refill)
    log.append(loose("refilled", task.seat, {"cubes": [CUBES[cube] for cube in cubes]}, barrier=True))
    state.stack.append(BEGIN_ROUND)
    for cube in cubes:
        if cube == EVENT_CUBE:
            state.stack.append(EVENT)
        else:
            state.yard[cube] += 1


def shifted(rate: Rate, step: int, weather: str) -> int:
    """DL-23, DL-24: where the weather moves a rate's marker."""
    shift = rate.sun if weather == "sun" else rate.rain if weather == "rain" else 0
    return min(max(step + shift, 0), len(rate.scale) - 1)


def _change_weather(railway: Railway, state: State, log: Log) -> None:
    _, coming, after = state.weather
    state.weather = (coming, after, office.forecast(railway, state.deck))
    state.excavation_step = shifted(railway.layout.excavation_rate, state.excavation_step, coming)
    state.track_step = shifted(railway.layout.track_rate, state.track_step, coming)
    rates = {"excavation": powers.excavation_rate(railway, state), "track": powers.track_rate(railway, state)}
    log.append(loose("weather", None, {"weather": coming, "forecast": state.weather[1:], **rates}, barrier=True))


def event_after(railway: Railway, space: int) -> int:
    return space + 1 if space + 1 < len(railway.layout.events) else railway.layout.events_repeat_from - 1


def event_targets(railway: Railway, state: State, kind: str) -> list[int]:
    """DL-27: the spots that an event would act on now."""
    if kind == "dig":
        return [spot for spot, left in enumerate(state.work) if left][: powers.excavation_rate(railway, state)]
    if kind == "track":
        return unlaid(railway, state)[: powers.track_rate(railway, state)]
    if kind == "station":
        free = [spot for spot in railway.sites if state.owners[spot] == NOBODY]
        return [spot for spot in free if railway.spots[spot].station == railway.spots[free[0]].station]
    return []


def resolve_event(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-26 to DL-28: one cube goes on the next event space."""
    index = state.next_event
    space, returned = railway.layout.events[index], []
    if space.returns:
        returned, state.event_cubes = state.event_cubes, []
        state.bag[EVENT_CUBE] += len(returned)
    state.event_cubes.append(index)
    state.next_event = event_after(railway, index)
    spots = event_targets(railway, state, space.kind)
    log.append(loose("event", None, {"space": index, "event": space.kind, "returned": returned, "spots": spots}))
    for spot in spots:
        _finish_by_event(railway, state, spot, space.kind == "track", log)
    if space.kind == "shed":
        state.shed_open = True
    elif space.kind == "upkeep":
        order = reversed(railway.orders[state.first])
        state.stack += [Task("upkeep-due", seat) for seat in order if state.players[seat].locomotive]


def _finish_by_event(railway: Railway, state: State, spot: int, lays: bool, log: Log) -> None:
    kind = railway.spots[spot].kind
    if left := state.work[spot]:
        state.work[spot] = 0
        log.append(loose("filled" if kind == "canal" else "dug", None, {"spot": spot, "amount": left, "left": 0}))
    if lays or kind not in ("track", "canal"):
        state.owners[spot] = CLOSED
        log.append(loose("laid" if lays else "closed", None, {"spot": spot}))
    if lays and spot == railway.route[-1]:
        end_after(state, state.round + 1, "event", log)


def upkeep_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    player = state.players[task.seat]
    cards = [act("discard", card) for card in player.unused if railway.area_of[card] == REFILLING]
    return [PAY, *cards, RETURN] if player.goods[STEEL] else [*cards, RETURN]


def upkeep_due(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-27: an owner who cannot pay is not asked."""
    if upkeep_choices(railway, state, task) == [RETURN]:
        return_locomotive(railway, state, task.seat, log)
    else:
        state.stack.append(Task("upkeep", task.seat))


def settle_upkeep(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    player = state.players[task.seat]
    if action == RETURN:
        return_locomotive(railway, state, task.seat, log)
    elif action == PAY:
        player.goods[STEEL] -= 1
        log.append(loose("upkeep-paid", task.seat, {"locomotive": player.locomotive, "contract": 0}))
    else:
        office.lose(player, action.args[0])
        log.append(loose("upkeep-paid", task.seat, {"locomotive": player.locomotive, "contract": action.args[0]}))
        office.discard(state, task.seat, [action.args[0]], log)
