"""What the kiosk's screens share: the host's settings, the leaderboard, and nothing stored of a visitor."""

from __future__ import annotations

from datetime import date, datetime
from typing import Any, Protocol

import pygame
from msgspec.structs import replace

from deepseam.bots.worker import Thinker
from deepseam.kiosk.seating.party import Learners, Party
from deepseam.scenes.app import App
from deepseam.scenes.routes import Routes
from deepseam.storage.day_report import Reports
from deepseam.storage.days_challenge import DaysChallenge
from deepseam.storage.kiosk_settings import KioskSettings, store_kiosk_settings
from deepseam.storage.leaderboard import Challenge, Leaderboard
from deepseam.storage.settings import Settings


def settings_of(host: KioskSettings) -> Settings:
    """What each new visitor starts with."""
    return Settings(
        language=host.language, volume=host.volume, table_mode=host.table_mode, hands=host.hands, fullscreen=True
    )


class VisitorRoutes(Routes, Protocol):
    """The ways that only the kiosk has."""

    def demo(self) -> None: ...

    def lesson(self, game_id: str, name: str = "", learners: Learners | None = None) -> None: ...

    def teach(self, party: Party) -> None: ...

    def challenge(self, challenge: Challenge) -> None: ...

    def take_on(self, challenge: Challenge) -> None: ...

    def end_game(self) -> None: ...

    def leave_staff(self) -> None: ...

    def staff_door(self) -> None: ...

    def nobody_there(self) -> None: ...

    def begin(self, *, first: bool) -> None: ...


class KioskApp(App):
    routes: VisitorRoutes

    def __init__(
        self,
        host: KioskSettings,
        window: pygame.Window | None = None,
        size: tuple[int, int] = (1920, 1080),
        *,
        thinker: Thinker | None = None,
    ) -> None:
        super().__init__(settings_of(host), window, size, thinker=thinker)
        self.host, self.leaderboard = host, Leaderboard()
        self.reports, self._challenge = Reports(), DaysChallenge()
        self.names: dict[str, str] = {}
        """What the visitors have called themselves, by colour."""
        self.arrival: pygame.Vector2 | None = None
        """Where the visitor touched the demo on a flat screen."""
        self.reopen = False
        """Whether, once it stops running, it is to open again on another display."""
        self.idle = 0.0
        """Seconds for which the screen has waited for a person since it was last touched."""
        self.touched = 0.0
        self.wrong_pins = 0
        self.locked_until = 0.0

    def now(self) -> datetime:
        return datetime.now()

    def today(self) -> date:
        return self.now().date()

    def challenge(self) -> Challenge | None:
        challenge = self._challenge.on(self.today(), self.host)
        return challenge and replace(challenge, limit=self.host.time_limit_minutes)

    def change(self, **changes: Any) -> None:
        """A visitor's choices last for their stay."""
        self.apply(replace(self.settings, **changes))

    def notice_visitor(self) -> None:
        """Someone has touched the screen, or played on a phone."""
        self.idle, self.touched = 0, self.clock

    def reset_comforts(self) -> None:
        """As a game ends. Its results are still read in the visitor's language and size of text."""
        own = self.settings
        self.apply(replace(settings_of(self.host), language=own.language, text_size=own.text_size))

    def forget_visitor(self) -> None:
        self.arrival = None
        self.names.clear()
        self.messages.clear()
        self.apply(settings_of(self.host))

    def change_host(self, **changes: Any) -> None:
        """The staff's choices are stored."""
        self.host = replace(self.host, **changes)
        self.apply(settings_of(self.host))
        if trouble := store_kiosk_settings(**changes):
            self.messages.append(trouble)
