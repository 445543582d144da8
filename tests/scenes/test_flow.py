"""Turns flow: few gestures, ends that come by themselves, and no waiting for bots."""

from statistics import median

import pytest

import deepseam
from deepseam.boards.gold_mine.board import GoldMineBoard
from deepseam.bots.autoplay import autoplay
from deepseam.rules.core import Action, Rng
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.pacing import SECOND_THOUGHTS
from deepseam.session import Session
from tests.session.support import HIDING, play_one, sensible, short_match
from tests.support.conformance import support_for
from tests.support.gestures import gestures_by_kind, kinds_of_turn
from tests.support.player import play_for_mover, sit_down

SIZE = 1280, 720


def before_run(seats, *verbs):
    """A game of Gold Mine in which the first seat is about to play these verbs, and the actions that do so."""
    whole = autoplay(deepseam.new_match("gold-mine", seats=seats, seed=1), ["normal"] * 2, 150)
    steps = [(step.seat, step.action.verb) for step in whole.steps]
    at = next(at for at in range(len(steps)) if steps[at : at + len(verbs)] == [(0, verb) for verb in verbs])
    return whole.branch(at + 1), [step.action for step in whole.steps[at + 1 : at + len(verbs)]]


@pytest.mark.parametrize("game_id", list(filter(kinds_of_turn, GAMES)))
def test_the_median_turn_takes_few_gestures(game_id):
    counts = gestures_by_kind(game_id)
    for kind, (limit, _is_one) in kinds_of_turn(game_id).items():
        assert len(counts[kind]) >= 5 and 1 <= median(counts[kind]) <= limit, (kind, counts[kind])


def test_walking_onto_gold_takes_it_and_one_undo_takes_back_both():
    """GM-14."""
    match, (walk, take) = before_run("Ann,Bo", "roll", "walk", "take")
    player, played = sit_down(match, size=SIZE), len(match.steps)
    assert player.follow([walk]) == 1
    assert [step.action for step in match.steps[played:]] == [walk, take]
    player.tap("undo")
    assert len(match.steps) == played


def test_a_forced_end_joins_the_gesture_waits_for_second_thoughts_and_stays_undone(monkeypatch):
    end = Action.parse("end")
    monkeypatch.setattr(GoldMineBoard, "forced", lambda _board, _view, actions: end if end in actions else None)
    match, (walk,) = before_run("Ann,bot:easy", "roll", "walk")
    player, played = sit_down(match, size=SIZE), len(match.steps)
    player.follow([walk])
    player.table.come_to_rest()
    player.wait(SECOND_THOUGHTS)
    assert match.steps[-1].action == end and match.to_move == 1
    player.tap("undo")
    player.wait(3)
    assert len(match.steps) == played


@pytest.mark.parametrize("game_id", HIDING)
def test_what_is_forced_is_judged_without_the_hand(game_id):
    session, compared = Session(short_match(game_id, "Ann,Bo,Cy")), 0
    for count in range(24):
        match = session.match
        action, onlooker, asked = sensible(match), (match.to_move + 1) % 3, []
        twin = match.branch(len(match.steps))
        support_for(game_id).scramble(twin.game, twin.state, onlooker, Rng(count))
        for each in (match.branch(len(match.steps)), twin):
            if action in each.legal_actions():
                other, seen = Session(each), []
                other.submit(other.screen, [action], 0, lambda *known, seen=seen: seen.append(known))
                asked.append((each.view(None), seen))
        if len(asked) == 2 and asked[0][0] == asked[1][0] and asked[0][1]:
            compared += 1
            assert asked[0] == asked[1]
        play_one(session)
    assert compared


def test_one_tap_skips_the_bots_moves_when_no_person_has_a_decision_left(monkeypatch):
    match = autoplay(deepseam.new_match("gold-mine", seats="Ann,bot:easy,bot:easy", seed=1), ["normal"] * 3, 30)
    while match.to_move != 1:
        autoplay(match, ["normal"] * 3, 1)
    assert "skip" not in sit_down(match, size=SIZE).table.animator.goal
    monkeypatch.setattr(GoldMineBoard, "sits_out", lambda *_: True)
    player, played = sit_down(match, size=SIZE), len(match.steps)
    player.tap("skip")
    frames = 0
    while match.to_move != 0:
        player.app.step(draw=False)
        frames += 1
    assert frames <= len(match.steps) - played and not player.scene.skipping
    assert any(name.startswith("news:") for name in player.table.animator.goal)


def test_a_duel_between_bots_is_over_in_three_seconds_of_the_tables_clock():
    match = autoplay(deepseam.new_match("gold-mine", seats="bot:easy,bot:easy", seed=1), ["normal"] * 2, 400)
    thrown = (at for at, step in enumerate(match.steps) if any(event.data.get("pair") == 3 for event in step.events))
    last = next(thrown)
    player = sit_down(match.branch(last - 3), size=SIZE)
    scene, began = player.scene, player.app.clock
    play_for_mover(scene, [match.steps[last - 3].action])
    while len(scene.match.steps) <= last or scene.table.cue_player.playing:
        player.app.step(draw=False)
    assert player.app.clock - began <= 3
