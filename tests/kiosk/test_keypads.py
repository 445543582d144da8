import pygame

from deepseam.kiosk.keypads import NewPin
from deepseam.kiosk.kiosk import Kiosk
from deepseam.storage.kiosk_settings import KioskSettings
from tests.support.player import Player


def test_a_held_backspace_empties_a_keypad():
    pygame.display.init()
    pygame.event.clear()
    app = Kiosk(KioskSettings(), size=(1280, 720))
    app.push(NewPin(app, app.pop))
    player = Player(app)
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="12345"))
    player.key("backspace")
    player.wait(1)
    assert player.scene.text == "1234"
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE))
    player.wait(1)
    assert player.scene.text == ""
