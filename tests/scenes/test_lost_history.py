"""A save whose actions do not lead to its state."""

import pytest

from deepseam.storage import shelf
from tests.match.support import played, rewrite
from tests.support.player import open_app


def cut_short(path):
    match = played(12)
    match.save(path)
    rewrite(path, actions=[str(step.action) for step in match.steps[:-2]])
    return path


def open_and_leave(path):
    """What the table says on opening a save, and the file that the game goes on in."""
    app = open_app((1280, 720))
    app.routes.open(path)
    said, saver = list(app.messages), app.scene.session.autosaver
    app.routes.lobby()
    return said, saver.path


@pytest.mark.parametrize("shelved", [True, False])
def test_it_is_said_once_and_the_file_is_kept(shelved, tmp_path):
    original = cut_short(shelf.fresh_path() if shelved else tmp_path / "dropped.json")
    before = original.read_bytes()
    said, path = open_and_leave(original)
    assert len(said) == 1 and "do not lead to its position" in said[0]
    assert path != original and shelf.latest_unfinished().path == path
    assert open_and_leave(path) == ([], path)
    assert original.read_bytes() == before


def test_continue_leaves_the_kept_file_alone_until_it_is_mended():
    original = cut_short(shelf.fresh_path())
    _, path = open_and_leave(original)
    rewrite(path, finished=True)
    assert shelf.latest_unfinished() is None
    assert [each.path for each in shelf.shelved() if "another save" in each.damage] == [original]
    played(12).save(original)
    assert shelf.latest_unfinished().path == original and not shelf.open_save(original)[1]
