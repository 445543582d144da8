"""Starting the kiosk, and starting it again."""

import itertools
import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

import deepseam
from deepseam.cli import kiosk, launch, main, supervisor
from deepseam.kiosk.kiosk import Kiosk
from deepseam.rules.core import DeepseamError
from deepseam.storage.kiosk_settings import KioskSettings, kiosk_path, store_kiosk_settings
from tests.kiosk import failing
from tests.kiosk.support import open_kiosk, pass_time, showing, start_game
from tests.support.player import open_app


def test_an_error_a_crash_and_a_hang_are_logged_with_the_save_and_followed_by_a_restart(home):
    store_kiosk_settings(title="Open day")
    supervisor.supervise(failing.three_ways, silence=2)
    assert (home / "lives").read_text() == "F----"
    assert (home / "title").read_text() == "Open day", "a file spoilt meanwhile leaves the last good settings"
    log = (supervisor.logs_folder() / "kiosk.log").read_text()
    assert "ZeroDivisionError: on purpose" in log and "ended with code" in log and "No frame for" in log
    for actions, ending in enumerate(("error", "crash", "hang"), 1):
        (save,) = supervisor.logs_folder().glob(f"*-{ending}.json")
        assert str(save) in log and len(deepseam.load(save).steps) == actions


def test_a_kiosk_that_cannot_start_says_why():
    with pytest.raises(DeepseamError, match=r"cannot start.*no display"):
        supervisor.supervise(failing.never_starts)


def test_logs_are_capped():
    folder, run = supervisor.logs_folder(), supervisor._Run()
    run.ending, run.detail, run.save = "error", "x" * 100_000, b"{}"
    folder.mkdir(parents=True)
    for index in range(30):
        (folder / f"2000-01-{index:02}-error.json").touch()
        supervisor._record(run)
    assert len(list(folder.glob("*.json"))) == supervisor.FAILURES_KEPT
    assert sum(path.stat().st_size for path in folder.iterdir()) <= 2 * supervisor.LOG_BYTES


def test_the_heartbeat_carries_the_game_on_the_table(tmp_path):
    beats = []
    player = open_kiosk(beat=beats.append)
    pass_time(player, 4)
    assert len(beats) == 8
    start_game(player, "gold-mine")
    (tmp_path / "beat.json").write_bytes([save for save in beats if save][-1])
    assert deepseam.load(tmp_path / "beat.json").state == player.app.scene.match.state


def test_a_slow_frame_beats_for_as_long_as_it_gets_on(monkeypatch):
    beats = []
    app = open_kiosk(beat=beats.append).app
    app.routes.lobby()
    monkeypatch.setattr("deepseam.kiosk.kiosk.monotonic", itertools.count().__next__)
    app.draw()
    assert len(beats) > 10
    beats.clear()
    app.draw()
    assert not beats


def test_the_command_supervises_and_refuses_bad_settings(monkeypatch, capsys):
    kiosk_path().parent.mkdir()
    kiosk_path().write_text("volume = 11")
    assert main(["kiosk"]) == 2 and "volume" in capsys.readouterr().err
    monkeypatch.setattr(kiosk, "supervise", supervise := Mock())
    assert main(["kiosk"]) == 0
    supervise.assert_called_once_with(kiosk.open_kiosk)


def test_a_restart_opens_a_full_screen_at_the_demo_even_with_no_pin(monkeypatch):
    seen = []

    def run(app):
        app.step()
        seen.append((showing(Mock(app=app)), pygame.display.get_allow_screensaver()))
        app.close()
        app.window.destroy()

    monkeypatch.setattr(Kiosk, "run", run)
    monkeypatch.setattr(pygame, "quit", Mock())
    monkeypatch.setattr(launch, "open_window", opened := Mock(wraps=launch.open_window))
    assert kiosk.open_kiosk(KioskSettings(display=2), beat := Mock(), False) is False
    assert seen == [("Demo", False)] and beat.called
    opened.assert_called_once_with(fullscreen=True, display=1)


@pytest.mark.parametrize("frozen", [False, True])
def test_the_lobby_hands_over_to_the_supervised_kiosk(monkeypatch, frozen):
    app = open_app()
    app.run = app.routes.kiosk
    monkeypatch.setattr(launch, "DesktopApp", lambda *_arguments: app)
    monkeypatch.setattr(launch, "reopen_window", Mock(return_value=(Mock(), Mock())))
    monkeypatch.setattr(launch.pygame, "quit", Mock())
    monkeypatch.setattr(subprocess, "call", call := Mock())
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    launch.lobby()
    assert not app.running
    call.assert_called_once_with([sys.executable, *([] if frozen else ["-P", "-m", "deepseam"]), "kiosk"])


def test_the_lobby_stays_if_the_settings_are_unsound():
    app = open_app()
    kiosk_path().parent.mkdir(exist_ok=True)
    kiosk_path().write_text("games = []")
    app.routes.kiosk()
    assert app.running and "no game is on offer" in app.messages[0]
