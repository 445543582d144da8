"""The four levels of opponent, and the hint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct

from deepseam.bots.brain import Brain, Reason, best
from deepseam.bots.search import search
from deepseam.rules.core import Action, Game, Rng
from deepseam.rules.registry import module_of

LONGEST_PLAN = 12


Closeness = Literal["close", "behind", "far"]


class RunnerUp(Struct, frozen=True):
    """The next best move."""

    plan: tuple[Action, ...]
    closeness: Closeness


class Advice(Struct, frozen=True):
    plan: tuple[Action, ...]
    """The action to play, then those that the same seat would follow it with before anything is revealed."""
    reason: Reason
    runner_up: RunnerUp | None = None


def bot_rng(seed: int, actions_played: int) -> Rng:
    """A bot's own generator for one decision, so that a resumed game goes on as the unbroken one would."""
    return Rng.of(seed, "bot", actions_played)


class Bot:
    """Decides for any seat of one game, at any level, from that seat's view and legal actions."""

    def __init__(self, game: Game[Any, Any, Any], budget: int | None = None) -> None:
        self.game = game
        self.brain: Brain[Any, Any, Any] = module_of("bots", game.id).BRAIN(game)
        self.budget = self.brain.budget if budget is None else budget

    def choose(
        self,
        level: str,
        view: Any,
        actions: Sequence[Action],
        rng: Rng,
        must_stop: Callable[[], bool] = lambda: False,
    ) -> Action:
        if len(actions) == 1:
            return actions[0]
        if level == "random":
            return rng.choice(actions)
        if level == "easy":
            return self.brain.beginner(view, actions, rng)
        if level == "hard":
            return search(self.brain, view, actions, rng, self.budget, must_stop).action
        return best(self.brain.rate(view, actions)).action

    def advise(self, view: Any, actions: Sequence[Action], rng: Rng) -> Advice:
        """What `normal` would do, and what weighed most."""
        first = best(self.brain.rate(view, actions))
        return Advice(self.plan(view, first.action, rng), first.reason)

    def plan(self, view: Any, first: Action, rng: Rng) -> tuple[Action, ...]:
        """An action, and those that `normal` would follow it with before anything is revealed."""
        game = self.game
        state = game.sample(view, rng)
        seat, plan = game.to_move(state), [first]
        while len(plan) < LONGEST_PLAN:
            if any(event.barrier for event in game.apply(state, plan[-1])) or game.to_move(state) != seat:
                break
            plan.append(self.choose("normal", game.view(state, seat), game.legal_actions(state), rng))
        return tuple(plan)
