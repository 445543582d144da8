"""The app at home, and where its ways lead."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deepseam.bots.review import TurningPoint, why_no_review
from deepseam.match import Match, Seat
from deepseam.rules.core import DeepseamError, Game
from deepseam.scenes.app import App
from deepseam.scenes.counting import challenge_day, counts, id_of, played_from
from deepseam.scenes.menus.home_challenge import HomeChallenge, HomeChallengeResults
from deepseam.scenes.menus.lobby import Lobby
from deepseam.scenes.menus.pause import PauseScene
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.review import ReviewScene
from deepseam.scenes.menus.rulebook import Rulebook
from deepseam.scenes.menus.saved_games import SavedGames
from deepseam.scenes.menus.settings import SettingsScene
from deepseam.scenes.menus.setup import SetupScene
from deepseam.scenes.menus.trophies import TrophyShelf
from deepseam.scenes.menus.unsaved import Unsaved
from deepseam.scenes.play.lesson import LessonScene
from deepseam.scenes.play.replay import ReplayScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.scenes.play.turning_point import TurningPointScene
from deepseam.scenes.play.unaided import UnaidedScene
from deepseam.session import Session
from deepseam.storage.autosave import Autosaver
from deepseam.storage.deals import shipped_lesson
from deepseam.storage.family import Family
from deepseam.storage.kiosk_settings import load_kiosk_settings
from deepseam.storage.passes import load_passes
from deepseam.storage.shelf import BRANCHED, open_save, passes_of

if TYPE_CHECKING:
    from deepseam.phones.party import Party
    from deepseam.scenes.phones.desk import PhoneDesk


class HomeRoutes:
    def __init__(self, app: App) -> None:
        self.app = app
        self.kiosk_wanted = False
        self.family = Family(self._tell)
        self._company: list[Seat] = []
        """Who sat down last, if any of them has a name."""

    def _tell(self, trouble: str) -> None:
        self.app.messages.append(trouble)

    def _count(self, match: Match, ended: float) -> None:
        if counts(match) and not self.family.book.counted(id_of(match)):
            self.family.count(played_from(match, ended))

    def _leave_table(self, then: Callable[[], object]) -> None:
        """Do something that ends the game on the table, but ask first if that game is not on the disk."""
        sessions = (scene.session for scene in self.app.scenes if isinstance(scene, PlayScene))
        session = next(sessions, None)
        if session:
            self._count(session.match, time.time())
        asking = next((scene for scene in self.app.scenes if isinstance(scene, Unsaved)), None)
        if asking and not asking.saved_as:  # Closing a window sends two events, and the second is no answer.
            asking.leave = then
            while self.app.scene is not asking:
                self.app.pop()
            asking.refresh()
        elif session and not asking and (cause := session.why_unsaved()):
            self.app.push(Unsaved(self.app, session, cause, then))
        else:
            then()

    def lobby(self) -> None:
        self._leave_table(lambda: self.app.go(Lobby(self.app)))

    def set_up(self, game_id: str) -> None:
        with_phones = self.app.phones.company if self.app.phones else ()
        company = [seat.owner for seat in with_phones] or self._company
        self.app.push(SetupScene(self.app, game_id, company, self._seated))

    def _seated(self, seats: list[Seat]) -> None:
        self._company = list(seats) if any(seat.name for seat in seats) else []

    def play(self, match: Match, path: Path | None = None) -> None:
        if path is None and self.app.scenes and isinstance(self.app.scene, ReplayScene):
            match.notes[BRANCHED] = "yes"

        def sit_down() -> None:
            self.app.clear_table()
            scene = UnaidedScene if challenge_day(match) else PlayScene
            session = Session(match, self.app.thinker, Autosaver(path))
            if path and (passes := load_passes(passes_of(path))):
                self.phone_desk(passes.bind, passes.port).sit_down(session, passes.phones)
            self.app.go(scene(self.app, session))

        self._leave_table(sit_down)

    def lesson(self, game_id: str, name: str = "") -> None:
        self.app.clear_table()
        self.app.go(LessonScene(self.app, shipped_lesson(game_id, name), Autosaver))

    def open(self, path: Path) -> None:
        try:
            self.resume(path, *open_save(path))
        except DeepseamError as error:
            self.app.messages.append(str(error))

    def resume(self, path: Path, match: Match, warning: str) -> None:
        if warning:
            self.app.messages.append(warning)
        if match.over:
            if any(self.family.book.profile(seat.profile) for seat in match.seats):
                with suppress(OSError):  # The power may have failed between the last move and the results.
                    self._count(match, min(time.time(), path.stat().st_mtime))
            self._leave_table(lambda: self.app.go(ReplayScene(self.app, match)))
        else:
            self.play(match, path)

    def pause(self, session: Session) -> None:
        self.app.push(PauseScene(self.app, session))

    def phone_desk(self, bind: str | None = None, port: int | None = None, party: Party | None = None) -> PhoneDesk:
        """The first call starts the phones' server, unless it is given a `party` that has one."""
        from deepseam.scenes.phones.desk import PhoneDesk, open_party

        if not isinstance(self.app.phones, PhoneDesk):
            self.app.phones = PhoneDesk(self.app, party or open_party(bind, port))
        return self.app.phones

    def phones(self) -> None:
        self.phone_desk().show_codes()

    def rules(self, game: Game[Any, Any, Any], rule: str = "") -> None:
        self.app.push(Rulebook(self.app, game, rule))

    def results(self, session: Session) -> None:
        self._count(session.match, time.time())
        scene = HomeChallengeResults if challenge_day(session.match) else Results
        self.app.push(scene(self.app, session.match))

    def replay(self, match: Match) -> None:
        self.app.push(ReplayScene(self.app, match))

    def review(self, match: Match) -> None:
        if cause := why_no_review(match):
            self.app.messages.append(cause)
        else:
            self.app.push(ReviewScene(self.app, match))

    def turning_point(self, match: Match, point: TurningPoint) -> None:
        self.app.push(TurningPointScene(self.app, match, point))

    def saved_games(self) -> None:
        self.app.push(SavedGames(self.app))

    def trophies(self) -> None:
        self.app.push(TrophyShelf(self.app, self.family))

    def daily_challenge(self, day: date | None = None) -> None:
        self.app.push(HomeChallenge(self.app, self.family, day))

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
        self._leave_table(self._stop)

    def _stop(self) -> None:
        self.app.running = False


class HomeApp(App):
    routes: HomeRoutes

    def make_routes(self) -> HomeRoutes:
        return HomeRoutes(self)
