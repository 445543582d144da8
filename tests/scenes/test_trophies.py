"""Every trophy can be won, and none is handed to everyone."""

from functools import cache

import pytest

import deepseam
from deepseam.boards.honours import MILESTONES, Deeds, honours_of
from deepseam.bots.bot import Bot, bot_rng
from deepseam.rules.registry import GAMES
from deepseam.storage.profiles import Part, Played
from deepseam.storage.records import record_of

MOST_GAMES = 60
PLAIN = 2, (), "", ""
CHASES = {
    "duellist": (4, (), "", ""),
    "mole": (4, (), "", ""),
    "honest-gold": (2, (("short", True),), "", "challenge"),
    "champion": (4, (), "fight", ""),
    "fireproof": (2, (("mode", "crisis"), ("target", 55)), "", ""),
}
"""The players, the options, a verb that all choose whenever they can, and one that the first seat never does."""


@cache
def game_played(game, seed, players, options, loved, shunned):
    match = deepseam.new_match(game, players, seed, dict(options))
    bot = Bot(match.game)
    while (seat := match.to_move) is not None:
        allowed = [action for action in match.legal_actions() if seat or action.verb != shunned]
        wanted = [action for action in allowed if action.verb == loved] or allowed
        match.play(bot.choose("normal", match.view(seat), wanted, bot_rng(seed, len(match.steps))))
    return [Deeds(match, seat) for seat in range(players)]


@pytest.mark.parametrize(
    ("game", "trophy"),
    [pytest.param(game, each, id=each.key) for game in GAMES for each in honours_of(game).achievements],
)
def test_a_games_trophy_is_won_by_some_and_missed_by_others(game, trophy):
    outcomes = set()
    for seed in range(MOST_GAMES):
        outcomes |= {trophy.earned(deeds) for deeds in game_played(game, seed, *CHASES.get(trophy.key, PLAIN))}
        if len(outcomes) == 2:
            break
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("key", "games"), [("old-hand", 25), ("all-rounder", len(GAMES)), ("giant-killer", 3), ("regular", 5)]
)
def test_a_milestone_is_reached_with_its_last_game(key, games):
    milestone = next(each for each in MILESTONES if each.key == key)
    parts = Part("red", "ida", "Ann", "ann", won=True), Part("blue", "bram", bot="hard")
    played = [
        Played(
            id=f"g{number}",
            game=GAMES[number % len(GAMES)],
            ended=number,
            challenge=f"2030-01-{number + 1:02}" if key == "regular" else "",
            parts=parts,
        )
        for number in range(games)
    ]
    before, after = (milestone.progress(record_of(each, "ann")) for each in (played[:-1], played))
    assert before < milestone.goal == after
