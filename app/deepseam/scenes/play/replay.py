"""Looking back at a game: turn by turn, by the slider, or play on from any point."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.board import Choice, names_of
from deepseam.boards.notices import Notice
from deepseam.language import _
from deepseam.match import Match
from deepseam.rules.core import Action
from deepseam.scenes.app import App
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.buttons import Tool, offer_control
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.scenes.play.reader import ROOM_BESIDE
from deepseam.scenes.play.scrubber import Scrubber
from deepseam.scenes.play.viewing import MatchScene
from deepseam.session import Session
from deepseam.storage.settings import Hands
from deepseam.table.art.looks import Button
from deepseam.table.input.pointers import Key
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM
from deepseam.table.model.moves import Control
from deepseam.table.model.pieces import Piece

BETWEEN_STEPS, BETWEEN_TURNS = 0.2, 0.6


class ReplayScene(MatchScene):
    keeps_hand_room = True  # The scrubber lies above that strip, and must not move under a finger.
    opens_log = True

    def __init__(self, app: App, whole: Match, start: int = 0) -> None:
        self.whole = whole
        super().__init__(app, self._session_at(start))
        self._whole_story = Chronicle(whole, self.board)
        self.turns = self._whole_story.turns()
        self.stops = [*(turn.start for turn in self.turns), len(whole.steps)]
        """How many actions have been played before each turn, and at the end."""
        self._until = 0
        """The replay plays on by itself until it has played so many actions."""
        self.running = False
        self._wait = 0.0
        self._begun = not self.opens_log
        if whole.origin is not None and not start:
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

    @property
    def turns_played(self) -> int:
        return bisect_right(self.stops, self.count) - 1

    def enter(self) -> None:
        """The log lies open from the start, if there is room for it beside the board."""
        self.turns = self._whole_story.turns()  # The rounds are named in the present language.
        super().enter()
        if not self._begun and self.seating.size_from(self.app.facing)[0] >= ROOM_BESIDE:
            fitted = self.table.camera.fits
            self.sheets.toggle_log()
            self.refresh(at_once=True)
            if fitted and not self.table.camera.fits:
                self.sheets.toggle_log()
                self.refresh(at_once=True)
        self._begun = True

    def asides(self) -> list[Aside]:
        """The scrubber stays at one edge, whoever is to play and whatever is being read."""
        return [Aside("scrubber", BOTTOM, max(68, self.seating.target), BOTTOM, self._lay_scrubber), *super().asides()]

    def _lay_scrubber(self, spread: Spread, frame: Frame) -> None:
        side, total = max(56, self.seating.target), len(self.turns)
        begun = self.turns[: self.turns_played + 1]
        bar = Scrubber(
            width=min(1300, frame.width - 2 * side - 16),
            height=frame.height,
            played=self.turns_played,
            turns=total,
            rounds=tuple(index for index, turn in enumerate(self.turns) if turn.round),
            round=next((turn.round for turn in reversed(begun) if turn.round), ""),
            progress=_("Turn {turn} of {turns}").format(turn=len(begun), turns=total),
        )
        at = middle("scrubber", frame)
        spread.add(Piece("scrubber", bar, at, solid=True, glow=""))
        spread.controls.append(
            Control(piece="scrubber", slide=lambda share: self.seek(self.stops[bar.played_at(share)]))
        )
        for icon, words, way, count in (
            ("first", _("To the start"), -1, 0),
            ("last", _("To the end"), 1, self.stops[-1]),
        ):
            look = Button(side, side, icon=icon, enabled=count != self.count)
            spread.add(
                Piece(icon, look, at.moved(way * (bar.width + side + 12) / 2, 0), about=words, solid=True, glow="")
            )
            if look.enabled:
                spread.controls.append(Control(piece=icon, tap=partial(self.seek, count)))

    def tools(self) -> list[Tool]:
        later = self.count < self.stops[-1]
        return [
            Tool("back", _("One turn back"), self._turn_back if self.count else None, repeats=True),
            Tool("pause" if self.running else "play", _("Run or pause the replay"), self._run if later else None),
            Tool("next", _("One turn on"), self._turn_on if later else None, repeats=True),
            self.fit_tool,
            Tool("log", _("Game log"), self.sheets.toggle_log),
            Tool("plus", _("One action on"), self.action_on if later else None, repeats=True),
        ]

    def ways_on(self) -> tuple[str, str]:
        """The words for playing on, and for leaving."""
        return _("Play on from here"), _("Leave the replay")

    def dress(self, spread: Spread) -> None:
        onward, back = self.ways_on()
        if not self.match.over:
            spread.narrate(_("{name} is to play.").format(name=names_of(self.match.seats)[self.match.to_move or 0]))
            offer_control(spread, self.seating, "play-on", onward, self.play_on)
        elif self.opens_log:
            offer_control(
                spread, self.seating, "review", _("Luck or skill?"), partial(self.app.routes.review, self.whole)
            )
        taken = {choice.role for choice in spread.choices.values()}
        if free := [role for role in self.board.needs.roles if role not in taken]:
            spread.choices["leave"] = Choice(back, free[-1])
            spread.controls.append(Control(piece="leave", tap=self.leave))

    def key(self, key: Key) -> None:
        if key.name == "escape":
            self.leave()

    def seek(self, count: int) -> None:
        count = max(0, min(len(self.whole.steps), count))
        if count != self.count:
            self.table.cue_player.finish()
            self.session = self._session_at(count)
            self.session.screen = self
            self.running, self._until = False, 0
            self.refresh()

    def _step(self) -> None:
        step, session = self.whole.steps[self.count], self.session
        self.running &= self.count + 1 < len(self.whole.steps)
        session.submit(session.controller_of(step.seat), [step.action], session.step)
        self._wait = BETWEEN_TURNS if self.count in self.stops else BETWEEN_STEPS

    def _play_until(self, count: int) -> None:
        self.running, self._until = False, count
        self._step()

    def action_on(self) -> None:
        self._play_until(self.count + 1)

    def _turn_on(self) -> None:
        """A turn that is still being played out is skipped."""
        if not self.running and self.count < self._until:
            self.seek(self._until)
        if self.count < self.stops[-1]:
            self._play_until(self.stops[self.turns_played + 1])

    def _turn_back(self) -> None:
        self.seek(self.stops[bisect_left(self.stops, self.count) - 1])

    def _run(self) -> None:
        """A pause takes hold at once, even within a turn."""
        self.running = not self.running
        self._until = self.stops[-1] if self.running else 0
        self.refresh()

    def play_on(self, actions: Sequence[Action] = ()) -> None:
        match = self.match.branch(self.count)
        if all(seat.bot for seat in match.seats):
            match.seats[match.to_move or 0] = replace(match.seats[match.to_move or 0], bot=None)
        for action in actions:
            match.play(action)
        self.app.routes.play(match)

    def leave(self) -> None:
        if len(self.app.scenes) > 1:
            self.app.pop()
        else:
            self.app.routes.lobby()

    @property
    def busy(self) -> bool:
        return super().busy or self.count < self._until

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.count < self._until and not self.table.cue_player.playing:
            self._wait -= seconds
            if self._wait <= 0:
                self._step()
