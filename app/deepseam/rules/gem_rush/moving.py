"""Moving, and the action that ends it (GR-9, GR-10, GR-17, GR-18, GR-20)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deepseam.rules.core import Action, act
from deepseam.rules.core.grids import beside
from deepseam.rules.gem_rush import building, effects
from deepseam.rules.gem_rush.mine import SIDES, Chart, Way
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import Burn, Move, SecondWind, State, ready

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush

STEPS = [act("step", side) for side in SIDES]
DRAW, USE, WORK, BARTER, STOP = map(act, ("draw", "use", "work", "barter", "stop"))


def choices(game: GemRush, state: State, _: Move) -> list[Action]:
    chart, here, hand = game.chart(state.mine), state.dwarves[state.mover], state.hands[state.mover]
    room, ways = chart.tile(here), chart.ways(here)
    actions = [DRAW]
    if room.type == "free":
        verb = room.effect[0].verb
        places = chart.carts if verb == "cart" else chart.shafts(here)
        actions += [Action(verb, cell) for cell in places if cell != here and cell not in state.held]
    elif effects.hindrance(game, state, room.effect) is None:
        actions += (USE, WORK) if room.type == "movement" and state.steps else (USE,)
    if state.steps:
        actions += _steps(state, chart, ways)
    actions += building.openings(game, state, ways)
    for card in hand:
        if card in game.warpstones:
            actions += [Action("warp", (card, x, y)) for x, y in chart.rooms if (x, y) != here]
    if state.skills[state.mover]:
        actions += _skill_choices(game, state, chart, ways)
    if game.crisis and game.target is not None and sum(state.points) >= game.target:
        actions.append(STOP)
    return actions


def _steps(state: State, chart: Chart, ways: tuple[Way, ...]) -> list[Action]:
    """The steps that build nothing."""
    actions = [STEPS[way.side] for way in ways if not way.open]
    if ready(state, "phasing"):
        here, doors = state.dwarves[state.mover], [way.side for way in ways]
        walls = [side for side in range(4) if side not in doors]
        actions += [act("phase", SIDES[side]) for side in walls if chart.is_room(beside(here, side))]
    if ready(state, "kinship"):
        actions += [act("join", seat) for seat in effects.others_elsewhere(state)]
    return actions


def _skill_choices(game: GemRush, state: State, chart: Chart, ways: tuple[Way, ...]) -> list[Action]:
    actions = []
    if ready(state, "farsight"):
        for way in ways:
            room = None if way.open else chart.tile(way.end)
            if room and room.type == "action" and effects.hindrance(game, state, room.effect) is None:
                actions.append(act("farsight", SIDES[way.side]))
    if ready(state, "recollection") and state.discards:
        actions += [act("recollect", card) for card in state.hands[state.mover]]
    if ready(state, "barter") and effects.hindrance(game, state, game.barter) is None:
        actions.append(BARTER)
    return actions


def second_wind_choices(game: GemRush, state: State, _: SecondWind) -> list[Action]:
    chart = game.chart(state.mine)
    return [effects.DONE, *_steps(state, chart, chart.ways(state.dwarves[state.mover]))]


def decide_second_wind(play: Play, _: SecondWind, action: Action) -> None:
    play.state.pending.pop()
    if action != effects.DONE:
        play.use_skill("second-wind")
        play.state.steps = 1
        _MOVES[action.verb](play, action)


def decide(play: Play, _: Move, action: Action) -> None:
    _MOVES[action.verb](play, action)


def _way(play: Play, action: Action) -> Way:
    state = play.state
    return play.game.chart(state.mine).way(state.dwarves[state.mover], SIDES.index(action.args[0]))


def _step(play: Play, action: Action) -> None:
    play.spend_step()
    play.move("step", _way(play, action).path)


def _phase(play: Play, action: Action) -> None:
    here = play.state.dwarves[play.state.mover]
    play.use_skill("phasing")
    play.spend_step()
    play.move("phase", (here, beside(here, SIDES.index(action.args[0]))))


def _join(play: Play, action: Action) -> None:
    dwarves = play.state.dwarves
    play.use_skill("kinship")
    play.spend_step()
    play.move("join", (dwarves[play.state.mover], dwarves[action.args[0]]))


def _warp(play: Play, action: Action) -> None:
    card, x, y = action.args
    play.discard(card, "warp")
    play.move("warp", (play.state.dwarves[play.state.mover], (x, y)))


def _cart(play: Play, action: Action) -> None:
    here = play.state.dwarves[play.state.mover]
    play.state.held += (here,)
    play.move("cart", (here, action.args))


def _lift(play: Play, action: Action) -> None:
    state, chart = play.state, play.game.chart(play.state.mine)
    here, there = state.dwarves[state.mover], action.args
    riders = tuple(seat for seat, cell in enumerate(state.dwarves) if cell == here)
    state.held += (here,)
    state.mine = chart.with_moved(here, there).mine
    for seat in riders:
        state.dwarves[seat] = there
    play.tell("lifted", tile=chart.at[here].tile, start=here, end=there, seats=riders)


def _recollect(play: Play, action: Action) -> None:
    taken = play.state.discards.pop()
    play.use_skill("recollection")
    play.take((taken,))
    play.tell("recollected", card=taken)
    play.discard(action.args[0], "recollection")


def _barter(play: Play, _: Action) -> None:
    play.use_skill("barter")
    effects.begin(play, play.game.barter)


def _finish_moving(play: Play) -> None:
    """GR-10: no moving or building follows the action. Only Second Wind and the furnace do."""
    state = play.state
    state.steps, state.held = 0, ()
    state.pending.pop()
    if play.game.crisis:
        state.pending.append(Burn(play.game.burn))
    if ready(state, "second-wind"):
        state.pending.append(SecondWind())


def _draw(play: Play, _: Action) -> None:
    game = play.game
    _finish_moving(play)
    play.draw(game.amount(play.state, "diligence", game.layout.turn.draw), "action")


def _use_room(play: Play, action: Action) -> None:
    cell = play.state.dwarves[play.state.mover]
    if action.verb == "farsight":
        play.use_skill("farsight")
        cell = _way(play, action).end
    if action.verb == "work":
        play.spend_step()
    else:
        _finish_moving(play)
    tile = play.game.chart(play.state.mine).at[cell].tile
    play.tell("room-used", tile=tile, cell=cell, how=action.verb)
    effects.begin(play, play.game.tiles[tile].effect)


_MOVES: dict[str, Callable[[Play, Action], None]] = {
    "step": _step,
    "phase": _phase,
    "join": _join,
    "warp": _warp,
    "cart": _cart,
    "lift": _lift,
    "build": building.begin,
    "warp-build": building.begin,
    "recollect": _recollect,
    "barter": _barter,
    "draw": _draw,
    "use": _use_room,
    "work": _use_room,
    "farsight": _use_room,
    "stop": lambda play, _: play.end_game("GR-6"),
}
