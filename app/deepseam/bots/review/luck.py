"""What chance gave, against what it gives on average."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

from deepseam.bots.bot import Bot
from deepseam.bots.chances import Chances
from deepseam.rules.core import Action, Rng

FEWEST_THROWS, MOST_THROWS = 4, 48
DEALS = 24
LONGEST_SEQUEL = 8


def luck_of_deal(chances: Chances, start: Any, rng: Rng) -> list[float]:
    """The first hands and who begins, against other set-ups of the same game."""
    return _over(chances.of(start), (chances.of(chances.game.start(rng.below(1 << 62))) for _ in range(DEALS)))


def luck_of(bot: Bot, chances: Chances, state: Any, action: Action, allowance: float, rng: Rng) -> list[float]:
    """By seat. The action is played again and again with the dice, bags and decks drawn afresh.

    What really came is valued just as those are, so luck averages zero however good or bad the measure is.
    """
    game, seat = bot.game, bot.game.to_move(state)
    sequel, known = rng.fork(), dict[str, tuple[list[float], int]]()

    def outcome(world: Any) -> tuple[list[float], int]:
        happened = repr(game.apply(world, action))
        if happened not in known:
            known[happened] = _made_use_of(bot, chances, world, seat, sequel.copy())
        return known[happened]

    _, work = outcome(chances.features.reshuffled(state, rng))
    throws = max(FEWEST_THROWS, min(MOST_THROWS, int(allowance / work)))
    others = [outcome(chances.features.reshuffled(state, rng))[0] for _ in range(throws)]
    return _over(outcome(game.clone(state))[0], others)


def _made_use_of(bot: Bot, chances: Chances, state: Any, seat: int | None, rng: Rng) -> tuple[list[float], int]:
    """The chances once a seat has done what it can with a roll or a draw, short of the next; and the work taken."""
    game, turn, work = bot.game, bot.game.turn(state), 1
    while seat is not None and game.to_move(state) == seat and game.turn(state) == turn and work <= LONGEST_SEQUEL:
        actions, after = game.legal_actions(state), game.clone(state)
        action = actions[0] if len(actions) == 1 else bot.brain.playout(state, seat, actions, rng)
        work += 1
        if any(event.barrier for event in game.apply(after, action)):
            break
        state = after
    return chances.of(state), work


def _over(real: Sequence[float], others: Iterable[Sequence[float]]) -> list[float]:
    return [chance - fmean(usual) for chance, *usual in zip(real, *others, strict=True)]
