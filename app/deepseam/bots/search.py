"""Look-ahead over samples of the unseen, for every game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from deepseam.bots.brain import Brain, Rating
from deepseam.rules.core import Action, Rng

FEWEST_SAMPLES = 4
HOPELESS = 2.0
"""A candidate this many standard errors behind the favourite is dropped, which leaves more budget for the rest."""
LONGEST_PLAYOUT = 400


def search(
    brain: Brain[Any, Any, Any],
    view: Any,
    actions: Sequence[Action],
    rng: Rng,
    budget: int,
    must_stop: Callable[[], bool] = lambda: False,
) -> Rating:
    """Try each candidate in the same sampled worlds, and leave the favourite only for a clearly better one."""
    favourite, *rivals = brain.shortlist(view, actions)
    leads: dict[Action, list[float]] = {rival.action: [] for rival in rivals}
    for _ in range(brain.most_worlds):
        if not rivals or budget <= 0 or must_stop():
            break
        world, luck = brain.imagine(view, rng), rng.fork()
        par, cost = _play_out(brain, world, favourite.action, luck.copy())
        budget -= cost
        for rival in rivals:
            if budget <= 0 or must_stop():
                break
            value, cost = _play_out(brain, world, rival.action, luck.copy())
            budget -= cost
            leads[rival.action].append(value - par)
        rivals = [rival for rival in rivals if not _hopeless(leads[rival.action])]
    margins = [
        (fmean(lead) - brain.caution * standard_error(lead), rival)
        for rival in rivals
        if len(lead := leads[rival.action]) >= min(2, brain.most_worlds)
    ]
    margin, rival = max(margins, key=lambda pair: pair[0], default=(0.0, favourite))
    return rival if margin > 1e-9 else favourite


def _play_out(brain: Brain[Any, Any, Any], world: Any, first: Action, rng: Rng) -> tuple[float, int]:
    """The value of playing `first` and on to the horizon, and how many actions that took."""
    game = brain.game
    me = game.to_move(world)
    state = game.clone(world)
    game.apply(state, first)
    played = 1
    while (seat := game.to_move(state)) is not None and played < LONGEST_PLAYOUT and not brain.stops(world, state):
        actions = game.legal_actions(state)
        choose = brain.follow_up if seat == me else brain.playout
        game.apply(state, actions[0] if len(actions) == 1 else choose(state, seat, actions, rng))
        played += 1
    return brain.value(state, me), played


def standard_error(values: Sequence[float]) -> float:
    if len(values) < 2:
        return 0.0
    mean = fmean(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values))


def _hopeless(leads: list[float]) -> bool:
    if len(leads) < FEWEST_SAMPLES:
        return False
    mean, error = fmean(leads), standard_error(leads)
    return mean + HOPELESS * error < 0 or (mean == error == 0 and len(leads) >= 2 * FEWEST_SAMPLES)
