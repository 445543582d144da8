"""Saving while a virus scanner or a sync tool has the file open."""

import errno
import os
import sys
from pathlib import Path

import pytest

from deepseam.files import writing
from deepseam.files.writing import WAITS, cause_of, write_atomically
from deepseam.match import load
from deepseam.storage.autosave import Autosaver
from tests.match.support import played


@pytest.fixture
def refusals(monkeypatch):
    """Replacing a file is refused as Windows refuses it, once for each entry in this list."""
    left, replace = [], Path.replace

    def refusing(draft, path):
        if left:
            raise PermissionError(left.pop(), "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(writing, "WAITS", [0] * len(WAITS))
    return left


def test_a_file_that_is_held_for_a_moment_is_written(refusals, tmp_path):
    refusals += [errno.EACCES] * len(WAITS)
    write_atomically(tmp_path / "file", b"new")
    assert not refusals and [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_save_that_stays_held_names_the_cause_and_is_written_later(refusals):
    saver = Autosaver()
    refusals += [errno.EACCES] * (len(WAITS) + 1)
    saver.save(played(3))
    saver.flush()
    told = saver.trouble()
    assert "another program" in told and "read-only" not in told
    saver.close()
    assert len(load(saver.path).steps) == 3


def test_a_read_only_file_is_called_so_at_once(refusals, tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    path.chmod(0o444)
    refusals += [errno.EACCES] * 2
    with pytest.raises(OSError) as caught:
        write_atomically(path, b"new")
    assert cause_of(caught.value) == "the file is read-only" and len(refusals) == 1


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace or delete an open file")
def test_a_file_that_is_really_open(tmp_path, monkeypatch):
    (path := tmp_path / "file").write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr(writing, "WAITS", [0])
        for attempt in (lambda: write_atomically(path, b"new"), lambda: os.remove(path)):
            with pytest.raises(OSError) as caught:
                attempt()
            assert "another program" in cause_of(caught.value)
        monkeypatch.setattr(writing.time, "sleep", lambda _seconds: scanner.close())
        write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
