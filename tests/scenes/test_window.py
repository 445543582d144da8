"""The window's place, and the language of a first start."""

import plistlib
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest
from pygame import Rect

from deepseam import language
from deepseam.scenes import window as windows
from deepseam.scenes.desktop import DesktopApp
from deepseam.scenes.window import fitted, reopen_window
from deepseam.storage.kiosk_settings import load_kiosk_settings
from deepseam.storage.settings import Placement, Settings, load_settings, save_settings
from tests.support.player import Player

LAPTOP, BESIDE = Rect(0, 0, 1600, 900), Rect(-1920, 0, 1920, 1080)
STANDARD = Placement(96, 54, 1408, 792)


@pytest.mark.parametrize(
    ("left", "displays", "opened"),
    [
        (None, [LAPTOP, BESIDE], STANDARD),
        (Placement(-1500, 90, 1000, 600), [LAPTOP, BESIDE], Placement(-1500, 90, 1000, 600)),
        (Placement(-1500, 90, 1000, 600), [LAPTOP], STANDARD),
        (Placement(1200, -200, 1000, 600), [LAPTOP], Placement(600, 32, 1000, 600)),
        (Placement(0, 0, 1600, 900), [LAPTOP], Placement(0, 32, 1408, 792)),
        (Placement(50, 50, 3000, 5, True), [LAPTOP], Placement(50, 50, 1408, 540, True)),
    ],
)
def test_the_window_opens_within_a_display_that_exists(left, displays, opened):
    assert fitted(left, displays) == opened


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(windows, "display_rects", lambda: [LAPTOP])
    opened = []

    def started():
        settings = load_settings()[0]
        app = DesktopApp(settings, *reopen_window(settings.window, fullscreen=settings.fullscreen))
        opened.append(app)
        pygame.event.clear()
        app.routes.lobby()
        return Player(app)

    yield started
    for app in opened:
        app.thinker.close()
        app.window.destroy()
    pygame.event.clear()


def move(player, place, size, *kinds):
    player.app.window.position, player.app.window.size = place, size
    for kind in (pygame.WINDOWMOVED, *kinds):
        pygame.event.post(pygame.Event(kind))
    player.wait(0.7)


def test_the_window_reopens_as_it_was_left_and_keeps_its_ordinary_size_while_maximised(start):
    player = start()
    move(player, (200, 100), (1000, 600))
    again = start().app.window
    assert (again.position, again.size) == ((200, 100), (1000, 600))
    move(player, (0, 20), (1600, 880), pygame.WINDOWMAXIMIZED)
    move(player, (0, 20), (1600, 880), pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    player.app.close()
    assert load_settings()[0].window == Placement(200, 100, 1000, 600, maximised=True)


def test_started_in_full_screen_f11_gives_an_ordinary_window(start):
    save_settings(Settings(fullscreen=True))
    player = start()
    player.wait(0.7)
    assert load_settings()[0].window is None
    player.key("f11")
    assert (player.app.window.position, player.app.window.size) == ((96, 54), (1408, 792))
    assert not load_settings()[0].fullscreen


@pytest.fixture
def system(monkeypatch):
    def set_up(platform="linux", **variables):
        monkeypatch.setattr(language, "sys", SimpleNamespace(platform=platform))
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_up


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:de:en"}, "de"),
        ({"LANG": "fr_FR"}, "en"),
        ({}, "en"),
    ],
)
def test_a_first_start_follows_the_systems_language_and_a_later_one_the_file(system, variables, code):
    system(**variables)
    assert load_settings()[0].language == load_kiosk_settings().language == code
    save_settings(load_settings()[0])
    system(LANG="en_US" if code == "de" else "de_DE")
    assert load_settings()[0].language == load_kiosk_settings().language == code


def test_windows_is_asked_for_its_language(system, monkeypatch):
    system("win32")
    monkeypatch.setattr(language, "ctypes", Mock(**{"windll.kernel32.GetUserDefaultUILanguage.return_value": 0x807}))
    assert load_settings()[0].language == "de"


def test_a_macs_preferences_are_read_if_they_can_be(system, monkeypatch, tmp_path):
    system("darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert load_settings()[0].language == "en"
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["it-CH", "de-CH", "en"]}, fmt=plistlib.FMT_BINARY))
    assert load_settings()[0].language == "de"
