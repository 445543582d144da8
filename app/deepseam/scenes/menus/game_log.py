"""The log of a game."""

from __future__ import annotations

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import FOOT, Menu, Page
from deepseam.session import Session
from deepseam.table.art.looks import Sprite
from deepseam.table.input.pointers import Input, Wheel
from deepseam.table.theme import INK

LINES, PITCH = 13, 61


def log_lines(session: Session) -> list[tuple[int | None, str]]:
    """The game so far, oldest first: who, and what happened."""
    game, names = session.match.game, names_of(session.match.seats)
    board = board_type(game.id)(game)
    return [(event.seat, line) for event in session.screen_events() if (line := board.describe(event, names))]


class GameLog(Menu):
    over_game = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.lines = log_lines(session)
        self.seats = session.match.seats
        self.pages = max(1, -(-len(self.lines) // LINES))
        self.at = self.pages - 1

    def enter(self) -> None:
        self.lines = log_lines(self.session)
        super().enter()

    def fill(self, page: Page) -> None:
        page.heading(_("Game log"))
        page.sheet("sheet", (260, 120, 1400, 836))
        end = len(self.lines) - (self.pages - 1 - self.at) * LINES
        for index, (seat, line) in enumerate(
            self.lines[max(0, end - LINES) : end] or [(None, _("Nothing has happened yet."))]
        ):
            top = 140 + index * PITCH
            if seat is not None:
                page.put(
                    f"badge:{index}",
                    Sprite(f"table/badge-{self.seats[seat].colour}", 42),
                    312,
                    top + PITCH / 2,
                    height=1,
                )
            page.words(f"line:{index}", line, (350, top, 1280, PITCH), 28, INK, align="left")
        page.button("back", _("Back"), 410, FOOT, self.app.pop, icon="back")
        page.pager(self.at, self.pages, self._turn_to)

    def handle(self, given: Input) -> None:
        if isinstance(given, Wheel) and given.notches:
            self._turn_to(max(0, min(self.pages - 1, self.at + (-1 if given.notches > 0 else 1))))
        else:
            super().handle(given)

    def _turn_to(self, number: int) -> None:
        self.at = number
        self.refresh()
