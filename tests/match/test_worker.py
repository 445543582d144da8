"""The process in which bots think."""

import multiprocessing
import subprocess
import sys
import time
from unittest import mock

import pytest

import deepseam
from deepseam.bots import Bot, worker
from deepseam.bots.worker import Question, Thinker
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from tests.match.support import environment, play_on, played


def position(game=GAMES[0]):
    match = played(30, game)
    while len(match.legal_actions()) < 3:
        play_on(match, 1)
    return match


def ask(thinker, match, level):
    thinker.ask(match.game, level, match.view(match.to_move), match.legal_actions(), Rng(1))


def wait(thinker):
    for _ in range(12_000):
        if (action := thinker.answer()) is not None:
            return action
        time.sleep(0.005)
    raise AssertionError("no answer came")


def expected(match, level):
    return Bot(match.game).choose(level, match.view(match.to_move), match.legal_actions(), Rng(1))


def workers():
    return [child for child in multiprocessing.active_children() if child.name == "deepseam-bots"]


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_one_worker_answers_for_every_game_and_is_replaced_if_it_dies(thinker, caplog):
    others = set(workers())
    assert thinker.answer() is None and set(workers()) == others
    ask(thinker, position(), "hard")
    thinker.cancel()
    assert thinker.answer() is None
    for game in GAMES:
        match = position(game)
        ask(thinker, position(), "hard")
        ask(thinker, match, "easy")
        assert wait(thinker) == expected(match, "easy") and thinker.answer() is None
    assert not caplog.records
    (process,) = set(workers()) - others
    process.kill()
    process.join()
    ask(thinker, match, "hard")
    assert wait(thinker) == expected(match, "normal") and "failed" in caplog.text
    ask(thinker, match, "hard")
    assert wait(thinker) in match.legal_actions() and len(set(workers()) - others) == 1
    thinker.close()
    assert set(workers()) == others


def test_where_no_process_can_start_the_game_goes_on_at_normal(thinker, monkeypatch):
    tries = []

    def refuse(self):
        tries.append(self)
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    match = position()
    for _ in range(worker.MOST_FAILURES + 2):
        ask(thinker, match, "hard")
        assert wait(thinker) == expected(match, "normal")
    assert len(tries) == worker.MOST_FAILURES


@pytest.mark.parametrize(("wanted", "seconds", "stopped"), [(1, 60, False), (2, 60, True), (1, -1, True)])
def test_the_search_is_told_to_stop_when_cancelled_or_out_of_time(wanted, seconds, stopped, monkeypatch):
    game, seen = deepseam.new_match("gemstones").game, []

    def choose(bot, level, view, actions, rng, must_stop):
        seen.append((bot.budget / bot.brain.budget, must_stop()))

    monkeypatch.setattr(Bot, "choose", choose)
    monkeypatch.setattr(worker, "LONGEST_THOUGHT", seconds)
    monkeypatch.setattr(worker.signal, "signal", lambda *args: None)
    question = Question(1, (game.id, game.layout, game.players, game.options, game.edition), "hard", None, [], Rng(1))
    pipe = mock.Mock(**{"recv.side_effect": [question, EOFError]})
    worker._serve(pipe, multiprocessing.RawValue("q", wanted))
    assert seen == [(8, stopped)]


def test_an_inline_thinker_answers_at_once():
    thinker, match = Thinker(inline=True), position()
    ask(thinker, match, "normal")
    assert thinker.answer() == expected(match, "normal") and thinker.answer() is None


def test_the_worker_ends_with_a_killed_parent():
    """The worker shares the parent's output pipe, which therefore closes only once both have ended."""
    parent = (
        "import sys; from tests.match.test_worker import *\n"
        "thinker = Thinker(); ask(thinker, position(), 'easy'); wait(thinker)\n"
        "print(len(workers()), 'pygame' in sys.modules, flush=True); time.sleep(120)"
    )
    with subprocess.Popen([sys.executable, "-c", parent], env=environment(), stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        process.kill()
        assert line.split() == [b"1", b"False"] and process.communicate(timeout=60)[0] == b""
