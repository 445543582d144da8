"""A turning point of a review, in the replay: a ghost hand shows the better move, and the player can try again."""

from __future__ import annotations

from deepseam.boards import Spread, board_type
from deepseam.boards.board import names_of
from deepseam.bots.review import TurningPoint
from deepseam.language import _
from deepseam.match import Match
from deepseam.scenes.app import App
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.scenes.play.replay import ReplayScene
from deepseam.table.art.inline import plain
from deepseam.table.model.moves import Move

GESTURE, BEFORE_LUCK = 1.6, 1.2
"""Seconds for the ghost hand to make one gesture, and to look at the table before the dice fall."""
MOST_GESTURES = 8


class Teller:
    """Puts turning points into words."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._board = board_type(match.game.id)(match.game)
        self._chronicle = Chronicle(match, self._board)

    def heading(self, point: TurningPoint) -> str:
        """The round, where the replay names one, and else the turn."""
        if point.better:
            heading = _("{round}: a better move")
        else:
            heading = _("{round}: good luck") if point.change > 0 else _("{round}: bad luck")
        named = self._board.round_name(self._match.game.turn(self._match.state_after(point.step)))
        turn = sum(turn.start <= point.step for turn in self._chronicle.turns())
        return heading.format(round=named or _("Turn {number}").format(number=turn))

    def words(self, point: TurningPoint) -> str:
        """The better move's reason, or else what happened. A draw may be told only by what was done with it."""
        if point.better:
            return self._board.explain_reason(point.better.reason, names_of(self._match.seats))
        step, *later = self._match.steps[point.step : point.step + 2]
        events = step.seen_by(step.seat)
        sequel = [event for each in later if each.seat == step.seat for event in each.seen_by(step.seat)]
        for some in ([event for event in events if event.barrier], sequel, events):
            if reports := [report for report in self._chronicle.of_events(some) if not report.mark]:
                return plain(max(reports, key=lambda report: (report.moment, bool(report.news))).line)
        return _("See what chance brought.")


class TurningPointScene(ReplayScene):
    opens_log = False

    def __init__(self, app: App, whole: Match, point: TurningPoint) -> None:
        self.point = point
        super().__init__(app, whole, point.step)
        self._words = Teller(whole).words(point)
        self._gestures = 0
        """How many the ghost hand has begun since it last started over."""
        self._next: float | None = 0.0 if point.better else BEFORE_LUCK
        """Seconds until the next thing is shown; None once all has been."""

    @property
    def _at_choice(self) -> bool:
        return self.point.better is not None and self.count == self.point.step

    def _gesture(self) -> Move | None:
        better = self.point.better
        return self.board.move_for(self.sight, self.spread, better.plan) if better and self._at_choice else None

    def dress(self, spread: Spread) -> None:
        """If the better move is made by a button, that button is laid out for the ghost hand to press."""
        gesture = self._gesture()
        if gesture and gesture.pick in self.spread.choices:
            spread.choices[gesture.pick] = self.spread.choices[gesture.pick]
            spread.allow(gesture)
        super().dress(spread)
        if self._at_choice:
            spread.prompt, spread.voice = _("A better move: {reason}").format(reason=self._words), "to"
        elif self.point.better is None and self.count - self.point.step in (0, 1):
            words = _("Good luck for {name}: {event}") if self.point.change > 0 else _("Bad luck for {name}: {event}")
            spread.narrate(words.format(name=self.sight.names[self.point.seat], event=self._words), everyone=True)

    def ways_on(self) -> tuple[str, str]:
        return _("Try again from here"), _("Back to the review")

    def made(self, move: Move) -> None:
        self.play_on(move.play)

    def tools(self) -> list[Tool]:
        back, _run, on, fit, log, _action = super().tools()
        again = Tool("hint", _("Show the turning point again"), self._show_again)
        return [back, again, on, fit, log, Tool("close", _("Back to the review"), self.leave)]

    def _show_again(self) -> None:
        self.seek(self.point.step)
        self.draft, self._gestures = None, 0
        self._next = 0.0 if self.point.better else BEFORE_LUCK
        self.refresh()

    def seek(self, count: int) -> None:
        self.draft = self._next = None
        self.table.stop_pointing()
        super().seek(count)

    @property
    def busy(self) -> bool:
        return super().busy or self._next is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._next is None:
            return
        self._next -= seconds
        if self.count != self.point.step:
            self._next = None
            self.table.stop_pointing()
        elif self._next <= 0:
            self._next = None
            if self.point.better:
                self._point_out_next()
            else:
                self.action_on()

    def _point_out_next(self) -> None:
        """A gesture that only drafts is carried out once it has been shown, until one is reached that plays."""
        if self._gestures and (shown := self._gesture()):
            self.draft = shown.draft
            self.refresh()
        if gesture := self._gesture():
            self._gestures += 1
            last = bool(gesture.play) or self._gestures >= MOST_GESTURES
            self.table.point_out(gesture, 3 if last else 1, GESTURE)
            self._next = None if last else GESTURE
