"""The mats agree with the results while the game's end is staged."""

import deepseam
from deepseam.bots.autoplay import autoplay
from tests.support.player import play_for_mover, sit_down


def test_the_mats_show_the_final_scores_while_the_train_runs():
    def new():
        return deepseam.new_match("daffodil-line", 3, 3, {"short": True})

    *earlier, last = autoplay(new(), ["normal"] * 3).steps
    match = new()
    for step in earlier:
        match.play(step.action)
    player = sit_down(match, size=(1280, 720))
    play_for_mover(player.scene, [last.action])
    player.wait(2.5)
    animator = player.table.animator
    assert player.table.cue_player.busy
    for name in ("score:0", "score:1", "score:2"):
        assert animator.actors[name].piece.look == animator.goal[name].look
