"""The line itself: the front, digging, filling canals, laying track and placing markers."""

from __future__ import annotations

from typing import Protocol

from msgspec.structs import replace

from deepseam.rules.daffodil_line.actions import Dig, Lay
from deepseam.rules.daffodil_line.events import Claimed, Dug, Filled, Laid, PickedDaffodil, UnitsLost
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.setup import Setup
from deepseam.rules.daffodil_line.state import DAFFODIL, NOBODY, RUBBLE, STEEL, Finishing, Laying, State


class Headway(Protocol):
    """How far the work has come: a state, or a bot's guess at one."""

    work: list[int]
    owners: list[int]


def front(state: State) -> int | None:
    """DL-13: the first spot with work left to do."""
    left = next(filter(None, state.work), 0)
    return state.work.index(left) if left else None


def unlaid(game: Setup, state: State) -> list[int]:
    owners = state.owners
    return [spot for spot in game.route if owners[spot] == NOBODY]


def ready_cards(game: Setup, state: Headway) -> list[int]:
    """DL-18: the route cards that could be laid one after another now."""
    ready = []
    for spot in game.route:
        if state.work[spot]:
            break
        if state.owners[spot] == NOBODY:
            ready.append(spot)
    return ready


def open_until(game: Setup, state: Headway) -> int:
    """DL-19: sites before this spot are open for building. It is the first route card not cleared or filled."""
    for spot in game.route:
        if state.work[spot]:
            return spot
    return len(game.spots)


def plan_excavation(game: Setup, work: list[int], rubble: int, units: int) -> list[tuple[int, int]]:
    """DL-13 to DL-15: each spot that these units would reach, and how many of them it would take."""
    plan = []
    for spot, left in enumerate(work):
        if left:
            canal = game.spots[spot].kind == "canal"
            spent = min(left, units, rubble) if canal else min(left, units)
            if spent:
                plan.append((spot, spent))
            if spent < left:
                break
            units -= spent
            rubble += -spent if canal else spent
    return plan


def excavate(play: Play, seat: int, units: int) -> None:
    game, state = play.game, play.state
    goods = state.players[seat].goods
    for spot, spent in plan_excavation(game, state.work, goods[RUBBLE], units):
        kind = game.spots[spot].kind
        units -= spent
        state.work[spot] = left = state.work[spot] - spent
        goods[RUBBLE] += -spent if kind == "canal" else spent
        worked = Filled if kind == "canal" else Dug
        play.tell(worked(seat=seat, spot=spot, amount=spent, left=left))
        if not left and kind == "canal":
            _pick_daffodil(play, seat, spot)
        elif not left and kind == "dig":
            claim(play, seat, spot)
    if units:
        play.tell(UnitsLost(seat=seat, units=units, spot=front(state)))


def claim(play: Play, seat: int, spot: int) -> None:
    """DL-16, DL-33: place a marker, which may pick a daffodil or be the player's last."""
    game, state = play.game, play.state
    state.owners[spot] = seat
    play.tell(Claimed(seat=seat, spot=spot, points=state.points[spot]))
    if game.spots[spot].daffodil:
        _pick_daffodil(play, seat, spot)
    if game.column.markers_end and state.owners.count(seat) == game.layout.markers:
        play.end_after(state.round, "markers")


def _pick_daffodil(play: Play, seat: int, spot: int) -> None:
    play.state.players[seat].goods[DAFFODIL] += 1
    play.tell(PickedDaffodil(seat=seat, spot=spot))


def can_excavate(game: Setup, state: State, seat: int) -> bool:
    spot = front(state)
    return spot is not None and (game.spots[spot].kind != "canal" or state.players[seat].goods[RUBBLE] > 0)


def finish_front(play: Play, decision: Finishing, action: Dig) -> None:
    """Contract 3: as many units as the front needs."""
    play.decided()
    excavate(play, decision.seat, next(filter(None, play.state.work)))


def lay(play: Play, decision: Laying, action: Lay) -> None:
    """DL-18: one steel lays the next route card."""
    state, seat = play.state, decision.seat
    spot = ready_cards(play.game, state)[0]
    play.decided()
    state.players[seat].goods[STEEL] -= 1
    play.tell(Laid(seat=seat, spot=spot))
    claim(play, seat, spot)
    if spot == play.game.route[-1]:
        play.end_after(state.round, "route")
    elif decision.left > 1:
        play.ask(replace(decision, left=decision.left - 1))
