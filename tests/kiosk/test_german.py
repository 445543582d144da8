"""Every screen of the kiosk is legible, can be pressed, and is translated without overflowing."""

import gettext
import re

import pytest
from msgspec.structs import replace

from deepseam.language import STRETCHED, set_language
from deepseam.rules.registry import GAMES
from deepseam.scenes import app as apps
from tests.kiosk.support import open_kiosk, taps, touch, tour
from tests.scenes.test_every_screen import SMALL, problems
from tests.support.screens import SAME_EVERYWHERE, faint_text, faults, lettering, small_targets

ENTRIES = {"WMW", "AWM", f"challenge-{GAMES[0]}"}
"""The initials and the deal's name that the tour puts on the leaderboard."""


def screens(**host):
    """A dialog takes its words as it opens, so each language needs a tour of its own."""
    player = open_kiosk(SMALL, games=[GAMES[0]], idle_seconds=20, challenge=True, **host)
    return ((name, player.app.scene) for name in tour(player, GAMES[0]))


def test_every_screen_in_large_german(monkeypatch):
    apply, translate, missing = apps.App.apply, gettext.GNUTranslations.gettext, set()

    def noting(catalogue, message):
        missing.update({message} - catalogue._catalog.keys())
        return translate(catalogue, message)

    monkeypatch.setattr(apps.App, "apply", lambda app, settings: apply(app, replace(settings, text_size=1.3)))
    monkeypatch.setattr(gettext.GNUTranslations, "gettext", noting)
    found = {name: faults(scene) + faint_text(scene) + small_targets(scene) for name, scene in screens(language="de")}
    assert {name: each for name, each in found.items() if each} == {}
    assert missing == set()


def test_no_screen_shows_words_that_bypass_translation(monkeypatch):
    def words_in(code):
        monkeypatch.setattr(apps, "set_language", lambda _code: set_language(code))
        return {text.words for _name, scene in screens() for _actor, text in lettering(scene)}

    same = words_in("en") & words_in(STRETCHED) - ENTRIES
    assert {
        words for words in same if re.search(r"[A-Za-z]{3}", words) and not SAME_EVERYWHERE.fullmatch(words)
    } == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_box_chairs_table_and_menu_of_every_game(game):
    player = open_kiosk(SMALL)
    touch(player)
    assert problems(player.app.scene) == []
    for name in (f"box:{game}", "play", "chair", "menu"):
        taps(player, name)
        assert problems(player.app.scene) == [], name
