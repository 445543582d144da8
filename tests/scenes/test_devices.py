"""The audio device coming and going, and the screen saver."""

import pygame
import pytest

from deepseam.scenes.home import HomeApp
from deepseam.scenes.window import reopen_window
from deepseam.storage.settings import Settings
from deepseam.table.sound import LONGEST_WAIT, Sounds


@pytest.fixture
def app():
    app = HomeApp(Settings(), size=(960, 540), sounds=Sounds())
    app.routes.settings()
    yield app
    app.close()
    pygame.mixer.quit()


def test_sound_returns_with_its_loop_once_there_is_a_device_again(app, monkeypatch):
    app.sounds.play("stone")
    app.sounds.loop("mine", 1)
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "none-such")
        app.dispatch(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
        for _ in range(10):
            app.step(LONGEST_WAIT, draw=False)
            app.sounds.play("stone")
            app.sounds.loop("mine", 1)
        assert not pygame.mixer.get_init()
    app.step(LONGEST_WAIT, draw=False)
    app.sounds.play("stone")
    app.sounds.loop("mine", 1)
    assert pygame.mixer.Channel(0).get_busy() and pygame.mixer.Channel(1).get_sound()


def test_a_lost_microphone_changes_nothing(app):
    app.dispatch(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=1))
    assert app.sounds.audible and pygame.mixer.get_init()


def test_the_ordinary_window_lets_the_display_sleep():
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    window, _placement = reopen_window(None, fullscreen=False)
    window.destroy()
    assert pygame.display.get_allow_screensaver()
