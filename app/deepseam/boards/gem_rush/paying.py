"""A payment as a draft: the cards lie at the door under its cost, with a thread from each gem to what it pays."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import reckoning, words
from deepseam.boards.gem_rush.doorstep import Doorstep, doorstep
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.geometry import LEAST_GEM, at_least_a_table, box_of, joined, round_cells
from deepseam.boards.gem_rush.things import (
    DoorOf,
    GemCard,
)
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, Pay, Payment, View, Way
from deepseam.rules.gem_rush.actions import (
    Build,
    Opening,
    WarpBuild,
)
from deepseam.rules.gem_rush.building import opened_by
from deepseam.table.art.looks import Slot
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, board_box, hand, mat

PLACE = "doorstep"
LARGEST = 1.6
"""How much a payment may be enlarged beside a mine that is shown small."""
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
    return Draft(
        lay=draft.lay, paying=True, opening=offer[0], cards=offer[1].cards, skills=offer[1].skills, page=draft.page
    )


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


def _make_room(spread: Spread, game: GemRush, sight: Sight[View], way: Way, cards: int) -> Doorstep:
    """Only in felt that is in view once the new room is laid, so that a build moves the camera once at most."""
    shape, mine = sight.shape, FRect(at_least_a_table(joined(spread.extent, round_cells([way.end]))))
    zoom = max(spread.least_zoom, min(shape.width / mine.width, shape.height / mine.height))
    felt = mine.union(FRect(0, 0, shape.width / zoom, shape.height / zoom).move_to(center=mine.center))
    tags = {piece.id: board_box(piece) for piece in spread.pieces if isinstance(piece.thing, DoorOf)}
    size = reckoning.size_for(way.door, cards)
    chart, largest = game.chart(sight.view.mine), max(1, min(LARGEST, 1 / zoom))
    step = doorstep(chart, way, size, within=box_of(felt), tags=list(tags.values()), largest=largest)
    opposite = FRect(step.box).move_to(center=(2 * mine.centerx - step.x, 2 * mine.centery - step.y))
    spread.extent = joined(box_of(mine), step.box, box_of(opposite))
    taken = FRect(step.box).inflate(-12, -12)
    covered = {DoorOf(way.cell, way.side).id, *(name for name, box in tags.items() if taken.colliderect(box))}
    spread.pieces[:] = [piece for piece in spread.pieces if piece.id not in covered]
    spread.scene = joined(step.box, round_cells([way.end], 0))
    spread.smallest_text = reckoning.Points.points * step.scale
    least = max(LEAST_GEM / reckoning.COST_GEM, (sight.shape.target + 0.5) / reckoning.CARD)
    spread.least_zoom = max(spread.least_zoom, least / step.scale)
    return step


def lay_payment(spread: Spread, game: GemRush, sight: Sight[View], draft: Draft) -> None:
    """The cards at the door, and the moves that change the payment, commit it or put it away."""
    view, pay = sight.view, begun(sight.view, draft.opening)
    way, every = game.chart(view.mine).way(pay.cell, pay.side), offers(game, sight, draft.opening)
    ways = readings(every, draft)
    payment = ways[0][1] if ways else None
    surplus = any({*offer[1].cards} < {*draft.cards} for offer in every)
    verdict = words.verdict(game, payment, surplus=surplus) if ways or _may_pay(sight) else words.about_door(way)
    step, facing = _make_room(spread, game, sight, way, len(draft.cards)), sight.shape.facing
    home = mat(view.mover) if game.crisis else packet(view.mover)
    spread.add(*(replace(card, source=home, sink=home) for card in reckoning.cards(game, draft.cards, step, facing)))
    spread.add(*reckoning.pieces(game, way.door, draft.cards, payment, step, facing=facing, about=verdict))
    if every and _may_pay(sight):
        slot = Slot(step.size[0] * step.scale, step.size[1] * step.scale)
        spread.add(Piece(PLACE, slot, step.spot(step.size[0] / 2, step.size[1] / 2), layer=2.5, height=0, slot=True))
        spread.prompt = _("Tap Build, or tap cards to pay another way.") if ways else verdict
        _allow_paying(spread, game, sight, draft, every)


def _allow_paying(spread: Spread, game: GemRush, sight: Sight[View], draft: Draft, every: Sequence[Offer]) -> None:
    view, ways = sight.view, readings(every, draft)
    for card in view.hand:
        changed = replace(draft, cards=draft.toggled(card), skills=(), page=draft_of(sight).page)
        place = hand(view.mover) if card in draft.cards else PLACE
        spread.allow(Move(GemCard(card).id, draft=changed), Move(GemCard(card).id, place, draft=changed))
    if draft.opening:
        spread.offer("cancel", _("Cancel"), draft=draft.cleared, toward=sight.actions, role="cancel")
    if len(ways) > 1:
        spread.offer("reading", _("Another way"), draft=drafted(draft, ways[1]), role="other")
    if ways:
        spread.offer("build", _("Build"), *game.payment_run(view, *ways[0]), role="confirm")
    else:
        spread.offer("proposal", _("Best payment"), draft=drafted(draft, every[0]), role="other")
