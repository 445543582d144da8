"""What passers-by see."""

import pygame
import pytest

from deepseam.kiosk.demo import demo
from deepseam.kiosk.demo.highlight import Highlight
from deepseam.rules.registry import GAMES
from deepseam.storage.deals import shipped_deals
from deepseam.storage.leaderboard import Entry
from deepseam.table.input.hit_test import box_of
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from deepseam.table.model import cues
from tests.kiosk.support import open_kiosk, pass_time, showing, touch


def next_feature(player):
    player.app.step(demo.SECONDS, draw=False)
    feature = player.app.scene.feature
    return feature.match.game.id if isinstance(feature, Highlight) else type(feature).__name__


def with_a_slide(home, **host):
    home.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((160, 90)), home / "slide.png")
    return open_kiosk(slides=["gone.png", "slide.png"], **host)


def named(player, prefix):
    return [actor for name, actor in player.table.animator.actors.items() if name.startswith(prefix)]


@pytest.mark.parametrize(
    ("game", "moments"),
    [
        ("gold-mine", {cues.Fly, cues.Throw}),
        ("gemstones", {cues.Spill, cues.Light}),
        ("the-mines", {cues.Blast, cues.Light}),
        ("gem-rush", {cues.Grind, cues.Cheer}),
        ("daffodil-line", {cues.Run, cues.Weather}),
    ],
)
def test_each_games_highlights_hold_its_best_moments(game, moments):
    shown = set()
    for deal in shipped_deals("highlight", game):
        highlight = Highlight(deal, (1280, 720), flat=False)
        while highlight.script:
            shown.update(map(type, highlight.play()))
    assert moments <= shown


def test_a_highlight_is_played_out_in_its_time_with_the_camera_close_and_nothing_over_it():
    player = open_kiosk(games=["the-mines"])
    highlight, close = player.app.scene.feature, []
    for _ in range(int(demo.SECONDS) - 1):
        player.wait(1)
        close.append(not player.table.camera.shows_all(player.table.felt))
        signs = [actor for actor in player.table.animator.actors.values() if "sign:" in actor.piece.at.frame]
        assert signs and not any(box_of(sign).colliderect(player.table.camera.window) for sign in signs)
    player.wait(0.9)
    assert player.app.scene.feature is highlight and not highlight.script and all(close)


def test_the_loop_has_the_games_on_offer_the_challenge_and_the_sound_slides(home):
    player = with_a_slide(home, games=list(GAMES[:2]))
    shown = [next_feature(player) for _ in range(6)]
    assert sorted(shown) == sorted([*GAMES[:2], *GAMES[:2], "Challenge", "Surface"]) and showing(player) == "Demo"


def test_without_a_challenge_or_slides_there_are_only_games():
    player = open_kiosk(games=["gem-rush"], challenge=False)
    assert [next_feature(player) for _ in range(2)] == ["gem-rush"] * 2


def test_on_a_flat_screen_the_invitation_the_leaders_and_the_slides_face_every_side(home):
    player = with_a_slide(home, games=["gem-rush"], table_mode=True)
    today, sides, seen = player.app.challenge(), {BOTTOM, LEFT, TOP, RIGHT}, set()
    player.app.leaderboard.add(Entry(today.day, today.deal.name, today.deal.measure, "ANN", 12))
    for _ in range(5):
        next_feature(player)
        assert {actor.home.angle for actor in named(player, "invitation")} == sides
        for kind in ("slide", "leaders"):
            if posters := named(player, kind):
                seen.add(kind)
                assert {actor.home.angle for actor in posters} == sides
                assert all(len(box_of(actor).collidelistall(list(map(box_of, posters)))) == 1 for actor in posters)
        assert all(actor.piece.look.look.rows == ((1, "ANN", 12),) for actor in named(player, "leaders"))
    assert seen == {"slide", "leaders"}


def test_a_touch_stirs_the_pieces_and_then_opens_the_boxes_towards_its_edge():
    player = open_kiosk(games=["gemstones"], table_mode=True)
    steps = len(player.app.scene.feature.match.steps)
    player.table.come_to_rest()
    player.tap_at((640, 130))
    assert showing(player) == "Demo" and len(player.table.animator.moving) > 3
    assert len(player.app.scene.feature.match.steps) == steps
    pass_time(player, 1)
    assert (showing(player), player.app.scene.side) == ("Boxes", TOP)


def test_a_resting_finger_does_not_keep_another_from_the_boxes():
    player = open_kiosk(games=["gemstones"])
    player.post("down", (900, 300), finger=3)
    pass_time(player, 2)
    assert showing(player) == "Demo"
    touch(player)
    assert showing(player) == "Boxes"
