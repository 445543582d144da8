"""The stack of tasks: which are decisions, which run by themselves, and what each verb does."""

from __future__ import annotations

from collections.abc import Callable

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line import areas, building, contracts, goods, labourers, office, refill, route
from deepseam.rules.daffodil_line.railway import Railway
from deepseam.rules.daffodil_line.state import Log, State, Task

PASS = act("pass")

STEPS: dict[str, Callable[[Railway, State, Task, Log], None]] = {
    "begin-round": labourers.begin_round,
    "next-area": areas.next_area,
    "call-labourers": areas.call_labourers,
    "space": areas.resolve_space,
    "extra": areas.extra_action,
    "locomotive-build": areas.locomotive_build,
    "event": refill.resolve_event,
    "upkeep-due": refill.upkeep_due,
}
CHOICES: dict[str, Callable[[Railway, State, Task], list[Action]]] = {
    "hire": labourers.hire_choices,
    "place": labourers.place_choices,
    "copy": labourers.copy_choices,
    "contract": contracts.contract_choices,
    "yard": goods.yard_choices,
    "finish": route.finish_choices,
    "works": goods.works_choices,
    "track": route.track_choices,
    "build": building.build_choices,
    "office": office.office_choices,
    "surveyor": areas.surveyor_choices,
    "weather": contracts.weather_choices,
    "keep": office.keep_choices,
    "move": labourers.move_choices,
    "draw": refill.draw_choices,
    "upkeep": refill.upkeep_choices,
}
COMPULSORY = frozenset(("place", "weather", "keep", "move", "draw", "upkeep"))
"""The decisions that cannot be passed. Each always has a choice."""


def _pass(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    log.append(loose("passed", task.seat, {"decision": task.kind}))


VERBS: dict[str, Callable[[Railway, State, Task, Action, Log], None]] = {
    "hire": labourers.hire,
    "place": labourers.place,
    "copy": labourers.copy,
    "play": contracts.play,
    "sleep": contracts.sleep,
    "take": goods.take,
    "dig": route.finish_front,
    "convert": goods.convert,
    "lay": route.lay,
    "build": building.build,
    "buy": building.buy,
    "sign": office.sign,
    "survey": areas.survey,
    "weather": contracts.set_weather,
    "keep": office.keep,
    "move": labourers.move,
    "draw": refill.refill,
    "pay": refill.settle_upkeep,
    "discard": refill.settle_upkeep,
    "return": refill.settle_upkeep,
    "pass": _pass,
}


def run_on(railway: Railway, state: State, log: Log) -> None:
    """DL-39: take the forced steps, and skip decisions with nothing to choose, until somebody must decide."""
    stack = state.stack
    while stack:
        kind = stack[-1].kind
        if kind in STEPS:
            STEPS[kind](railway, state, stack.pop(), log)
        elif kind in COMPULSORY or CHOICES[kind](railway, state, stack[-1]):
            return
        else:
            stack.pop()
