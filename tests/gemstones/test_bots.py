"""The opponents and their hints."""

import pytest

import deepseam
from deepseam.boards.gemstones.words import REASONS
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from deepseam.rules.gemstones import DayScore
from tests.gemstones.support import play, random_steps, stage


def hint(match):
    advice = Bot(match.game).advise(match.view(match.to_move), match.legal_actions(), Rng(0))
    return str(advice.plan[0]), advice.reason.code


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"carts": ["diamond ruby ruby"]}, ("mine", "safe-draw")),
        ({"carts": ["topaz obsidian"]}, ("mine", "worth-the-risk")),
        ({"carts": ["diamond ruby ruby obsidian"]}, ("leave", "too-risky")),
        ({"carts": ["diamond ruby ruby obsidian"], "tokens": [0]}, ("mine", "token-covers")),
        ({"carts": ["diamond topaz ruby ruby obsidian"]}, ("leave", "claim-request")),
        ({"carts": ["obsidian", "diamond obsidian"], "hands": ["hot-rock"]}, ("play hot-rock 1", "cause-accident")),
        (
            {"carts": ["", "topaz", "diamond ruby"], "hands": ["finders-keepers"], "players": 3},
            ("play finders-keepers 2", "rob-rival"),
        ),
    ],
)
def test_normal_weighs_the_odds_and_says_why(position, expected):
    assert hint(stage(**position)) == expected


def test_normal_defends_a_rich_cart():
    match = stage(["", "diamond ruby"], ["finders-keepers", "caught-you"], advanced=True)
    play(match, "play finders-keepers 1")
    assert hint(match) == ("react caught-you", "block-card")
    match = stage(["diamond ruby obsidian"], tokens=[0])
    play(match, "mine", draws="obsidian")
    assert hint(match) == ("spend", "avert-accident")


def test_normal_keeps_a_spare_gem_but_does_not_break_a_bonus():
    match = stage(["topaz topaz topaz sapphire sapphire emerald"])
    play(match, "leave", "leave")
    assert hint(match) == ("keep emerald", "keep-gem")
    play(match, "keep emerald")
    assert hint(match) == ("trade", "sell-now")


@pytest.mark.parametrize(("gems", "rival", "choice"), [("diamond ruby ruby", 25, "mine"), ("ruby topaz", 3, "leave")])
def test_hard_plays_the_last_day_for_the_win_and_not_for_points(gems, rival, choice):
    match = stage([f"{gems} obsidian"], short=True, first=2)
    state = match.state
    state.requests += (state.request_deck.pop(0),)
    state.dwarfs[0].days, state.dwarfs[1].days = (DayScore(), DayScore()), (DayScore(trade=rival), DayScore())
    play(match, "leave")
    bot, view, actions = Bot(match.game), match.view(0), match.legal_actions()
    assert str(bot.choose("hard", view, actions, Rng(0))) == choice
    assert str(bot.choose("normal", view, actions, Rng(0))) != choice


def test_every_reason_has_a_sentence():
    match = deepseam.new_match("gemstones", 4, 3, {"advanced": True})
    brain, codes = Bot(match.game).brain, set()
    for _ in random_steps(match, 3):
        if not match.over:
            codes |= {each.reason.code for each in brain.rate(match.view(match.to_move), match.legal_actions())}
    assert len(codes) > 15
    assert codes <= set(REASONS)


@pytest.mark.parametrize(("rival", "games", "share"), [("random", 30, 0.9), ("easy", 100, 0.65)])
def test_normal_beats_the_weaker_levels(rival, games, share):
    wins = 0
    for seed in range(games):
        levels = [rival, "normal"] if seed % 2 else ["normal", rival]
        wins += autoplay(deepseam.new_match("gemstones", 2, seed), levels).result.winners == (seed % 2,)
    assert wins >= share * games
