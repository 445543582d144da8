"""The ways from one screen to another. Scenes name no other scene, so that the kiosk can lead elsewhere."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import Any, Protocol

from deepseam.bots.review import TurningPoint
from deepseam.match import Match
from deepseam.rules.core import Game
from deepseam.session import Session
from deepseam.storage.family import Family


class Routes(Protocol):
    @property
    def family(self) -> Family | None:
        """The household's profiles, where any are kept."""

    def lobby(self) -> None: ...

    def set_up(self, game_id: str) -> None: ...

    def play(self, match: Match, path: Path | None = None) -> None:
        """Sit down to a game, which goes on in the save at `path` or else in a new one."""

    def lesson(self, game_id: str, name: str = "") -> None: ...

    def open(self, path: Path) -> None:
        """Resume a save, or replay it if it is finished. If it cannot be opened, say why and stay."""

    def pause(self, session: Session) -> None: ...

    def phones(self) -> None:
        """The codes of those who are at the table, or are about to sit down."""

    def rules(self, game: Game[Any, Any, Any], rule: str = "") -> None: ...

    def results(self, session: Session) -> None: ...

    def replay(self, match: Match) -> None: ...

    def review(self, match: Match) -> None: ...

    def turning_point(self, match: Match, point: TurningPoint) -> None: ...

    def saved_games(self) -> None: ...

    def trophies(self) -> None: ...

    def daily_challenge(self, day: date | None = None) -> None:
        """Today's challenge as it is played at home, or the ranking of another day's."""

    def settings(self) -> None: ...

    def kiosk(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def quit(self) -> None: ...
