"""Games whose turn is a stack of pending decisions, each of which names its seat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol, TypeVar

from deepseam.rules.core.game import Game, L, V


class Asked(Protocol):
    @property
    def seat(self) -> int: ...


class Stacked(Protocol):
    turns: int

    @property
    def pending(self) -> Sequence[Asked]:
        """The last is decided first, and none is left once the game is over."""


S = TypeVar("S", bound=Stacked)


class StackedGame(Game[L, S, V]):
    def to_move(self, state: S) -> int | None:
        return state.pending[-1].seat if state.pending else None

    def turn(self, state: S) -> int:
        return state.turns
