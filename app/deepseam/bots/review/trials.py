"""Trying moves in worlds sampled from one seat's view, the same worlds for every move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from deepseam.bots.bot import Bot
from deepseam.bots.chances import Chances
from deepseam.rules.core import Action, Rng

Line = tuple[Action, ...]
"""One seat's actions in a row, which learns nothing new before the last."""
LONGEST_TRIAL = 120


class Trials:
    """Knows a view and nothing else, so no result can depend on a secret or on what really came next."""

    def __init__(self, bot: Bot, chances: Chances, view: Any, rng: Rng) -> None:
        self._bot, self._chances, self._view, self._rng = bot, chances, view, rng
        self.work = 0
        """How many actions have been tried."""
        self.certain = not bot.game.hides_hands
        """Whether one world is as good as many: no trial so far has met a secret, a roll or a draw."""

    def run(self, lines: Sequence[Line]) -> list[list[float]]:
        """For each line, every seat's chances once it has played out, in one fresh world."""
        world, luck = self._bot.game.sample(self._view, self._rng), self._rng.fork()
        return [self._play_out(world, line, luck.copy()) for line in lines]

    def _play_out(self, world: Any, line: Line, rng: Rng) -> list[float]:
        game, settled = self._bot.game, self._chances.features.settled
        state = game.clone(world)
        for played in range(max(LONGEST_TRIAL, len(line))):
            seat = game.to_move(state)
            if seat is None or (played >= len(line) and settled(world, state)):
                break
            actions = game.legal_actions(state) if played else [line[0]]
            if played < len(line) and line[played] in actions:
                action = line[played]
            else:
                action = actions[0] if len(actions) == 1 else self._bot.brain.playout(state, seat, actions, rng)
                self.work += 1
            if any(event.barrier for event in game.apply(state, action)):
                self.certain = False
        self.work += 1
        return self._chances.of(state)
