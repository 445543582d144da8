"""The pieces of gem cards and skills, wherever they lie."""

from __future__ import annotations

from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.looks import Card, SkillCard
from deepseam.boards.gem_rush.things import (
    GemCard,
)
from deepseam.language import _
from deepseam.rules.gem_rush import GemRush
from deepseam.table.model.pieces import Piece, Spot


def card_piece(game: GemRush, card: int, at: Spot, width: float, layer: float = 1) -> Piece:
    gems = game.cards[card]
    look = Card(gems, width)
    return Piece(
        GemCard(card).id,
        look,
        at,
        thing=GemCard(card),
        layer=layer,
        about=words.about_card(gems),
        closeup=Card(gems, 90),
        sound="card",
    )


def skill_card(game: GemRush, skill: str) -> SkillCard:
    return SkillCard(skill, _(game.skills[skill].title), words.skill_effect(game, skill))
