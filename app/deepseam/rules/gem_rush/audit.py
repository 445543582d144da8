"""Finding what is wrong with a state, such as one from a damaged save."""

from __future__ import annotations

import re
from collections.abc import Sized
from operator import ge

from deepseam.rules.core import clockwise
from deepseam.rules.core.checks import failed, miscount
from deepseam.rules.core.grids import beside
from deepseam.rules.gem_rush import choices
from deepseam.rules.gem_rush.setup import Setup
from deepseam.rules.gem_rush.state import Burn, Effect, Lay, Pay, PickSkill, State, Trim, cards_on_table, tiles_drawn
from deepseam.rules.gem_rush.symbols import GEMS

_STACKS = re.compile(r"(PickSkill)*|Move(Trim|Pay|Lay|Effect)?|(Burn)?(SecondWind)?(Effect)?")
_ENDINGS = ("GR-5", "GR-6", "GR-7")
_VERBS = ("draw", "reveal", "dig", "keep", "discard", "name", "swap", "choose")


def audit(game: Setup, state: State) -> list[str]:
    """Each group of checks relies on those before it."""
    return _seats(game, state) or _pieces(game, state) or _places(game, state) or _decisions(game, state)


def _seats(game: Setup, state: State) -> list[str]:
    each: dict[str, Sized] = {
        "dwarves": state.dwarves,
        "points": state.points,
        "hands": state.hands,
        "skills": state.skills,
    }
    return failed(
        {f"{name}: not one for each seat": len(values) == game.players for name, values in each.items()}
        | {
            "the first player or the mover is no seat": {state.first, state.mover} <= set(range(game.players)),
            "a count is negative": min(state.turns, state.steps, state.builds, *state.points) >= 0,
            "a head start is missing": all(map(ge, state.points, game.head_starts)),
            "the ending and the pending decisions disagree": state.ending in (("",) if state.pending else _ENDINGS),
        }
    )


def _pieces(game: Setup, state: State) -> list[str]:
    piles = (state.deck, state.discards, state.burnt, cards_on_table(state.pending), *state.hands)
    laid = [each.tile for each in state.mine.laid]
    held = [skill for skills in state.skills for skill in skills]
    offered = [skill for pick in state.pending if isinstance(pick, PickSkill) for skill in pick.skills]
    faults = miscount("gem cards", range(len(game.cards)), *piles)
    faults += miscount("rooms", range(len(game.tiles)), laid, state.rooms, tiles_drawn(state.pending))
    if game.options["skills"] == "chaos-magic":
        faults += miscount("skills", list(game.skills), held, state.skill_deck, state.skill_discards)
    return faults + failed(
        {
            "a skill is unknown": set(held + offered) <= set(game.skills),
            "a hand is out of order": all(list(hand) == sorted(hand) for hand in state.hands),
            "cards are burnt in a Rush": game.crisis or not state.burnt,
        }
    )


def _places(game: Setup, state: State) -> list[str]:
    chart = game.chart(state.mine)
    return failed(
        {
            "two tiles lie in one cell": len(chart.at) == len(state.mine.laid),
            "a tile's turn is not 0 to 3": all(laid.turn in range(4) for laid in state.mine.laid),
            "a dwarf is in no room": all(map(chart.is_room, state.dwarves)),
        }
    )


def _decisions(game: Setup, state: State) -> list[str]:
    if not _STACKS.fullmatch("".join(type(decision).__name__ for decision in state.pending)):
        return ["the pending decisions are in an order that no turn has"]
    picking = [pick.seat for pick in reversed(state.pending) if isinstance(pick, PickSkill)]
    if picking != clockwise(state.mover, game.players)[: len(picking)]:
        return ["the skills are being chosen out of turn"]
    return [
        f"the pending {type(each).__name__} is impossible"
        for each in state.pending
        if not _is_possible(game, state, each)
    ]


def _is_possible(game: Setup, state: State, decision: object) -> bool:
    match decision:
        case PickSkill():
            return bool(decision.skills)
        case Trim():
            return 0 <= decision.limit < len(state.hands[state.mover])
        case Pay():
            return _can_pay(game, state, decision)
        case Lay():
            return _can_lay(game, state, decision)
        case Effect():
            return _can_go_on(game, state, decision)
        case Burn():
            return game.crisis and 0 < decision.left <= game.burn and len(state.burnt) < len(game.cards)
    return True


def _can_pay(game: Setup, state: State, pay: Pay) -> bool:
    chart = game.chart(state.mine)
    ways = chart.ways(pay.cell) if chart.is_room(pay.cell) else ()
    return bool(state.rooms) and any(way.side == pay.side and way.open for way in ways)


def _can_lay(game: Setup, state: State, lay: Lay) -> bool:
    chart, path = game.chart(state.mine), lay.path
    joined = len(path) > 1 and lay.back in range(4) and beside(path[-1], lay.back) == path[-2]
    return joined and bool(lay.tiles) and chart.is_room(path[0]) and path[-1] not in chart.at


def _can_go_on(game: Setup, state: State, effect: Effect) -> bool:
    row = effect.row
    known = all(each.verb in _VERBS and set(each.gems) <= {*GEMS, "named"} for each in row)
    return known and bool(row) and (row[0].verb == "discard" or bool(choices.for_symbol(game, state, effect)))
