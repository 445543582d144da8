"""A match laid out on the table: what playing it, learning it and replaying it have in common."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Surface

from deepseam.boards import Sight, Spread, board_type
from deepseam.boards.board import names_of
from deepseam.boards.parts import packet
from deepseam.language import _, listed, ngettext
from deepseam.match import Match
from deepseam.rules.registry import folder_of
from deepseam.scenes.play import chrome
from deepseam.scenes.play.chrome import Control, Notice
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.privacy import Privacy
from deepseam.scenes.scene import Scene
from deepseam.table.art.sprites import load_ahead
from deepseam.table.layout.seating import Seating
from deepseam.table.model.pieces import Move
from deepseam.table.render.backdrop import backdrop
from deepseam.table.table import Arrangement

if TYPE_CHECKING:
    from deepseam.scenes.app import App


def outcome(match: Match) -> str:
    """Who has won a finished match, in words."""
    winners = [names_of(match.seats)[seat] for seat in match.result.winners] if match.result else []
    if not winners:
        return _("The game is lost.")
    if len(winners) == match.players > 2:
        return _("Everyone wins!")
    return ngettext("{names} wins!", "{names} win!", len(winners)).format(names=listed(winners))


class MatchScene(Scene):
    """Shows a match, and lets nobody act in it."""

    seating: Seating
    sight: Sight[Any]
    spread: Spread
    """The board's own pieces and moves, as last laid out."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.board = board_type(match.game.id)(match.game)
        load_ahead(folder_of(match.game.id))
        self.privacy = Privacy()
        self.draft: Any = None
        self.notice: Notice | None = None
        self._notice_left = 0.0
        self._taken_over = False
        self._deciding_with: int | None = None
        """The deciding seat, while its secret hand is on show."""

    @property
    def hand_mode(self) -> str:
        return self.app.settings.hands

    @property
    def margins(self) -> tuple[float, float]:
        """Units to keep clear at the far edge of the board, and at the near one."""
        return 0, 0

    @property
    def unlit(self) -> Sequence[str]:
        """The choices that are not to glow."""
        return ()

    def offered(self) -> list[Move]:
        """Which of the board's moves the people at the table may make now."""
        return []

    def controls(self) -> list[Control]:
        """Up to six buttons."""
        partly = self._taken_over or self.spread.scene is not None
        return [Control("fit", _("Show the whole board"), self.table.camera.switch if partly else None)]

    def changed(self) -> list[str]:
        """The pieces to mark as new to the player."""
        return []

    def dress(self, spread: Spread) -> None:
        """Add to, or reword, what is about to be shown."""

    def enter(self) -> None:
        self.table.gestures.let_go()  # This ends any peek, so it comes before the table is laid out.
        super().enter()

    def look(self) -> Sight[Any]:
        """What the board may know now."""
        match, privacy, settings = self.match, self.privacy, self.app.settings
        mover = match.to_move
        privacy.follow(match.seats, mover, self.hand_mode, secret=self.board.hides_hands)
        self.seating = Seating(self.app.size, self.board.needs, match.players, privacy.focus, flat=settings.table_mode)
        hands = {seat: match.view(seat) for seat in privacy.shown}
        self._follow_hand(mover if mover in hands and self.board.hides_hands else None)
        actions = match.legal_actions()
        if mover is not None and (mover in hands or not self.board.hides_hands):
            view = hands[mover] if mover in hands else match.view(mover)
        else:
            view = match.view(None)
            actions = [action for action in actions if not self.board.is_secret(action, view)]
        switches = {key: settings.switches.get(key, True) for key in self.board.manual.switches}
        frames = self.seating.frames
        return Sight(view, mover, actions, self.draft, hands, privacy.focus, match.seats.copy(), frames, switches)

    def _follow_hand(self, seat: int | None) -> None:
        """However a hand is put away, the draft, the notice and the ghost hand go with it: each may tell of it."""
        if seat != self._deciding_with:
            self.draft = None
            if self._deciding_with is not None:
                self.notice = None
                self.table.stop_pointing()
        self._deciding_with = seat

    def lay_out(self) -> Arrangement:
        self.sight = self.look()
        self.spread = own = self.board.lay_out(self.sight)
        seating, routes, game = self.seating, self.app.routes, self.match.game
        moves = self.offered()
        choices = {name: words for name, words in own.choices.items() if any(move.pick == name for move in moves)}
        prompt = outcome(self.match) if self.match.over else own.prompt
        spread = Spread(own.extent, prompt, own.pieces.copy(), moves.copy(), choices, own.panel)
        self._allow_looks(spread)
        self.dress(spread)
        chrome.lay_prompt(spread, seating, self.match.seats, self.sight.mover)
        chrome.lay_choices(spread, seating, self.unlit)
        chrome.lay_controls(spread, seating, self.controls())
        chrome.lay_surroundings(spread, seating, self.board.manual, partial(routes.rules, game))
        if self.notice:
            chrome.lay_notice(
                spread,
                seating,
                self.margins,
                self.table.camera.frame,
                self.notice,
                partial(routes.rules, game, self.notice.rule),
            )
        window = seating.window_within(*self.margins)
        frames = seating.with_panel(spread.panel, window) if spread.panel else seating.frames
        changed = self.changed()
        return Arrangement(spread.pieces, spread.moves, frames, spread.extent, window, seating.felt, changed, own.scene)

    def backdrop(self) -> Surface:
        return backdrop(self.app.size, tuple(self.seating.felt), self.board.needs.cloth)

    def _allow_looks(self, spread: Spread) -> None:
        """A tap on a hand shows it or puts it away; holding its packet shows it for as long."""
        privacy = self.privacy
        for seat in filter(privacy.may_show, range(self.match.players)):
            if privacy.mode == "open" and seat == privacy.focus:
                continue
            peek = partial(self._peek, seat) if privacy.mode != "cover" or self.seating.flat else None
            for piece in self.spread.pieces:
                if piece.id == packet(seat):
                    spread.allow(Move(piece.id, call=partial(self.toggle_hand, seat), peek=peek))
                elif piece.id.startswith(f"back:{seat}:") and seat == self.sight.mover:
                    spread.allow(Move(piece.id, call=partial(self.toggle_hand, seat)))

    def toggle_hand(self, seat: int) -> None:
        if self.privacy.mode == "cover" and seat not in self.privacy.shown:
            self.privacy.put_away()
            self.draft = None
            self.app.push(
                CoverScene(self.app, self.match.seats, seat, self.seating.sides[seat], partial(self._uncover, seat))
            )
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
        if seat == self.match.to_move and self.board.hides_hands:
            self.draft = self.notice = None
        self.app.sounds.play("card", 0.6)
        if self.table.cue_player.playing:
            self.table.cue_player.finish()  # Or the cards would stay as they are until the last cue.
        self.refresh()

    def tell(self, notice: Notice) -> None:
        """Show a notice for as long as it takes to read."""
        self.notice, self._notice_left = notice, 4 + len(notice.words) / 14
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._notice_left -= seconds
        expired = self.notice and self._notice_left <= 0
        if expired or self._taken_over != self.table.camera.taken_over:
            self.notice = None if expired else self.notice
            self._taken_over = self.table.camera.taken_over
            self.refresh()
        if self.app.messages and not self.notice:
            self.tell(Notice(self.app.messages.pop(0), "close"))

    def log_lines(self) -> Sequence[tuple[int | None, str]]:
        """The game so far, oldest first: who, and what happened."""
        names, witness = names_of(self.match.seats), self.privacy.witness
        events = (event for step in self.match.steps for event in step.seen_by(witness))
        return [(event.seat, line) for event in events if (line := self.board.describe(event, names))]
