"""Letting bots play a match with no window."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.bots.bot import Bot, bot_rng
from deepseam.match import Match

MOST_ACTIONS = 100_000
"""A game that runs longer is reported as unfinished."""


def autoplay(match: Match, levels: Sequence[str], limit: int = MOST_ACTIONS, budget: int | None = None) -> Match:
    """Play on, each seat at its level, until the game is over or `limit` more actions are played."""
    bot = Bot(match.game, budget)
    for _ in range(limit):
        seat = match.to_move
        if seat is None:
            break
        rng = bot_rng(match.seed, len(match.steps))
        match.play(bot.choose(levels[seat], match.view(seat), match.legal_actions(), rng))
    return match
