"""Paying for a locomotive at the Upkeep event (DL-27)."""

from __future__ import annotations

from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import office
from deepseam.rules.daffodil_line.actions import Discard, Pay, Return
from deepseam.rules.daffodil_line.building import return_locomotive
from deepseam.rules.daffodil_line.events import UpkeepPaid
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.setup import REFILLING, Setup
from deepseam.rules.daffodil_line.state import STEEL, DemandUpkeep, PayingUpkeep, Player


def payments(game: Setup, player: Player) -> list[Action]:
    cards = [Discard(card) for card in player.unused if game.area_of[card] == REFILLING]
    return [Pay(), *cards] if player.goods[STEEL] else [*cards]


def demand(play: Play, step: DemandUpkeep) -> None:
    """An owner who cannot pay is not asked."""
    if payments(play.game, play.state.players[step.seat]):
        play.ask(PayingUpkeep(step.seat))
    else:
        return_locomotive(play, step.seat)


def pay(play: Play, decision: PayingUpkeep, action: Pay) -> None:
    player = play.state.players[decision.seat]
    play.decided()
    player.goods[STEEL] -= 1
    play.tell(UpkeepPaid(seat=decision.seat, locomotive=player.locomotive, contract=0))


def pay_with_contract(play: Play, decision: PayingUpkeep, action: Discard) -> None:
    player = play.state.players[decision.seat]
    play.decided()
    office.lose(player, action.contract)
    play.tell(UpkeepPaid(seat=decision.seat, locomotive=player.locomotive, contract=action.contract))
    office.discard(play, decision.seat, [action.contract])


def give_back(play: Play, decision: PayingUpkeep, action: Return) -> None:
    play.decided()
    return_locomotive(play, decision.seat)
