"""What goes into a download, and that the checks on one can fail. CI builds and runs the real thing."""

import json
import os
import shutil
import sys
import tomllib
from pathlib import Path

import chess
import msgspec
import pygame
import pytest

import contents
import elf
import installer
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
    supplied = "PyInstaller.utils.hooks.setuptools.SetuptoolsInfo.is_vendored"
    monkeypatch.setattr(supplied, lambda _self, name: name in ("tomli", "zipp"))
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


def test_a_conda_library_gets_the_licence_of_its_package(tmp_path, monkeypatch):
    base, unpacked = tmp_path / "python", tmp_path / "cache"
    record = {"name": "libffi", "version": "3.7", "license": "MIT", "files": ["lib/libffi.so.8"]}
    (base / "conda-meta").mkdir(parents=True)
    (base / "conda-meta" / "libffi.json").write_text(json.dumps(record | {"extracted_package_dir": str(unpacked)}))
    (base / "LICENSE_PYTHON.txt").touch()
    monkeypatch.setattr(sys, "base_prefix", str(base))
    with pytest.raises(Fault, match="libffi is in the build, but its licence"):
        licences.gather([base / "lib" / "libffi.so.8"], tmp_path / "first")
    (unpacked / "info" / "licenses").mkdir(parents=True)
    (unpacked / "info" / "licenses" / "LICENSE").write_text("Its own words")
    licences.gather([base / "lib" / "libffi.so.8"], tmp_path / "second")
    assert (tmp_path / "second" / "libffi" / "LICENSE").read_text() == "Its own words"


def test_the_hosts_guide_ships_with_the_pages_that_it_names():
    assert {"hosting.md", "formats.md"} <= {guide.name for guide in contents.guides()}


def test_the_phones_page_is_collected():
    assert Path("phones", "page", "link.js") in contents.data_files()


@pytest.mark.parametrize(
    ("references", "needed"),
    [("", ()), ("GLIBC_2.2.5 GLIBC_2.17 GLIBC_2.9 GLIBCXX_3.4", (2, 17)), ("GLIBC_ABI_DT_RELR GLIBC_2.4", (2, 36))],
)
def test_the_newest_glibc_that_a_file_asks_for_counts(references, needed):
    assert elf.glibc_in(f"Version definitions: GLIBC_2.99\nVersion References: {references}") == needed


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="it reads Linux files with objdump")
def test_a_build_that_needs_too_new_a_glibc_is_refused(tmp_path):
    shutil.copyfile(pygame.display.__file__, tmp_path / "display.so")
    needed = elf.version(elf.check_glibc(tmp_path, None).split()[3])
    assert elf.dotted(needed) in elf.check_glibc(tmp_path, needed)
    with pytest.raises(Fault, match=r"above 2\.1, because of display\.so"):
        elf.check_glibc(tmp_path, (2, 1))


def test_the_uninstaller_takes_away_only_what_was_installed(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "deepseam.exe").touch()
    assert installer.removals(tmp_path) == 'RMDir /r "$INSTDIR\\_internal"\nDelete "$INSTDIR\\deepseam.exe"\n'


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
