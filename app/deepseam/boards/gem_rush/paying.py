"""A payment as a draft: the cards lie at the door under its cost, with a thread from each gem to what it pays."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import offers, reckoning, words
from deepseam.boards.gem_rush.doorstep import Doorstep, doorstep
from deepseam.boards.gem_rush.draft import Draft, draft_of
from deepseam.boards.gem_rush.geometry import LEAST_GEM, at_least_a_table, box_of, joined, round_cells
from deepseam.boards.gem_rush.offers import Offer, drafted, may_pay, readings
from deepseam.boards.gem_rush.things import (
    DoorOf,
    GemCard,
)
from deepseam.boards.parts import packet
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush, View, Way
from deepseam.table.art.looks import Slot
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, board_box, hand, mat

PLACE = "doorstep"
LARGEST = 1.6
"""How much a payment may be enlarged beside a mine that is shown small."""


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
    view, door = sight.view, draft.door
    assert door
    way, every = game.chart(view.mine).way(door.cell, door.side), offers.at_door(game, sight, door)
    ways = readings(every, draft)
    payment = ways[0].payment if ways else None
    surplus = any({*offer.payment.cards} < {*draft.cards} for offer in every)
    verdict = words.verdict(game, payment, surplus=surplus) if ways or may_pay(sight) else words.about_door(way)
    step, facing = _make_room(spread, game, sight, way, len(draft.cards)), sight.shape.facing
    home = mat(view.mover) if game.crisis else packet(view.mover)
    spread.add(*(replace(card, source=home, sink=home) for card in reckoning.cards(game, draft.cards, step, facing)))
    spread.add(*reckoning.pieces(game, way.door, draft.cards, payment, step, facing=facing, about=verdict))
    if every and may_pay(sight):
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
        spread.offer("build", _("Build"), *ways[0].run(game), role="confirm")
    else:
        spread.offer("proposal", _("Best payment"), draft=drafted(draft, every[0]), role="other")
