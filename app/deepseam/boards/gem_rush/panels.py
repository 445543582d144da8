"""The choices that open over the board: a skill, a gem, a number, and cards to keep."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.cards import card_piece, skill_card
from deepseam.boards.gem_rush.looks import Token
from deepseam.boards.gem_rush.things import (
    GemCard,
)
from deepseam.boards.parts import open_panel, row
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gem_rush import Effect, GemRush, PickSkill, View
from deepseam.rules.gem_rush.actions import (
    Choose,
    ChooseSkill,
    Keep,
    Name,
)
from deepseam.table.art.looks import Faint
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot, hand, mat


def lay_choice(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    decision = sight.view.decision
    if isinstance(decision, PickSkill):
        _lay_skills(spread, game, decision)
    elif isinstance(decision, Effect):
        if names := sight.having(Name):
            gems = {f"name:{name.gem}": (name, Token(140, 130, words.gem_name(name.gem), name.gem)) for name in names}
            _lay_tokens(spread, _("Name a gem"), gems)
        elif choices := sight.having(Choose):
            numbers = {f"choose:{each.number}": (each, Token(96, 110, str(each.number))) for each in choices}
            _lay_tokens(spread, _("How many cards?"), numbers)
        elif decision.turned or decision.aside:
            _lay_turned(spread, game, sight, decision)


def _lay_skills(spread: Spread, game: GemRush, pick: PickSkill) -> None:
    open_panel(spread, 700, 510, _("Choose a skill"))
    for skill, x in zip(pick.skills, row(len(pick.skills), 0, 700, 300, 30), strict=True):
        name, card = f"offered:{skill}", skill_card(game, skill)
        spread.add(Piece(name, card, Spot(PANEL, x, 280), closeup=card, sound="card"))
        spread.allow(Move(name, play=(ChooseSkill(skill),)), Move(name, mat(pick.seat), play=(ChooseSkill(skill),)))


def _lay_tokens(spread: Spread, title: str, tokens: Mapping[str, tuple[Action, Token]]) -> None:
    """`tokens` has, by piece id, what a tap plays and how it looks."""
    items = list(tokens.items())
    wide, high = next(token.size for _action, token in tokens.values())
    lines = -(-len(items) // 7)
    across = -(-len(items) // lines)
    width = max(520, across * (wide + 14) + 40)
    open_panel(spread, width, 84 + lines * (high + 14), title)
    for line in range(lines):
        some = items[line * across : (line + 1) * across]
        for (name, (action, token)), x in zip(some, row(len(some), 0, width, wide, 14), strict=True):
            about = words.about_card((token.gem,)) if token.gem else ""
            spread.add(Piece(name, token, Spot(PANEL, x, 72 + high / 2 + line * (high + 14)), layer=1, about=about))
            spread.allow(Move(name, play=(action,)))


def _lay_turned(spread: Spread, game: GemRush, sight: Sight[View], effect: Effect) -> None:
    """The cards that can be kept, and below them those that a dig passed over."""
    width = max(640, min(1100, 144 * len(effect.turned) + 50))
    open_panel(spread, width, 380 if effect.aside else 280, _("Turned up"))
    for card, x in zip(effect.turned, row(len(effect.turned), 20, width - 20, 130, 14), strict=True):
        spread.add(replace(card_piece(game, card, Spot(PANEL, x, 164), 130), source="deck", sink="discards"))
    for card, x in zip(effect.aside, row(len(effect.aside), 20, width - 20, 66), strict=True):
        piece = card_piece(game, card, Spot(PANEL, x, 318), 66)
        spread.add(replace(piece, look=Faint(piece.look), height=0, source="deck", sink="discards"))
    for keep in sight.having(Keep):
        name = GemCard(keep.card).id
        homes = [piece.id for piece in spread.pieces if piece.id in (hand(sight.view.mover), mat(sight.view.mover))]
        spread.allow(Move(name, play=(keep,)), *(Move(name, home, play=(keep,)) for home in homes))
