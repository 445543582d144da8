"""A match laid out on the table: what playing it, learning it and replaying it have in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygame import Surface

from deepseam.boards import Spread
from deepseam.boards.board import names_of
from deepseam.boards.notices import Notice
from deepseam.boards.wording import who_won
from deepseam.language import _
from deepseam.match import Match
from deepseam.rules.registry import folder_of
from deepseam.scenes.app import App
from deepseam.scenes.play import buttons, prompts
from deepseam.scenes.play.asides import Aside
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.game_log import Row, rows_of
from deepseam.scenes.play.sheets import Sheets
from deepseam.scenes.play.sighted import SightedScene
from deepseam.session import Session, Update
from deepseam.table.art.loading import load_figures, load_folder
from deepseam.table.input.pointers import Input
from deepseam.table.layout.arrangement import Arrangement, BoardView
from deepseam.table.layout.seating import PROMPT
from deepseam.table.model.cues import Cue, Take
from deepseam.table.model.moves import Control, Move
from deepseam.table.model.pieces import NOTICE
from deepseam.table.render.backdrop import playing_table
from deepseam.table.theme import LEAST_TEXT

LONG_SHOWING = 1.2
"""Seconds. While a longer outcome plays, the prompt that asked for the move is put away."""


def outcome(match: Match) -> str:
    """Who has won a finished match, in words."""
    return who_won(match.result, names_of(match.seats))


class MatchScene(SightedScene):
    """Shows a match, and lets nobody act in it."""

    _board_unchanged = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        session.screen = self
        self._notice_left = 0.0
        self.sheets = Sheets(app, self.board.manual, self._log, self.refresh)
        self._camera_shown: tuple[object, ...] = ()

    def _log(self) -> list[Row]:
        self.chronicle.match = self.match
        return rows_of(self.chronicle, self.privacy.witness)

    def receive(self, update: Update) -> None:
        """The session has changed: show what happened."""
        before, self.draft = self.sight, None
        arrangement = self.lay_out()
        cues = self.board.cues(update.events, before, self.sight) if update.cause == "played" else []
        if self.session.at_screen(update.by) and sum(cue.wait for cue in cues) > LONG_SHOWING:
            cues = [Take(PROMPT), *cues]
        self.table.show(arrangement, [*cues, *self.closing_cues(update)])

    def closing_cues(self, update: Update) -> list[Cue]:
        return []

    def asides(self) -> list[Aside]:
        """What is being read beside the board."""
        return self.sheets.asides(self.seating)

    def offered(self) -> list[Move]:
        """Which of the board's moves the people at the table may make now."""
        return []

    def tools(self) -> list[Tool]:
        """Six round buttons, the three that matter most first."""
        raise NotImplementedError

    @property
    def fit_tool(self) -> Tool:
        camera = self.table.camera
        partly = camera.taken_over or not camera.fits
        return Tool("fit", _("Show the whole board"), camera.switch if partly else None)

    def open_rules(self) -> None:
        """At the rule of the notice on show, if there is one."""
        self.sheets.toggle_rules(self.notice.rule if self.notice else "")

    def _see_rule(self) -> None:
        self._asked_by(self.seating.focus)
        self.open_rules()

    def handle(self, given: Input) -> None:
        if not self.sheets.handle(given, self.seating):
            super().handle(given)

    def changed(self) -> list[str]:
        """The pieces to mark as new to the player."""
        return []

    def dress(self, spread: Spread) -> None:
        """Add to, or reword, what is about to be shown."""

    def enter(self) -> None:
        self.table.gestures.let_go()  # This ends any peek, so it comes before the table is laid out.
        super().enter()
        if self.app.window:
            load_folder("table")
            load_folder(folder_of(self.match.game.id))
            load_figures(piece.look for piece in self.spread.pieces)

    def _lay_board(self) -> None:
        self.sight = self.look()
        if not self._board_unchanged:
            self.spread = self.board.lay_out(self.sight)

    def _lay_news(self, spread: Spread) -> None:
        """In the room that is left once the buttons lie."""

    def lay_out(self) -> Arrangement:
        self._lay_board()
        own = self.spread
        moves = self.offered()
        spread = replace(
            own,
            prompt=outcome(self.match) if self.match.over else own.prompt,
            pieces=own.pieces.copy(),
            moves=moves.copy(),
            controls=self._looks_at_hands(),
            choices={name: each for name, each in own.choices.items() if any(move.pick == name for move in moves)},
        )
        self.dress(spread)
        seating = self.seating
        for aside in self.asides():
            if aside.pressed:
                seating.set_aside(aside.frame, aside.edge, aside.depth, aside.facing)
            else:
                seating.set_out_of_reach(aside.frame, aside.depth)
            aside.lay(spread, seating.frames[aside.frame])
        self._lay_prompts(spread)
        self._lay_buttons(spread)
        self._lay_news(spread)
        return Arrangement(
            pieces=spread.pieces,
            frames=seating.frames,
            raised=seating.raised,
            moves=spread.moves,
            controls=spread.controls,
            board=self._board_view(spread),
            changed=self.changed(),
            target=seating.target,
            ambience=spread.ambience,
            announce_in=[PROMPT, *prompts.other_prompts(seating, self.match.seats)] if seating.flat else [NOTICE],
            sides=sorted({seating.sides[seat] for seat in self._attended}),
        )

    @property
    def _attended(self) -> list[int]:
        """The seats that people sit at, or else the one that the table faces."""
        return list(filter(self.session.at_screen, range(self.match.players))) or [self.seating.focus]

    def _board_view(self, spread: Spread) -> BoardView:
        seating = self.seating
        legible = LEAST_TEXT / spread.smallest_text if spread.smallest_text else 0
        return BoardView(
            extent=spread.extent,
            area=seating.area,
            seen=seating.seen,
            scene=spread.scene,
            keeps_scene=spread.keeps_scene,
            least_scale=max(legible, spread.least_zoom * seating.unit),
        )

    def _lay_prompts(self, spread: Spread) -> None:
        seating, seats, mover = self.seating, self.match.seats, self.sight.mover
        speaking_to = mover if self.privacy.lingering is None else self.privacy.lingering
        prompts.lay_other_prompts(spread, seating, seats, speaking_to)
        if self.notice:
            prompts.lay_notice(spread, seating, self.notice, self._see_rule)
            return
        prompts.lay_prompt(spread, seating, seats, speaking_to)
        if seating.prompt_in_reach:
            spread.controls.append(Control(piece=PROMPT, tap=self.sheets.toggle_summary))

    def _lay_buttons(self, spread: Spread) -> None:
        seating = self.seating
        tools = self.tools()
        if tools and not seating.prompt_in_reach:
            tools.append(Tool("eye", _("Your turn"), self.sheets.toggle_summary))
        buttons.lay_choices(spread, seating)
        for tray in seating.tools:
            if tray.seat is None or tray.seat in self._attended:
                buttons.lay_tools(spread, seating, tray, tools, self._asked_by)
        buttons.lay_arrows(spread, seating, self.table.camera)
        self._camera_shown = self._camera_state()

    def _asked_by(self, seat: int) -> None:
        self.app.facing = self.seating.sides[seat]

    def backdrop(self) -> Surface:
        return playing_table(self.app.size, tuple(map(tuple, self.seating.rails)), self.board.needs.cloth)

    def _camera_state(self) -> tuple[object, ...]:
        """All that the buttons show of the camera."""
        camera = self.table.camera
        return camera.taken_over or not camera.fits, set(camera.out_of_view())

    def refresh(self, cues: Sequence[Cue] = (), *, at_once: bool = False) -> None:
        super().refresh(cues, at_once=at_once)
        if self._camera_shown != self._camera_state():
            super().refresh(at_once=at_once)

    def follow_camera(self) -> None:
        """Bring the arrows and the Fit button up to date."""
        if self._camera_shown != self._camera_state():
            self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        """While the camera moves there is no time to lay the board out again, and no need."""
        self._board_unchanged = self.step_shown == self.session.step
        try:
            self.refresh()
        finally:
            self._board_unchanged = False

    def tell(self, notice: Notice) -> None:
        """Show a notice for as long as it takes to read."""
        self.notice, self._notice_left = notice, 4 + len(notice.words) / 14
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._notice_left -= seconds
        expired = self.notice and self._notice_left <= 0
        if expired:
            self.notice = None
            self.refresh()
        self.follow_camera()
        if self.app.messages and not self.notice:
            self.tell(Notice(self.app.messages.pop(0), "close"))
