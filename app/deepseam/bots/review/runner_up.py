"""The next best move after a hint's, and how close it comes."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from deepseam.bots.bot import Advice, Bot, Closeness, RunnerUp
from deepseam.bots.brain import ranked
from deepseam.bots.chances import Chances
from deepseam.bots.review.trials import Trials
from deepseam.rules.core import Action, Rng

OF_A_REVIEW = 1 / 120
"""The work for one hint."""
FEWEST_WORLDS, MOST_WORLDS = 4, 100
CLOSE, BEHIND = 0.015, 0.04
"""The most chance of winning that a move of that closeness gives up, in an even game."""


def runner_up(bot: Bot, view: Any, actions: Sequence[Action], advice: Advice, rng: Rng) -> RunnerUp | None:
    """None if there is no other move. One that only does the advised things in another order is no other."""
    chances, game = Chances(bot.game), bot.game
    plans = (bot.plan(view, each.action, rng) for each in ranked(bot.brain.rate(view, actions))[1:])
    plan = next((plan for plan in plans if set(plan) != set(advice.plan)), None)
    if plan is None:
        return None
    seat, trials = game.to_move(game.sample(view, rng)) or 0, Trials(bot, chances, view, rng)
    allowance = chances.features.review_work * OF_A_REVIEW
    worlds = [trials.run([advice.plan, plan])]
    while not trials.certain and len(worlds) < (MOST_WORLDS if trials.work < allowance else FEWEST_WORLDS):
        worlds.append(trials.run([advice.plan, plan]))
    first, second = (fmean(each[seat] for each in line) for line in zip(*worlds, strict=True))
    middle = (first + second) / 2
    gap = (first - second) / max(0.25, 4 * middle * (1 - middle))  # Or in a lopsided game all moves would be alike.
    closeness: Closeness = "close" if gap < CLOSE else "behind" if gap < BEHIND else "far"
    return RunnerUp(plan, closeness)
