"""The conformance checks, shown a planted leak."""

import random
from types import SimpleNamespace

import msgspec
import pytest

from deepseam.bots import Advice, Bot, Reason
from deepseam.rules.core import Rng
from deepseam.rules.registry import game_type
from tests.support.conformance import _holds_generator, conform

GAME = "gold-mine"


class Holder(msgspec.Struct):
    held: object


@pytest.mark.parametrize("cache", ["on the game", "on its class"])
def test_a_hint_that_reads_a_cache_of_the_real_state_is_caught(cache, monkeypatch, tmp_path):
    rules = game_type(GAME)
    view, advise = rules.view, Bot.advise

    def remembering(game, state, seat):
        holder = game if cache == "on the game" else rules
        holder.last_stack = list(state.stack)
        return view(game, state, seat)

    def peeking(bot, *arguments):
        reason = Reason("next-tiles", {"tiles": bot.game.last_stack})
        return Advice(advise(bot, *arguments).plan, reason)

    monkeypatch.setattr(rules, "last_stack", [], raising=False)
    monkeypatch.setattr(rules, "view", remembering)
    monkeypatch.setattr(Bot, "advise", peeking)
    with pytest.raises(AssertionError, match="a hint leaks"):
        conform(GAME, 2, {}, 0, tmp_path)


@pytest.mark.parametrize(
    "hide",
    [
        lambda secret: [0, 1, 2, secret],
        lambda secret: {"dice": secret},
        lambda secret: ((), (), {1: [Holder(secret)]}),
        lambda secret: SimpleNamespace(dice=secret),
    ],
)
def test_a_generator_is_found_wherever_a_view_holds_it(hide):
    assert _holds_generator(Holder(hide(Rng(1)))) and _holds_generator(Holder(hide(random.Random(1))))
    assert not _holds_generator(Holder(hide("dice")))
