"""Why an action is refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deepseam.rules.core import Action, Refusal
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import building, effects
from deepseam.rules.gem_rush.mine import SIDES
from deepseam.rules.gem_rush.purse import GEM_SKILLS, tally
from deepseam.rules.gem_rush.state import Effect, Pay, State, Trim
from deepseam.rules.gem_rush.symbols import Symbol

if TYPE_CHECKING:
    from deepseam.rules.gem_rush.game import GemRush

_MOVING = {
    "step": "s", "phase": "s", "join": "n", "warp": "nnn", "cart": "nn", "lift": "nn", "build": "s",
    "warp-build": "nns", "recollect": "n", "barter": "", "draw": "", "use": "", "work": "", "farsight": "s", "stop": "",
}  # fmt: skip
_FORMS = {
    "skill": ("GR-24", {"skill": "w"}),
    "trim": ("GR-8", {"discard": "n"}),
    "move": ("GR-8", _MOVING),
    "pay": ("GR-13", {"spend": "n", "pay": "*"}),
    "lay": ("GR-13", {"lay": "nn"}),
    "choose": ("GR-19", {"choose": "n"}),
    "name": ("GR-19", {"name": "w"}),
    "discard": ("GR-19", {"discard": "n"}),
    "keep": ("GR-19", {"keep": "n", "done": ""}),
    "swap": ("GR-23", {"swap": "n"}),
    "second-wind": ("GR-26", {"step": "s", "phase": "s", "join": "n", "done": ""}),
    "burn": ("GR-11", {"burn": "n", "burn-deck": "n"}),
}
"""For each decision, its rule and its verbs, with their arguments: a number, a side, a word, or any."""
_SKILL_OF = {
    "phase": "phasing",
    "join": "kinship",
    "recollect": "recollection",
    "barter": "barter",
    "farsight": "farsight",
}
_CODES = {
    "skill": "skill-not-offered",
    "choose": "x-out-of-range",
    "name": "gem-not-allowed",
    "keep": "not-turned-up",
    "swap": "no-dwarf-elsewhere",
    "lay": "door-must-face-back",
    "burn": "not-in-hand",
    "burn-deck": "too-many-to-burn",
}


def why_not(game: GemRush, state: State, action: Action) -> Refusal:
    decision, verb = state.pending[-1], action.verb
    rule, forms = _FORMS[decision.asks]
    if isinstance(decision, Trim) and verb in _MOVING:
        return Refusal(rule, "discard-first", {"limit": decision.limit})
    if verb not in forms:
        if verb in _MOVING and decision.asks in ("burn", "second-wind"):
            return Refusal("GR-10", "action-taken")
        known = any(verb in verbs for _, verbs in _FORMS.values())
        return Refusal(rule, "not-now" if known else "unknown-action", {"asks": decision.asks})
    shape = "".join("n" if isinstance(arg, int) else "s" if arg in SIDES else "w" for arg in action.args)
    if forms[verb] not in ("*", shape):
        return Refusal(rule, "bad-arguments", {"verb": verb})
    if verb in ("discard", "spend", "warp", "recollect") and action.args[0] not in state.hands[state.mover]:
        return Refusal(rule, "not-in-hand")
    if verb in _MOVING:
        return _moving(game, state, action)
    if isinstance(decision, Pay):
        return _paying(state, action)
    if isinstance(decision, Effect) and verb == "discard":
        return Refusal(rule, "wrong-gem", {"gems": decision.row[0].gems})
    if verb == "lay" and action.args[0] not in getattr(decision, "tiles", ()):
        return Refusal(rule, "room-not-drawn")
    return Refusal(rule, _CODES.get(verb, "not-now"), {} if verb in _CODES else {"asks": decision.asks})


def _lacks_skill(state: State, skill: str) -> Refusal | None:
    if skill not in state.skills[state.mover]:
        return Refusal("GR-26", "no-such-skill", {"skill": skill})
    return Refusal("GR-26", "skill-used", {"skill": skill}) if skill in state.used else None


def _paying(state: State, action: Action) -> Refusal:
    if action.verb == "spend":
        return Refusal("GR-13", "card-serves-nothing")
    for skill in action.args:
        if skill in GEM_SKILLS and (refusal := _lacks_skill(state, skill)):
            return refusal
    return Refusal("GR-13", "does-not-pay")


def _moving(game: GemRush, state: State, action: Action) -> Refusal:
    verb, args, chart, here = action.verb, action.args, game.chart(state.mine), state.dwarves[state.mover]
    room = chart.tile(here)
    if verb in _SKILL_OF and (refusal := _lacks_skill(state, _SKILL_OF[verb])):
        return refusal
    if verb in ("step", "phase", "join", "build", "work") and not state.steps and state.pending[-1].asks == "move":
        return Refusal("GR-8", "no-steps-left")
    if verb in ("step", "build", "farsight"):
        return _at_door(game, state, verb, here, SIDES.index(args[0]))
    if verb in ("warp", "warp-build"):
        cards, cell = (args[:1], args[1:]) if verb == "warp" else (state.hands[state.mover], args[:2])
        if game.warpstones.isdisjoint(cards):
            return Refusal("GR-17", "needs-warpstone")
        if not chart.is_room(cell):
            return Refusal("GR-17", "not-a-room")
        if verb == "warp":
            return Refusal("GR-17", "already-there")
        return _at_door(game, state, verb, cell, SIDES.index(args[2]))
    if verb in ("cart", "lift"):
        if room.effect[0].verb != verb:
            return Refusal("GR-18", "wrong-room")
        if args == here or args in state.held:
            return Refusal("GR-18", "been-there")
        return Refusal("GR-20", "not-a-cart") if verb == "cart" else Refusal("GR-23", "not-beside-a-tile")
    if verb in ("use", "work"):
        if room.type == "free" or (verb == "work" and room.type != "movement"):
            return Refusal("GR-18", "wrong-room")
        return _hindered(game, state, room.effect)
    if verb == "barter":
        return _hindered(game, state, game.barter)
    if verb == "stop":
        return Refusal("GR-6", "target-not-reached") if game.crisis else Refusal("GR-5", "race-goes-on")
    return Refusal("GR-26", {"phase": "no-room-behind-wall", "join": "no-dwarf-elsewhere"}.get(verb, "no-discards"))


def _at_door(game: GemRush, state: State, verb: str, cell: Cell, side: int) -> Refusal:
    chart = game.chart(state.mine)
    way = next((way for way in chart.ways(cell) if way.side == side), None)
    if way is None:
        return Refusal("GR-9", "wall")
    if verb == "step":
        return Refusal("GR-13", "must-build")
    if verb == "farsight":
        if way.open or chart.tile(way.end).type != "action":
            return Refusal("GR-26", "not-an-action-room")
        return _hindered(game, state, chart.tile(way.end).effect)
    if not way.open:
        return Refusal("GR-13", "already-built")
    if not state.rooms:
        return Refusal("GR-7", "no-rooms-left")
    means = [purse for purse in building.purses(game, state) if purse.warps or verb == "build"]
    lacking = min((purse.lacks(tally(way.door.cost)) for purse in means), default=len(way.door.cost))
    return Refusal("GR-13", "cannot-pay", {"cost": way.door.cost, "lacking": lacking})


def _hindered(game: GemRush, state: State, row: tuple[Symbol, ...]) -> Refusal:
    symbol = effects.hindrance(game, state, row) or row[0]
    if symbol.verb == "swap":
        return Refusal("GR-23", "no-dwarf-elsewhere")
    return Refusal("GR-19", "needs-cards", {"count": 1 if symbol.count == "x" else symbol.count, "gems": symbol.gems})
