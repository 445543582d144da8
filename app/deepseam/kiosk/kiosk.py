"""The running kiosk: it notices when nobody is there, knows the staff's gesture, and reports that it is alive."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from time import monotonic

import pygame

from deepseam.bots.worker import Thinker
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.countdown import Countdown
from deepseam.kiosk.demo import Demo
from deepseam.kiosk.routes import KioskRoutes, visit_of
from deepseam.kiosk.seating.places import nearest_side
from deepseam.kiosk.tally import Tally
from deepseam.kiosk.visit import Visit
from deepseam.match import Match
from deepseam.match.saves import encode
from deepseam.scenes.app import FRAME
from deepseam.scenes.play.viewing import MatchScene
from deepseam.storage.kiosk_settings import KioskSettings
from deepseam.table.input.pointers import Input, Key, LetGo, Touch, Typed, Wheel
from deepseam.table.layout.screen import unit_of

STAFF_CORNER, STAFF_HOLD, STAFF_KEY = 140, 3.0, "f2"
"""The staff's gesture: a press within so many units of the lower left corner, held for so many seconds."""
LONGEST_WATCHING = 300.0
"""The bots' turns do not count as idle time, up to this many seconds since the last touch."""
BEAT = 0.25


class Kiosk(KioskApp):
    def __init__(
        self,
        host: KioskSettings,
        window: pygame.Window | None = None,
        size: tuple[int, int] = (1920, 1080),
        *,
        beat: Callable[[bytes | None], None] | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        """`beat` is called while frames go by, with the save of the game on the table whenever that has changed."""
        super().__init__(host, window, size, thinker=thinker)
        self._watched = self._beaten = 0.0
        self._corner: tuple[Hashable, float] | None = None
        self._beat = beat
        self._painting_since = 0.0
        self._reported: tuple[Match | None, int] = None, -1
        self._tally = Tally(self)

    def make_routes(self) -> KioskRoutes:
        return KioskRoutes(self)

    @property
    def visit(self) -> Visit | None:
        return visit_of(self)

    def dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED and self.window:
            self.window.restore()
        super().dispatch(event)

    def deliver(self, given: Input) -> None:
        if isinstance(given, Key | Typed | Wheel) or (isinstance(given, Touch) and given.phase == "down"):
            self.notice_visitor()
        if isinstance(given, Touch):
            self._follow_corner(given)
            if given.phase == "down" and isinstance(self.scene, Demo) and self.settings.table_mode:
                self.facing, self.arrival = nearest_side(self.size, given.at), given.at
        elif isinstance(given, LetGo):
            self._corner = None
        if isinstance(given, Key) and given.name == STAFF_KEY:
            self.routes.staff_door()
        else:
            super().deliver(given)

    def _follow_corner(self, touch: Touch) -> None:
        reach = STAFF_CORNER * unit_of(self.size)
        inside = touch.at.x < reach and touch.at.y > self.size[1] - reach
        if touch.phase == "down":  # A second contact spoils it, so a leaning arm is not taken for staff.
            self._corner = (touch.pointer, self.clock) if inside and self._corner is None else None
        elif self._corner and self._corner[0] == touch.pointer and (touch.phase == "up" or not inside):
            self._corner = None

    def step(self, seconds: float = FRAME, *, draw: bool = True) -> None:
        super().step(seconds, draw=draw)
        if self._corner and self.clock - self._corner[1] >= STAFF_HOLD:
            self._corner = None
            self.routes.staff_door()
        self._mind_the_time()
        self._tally.follow()
        self._report()

    def draw(self) -> None:
        self._painting_since = monotonic()
        self.scene.table.painter.surfaces.on_painted = self._beat_while_painting
        super().draw()

    def _beat_while_painting(self) -> None:
        """A first frame can take seconds on a large screen or a busy computer. While it gets on, it is no hang."""
        if self._beat and monotonic() - self._painting_since >= BEAT:
            self._painting_since = monotonic()
            self._beat(None)

    def clear_table(self) -> None:
        self._tally.get_up()  # Or it would hold on to the game while its memory is given back.
        super().clear_table()

    def close(self) -> None:
        self._tally.close()
        super().close()

    def _mind_the_time(self) -> None:
        scene, passed, self._watched = self.scene, self.clock - self._watched, self.clock
        watching = (
            isinstance(scene, Visit) and scene.session.bot_to_move and self.clock - self.touched < LONGEST_WATCHING
        )
        if isinstance(scene, Demo | Countdown):
            self.idle = 0
        elif not watching:
            self.idle += passed
        if self.idle >= min(self.host.idle_seconds, getattr(scene, "patience", self.host.idle_seconds)):
            self.idle = 0
            self.routes.nobody_there()

    def _report(self) -> None:
        if self._beat is None:
            return
        match = next((scene.match for scene in self.scenes if isinstance(scene, MatchScene)), None)
        if (now := (match, len(match.steps) if match else 0)) != self._reported:
            self._reported, self._beaten = now, self.clock
            self._beat(encode(match.to_save()) if match else b"")
        elif self.clock - self._beaten >= BEAT:
            self._beaten = self.clock
            self._beat(None)
