"""The field in which names are typed."""

from unittest.mock import Mock

import pygame
import pytest

from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import PAGE
from tests.support.player import Player, open_app


def field(text, longest=80, style="mouse"):
    app = open_app((1280, 720))
    app.routes.lobby()
    app.push(TextEntry(app, "Name", text, Mock(), longest))
    return Player(app, style)


def post(player, kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    player.app.step(draw=False)


def shown(player):
    return player.table.animator.goal["text"].look


def test_the_caret_moves_and_the_text_is_edited_there():
    player = field("Anxa")
    for name in ("left", "backspace"):
        player.key(name)
    post(player, pygame.TEXTINPUT, text="n")
    for name in ("home", "backspace", "left", "delete"):
        player.key(name)
    post(player, pygame.TEXTINPUT, text="Ha")
    for name in ("right", "end", "right", "delete"):
        player.key(name)
    player.tap("key:h")
    player.key("return")
    player.scene.then.assert_called_once_with("Hannah")


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_LEFT])
@pytest.mark.parametrize("ending", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_a_held_key_repeats_after_a_pause_until_it_is_let_go(key, ending):
    player = field("x" * 40)
    post(player, pygame.KEYDOWN, key=key)
    player.wait(0.3)
    assert player.scene.line.caret == 39 and player.scene.busy
    player.wait(0.5)
    post(player, ending, key=key)
    caret = player.scene.line.caret
    player.wait(1)
    assert player.scene.line.caret == caret < 35


def test_a_paste_is_one_line_and_pushes_nothing_out(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "b\r\nc\0defg\n")
    player = field("az", longest=6)
    player.key("left")
    post(player, pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert player.scene.line.text == "ab cdz"


def test_an_input_method_shows_its_composition_and_keeps_the_keys_until_it_is_done():
    player = field("Zo")
    post(player, pygame.TEXTEDITING, text="e", start=0, length=1)
    assert (shown(player).words, shown(player).underlined) == ("Zoe", (2, 3))
    player.key("backspace")
    player.key("return")
    post(player, pygame.TEXTINPUT, text="ë")
    player.key("return")
    player.scene.then.assert_called_once_with("Zoë")


def test_the_input_method_is_told_where_the_caret_is_in_the_windows_units(monkeypatch):
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told := Mock())
    player = field("Zo")
    player.app.window = Mock(size=(640, 360))
    player.scene.enter()
    box = player.scene.field
    assert told.call_args.args[0].topleft == pytest.approx(((box.left + shown(player).x_of(2)) / 3, box.top / 3), abs=1)


@pytest.mark.parametrize("style", ["mouse", "finger"])
def test_long_text_scrolls_with_the_caret_and_a_tap_places_it(style):
    player = field("W" * 77 + "end", style=style)
    look, box = shown(player), player.scene.field
    assert look.words.endswith("end") and look.more_before and look.x_of(look.caret) < box.width and look.points >= 34
    player.tap_at(player.table.animator.frames[PAGE].to_pixels(box.left + look.x_of(look.caret - 3) + 4, box.centery))
    assert player.scene.line.caret == 77
    player.key("home")
    assert shown(player).more_after and not shown(player).more_before and shown(player).caret == 0


@pytest.mark.parametrize("style", ["taps", "keys"])
def test_the_screens_keys_suffice(style):
    player = field("", style=style)
    for name in ("key:b", "key:x", "backspace", "key:o", "done"):
        player.tap(name)
    player.scene.then.assert_called_once_with("Bo")
