"""The options, the first edition, undo, hints and states that play cannot reach."""

import json
from pathlib import Path

import pytest

import deepseam
from deepseam.bots import Bot
from deepseam.rules.core import IllegalAction, Rng
from tests.support.boards import pieces
from tests.support.player import sit_down
from tests.the_mines.support import Stage, play

LONG_WAY = ((0, 2, 7, 12, 13), (1, 5, 6))


def legal(match):
    return [str(action) for action in match.legal_actions()]


def duel(mine, theirs, **options):
    return Stage(mine, theirs, at=(12, 12), ways=LONG_WAY, **options).start()


@pytest.mark.parametrize("picks", ["", "pick shovel,"])
def test_tm10_no_mining_after_an_attack(picks):
    match = duel("shovel boots", "")
    play(match, f"attack 1, {picks} seal, seal")
    assert match.to_move == 0 and "mine" not in legal(match)
    assert match.why_not(deepseam.Action.parse("mine")).code == "fought"


def test_tm10_a_robbery_is_no_fight():
    match = duel("", "")
    play(match, "end, mine, rob 1")
    assert match.to_move == 0 and "mine" in legal(match)


def test_tm10_a_first_edition_save_that_mined_after_a_fight_keeps_its_history():
    path = Path(__file__).with_name("edition-1.json")
    saved = json.loads(path.read_text())
    assert [str(step.action) for step in deepseam.load(path).steps] == saved["actions"]
    today = deepseam.new_match("the-mines", 2, saved["seed"], saved["options"])
    with pytest.raises(IllegalAction) as refused:
        play(today, ",".join(saved["actions"]))
    assert refused.value.refusal.code == "fought"


@pytest.mark.parametrize("limited", [True, False])
def test_tm3_the_hand_limit_is_an_option(limited):
    match = Stage("trowel " * 11, "", hand_limit=limited).start()
    match.play("end")
    assert (legal(match) == ["discard trowel"]) == (match.to_move == 0) == limited


@pytest.mark.parametrize("immunity", [True, False])
def test_tm12_immunity_is_an_option(immunity):
    match = duel("shovel", "", immunity=immunity)
    play(match, "attack 1, pick shovel, seal, seal, end")
    assert match.to_move == 0 and match.view(0).safe(1) == immunity
    assert ("attack 1" in legal(match)) != immunity


def test_tm12_a_knocked_out_miner_who_wins_the_crystal_still_misses_the_turn():
    match = duel("movement-crystal", "shovel", immunity=False)
    match.state.recovery[1] = 3
    events = play(match, "attack 1, seal, pick shovel, seal")
    assert match.state.carrier == 1 and [event.seat for event in events if event.kind == "missed"] == [1, 0]


def test_a_combo_and_a_move_can_be_taken_back_until_the_turn_ends():
    match = Stage("coffee boots shovel", "").start()
    play(match, "combo coffee, move boots 0")
    assert match.to_move == 0 and match.undo_floor == 0
    match.play("end")
    assert not match.can_undo


@pytest.mark.parametrize("seed", range(4))
def test_no_hint_speaks_of_going_deeper_once_the_crystal_is_found(seed):
    match = autoplayed(seed)
    brain = Bot(match.game).brain
    found = [state for state in map(match.game.clone, match.history()) if state.carrier is not None and state.pending]
    codes = {
        rating.reason.code
        for state in found
        for rating in brain.rate(match.game.view(state, match.game.to_move(state)), match.game.legal_actions(state))
    }
    assert codes and not codes & {"explore", "go-deeper", "seek-crystal"}


def autoplayed(seed):
    match = deepseam.new_match("the-mines", 2, seed, {"short": True})
    bot, rng = Bot(match.game), Rng(seed)
    while not match.over:
        match.play(bot.choose("normal", match.view(match.to_move), match.legal_actions(), rng))
    return match


def test_tm16_a_carrier_on_an_exit_who_has_not_won_is_damage():
    match = autoplayed(1)
    state = next(match.game.clone(state) for state in match.history() if state.carrier is not None)
    assert match.game.audit(state) == []
    state.places[state.carrier] = state.carrier
    assert "not the winner" in match.game.audit(state)[0]


def test_tm9_a_miner_beyond_their_own_paths_is_damage():
    match = deepseam.new_match("the-mines", 2, 1)
    match.state.places.reverse()
    assert "no path leads" in match.game.audit(match.state)[0]


def test_a_cost_badge_leaves_the_glint_in_sight():
    shown = pieces(sit_down(Stage("dynamite", "", at=(12, 6), ways=LONG_WAY).start()))
    badge, rock = shown["sum:17"], shown["chamber:17"]
    assert rock.look.glints and badge.at.y - badge.look.height / 2 > rock.at.y + 45
