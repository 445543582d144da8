"""One action being carried out, and what several of Gold Mine's rules do."""

from __future__ import annotations

from deepseam.rules.core import BasePlay
from deepseam.rules.gold_mine.events import TurnBegan
from deepseam.rules.gold_mine.mine import Mine
from deepseam.rules.gold_mine.setup import Setup
from deepseam.rules.gold_mine.state import Acting, Moving, State


class Play(BasePlay[Setup, State]):
    __slots__ = ()

    @property
    def mine(self) -> Mine:
        return self.game.mine(self.state.laid)

    def begin_turn(self, seat: int) -> None:
        self.state.active = seat
        self.ask(Moving(seat, seat))
        self.tell(TurnBegan(seat=seat))

    def begin_move(self, seat: int) -> None:
        """GM-14: a way to move has been chosen, and after the move the seat may act."""
        self.state.duel = None
        self.ask(Acting(seat, seat))
