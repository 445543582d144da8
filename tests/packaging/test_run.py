"""run.py, with the installer replaced by a record of what it was asked to do."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "python")
    done = []

    def installer(command, **_):
        run.VENV.mkdir(exist_ok=True)
        run.PYTHON.touch()
        done.append("venv" if "venv" in command else command[-1])

    monkeypatch.setattr(subprocess, "run", installer)
    monkeypatch.setattr(run, "hand_over", lambda *args: args)
    return done


def test_it_installs_again_only_when_pyproject_changes(steps):
    run.main([])
    run.main([])
    assert steps == ["venv", "."]
    (run.ROOT / "pyproject.toml").write_text("second")
    run.main([])
    assert steps == ["venv", ".", "."]


def test_each_command_installs_what_it_needs_once(steps):
    for args in (["test"], [], ["release"], ["test"], ["release"], ["setup"]):
        run.main(args)
    assert steps == ["venv", ".[test]", ".[release]", ".[dev]"]


def test_the_developers_tools_serve_every_command(steps):
    for args in (["setup"], ["test"], [], ["release"]):
        run.main(args)
    assert steps == ["venv", ".[dev]"]


def test_playing_and_testing_need_nothing_that_bakes_art():
    project = tomllib.loads((Path(run.__file__).parent / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"] | {"play": project["dependencies"]}
    names = {extra: {re.split(r"[^\w-]", need)[0] for need in needs} for extra, needs in extras.items()}
    assert not names["art"] & (names["play"] | names["test"]) and not names["play"] & (names["test"] | names["dev"])


def test_arguments_are_passed_on_as_they_are(steps):
    args = ["play", "gold-mine", "--seats", "Ann Lee,test"]
    assert run.main(args) == ("-P", "-m", "deepseam", *args)
    tests = run.main(["test", "-k", "a or b"])
    assert tests[:4] == ("-m", "pytest", "-n", "auto")
    assert tests[-2:] == ("-k", "a or b")


def test_a_failed_install_is_explained_and_tried_again(steps, monkeypatch):
    working = subprocess.run

    def offline(command, **how):
        if "pip" in command:
            raise subprocess.CalledProcessError(1, command)
        working(command, **how)

    monkeypatch.setattr(subprocess, "run", offline)
    with pytest.raises(SystemExit, match="could not be installed"):
        run.main([])
    monkeypatch.setattr(subprocess, "run", working)
    run.main([])
    assert steps[-1] == "."


def test_an_old_python_is_told_so_before_anything_is_installed(steps, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or newer, and this is Python 3\.9"):
        patch.setattr(sys, "version_info", (3, 9, 2))
        run.main([])
    assert steps == []
