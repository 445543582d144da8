"""Why an action is not legal."""

from __future__ import annotations

from deepseam.rules.core import Refusal, TypedAction
from deepseam.rules.core.stacked import Refusals
from deepseam.rules.gold_mine.actions import (
    Challenge,
    Draw,
    Emerge,
    Give,
    Lay,
    PlaceNugget,
    Swap,
    Take,
    TryPassage,
    Walk,
)
from deepseam.rules.gold_mine.setup import Setup
from deepseam.rules.gold_mine.state import (
    Acting,
    Chasing,
    Duelling,
    Emerging,
    Escaping,
    Laying,
    Moving,
    Opening,
    Placing,
    State,
    Walking,
)

_DECISIONS: dict[type, tuple[str, tuple[type, ...]]] = {
    Opening: ("GM-10", ()),
    Laying: ("GM-11", (Lay,)),
    Moving: ("GM-11", (Draw, Lay, Swap, TryPassage)),
    Walking: ("GM-12", (Walk,)),
    Emerging: ("GM-13", (Emerge,)),
    Acting: ("GM-14", (Take, Challenge, Give)),
    Duelling: ("GM-15", ()),
    Placing: ("GM-16", (PlaceNugget,)),
    Escaping: ("GM-16", ()),
    Chasing: ("GM-17", ()),
}
"""Each decision's rule, and the actions that belong to it but can still be refused."""


def rule_now(state: State) -> str:
    return _DECISIONS[type(state.pending[-1])][0]


def why_not(game: Setup, state: State, action: TypedAction) -> Refusal | None:
    decision = state.pending[-1]
    rule, belonging = _DECISIONS[type(decision)]
    undrawn = isinstance(action, Lay) and isinstance(decision, Moving) and not game.has_hands
    if type(action) not in belonging or undrawn:
        return Refusal("GM-10" if state.opening else rule, "not-now", {"verb": action.verb, "decision": decision.kind})
    return BY_ACTION[type(action)](game, state, decision, action)


def _draw(game: Setup, state: State, decision: Moving, action: Draw) -> Refusal:
    if game.has_hands:
        return Refusal("GM-21", "lay-from-hand")
    return Refusal("GM-8", "no-tile-fits" if state.stack else "stack-empty")


def _lay(game: Setup, state: State, decision: Laying | Moving, action: Lay) -> Refusal | None:
    if action.tile != state.drawn and action.tile not in state.hands[decision.seat]:
        return Refusal("GM-21" if state.drawn is None else "GM-11", "not-your-tile")
    return game.mine(state.laid).misfit(action.laid) if action.rotation in range(4) else None


def _swap(game: Setup, state: State, decision: Moving, action: Swap) -> Refusal:
    if not game.has_hands:
        return Refusal("GM-21", "no-hands")
    if action.tile not in state.hands[decision.seat]:
        return Refusal("GM-21", "not-your-tile")
    return Refusal("GM-21", "a-tile-fits" if state.stack else "stack-empty")


def _try_passage(game: Setup, state: State, decision: Moving, action: TryPassage) -> Refusal:
    here = state.miners[decision.seat] in game.mine(state.laid).passages
    return Refusal("GM-11", "no-other-passage" if here else "no-passage-here")


def _walk(game: Setup, state: State, decision: Walking, action: Walk) -> Refusal:
    mine, start = game.mine(state.laid), state.miners[decision.miner]
    if action.place not in mine.links:
        return Refusal("GM-12", "no-such-place")
    if action.place == start:
        return Refusal("GM-12", "already-there")
    distance = mine.distances(start).get(action.place)
    if distance is None:
        return Refusal("GM-12", "no-way")
    if distance <= decision.steps:
        return Refusal("GM-20", "mud-stops")
    rule = {"passage": "GM-13", "escape": "GM-16", "bats": "GM-17"}.get(decision.cause, "GM-11")
    return Refusal(rule, "too-far", {"distance": distance, "steps": decision.steps})


def _take(game: Setup, state: State, decision: Acting, action: Take) -> Refusal:
    return Refusal("GM-14", "one-nugget-a-turn" if state.took else "no-nugget-here")


def _challenge(game: Setup, state: State, decision: Acting, action: Challenge) -> Refusal:
    seat, rival = decision.seat, action.rival
    tokens = state.gold_tokens if action.kind == "gold" else state.bat_tokens
    if not game.options["challenges"]:
        return Refusal("GM-24", "no-challenges")
    if state.challenged:
        return Refusal("GM-14", "one-challenge-a-turn")
    if rival == seat or rival not in range(game.players):
        return Refusal("GM-15", "no-such-rival")
    if rival in game.teams[seat]:
        return Refusal("GM-22", "partner")
    if not tokens[seat]:
        return Refusal("GM-15", "no-token", {"challenge": action.kind})
    if state.miners[rival] != state.miners[seat]:
        return Refusal("GM-16", "not-same-place")
    return Refusal("GM-25", "no-empty-chamber") if state.held[rival] else Refusal("GM-16", "rival-has-no-nugget")


def _give(game: Setup, state: State, decision: Acting, action: Give) -> Refusal | None:
    seat, *partners = game.teams[decision.seat]
    if not partners:
        return Refusal("GM-22", "no-partner")
    if state.miners[partners[0]] != state.miners[seat]:
        return Refusal("GM-22", "partner-elsewhere")
    return Refusal("GM-22", "too-few-nuggets", {"holding": len(state.held[seat])}) if action.count > 0 else None


BY_ACTION: Refusals = {
    Draw: _draw,
    Lay: _lay,
    Swap: _swap,
    TryPassage: _try_passage,
    Walk: _walk,
    Emerge: lambda *_: Refusal("GM-13", "not-a-passage"),
    Take: _take,
    Challenge: _challenge,
    Give: _give,
    PlaceNugget: lambda *_: Refusal("GM-16", "not-an-empty-chamber"),
}
