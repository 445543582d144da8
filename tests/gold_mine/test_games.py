"""Whole games, and the bots.

After a deliberate change to the rules, store a new playthrough with: python -m tests.gold_mine.test_games
"""

from pathlib import Path

import pytest

import deepseam
from deepseam.boards import board_type
from deepseam.bots import Bot
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Rng
from deepseam.rules.gold_mine import ENTRANCE
from tests.gold_mine.support import Table

STORED = Path(__file__).with_name("playthrough.txt")


def playthrough():
    match, rng = deepseam.new_match("gold-mine", 3, 11, {"mud_puddles": True}), Rng(11)
    lines = []
    while not match.over and len(match.steps) < 400:
        action = rng.choice(match.legal_actions())
        lines.append(f"{match.to_move}: {action}")
        lines += [f"    {event.kind} {event.seat} {event.data}" for event in match.play(action)]
    return lines


def test_a_seed_gives_the_stored_game():
    for line, stored in zip(playthrough(), STORED.read_text().splitlines(), strict=True):
        assert line == stored


@pytest.mark.parametrize(("players", "quota"), [(2, 10), (4, 7), (6, 5)])
def test_gm18_normal_games_end_at_the_entrance_with_scores_that_recount(players, quota):
    for seed in range(2):
        match, scores = autoplay(deepseam.new_match("gold-mine", players, seed), ["normal"] * players), [0] * players
        for event in (event for step in match.steps for event in step.events):
            if event.kind == "took":
                scores[event.seat] += 1
            elif event.kind == "placed":
                scores[event["loser"]] -= 1
        (winner,) = match.result.winners
        assert match.result.scores == tuple(scores) and match.result.ending == "GM-18"
        assert scores[winner] >= quota and match.view(None).miners[winner] == ENTRANCE


@pytest.mark.parametrize(("weak", "games", "share"), [("random", 10, 0.9), ("easy", 40, 0.65)])
def test_normal_beats_the_lower_levels(weak, games, share):
    matches = [autoplay(deepseam.new_match("gold-mine", 2, seed), ["normal", weak]) for seed in range(games)]
    assert sum(match.result.winners == (0,) for match in matches) >= share * games


def test_hard_finishes_a_game_with_every_optional_rule():
    options = dict.fromkeys(("alliances", "five_tiles", "mud_puddles", "short"), True)
    match = autoplay(deepseam.new_match("gold-mine", 4, 0, options), ["hard", "normal"] * 2, 2000, budget=30)
    assert len(match.result.winners) == 2


def advice(table):
    return Bot(table.game).advise(table.view, table.game.legal_actions(table.state), Rng(0))


def test_the_hint_for_a_drawn_chamber_lays_it_alongside_steps_in_and_takes():
    table = Table(("N E W", 0, 1), ("N S", 0, -1), ("N S", 0, -2))
    table.state.miners[0] = (0, -2, 0)
    tile = table.draw("gold N")
    hint = advice(table)
    assert [str(action) for action in hint.plan[:3]] == [f"lay {tile} 0 -3 2", "walk 0 -3 0", "take"]
    assert hint.reason.code == "gold-beside-you"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_takes_a_win(level):
    table = Table(("N S", 0, 1), ("gold N S", 0, 2))
    table.state.miners[0] = (0, 1, 0)
    table.hold(0, 10)
    table.roll(3)
    assert str(Bot(table.game).choose(level, table.view, table.game.legal_actions(table.state), Rng(0))) == "walk 0 0 0"


def test_bots_leave_hurrying_the_opening_to_people_and_give_reasons_that_have_words():
    match = deepseam.new_match("gold-mine", 2, 3)
    bot, board, codes = Bot(match.game), board_type("gold-mine")(match.game), set()
    while not match.over:
        hint = bot.advise(match.view(match.to_move), match.legal_actions(), Rng(0))
        assert hint.plan[0].verb != "lay-rest"
        codes.add(hint.reason.code)
        assert board.explain_reason(hint.reason, "AB")
        match.play(hint.plan[0])
    assert len(codes) > 10


if __name__ == "__main__":
    STORED.write_text("\n".join(playthrough()) + "\n")


def test_the_hint_for_a_chamber_laid_far_away_does_not_call_it_useless():
    match, hints = deepseam.new_match("gold-mine", 4, 1), set()
    bot, board = Bot(match.game), board_type("gold-mine")(match.game)
    while not match.over:
        hint = bot.advise(match.view(match.to_move), match.legal_actions(), Rng(len(match.steps)))
        if hint.plan[0].verb == "lay" and match.game.tiles[hint.plan[0].args[0]].kind == "gold":
            hints.add(board.explain_reason(hint.reason, "ABCD"))
        match.play(hint.plan[0])
    assert "No space where this tile fits helps you now, so this one will do." in hints
