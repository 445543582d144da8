"""The host's time limit: a warning, then the round is played out, and then the game ends as it stands."""

from __future__ import annotations

from functools import partial
from math import ceil

from deepseam.boards import Spread
from deepseam.bots import Bot, bot_rng
from deepseam.kiosk.app import KioskApp
from deepseam.language import _, ngettext
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.prompts import Note
from deepseam.scenes.play.scene import PlayScene
from deepseam.table.art import text
from deepseam.table.layout.frames import Frame
from deepseam.table.model.cues import Announce, Play
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import comfort

CLOCK, CLOCK_HEIGHT = "clock", 56
WARNING, LAST_ROUND = 60, 120
"""Seconds: the warning comes so long before the limit, and people have so long after it to play the round out."""
STEP, HURRYING = 15, 0.25
"""Seconds by which the slip counts down, and between the moves that are made for people once their time is gone."""


class TimedScene(PlayScene):
    app: KioskApp
    helped = False
    """Whether a bot has had to move for a person."""
    _began: float | None = None
    _warned: float | None = None
    _called: float | None = None
    """When the last round was called, by the app's clock."""
    _moved = 0.0
    _time_words = ""

    @property
    def timed(self) -> bool:
        """A lesson is not while it teaches, and it has no aids then."""
        return self.aids and not self.match.over

    @property
    def skipping(self) -> bool:
        """Once the time for the last round is gone, only the move that ends it is shown."""
        overdue = self._called is not None and self.app.clock >= self._called + LAST_ROUND
        return self.timed if overdue else super().skipping

    def update(self, seconds: float) -> None:
        if self.timed:
            self._keep_time()
        super().update(seconds)

    def _keep_time(self) -> None:
        now, limit = self.app.clock, 60 * self.app.host.time_limit_minutes
        self._began = now if self._began is None else self._began
        if self._called is not None:
            self._play_out(self._called + LAST_ROUND - now)
            return
        warning = min(WARNING, limit // 2)
        if not limit or now < self._began + limit - warning:
            self._warned = None
            self._say("")
            return
        first, self._warned = self._warned is None, now if self._warned is None else self._warned
        left = self._warned + warning - now  # Whoever was in a menu when it was due still gets all of it.
        if left > 0:
            words = _("Time is nearly up: {time} left.").format(time=_span(left))
            self._say(words, _("Time is nearly up!") if first else "")
        else:
            self._called = now
            self.match.call_time()
            self._say(_last_round(LAST_ROUND), _("Last round!"))

    def _play_out(self, left: float) -> None:
        if left > 0:
            self._say(_last_round(left))
            return
        self._say(_("Time is up. The round is being finished for you."))
        match, session, mover = self.match, self.session, self.match.to_move
        if mover is None or self.app.clock - self._moved < HURRYING:
            return
        self._moved, self.pacing.skipping = self.app.clock, True
        if self.interlude:
            self._show(self.interlude.update)
        if not session.bot_to_move:
            self.helped = True
            rng = bot_rng(match.seed, len(match.steps))
            action = Bot(match.game).choose("normal", match.view(mover), match.legal_actions(), rng)
            session.submit(session.controller_of(mover), [action], session.step)

    def _say(self, words: str, banner: str = "") -> None:
        if words != self._time_words:
            self._time_words = words
            self.refresh([Play("look-back"), Announce(banner, wait=1.6)] if banner else ())

    def asides(self) -> list[Aside]:
        """Round a flat screen a slip lies before each side that has people."""
        if not (self._time_words and self.timed):
            return super().asides()
        seating = self.seating
        edges = [(seating.prompt_side, seating.sides[seating.focus])]
        if seating.flat:
            people = {side for side, seat in zip(seating.sides, self.match.seats, strict=True) if not seat.bot}
            edges = [(side, side) for side in sorted(people, key=lambda side: (seating.size_from(side)[0], side))]
        slips = []
        for count, (edge, facing) in enumerate(edges):
            name = f"{CLOCK}:{edge}" if count else CLOCK
            slips.append(Aside(name, edge, CLOCK_HEIGHT, facing, partial(_lay, name, self._time_words)))
        return [*super().asides(), *slips]


def _span(seconds: float) -> str:
    seconds = STEP * ceil(seconds / STEP)
    if seconds >= 60:
        return ngettext("{count} minute", "{count} minutes", ceil(seconds / 60)).format(count=ceil(seconds / 60))
    return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)


def _last_round(seconds: float) -> str:
    return _("Last round: {time} to finish it.").format(time=_span(seconds))


def _lay(name: str, words: str, spread: Spread, frame: Frame) -> None:
    width = min(frame.width, text.width_of(words, 27 * comfort.text_size) * 1.04 + 90)
    spread.add(Piece(name, Note(width, CLOCK_HEIGHT, words, "clock"), middle(name, frame), height=6, glow=""))
