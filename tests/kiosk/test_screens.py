"""Every screen of the kiosk fits, and is within reach."""

import pytest

from deepseam.kiosk.chairs import Chairs
from deepseam.kiosk.screen import Screen
from deepseam.language import STRETCHED, set_language
from deepseam.rules.registry import GAMES
from deepseam.scenes import app as apps
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from tests.kiosk.support import (
    open_kiosk,
    pass_time,
    showing,
    start_game,
    taps,
    touch,
    tour,
    two_people,
    until_a_person_decides,
)
from tests.support.screens import MENU_SHAPES, faults, faults_on_every_leaf, lettering

DOUBLES = ("trophy", "poster", "best", "entry:")
"""Pieces in the upper half that do what a button in the lower half does."""
MAIN_SHAPES = "upright", "flat", "portrait"
CASES = [
    *((shape, "en") for shape in MAIN_SHAPES),
    *((shape, "de") for shape in MENU_SHAPES),
    ("laptop", STRETCHED),
]


def kiosk(monkeypatch, shape, language, **host):
    monkeypatch.setattr(apps, "set_language", lambda _code: set_language(language))
    return open_kiosk(**MENU_SHAPES[shape], **host)


def out_of_reach(player):
    """On a wide screen that stands upright, a child reaches only the lower half."""
    (width, height), scene = player.app.size, player.app.scene
    if width < height or not isinstance(scene, Screen) or scene.flat:
        return []
    names = [name for name in player.table.hits.usable(None) if not name.startswith(DOUBLES)]
    return [f"{name} is too high" for name in names if player.where(name).y < height / 2]


def problems(player):
    """A flat screen's page is checked from a short side too."""
    scene = player.app.scene
    found = faults_on_every_leaf(scene) + out_of_reach(player)
    if getattr(scene, "flat", False):
        side, scene.side = scene.side, LEFT
        scene.refresh()
        found += faults_on_every_leaf(scene)
        scene.side = side
        scene.refresh()
    return found


@pytest.mark.parametrize(("shape", "language"), CASES)
def test_every_screen(monkeypatch, shape, language):
    player = kiosk(monkeypatch, shape, language, games=[GAMES[0]], idle_seconds=20)
    found = {name: problems(player) for name in tour(player, GAMES[0])}
    assert [f"{name}: {fault}" for name, each in found.items() for fault in each] == []


@pytest.mark.parametrize(("shape", "language"), CASES)
def test_the_boxes_and_chairs_of_every_game(monkeypatch, shape, language):
    player = kiosk(monkeypatch, shape, language, title="W" * 40, games=[GAMES[0]])
    player.app.change_host(games=list(GAMES))
    touch(player)
    assert problems(player) == []
    for game in GAMES:
        player.app.push(Chairs(player.app, game))
        assert problems(player) == [], game


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("shape", MAIN_SHAPES)
def test_the_invitation_and_the_idle_offer_over_every_game(monkeypatch, game, shape):
    player = kiosk(monkeypatch, shape, "de", games=[game], idle_seconds=20)
    assert [fault for fault in faults(player.app.scene) if "invitation" in fault] == []
    visit = two_people(player, game)
    until_a_person_decides(player)
    pass_time(player, 11)
    assert visit.offering and [fault for fault in faults(visit) if "idle" in fault] == []


def angles(player):
    return {actor.home.angle % 360 for actor, _text in lettering(player.app.scene)}


def test_round_a_flat_screen_the_menu_faces_who_asked_a_countdown_everyone_and_the_boxes_who_ended_the_game():
    player = open_kiosk(games=[GAMES[0]], table_mode=True)
    start_game(player, GAMES[0], "chair:2", "chair:3")
    taps(player, "chair:1")
    assert (showing(player), angles(player)) == ("TableMenu", {BOTTOM, LEFT, TOP}) and player.app.scene.side == LEFT
    player.app.routes.end_game()
    assert (showing(player), angles(player)) == ("Countdown", {BOTTOM, LEFT, TOP})
    assert problems(player) == []
    pass_time(player, 6)
    assert (showing(player), angles(player)) == ("Boxes", {BOTTOM, LEFT, TOP, RIGHT}) and player.app.scene.side == LEFT
