"""Paying for a door and laying the room behind it (GR-13, GR-22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from deepseam.rules.core import Action, act
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.layout import Door
from deepseam.rules.gem_rush.mine import SIDES, Laid, Way
from deepseam.rules.gem_rush.payment import Payment, Terms
from deepseam.rules.gem_rush.play import Play
from deepseam.rules.gem_rush.purse import GEM_SKILLS, Purse, tally
from deepseam.rules.gem_rush.state import Lay, Pay, State, View, ready

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush

BUILDS = [act("build", side) for side in SIDES]


def gem_skills(table: State | View) -> tuple[str, ...]:
    return tuple(skill for skill in GEM_SKILLS if ready(table, skill)) if table.skills[table.mover] else ()


def purses(game: GemRush, table: State | View) -> tuple[Purse, ...]:
    return game.solver.purses(table.hands[table.mover] or (), gem_skills(table), game.colours[table.mover])


def terms(game: GemRush, table: State | View, door: Door, warp: bool) -> Terms:
    """What the mover is asked and offered at a door, with Mastery, Momentum and Thrift (GR-26)."""
    bonuses, thrift, size = [], 0, len(door.cost)
    for name in table.skills[table.mover]:
        skill = game.skills[name]
        if (name == "mastery" and size >= skill.least) or (name == "momentum" and table.builds == 1):
            bonuses.append((name, skill.amount))
        elif name == "thrift" and size >= skill.least and name not in table.used:
            thrift = skill.amount
    return Terms(door.cost, door.points, warp, gem_skills(table), game.colours[table.mover], tuple(bonuses), thrift)


def openings(game: GemRush, state: State, ways: tuple[Way, ...]) -> list[Action]:
    """The doors that the mover can pay for: these for a step, and with a Warpstone any in the mine (GR-17)."""
    actions: list[Action] = []
    if not state.rooms:
        return actions
    means = purses(game, state)
    if state.steps:
        actions += [BUILDS[way.side] for way in ways if way.open and affords(means, way.door)]
    if means[0].warps:
        means = tuple(purse for purse in means if purse.warps)
        actions += [warp_build(way) for way in game.chart(state.mine).open_ways if affords(means, way.door)]
    return actions


def affords(means: tuple[Purse, ...], door: Door) -> bool:
    cost = tally(door.cost)
    if len(means) == 1:
        return not means[0].lacks(cost)
    return not all(purse.lacks(cost) for purse in means)


def warp_build(way: Way) -> Action:
    return Action("warp-build", (*way.cell, SIDES[way.side]))


def opened_by(table: State | View, opening: Action) -> Pay:
    """The payment that a `build` or a `warp-build` begins."""
    warp = opening.verb == "warp-build"
    cell = (opening.args[0], opening.args[1]) if warp else table.dwarves[table.mover]
    return Pay(cell, SIDES.index(opening.args[-1]), warp)


def payments(game: GemRush, table: State | View, pay: Pay) -> tuple[Payment, ...]:
    """Every way to finish a payment, the best first."""
    door = game.chart(table.mine).way(pay.cell, pay.side).door
    hand = tuple(sorted((table.hands[table.mover] or ()) + pay.spent))
    every, spent = game.solver.payments(hand, terms(game, table, door, pay.warp)), set(pay.spent)
    return tuple(payment for payment in every if spent.issubset(payment.cards)) if spent else every


def begin(play: Play, opening: Action) -> None:
    pay = opened_by(play.state, opening)
    way = play.game.chart(play.state.mine).way(pay.cell, pay.side)
    if not pay.warp:
        play.spend_step()
    play.state.held = ()
    play.state.pending.append(pay)
    door = way.door
    play.tell(
        "build-began", cell=way.cell, side=way.side, end=way.end, cost=door.cost, points=door.points, warp=pay.warp
    )


def pay_choices(game: GemRush, state: State, pay: Pay) -> list[Action]:
    possible = payments(game, state, pay)
    useful = {card for payment in possible for card in payment.cards}
    actions = [act("spend", card) for card in state.hands[state.mover] if card in useful]
    return actions + [Action("pay", payment.skills) for payment in possible if len(payment.cards) == len(pay.spent)]


def decide_payment(play: Play, pay: Pay, action: Action) -> None:
    game, state = play.game, play.state
    if action.verb == "spend":
        play.give_up(action.args[0], state.mover)
        state.pending[-1] = replace(pay, spent=pay.spent + action.args)
        play.tell("spent", not game.crisis, card=action.args[0])
        return
    exact = (each for each in payments(game, state, pay) if len(each.cards) == len(pay.spent))
    payment = next(each for each in exact if each.skills == action.args)
    for skill in (*payment.skills, *(name for name, _ in payment.bonuses if name in ("thrift", "momentum"))):
        play.use_skill(skill)
    state.discards += pay.spent
    state.points[state.mover] += payment.points
    state.builds += 1
    state.pending.pop()
    total = game.standings(state)[state.mover]
    play.tell(
        "paid", cell=pay.cell, side=pay.side, cards=pay.spent, payment=payment, points=payment.points, total=total
    )
    way = game.chart(state.mine).way(pay.cell, pay.side)
    _draw_room(play, way.path, way.back, pay.warp)


def _draw_room(play: Play, path: tuple[Cell, ...], back: int, warp: bool) -> None:
    state = play.state
    count = play.game.skills["foresight"].amount if ready(state, "foresight") else 1
    tiles = tuple(state.rooms.pop() for _ in range(min(count, len(state.rooms))))
    state.pending.append(Lay(path, back, tiles, warp))
    play.tell("rooms-drawn", True, tiles=tiles, cell=path[-1], back=back)


def lay_choices(game: GemRush, state: State, lay: Lay) -> list[Action]:
    return [act("lay", tile, turn) for tile in lay.tiles for turn in game.tiles[tile].turns_facing(lay.back)]


def decide_room(play: Play, lay: Lay, action: Action) -> None:
    """Lay the room and move in. GR-22: a tunnel is passed through, to a room or to another empty space."""
    game, state, (tile, turn), path = play.game, play.state, action.args, lay.path
    chart = game.chart(state.mine).with_tile(Laid(tile, lay.cell, turn))
    state.mine = chart.mine
    returned = tuple(other for other in lay.tiles if other != tile)
    state.rooms[:0] = returned
    state.pending.pop()
    play.tell("laid", tile=tile, cell=lay.cell, turn=turn, returned=returned)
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


def worked_out(game: GemRush, state: State) -> bool:
    """GR-7: no room can ever be built again."""
    return not state.rooms or not game.chart(state.mine).can_grow()
