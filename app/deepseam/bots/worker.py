"""Thinking in a process of its own, so that no bot stalls a frame."""

from __future__ import annotations

import logging
import multiprocessing
import signal
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from deepseam.bots.bot import Advice, Bot
from deepseam.bots.review import Findings, Reviewer
from deepseam.bots.review.runner_up import runner_up
from deepseam.match import Match
from deepseam.match.seats import unnamed_seats
from deepseam.rules.core import Action, Game, Rng
from deepseam.rules.registry import Rules, game_of, rules_of

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

BUDGET_FACTOR = 8
LONGEST_THOUGHT = 0.8
"""Seconds after which `hard` plays the best that it has found."""
REVIEW_SLICE = 0.4
PATIENCE = 15.0
"""Seconds after which a silent worker is taken for dead."""
MOST_FAILURES = 3

_log = logging.getLogger(__name__)


class BotFailure(Exception):
    """A bot raised an exception. The message is its traceback."""


Answer = Action | Advice | Findings


class Question(Struct, frozen=True):
    number: int
    rules: Rules
    level: str | None
    """None for a hint."""
    view: Any
    actions: list[Action]
    rng: Rng


class ReviewQuestion(Struct, frozen=True):
    number: int
    rules: Rules
    history: tuple[int, Any, list[Action]]
    """The match's seed, origin and actions."""
    findings: Findings


def _think(bot: Bot, question: Question, must_stop: Callable[[], bool] = lambda: False) -> Answer | BotFailure:
    try:
        if question.level is None:
            advice = bot.advise(question.view, question.actions, question.rng)
            return replace(advice, runner_up=runner_up(bot, question.view, question.actions, advice, question.rng))
        return bot.choose(question.level, question.view, question.actions, question.rng, must_stop)
    except Exception:
        return BotFailure(traceback.format_exc())


class _Mind:
    """A bot with its own copy of the rules, kept for as long as the questions are about one game."""

    def __init__(self) -> None:
        self._known: tuple[object, Bot] | None = None
        self._reviewing: tuple[object, Reviewer] | None = None

    def review(self, question: ReviewQuestion) -> Findings | BotFailure:
        """A slice of the work, short enough for progress to show and for the next question not to wait."""
        try:
            if self._reviewing is None or self._reviewing[0] != (question.rules, question.history):
                game, (seed, origin, actions) = game_of(question.rules), question.history
                match = Match(game, seed, unnamed_seats(game.players), origin)
                for action in actions:
                    match.play(action)
                self._reviewing = (question.rules, question.history), Reviewer(match)
            deadline = time.monotonic() + REVIEW_SLICE
            return self._reviewing[1].go_on(question.findings, lambda: time.monotonic() > deadline)
        except Exception:
            return BotFailure(traceback.format_exc())

    def decide(
        self, question: Question | ReviewQuestion, must_stop: Callable[[], bool] = lambda: False
    ) -> Answer | BotFailure:
        if isinstance(question, ReviewQuestion):
            return self.review(question)
        if self._known is None or self._known[0] != question.rules:
            bot = Bot(game_of(question.rules))
            bot.budget *= BUDGET_FACTOR
            self._known = question.rules, bot
        return _think(self._known[1], question, must_stop)


def _serve(pipe: Connection, wanted: Any) -> None:
    """The worker's whole life. The pipe closes when the parent ends, however that happens."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    mind = _Mind()

    def answer(question: Question | ReviewQuestion) -> Answer | BotFailure:
        deadline = time.monotonic() + LONGEST_THOUGHT
        return mind.decide(question, lambda: wanted.value != question.number or time.monotonic() > deadline)

    with suppress(EOFError, OSError):
        while True:
            pipe.send(answer(pipe.recv()))


class Thinker:
    """Answers one question at a time. With `inline` it decides at once, in this process, at the plain budget."""

    def __init__(self, inline: bool = False) -> None:
        self.inline = inline
        self._number = 0
        self._pending: Future[Answer | BotFailure | None] | None = None
        self._courier: ThreadPoolExecutor | None = None
        """The thread that starts the worker and waits on its pipe."""
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._wanted: Any = None
        """Shared with the worker: the number of the question still worth answering."""
        self._failures = 0
        self._stand_in = _Mind()
        self._inline_bot: Bot | None = None

    def ask(self, game: Game[Any, Any, Any], level: str | None, view: Any, actions: Sequence[Action], rng: Rng) -> None:
        """Start on a decision, or with no level on a hint, dropping any earlier question."""
        self.cancel()
        question = Question(self._number, rules_of(game), level, view, [*actions], rng)
        if self.inline:
            if self._inline_bot is None or self._inline_bot.game is not game:
                self._inline_bot = Bot(game)
            self._pending = Future()
            self._pending.set_result(_think(self._inline_bot, question))
        else:
            self._send(question)

    def ask_review(self, match: Match, findings: Findings) -> None:
        """Start on the next slice of a review, dropping any earlier question."""
        self.cancel()
        history = match.seed, match.origin, [step.action for step in match.steps]
        question = ReviewQuestion(self._number, rules_of(match.game), history, findings)
        if self.inline:
            self._pending = Future()
            self._pending.set_result(self._stand_in.review(question))
        else:
            self._send(question)

    def _send(self, question: Question | ReviewQuestion) -> None:
        self._courier = self._courier or ThreadPoolExecutor(1, "thinker")
        self._pending = self._courier.submit(self._fetch, question)

    def answer(self) -> Answer | None:
        """Given once; None while it is being decided, or if nothing was asked. Raises BotFailure if the bot did."""
        pending = self._pending
        if pending is None or not pending.done():
            return None
        self._pending = None
        answer = pending.result()
        if isinstance(answer, BotFailure):
            raise answer
        return answer

    def cancel(self) -> None:
        self._number += 1
        self._pending = None
        if self._wanted is not None:
            self._wanted.value = self._number

    def close(self) -> None:
        """End the worker. A later question starts another."""
        self.cancel()
        if self._courier is not None:
            if (worker := self._worker) is not None:
                worker[0].kill()
            self._courier.shutdown()
            self._courier = None
        self._dismiss()

    def _fetch(self, question: Question | ReviewQuestion) -> Answer | BotFailure | None:
        if question.number == self._number and self._failures < MOST_FAILURES:
            try:
                return self._from_worker(question)
            except Exception as error:
                self._dismiss()
                if question.number == self._number:
                    self._failures += 1
                    _log.warning("The bots' worker failed (%r); deciding without it.", error)
        if question.number != self._number:
            return None
        if isinstance(question, Question) and question.level == "hard":
            question = replace(question, level="normal")
        return self._stand_in.decide(question)

    def _from_worker(self, question: Question | ReviewQuestion) -> Answer | BotFailure | None:
        _, pipe = self._worker or self._hire()
        self._wanted.value = question.number
        if question.number != self._number:
            return None
        pipe.send(question)
        if not pipe.poll(PATIENCE):
            raise TimeoutError("no answer")
        answer: Answer | BotFailure = pipe.recv()
        self._failures = 0
        return answer

    def _hire(self) -> tuple[BaseProcess, Connection]:
        context = multiprocessing.get_context("spawn")
        self._wanted = context.RawValue("q", 0)
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs, self._wanted), name="deepseam-bots", daemon=True)
            process.start()
        self._worker = process, ours
        return self._worker

    def _dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            process, pipe = worker
            pipe.close()
            process.kill()
            process.join()
