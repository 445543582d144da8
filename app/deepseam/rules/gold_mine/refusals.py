"""Why an action is not legal."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deepseam.rules.core import Action, Refusal
from deepseam.rules.gold_mine.mine import Laid, Place
from deepseam.rules.gold_mine.state import Decision, State

if TYPE_CHECKING:
    from deepseam.rules.gold_mine.game import GoldMine

_ARGUMENTS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("draw", "lay-rest", "roll", "passage", "stay", "take", "end"), ()),
    "lay": (int, int, int, int),
    "swap": (int,),
    "walk": (int, int, int),
    "emerge": (int, int, int),
    "challenge": (str, int),
    "give": (int,),
    "place": (int, int),
}
_DECISIONS = {
    "opening": ("GM-10", ()),
    "lay": ("GM-11", ("lay",)),
    "move": ("GM-11", ("draw", "lay", "swap", "passage")),
    "walk": ("GM-12", ("walk",)),
    "emerge": ("GM-13", ("emerge",)),
    "act": ("GM-14", ("take", "challenge", "give")),
    "duel": ("GM-15", ()),
    "place": ("GM-16", ("place",)),
    "escape": ("GM-16", ()),
    "bats": ("GM-17", ()),
}
"""Each decision's rule, and the verbs that belong to it but can still be refused."""


def why_not(game: GoldMine, state: State, action: Action) -> Refusal:
    decision, verb, args = state.pending[-1], action.verb, action.args
    rule, verbs = _DECISIONS[decision.kind]
    if verb not in _ARGUMENTS:
        return Refusal(rule, "unknown-action", {"verb": verb})
    malformed = Refusal(rule, "bad-arguments", {"verb": verb})
    if tuple(map(type, args)) != _ARGUMENTS[verb]:
        return malformed
    if verb not in verbs or (verb == "lay" and decision.kind == "move" and not game.has_hands):
        return Refusal("GM-10" if state.opening else rule, "not-now", {"verb": verb, "decision": decision.kind})
    return _BY_VERB[verb](game, state, decision, *args) or malformed


def _draw(game: GoldMine, state: State, decision: Decision) -> Refusal:
    if game.has_hands:
        return Refusal("GM-21", "lay-from-hand")
    return Refusal("GM-8", "no-tile-fits" if state.stack else "stack-empty")


def _lay(game: GoldMine, state: State, decision: Decision, tile: int, x: int, y: int, rotation: int) -> Refusal | None:
    if tile != state.drawn and tile not in state.hands[decision.seat]:
        return Refusal("GM-21" if state.drawn is None else "GM-11", "not-your-tile")
    return game.mine(state.laid).misfit(Laid(tile, x, y, rotation)) if rotation in range(4) else None


def _swap(game: GoldMine, state: State, decision: Decision, tile: int) -> Refusal:
    if not game.has_hands:
        return Refusal("GM-21", "no-hands")
    if tile not in state.hands[decision.seat]:
        return Refusal("GM-21", "not-your-tile")
    return Refusal("GM-21", "a-tile-fits" if state.stack else "stack-empty")


def _passage(game: GoldMine, state: State, decision: Decision) -> Refusal:
    here = state.miners[decision.seat] in game.mine(state.laid).passages
    return Refusal("GM-11", "no-other-passage" if here else "no-passage-here")


def _walk(game: GoldMine, state: State, decision: Decision, x: int, y: int, tunnel: int) -> Refusal:
    mine, start = game.mine(state.laid), state.miners[decision.miner]
    goal: Place = (x, y, tunnel)
    if goal not in mine.links:
        return Refusal("GM-12", "no-such-place")
    if goal == start:
        return Refusal("GM-12", "already-there")
    distance = mine.distances(start).get(goal)
    if distance is None:
        return Refusal("GM-12", "no-way")
    if distance <= decision.steps:
        return Refusal("GM-20", "mud-stops")
    rule = {"passage": "GM-13", "escape": "GM-16", "bats": "GM-17"}.get(decision.cause, "GM-11")
    return Refusal(rule, "too-far", {"distance": distance, "steps": decision.steps})


def _take(game: GoldMine, state: State, decision: Decision) -> Refusal:
    return Refusal("GM-14", "one-nugget-a-turn" if state.took else "no-nugget-here")


def _challenge(game: GoldMine, state: State, decision: Decision, challenge: str, rival: int) -> Refusal | None:
    seat = decision.seat
    if challenge not in ("gold", "bat"):
        return None
    if state.challenged:
        return Refusal("GM-14", "one-challenge-a-turn")
    if rival == seat or rival not in range(game.players):
        return Refusal("GM-15", "no-such-rival")
    if rival in game.teams[seat]:
        return Refusal("GM-22", "partner")
    if not (state.gold_tokens if challenge == "gold" else state.bat_tokens)[seat]:
        return Refusal("GM-15", "no-token", {"challenge": challenge})
    return Refusal("GM-16", "rival-has-no-nugget" if state.miners[rival] == state.miners[seat] else "not-same-place")


def _give(game: GoldMine, state: State, decision: Decision, count: int) -> Refusal | None:
    seat, *partners = game.teams[decision.seat]
    if not partners:
        return Refusal("GM-22", "no-partner")
    if state.miners[partners[0]] != state.miners[seat]:
        return Refusal("GM-22", "partner-elsewhere")
    return Refusal("GM-22", "too-few-nuggets", {"holding": len(state.held[seat])}) if count > 0 else None


_BY_VERB: dict[str, Callable[..., Refusal | None]] = {
    "draw": _draw,
    "lay": _lay,
    "swap": _swap,
    "passage": _passage,
    "walk": _walk,
    "emerge": lambda *_: Refusal("GM-13", "not-a-passage"),
    "take": _take,
    "challenge": _challenge,
    "give": _give,
    "place": lambda *_: Refusal("GM-16", "not-an-empty-chamber"),
}
