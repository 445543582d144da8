"""Moving, and the action that ends it (GR-9, GR-10, GR-17, GR-18, GR-20)."""

from __future__ import annotations

from typing import Literal

from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import effects
from deepseam.rules.gem_rush.actions import (
    Barter,
    Cart,
    Draw,
    Farsight,
    Join,
    Lift,
    Phase,
    Recollect,
    Step,
    Stop,
    Use,
    Warp,
    Work,
)
from deepseam.rules.gem_rush.events import (
    Lifted,
    Recollected,
    RoomUsed,
)
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.state import (
    Burn,
    Move,
    SecondWind,
    ready,
)


def step(play: Play, decision: Move | SecondWind, action: Step) -> None:
    _catch_second_wind(play, decision)
    play.spend_step()
    play.move("step", play.chart.way(play.here, action.side_index).path)


def phase(play: Play, decision: Move | SecondWind, action: Phase) -> None:
    _catch_second_wind(play, decision)
    play.use_skill("phasing")
    play.spend_step()
    play.move("phase", (play.here, beside(play.here, action.side_index)))


def join(play: Play, decision: Move | SecondWind, action: Join) -> None:
    _catch_second_wind(play, decision)
    play.use_skill("kinship")
    play.spend_step()
    play.move("join", (play.here, play.state.dwarves[action.seat]))


def _catch_second_wind(play: Play, decision: Move | SecondWind) -> None:
    """GR-26: a step after the action is the one that the skill gives."""
    if isinstance(decision, SecondWind):
        play.decided()
        play.use_skill("second-wind")
        play.state.steps = 1


def warp(play: Play, decision: Move, action: Warp) -> None:
    play.discard(action.card, "warp")
    play.move("warp", (play.here, action.cell))


def cart(play: Play, decision: Move, action: Cart) -> None:
    play.state.held += (play.here,)
    play.move("cart", (play.here, action.cell))


def lift(play: Play, decision: Move, action: Lift) -> None:
    state, chart = play.state, play.chart
    here, there = play.here, action.cell
    riders = tuple(seat for seat, cell in enumerate(state.dwarves) if cell == here)
    state.held += (here,)
    state.mine = chart.with_moved(here, there).mine
    for seat in riders:
        state.dwarves[seat] = there
    play.tell(Lifted(seat=state.mover, tile=chart.at[here].tile, start=here, end=there, seats=riders))


def recollect(play: Play, decision: Move, action: Recollect) -> None:
    taken = play.state.discards.pop()
    play.use_skill("recollection")
    play.take((taken,))
    play.tell(Recollected(seat=play.state.mover, card=taken))
    play.discard(action.card, "recollection")


def barter(play: Play, decision: Move, action: Barter) -> None:
    play.use_skill("barter")
    effects.begin(play, play.game.barter)


def work(play: Play, decision: Move, action: Work) -> None:
    play.spend_step()
    _use_room(play, play.here, "work")


def use(play: Play, decision: Move, action: Use) -> None:
    _finish_moving(play)
    _use_room(play, play.here, "use")


def farsight(play: Play, decision: Move, action: Farsight) -> None:
    play.use_skill("farsight")
    _finish_moving(play)
    _use_room(play, play.chart.way(play.here, action.side_index).end, "farsight")


def draw(play: Play, decision: Move, action: Draw) -> None:
    game = play.game
    _finish_moving(play)
    play.draw(game.amount(play.state, "diligence", game.layout.turn.draw), "action")


def stop(play: Play, decision: Move, action: Stop) -> None:
    play.end_game("GR-6")


def _use_room(play: Play, cell: Cell, how: Literal["use", "work", "farsight"]) -> None:
    tile = play.chart.at[cell].tile
    play.tell(RoomUsed(seat=play.state.mover, tile=tile, cell=cell, how=how))
    effects.begin(play, play.game.tiles[tile].effect)


def _finish_moving(play: Play) -> None:
    """GR-10: no moving or building follows the action. Only Second Wind and the furnace do."""
    state = play.state
    state.steps, state.held = 0, ()
    play.decided()
    if play.game.crisis:
        play.ask(Burn(play.game.burn))
    if ready(state, "second-wind"):
        play.ask(SecondWind())
