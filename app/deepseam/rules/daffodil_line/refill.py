"""The end of a round: new contracts, the weather, the bag's cubes and their events."""

from __future__ import annotations

from deepseam.rules.daffodil_line import office, powers
from deepseam.rules.daffodil_line.actions import Draw
from deepseam.rules.daffodil_line.events import Closed, Dug, EventResolved, Filled, Laid, Refilled, WeatherChanged
from deepseam.rules.daffodil_line.layout import Rate
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.route import unlaid
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import (
    CLOSED,
    CUBES,
    EVENT_CUBE,
    NOBODY,
    BeginRound,
    DemandUpkeep,
    Drawing,
    ResolveEvent,
    State,
)

BEGIN_ROUND, EVENT = BeginRound(), ResolveEvent()


def refill(play: Play, decision: Drawing, action: Draw) -> None:
    """DL-22, DL-23, DL-25."""
    play.decided()
    office.refill_offer(play)
    _change_weather(play)
    cubes = play.draw_cubes(play.game.column.refill)
    play.tell(Refilled(seat=decision.seat, cubes=[CUBES[cube] for cube in cubes], barrier=True))
    play.ask(BEGIN_ROUND)
    for cube in cubes:
        if cube == EVENT_CUBE:
            play.ask(EVENT)
        else:
            play.state.yard[cube] += 1


def shifted(rate: Rate, step: int, weather: str) -> int:
    """DL-23, DL-24: where the weather moves a rate's marker."""
    shift = rate.sun if weather == "sun" else rate.rain if weather == "rain" else 0
    return min(max(step + shift, 0), len(rate.scale) - 1)


def _change_weather(play: Play) -> None:
    game, state = play.game, play.state
    _, coming, after = state.weather
    state.weather = (coming, after, office.forecast(game, state.deck))
    state.excavation_step = shifted(game.layout.excavation_rate, state.excavation_step, coming)
    state.track_step = shifted(game.layout.track_rate, state.track_step, coming)
    excavation, track = powers.excavation_rate(game, state), powers.track_rate(game, state)
    play.tell(
        WeatherChanged(weather=coming, forecast=state.weather[1:], excavation=excavation, track=track, barrier=True)
    )


def event_after(game: Setup, space: int) -> int:
    return space + 1 if space + 1 < len(game.layout.events) else game.layout.events_repeat_from - 1


def event_targets(game: Setup, state: State, kind: str) -> list[int]:
    """DL-27: the spots that an event would act on now."""
    if kind == "dig":
        return [spot for spot, left in enumerate(state.work) if left][: powers.excavation_rate(game, state)]
    if kind == "track":
        return unlaid(game, state)[: powers.track_rate(game, state)]
    if kind == "station":
        free = [spot for spot in game.sites if state.owners[spot] == NOBODY]
        return [spot for spot in free if game.spots[spot].station == game.spots[free[0]].station]
    return []


def resolve_event(play: Play, step: ResolveEvent) -> None:
    """DL-26 to DL-28: one cube goes on the next event space."""
    game, state, index = play.game, play.state, play.state.next_event
    space, returned = game.layout.events[index], []
    if space.returns:
        returned, state.event_cubes = state.event_cubes, []
        state.bag[EVENT_CUBE] += len(returned)
    state.event_cubes.append(index)
    state.next_event = event_after(game, index)
    spots = event_targets(game, state, space.kind)
    play.tell(EventResolved(space=index, effect=space.kind, returned=returned, spots=spots))
    for spot in spots:
        _finish_by_event(play, spot, lays=space.kind == "track")
    if space.kind == "shed":
        state.shed_open = True
    elif space.kind == "upkeep":
        order = reversed(game.orders[state.first])
        play.ask(*[DemandUpkeep(seat) for seat in order if state.players[seat].locomotive])


def _finish_by_event(play: Play, spot: int, *, lays: bool) -> None:
    state, kind = play.state, play.game.spots[spot].kind
    if left := state.work[spot]:
        state.work[spot] = 0
        worked = Filled if kind == "canal" else Dug
        play.tell(worked(spot=spot, amount=left, left=0))
    if lays or kind not in ("track", "canal"):
        state.owners[spot] = CLOSED
        play.tell(Laid(spot=spot) if lays else Closed(spot=spot))
    if lays and spot == play.game.route[-1]:
        play.end_after(state.round + 1, "event")
