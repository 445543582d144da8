"""The legal actions for each type of decision."""

from __future__ import annotations

from deepseam.rules.core import (
    Action,
)
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.core.stacked import Choices
from deepseam.rules.gem_rush import building
from deepseam.rules.gem_rush.actions import (
    Barter,
    Build,
    BurnCard,
    BurnDeck,
    Cart,
    Choose,
    ChooseSkill,
    Discard,
    Done,
    Draw,
    Farsight,
    GiveUp,
    Join,
    Keep,
    LayRoom,
    Lift,
    Name,
    PayWith,
    Phase,
    Recollect,
    Spend,
    Step,
    Stop,
    Swap,
    Use,
    Warp,
    WarpBuild,
    Work,
)
from deepseam.rules.gem_rush.conditions import discardable, hindrance, others_elsewhere, showing
from deepseam.rules.gem_rush.mine import SIDES, Chart, Way
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    Burn,
    Effect,
    Lay,
    Move,
    Pay,
    PickSkill,
    SecondWind,
    State,
    Trim,
    ready,
)

_STEPS = [Step(side) for side in SIDES]
_BUILDS = [Build(side) for side in SIDES]


def picking_skill(game: Setup, state: State, decision: PickSkill) -> list[Action]:
    return [ChooseSkill(skill) for skill in decision.skills]


def trimming(game: Setup, state: State, decision: Trim) -> list[Action]:
    return [Discard(card) for card in state.hands[state.mover]]


def moving(game: Setup, state: State, decision: Move) -> list[Action]:
    """GR-8: move or build, or take the action that ends the moving."""
    chart, here = game.chart(state.mine), state.dwarves[state.mover]
    ways = chart.ways(here)
    actions: list[Action] = [Draw(), *_room_uses(game, state, chart, here)]
    if state.steps:
        actions += _steps(state, chart, ways)
    if state.rooms:
        actions += _openings(game, state, chart, ways)
    for card in state.hands[state.mover]:
        if card in game.warpstones:
            actions += [Warp(card, *cell) for cell in chart.rooms if cell != here]
    if state.skills[state.mover]:
        actions += _skill_uses(game, state, chart, ways)
    if game.crisis and game.target is not None and sum(state.points) >= game.target:
        actions.append(Stop())
    return actions


def _room_uses(game: Setup, state: State, chart: Chart, here: Cell) -> list[Action]:
    """GR-18: what the dwarf's own room allows."""
    room = chart.tile(here)
    if room.type == "free":
        if room.effect[0].verb == "cart":
            return [Cart(*cell) for cell in chart.carts if cell != here and cell not in state.held]
        return [Lift(*cell) for cell in chart.shafts(here) if cell not in state.held]
    if hindrance(game, state, room.effect) is not None:
        return []
    return [Use(), Work()] if room.type == "movement" and state.steps else [Use()]


def _openings(game: Setup, state: State, chart: Chart, ways: tuple[Way, ...]) -> list[Action]:
    """The doors that the mover can pay for: these for a step, and with a Warpstone any in the mine (GR-17)."""
    actions: list[Action] = []
    means = building.purses(game, state)
    if state.steps:
        actions += [_BUILDS[way.side] for way in ways if way.open and building.affords(means, way.door)]
    if means[0].warps:
        means = tuple(purse for purse in means if purse.warps)
        actions += [
            WarpBuild(*way.cell, SIDES[way.side]) for way in chart.open_ways if building.affords(means, way.door)
        ]
    return actions


def _steps(state: State, chart: Chart, ways: tuple[Way, ...]) -> list[Action]:
    """The steps that build nothing."""
    actions: list[Action] = [_STEPS[way.side] for way in ways if not way.open]
    if ready(state, "phasing"):
        here, doors = state.dwarves[state.mover], [way.side for way in ways]
        walls = [side for side in range(4) if side not in doors]
        actions += [Phase(SIDES[side]) for side in walls if chart.is_room(beside(here, side))]
    if ready(state, "kinship"):
        actions += [Join(seat) for seat in others_elsewhere(state)]
    return actions


def _skill_uses(game: Setup, state: State, chart: Chart, ways: tuple[Way, ...]) -> list[Action]:
    actions: list[Action] = []
    if ready(state, "farsight"):
        for way in ways:
            room = None if way.open else chart.tile(way.end)
            if room and room.type == "action" and hindrance(game, state, room.effect) is None:
                actions.append(Farsight(SIDES[way.side]))
    if ready(state, "recollection") and state.discards:
        actions += [Recollect(card) for card in state.hands[state.mover]]
    if ready(state, "barter") and hindrance(game, state, game.barter) is None:
        actions.append(Barter())
    return actions


def paying(game: Setup, state: State, decision: Pay) -> list[Action]:
    possible = building.payments(game, state, decision)
    useful = {card for payment in possible for card in payment.cards}
    actions: list[Action] = [Spend(card) for card in state.hands[state.mover] if card in useful]
    actions += [PayWith(*payment.skills) for payment in possible if len(payment.cards) == len(decision.spent)]
    return actions or [GiveUp()]


def laying(game: Setup, state: State, decision: Lay) -> list[Action]:
    return [LayRoom(tile, turn) for tile in decision.tiles for turn in game.tiles[tile].turns_facing(decision.back)]


def in_effect(game: Setup, state: State, decision: Effect) -> list[Action]:
    return for_symbol(game, state, decision) or [GiveUp()]


def for_symbol(game: Setup, state: State, effect: Effect) -> list[Action]:
    """What the first symbol leaves to the mover; nothing if it needs no decision."""
    symbol, hand = effect.row[0], state.hands[state.mover]
    match symbol.verb:
        case "discard":
            return [Discard(card) for card in showing(game, hand, symbol.gems)]
        case "keep" if symbol.count != "all":
            keeps = [Keep(card) for card in showing(game, effect.turned, symbol.gems)]
            return [*keeps, Done()] if keeps else []
        case "name":
            return _names(game, hand, effect)
        case "choose":
            return _numbers(game, hand, effect)
        case "swap":
            return [Swap(seat) for seat in others_elsewhere(state)]
    return []


def _names(game: Setup, hand: Cards, effect: Effect) -> list[Action]:
    """If the named gem is to be discarded, only those of which the hand has enough."""
    gems = effect.row[0].gems
    owed = next((each for each in effect.row if each.verb == "discard" and each.gems == ("named",)), None)
    held = [gem for gem in gems if owed and len(showing(game, hand, (gem,))) >= owed.number]
    return [Name(gem) for gem in held or gems]


def _numbers(game: Setup, hand: Cards, effect: Effect) -> list[Action]:
    owed = next((each for each in effect.row if each.verb == "discard" and each.count == "x"), None)
    most = len(discardable(game, hand, owed) if owed else hand)
    return [Choose(number) for number in range(1, max(most, 1) + 1)]


def second_wind(game: Setup, state: State, decision: SecondWind) -> list[Action]:
    chart = game.chart(state.mine)
    return [Done(), *_steps(state, chart, chart.ways(state.dwarves[state.mover]))]


def burning(game: Setup, state: State, decision: Burn) -> list[Action]:
    most = min(decision.left, len(state.deck) + len(state.discards))
    actions: list[Action] = [BurnDeck(count) for count in range(most, 0, -1)]
    return actions + [BurnCard(card) for hand in state.hands for card in hand]


BY_DECISION: Choices = {
    PickSkill: picking_skill,
    Trim: trimming,
    Move: moving,
    Pay: paying,
    Lay: laying,
    Effect: in_effect,
    SecondWind: second_wind,
    Burn: burning,
}
