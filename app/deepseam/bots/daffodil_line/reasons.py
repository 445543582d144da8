"""Putting into a code what weighed most in an action's rating."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots import Reason
from deepseam.bots.daffodil_line.planner import Outcome, Planner
from deepseam.bots.daffodil_line.value import Sketch
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line.actions import (
    Copy,
    Discard,
    Draw,
    Hire,
    Keep,
    MoveLabourer,
    Pass,
    Pay,
    PlayContract,
    Return,
    SetWeather,
    Sign,
    Sleep,
)
from deepseam.rules.daffodil_line.state import COAL, GOODS, STEEL, UsingContracts

_FIXED: dict[type, str] = {
    Hire: "extra-labourer",
    Draw: "end-round",
    Copy: "borrow-ability",
    Sleep: "save-contract",
    SetWeather: "work-rates",
    MoveLabourer: "better-space",
    Pay: "keep-locomotive",
    Discard: "keep-locomotive",
    Return: "not-worth-upkeep",
}
"""The actions that always have the same reason."""


def reasons_for(planner: Planner, actions: Sequence[Action], outcomes: Sequence[Outcome]) -> list[Reason]:
    """Each action's holdings are compared with those that the seat would have if it did nothing here."""
    _, idle = planner.best(planner.now, planner.jobs())
    return [_reason(planner, action, idle, sketch) for action, (_, sketch) in zip(actions, outcomes, strict=True)]


def _reason(planner: Planner, action: Action, idle: Sketch, after: Sketch) -> Reason:
    if type(action) in _FIXED:
        return Reason(_FIXED[type(action)])
    match action:
        case PlayContract():
            return Reason("use-contract", {"contract": action.contract})
        case Sign() | Keep():
            return Reason("new-contract", {"contract": action.contract})
        case Pass():
            return Reason("save-contract" if isinstance(planner.state.pending[-1], UsingContracts) else "keep-goods")
    return _greatest_gain(planner, idle, after)


def _greatest_gain(planner: Planner, idle: Sketch, after: Sketch) -> Reason:
    appraiser, taste = planner.appraiser, planner.appraiser.taste
    gains = [
        (0.0, Reason("nothing-better")),
        (after.points - idle.points, Reason("points", {"points": after.points - idle.points})),
        (appraiser.daffodils(after) - appraiser.daffodils(idle), Reason("daffodil")),
    ]
    if (contracts := appraiser.contracts(after) - appraiser.contracts(idle)) > 0:
        before, plan = appraiser.plan(idle), appraiser.plan(after)
        card = max(plan, key=lambda card: plan[card] - before.get(card, 0))
        gains.append(
            (contracts, Reason("for-contract" if card in idle.contracts else "new-contract", {"contract": card}))
        )
    if after.locomotive != idle.locomotive:
        gains.append((appraiser.engines[after.locomotive], Reason("locomotive", {"locomotive": after.locomotive})))
    if after.surveyor != idle.surveyor:
        walk = appraiser.walks[after.surveyor] - appraiser.walks[idle.surveyor]
        gains.append((walk, Reason("survey", {"station": after.surveyor})))
    prices = (taste.iron, taste.stone, taste.labourer * (1 if after.locomotive else 0.4), taste.rubble, taste.steel)
    for good in range(STEEL + 1):
        amount = after.goods[good] - idle.goods[good]
        code = "coal-for-hiring" if good == COAL else "goods"
        gains.append((amount * prices[good] * appraiser.time, Reason(code, {"good": GOODS[good], "amount": amount})))
    return max(gains, key=lambda gain: gain[0])[1]
