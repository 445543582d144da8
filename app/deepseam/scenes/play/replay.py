"""Looking back at a game: step, scrub, or play on from any point."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.board import Choice
from deepseam.language import _
from deepseam.match import Match
from deepseam.scenes.app import App
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.prompts import Notice
from deepseam.scenes.play.viewing import MatchScene
from deepseam.session import Session
from deepseam.storage.settings import Hands
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.input.pointers import Key
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import CREAM, GOLD, TEXT

BETWEEN_STEPS = 0.45


class Scrubber(Boxed, frozen=True):
    count: int
    total: int
    latest: str
    """What happened last."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 28)
        x = 28 + (self.width - 56) * self.count / max(1, self.total)
        canvas.rect((28, 38, self.width - 56, 8), "#5a4730", 4)
        canvas.rect((28, 38, x - 28, 8), GOLD, 4)
        canvas.circle(x, 42, 13, GOLD)
        canvas.text(self.latest, (28, 3, self.width - 220, 30), TEXT, CREAM, align="left", name=True)
        canvas.text(f"{self.count} / {self.total}", (self.width - 188, 3, 160, 30), TEXT, CREAM, align="right")


class ReplayScene(MatchScene):
    keeps_hand_room = True  # The scrubber lies above that strip, and must not move under a finger.

    def __init__(self, app: App, whole: Match) -> None:
        self.whole = whole
        super().__init__(app, self._session_at(0))
        self.running = False
        self._wait = 0.0
        if whole.origin is not None:
            words = _("The earlier moves of this game are lost, so the replay starts here.")
            self.notice, self._notice_left = Notice(words), 12

    def _session_at(self, count: int) -> Session:
        match = self.whole.branch(count)
        match.seats = [seat.owner for seat in match.seats]
        return Session(match, replay=True)

    @property
    def count(self) -> int:
        return len(self.match.steps)

    @property
    def hand_mode(self) -> Hands:
        return "open"

    def asides(self) -> list[Aside]:
        """The scrubber stays at one edge, whoever is to play."""
        return [*super().asides(), Aside("scrubber", BOTTOM, max(62, self.seating.target), BOTTOM, self._lay_scrubber)]

    def _lay_scrubber(self, spread: Spread, frame: Frame) -> None:
        bar = Scrubber(min(1200, frame.width), frame.height, self.count, len(self.whole.steps), self._latest())

        def slide(share: float) -> None:
            self.seek(round((share * bar.width - 28) / (bar.width - 56) * bar.total))

        spread.add(Piece("scrubber", bar, middle("scrubber", frame), solid=True, glow=""))
        spread.controls.append(Control(piece="scrubber", slide=slide))

    def tools(self) -> list[Tool]:
        total, earlier = len(self.whole.steps), self.count > 0
        later = self.count < total
        return [
            Tool("back", _("One move back"), partial(self.seek, self.count - 1) if earlier else None, repeats=True),
            Tool("pause" if self.running else "play", _("Run or pause the replay"), self._run if later else None),
            Tool("next", _("One move on"), self.step if later else None, repeats=True),
            self.fit_tool,
            Tool("first", _("To the start"), partial(self.seek, 0) if earlier else None),
            Tool("last", _("To the end"), partial(self.seek, total) if later else None),
        ]

    def dress(self, spread: Spread) -> None:
        roles = self.board.needs.roles
        if not self.match.over:
            spread.prompt = _("is to play.")
            spread.choices["play-on"] = Choice(_("Play on from here"), roles[0])
            spread.controls.append(Control(piece="play-on", tap=self._play_on))
        spread.choices["leave"] = Choice(_("Leave the replay"), roles[-1])
        spread.controls.append(Control(piece="leave", tap=self._leave))

    def _latest(self) -> str:
        """The newest line of the log."""
        events = (event for step in reversed(self.match.steps) for event in step.seen_by(self.privacy.witness)[::-1])
        return next(filter(None, (self.board.describe(event, self.sight.names) for event in events)), "")

    def key(self, key: Key) -> None:
        if key.name == "escape":
            self._leave()

    def seek(self, count: int) -> None:
        count = max(0, min(len(self.whole.steps), count))
        if count != self.count:
            self.table.cue_player.finish()
            self.session = self._session_at(count)
            self.session.screen = self
            self.running = False
            self.refresh()

    def step(self) -> None:
        step, session = self.whole.steps[self.count], self.session
        self.running &= self.count + 1 < len(self.whole.steps)
        session.submit(session.controller_of(step.seat), [step.action], session.step)
        self._wait = BETWEEN_STEPS

    def _run(self) -> None:
        self.running = not self.running
        self.refresh()

    def _play_on(self) -> None:
        match = self.match.branch(self.count)
        if all(seat.bot for seat in match.seats):
            match.seats[match.to_move or 0] = replace(match.seats[match.to_move or 0], bot=None)
        self.app.routes.play(match)

    def _leave(self) -> None:
        if len(self.app.scenes) > 1:
            self.app.pop()
        else:
            self.app.routes.lobby()

    @property
    def busy(self) -> bool:
        return super().busy or self.running

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.running and not self.table.cue_player.playing:
            self._wait -= seconds
            if self._wait <= 0:
                self.step()
