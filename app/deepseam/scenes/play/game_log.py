"""The log of a game, newest leaf first."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.scenes.play.reader import Entry, Leaf, Reader, Room
from deepseam.session import Session


def _latest_first(session: Session) -> Iterator[tuple[int | None, str]]:
    game, names = session.match.game, names_of(session.match.seats)
    board = board_type(game.id)(game)
    events = reversed(session.screen_events())
    return ((event.seat, line) for event in events if (line := board.describe(event, names)))


def log_lines(session: Session) -> list[tuple[int | None, str]]:
    """The game so far, oldest first: who, and what happened."""
    return list(_latest_first(session))[::-1]


class GameLog(Reader):
    """`at` is 0 for the newest leaf, which keeps up with the game, and less for older ones."""

    def __init__(
        self, session: Session, facing: int, changed: Callable[[], object], close: Callable[[], object]
    ) -> None:
        super().__init__(facing, changed, close)
        self._session = session

    def leaf(self, room: Room) -> tuple[Leaf, bool, bool]:
        seats = self._session.match.seats
        entries = (
            Entry(line, "" if seat is None else f"table/badge-{seats[seat].colour}")
            for seat, line in _latest_first(self._session)
        )
        leaves = list(islice(room.leaves(entries), 2 - self.at))
        self.at = max(self.at, 1 - len(leaves))
        shown = leaves[-self.at][::-1] or [Entry(_("Nothing has happened yet."))]
        return Leaf(_("Game log"), shown), len(leaves) > 1 - self.at, self.at < 0
