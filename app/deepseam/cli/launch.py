"""Starting the app for each command that draws."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import pygame

from deepseam.cli.trouble import Crash, keep_a_log
from deepseam.kiosk.kiosk import Kiosk
from deepseam.language import set_language
from deepseam.match import Match
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import GAMES
from deepseam.scenes.desktop import DesktopApp
from deepseam.scenes.home import HomeApp, HomeRoutes
from deepseam.scenes.play.measure import measures
from deepseam.scenes.play.scene import PlayScene
from deepseam.scenes.window import open_window, reopen_window
from deepseam.session import Session
from deepseam.storage import shelf
from deepseam.storage.kiosk_settings import KioskSettings
from deepseam.storage.settings import Hands, Settings, load_settings


def _run(begin: Callable[[HomeRoutes], object]) -> None:
    keep_a_log()
    settings, trouble = load_settings()
    app = DesktopApp(settings, *reopen_window(settings.window, fullscreen=settings.fullscreen))
    if trouble:
        app.messages.append(trouble)
    try:
        begin(app.routes)
        app.run()
    except Exception as error:
        raise Crash(app.last_save) from error
    pygame.quit()
    if app.routes.kiosk_wanted:
        subprocess.call([sys.executable, *(() if getattr(sys, "frozen", False) else ("-P", "-m", "deepseam")), "kiosk"])


def lobby() -> None:
    _run(HomeRoutes.lobby)


def play(match: Match) -> None:
    _run(lambda routes: routes.play(match))


def play_with_phones(match: Match, bind: str | None, port: int | None) -> None:
    """The server starts first, so that a port that is taken opens no window and leaves no save."""
    from deepseam.scenes.phones.desk import open_party

    set_language(load_settings()[0].language)
    party = open_party(bind, port, insist=port is not None)

    def begin(routes: HomeRoutes) -> None:
        routes.phone_desk(party=party)
        routes.play(match)
        routes.phones()
        for seat in party.places:
            print(f"{party.name_of(seat)}: {party.url(seat)}", flush=True)

    with closing(party):
        party.seat(match.seats)
        party.wait_for_server()
        _run(begin)


def open_save(path: Path) -> None:
    match, warning = shelf.open_save(path)
    _run(lambda routes: routes.resume(path, match, warning))


def kiosk(host: KioskSettings, beat: Callable[[bytes | None], None], *, first: bool) -> bool:
    """One life of the kiosk, under its supervisor. Returns whether it is to be opened again."""
    os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] = os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
    window = open_window(fullscreen=True, display=host.display - 1)
    pygame.display.set_allow_screensaver(False)
    window.grab_keyboard = True
    app = Kiosk(host, window, beat=beat)
    app.routes.begin(first=first)
    app.run()
    pygame.quit()
    return app.reopen


def snapshot(
    match: Match,
    size: tuple[int, int],
    out: Path,
    *,
    table_mode: bool = False,
    language: str = "en",
    hands: Hands = "open",
) -> dict[str, Any]:
    """Draw the play scene to a file, with no window, and return what it measures."""
    app = HomeApp(Settings(table_mode=table_mode, hands=hands, known_games=list(GAMES)), size=size)
    set_language(language)
    scene = PlayScene(app, Session(match))
    app.push(scene)
    app.draw()
    try:
        pygame.image.save(app.screen, out)
    except pygame.error as error:
        raise DeepseamError(f"{out} cannot be written: {error}") from error
    return measures(scene)
