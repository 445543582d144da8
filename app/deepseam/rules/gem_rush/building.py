"""Paying for a door and laying the room behind it (GR-13, GR-22)."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.actions import (
    LayRoom,
    Opening,
    PayWith,
    Spend,
    WarpBuild,
)
from deepseam.rules.gem_rush.events import (
    BuildBegan,
    DoorPaid,
    RoomLaid,
    RoomsDrawn,
    Spent,
)
from deepseam.rules.gem_rush.layout import Door
from deepseam.rules.gem_rush.mine import Laid
from deepseam.rules.gem_rush.payment import Payment, Terms
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.purse import GEM_SKILLS, Purse, tally
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    Lay,
    Move,
    Pay,
    State,
    View,
    ready,
)


def gem_skills(table: State | View) -> tuple[str, ...]:
    return tuple(skill for skill in GEM_SKILLS if ready(table, skill)) if table.skills[table.mover] else ()


def purses(game: Setup, table: State | View) -> tuple[Purse, ...]:
    return game.solver.purses(table.hands[table.mover] or (), gem_skills(table), game.colours[table.mover])


def terms(game: Setup, table: State | View, door: Door, warp: bool) -> Terms:
    """What the mover is asked and offered at a door, with Mastery, Momentum and Thrift (GR-26)."""
    bonuses, thrift, size = [], 0, len(door.cost)
    for name in table.skills[table.mover]:
        skill = game.skills[name]
        if (name == "mastery" and size >= skill.least) or (name == "momentum" and table.builds == 1):
            bonuses.append((name, skill.amount))
        elif name == "thrift" and size >= skill.least and name not in table.used:
            thrift = skill.amount
    return Terms(door.cost, door.points, warp, gem_skills(table), game.colours[table.mover], tuple(bonuses), thrift)


def affords(means: tuple[Purse, ...], door: Door) -> bool:
    cost = tally(door.cost)
    if len(means) == 1:
        return not means[0].lacks(cost)
    return not all(purse.lacks(cost) for purse in means)


def opened_by(table: State | View, opening: Opening) -> Pay:
    """The payment that a `build` or a `warp-build` begins."""
    if isinstance(opening, WarpBuild):
        return Pay(opening.cell, opening.side_index, warp=True)
    return Pay(table.dwarves[table.mover], opening.side_index, warp=False)


def payments(game: Setup, table: State | View, pay: Pay) -> tuple[Payment, ...]:
    """Every way to finish a payment, the best first."""
    door = game.chart(table.mine).way(pay.cell, pay.side).door
    hand = tuple(sorted((table.hands[table.mover] or ()) + pay.spent))
    every, spent = game.solver.payments(hand, terms(game, table, door, pay.warp)), set(pay.spent)
    return tuple(payment for payment in every if spent.issubset(payment.cards)) if spent else every


def build(play: Play, decision: Move, action: Opening) -> None:
    pay = opened_by(play.state, action)
    way = play.chart.way(pay.cell, pay.side)
    if not pay.warp:
        play.spend_step()
    play.state.held = ()
    play.ask(pay)
    door = way.door
    play.tell(
        BuildBegan(
            seat=play.state.mover,
            cell=way.cell,
            side=way.side,
            end=way.end,
            cost=door.cost,
            points=door.points,
            warp=pay.warp,
        )
    )


def spend(play: Play, decision: Pay, action: Spend) -> None:
    state = play.state
    play.remove_from_hand(action.card, state.mover)
    state.pending[-1] = replace(decision, spent=(*decision.spent, action.card))
    play.tell(Spent(seat=state.mover, card=action.card, barrier=not play.game.crisis))


def pay_with(play: Play, pay: Pay, action: PayWith) -> None:
    game, state, skills = play.game, play.state, action.skills
    exact = (each for each in payments(game, state, pay) if len(each.cards) == len(pay.spent))
    payment = next(each for each in exact if each.skills == skills)
    for skill in (*payment.skills, *(name for name, _ in payment.bonuses if name in ("thrift", "momentum"))):
        play.use_skill(skill)
    state.discards += pay.spent
    state.points[state.mover] += payment.points
    state.builds += 1
    play.decided()
    total = game.standings(state)[state.mover]
    play.tell(
        DoorPaid(
            seat=state.mover,
            cell=pay.cell,
            side=pay.side,
            cards=pay.spent,
            payment=payment,
            points=payment.points,
            total=total,
        )
    )
    way = game.chart(state.mine).way(pay.cell, pay.side)
    _draw_room(play, way.path, way.back, pay.warp)


def _draw_room(play: Play, path: tuple[Cell, ...], back: int, warp: bool) -> None:
    state = play.state
    count = play.game.skills["foresight"].amount if ready(state, "foresight") else 1
    tiles = tuple(state.rooms.pop() for _ in range(min(count, len(state.rooms))))
    play.ask(Lay(path, back, tiles, warp))
    play.tell(RoomsDrawn(seat=state.mover, tiles=tiles, cell=path[-1], back=back, barrier=True))


def lay_room(play: Play, lay: Lay, action: LayRoom) -> None:
    """Lay the room and move in. GR-22: a tunnel is passed through, to a room or to another empty space."""
    game, state = play.game, play.state
    tile, turn, path = action.tile, action.turn, lay.path
    chart = game.chart(state.mine).with_tile(Laid(tile, lay.cell, turn))
    state.mine = chart.mine
    returned = tuple(other for other in lay.tiles if other != tile)
    state.rooms[:0] = returned
    play.decided()
    play.tell(RoomLaid(seat=state.mover, tile=tile, cell=lay.cell, turn=turn, returned=returned))
    if game.tiles[tile].joins:
        onward, back = chart.follow(lay.cell, game.tiles[tile].through(lay.back, turn))
        path += onward
        if path[-1] not in chart.at and state.rooms:
            _draw_room(play, path, back, lay.warp)
            return
    if path[-1] in chart.at:
        play.move("warp-build" if lay.warp else "build", path)
    if ready(state, "salvage"):
        play.use_skill("salvage")
        play.draw(game.skills["salvage"].amount, "salvage")
    if game.crisis and worked_out(game, state):
        play.end_game("GR-7")


def worked_out(game: Setup, state: State) -> bool:
    """GR-7: no room can ever be built again."""
    return not state.rooms or not game.chart(state.mine).can_grow()
