"""Wheels and trackpads."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Vector2

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.scenes.play.game_log import LogRow
from deepseam.table.input import scrolling
from tests.support.player import sit_down

CLOTH = 500, 200


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(scrolling, "sys", SimpleNamespace(platform="linux"))
    match = deepseam.new_match("gold-mine", 3, 5, {"short": True})
    match.play("draw")
    yield sit_down(match)
    pygame.key.set_mods(0)


@pytest.fixture
def on_a_mac(player):
    scrolling.sys.platform = "darwin"


def scroll(player, at, steps, **more):
    player.post("move", at)
    for x, y in steps:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y, **more))
        player.app.step(draw=False)
    player.table.camera.arrive()


def tile(player):
    return player.where(f"tile:{player.scene.match.view(None).drawn}")


@pytest.mark.parametrize("steps", [[(0, 1)], [(0, 0.05)] * 20])
def test_twenty_twentieths_zoom_as_far_as_a_notch(player, steps):
    scale = player.table.camera.scale
    scroll(player, CLOTH, steps)
    assert player.table.camera.scale == pytest.approx(scale * 1.15)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_twenty_twentieths_turn_a_tile_once_and_leave_the_view(player, platform):
    scrolling.sys.platform = platform
    frame = player.table.camera.frame
    scroll(player, tile(player), [(0, -0.05)] * 19)
    assert player.scene.draft is None
    scroll(player, tile(player), [(0, -0.05)])
    assert player.scene.draft.rotation == 1 and player.table.camera.frame == frame


def test_twenty_twentieths_scroll_the_log_as_far_as_one_notch():
    match, seen = autoplay(deepseam.new_match("gold-mine", 3, 5), ["normal"] * 3, 200), []
    for turns in ([], [(0, 1)], [(0, 0.05)] * 20):
        player = sit_down(match)
        player.tap("log")
        scroll(player, tuple(player.where("reader")), turns)
        seen.append([piece.look for piece in player.table.animator.goal.values() if isinstance(piece.look, LogRow)])
        assert not player.table.camera.taken_over
    assert seen[0] != seen[1] == seen[2]


def test_a_swipe_pans_or_zooms_as_it_began(player):
    camera = player.table.camera
    before = camera.frame
    scroll(player, CLOTH, [(0.2, 0), (0, 0.5), (0, 1), (0.1, 0.3)])
    assert camera.scale == before.scale and camera.frame.x < before.x and camera.frame.y > before.y
    player.wait(0.5)
    under = camera.frame.to_units(*CLOTH)
    scroll(player, CLOTH, [(0, 0.2), (1, 0), (0.5, 0.3)])
    assert camera.scale > before.scale and camera.frame.to_units(*CLOTH) == pytest.approx(under, abs=2)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_macs_trackpad_pans_both_ways_as_the_system_directs(player, on_a_mac, flipped):
    camera = player.table.camera
    origin, scale = camera.origin.copy(), camera.scale
    scroll(player, CLOTH, [(0, 0.5), (0, 2), (-1.5, 0.5)], flipped=flipped)
    assert camera.origin - origin == Vector2(15, 30) and camera.scale == scale


def test_a_swipe_that_pans_turns_no_tile_that_it_meets(player, on_a_mac):
    scroll(player, CLOTH, [(0, 0.1)])
    scroll(player, tile(player), [(0, 0.1)] * 15)
    assert player.scene.draft is None


@pytest.mark.parametrize("key", [pygame.KMOD_LCTRL, pygame.KMOD_LMETA])
def test_with_control_or_command_a_swipe_zooms_about_the_pointer_to_its_end(player, on_a_mac, key):
    camera = player.table.camera
    scale, under = camera.scale, camera.frame.to_units(*CLOTH)
    pygame.key.set_mods(key)
    scroll(player, CLOTH, [(0.1, 0.05)] * 10)
    pygame.key.set_mods(0)
    scroll(player, CLOTH, [(0.1, 0.05)] * 10)
    assert camera.scale == pytest.approx(scale * 1.15)
    assert camera.frame.to_units(*CLOTH) == pytest.approx(under, abs=2)


def test_a_notched_wheel_zooms_on_a_mac_too(player, on_a_mac):
    scale = player.table.camera.scale
    scroll(player, CLOTH, [(0, 1)])
    assert player.table.camera.scale == pytest.approx(scale * 1.15)
