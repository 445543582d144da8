"""Drawing, text and sound."""

import re

import pygame
import pytest

import deepseam
from deepseam.folders import shipped
from deepseam.language import STRETCHED, _, set_language
from deepseam.match import Seat
from deepseam.table.art import text
from deepseam.table.art.sprites import has_picture
from deepseam.table.motion.actor import Actor
from deepseam.table.render import painter, strokes, surface_cache
from deepseam.table.sound import Sounds
from tests.support.player import play_for_mover, sit_down
from tests.support.screens import faults, lettering


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_patching_frame_by_frame_gives_the_picture_of_one_whole_drawing():
    player = sit_down(deepseam.new_match("gold-mine", 3, 5, {"short": True}), size=(1280, 720))
    player.app.draw()
    player.tap("die:0")
    player.wait(3, draw=True)
    patched = player.picture()
    player.table.painter.invalidate()
    assert pixels(patched) == pixels(player.picture())


def test_a_mat_stays_in_sight_as_it_rises_though_the_frame_has_no_time_left_to_paint(monkeypatch):
    player = sit_down(deepseam.new_match("daffodil-line", 2, 5, {"short": True}))
    player.picture()
    monkeypatch.setattr(surface_cache, "MOST_PAINTING", -1)
    player.tap("space:0")
    mat = player.table.animator.actors["mat:1"]
    for _frame in range(100):
        if not mat.motion:
            player.app.step(0.02)
    assert mat.motion and min(player.app.screen.get_at(player.where("mat:1") - (0, 30))[:3]) > 150


def test_a_still_table_draws_nothing():
    player = sit_down(deepseam.new_match("gold-mine", 3, 5), size=(1280, 720))
    player.picture()
    player.wait(0.2)
    assert not player.scene.busy and not player.scene.draw(player.app.screen)


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1600), (3840, 2160)])
def test_every_piece_is_painted_at_the_screens_own_resolution(size):
    player = sit_down(deepseam.new_match("gold-mine", 6, 5, {"short": True}), size=size)
    player.picture()
    assert faults(player.scene) == [] and not player.table.painter.unsharp
    prompt = next(each for actor, each in lettering(player.scene) if each.words.startswith("Draw"))
    assert prompt.size == pytest.approx(28 * size[1] / 1080, abs=1)


@pytest.mark.parametrize("name", ["Zoë Ångström", "李小龙", "%s <b> \\n $x", "\u202e\u200b", "😀" * 40, "W" * 40])
def test_any_name_is_shown_or_visibly_replaced(name):
    match = deepseam.new_match("gold-mine", seed=5, seats=[Seat(name), Seat(name, "blue")])
    player = sit_down(match, size=(1280, 720))
    player.play_out(limit=4)
    player.picture()
    shown = [each for actor, each in lettering(player.scene) if actor.piece.id == "mat:0"]
    assert shown[0].rect.width > 8 and faults(player.scene) == []


def test_a_letter_that_no_font_has_leaves_a_mark():
    assert text.printable("Zoë \u0378\0", "title") == ("Zoë \ufffd\ufffd", "bold")


def test_stretched_text_is_at_least_40_in_100_longer_and_keeps_its_placeholders():
    words = "Put one of {miner}'s nuggets in a lit chamber, or stay where you are."
    set_language(STRETCHED)
    stretched = _(words)
    set_language("en")
    assert "{miner}" in stretched and len(stretched.format(miner="")) >= 1.4 * len(words.format(miner=""))


def test_with_no_audio_device_it_plays_in_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds()
    sounds.play("stone")
    assert not sounds.audible and list(sounds.recent) == ["stone"]


def test_every_sound_plays():
    sounds = Sounds()
    for name in {re.sub(r"-\d$", "", path.stem) for path in shipped("sounds").glob("*-[0-9].wav")}:
        pygame.mixer.stop()
        sounds.play(name)
        assert pygame.mixer.get_busy(), name
    pygame.mixer.quit()


def test_a_name_from_a_layout_cannot_lead_out_of_the_sprites():
    assert has_picture("table/wood") and not has_picture("gold_mine/../table/wood")


@pytest.mark.parametrize("crowd", [5, 400])
@pytest.mark.parametrize("game_id", ["gold-mine", "daffodil-line"])
def test_after_a_pan_and_a_zoom_the_board_sharpens_to_the_plain_picture(game_id, crowd, monkeypatch):
    monkeypatch.setattr(painter, "FULL", crowd)
    player = sit_down(deepseam.new_match(game_id, 3, 5, {"short": True}), size=(1280, 720))
    player.app.draw()
    for step in range(6):
        player.table.camera.pan(pygame.Vector2(9, 4))
        player.table.camera.zoom(pygame.Vector2(600, 300), 1 + step / 50, at_once=True)
        player.app.step()
    while player.scene.busy:
        player.app.step()
    player.table.atmosphere.rest()
    player.app.step()
    patched = pixels(player.app.screen)
    monkeypatch.setattr(strokes, "WORTH_SKIPPING", 10**9)
    player.scene.enter()
    assert patched == pixels(player.picture())


def test_a_piece_that_lay_on_its_like_leaves_no_shadow_behind():
    player = sit_down(deepseam.new_match("gold-mine", 3, 5), size=(1280, 720))
    animator, alone = player.table.animator, pixels(player.picture())
    animator.set_extra(
        "~twin", Actor(animator.actors["die:0"].piece, animator.actors["die:0"].frame, animator.actors["die:0"].rank)
    )
    player.table.painter.invalidate()
    player.picture()
    animator.set_extra("~twin", None)
    assert pixels(player.picture()) == alone


def test_a_piece_that_lands_stays_in_sight_though_the_frame_has_no_time_left_to_paint(monkeypatch):
    player = sit_down(deepseam.new_match("gold-mine", 3, 5, {"short": True}), size=(1280, 720))
    player.picture()
    player.tap("stack")
    name = f"tile:{player.scene.match.view(None).drawn}"
    monkeypatch.setattr(surface_cache, "MOST_PAINTING", -1)
    player.wait(2, draw=True)
    at = player.where(name)
    assert player.app.screen.get_at(at) != player.scene.backdrop().get_at(at)


def test_a_move_that_took_its_whole_frame_to_lay_out_is_drawn_in_the_next(monkeypatch):
    clock = [1.0]
    monkeypatch.setattr(surface_cache, "perf_counter", lambda: clock[0])
    player = sit_down(deepseam.new_match("gemstones", 3, 5, {"short": True}), size=(1280, 720), reduced_motion=True)
    before = pixels(player.picture())
    player.app.surfaces.start_clock()
    play_for_mover(player.scene, player.scene.match.legal_actions()[:1])
    player.table.cue_player.finish()
    clock[0] += 0.02
    player.app.draw()
    assert pixels(player.app.screen) == before and player.scene.busy
    player.app.draw()
    assert pixels(player.app.screen) != before
