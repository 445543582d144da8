"""What is laid out to choose from: skills beside the entrance, and gems, numbers or turned-up cards by the deck."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect, Vector2

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import tray, words
from deepseam.boards.gem_rush.cards import card_piece, skill_card
from deepseam.boards.gem_rush.geometry import box_of, joined
from deepseam.boards.gem_rush.looks import SkillCard, Token
from deepseam.boards.gem_rush.things import Deck, DiscardPile, GemCard
from deepseam.boards.looks import CARD_SHAPE
from deepseam.language import _
from deepseam.rules.gem_rush import Effect, GemRush, PickSkill, View
from deepseam.rules.gem_rush.actions import Choose, ChooseSkill, Keep, Name
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, Piece, Spot, hand, mat

TURNED_UP, TOKEN = 134, 96
"""The most room across that one takes."""


def lay_choice(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    decision = sight.view.decision
    if isinstance(decision, PickSkill):
        _lay_skills(spread, game, sight, decision)
    elif isinstance(decision, Effect):
        if tokens := [action for action in sight.actions if isinstance(action, Name | Choose)]:
            _lay_tokens(spread, sight, tokens)
        else:
            _lay_turned(spread, game, sight, decision)


def _lay_skills(spread: Spread, game: GemRush, sight: Sight[View], pick: PickSkill) -> None:
    """Round a flat screen they take a square, so that the view is the same whichever way they face."""
    shape, mine, pitch = sight.shape, FRect(spread.extent), SkillCard.size[0] + 16
    across = pitch * len(pick.skills)
    room = FRect(0, 0, across, across if shape.flat else SkillCard.size[1] + 16)
    room = room.move_to(midleft=mine.midright) if shape.width > shape.height else room.move_to(midtop=mine.midbottom)
    spread.scene = box_of(room)
    spread.extent, spread.smallest_text = joined(spread.extent, spread.scene), SkillCard.points
    for index, skill in enumerate(pick.skills):
        name, card = f"offered:{skill}", skill_card(game, skill)
        x, y = room.center + Vector2((index + 0.5) * pitch - across / 2, 0).rotate(shape.facing)
        spread.add(Piece(name, card, Spot(BOARD, x, y, shape.facing), closeup=card, sound="card"))
        spread.allow(Move(name, play=(ChooseSkill(skill),)), Move(name, mat(pick.seat), play=(ChooseSkill(skill),)))


def _lay_tokens(spread: Spread, sight: Sight[View], actions: Sequence[Name | Choose]) -> None:
    spots, side = tray.beside_deck(sight, len(actions), TOKEN)
    for action, at in zip(actions, spots, strict=True):
        if isinstance(action, Name):
            about = words.about_card((action.gem,))
            piece = Piece(f"name:{action.gem}", Token(side, side, gem=action.gem), at, about=about)
        else:
            piece = Piece(f"choose:{action.number}", Token(side, side, number=action.number), at)
        spread.add(piece)
        spread.allow(Move(piece.id, play=(action,)))


def turned_up(game: GemRush, cards: Sequence[int], spots: Sequence[Spot], width: float) -> list[Piece]:
    return [
        replace(card_piece(game, card, at, width), source=Deck().id, sink=DiscardPile().id)
        for card, at in zip(cards, spots, strict=True)
    ]


def _lay_turned(spread: Spread, game: GemRush, sight: Sight[View], effect: Effect) -> None:
    """The cards that can be kept. Those that a dig passed over lie on the discards, where they are going."""
    spread.add(*(tray.discarded(game, card, tray.tray_spots(sight), 2) for card in effect.aside))
    if effect.turned:
        spots, width = tray.beside_deck(sight, len(effect.turned), TURNED_UP, CARD_SHAPE)
        spread.add(*turned_up(game, effect.turned, spots, width))
    homes = [piece.id for piece in spread.pieces if piece.id in (hand(sight.view.mover), mat(sight.view.mover))]
    for keep in sight.having(Keep):
        name = GemCard(keep.card).id
        spread.allow(Move(name, play=(keep,)), *(Move(name, home, play=(keep,)) for home in homes))
    _allow_keeping_the_rest(spread, sight.having(Keep), effect)


def _allow_keeping_the_rest(spread: Spread, keeps: Sequence[Keep], effect: Effect) -> None:
    """With a card too many, that one may be dropped on the discards. With none too many, a button takes all."""
    most = effect.row[0].count
    if not isinstance(most, int) or most < 2 or len(keeps) < 2:
        return
    if len(keeps) <= most:
        spread.offer("keep-all", _("Keep all"), *keeps, role="confirm")
    elif len(keeps) == most + 1:
        spread.prompt = _("Tap the cards to keep, or drag the one that you do not want to the discards.")
        for spare in keeps:
            rest = tuple(keep for keep in keeps if keep != spare)
            spread.allow(Move(GemCard(spare.card).id, DiscardPile().id, play=rest))
