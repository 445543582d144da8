"""Arguments, messages and exit codes. The window is stood in for."""

from unittest.mock import Mock

import pytest

import deepseam
from deepseam.cli import main
from deepseam.files.layouts import copy_standard_layout, standard_path
from deepseam.rules.registry import GAMES
from deepseam.storage.settings import Settings, save_settings, settings_path
from tests.match.support import GAME, played, python, rewrite
from tests.match.test_reading import lesson_text


@pytest.fixture
def scenes(monkeypatch):
    stand_in = Mock()
    monkeypatch.setattr("deepseam.cli.launch", stand_in.launch, raising=False)
    monkeypatch.setattr("deepseam.bench", stand_in.bench, raising=False)
    return stand_in


def test_the_window_commands_reach_their_scenes(scenes, tmp_path):
    played(2).save(tmp_path / "game.json")
    for arguments in ([], ["bench", "--json"], ["open", str(tmp_path / "game.json")]):
        assert main(arguments) == 0
    scenes.launch.lobby.assert_called_once_with()
    scenes.bench.run.assert_called_once_with(True)
    scenes.launch.open_save.assert_called_once_with(tmp_path / "game.json")


def test_play_takes_seats_a_seed_options_and_a_layout(scenes):
    layout = str(copy_standard_layout(GAME))
    arguments = ["--seats", "Zoë, Bo,bot:Hard", "--seed", "7", "--option", "Short=yes", "--layout", layout]
    assert main(["play", GAME.upper(), *arguments]) == 0
    (match,) = scenes.launch.play.call_args.args
    assert [(seat.name, seat.bot) for seat in match.seats] == [("Zoë", None), ("Bo", None), ("", "hard")]
    assert match.state == deepseam.new_match(GAME, 3, 7, {"short": True}).state


def test_snapshot_plays_its_actions_first(scenes, tmp_path):
    out = tmp_path / "new" / "shot.png"
    flags = ["--players", "4", "--after", "12", "--size", "1280x720", "--table-mode", "--language", "long"]
    assert main(["snapshot", GAME, *flags, "--hands", "tap", "--out", str(out)]) == 0
    (match, *rest), keywords = scenes.launch.snapshot.call_args
    assert (match.players, len(match.steps), rest) == (4, 12, [(1280, 720), out]) and out.parent.is_dir()
    assert keywords == {"table_mode": True, "language": "long", "hands": "tap"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", GAME[:-1]], f"Did you mean '{GAME}'?"),
        (["play", GAME, "--players", "1000"], "players, not 1000"),
        (["play", GAME, "--seats", "Ann,bot:clever"], "no bot 'clever'"),
        (["play", GAME, "--option", "short"], "KEY=VALUE"),
        (["play", GAME, "--layout", str(standard_path(GAMES[1]))], f"components of {GAMES[1]}"),
        (["open", "no\nsuch.json"], "no such file"),
        (["simulate", GAME, "--json", "--save-dir", __file__], "test_commands.py"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(arguments, cause, scenes, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and len(err.splitlines()) == 1 and not scenes.mock_calls


@pytest.mark.parametrize("flags", [["--size", "0x0"], ["--size", "big"], ["--after", "-1"]])
def test_a_bad_flag_is_named(flags, capsys):
    assert main(["snapshot", GAME, "--out", "shot.png", *flags]) == 2
    assert f"argument {flags[0]}: give" in capsys.readouterr().err


def test_version(capsys):
    assert main(["--version"]) == 0 and capsys.readouterr().out == f"deepseam {deepseam.__version__}\n"


def test_check_knows_each_kind_of_file_whatever_its_name(tmp_path, capsys):
    played(4).save(tmp_path / "a")
    (tmp_path / "b").write_text(lesson_text())
    (tmp_path / "c").write_text('{"volume": 0.5}')
    save_settings(Settings())
    files = {standard_path(game): f"layout of {game}." for game in GAMES} | {settings_path(): "settings"}
    for path, kind in (files | {tmp_path / "a": "save", tmp_path / "b": "lesson", tmp_path / "c": "settings"}).items():
        assert main(["check", str(path)]) == 0
        assert f"sound {kind}" in capsys.readouterr().out


def test_check_says_when_a_history_is_lost(tmp_path, capsys):
    played(4).save(tmp_path / "game.json")
    rewrite(tmp_path / "game.json", actions=[])
    assert main(["check", str(tmp_path / "game.json")]) == 0 and "no longer lead" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (standard_path(GAME).read_text("utf-8").replace("format =", "fromat ="), "Did you mean 'format'?"),
        ('[project]\nname = "other"', "not a Deepseam file"),
        ('deepseam = "sav"', "Did you mean 'save'?"),
        ('gmae = "gold-mine"', "no key 'gmae'. Did you mean 'game'?"),
        ('deepseam = "kiosk"\nidle = 90', "Did you mean 'idle_seconds'?"),
        ("volume = 0,8", "with a point and no comma"),
        ("pin = 0123", 'begins with 0 in "quotes"'),
        ("tiles = [\n{ count = 1 }\n{ count = 2 }\n]", "Add the comma"),
        (
            'game = "gold-mine"\nseed = 1',
            "'kind' is missing. Add it, with one of: challenge, highlight, lesson, taster.",
        ),
    ],
    ids=["typo", "foreign", "kind", "game", "part", "decimal", "zero", "comma", "choice"],
)
def test_check_exits_with_1_and_the_cause(text, cause, tmp_path, capsys):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "mine.toml")]) == 1
    message = capsys.readouterr().err
    assert cause in message and message.count("mine.toml") == 1


def test_the_windowless_commands_import_no_pygame_and_print_any_name():
    script = (
        "import sys; from deepseam.cli import main\n"
        "assert main(['simulate', sys.argv[1], '--games=1', '--option=short=1', '--seats=\\u5f20,Bo']) == 0\n"
        "assert main(['check', sys.argv[2]]) == 0 and 'pygame' not in sys.modules"
    )
    assert "\\u5f20" in python("-c", script, GAME, standard_path(GAME), PYTHONIOENCODING="ascii")
