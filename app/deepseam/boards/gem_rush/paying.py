"""A payment as a draft: the cards lie under the door's cost, with a thread from each gem to what it pays."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.cards import card_piece
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.reckoning import CARD, CARDS_Y, HEIGHT, lay_reckoning
from deepseam.boards.gem_rush.things import (
    DoorOf,
    GemCard,
)
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import open_panel, packet, row
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, Pay, Payment, View
from deepseam.rules.gem_rush.actions import (
    Build,
    Opening,
    WarpBuild,
)
from deepseam.rules.gem_rush.building import opened_by
from deepseam.table.art.looks import Label
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot, hand, mat
from deepseam.table.theme import CREAM, WARNING

Offer = tuple[Opening | None, Payment]
"""A payment, and the action that begins it."""


def begun(view: View, opening: Opening | None) -> Pay:
    if opening:
        return opened_by(view, opening)
    assert isinstance(view.decision, Pay)
    return view.decision


def tag_of(view: View, opening: Opening | None) -> str:
    pay = begun(view, opening)
    return DoorOf(pay.cell, pay.side).id


def openings(sight: Sight[View]) -> list[Opening]:
    return [*sight.having(Build), *sight.having(WarpBuild)]


def offers(game: GemRush, sight: Sight[View], opening: Opening | None) -> list[Offer]:
    """Every way to pay at a door, the proposal first: for a step, and then by Warpstone."""
    view = sight.view
    if opening is None:
        return [(None, payment) for payment in game.payments(view)]
    tag = tag_of(view, opening)
    same = [each for each in openings(sight) if tag_of(view, each) == tag]
    return [(each, payment) for each in same for payment in game.payments(view, each)]


def drafted(draft: Draft, offer: Offer) -> Draft:
    return Draft(lay=draft.lay, paying=True, opening=offer[0], cards=offer[1].cards, skills=offer[1].skills)


def opened(draft: Draft, opening: Opening) -> Draft:
    """A door's payment, left to be worked out if that door is chosen: there may be dozens of doors."""
    return Draft(lay=draft.lay, paying=True, opening=opening, proposing=True)


def only_for_nothing(game: GemRush, sight: Sight[View], opening: Opening) -> Offer | None:
    """The payment of no cards, if the door is free and there is no other."""
    pay = begun(sight.view, opening)
    if pay.warp or game.chart(sight.view.mine).way(pay.cell, pay.side).door.cost:
        return None
    first, *others = offers(game, sight, opening)
    return None if others else first


def _may_pay(sight: Sight[View]) -> bool:
    """Whether the payer is a person whose hand is in sight. Anyone else's payment is only watched."""
    view = sight.view
    return sight.seats[view.mover].bot is None and view.hands[view.mover] is not None


def open_draft(game: GemRush, sight: Sight[View]) -> Draft | None:
    """The payment on the table, if there is one. One that the rules have begun starts from the proposal."""
    draft, pay = draft_of(sight), sight.view.decision
    if draft.proposing:
        return drafted(draft, (draft.opening, game.payments(sight.view, draft.opening)[0]))
    if draft.paying:
        return draft
    if not isinstance(pay, Pay):
        return None
    found = offers(game, sight, None) if _may_pay(sight) else []
    return drafted(draft, found[0]) if found else Draft(paying=True, cards=pay.spent)


def readings(every: Sequence[Offer], draft: Draft) -> list[Offer]:
    """The ways in which the drafted cards pay, starting from the chosen one."""
    ways = [offer for offer in every if offer[1].cards == tuple(sorted(draft.cards))]
    chosen = next((n for n, (first, way) in enumerate(ways) if (first, way.skills) == (draft.opening, draft.skills)), 0)
    return ways[chosen:] + ways[:chosen]


def lay_payment(spread: Spread, game: GemRush, sight: Sight[View], draft: Draft) -> None:
    """The panel of a payment, and the moves that change it, commit it or put it away."""
    view, pay = sight.view, begun(sight.view, draft.opening)
    door, every = game.chart(view.mine).way(pay.cell, pay.side).door, offers(game, sight, draft.opening)
    ways = readings(every, draft)
    payment = ways[0][1] if ways else None
    width = max(760, 60 + len(draft.cards) * (CARD * CARD_SHAPE + 14), 240 + 102 * len(door.cost))
    warp = begun(view, ways[0][0]).warp if ways else pay.warp
    open_panel(spread, width, HEIGHT, _("Build by Warpstone") if warp else _("Pay for the door"))
    centres = dict(zip(draft.cards, row(len(draft.cards), 0, width, CARD * CARD_SHAPE, 14), strict=True))
    lay_reckoning(spread, game, door, payment, centres, width)
    home = mat(view.mover) if game.crisis else packet(view.mover)
    for card, x in centres.items():
        spread.add(replace(card_piece(game, card, Spot(PANEL, x, CARDS_Y, -90), CARD, 2), source=home, sink=home))
    if not (ways or _may_pay(sight)):
        return
    surplus = any({*offer[1].cards} < {*draft.cards} for offer in every)
    verdict = Label(width - 40, 72, words.verdict(game, payment, surplus=surplus), colour=CREAM if ways else WARNING)
    spread.add(Piece("verdict", verdict, Spot(PANEL, width / 2, HEIGHT - 44), height=0))
    if every and _may_pay(sight):
        _allow_paying(spread, game, sight, draft, every)


def _allow_paying(spread: Spread, game: GemRush, sight: Sight[View], draft: Draft, every: Sequence[Offer]) -> None:
    view, ways = sight.view, readings(every, draft)
    spread.prompt = (
        _("Tap Build, or tap cards to pay another way.") if ways else _("Tap cards until they pay the cost.")
    )
    for card in view.hand:
        changed = replace(draft, cards=draft.toggled(card), skills=())
        place = hand(view.mover) if card in draft.cards else "panel"
        spread.allow(Move(GemCard(card).id, draft=changed), Move(GemCard(card).id, place, draft=changed))
    if draft.opening:
        spread.offer("cancel", _("Cancel"), draft=draft.cleared, toward=sight.actions, role="cancel")
    if len(ways) > 1:
        spread.offer("reading", _("Another way"), draft=drafted(draft, ways[1]), role="other")
    if ways:
        spread.offer("build", _("Build"), *game.payment_run(view, *ways[0]), role="confirm")
    else:
        spread.offer("proposal", _("Best payment"), draft=drafted(draft, every[0]), role="other")
