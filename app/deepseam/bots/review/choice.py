"""A move against the best that its seat had, on what that seat knew.

A move is all of one seat's actions in a row up to a roll or a draw, so neither their order nor their number counts.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from deepseam.bots.bot import Advice, Bot
from deepseam.bots.brain import Rating, ranked
from deepseam.bots.chances import Chances
from deepseam.bots.review.findings import Mistake
from deepseam.bots.review.trials import Line, Trials
from deepseam.bots.search import standard_error
from deepseam.rules.core import Rng

RIVALS = 3
MOST_WORLDS = 160
SURE = 2.5
"""By how many standard errors a move must be worse, to be an error."""
LEAST_LOSS = 0.01
"""A smaller difference is more than the measure can tell, however many worlds agree on it."""
LEAST_HINTED_LOSS = 0.03
"""The same for a move that the hint would have given, which has a second opinion on its side."""
ALIKE = 0.005


class Rival(NamedTuple):
    """Another action at one point of a move."""

    at: int
    rating: Rating
    lead: float
    """By how much it is rated above the action played."""
    view: Any


class Judgement:
    """Of one move, which began in `state` after `step` actions."""

    def __init__(self, bot: Bot, chances: Chances, state: Any, step: int, move: Line, rng: Rng) -> None:
        seat = bot.game.to_move(state)
        assert seat is not None
        self._bot, self._seat, self._step, self._move, self._rng = bot, seat, step, move, rng
        self._fewest = chances.features.fewest_worlds
        self._trials = Trials(bot, chances, bot.game.view(state, seat), rng)
        rivals = sorted(self._rivals_from(bot.game.clone(state)), key=lambda rival: -rival.lead)
        preferred = [rival for rival in rivals if rival.lead > 1e-9]
        self.hinted = not preferred
        """Whether a hint would have given this move."""
        first = min(preferred, key=lambda rival: rival.at, default=None)
        self._rivals = [first, *(rival for rival in preferred if rival is not first)] if first else rivals
        del self._rivals[RIVALS:]

    @property
    def work(self) -> int:
        return len(self._move) + self._trials.work

    def _rivals_from(self, state: Any) -> list[Rival]:
        game, rivals = self._bot.game, []
        for at, action in enumerate(self._move):
            if len(actions := game.legal_actions(state)) > 1:
                view = game.view(state, self._seat)
                ratings = ranked(self._bot.brain.rate(view, actions))
                par = next((each.score for each in ratings if each.action == action), ratings[-1].score - 1)
                others = [each for each in ratings if each.action != action][:2]
                rivals += [Rival(at, each, each.score - par, view) for each in others]
            game.apply(state, action)
        return rivals

    def mistake(self, allowance: float) -> Mistake | None:
        """The likeliest rival is picked in some worlds and measured in others, so a fluke cannot count twice."""
        if not self._rivals:
            return None
        if allowance <= 0:
            del self._rivals[1:]
        trials, seat = self._trials, self._seat
        least = LEAST_HINTED_LOSS if self.hinted else LEAST_LOSS
        rival, gains = self._likeliest(allowance / 4)
        if self.hinted and gains[seat] > -least / 2:
            return None
        if not trials.certain:
            samples = self._measured(rival, allowance, least)
            gains = [fmean(each) for each in zip(*samples, strict=True)]
            if gains[seat] + SURE * standard_error([each[seat] for each in samples]) >= 0:
                return None
        if gains[seat] > -least:
            return None
        plan = self._bot.plan(rival.view, rival.rating.action, self._rng)
        return Mistake(self._step + rival.at, seat, gains, Advice(plan, rival.rating.reason), self.hinted)

    def _line(self, rival: Rival) -> Line:
        return (*self._move[: rival.at], rival.rating.action)

    def _likeliest(self, allowance: float) -> tuple[Rival, list[float]]:
        """With what the move made gained against it. Of rivals that do alike, the one that parts from it last."""
        trials, lines = self._trials, [self._move, *map(self._line, self._rivals)]
        worlds = [trials.run(lines)]
        while not trials.certain and trials.work < allowance and len(worlds) < MOST_WORLDS // 8:
            worlds.append(trials.run(lines))
        made, *means = ([fmean(each) for each in zip(*line, strict=True)] for line in zip(*worlds, strict=True))
        top = max(mean[self._seat] for mean in means)
        alike = [pair for pair in zip(self._rivals, means, strict=True) if pair[1][self._seat] >= top - ALIKE]
        rival, mean = max(alike, key=lambda pair: (pair[0].at, pair[0].lead))
        return rival, _apart(made, mean)

    def _measured(self, rival: Rival, allowance: float, least: float) -> list[list[float]]:
        """What the move gained against the rival in each of many worlds. Only an acquittal ends this early."""
        samples: list[list[float]] = []
        while len(samples) < self._fewest or (len(samples) < MOST_WORLDS and self._trials.work < allowance):
            samples.append(_apart(*self._trials.run([self._move, self._line(rival)])))
            if not len(samples) % 4:
                own = [each[self._seat] for each in samples]
                doubt = standard_error(own) + (least / 2 if len(own) < self._fewest else 0)
                if fmean(own) - doubt > -least:
                    break
        return samples


def _apart(made: Sequence[float], other: Sequence[float]) -> list[float]:
    return [ours - theirs for ours, theirs in zip(made, other, strict=True)]
