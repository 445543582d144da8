"""The rooms that the mover can walk to this turn, and the doors that can be paid for from them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from deepseam.boards import Sight
from deepseam.boards.gem_rush.things import DoorOf
from deepseam.rules.core import Action, Rng, having
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush import GemRush, Pay, View
from deepseam.rules.gem_rush.actions import Build, Cart, Opening, Step, WarpBuild
from deepseam.rules.gem_rush.building import opened_by

Walk = tuple[Action, ...]


class Stand(NamedTuple):
    """A room at the end of a walk."""

    walk: Walk
    view: View
    builds: list[Build]


class Approach(NamedTuple):
    """A way to begin paying at a door."""

    walk: Walk
    opening: Opening | None
    """None if the rules have begun the payment already."""
    view: View
    """After the walk."""

    @property
    def pay(self) -> Pay:
        if self.opening:
            return opened_by(self.view, self.opening)
        assert isinstance(self.view.decision, Pay)
        return self.view.decision

    @property
    def door(self) -> DoorOf:
        pay = self.pay
        return DoorOf(pay.cell, pay.side)


@lru_cache(maxsize=8)
def _stands(game: GemRush, view: View) -> dict[Cell, Stand]:
    """Each by the walk that leaves most steps. A hand that the view does not hold pays for nothing."""
    mover, found = view.mover, dict[Cell, Stand]()
    knows_hand = view.hands[mover] is not None or not view.hand_sizes[mover]
    first: Walk = ()
    waiting = [(first, game.sample(view, Rng(0)))]
    while waiting:
        waiting.sort(key=lambda each: (-each[1].steps, len(each[0])))
        walk, state = waiting.pop(0)
        if state.dwarves[mover] in found:
            continue
        legal = game.legal_actions(state)
        builds = having(legal, Build) if knows_hand else []
        found[state.dwarves[mover]] = Stand(walk, game.view(state, view.seat), builds)
        for action in legal:
            if isinstance(action, Step | Cart):
                onward = game.clone(state)
                game.apply(onward, action)
                waiting.append(((*walk, action), onward))
    return found


def further_rooms(game: GemRush, sight: Sight[View]) -> dict[Cell, Stand]:
    """Those that a person can walk or ride to. A bot goes a step at a time."""
    view = sight.view
    if view.asks != "move" or sight.seats[view.mover].bot:
        return {}
    return {cell: stand for cell, stand in _stands(game, view).items() if stand.walk}


def doors(game: GemRush, sight: Sight[View]) -> dict[DoorOf, list[Approach]]:
    """Every door that the hand on show can pay for: on foot, and then by Warpstone."""
    view = sight.view
    if isinstance(view.decision, Pay):
        approaches = [Approach((), None, view)]
    else:
        approaches = [Approach((), build, view) for build in sight.having(Build)]
        for stand in further_rooms(game, sight).values():
            approaches += [Approach(stand.walk, build, stand.view) for build in stand.builds]
        approaches += [Approach((), warp, view) for warp in sight.having(WarpBuild)]
    found: dict[DoorOf, list[Approach]] = {}
    for approach in approaches:
        found.setdefault(approach.door, []).append(approach)
    return found
