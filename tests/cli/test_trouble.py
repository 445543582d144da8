"""Someone with no terminal is told why the program stops."""

import os
import subprocess
import sys
from unittest.mock import Mock

import pygame
import pytest

from deepseam.cli import launch, main, trouble
from deepseam.cli.trouble import log_path
from deepseam.match import load
from deepseam.scenes.play.scene import PlayScene
from deepseam.storage.kiosk_settings import kiosk_path
from deepseam.storage.shelf import saves_folder
from tests.match.support import GAME, environment, played


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(trouble, "show_box", shown.append)
    monkeypatch.setattr(launch, "keep_a_log", Mock())
    return shown


def without_console(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        return main(arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["kiosk"], "volume"),
        (["open", "gone.json"], "gone.json"),
        (["gone.json"], "no such file"),
        (["play", "--bogus"], "GAME"),
    ],
)
def test_a_program_with_no_console_shows_the_cause_and_logs_it(arguments, cause, boxes):
    kiosk_path().parent.mkdir(parents=True)
    kiosk_path().write_text("volume = 11")
    assert without_console(*arguments) == 2
    assert len(boxes) == 1 and cause in boxes[0] and cause in log_path().read_text("utf-8")


def test_a_failed_video_driver_is_shown(boxes, monkeypatch):
    monkeypatch.setattr(pygame.display, "init", Mock(side_effect=pygame.error("nonesuch not available")))
    assert without_console() == 2
    assert boxes == ["No window can be opened: nonesuch not available."]


def test_a_terminal_gets_a_line_and_no_box(boxes, capsys):
    assert main(["open", "gone.json"]) == 2
    assert not boxes and "gone.json" in capsys.readouterr().err and "gone.json" in log_path().read_text("utf-8")


def test_a_download_shows_a_box_unless_a_script_reads_its_errors(boxes, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    reading, writing = os.pipe()
    with open(reading), open(writing, "w") as pipe, open(log_path().parents[1] / "session-errors", "w") as session:
        monkeypatch.setattr(sys, "stderr", pipe)
        assert main(["open", "gone.json"]) == 2 and not boxes
        monkeypatch.setattr(sys, "stderr", session)
        assert main(["check", "gone.json"]) == 1 and not boxes
        assert main(["open", "gone.json"]) == 2 and len(boxes) == 1


def test_a_crash_names_the_log_and_the_save(boxes, monkeypatch, tmp_path):
    played(2).save(path := saves_folder() / "ours.json")
    monkeypatch.setattr(PlayScene, "update", Mock(side_effect=ZeroDivisionError("in the frame")))
    assert without_console(str(path)) == 1
    assert str(path) in boxes[0] and str(log_path()) in boxes[0] and len(load(path).steps) == 2
    assert "ZeroDivisionError: in the frame" in log_path().read_text("utf-8")


def test_a_crash_names_no_file_that_could_not_be_written(boxes, monkeypatch, home):
    home.write_text("in the way")
    monkeypatch.setattr(PlayScene, "update", Mock(side_effect=ZeroDivisionError))
    assert without_console("play", GAME) == 1
    assert boxes == ["Deepseam has stopped because of a fault of its own."]


def test_the_box_is_asked_of_sdl_only_where_there_may_be_a_screen(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pygame, "quit", Mock())
    monkeypatch.setattr(pygame.display, "message_box", box := Mock(side_effect=pygame.error("no message system")))
    trouble.show_box("Unseen")
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonesuch")
    trouble.show_box("Zoë\udcff")
    box.assert_called_once_with("Deepseam", "Zoë?", message_type="error")
    assert "SDL_VIDEODRIVER" not in os.environ


@pytest.mark.parametrize("name", ["game.json", "game"])
def test_a_file_by_itself_is_opened(name, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "open_save", opened := Mock())
    monkeypatch.chdir(tmp_path)
    played(2).save(tmp_path / name)
    assert main([name]) == 0 and str(opened.call_args.args[0]) == name


def test_a_mistyped_command_is_not_taken_for_a_file(capsys):
    assert main(["plya"]) == 2 and "invalid choice: 'plya'" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("command", [[], ["kiosk"]])
def test_with_no_display_it_exits_with_the_cause(command, tmp_path):
    variables = environment(XDG_RUNTIME_DIR=str(tmp_path))
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        variables.pop(name, None)
    arguments = [sys.executable, "-m", "deepseam", *command]
    done = subprocess.run(arguments, env=variables, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and "there is no display" in done.stderr
