"""Keeps the phones in step with whatever the app has on the table."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Protocol, runtime_checkable

import pygame

from deepseam.match import Seat
from deepseam.phones.party import Party
from deepseam.scenes.app import App
from deepseam.scenes.phones.codes import CodesScene
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.passes import Pass, Passes, store_passes
from deepseam.storage.shelf import passes_of

_NEWS = pygame.event.custom_type()


@runtime_checkable
class Gathering(Protocol):
    """A screen at which people sit down before a game."""

    @property
    def seats(self) -> Sequence[Seat]: ...


def _wake_frame_loop() -> None:
    with suppress(pygame.error):  # There is no window yet, or none any more.
        pygame.event.post(pygame.Event(_NEWS))


def open_party(bind: str | None, port: int | None, *, insist: bool = False) -> Party:
    return Party(bind=bind, port=port, insist=insist, wake=_wake_frame_loop)


class PhoneDesk:
    def __init__(self, app: App, party: Party) -> None:
        self.app, self.party = app, party
        self._gathering: Gathering | None = None
        self._stored: tuple[Path, Passes | None] | None = None
        self._writer = ThreadPoolExecutor(1, "passes")
        self._trouble = ""
        self._may_sleep = app.window is not None and pygame.display.get_allow_screensaver()
        self._is_awake = False

    @property
    def _game(self) -> PlayScene | None:
        return next((scene for scene in self.app.scenes if isinstance(scene, PlayScene) and scene.takes_phones), None)

    @property
    def company(self) -> Sequence[Seat]:
        return self.party.company

    def show_codes(self) -> None:
        if self.party.trouble:
            self.party.restart()
        self._gather()
        self.follow()
        self.app.push(CodesScene(self.app, self.party))

    def sit_down(self, session: Session, passes: Sequence[Pass] = ()) -> None:
        """Before the game is first laid out, so that no hand of a phone is ever on the screen."""
        if session is not self.party.session:
            self.party.attach(session, passes=passes)
        self._gathering = None

    def take_back(self, seat: int) -> None:
        self.party.take_back(seat)

    def follow(self) -> None:
        party, game = self.party, self._game
        if game:
            self.sit_down(game.session)
            party.aids, party.switches = game.aids, self.app.settings.switches
        else:
            self._between_games()
        covered = game is not self.app.scene
        party.poll(holding=game is not None and game.holding and not covered, covered=covered)
        self._store(*self._to_store())
        self._keep_awake(game is not None and any(game.session.elsewhere.values()) and not game.match.over)
        if party.trouble not in ("", self._trouble) and not isinstance(self.app.scene, CodesScene):
            self.app.messages.append(party.trouble)
        self._trouble = party.trouble

    @property
    def _open_gathering(self) -> Gathering | None:
        return next((scene for scene in reversed(self.app.scenes) if isinstance(scene, Gathering)), None)

    def _gather(self) -> None:
        """A set-up that is only looked at sends nobody's phone away: that waits for its codes, or its game."""
        gathering = self._open_gathering
        if gathering and not self._game and gathering is not self._gathering:
            self._gathering = gathering
            self.party.detach()
            self.party.seat(gathering.seats)

    def _between_games(self) -> None:
        self.party.detach()
        if self._gathering and self._gathering is self._open_gathering:
            self.party.seat(self._gathering.seats, edited=True)
        else:
            self._gathering = None

    def _keep_awake(self, awake: bool) -> None:
        """Nobody touches the computer while people play from their phones."""
        if self.app.window and awake != self._is_awake:
            self._is_awake = awake
            pygame.display.set_allow_screensaver(self._may_sleep and not awake)

    def _to_store(self) -> tuple[Path | None, Passes | None]:
        session = self.party.session
        if session is None or session.autosaver is None:
            return None, None
        return passes_of(session.autosaver.path), None if session.match.over else self.party.passes()

    def _store(self, path: Path | None, passes: Passes | None) -> None:
        if path is not None and (path, passes) != self._stored:
            self._stored = path, passes
            self._writer.submit(store_passes, path, passes)

    def close(self) -> None:
        self._writer.shutdown()
        self.party.close()
