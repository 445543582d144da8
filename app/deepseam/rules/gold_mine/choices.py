"""The legal actions for each kind of decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deepseam.rules.core import Action
from deepseam.rules.gold_mine.mine import Mine
from deepseam.rules.gold_mine.state import Decision, State

if TYPE_CHECKING:
    from deepseam.rules.gold_mine.game import GoldMine

DRAW, LAY_REST, ROLL, PASSAGE = Action("draw"), Action("lay-rest"), Action("roll"), Action("passage")
STAY, TAKE, END = Action("stay"), Action("take"), Action("end")
GOLD_CHALLENGES = [Action("challenge", ("gold", seat)) for seat in range(6)]
BAT_CHALLENGES = [Action("challenge", ("bat", seat)) for seat in range(6)]


def lays(mine: Mine, tile: int) -> list[Action]:
    return [Action("lay", (tile, x, y, rotation)) for (x, y), rotations in mine.fits(tile) for rotation in rotations]


def _lay(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    assert state.drawn is not None
    actions = lays(game.mine(state.laid), state.drawn)
    return [*actions, LAY_REST] if state.opening else actions


def _move(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    """GM-11, GM-21: roll, try a passage or lay a tile."""
    mine, actions = game.mine(state.laid), [ROLL]
    if mine.exits(state.miners[decision.seat]):
        actions.append(PASSAGE)
    if not game.has_hands:
        return [*actions, DRAW] if mine.can_grow else actions
    hand = state.hands[decision.seat]
    from_hand = [action for tile in hand for action in lays(mine, tile)]
    return actions + (from_hand or [Action("swap", (tile,)) for tile in hand if state.stack])


def _walk(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    places = game.mine(state.laid).routes(state.miners[decision.miner], decision.steps)
    return [STAY, *[Action("walk", place) for place in places]]


def _emerge(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    return [Action("emerge", place) for place in game.mine(state.laid).exits(state.miners[decision.seat])]


def act(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    """GM-14, GM-16, GM-17, GM-22: one nugget and one challenge a turn, and gifts to a partner."""
    seat, miners, actions = decision.seat, state.miners, [END]
    here, team = miners[seat], game.teams[seat]
    if not state.took:
        actions += [TAKE for nugget in state.nuggets if nugget.place == here]
    if not state.challenged:
        if state.gold_tokens[seat] and miners.count(here) > 1:
            actions += [
                GOLD_CHALLENGES[rival]
                for rival, place in enumerate(miners)
                if place == here and state.held[rival] and rival not in team
            ]
        if state.bat_tokens[seat]:
            actions += [BAT_CHALLENGES[rival] for rival in range(game.players) if rival not in team]
    if len(team) > 1 and miners[team[1]] == here:
        actions += [Action("give", (count + 1,)) for count in range(len(state.held[seat]))]
    return actions


def _place(game: GoldMine, state: State, decision: Decision) -> list[Action]:
    full = {nugget.place for nugget in state.nuggets}
    return [Action("place", place[:2]) for place in game.mine(state.laid).chambers if place not in full]


BY_KIND: dict[str, Callable[[GoldMine, State, Decision], list[Action]]] = {
    "opening": lambda *_: [DRAW, LAY_REST],
    "lay": _lay,
    "move": _move,
    "walk": _walk,
    "emerge": _emerge,
    "act": act,
    "duel": lambda *_: [ROLL],
    "place": _place,
    "escape": lambda *_: [ROLL, STAY],
    "bats": lambda *_: [ROLL, STAY],
}
