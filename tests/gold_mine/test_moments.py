"""Gold Mine's staged moments and its ambience, in real games."""

from math import dist

import deepseam
from deepseam.boards.gold_mine.things import MinerOf
from deepseam.bots.autoplay import autoplay
from deepseam.rules.gold_mine import events
from deepseam.table.model.pieces import BOARD
from tests.support.player import play_for_mover, sit_down


def before_a_chase():
    for seed in range(1, 30):
        whole = autoplay(deepseam.new_match("gold-mine", 4, seed), ["easy"] * 4, 300)
        match = whole.branch(0)
        for count, step in enumerate(whole.steps):
            for event in match.play(step.action):
                if isinstance(event, events.Walked) and event.cause == "bats" and len(event.path) > 3:
                    return whole.branch(count), step.action, event.miner
    raise AssertionError("no bats in any game")


def test_the_bats_fly_behind_the_miner_and_catch_up_at_the_end():
    match, action, seat = before_a_chase()
    player = sit_down(match, size=(960, 540))
    play_for_mover(player.scene, [action])
    (flock,) = player.table.cue_player.stage.effects
    miner, animator = player.table.animator.actors[MinerOf(seat).id], player.table.animator

    def gap():
        bats = list(flock.specks(animator.frames[BOARD], 0))
        middle = sum(bat.x for bat in bats) / len(bats), sum(bat.y for bat in bats) / len(bats)
        return dist(middle, miner.pose.point)

    player.wait(1)
    running = gap()
    assert miner.motion and flock.seconds < 3
    player.wait(flock.cue.seconds - 0.3)
    assert gap() < running


def test_the_mine_drips_and_flickers_while_the_table_waits():
    player = sit_down(deepseam.new_match("gold-mine", 3, 5), size=(960, 540))
    player.wait(1, draw=True)
    player.wait(0.2)
    assert player.app.sounds.looping == "mine" and player.scene.draw(player.app.screen)
    assert not player.table.cue_player.busy
