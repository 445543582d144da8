"""The bots' turns, at a pace that can be followed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from deepseam.boards import Board
from deepseam.rules.core import Action
from deepseam.session import Session
from deepseam.table.theme import comfort

BEFORE_A_MOVE, REACHING = 0.3, 0.5
"""Seconds for which a bot lets the table lie still, and for which its hand is then seen to reach."""
SECOND_THOUGHTS = 1.2
"""Seconds after a turn has ended by itself before a bot or the cover comes, in which Undo is easily reached."""


class BotPacing:
    def __init__(self, session: Session, reach_for: Callable[[Action], bool]) -> None:
        """`reach_for` shows a hand reaching for a move, and says whether it could."""
        self._session = session
        self._reach_for = reach_for
        self._action: Action | None = None
        self._unseen = self._reaching = self._hurried = False
        self._wait = 0.0
        self._hurried_turn = -1
        self.skipping = False
        """Whether the bots play on unwatched until a person decides."""

    @property
    def _turn(self) -> int:
        match = self._session.match
        return match.game.turn(match.state)

    def reset(self, *, unseen: bool = False) -> None:
        """The position or the seats have changed. An `unseen` step leaves the clock alone, so as not to betray it."""
        self._action = None
        self._reaching = False
        self._wait = self._wait if unseen else BEFORE_A_MOVE
        self.skipping = self.skipping and self._session.bot_to_move is not None
        self._hurried = self._hurried and self._session.bot_to_move is not None and self._turn == self._hurried_turn

    def hurry(self) -> None:
        """Play the rest of this bot's turn without pauses."""
        self._hurried = self._session.bot_to_move is not None
        self._hurried_turn = self._turn

    def may_skip(self, board: Board[Any, Any]) -> bool:
        """Whether no person has a decision left in this day or round."""
        match = self._session.match
        people, view = [seat for seat, who in enumerate(match.seats) if who.bot is None], match.view(None)
        return bool(people) and not self.skipping and all(board.sits_out(view, seat) for seat in people)

    def think(self, scripted: Action | None) -> None:
        """Have the bot decide, unless it has or there is a move that it is to make."""
        level = self._session.bot_to_move
        if level is not None and self._action is None:
            self._action = scripted or self._session.bots.action(level)
            self._unseen = self._action is not None and self._session.is_unseen(self._action)

    def update(self, seconds: float, *, watching: bool, brisk: bool = False) -> None:
        """Make the move once the table has been still for long enough. Unseen steps are taken during that pause."""
        session = self._session
        if not watching:
            self._wait -= seconds * comfort.speed
        hurried = self._hurried or self.skipping
        pausing = (watching or (self._wait > 0 and not brisk)) and not (hurried or self._unseen)
        if pausing or self._action is None or session.saving:
            return
        if not (self._reaching or hurried or brisk) and self._reach_for(self._action):
            self._reaching = True
            self._wait = REACHING
        else:
            session.submit(session.bots, [self._action], session.step)
