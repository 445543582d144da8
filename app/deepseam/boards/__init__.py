"""One board a game: it turns a view into pieces, declares the moves, and puts the rules' codes into words."""

from __future__ import annotations

from typing import Any

from deepseam.boards.board import Board, Sight, Spread
from deepseam.boards.ending import Ending
from deepseam.boards.figures import Cast
from deepseam.match import Match
from deepseam.rules.registry import module_of

__all__ = ["Board", "Sight", "Spread", "board_type", "ending_of"]


def board_type(game_id: str) -> type[Board[Any, Any]]:
    found: type[Board[Any, Any]] = module_of("boards", game_id).BOARD
    return found


def ending_of(match: Match) -> Ending[Any, Any]:
    """A game that has no ending of its own gets the plain one."""
    return _ending_type(match.game.id)(match)


def cast_of(game_id: str) -> Cast:
    """How the players' figures are dressed in a game."""
    return _ending_type(game_id).cast


def _ending_type(game_id: str) -> type[Ending[Any, Any]]:
    return getattr(module_of("boards", game_id), "ENDING", Ending)
