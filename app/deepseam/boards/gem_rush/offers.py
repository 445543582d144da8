"""The ways to pay at a door, and which of them a draft means."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deepseam.boards import Sight
from deepseam.boards.gem_rush import reach
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.reach import Approach
from deepseam.boards.gem_rush.things import DoorOf
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import GemRush, Pay, Payment, View


class Offer(NamedTuple):
    approach: Approach
    payment: Payment

    def run(self, game: GemRush) -> tuple[Action, ...]:
        """All that commits it, from the first step of the walk."""
        walk, opening, view = self.approach
        return *walk, *game.payment_run(view, opening, self.payment)


def by_way_of(game: GemRush, approaches: Sequence[Approach]) -> list[Offer]:
    return [Offer(each, payment) for each in approaches for payment in game.payments(each.view, each.opening)]


def at_door(game: GemRush, sight: Sight[View], door: DoorOf) -> list[Offer]:
    """The proposal comes first."""
    return by_way_of(game, reach.doors(game, sight).get(door, ()))


def drafted(draft: Draft, offer: Offer) -> Draft:
    approach, payment = offer
    chosen = Draft(door=approach.door, opening=approach.opening, cards=payment.cards, skills=payment.skills)
    return replace(chosen, lay=draft.lay, page=draft.page)


def opened(draft: Draft, door: DoorOf, *cards: int) -> Draft:
    """A door's best payment with these cards, left to be worked out if that door is chosen: there may be dozens."""
    return Draft(lay=draft.lay, door=door, cards=cards, proposing=True)


def may_pay(sight: Sight[View]) -> bool:
    """Whether the payer is a person whose hand is in sight. Anyone else's payment is only watched."""
    view = sight.view
    return sight.seats[view.mover].bot is None and view.hands[view.mover] is not None


def open_draft(game: GemRush, sight: Sight[View]) -> Draft | None:
    """The payment on the table, if there is one. One that the rules have begun starts from the proposal."""
    draft, pay = draft_of(sight), sight.view.decision
    if draft.door and draft.proposing:
        every = at_door(game, sight, draft.door)
        return drafted(draft, next((each for each in every if {*draft.cards} <= {*each.payment.cards}), every[0]))
    if draft.door:
        return draft
    if not isinstance(pay, Pay):
        return None
    door = DoorOf(pay.cell, pay.side)
    found = at_door(game, sight, door) if may_pay(sight) else []
    return drafted(draft, found[0]) if found else Draft(door=door, cards=pay.spent)


def readings(every: Sequence[Offer], draft: Draft) -> list[Offer]:
    """The ways in which the drafted cards pay, starting from the chosen one."""
    ways = [offer for offer in every if offer.payment.cards == tuple(sorted(draft.cards))]
    kinds = [(way.approach.opening, way.payment.skills) for way in ways]
    chosen = kinds.index((draft.opening, draft.skills)) if (draft.opening, draft.skills) in kinds else 0
    return ways[chosen:] + ways[:chosen]
