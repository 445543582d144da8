"""Why an action is not legal."""

from __future__ import annotations

from deepseam.rules.core import (
    Refusal,
    TypedAction,
)
from deepseam.rules.core.grids import Cell
from deepseam.rules.core.stacked import Refusals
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
    Draw,
    Farsight,
    Join,
    Keep,
    LayRoom,
    Lift,
    Name,
    Opening,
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
from deepseam.rules.gem_rush.conditions import hindrance
from deepseam.rules.gem_rush.mine import Way
from deepseam.rules.gem_rush.payment import Cards
from deepseam.rules.gem_rush.purse import GEM_SKILLS, tally
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import (
    Burn,
    Effect,
    Lay,
    Move,
    Pay,
    Pending,
    SecondWind,
    State,
    Trim,
)
from deepseam.rules.gem_rush.symbols import Symbol

_MOVING = (Step, Phase, Join, Warp, Cart, Lift, Build, WarpBuild, Recollect, Barter, Draw, Use, Work, Farsight, Stop)
_DECISIONS: dict[str, tuple[str, tuple[type, ...]]] = {
    "skill": ("GR-24", (ChooseSkill,)),
    "trim": ("GR-8", (Discard,)),
    "move": ("GR-8", _MOVING),
    "pay": ("GR-13", (Spend, PayWith)),
    "lay": ("GR-13", (LayRoom,)),
    "choose": ("GR-19", (Choose,)),
    "name": ("GR-19", (Name,)),
    "discard": ("GR-19", (Discard,)),
    "keep": ("GR-19", (Keep,)),
    "swap": ("GR-23", (Swap,)),
    "second-wind": ("GR-26", (Step, Phase, Join)),
    "burn": ("GR-11", (BurnCard, BurnDeck)),
}
"""By what a decision asks: its rule, and the actions that belong to it."""
_SKILL_FOR: dict[type, str] = {
    Phase: "phasing",
    Join: "kinship",
    Recollect: "recollection",
    Barter: "barter",
    Farsight: "farsight",
}


def rule_now(state: State) -> str:
    return _DECISIONS[state.pending[-1].asks][0]


def why_not(game: Setup, state: State, action: TypedAction) -> Refusal | None:
    decision = state.pending[-1]
    rule, belonging = _DECISIONS[decision.asks]
    if type(action) not in belonging:
        return _out_of_turn(decision, rule, action)
    if isinstance(action, Discard | Spend | Warp | Recollect) and action.card not in state.hands[state.mover]:
        return Refusal(rule, "not-in-hand")
    if type(action) in _SKILL_FOR and (refusal := _lacks_skill(state, _SKILL_FOR[type(action)])):
        return refusal
    if isinstance(action, Step | Phase | Join | Build | Work) and isinstance(decision, Move) and not state.steps:
        return Refusal("GR-8", "no-steps-left")
    explain = BY_ACTION.get(type(action))
    return explain(game, state, decision, action) if explain else None


def _out_of_turn(decision: Pending, rule: str, action: TypedAction) -> Refusal:
    if isinstance(action, _MOVING) and isinstance(decision, Trim):
        return Refusal(rule, "discard-first", {"limit": decision.limit})
    if isinstance(action, _MOVING) and isinstance(decision, Burn | SecondWind):
        return Refusal("GR-10", "action-taken")
    return Refusal(rule, "not-now", {"asks": decision.asks})


def _lacks_skill(state: State, skill: str) -> Refusal | None:
    if skill not in state.skills[state.mover]:
        return Refusal("GR-26", "no-such-skill", {"skill": skill})
    return Refusal("GR-26", "skill-used", {"skill": skill}) if skill in state.used else None


def _discard(game: Setup, state: State, decision: Trim | Effect, action: Discard) -> Refusal | None:
    return Refusal("GR-19", "wrong-gem", {"gems": decision.row[0].gems}) if isinstance(decision, Effect) else None


def _pay_with(game: Setup, state: State, decision: Pay, action: PayWith) -> Refusal:
    for skill in action.skills:
        if skill in GEM_SKILLS and (refusal := _lacks_skill(state, skill)):
            return refusal
    return Refusal("GR-13", "does-not-pay")


def _lay_room(game: Setup, state: State, decision: Lay, action: LayRoom) -> Refusal:
    return Refusal("GR-13", "door-must-face-back" if action.tile in decision.tiles else "room-not-drawn")


def _way(game: Setup, state: State, cell: Cell, side: int) -> Way | None:
    return next((way for way in game.chart(state.mine).ways(cell) if way.side == side), None)


def _step(game: Setup, state: State, decision: Move | SecondWind, action: Step) -> Refusal:
    way = _way(game, state, state.dwarves[state.mover], action.side_index)
    return Refusal("GR-9", "wall") if way is None else Refusal("GR-13", "must-build")


def _farsight(game: Setup, state: State, decision: Move, action: Farsight) -> Refusal:
    chart, way = game.chart(state.mine), _way(game, state, state.dwarves[state.mover], action.side_index)
    if way is None:
        return Refusal("GR-9", "wall")
    if way.open or chart.tile(way.end).type != "action":
        return Refusal("GR-26", "not-an-action-room")
    return _hindered(game, state, chart.tile(way.end).effect)


def _build(game: Setup, state: State, decision: Move, action: Opening) -> Refusal:
    pay = building.opened_by(state, action)
    if pay.warp and (refusal := _cannot_warp(game, state, state.hands[state.mover], pay.cell)):
        return refusal
    way = _way(game, state, pay.cell, pay.side)
    if way is None:
        return Refusal("GR-9", "wall")
    if not way.open:
        return Refusal("GR-13", "already-built")
    if not state.rooms:
        return Refusal("GR-7", "no-rooms-left")
    means = [purse for purse in building.purses(game, state) if purse.warps or not pay.warp]
    lacking = min((purse.lacks(tally(way.door.cost)) for purse in means), default=len(way.door.cost))
    return Refusal("GR-13", "cannot-pay", {"cost": way.door.cost, "lacking": lacking})


def _hindered(game: Setup, state: State, row: tuple[Symbol, ...]) -> Refusal:
    symbol = hindrance(game, state, row) or row[0]
    if symbol.verb == "swap":
        return Refusal("GR-23", "no-dwarf-elsewhere")
    return Refusal("GR-19", "needs-cards", {"count": 1 if symbol.count == "x" else symbol.count, "gems": symbol.gems})


def _cannot_warp(game: Setup, state: State, cards: Cards, cell: Cell) -> Refusal | None:
    if game.warpstones.isdisjoint(cards):
        return Refusal("GR-17", "needs-warpstone")
    return None if game.chart(state.mine).is_room(cell) else Refusal("GR-17", "not-a-room")


def _warp(game: Setup, state: State, decision: Move, action: Warp) -> Refusal:
    return _cannot_warp(game, state, (action.card,), action.cell) or Refusal("GR-17", "already-there")


def _free_move(game: Setup, state: State, decision: Move, action: Cart | Lift) -> Refusal:
    here = state.dwarves[state.mover]
    if game.chart(state.mine).tile(here).effect[0].verb != action.verb:
        return Refusal("GR-18", "wrong-room")
    if action.cell == here or action.cell in state.held:
        return Refusal("GR-18", "been-there")
    return Refusal("GR-20", "not-a-cart") if isinstance(action, Cart) else Refusal("GR-23", "not-beside-a-tile")


def _use(game: Setup, state: State, decision: Move, action: Use | Work) -> Refusal:
    room = game.chart(state.mine).tile(state.dwarves[state.mover])
    if room.type == "free" or (isinstance(action, Work) and room.type != "movement"):
        return Refusal("GR-18", "wrong-room")
    return _hindered(game, state, room.effect)


def _barter(game: Setup, state: State, decision: Move, action: Barter) -> Refusal:
    return _hindered(game, state, game.barter)


def _stop(game: Setup, state: State, decision: Move, action: Stop) -> Refusal:
    return Refusal("GR-6", "target-not-reached") if game.crisis else Refusal("GR-5", "race-goes-on")


BY_ACTION: Refusals = {
    Discard: _discard,
    Step: _step,
    Build: _build,
    WarpBuild: _build,
    Warp: _warp,
    Cart: _free_move,
    Lift: _free_move,
    Work: _use,
    Use: _use,
    Farsight: _farsight,
    Barter: _barter,
    Stop: _stop,
    PayWith: _pay_with,
    LayRoom: _lay_room,
    ChooseSkill: lambda *_: Refusal("GR-24", "skill-not-offered"),
    Phase: lambda *_: Refusal("GR-26", "no-room-behind-wall"),
    Join: lambda *_: Refusal("GR-26", "no-dwarf-elsewhere"),
    Recollect: lambda *_: Refusal("GR-26", "no-discards"),
    Spend: lambda *_: Refusal("GR-13", "card-serves-nothing"),
    Choose: lambda *_: Refusal("GR-19", "x-out-of-range"),
    Name: lambda *_: Refusal("GR-19", "gem-not-allowed"),
    Keep: lambda *_: Refusal("GR-19", "not-turned-up"),
    Swap: lambda *_: Refusal("GR-23", "no-dwarf-elsewhere"),
    BurnCard: lambda *_: Refusal("GR-11", "not-in-hand"),
    BurnDeck: lambda *_: Refusal("GR-11", "too-many-to-burn"),
}
