"""What the results say of a finished game."""

import pytest

import deepseam
from deepseam.boards import ending_of
from deepseam.bots.autoplay import autoplay
from deepseam.scenes.menus.race import chart_of
from deepseam.scenes.menus.results import Results
from tests.support.player import Player, open_app


def finished(game, **options):
    return autoplay(deepseam.new_match(game, 2, 1, {"short": True, **options}), ["normal"] * 2)


@pytest.mark.parametrize(
    ("game", "options"), [("gem-rush", {}), ("gem-rush", {"mode": "crisis", "target": 5}), ("the-mines", {})]
)
def test_the_count_of_turns_is_how_often_play_passed_on(game, options):
    match = finished(game, **options)
    begun = {match.game.turn(state) for state in match.history() if match.game.to_move(state) is not None}
    assert match.game.turns_played(match.state) == max(begun) + 1
    assert len(chart_of(match).turns) == len(begun) + 1


def test_gm18_the_turn_that_wins_gold_mine_counts():
    match = finished("gold-mine")
    ended = sum(event.kind == "ended" for step in match.steps for event in step.events)
    assert match.game.turns_played(match.state) == ended + 1 == len(chart_of(match).turns) - 1


def test_the_last_evening_of_gemstones_is_no_turn():
    match = finished("gemstones")
    begun = {state.turns for state in match.history() if state.pending and not state.evening}
    assert match.game.turns_played(match.state) == len(begun) == len(chart_of(match).turns) - 1


def test_a_round_of_the_daffodil_line_is_a_turn_for_each_seat():
    match = finished("daffodil-line")
    rounds = {state.round for state in match.history() if state.pending}
    assert match.game.turns_played(match.state) == 2 * len(rounds) == 2 * (len(chart_of(match).turns) - 1)


def test_gr6_a_crisis_that_is_stopped_counts_its_last_turn_and_shows_its_target():
    match = deepseam.new_match("gem-rush", 1, 1, {"target": 7})
    match.state.points[0] = 7
    match.play("stop")
    assert match.game.turns_played(match.state) == 1
    assert ending_of(match).other_lines() == [("Target", (7,), ())]


def test_every_leaf_marks_a_bot_that_has_a_persons_name():
    match = finished("gold-mine")
    match.seats = [deepseam.match.Seat("Ann"), deepseam.match.Seat("Bo", "blue", "easy", stand_in=True)]
    app = open_app()
    app.push(Results(app, match))
    player = Player(app)
    assert [player.table.animator.goal[f"award:{seat}"].look.placing.bot for seat in (0, 1)] == [False, True]
    player.tap("tab:scores")
    assert player.table.animator.goal["heads"].look.bots == (False, True)
    assert [runner.bot for runner in chart_of(match).runners] == [False, True]
