"""Kiosks that fail, for the supervisor to start in processes of their own."""

import os
import threading

from deepseam.folders import home
from deepseam.match.saves import encode
from tests.match.support import played


def three_ways(settings, beat, first):
    """Fails by an error, then a crash, then a hang, then asks to be reopened, and then is left."""
    lives = home() / "lives"
    with lives.open("a") as file:
        file.write("F" if first else "-")
    life = len(lives.read_text())
    if life <= 3:
        beat(encode(played(life).to_save()))
        beat(None)
    if life == 1:
        (home() / "kiosk.toml").write_text("title = oops")
        raise ZeroDivisionError("on purpose")
    if life == 2:
        os.kill(os.getpid(), 9)
    if life == 3:
        threading.Event().wait()
    (home() / "title").write_text(settings.title)
    return life == 4


def never_starts(settings, beat, first):
    raise OSError("no display")
