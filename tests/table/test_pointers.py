"""Faults of input that have bitten other tables."""

import random

import pygame
import pytest
from pygame import Vector2

import deepseam
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.scene import PlayScene
from tests.support.player import play_for_mover, sit_down


def at_the_table(style="finger", size=(1920, 1080), draw=False, **settings):
    match = deepseam.new_match("gold-mine", 3, 5, {"short": True, "five_tiles": settings.pop("hand", False)})
    if draw:
        match.play("draw")
    return sit_down(match, style, size, **settings)


def drawn_tile(player):
    return f"tile:{player.scene.match.view(None).drawn}"


def held(player):
    """The pieces in the air, but for a handle that rides on one of them."""
    aloft = {name: actor.piece for name, actor in player.table.animator.actors.items() if actor.held}
    return [name for name, piece in aloft.items() if piece.rides not in aloft]


@pytest.mark.parametrize("flagged", [True, False])
@pytest.mark.parametrize("order", ["FMfm", "FfMm", "MFmf", "MmFf"])
def test_a_tap_that_arrives_twice_acts_once(order, flagged):
    player = at_the_table(draw=True)
    at = player.find(drawn_tile(player).replace("tile", "turn"))
    for letter in order:
        if letter in "Ff":
            player.post("down" if letter == "F" else "up", at)
        else:
            kind = pygame.MOUSEBUTTONDOWN if letter == "M" else pygame.MOUSEBUTTONUP
            pygame.event.post(pygame.Event(kind, pos=tuple(at), button=1, touch=flagged))
            player.app.step(draw=False)
    assert player.scene.draft.rotation == 1


@pytest.mark.parametrize("size", [(1280, 720), (1280, 640), (1600, 1200), (2560, 1080), (3840, 2160)])
def test_corner_targets_are_hit_in_any_window(size):
    player = at_the_table(size=size, table_mode=True)
    for name in ("menu:0", "menu:1", "menu:2"):
        player.tap(name)
        assert player.app.scene is not player.scene
        player.tap("resume")
    assert player.app.scene is player.scene


@pytest.mark.parametrize("game_id", GAMES)
def test_ten_random_fingers_break_nothing_and_leave_nothing_held(game_id):
    player, chance = (
        sit_down(deepseam.new_match(game_id, 3, 2, {"short": True}), "finger", hands="tap"),
        random.Random(3),
    )
    down = {}
    for _ in range(900):
        if not isinstance(player.app.scene, PlayScene):
            player.app.pop()
        finger, usable = chance.randrange(10), list(player.table.hits.usable(None) | player.table.glows())
        usable = [
            name
            for name in usable
            if name in player.table.animator.actors and name not in ("menu", "rules", "log", "summary")
        ]
        at = (
            player.where(chance.choice(usable))
            if usable and chance.random() < 0.6
            else Vector2(chance.random() * 1700, chance.random() * 1080)
        )
        kind = "down" if finger not in down else chance.choice(("move", "up"))
        at = down[finger] if kind == "up" else at
        down[finger] = at
        if kind == "up":
            del down[finger]
        player.post(kind, at, finger, seconds=chance.choice((0.01, 0.1, 0.3)))
    for finger, at in down.items():
        player.post("up", at, finger)
    player.table.come_to_rest()
    assert not held(player) and not player.table.gestures.contacts and not player.app.messages
    assert player.scene.match.game.audit(player.scene.match.state) == []


def test_a_second_finger_on_a_held_piece_does_nothing():
    player = at_the_table(draw=True)
    tile = drawn_tile(player)
    at = player.where(tile)
    player.lift(tile)
    for kind, spot in (("down", at), ("move", at + Vector2(400, 0)), ("up", at + Vector2(400, 0))):
        player.post(kind, spot, finger=7)
    assert held(player) == [tile] and player.scene.draft is None


def test_a_lost_release_sends_the_piece_home_and_the_next_press_works():
    player = at_the_table("mouse", draw=True)
    tile = drawn_tile(player)
    space = next(iter(player.table.hits.targets(tile)))
    player.lift(tile)
    player.post("move", player.where(space))
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(0.5)
    assert not held(player) and player.scene.draft is None
    player.drag(tile, space)
    assert player.scene.draft.cell


def test_a_press_with_no_release_before_it_starts_afresh():
    player = at_the_table("mouse", draw=True)
    player.lift(drawn_tile(player))
    player.tap_at(player.where("menu"))
    assert player.app.scene is not player.scene and not player.scene.table.gestures.carried


def test_a_finger_does_not_hide_what_it_carries():
    player = at_the_table(draw=True)
    tile = drawn_tile(player)
    player.lift(tile)
    player.post("move", (330, 600))
    player.wait(0.5)
    assert player.table.animator.actors[tile].pose.y < 600 - 50


def test_a_target_takes_a_piece_whether_the_piece_or_the_finger_is_on_it():
    for aimed_with_finger in (False, True):
        player = at_the_table()
        player.tap("die:0")
        move = next(move for move in player.scene.spread.moves if move.to and ",0," in move.to)
        offset = player.lift(move.pick)
        end = player.where(move.to) - offset * (not aimed_with_finger)
        player.post("move", end)
        player.post("up", end)
        assert player.scene.match.steps[-1].action.verb == "walk"


def test_a_palm_or_a_contact_from_beside_a_piece_moves_none():
    player = at_the_table(draw=True)
    at = player.where(drawn_tile(player))
    for finger, offset in enumerate(((0, 0), (40, 10), (20, 50))):
        player.post("down", at + offset, finger + 1)
    player.post("move", at + Vector2(500, 0), 1)
    assert not held(player)
    for finger in (1, 2, 3):
        player.post("up", at, finger)
    player.post("down", at + Vector2(0, 130))
    player.post("move", at)
    player.post("move", at + Vector2(500, 0))
    assert not held(player) and not player.scene.draft


def test_one_looks_at_a_hand_while_another_drags():
    player = at_the_table(hand=True, hands="tap", table_mode=True)
    scene, mover = player.scene, player.scene.match.to_move
    other = (mover + 1) % 3
    player.show_hand()
    tile = next(move.pick for move in scene.spread.moves if move.to)
    player.lift(tile)
    at = player.where(f"packet:{other}")
    player.post("down", at, finger=5)
    player.post("move", at + Vector2(30, 30), finger=5)
    assert set(scene.sight.hands) == {mover, other} and held(player) == [tile]
    player.post("up", at, finger=5)
    assert set(scene.sight.hands) == {mover} and held(player) == [tile]


def test_two_fingers_pan_and_zoom_and_one_tap_fits_the_board_again():
    player = at_the_table()
    camera = player.table.camera
    fitted = camera.frame
    player.post("down", (900, 500), 1)
    player.post("down", (1100, 500), 2)
    player.post("move", (1300, 500), 2)
    assert camera.scale == pytest.approx(2 * fitted.scale)
    player.post("up", (900, 500), 1)
    player.post("up", (1300, 500), 2)
    play_for_mover(player.scene, player.scene.match.legal_actions()[-1:])
    player.wait(1)
    assert camera.scale == pytest.approx(2 * fitted.scale), "the player has taken over"
    player.tap("fit")
    player.wait(1.5)
    assert not camera.taken_over and camera.scale <= fitted.scale


def test_the_mouse_pans_by_dragging_and_zooms_about_the_pointer():
    player = at_the_table("mouse")
    camera = player.table.camera
    before = camera.frame.to_units(400, 150)
    for kind, at in (("down", (400, 150)), ("move", (500, 200)), ("up", (500, 200))):
        player.post(kind, at)
    scale = camera.scale
    player.wheel((500, 200), 2)
    player.wait(1)
    assert camera.scale > scale * 1.2 and camera.frame.to_units(500, 200) == pytest.approx(before, abs=2)


def test_a_trackpad_pans_and_zooms_and_presses_nothing():
    player = at_the_table()
    x, y = player.where("stack").elementwise() / Vector2(player.app.size)
    scale = player.table.camera.scale

    def pad(kind, finger, x):
        pygame.event.post(pygame.Event(kind, touch_id=9, finger_id=finger, x=x, y=y, window=None))
        player.app.step(draw=False)

    pad(pygame.FINGERDOWN, 1, x)
    pad(pygame.FINGERUP, 1, x)
    pad(pygame.FINGERDOWN, 1, x)
    pad(pygame.FINGERDOWN, 2, x + 0.1)
    pad(pygame.FINGERMOTION, 2, x + 0.15)
    assert player.table.camera.scale == pytest.approx(1.5 * scale) and not player.scene.match.steps


def test_the_camera_never_moves_under_a_held_piece():
    player = at_the_table("mouse", draw=True)
    player.lift(drawn_tile(player))
    frame = player.table.camera.frame
    player.table.camera.zoom(Vector2(900, 500), 2)
    player.wheel((900, 500), 3)
    for kind, at in (("down", (1500, 200)), ("move", (1300, 300))):
        player.post(kind, at, finger=3)
    player.wait(1)
    assert player.table.camera.frame == frame


def test_a_long_press_says_what_a_thing_is_and_does_not_use_it():
    player = at_the_table()
    player.post("down", player.where("stack"))
    player.wait(0.7)
    assert "stack" in player.table.animator.extras["~closeup"].piece.look.words
    player.post("up", player.where("stack"))
    assert not player.table.explaining and not player.scene.match.steps
