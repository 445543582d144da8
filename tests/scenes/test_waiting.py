"""What the table waits for: a person's look at what they drew, and a hint that is worked out elsewhere."""

import time

import pytest

from deepseam.bots import Bot
from deepseam.bots.worker import Thinker
from deepseam.scenes.play.interlude import LINGERING
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from tests.match.support import GAME
from tests.session.support import sensible, short_match
from tests.support.player import Player, open_app, play_for_mover, sit_down

SIZE = 1280, 720


@pytest.mark.parametrize("tapped", [False, True])
def test_the_bot_waits_while_a_hand_that_has_drawn_lingers_and_then_it_goes_down(tapped):
    match = short_match("gem-rush", "Ann,Bo,bot:normal")
    player = sit_down(match, size=SIZE, hands="tap")
    scene = player.scene
    while not (scene.privacy.lingering == 1 and match.to_move == 2):
        scene.privacy.put_away()
        if match.to_move == 1:
            scene.toggle_hand(1)
        play_for_mover(scene, [sensible(match)])
    played = len(match.steps)
    player.table.come_to_rest()
    player.wait(LINGERING / 2)
    assert list(scene.sight.hands) == [1] and len(match.steps) == played
    if tapped:
        player.tap_at((SIZE[0] / 2, SIZE[1] / 2))
    else:
        player.wait(LINGERING / 2 + 0.1)
    assert not scene.sight.hands
    for _ in range(200):
        if match.to_move == 2:
            player.wait(0.25)
            assert not scene.sight.hands
    assert match.to_move != 2


def test_frames_go_on_while_a_hint_is_worked_out(monkeypatch):
    monkeypatch.setattr(Bot, "advise", lambda *_: pytest.fail("the hint was worked out in the app's own process"))
    app = open_app(SIZE, hands="open")
    app.thinker = Thinker()
    try:
        app.push(PlayScene(app, Session(short_match(GAME, "Ann,Bo"), app.thinker)))
        Player(app).tap("hint")
        assert app.scene.notice.words == "Thinking…"
        for _ in range(6000):
            if app.scene.session.bots.advising:
                time.sleep(0.01)
                app.step(draw=False)
        assert "~hand" in app.scene.table.animator.extras and app.scene.notice.words != "Thinking…"
    finally:
        app.close()
