"""Never lose a game: the autosaver and the shelf."""

import errno
import os
import threading
from unittest.mock import Mock

import pytest

import deepseam
from deepseam.files.reading import FileError, NewerFile
from deepseam.match.seats import parse_seats
from deepseam.storage import autosave, shelf
from deepseam.storage.autosave import Autosaver
from deepseam.storage.settings import Settings, load_settings, save_settings
from tests.match.support import GAME, play_on, played, python, rewrite
from tests.support.kill_soak import kill_once


def shelve(*matches, modified=None):
    """One file, saved once for each match."""
    saver = Autosaver()
    for match in matches:
        saver.save(match)
        saver.flush()
    saver.close()
    if modified:
        os.utime(saver.path, (modified, modified))
    return saver.path


def actions_in(path):
    return len(deepseam.load(path).steps)


@pytest.fixture(scope="module")
def finished():
    match = played(50_000, options={"short": True})
    assert match.over
    return match


def test_a_new_game_never_replaces_another():
    first, second = shelve(played(3)), shelve(played(5))
    assert (actions_in(first), actions_in(second)) == (3, 5)


def test_a_resumed_game_goes_on_in_its_own_file():
    path = shelve(played(3))
    saver = Autosaver(path)
    saver.save(played(4))
    saver.close()
    assert saver.path == path and actions_in(path) == 4 and actions_in(shelf.previous_of(path)) == 3


def test_saving_does_not_wait_for_the_disk_and_the_latest_wins(monkeypatch):
    disk_ready, write = threading.Event(), autosave.write_atomically
    monkeypatch.setattr(autosave, "write_atomically", lambda *args: disk_ready.wait(60) and write(*args))
    saver, match = Autosaver(), played(0)
    for _ in range(5):
        saver.save(play_on(match, 1))
    play_on(match, 1)
    assert saver.busy and not saver.path.exists()
    disk_ready.set()
    saver.flush()
    assert not saver.busy and actions_in(saver.path) == 5
    saver.close()


@pytest.mark.parametrize("spoil", [lambda data: data[:200], lambda data: b"", lambda data: bytes(len(data))])
def test_the_last_good_save_opens_and_the_bad_file_is_kept(spoil):
    path = shelve(played(7), played(8), modified=1000)
    bad = spoil(path.read_bytes())
    path.write_bytes(bad)
    offered = shelf.latest_unfinished()
    assert offered.path == path and offered.damage and offered.actions == 7
    match, message = shelf.open_save(path)
    assert len(match.steps) == 7 and "last good save" in message and path.name in message
    saver = Autosaver(path)
    saver.save(play_on(match, 3))
    saver.close()
    assert path.read_bytes() == bad
    assert [(each.path, each.actions) for each in shelf.shelved() if each.game] == [(saver.path, 10)]


def test_a_newer_save_is_not_swapped_for_an_older_copy():
    path = shelve(played(1), played(2))
    rewrite(path, format=99)
    assert shelf.latest_unfinished() is None and "newer" in shelf.shelved()[0].damage
    with pytest.raises(NewerFile):
        shelf.open_save(path)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_is_reported_once_and_the_game_is_saved_when_it_recovers(number, cause, monkeypatch):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    saver, match, told = Autosaver(shelve(played(2))), played(2), []
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for _ in range(3):
            saver.save(play_on(match, 1))
            saver.flush()
            told.append(saver.trouble())
        assert cause in save_settings(Settings())
    assert cause in told[0] and told[1:] == ["", ""]
    assert actions_in(saver.path) == 2 and not list(saver.path.parent.glob(".*.part"))
    saver.close()
    assert actions_in(saver.path) == 5


def test_a_home_that_cannot_be_made_is_reported_and_play_goes_on(home):
    home.write_text("in the way")
    saver = Autosaver()
    saver.save(played(1))
    saver.save_picture(b"png")
    saver.close()
    assert "cannot be saved" in saver.trouble() and saver.trouble() == ""
    assert shelf.shelved() == [] and load_settings() == (Settings(), "")


def test_a_drive_with_no_locks_still_keeps_the_game(monkeypatch):
    path = shelve(played(2))
    monkeypatch.setattr(shelf.FileLock, "acquire", Mock(side_effect=NotImplementedError))
    saver = Autosaver(path)
    saver.save(played(3))
    saver.close()
    assert saver.trouble() == "" and (actions_in(path), actions_in(saver.path)) == (2, 3)


def test_two_copies_of_the_app_do_not_overwrite_each_other():
    path = shelve(played(3))
    first = Autosaver(path)
    second = (
        "import sys, deepseam; from deepseam.storage.autosave import Autosaver\n"
        "match, saver = deepseam.load(sys.argv[1]), Autosaver(sys.argv[1])\n"
        "match.play(match.legal_actions()[0]); saver.save(match); saver.close()"
    )
    python("-c", second, path)
    assert actions_in(path) == 3
    first.save(played(9))
    for change in (shelf.delete, lambda path: shelf.rename(path, "Mine")):
        with pytest.raises(FileError, match="being played"):
            change(path)
    first.close()
    assert sorted(each.actions for each in shelf.shelved()) == [4, 9]


def test_a_file_from_elsewhere_continues_in_a_copy(tmp_path):
    gift = tmp_path / "gift.json"
    played(3).save(gift)
    saver = Autosaver(gift)
    saver.save(played(4))
    saver.close()
    assert saver.path.parent == shelf.saves_folder() and (actions_in(gift), actions_in(saver.path)) == (3, 4)
    with pytest.raises(FileError, match="not one of the games"):
        shelf.delete(gift)


def test_a_killed_process_resumes_at_its_last_action_or_the_one_before():
    assert {kill_once(GAME, delay) for delay in (0, 0.004, 0.02)} <= {0, 1}


def test_the_shelf_lists_newest_first_and_continue_skips_finished_games(finished):
    seats = parse_seats("Ann,bot:easy")
    old, new = shelve(played(2), modified=1000), shelve(played(6, seats=seats), modified=2000)
    done = shelve(finished, modified=3000)
    assert [(each.path, each.finished) for each in shelf.shelved()] == [(done, True), (new, False), (old, False)]
    options = dict(played(0).game.options)
    latest = shelf.Shelved(path=new, game=GAME, seats=seats, options=options, actions=6, modified=2000)
    assert shelf.latest_unfinished() == latest


def test_a_game_is_renamed_in_place_and_deleted_whole():
    saver = Autosaver(shelve(played(1), played(2), modified=1000))
    saver.save_picture(b"png")
    saver.close()
    shelf.rename(saver.path, " ../Größte 局 ")
    (game,) = shelf.shelved()
    assert (game.title, game.modified, game.picture.read_bytes()) == ("../Größte 局", 1000, b"png")
    match = deepseam.load(game.path)
    assert match.notes["title"] == game.title and len(match.steps) == 2 and match.origin is None
    shelf.delete(game.path)
    assert [path for path in shelf.saves_folder().rglob("*") if path.is_file()] == []


def test_any_home_folder_will_do(tmp_path, monkeypatch):
    monkeypatch.setenv("DEEPSEAM_HOME", str(tmp_path / "Zoë 张伟 [1] %s"))
    path = shelve(played(3))
    assert "张伟" in str(path) and shelf.latest_unfinished().path == path
    assert save_settings(Settings(language="de")) == "" and load_settings()[0].language == "de"
