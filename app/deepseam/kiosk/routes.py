"""The ways between the kiosk's screens. None that a visitor can take leads to a file, the desktop or the way out."""

from __future__ import annotations

import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.chairs import Chairs
from deepseam.kiosk.challenge import ChallengeResults, ChallengeScene, VisitResults
from deepseam.kiosk.countdown import Countdown
from deepseam.kiosk.demo import Demo
from deepseam.kiosk.front import Boxes, Comforts
from deepseam.kiosk.keypads import NewPin, PinPad
from deepseam.kiosk.lesson import LessonVisit
from deepseam.kiosk.saves import visitors_saver
from deepseam.kiosk.seating.party import Learners, Party
from deepseam.kiosk.seating.places import places_for
from deepseam.kiosk.staff import Staff
from deepseam.kiosk.table_menu import TableMenu
from deepseam.kiosk.visit import ChallengeVisit, Visit
from deepseam.language import _
from deepseam.match import Match
from deepseam.match.seats import COLOURS
from deepseam.rules.core import DeepseamError, Game
from deepseam.scenes.menus.rulebook import Rulebook
from deepseam.session import Session
from deepseam.storage.deals import shipped_lesson
from deepseam.storage.kiosk_settings import kiosk_passes_path, load_kiosk_settings
from deepseam.storage.leaderboard import Challenge
from deepseam.storage.passes import load_passes
from deepseam.table.layout.screen import BOTTOM

if TYPE_CHECKING:
    from deepseam.kiosk.phones import VisitDesk

ASKING, ENDING = 20, 5
"""Seconds counted down before an abandoned game gives way, and before one that a visitor ends."""


def visit_of(app: KioskApp) -> Visit | None:
    """The visitors' game, whatever lies over it."""
    return next((scene for scene in app.scenes if isinstance(scene, Visit)), None)


class KioskRoutes:
    family = None
    """The kiosk keeps no profiles."""

    def __init__(self, app: KioskApp) -> None:
        self.app = app
        self._demos = secrets.randbelow(1000)

    def begin(self, *, first: bool) -> None:
        """A host who has just started the kiosk, and has no PIN, is asked for one and shown the gesture."""
        self.demo()
        if self.app.host.phones and (passes := load_passes(kiosk_passes_path())):
            self._phone_desk(passes.port)
        if first and not self.app.host.pin:
            self.app.push(NewPin(self.app, self.app.scene.enter))

    def demo(self) -> None:
        games = self.app.host.games
        self._demos += 1
        if self.app.phones:  # Or they would keep the last game from being freed.
            self._phone_desk().party.detach(for_good=True)
        self.app.clear_table()
        self.app.forget_visitor()
        self.app.facing = BOTTOM
        self.app.push(Demo(self.app, games[self._demos % len(games)]))

    def lobby(self) -> None:
        """Whoever comes from a game leaves nothing behind for the next."""
        if visit_of(self.app):
            self.app.forget_visitor()
        self.app.go(Boxes(self.app))

    def set_up(self, game_id: str) -> None:
        self.app.push(Chairs(self.app, game_id))

    def play(self, match: Match, path: Path | None = None) -> None:
        self.app.close_scenes()
        self.app.push(Visit(self.app, Session(match, self.app.thinker, visitors_saver(self.app.host.saves_kept))))

    def lesson(self, game_id: str, name: str = "", learners: Learners | None = None) -> None:
        """With no `learners` it leads on to the game's chairs."""
        deal = shipped_lesson(game_id, name)
        self.app.close_scenes()
        learners = learners or Learners(partial(self._choose_again, game_id), [self.app.facing])
        self.app.push(LessonVisit(self.app, deal, learners))

    def _choose_again(self, game_id: str) -> None:
        self.app.go(Boxes(self.app))
        self.set_up(game_id)

    def teach(self, party: Party) -> None:
        """Whoever is to move first takes the lesson, and all keep their places for the game."""
        people, places = [seat for seat in party.seats if not seat.bot], places_for(self.app.size, party.game)
        sides = [places[COLOURS.index(seat.colour)][0] for seat in people]
        self.lesson(party.game, learners=Learners(lambda: self.play(party.deal()), sides, people))

    def challenge(self, challenge: Challenge) -> None:
        self.app.push(ChallengeScene(self.app, challenge))

    def take_on(self, challenge: Challenge) -> None:
        """Whichever day's was on the screen, a new attempt is at today's."""
        challenge = self.app.challenge() or challenge
        self.app.close_scenes()
        self.app.push(ChallengeVisit(self.app, challenge, visitors_saver(self.app.host.saves_kept)))

    def pause(self, session: Session) -> None:
        if session.match.over:
            self.results(session)
        elif visit := visit_of(self.app):
            self.app.push(TableMenu(self.app, visit))

    def _phone_desk(self, last_port: int | None = None) -> VisitDesk:
        from deepseam.kiosk.phones import VisitDesk

        if not isinstance(self.app.phones, VisitDesk):
            self.app.phones = VisitDesk(self.app, last_port)
        return self.app.phones

    def phones(self) -> None:
        if self.app.host.phones:
            self._phone_desk().show_codes()

    def rules(self, game: Game[Any, Any, Any], rule: str = "") -> None:
        self.app.push(Rulebook(self.app, game, rule))

    def results(self, session: Session) -> None:
        visit = visit_of(self.app)
        self.app.reset_comforts()
        if isinstance(visit, ChallengeVisit):
            self.app.push(ChallengeResults(self.app, visit))
        else:
            self.app.push(VisitResults(self.app, session.match, visit.places if visit else ()))

    def settings(self) -> None:
        self.app.push(Comforts(self.app))

    def end_game(self) -> None:
        self.app.pop()
        visit = visit_of(self.app)
        words = _("This game is about to end."), _("Anyone can touch the screen to keep playing.")
        sides = sorted(visit.table.sides, key=lambda side: side != self.app.facing) if visit else [self.app.facing]
        self.app.push(Countdown(self.app, *words, ENDING, self.lobby, sides))

    def nobody_there(self) -> None:
        visit = visit_of(self.app)
        if visit is None or visit.match.over:
            self.demo()
            return
        while self.app.scene is not visit:  # So that no staff screen is left open for whoever answers.
            self.app.pop()
        self.app.draw()
        words = _("Are you still there?"), _("Touch the screen to keep playing.")
        self.app.push(Countdown(self.app, *words, ASKING, self.demo, visit.table.sides))

    def staff_door(self) -> None:
        """The file is read again here, so that a lost PIN can be replaced while the kiosk runs."""
        app = self.app
        if any(isinstance(scene, PinPad | NewPin | Staff) for scene in app.scenes):
            return
        with suppress(DeepseamError):
            stored = load_kiosk_settings()
            app.host = replace(stored, pin=stored.pin or app.host.pin)  # One that could not be stored still guards.
        app.idle, app.facing = 0, BOTTOM
        app.push((PinPad if app.host.pin else NewPin)(app, self._staff))

    def leave_staff(self) -> None:
        if visit_of(self.app):
            self.app.pop()
        else:
            self.demo()

    def _staff(self) -> None:
        self.app.push(Staff(self.app))

    def _closed(self, *_arguments: Any, **_named: Any) -> None:
        """Files, the shelf of saved games, the desktop and Quit are not for visitors."""

    replay = review = turning_point = _closed
    open = saved_games = trophies = daily_challenge = kiosk = toggle_fullscreen = quit = _closed
