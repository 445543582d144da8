"""The opponents, and small samples of the measured figures."""

from statistics import median

import pytest

import deepseam
from deepseam.boards.gem_rush import words
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from tests.gem_rush.staging import at_door, door


def played(levels, seed, **options):
    return autoplay(deepseam.new_match("gem-rush", len(levels), seed, options), levels)


def test_a_hint_walks_to_the_better_door_and_says_why():
    table = at_door("O", 0, "OP ES")
    table.lay("quarry", (0, 1), doors=[door(), door("OPES", 4), None, None])
    advice = Bot(table.game).advise(table.view, table.game.legal_actions(table.state), Rng(0))
    assert [str(action) for action in advice.plan[:2]] == ["step south", "build east"]
    assert (advice.reason.code, advice.reason.values["points"]) == ("head-for-door", 4)


def test_every_reason_given_has_words():
    listed = set(words._REASONS)
    match = deepseam.new_match("gem-rush", 3, 1, {"mode": "crisis", "skills": "chaos-magic"})
    brain = Bot(match.game).brain
    while not match.over:
        assert {rating.reason.code for rating in brain.rate(match.view(match.to_move), match.legal_actions())} <= listed
        autoplay(match, ["normal"] * 3, limit=1)


@pytest.mark.parametrize(("rival", "least"), [("random", 9), ("easy", 7)])
def test_normal_beats_the_weaker_levels(rival, least):
    assert sum(played(["normal", rival], seed).result.winners == (0,) for seed in range(10)) >= least


@pytest.mark.parametrize(("players", "rounds"), [(2, range(8, 15)), (5, range(6, 11))])
def test_gr5_the_length_of_a_rush(players, rounds):
    assert median(played(["normal"] * players, seed).state.turns // players for seed in range(7)) in rounds


def test_gr6_three_normal_bots_mostly_win_a_beginners_crisis():
    assert sum(bool(played(["normal"] * 3, seed, mode="crisis").result.winners) for seed in range(15)) >= 12


def test_hard_outscores_normal_in_a_crisis():
    hard, normal = (
        sum(played([level] * 3, seed, mode="crisis").result.scores[0] for seed in range(3))
        for level in ("hard", "normal")
    )
    assert hard > normal
