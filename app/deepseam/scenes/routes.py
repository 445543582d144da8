"""The ways from one screen to another. Scenes name no other scene, so that the kiosk can lead elsewhere."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from deepseam.match import Match
from deepseam.rules.core import DeepseamError, Game
from deepseam.scenes.menus.game_log import GameLog
from deepseam.scenes.menus.lobby import Lobby
from deepseam.scenes.menus.pause import PauseScene
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.rulebook import Rulebook
from deepseam.scenes.menus.saved_games import SavedGames
from deepseam.scenes.menus.settings import SettingsScene
from deepseam.scenes.menus.setup import SetupScene
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.replay import ReplayScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage.autosave import Autosaver
from deepseam.storage.deals import shipped_deals
from deepseam.storage.kiosk_settings import load_kiosk_settings
from deepseam.storage.shelf import open_save

if TYPE_CHECKING:
    from deepseam.scenes.app import App


class Routes:
    def __init__(self, app: App) -> None:
        self.app = app
        self.kiosk_wanted = False

    def lobby(self) -> None:
        self.app.go(Lobby(self.app))

    def set_up(self, game_id: str) -> None:
        self.app.push(SetupScene(self.app, game_id))

    def play(self, match: Match, path: Path | None = None) -> None:
        """Sit down to a game, which goes on in the save at `path` or else in a new one."""
        self.app.clear_table()
        self.app.go(PlayScene(self.app, match, Autosaver(path)))

    def lesson(self, game_id: str) -> None:
        self.app.clear_table()
        self.app.go(LessonScene(self.app, shipped_deals("lesson", game_id)[0], Autosaver()))

    def open(self, path: Path) -> None:
        """Resume a save, or replay it if it is finished. If it cannot be opened, say why and stay."""
        try:
            self.resume(path, *open_save(path))
        except DeepseamError as error:
            self.app.messages.append(str(error))

    def resume(self, path: Path, match: Match, warning: str) -> None:
        if warning:
            self.app.messages.append(warning)
        if match.over:
            self.app.go(ReplayScene(self.app, match))
        else:
            self.play(match, path)

    def dropped(self, path: str) -> None:
        self.open(Path(path))

    def pause(self, scene: PlayScene) -> None:
        self.app.push(PauseScene(self.app, scene))

    def log(self, scene: PlayScene) -> None:
        self.app.push(GameLog(self.app, scene))

    def rules(self, game: Game[Any, Any, Any], rule: str = "") -> None:
        self.app.push(Rulebook(self.app, game, rule))

    def results(self, scene: PlayScene) -> None:
        self.app.push(Results(self.app, scene.match))

    def replay(self, match: Match) -> None:
        self.app.push(ReplayScene(self.app, match))

    def saved_games(self) -> None:
        self.app.push(SavedGames(self.app))

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def kiosk(self) -> None:
        """Close this window, for `launch` to start the kiosk. If its settings are unsound, say why and stay."""
        try:
            load_kiosk_settings()
        except DeepseamError as error:
            self.app.messages.append(str(error))
        else:
            self.kiosk_wanted, self.app.running = True, False

    def toggle_fullscreen(self) -> None:
        self.app.change(fullscreen=not self.app.settings.fullscreen)

    def quit(self) -> None:
        self.app.running = False
