"""Going on from one decision to the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from deepseam.rules.daffodil_line import areas, labourers, refill, upkeep
from deepseam.rules.daffodil_line.actions import Pass
from deepseam.rules.daffodil_line.choices import COMPULSORY, OPTIONAL
from deepseam.rules.daffodil_line.events import Passed
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.state import (
    BeginRound,
    CallLabourers,
    DemandUpkeep,
    GiveExtraAction,
    GiveLocomotiveBuild,
    NextArea,
    ResolveEvent,
    ResolveSpace,
    Task,
)

BY_STEP: dict[type[Task], Callable[[Play, Any], None]] = {
    BeginRound: labourers.begin_round,
    NextArea: areas.next_area,
    CallLabourers: areas.call_labourers,
    ResolveSpace: areas.resolve_space,
    GiveExtraAction: areas.give_extra_action,
    GiveLocomotiveBuild: areas.give_locomotive_build,
    ResolveEvent: refill.resolve_event,
    DemandUpkeep: upkeep.demand,
}
"""For each task that needs no decision, `(play, step)` carries it out. It is already off the stack."""


def carry_on(play: Play) -> None:
    """DL-39: take the forced steps, and skip decisions with nothing to choose, until somebody must decide."""
    pending = play.state.pending
    while pending:
        kind = type(pending[-1])
        if kind in BY_STEP:
            BY_STEP[kind](play, pending.pop())
        elif kind in COMPULSORY or OPTIONAL[kind](play.game, play.state, pending[-1]):
            return
        else:
            pending.pop()


def decline(play: Play, decision: Task, action: Pass) -> None:
    play.decided()
    play.tell(Passed(seat=decision.seat, decision=decision.kind))
