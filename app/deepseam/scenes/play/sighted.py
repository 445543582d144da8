"""What a screen may see of a match: where the seats lie, and whose hands are on show."""

from __future__ import annotations

from functools import partial
from typing import Any

from deepseam.boards import Sight, Spread, board_type, cast_of
from deepseam.boards.notices import Notice
from deepseam.match import Match
from deepseam.scenes.app import App
from deepseam.scenes.play import hands
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.scene import Scene
from deepseam.session import Session
from deepseam.session.privacy import Privacy
from deepseam.session.session import ScreenView
from deepseam.storage.settings import Hands
from deepseam.table.layout.flat import Places
from deepseam.table.layout.screen import is_phone
from deepseam.table.layout.seating import Seating
from deepseam.table.layout.shapes import seating_for
from deepseam.table.model.moves import Control


class SightedScene(Scene):
    keeps_hand_room = False
    """Whether a hand's strip stays free even while the hand is empty."""

    seating: Seating
    sight: Sight[Any]
    spread: Spread
    """The board's own pieces and moves, as last laid out."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = board_type(session.match.game.id)(session.match.game)
        self.draft: Any = None
        self.notice: Notice | None = None
        self.step_shown = session.step
        self.chronicle = Chronicle(session.match, self.board)
        self._deciding_with: int | None = None
        """The deciding seat, while its secret hand is on show."""

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def privacy(self) -> Privacy:
        return self.session.privacy

    @property
    def hand_mode(self) -> Hands:
        return self.app.settings.hands

    @property
    def places(self) -> Places:
        """Where the seats are round a flat screen, if their people have chosen."""
        return ()

    @property
    def vacant(self) -> Places:
        """The places round a flat screen at which someone could join."""
        return ()

    def look(self) -> Sight[Any]:
        """What the board may know now."""
        seen = self.session.screen_view(self.hand_mode)
        return self._sight_of(seen, self.match.to_move, self.privacy.focus)

    def _sight_of(self, seen: ScreenView, mover: int | None, focus: int) -> Sight[Any]:
        match, settings = self.match, self.app.settings
        self.step_shown = self.session.step
        holds = self.keeps_hand_room or self.board.holds_cards(seen.hands.get(focus, seen.view), focus)
        needs = self.board.needs
        self.seating = seating_for(
            self.app.size,
            needs,
            match.players,
            focus,
            flat=settings.table_mode,
            holds=holds,
            places=self.places,
            vacant=self.vacant,
        )
        if mover is not None:
            self.seating.raise_mat(mover)
        self.seating.lift([seat for seat in seen.hands if seat != focus or self.privacy.lingering == seat])
        self._follow_hand(mover if mover in seen.hands and match.game.hides_hands else None)
        return Sight(
            view=seen.view,
            mover=mover,
            actions=seen.actions,
            draft=self.draft,
            hands=seen.hands,
            focus=focus,
            seats=match.seats.copy(),
            frames=self.seating.frames,
            shape=self.seating.shape,
            switches={key: settings.switches.get(key, True) for key in self.board.manual.switches},
            phones=self.session.elsewhere,
        )

    def _follow_hand(self, seat: int | None) -> None:
        """However a hand is put away, the draft, the notice and the ghost hand go with it: each may tell of it."""
        if seat != self._deciding_with:
            self.draft = None
            if self._deciding_with is not None:
                self.notice = None
                self.table.stop_pointing()
        self._deciding_with = seat

    def _looks_at_hands(self) -> list[Control]:
        spread, seating, toggle = self.spread, self.seating, self.toggle_hand
        looking = hands.looking_at_hands(
            spread, seating, self.privacy, toggle, self._peek, phone=is_phone(self.app.size)
        )
        return looking + hands.lowering_hands(spread, seating, self.sight, toggle)

    def toggle_hand(self, seat: int) -> None:
        if self.privacy.mode == "cover" and seat not in self.privacy.shown:
            self.privacy.put_away()
            self.draft = None
            side, then = self.seating.sides[seat], partial(self._uncover, seat)
            recap, cast = self.chronicle.recap(seat), cast_of(self.match.game.id)
            self.app.push(CoverScene(self.app, self.match.seats, seat, side, then, recap, cast))
        else:
            self.privacy.toggle(seat)
            self._hand_moved(seat)

    def _uncover(self, seat: int, show: bool) -> None:
        if show:
            self.privacy.toggle(seat)

    def _peek(self, seat: int, looking: bool) -> None:
        self.privacy.peek(seat, looking)
        self._hand_moved(seat)

    def _hand_moved(self, seat: int) -> None:
        if seat == self.match.to_move and self.match.game.hides_hands:
            self.draft = self.notice = None
        self.app.sounds.play("card", 0.6)
        if self.table.cue_player.playing:
            self.table.cue_player.finish()  # Or the cards would stay as they are until the last cue.
        self.refresh()
