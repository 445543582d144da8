"""The legal actions of each decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from deepseam.rules.core import Action, Decision
from deepseam.rules.core.stacked import Choices
from deepseam.rules.daffodil_line.actions import (
    Copy,
    Dig,
    Draw,
    Hire,
    Keep,
    Lay,
    Pass,
    PlayContract,
    Return,
    SetWeather,
    Sign,
    Sleep,
    Survey,
)
from deepseam.rules.daffodil_line.building import builds
from deepseam.rules.daffodil_line.goods import CONVERT, TAKE, makeable, takeable
from deepseam.rules.daffodil_line.labourers import can_hire, empty_spaces, possible_moves
from deepseam.rules.daffodil_line.obstacles import obstacle
from deepseam.rules.daffodil_line.powers import copies
from deepseam.rules.daffodil_line.route import can_excavate, ready_cards
from deepseam.rules.daffodil_line.setup import REFILLING, Setup
from deepseam.rules.daffodil_line.state import (
    STEEL,
    Building,
    Converting,
    Copying,
    Drawing,
    Finishing,
    Forecasting,
    Hiring,
    Keeping,
    Laying,
    Moving,
    PayingUpkeep,
    Placing,
    Signing,
    State,
    Surveying,
    Taking,
    UsingContracts,
)
from deepseam.rules.daffodil_line.upkeep import payments

PASS = Pass()


def hiring(game: Setup, state: State, decision: Hiring) -> list[Action]:
    return [Hire()] if can_hire(game, state, state.players[decision.seat]) else []


def placing(game: Setup, state: State, decision: Placing) -> list[Action]:
    player, placings = state.players[decision.seat], game.placings
    actions: list[Action] = [placings[space] for space in empty_spaces(game, state)]
    if can_hire(game, state, player) and not copies(game, player):
        actions.append(Hire())
    for card in player.unused:
        if card not in player.asleep and game.area_of[card] != REFILLING:
            actions.append(Sleep(card))
    return actions


def copying(game: Setup, state: State, decision: Copying) -> list[Action]:
    """DL-30: the rivals' locomotives that have an ability to lend."""
    owned = [player.locomotive for player in state.players if player.locomotive]
    return [Copy(number) for number in owned if game.locomotives[number].ability not in ("none", "copy")]


def using_contracts(game: Setup, state: State, decision: UsingContracts) -> list[Action]:
    actions: list[Action] = []
    for card in state.players[decision.seat].unused:
        if game.area_of[card] == state.area and obstacle(game, state, decision.seat, card) is None:
            actions += PlayContract(card), Sleep(card)
    return actions


def taking(game: Setup, state: State, decision: Taking) -> list[Action]:
    return [TAKE[good] for good in takeable(state, decision.coal)]


def finishing(game: Setup, state: State, decision: Finishing) -> list[Action]:
    return [Dig()] if can_excavate(game, state, decision.seat) else []


def converting(game: Setup, state: State, decision: Converting) -> list[Action]:
    return [CONVERT[good] for good in makeable(game, state, decision.seat, decision.card)]


def laying(game: Setup, state: State, decision: Laying) -> list[Action]:
    return [Lay()] if state.players[decision.seat].goods[STEEL] and ready_cards(game, state) else []


def building(game: Setup, state: State, decision: Building) -> list[Action]:
    return [*builds(game, state, decision.seat, state.players[decision.seat].played)]


def signing(game: Setup, state: State, decision: Signing) -> list[Action]:
    return [Sign(card) for card in state.offer if card]


def keeping(game: Setup, state: State, decision: Keeping) -> list[Action]:
    return [Keep(card) for card in (decision.card, *state.drawn)]


def moving(game: Setup, state: State, decision: Moving) -> list[Action]:
    return possible_moves(game, state, decision.seat)


def paying_upkeep(game: Setup, state: State, decision: PayingUpkeep) -> list[Action]:
    return [*payments(game, state.players[decision.seat]), Return()]


Chooser = Callable[[Setup, State, Any], list[Action]]

OPTIONAL: dict[type[Decision], Chooser] = {
    Hiring: hiring,
    Copying: copying,
    UsingContracts: using_contracts,
    Taking: taking,
    Finishing: finishing,
    Converting: converting,
    Laying: laying,
    Building: building,
    Signing: signing,
    Surveying: lambda *_: [Survey()],
}
"""The decisions that can be passed, with their other choices. One that has no other is not asked."""
COMPULSORY: dict[type[Decision], Chooser] = {
    Placing: placing,
    Forecasting: lambda *_: [SetWeather("sun"), SetWeather("rain"), SetWeather("fog")],
    Keeping: keeping,
    Moving: moving,
    Drawing: lambda *_: [Draw()],
    PayingUpkeep: paying_upkeep,
}
"""The decisions that cannot be passed. Each always has a choice."""


def _or_pass(chooser: Chooser) -> Chooser:
    return lambda game, state, decision: [*chooser(game, state, decision), PASS]


BY_DECISION: Choices = COMPULSORY | {kind: _or_pass(chooser) for kind, chooser in OPTIONAL.items()}
