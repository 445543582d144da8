"""Going through a game move by move, for a fixed amount of work, so that a game always gets the same review."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from deepseam.bots.bot import Bot
from deepseam.bots.chances import Chances
from deepseam.bots.review.choice import Judgement
from deepseam.bots.review.findings import Findings, Mistake, Review, Stroke, summed_up
from deepseam.bots.review.luck import luck_of, luck_of_deal
from deepseam.language import _
from deepseam.match import Match, Step
from deepseam.rules.core import Rng

FOR_LUCK = 0.3
"""The share of the work that goes into luck."""
RESERVE = 0.2
"""The share of the work for choices that may be used ahead of time, and again the share that may be overdrawn."""
GUESSES = 10
MOST_SHARES = 6
"""A move that the hint would not have given may take the work of so many."""


def why_no_review(match: Match) -> str:
    """Empty if the game can be reviewed."""
    if not match.over:
        return _("This game is not finished yet. Only a finished game can be reviewed.")
    if not match.steps:
        return _("The moves of this game are lost, so there is nothing to review.")
    return ""


class Reviewer:
    def __init__(self, match: Match, work: int | None = None) -> None:
        self.match = match
        self._bot, self._chances = Bot(match.game), Chances(match.game)
        work = self._chances.features.review_work if work is None else work
        self._surprises = _surprises_in(match)
        self._turns = [match.game.turn(state) for state in match.history()]
        self._moves = _moves_of(match, self._surprises, self._turns)
        self._for_choices = work * (1 - FOR_LUCK)
        self._for_a_stroke = work * FOR_LUCK / max(1, len(self._surprises))

    def go_on(self, findings: Findings, must_stop: Callable[[], bool] = lambda: False) -> Findings:
        """Through one more move at least, and on to the end unless told to stop."""
        match, state = self.match, self.match.state_after(findings.steps)
        if not findings.steps and match.origin is None:
            findings = replace(findings, deal=tuple(luck_of_deal(self._chances, state, self._rng("deal", 0))))
        for number, move in enumerate(self._moves, 1):
            if move.start < findings.steps:
                continue
            findings = self._judge(findings, state, move, number)
            for count in move:
                step = match.steps[count]
                if count in self._surprises:
                    rng = self._rng("luck", count)
                    gains = luck_of(self._bot, self._chances, state, step.action, self._for_a_stroke, rng)
                    findings = replace(findings, strokes=(*findings.strokes, Stroke(count, gains)))
                match.game.apply(state, step.action)
            findings = replace(findings, steps=move.stop)
            if must_stop():
                break
        return findings

    def _rng(self, purpose: str, count: int) -> Rng:
        return Rng.of(self.match.seed, "review", purpose, count)

    def _judge(self, findings: Findings, state: Any, move: range, number: int) -> Findings:
        """Work that one move leaves over goes to the next. Those that the hint would not have given come first."""
        share, reserve = self._for_choices / len(self._moves), self._for_choices * RESERVE
        credit = share * number + reserve - findings.work
        if credit < -reserve:
            return replace(findings, unjudged=findings.unjudged + 1)
        actions = tuple(self.match.steps[count].action for count in move)
        judgement = Judgement(self._bot, self._chances, state, move.start, actions, self._rng("choice", move.start))
        if judgement.hinted:
            mistake = judgement.mistake(2 * share) if credit > reserve / 2 else None
        else:
            mistake = judgement.mistake(min(credit / 4, MOST_SHARES * share))
        mistakes = self._with(findings.mistakes, mistake) if mistake else findings.mistakes
        return replace(findings, work=findings.work + judgement.work, mistakes=mistakes)

    def _with(self, mistakes: tuple[Mistake, ...], new: Mistake) -> tuple[Mistake, ...]:
        """A move is judged as if hints were followed for the rest of the turn. So where they were, a later improvement
        is another way to better the same turn, often the same chance missed again, and only the greater counts."""
        seat = new.seat
        old = next((each for each in reversed(mistakes) if each.seat == seat), None)
        if old is None or not new.hinted or self._turns[old.step] != self._turns[new.step]:
            return (*mistakes, new)
        if not self._surprises.isdisjoint(range(old.step, new.step)):
            return (*mistakes, new)
        if old.hinted and new.gains[seat] < old.gains[seat]:
            return (*(each for each in mistakes if each is not old), new)
        return mistakes


def _surprises_in(match: Match) -> set[int]:
    """The steps whose outcome their seat could not foresee. Showing a card of one's own is none."""
    game, rng, surprises = match.game, Rng.of(match.seed, "review", "surprises"), set()
    for count, (step, state) in enumerate(zip(match.steps, match.history(), strict=False)):
        if step.barrier:
            view, seen = game.view(state, step.seat), step.seen_by(step.seat)
            guesses = (game.apply(game.sample(view, rng), step.action) for _ in range(GUESSES))
            if any(Step(step.seat, step.action, events).seen_by(step.seat) != seen for events in guesses):
                surprises.add(count)
    return surprises


def _moves_of(match: Match, surprises: set[int], turns: list[int]) -> list[range]:
    """The steps of each move: one seat's actions in a row, within a turn, up to a surprise."""
    movers = list(zip([*(step.seat for step in match.steps), match.to_move], turns, strict=True))
    ends = [count + 1 for count in range(len(match.steps)) if count in surprises or movers[count] != movers[count + 1]]
    return list(map(range, [0, *ends], ends))


def review(match: Match, work: int | None = None) -> Review:
    """The whole review at once. `work` is about how many actions it may try."""
    return summed_up(Reviewer(match, work).go_on(Findings()), Chances(match.game).by_turn(match))
