"""What has changed on the board since a player last acted."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.table.model.pieces import BOARD, Piece

MOST_MARKED = 10
"""More changes than this are a new table, and marking them all would tell nothing."""


def _on_the_board(pieces: Sequence[Piece]) -> dict[str, Piece]:
    return {piece.id: piece for piece in pieces if piece.at.frame == BOARD and piece.height}


class LastSeen:
    """The board as each onlooker last left it. An onlooker is a seat, or None for all who share the screen."""

    def __init__(self) -> None:
        self._boards: dict[int | None, dict[str, Piece]] = {}

    def note(self, onlooker: int | None, pieces: Sequence[Piece]) -> None:
        self._boards[onlooker] = _on_the_board(pieces)

    def forget(self, onlooker: int | None) -> None:
        self._boards.pop(onlooker, None)

    def changed(self, onlooker: int | None, pieces: Sequence[Piece]) -> list[str]:
        seen = self._boards.get(onlooker)
        if seen is None:
            return []
        names = [
            name
            for name, piece in _on_the_board(pieces).items()
            if not piece.slot and (name not in seen or (seen[name].at, seen[name].look) != (piece.at, piece.look))
        ]
        return names if len(names) <= MOST_MARKED else []
