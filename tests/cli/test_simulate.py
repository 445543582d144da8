import json

import pytest

import deepseam
from deepseam.bots import Bot
from deepseam.bots.tournament import Outcome, Tournament, report, wilson
from deepseam.cli import main
from deepseam.files.layouts import standard_layout
from deepseam.match.seats import parse_seats
from deepseam.rules.core import Result
from deepseam.rules.registry import GAMES
from tests.match.support import GAME


def simulate(capsys, *flags, game=GAME, code=0):
    assert main(["simulate", game, "--option", "short=true", "--json", "--jobs", "1", *flags]) == code
    return json.loads(capsys.readouterr().out)


def tournament(seats, **rest):
    return Tournament(layout=standard_layout(GAME), entries=parse_seats(seats), options={}, **rest)


def test_the_report_agrees_with_a_recount_of_the_saved_games(capsys, tmp_path):
    summary = simulate(capsys, "--games", "4", "--seed", "10", "--seats", "A,B,bot:easy", "--save-dir", str(tmp_path))
    matches = sorted(map(deepseam.load, tmp_path.glob("*.json")), key=lambda match: match.seed)
    assert [match.seed for match in matches] == [10, 11, 12, 13]
    assert [[seat.name for seat in match.seats].index("A") for match in matches] == [0, 1, 2, 0]
    wins, by_position = dict.fromkeys(("A", "B", ""), 0), [0, 0, 0]
    for match in matches:
        for seat in match.result.winners:
            wins[match.seats[seat].name] += 1 / len(match.result.winners)
            by_position[(seat - match.steps[0].seat) % 3] += 1 / len(match.result.winners)
    assert summary["wins"] == pytest.approx(list(wins.values()))
    assert summary["wins_by_position"] == pytest.approx(by_position)
    assert summary["games"] == summary["finished"] == sum(summary["endings"].values()) == 4
    assert summary["actions"] == sum(len(match.steps) for match in matches)
    assert summary["scores"]["max"] == max(max(match.result.scores) for match in matches)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_simulated(game, capsys):
    assert simulate(capsys, "--games", "1", "--seats", "bot:normal,bot:easy", game=game)["finished"] == 1


def test_the_results_do_not_depend_on_the_number_of_processes(capsys):
    flags = ("--games", "2", "--seats", "bot:hard,bot:random", "--budget", "20")
    alone, pooled = simulate(capsys, *flags), simulate(capsys, *flags, "--jobs", "2")
    assert alone | {"seconds": 0} == pooled | {"seconds": 0}


def test_a_shared_win_is_split_and_a_common_loss_counts_for_nobody():
    outcomes = [
        Outcome(1, 2, 9, 3, Result((0, 1), (5, 5, 2), "X-1")),
        Outcome(2, 0, 9, 5, Result((), (1, 1, 1), "X-2")),
    ]
    summary = report(tournament("A,B,C"), outcomes, 1.0)
    assert summary.wins == [0.5, 0, 0.5] and summary.wins_by_position == [0, 0.5, 0.5]
    assert summary.mean_scores == [3, 1.5, 3] and summary.turns.mean == 4 and summary.endings == {"X-1": 1, "X-2": 1}


def test_wilson_intervals_match_published_values():
    assert wilson(81, 263) == (0.2553, 0.3662) and wilson(0, 20) == (0, 0.1611) and wilson(29, 29) == (0.883, 1)


def test_a_crashing_game_writes_its_save_and_fails_the_run(capsys, monkeypatch, home):
    calls = iter(range(5))
    monkeypatch.setattr(Bot, "choose", lambda bot, level, view, actions, rng: actions[0 * next(calls)])
    summary = simulate(capsys, "--games", "1", code=1)
    (path,) = (home / "failures").iterdir()
    assert (
        summary["finished"] == 0 and "StopIteration" in summary["failures"][0] and str(path) in summary["failures"][0]
    )
    assert len(deepseam.load(path).steps) == 5


def test_an_endless_game_is_not_counted_as_finished(tmp_path):
    outcome = tournament("A,B", limit=10, save_dir=tmp_path).play(0)
    assert outcome.result is None and "did not end within 10 actions" in outcome.failure
    assert len(deepseam.load(next(tmp_path.glob("failed-*"))).steps) == 10
