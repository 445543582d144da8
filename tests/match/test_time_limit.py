"""A match that is ended by time: at the end of a round, on its standing."""

from collections import Counter

import pytest

from deepseam.boards import ending_of
from deepseam.bots import Bot, bot_rng
from deepseam.match import load, new_match
from deepseam.rules.core import TIME, IllegalAction
from deepseam.rules.gold_mine.mine import ENTRANCE
from deepseam.rules.registry import GAMES

TABLES = [(game, 3, {}) for game in GAMES] + [
    ("gold-mine", 4, {"alliances": True}),
    ("gem-rush", 2, {"mode": "crisis"}),
]


def play(match, moves=10_000):
    bot = Bot(match.game)
    while moves and not match.over:
        rng, moves = bot_rng(match.seed, len(match.steps)), moves - 1
        match.play(bot.choose("easy", match.view(match.to_move), match.legal_actions(), rng))
    return match


def stopped(game, players, options, moves=25):
    match = play(new_match(game, players, 3, options), moves)
    match.call_time()
    return play(match)


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_time_ends_a_game_with_its_round_and_the_save_opens(game, players, options, tmp_path):
    match = stopped(game, players, options)
    assert match.stopped and match.result.ending == TIME and match.to_move is None and not match.legal_actions()
    assert match.game.rounds(match.state) == match.game.rounds(match.state_after(25)) + 1
    assert match.game.rounds(match.state_after(len(match.steps) - 1)) < match.game.rounds(match.state)
    with pytest.raises(IllegalAction):
        match.play(match.game.legal_actions(match.state)[0])
    with pytest.raises(IllegalAction, match="time is up"):
        match.undo()
    match.save(tmp_path / "game.json")
    opened = load(tmp_path / "game.json")
    assert (opened.result, opened.steps, opened.history_lost) == (match.result, match.steps, False)
    assert not opened.branch(len(opened.steps)).over

    ending = ending_of(opened)
    assert ending.verdict().startswith("Time ran out") and len(ending.awards()) == players
    if lines := ending.score_lines():
        assert tuple(map(sum, zip(*(line.figures for line in lines), strict=True))) == ending.total().figures


@pytest.mark.parametrize("game", ["gold-mine", "gem-rush", "the-mines"])
def test_every_seat_has_had_as_many_turns(game):
    match = stopped(game, 3, {})
    openers = {}
    for state in match.history():
        openers.setdefault(match.game.turn(state), match.game.to_move(state))
    turns = Counter(list(openers.values())[:-1])
    assert len(turns) == 3 and len(set(turns.values())) == 1


def test_gold_counts_by_team_and_with_the_quota_the_way_home_decides():
    match = play(new_match("gold-mine", 4, 3, {"alliances": True}), 40)
    game, state = match.game, match.state
    state.held = [(0,) * count for count in (3, 2, 0, 2)]
    assert game.result_now(state).winners == (1, 3)
    away = next(place for place, steps in game.mine(state.laid).distances(ENTRANCE).items() if steps)
    state.held = [(0,) * count for count in (game.full_quota, game.full_quota + 2, 0, 0)]
    state.miners = [ENTRANCE, away, away, away]
    assert game.result_now(state).winners == (0, 2)


def test_the_crystal_beats_any_number_of_chambers():
    match = new_match("the-mines", 3, 3)
    match.state.discoveries = [9, 0, 9]
    assert match.game.result_now(match.state).winners == (0, 2)
    match.state.carrier = 1
    assert match.game.result_now(match.state).winners == (1,)


def test_a_crisis_is_won_by_being_on_course():
    match = new_match("gem-rush", 2, 3, {"mode": "crisis", "target": 45})
    game, state = match.game, match.state
    state.burnt = tuple(range(len(game.cards) // 3))
    due = -(-45 * len(state.burnt) // len(game.cards))
    state.points = [due - 1, 0]
    assert game.result_now(state).winners == ()
    state.points = [due - 1, 1]
    assert game.result_now(state).winners == (0, 1)


def test_a_gem_kept_for_tomorrow_is_not_lost():
    match = new_match("gemstones", 3, 3)
    before = match.game.result_now(match.state).scores
    match.state.dwarfs[1].chest = ["diamond"]
    assert match.game.result_now(match.state).scores[1] > before[1]
