"""Every screen of the kiosk fits, and is within reach."""

import pytest

from deepseam.kiosk.screen import Screen
from deepseam.language import set_language
from deepseam.rules.registry import GAMES
from deepseam.scenes import app as apps
from tests.kiosk.support import open_kiosk, pass_time, start_game, taps, touch, tour, until_a_person_decides
from tests.support.screens import LEAST_TEXT, faults

SIZE = 1280, 640
DOUBLES = ("trophy", "poster", "best", "entry:")
"""Pieces in the upper half that do what a button in the lower half does."""


@pytest.fixture(params=["en", "long"])
def least_text(request, monkeypatch):
    monkeypatch.setattr(apps, "set_language", lambda _code: set_language(request.param))
    return LEAST_TEXT if request.param == "en" else 0


def out_of_reach(player):
    names = [name for name in player.table.hits.usable(None) if not name.startswith(DOUBLES)]
    return [name for name in names if player.where(name).y < SIZE[1] / 2]


def test_every_screen(least_text):
    player, found = open_kiosk(SIZE, games=[GAMES[0]], idle_seconds=20), {}
    for name in tour(player, GAMES[0]):
        found[name] = faults(player.app.scene, least_text)
        if isinstance(player.app.scene, Screen):
            found[name] += out_of_reach(player)
    assert found == {name: [] for name in found}


def test_the_boxes_and_chairs_of_every_game(least_text):
    player = open_kiosk(SIZE, title="W" * 40)
    touch(player)
    assert faults(player.app.scene, least_text) + out_of_reach(player) == []
    for game in GAMES:
        taps(player, f"box:{game}")
        assert faults(player.app.scene, least_text) + out_of_reach(player) == [], game
        taps(player, "back")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("flat", [False, True])
def test_the_invitation_and_the_idle_offer_over_every_game(least_text, game, flat):
    player = open_kiosk(SIZE, games=[game], idle_seconds=20, table_mode=flat)
    assert [fault for fault in faults(player.app.scene, least_text) if "invitation" in fault] == []
    visit = start_game(player, game, "chair:1")
    until_a_person_decides(player)
    pass_time(player, 11)
    assert visit.offering and [fault for fault in faults(visit, least_text) if "idle" in fault] == []
