"""The ways from one screen to another. Scenes name no other scene, so that the kiosk can lead elsewhere."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from deepseam.match import Match
from deepseam.match.autosave import Autosaver
from deepseam.scenes.play.scene import PlayScene

if TYPE_CHECKING:
    from deepseam.scenes.app import App


class Routes:
    def __init__(self, app: App) -> None:
        self.app = app

    def play(self, match: Match, path: Path | None = None) -> None:
        """Sit down to a game, which goes on in the save at `path` or else in a new one."""
        self.app.go(PlayScene(self.app, match, Autosaver(path)))

    def pause(self, scene: PlayScene) -> None:
        pass

    def log(self, scene: PlayScene) -> None:
        pass

    def rules(self, game_id: str, rule: str = "") -> None:
        pass

    def results(self, scene: PlayScene) -> None:
        pass

    def dropped(self, path: str) -> None:
        pass

    def toggle_fullscreen(self) -> None:
        self.app.change(fullscreen=not self.app.settings.fullscreen)

    def quit(self) -> None:
        self.app.running = False
