"""Telling a player why a gesture did nothing."""

from __future__ import annotations

from typing import Any

from deepseam.boards import Board, Sight
from deepseam.boards.notices import Notice, refusal_notice
from deepseam.match import Match
from deepseam.rules.core import Action, Refusal


def why_not(match: Match, board: Board[Any, Any], sight: Sight[Any], meant: Action | Refusal | None) -> Notice | None:
    """None if there is nothing to say, or if saying it could give away a hand that is not on show."""
    hidden = match.game.hides_hands and sight.mover not in sight.hands
    if isinstance(meant, Action) and hidden and match.game.is_secret(meant, match.view(None)):
        return None
    refusal = match.why_not(meant) if isinstance(meant, Action) else meant
    return None if refusal is None else refusal_notice(board, sight, meant, refusal)
