"""The legal actions for each type of decision."""

from __future__ import annotations

from deepseam.rules.core import Action
from deepseam.rules.core.stacked import Choices
from deepseam.rules.gold_mine.actions import (
    Challenge,
    Draw,
    Emerge,
    End,
    Give,
    Lay,
    LayRest,
    PlaceNugget,
    Roll,
    Stay,
    Swap,
    Take,
    TryPassage,
    Walk,
)
from deepseam.rules.gold_mine.mine import Mine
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


def _lays(mine: Mine, tile: int) -> list[Action]:
    return [Lay(tile, x, y, rotation) for (x, y), rotations in mine.fits(tile) for rotation in rotations]


def laying(game: Setup, state: State, decision: Laying) -> list[Action]:
    assert state.drawn is not None
    actions = _lays(game.mine(state.laid), state.drawn)
    return [*actions, LayRest()] if state.opening else actions


def moving(game: Setup, state: State, decision: Moving) -> list[Action]:
    """GM-11, GM-21: roll, try a passage or lay a tile."""
    mine = game.mine(state.laid)
    actions: list[Action] = [Roll()]
    if mine.exits(state.miners[decision.seat]):
        actions.append(TryPassage())
    if not game.has_hands:
        return [*actions, Draw()] if mine.can_grow else actions
    hand = state.hands[decision.seat]
    from_hand = [action for tile in hand for action in _lays(mine, tile)]
    return actions + (from_hand or [Swap(tile) for tile in hand if state.stack])


def walking(game: Setup, state: State, decision: Walking) -> list[Action]:
    places = game.mine(state.laid).routes(state.miners[decision.miner], decision.steps)
    return [Stay(), *[Walk(*place) for place in places]]


def emerging(game: Setup, state: State, decision: Emerging) -> list[Action]:
    return [Emerge(*place) for place in game.mine(state.laid).exits(state.miners[decision.seat])]


def acting(game: Setup, state: State, decision: Acting) -> list[Action]:
    """GM-14, GM-22: one nugget and one challenge a turn, and gifts to a partner."""
    seat = decision.seat
    here, team = state.miners[seat], game.teams[seat]
    actions: list[Action] = [End()]
    if not state.took:
        actions += [Take() for nugget in state.nuggets if nugget.place == here]
    if not state.challenged:
        actions += _challenges(game, state, seat)
    if len(team) > 1 and state.miners[team[1]] == here:
        actions += [Give(count + 1) for count in range(len(state.held[seat]))]
    return actions


def _challenges(game: Setup, state: State, seat: int) -> list[Action]:
    """GM-16, GM-17: for gold against a rival here who has some, and with bats against any."""
    here, rivals = state.miners[seat], game.rivals[seat]
    actions: list[Action] = []
    if state.gold_tokens[seat] and state.miners.count(here) > 1:
        actions += [
            Challenge("gold", rival)
            for rival in rivals
            if state.miners[rival] == here and game.can_lose_nugget(state, rival)
        ]
    if state.bat_tokens[seat]:
        actions += [Challenge("bat", rival) for rival in rivals]
    return actions


def placing(game: Setup, state: State, decision: Placing) -> list[Action]:
    full = {nugget.place for nugget in state.nuggets}
    return [PlaceNugget(*place[:2]) for place in game.mine(state.laid).chambers if place not in full]


BY_DECISION: Choices = {
    Opening: lambda *_: [Draw(), LayRest()],
    Laying: laying,
    Moving: moving,
    Walking: walking,
    Emerging: emerging,
    Acting: acting,
    Duelling: lambda *_: [Roll()],
    Placing: placing,
    Escaping: lambda *_: [Roll(), Stay()],
    Chasing: lambda *_: [Roll(), Stay()],
}
