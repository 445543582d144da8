"""Bots and hints think elsewhere, and their failures end nothing."""

import threading
import time
from contextlib import closing

import pytest

from deepseam import Action
from deepseam.bots import Bot
from deepseam.bots.worker import Thinker
from deepseam.session import Session
from tests.match.support import GAME
from tests.session.support import short_match


class Blindfolded(Thinker):
    """Gives the bot no view, so that it raises wherever it runs."""

    def ask(self, game, level, view, actions, rng):
        super().ask(game, level, None, actions, rng)


def awaited(poll):
    for _ in range(6000):
        if answer := poll():
            return answer
        time.sleep(0.01)
    raise AssertionError("no answer comes")


@pytest.mark.parametrize("inline", [True, False])
def test_a_bot_that_raises_is_logged_and_told_once_and_play_goes_on(inline, caplog):
    with closing(Blindfolded(inline)) as thinker:
        session, told = Session(short_match(GAME, "bot:normal,bot:hard"), thinker), []
        for _ in range(12):
            action = awaited(lambda: session.bots.action(session.bot_to_move))
            assert session.submit(session.bots, [action], session.step)
            told += session.take_messages()
        assert len(session.match.steps) == 12 and len(told) == 1 and "deepseam.log" in told[0]
        assert caplog.text.count("A bot failed") > 1 and "AttributeError" in caplog.text
        assert "worker failed" not in caplog.text
        session.bots.ask_advice()
        awaited(lambda: session.bots.advice() or not session.bots.advising)
        assert "No hint" in session.take_messages()[0] and "A hint failed" in caplog.text


def test_a_bots_illegal_answer_is_a_failure_too(monkeypatch, caplog):
    monkeypatch.setattr(Bot, "choose", lambda *_: Action("juggle"))
    session = Session(short_match(GAME, "bot:normal,bot:normal"))
    assert session.bots.action("normal") in session.match.legal_actions()
    assert "juggle" in caplog.text and len(session.take_messages()) == 1


@pytest.mark.parametrize("has_worker", [True, False])
def test_a_hint_is_never_worked_out_in_the_thread_that_asks(has_worker, monkeypatch):
    threads, advise = [], Bot.advise

    def watched(*arguments):
        threads.append(threading.current_thread())
        return advise(*arguments)

    def no_process(_thinker):
        raise OSError("no more processes")

    monkeypatch.setattr(Bot, "advise", watched)
    if not has_worker:
        monkeypatch.setattr(Thinker, "_hire", no_process)
    with closing(Thinker()) as thinker:
        session = Session(short_match(GAME, "Ann,Bo"), thinker)
        session.bots.ask_advice()
        assert awaited(session.bots.advice).plan[0] in session.match.legal_actions()
    assert threading.current_thread() not in threads and bool(threads) != has_worker


def test_a_hint_is_dropped_when_the_game_moves_on():
    session = Session(short_match(GAME, "Ann,Bo"))
    session.bots.ask_advice()
    session.submit(session.screen, session.match.legal_actions()[:1], session.step)
    assert session.bots.advice() is None and not session.bots.advising
