"""No way out of a game loses it unasked, and a game stays whose it was."""

import errno
import os

import pygame
import pytest
from msgspec.structs import replace

import deepseam
from deepseam.files.writing import write_atomically
from deepseam.scenes.menus import unsaved
from deepseam.scenes.menus.lobby import Lobby
from deepseam.scenes.menus.unsaved import Unsaved
from deepseam.storage import autosave
from deepseam.storage.shelf import latest_unfinished, shelved
from tests.kiosk.support import play_to_the_end, taps
from tests.match.support import GAME, played
from tests.scenes.test_every_screen import SMALL, problems
from tests.support.player import Player, open_app, play_for_mover
from tests.support.screens import faults

WAYS_OUT = ("leave", "close", "drop")


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr("deepseam.scenes.app.release_memory", lambda: None)
    app = open_app(SMALL, hands="open")
    yield app
    app.close()


@pytest.fixture
def stick(tmp_path, monkeypatch):
    """The one other folder on offer."""
    folder = tmp_path / "stick"
    folder.mkdir()
    monkeypatch.setattr(unsaved, "other_folders", lambda: [folder])
    return folder


def no_room(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def player(app, stick, monkeypatch):
    """In a game that the saves folder has no room for."""
    monkeypatch.setattr(autosave, "write_atomically", no_room)
    app.routes.play(played(9))
    app.scene.session.autosaver.flush()
    assert "disk is full" in app.scene.session.take_messages()[0]
    return Player(app)


def go_out(player, way, stick):
    if way == "leave":
        taps(player, "menu", "leave")
        return
    if way == "close":  # Closing the last window sends both.
        pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
        pygame.event.post(pygame.Event(pygame.QUIT))
    else:
        played(3, seed=2).save(stick.parent / "other.json")
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(stick.parent / "other.json")))
    player.app.step(draw=False)


def has_gone(player, way):
    app = player.app
    if way == "close":
        return not app.running
    return isinstance(app.scene, Lobby) if way == "leave" else app.scene.match.seed == 2


def asks(player):
    return player.app.running and isinstance(player.app.scene, Unsaved) and player.scene in player.app.scenes


@pytest.mark.parametrize("way", WAYS_OUT)
def test_with_a_full_disk_each_way_out_asks_first_and_one_can_stay(player, way, stick):
    go_out(player, way, stick)
    assert asks(player) and "disk is full" in player.table.animator.goal["trouble"].look.words
    player.tap("stay")
    if way == "leave":
        player.tap("resume")
    assert player.app.scene is player.scene and player.app.running
    play_for_mover(player.scene, player.scene.match.legal_actions()[:1])
    go_out(player, way, stick)
    player.tap("leave")
    assert has_gone(player, way)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_game_can_be_saved_elsewhere_before_leaving(player, way, stick):
    go_out(player, way, stick)
    taps(player, "folder:0", "leave")
    (file,) = stick.iterdir()
    assert deepseam.load(file).steps == player.scene.match.steps and has_gone(player, way)


@pytest.mark.parametrize("way", ["close", "drop"])
@pytest.mark.parametrize("typing", [False, True])
def test_another_way_out_does_not_answer_the_question(player, way, typing, stick):
    go_out(player, "leave", stick)
    if typing:
        player.tap("other")
    go_out(player, way, stick)
    assert asks(player) and sum(isinstance(scene, Unsaved) for scene in player.app.scenes) == 1
    player.tap("leave")
    assert has_gone(player, way)


def type_folder(player, folder):
    player.tap("other")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=str(folder)))
    player.app.step(draw=False)
    player.tap("done")


def test_a_typed_folder_is_used_or_its_fault_is_named(player, stick, tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's {games}"
    go_out(player, "leave", stick)
    type_folder(player, folder)
    assert asks(player) and "no folder" in player.app.scene.trouble
    folder.mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        type_folder(player, folder)
    assert "disk is full" in player.app.scene.trouble and not player.app.scene.saved_as
    type_folder(player, folder)
    assert list(folder.iterdir()) == [player.app.scene.saved_as]
    assert deepseam.load(player.app.scene.saved_as).steps == player.scene.match.steps


def test_nothing_is_asked_once_the_disk_has_room_again(player, stick, monkeypatch):
    monkeypatch.setattr(autosave, "write_atomically", write_atomically)
    go_out(player, "leave", stick)
    assert has_gone(player, "leave") and latest_unfinished().actions == 9


def test_the_question_is_legible_and_translated(player, stick, monkeypatch):
    monkeypatch.setattr(unsaved, "other_folders", lambda: [stick, stick / ("long name " * 9), stick.parent, stick])
    go_out(player, "leave", stick)
    assert problems(player.app.scene) == []
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        player.tap("folder:1")
    assert player.app.scene.trouble and faults(player.app.scene) == []
    player.tap("folder:0")
    assert problems(player.app.scene) == []


def test_a_lesson_never_takes_continue_from_a_real_game(app):
    app.routes.play(played(9))
    app.routes.lobby()
    real, player = latest_unfinished().path, Player(app)
    app.routes.lesson(GAME)
    app.routes.lobby()
    assert [each.path for each in shelved()] == [real]
    app.routes.lesson(GAME)
    player.tap("play-on")
    play_for_mover(app.scene, app.scene.match.legal_actions()[:1])
    app.routes.lobby()
    (lesson,) = (each.path for each in shelved() if each.path != real)
    app.routes.open(lesson)
    play_for_mover(app.scene, app.scene.match.legal_actions()[:1])
    app.routes.lobby()
    player.tap("continue")
    assert app.scene.session.autosaver.path == real and len(app.scene.match.steps) == 9


def test_a_seat_handed_to_a_bot_is_still_that_persons_in_the_replay_and_the_rematch(app):
    match = deepseam.new_match("gemstones", seed=1, options={"short": True}, seats="Ann,Bo,bot:easy")
    app.routes.play(match)
    seats, player = match.seats.copy(), Player(app)
    taps(player, "menu", "kind:1", "choice:normal", "kind:2", "choice:normal", "leave", "continue")
    seats[2] = replace(seats[2], bot=app.scene.match.seats[2].bot)
    assert app.scene.match.seats[1].bot and app.scene.match.seats[1].stand_in
    play_to_the_end(app.scene.match)
    app.scene.enter()
    player.wait(1)
    player.tap("replay")
    assert app.scene.match.seats == seats
    taps(player, "leave", "rematch")
    assert app.scene.match.seats == seats and not app.scene.match.steps
