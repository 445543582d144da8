"""What goes into a download, and that the checks on one can fail. CI builds and runs the real thing."""

import os
import sys
import tomllib
from pathlib import Path

import chess
import msgspec
import pygame
import pytest
from PyInstaller.utils.hooks.setuptools import setuptools_info

import contents
import licences
from contents import Fault
from deepseam.rules.registry import GAMES, folder_of
from trial import WORKER_FAILED, Trial

posix_only = pytest.mark.skipif(os.name == "nt", reason="the stand-in for the app is a script")


def test_every_game_is_collected_with_its_layout_and_art():
    modules, data = contents.modules(), contents.data_files()
    for folder in map(folder_of, GAMES):
        assert {f"deepseam.rules.{folder}", f"deepseam.bots.{folder}"} <= set(modules)
        assert Path("data", "layouts", folder, "standard.toml") in data
        assert any(place.is_relative_to(Path("data", "sprites", folder)) for place in data)
    assert not [place for place in data if place.suffix == ".svg"]


def test_the_wheel_and_the_download_leave_out_the_same_sources():
    wheel = tomllib.loads((contents.ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert wheel["exclude"] == [f"*{suffix}" for suffix in contents.SOURCES]


def test_no_module_that_setuptools_supplies_is_excluded_by_name(monkeypatch):
    monkeypatch.setattr(setuptools_info, "is_vendored", lambda name: name in ("tomli", "zipp"))
    assert contents.excludable(["ssl", "tomli", "setuptools", "zipp"]) == ["ssl", "setuptools"]


def test_a_copy_without_its_data_is_refused(tmp_path):
    with pytest.raises(Fault, match="is missing"):
        contents.check_data(tmp_path)


def test_licences_are_those_of_what_went_in(tmp_path):
    licences.gather([Path(msgspec.__file__), Path(pygame.__file__)], tmp_path)
    folders = {path.name for path in tmp_path.iterdir() if path.is_dir()}
    assert folders == {"deepseam", "fonts", "python", "pyinstaller", "msgspec", "pygame-ce"}
    assert {"LGPL.txt", "LICENSE.sdl2.txt"} <= {path.name for path in (tmp_path / "pygame-ce").iterdir()}
    assert f"msgspec: {msgspec.__version__}, BSD" in (tmp_path / "README.txt").read_text()


def test_python_chess_stops_a_release(tmp_path):
    with pytest.raises(Fault, match="chess got into the build"):
        licences.gather([Path(chess.__file__)], tmp_path)


def test_the_smoke_test_listens_for_the_words_that_the_app_logs():
    assert WORKER_FAILED in (contents.PACKAGE / "bots" / "worker.py").read_text()


MOVES = """
saves = pathlib.Path(os.environ["DEEPSEAM_HOME"], "saves")
saves.mkdir()
(saves / "draft").write_text(json.dumps({"actions": ["end"] * 9}))
(saves / "draft").rename(saves / "game.json")
time.sleep(600)
"""
WORKER = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', '--multiprocessing-fork'])\n"


@posix_only
@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("sys.exit(3)", "ended by itself, with status 3"),
        (MOVES, "no worker process"),
        (f"{WORKER}print('The {WORKER_FAILED}', flush=True){MOVES}", "not cleanly"),
    ],
    ids=["crashes", "has no worker", "gives up on its worker"],
)
def test_the_smoke_test_fails_an_app_that(script, complaint, tmp_path):
    program = tmp_path / "app"
    program.write_text(f"#!{sys.executable}\nimport json, os, pathlib, subprocess, sys, time\n{script}")
    program.chmod(0o755)
    with pytest.raises(Fault, match=complaint):
        Trial(program, tmp_path).play(GAMES[0], audio=True)
