"""Staged moments, the light and the ambience, on a table of their own."""

import wave
from array import array

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from deepseam.folders import shipped
from deepseam.scenes.scene import Scene
from deepseam.table.art.looks import Picture, Sprite
from deepseam.table.input.hit_test import box_of
from deepseam.table.layout.arrangement import Arrangement, BoardView
from deepseam.table.layout.frames import Frame
from deepseam.table.model import cues, particles
from deepseam.table.model.ambience import EVENING, Ambience, Lamp, Stir
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, NOTICE, SCREEN, Piece, Spot
from deepseam.table.motion.effects.atmosphere import LEFT_ALONE
from deepseam.table.motion.overlays import caption
from deepseam.table.render import surface_cache
from deepseam.table.sound import Sounds
from deepseam.table.theme import comfort
from tests.support.player import Player, open_app

SIZE = 640, 360
MIDDLE, LEFT, RIGHT = Spot(BOARD, 0, 0), Spot(BOARD, -150, 0), Spot(BOARD, 150, 0)
CARD = Picture(70, 100, "table/paper")
PASSING = Piece("passing", CARD, MIDDLE)
CARS = ((Sprite("table/chip-0", 40),),) * 3
MOMENTS = [
    cues.Burst("card"),
    cues.Emit(MIDDLE, particles.SMOKE, 0.5),
    cues.Fly(particles.numbered("gold_mine/bat", 4), ("card", MIDDLE, RIGHT), 1.4),
    cues.Run(CARS, (LEFT, MIDDLE, RIGHT)),
    cues.Blast(MIDDLE),
    cues.Quake(),
    cues.Light(replace(EVENING, lamps=(Lamp(MIDDLE, 80),)), 0.8, wait=1),
    cues.Grind(PASSING, RIGHT),
    cues.Burn(PASSING),
    cues.Cheer("card"),
    *(cues.Weather(kind, (-200, -100, 400, 200)) for kind in ("clouds", "rain", "snow", "fog", "sun")),
]
STIRRING = Ambience(loop="mine", stirs=(Stir(MIDDLE, particles.SMOKE),))


class Bare(Scene):
    ambience = Ambience()
    facing = 0
    moves = ()

    def lay_out(self):
        whole = Rect((0, 0), SIZE)
        pieces = [
            Piece("card", CARD, LEFT, about="A card."),
            Piece("other", CARD, RIGHT, about="Another.", closeup=CARD),
            Piece("space", CARD, Spot(BOARD, 0, 80), about="A space.", slot=True),
        ]
        return Arrangement(
            pieces=pieces,
            frames={SCREEN: Frame(0, 0, 1, 0, *SIZE), NOTICE: Frame(*whole.center, 1, self.facing, depth=60)},
            moves=self.moves,
            board=BoardView(extent=(-320, -180, *SIZE), area=whole, seen=whole),
            ambience=self.ambience,
        )


@pytest.fixture(autouse=True)
def _time_to_paint(monkeypatch):
    monkeypatch.setattr(surface_cache, "PAINTING_TIME", float("inf"))


def bare_table(settings=None, **fields):
    app = open_app(SIZE, **settings or {})
    scene = Bare(app)
    vars(scene).update(fields)
    app.push(scene)
    app.draw()
    return Player(app)


def pixels(player):
    player.app.draw()
    return pygame.image.tobytes(player.app.screen, "RGB")


def name_of(cue):
    return getattr(cue, "kind", type(cue).__name__)


@pytest.mark.parametrize("cue", MOMENTS, ids=name_of)
def test_a_moment_is_seen_and_is_over_without_trace_within_three_seconds(cue):
    player = bare_table()
    before = pixels(player)
    player.scene.refresh([cue])
    player.wait(0.2)
    assert player.table.cue_player.busy and pixels(player) != before
    for _ in range(11):
        player.wait(0.25)
        player.app.draw()
    assert not player.table.cue_player.busy and pixels(player) == before


@pytest.mark.parametrize("cue", MOMENTS, ids=name_of)
def test_a_tap_ends_a_moment_and_reduced_motion_leaves_it_out(cue, monkeypatch):
    player = bare_table()
    before = pixels(player)
    player.scene.refresh([cue])
    player.wait(0.2, draw=True)
    player.tap_at((5, 5))
    assert not player.table.cue_player.busy and pixels(player) == before
    monkeypatch.setattr(comfort, "reduced_motion", True)
    player.scene.refresh([replace(cue, wait=0)])
    assert not player.table.cue_player.busy and pixels(player) == before


def specks_of(player):
    table = player.table
    (effect,) = table.cue_player.stage.effects
    return list(effect.specks(table.animator.frames[BOARD], player.scene.facing))


@pytest.mark.parametrize("facing", [0, 90, 180, 270])
def test_smoke_rises_as_the_reader_sees_it_and_follows_the_camera(facing):
    player = bare_table(facing=facing)
    player.scene.refresh([cues.Emit(MIDDLE, particles.SMOKE)])
    player.wait(1.2)
    frame, (first, *_) = player.table.animator.frames[BOARD], specks_of(player)
    assert first.angle == facing
    assert (pygame.Vector2(first.x, first.y) - frame.to_pixels(0, 0)).rotate(-facing).y < -10
    player.table.animator.aim(replace(frame, x=frame.x + 40))
    assert specks_of(player)[0].x == pytest.approx(first.x + 40)


def test_an_engine_shows_the_look_for_its_heading():
    looks = tuple(Sprite(f"table/confetti-{index}", 40) for index in range(4))
    for facing, end, look in ((0, RIGHT, 0), (0, Spot(BOARD, 0, 150), 1), (0, LEFT, 2), (180, RIGHT, 2)):
        player = bare_table(facing=facing)
        player.scene.refresh([cues.Run((looks,), (MIDDLE, end), funnel=0)])
        player.wait(1)
        assert [(each.look, each.angle) for each in specks_of(player)] == [(looks[look], facing)]


def test_evening_falls_by_degrees_and_then_stays_without_drawing():
    player = bare_table()
    at, brightness = player.where("card"), []
    player.scene.ambience = Ambience(sky=EVENING)
    player.scene.refresh()
    for _ in range(4):
        player.app.draw()
        brightness.append(player.app.screen.get_at(at).g)
        player.wait(0.5)
    assert brightness == sorted(set(brightness), reverse=True)
    player.wait(0.1)
    assert not player.scene.busy and not player.scene.draw(player.app.screen)


def test_the_ambience_keeps_nobody_waiting_stops_when_left_alone_and_wakes_at_a_touch():
    player = bare_table(ambience=STIRRING)
    player.wait(1)
    assert player.scene.draw(player.app.screen) and not player.scene.busy and player.app.sounds.looping == "mine"
    player.wait(LEFT_ALONE)
    player.app.draw()
    player.wait(0.5)
    assert not player.scene.draw(player.app.screen)
    assert not player.table.atmosphere.stirring and not player.app.sounds.looping
    player.tap_at((5, 5))
    assert player.table.atmosphere.stirring and player.app.sounds.looping == "mine"
    player.table.atmosphere.endless = True
    player.wait(LEFT_ALONE + 1)
    assert player.scene.draw(player.app.screen)


def test_the_ambience_is_still_with_reduced_motion_and_silent_at_its_own_volume_of_nothing():
    player = bare_table({"reduced_motion": True, "ambience": 0}, ambience=STIRRING)
    player.wait(1)
    assert not player.scene.draw(player.app.screen) and not player.app.sounds.looping


@pytest.mark.parametrize("name", ["mine", "glade", "caves", "halls", "meadow"])
def test_a_loop_plays_and_has_no_seam(name):
    open_app(SIZE)
    sounds = Sounds()
    sounds.loop(name, 5)
    assert pygame.mixer.Channel(0).get_busy()
    sounds.loop("", 5)
    sounds.loop("", 0)
    assert not pygame.mixer.Channel(0).get_busy()
    with wave.open(str(shipped("sounds") / f"loop-{name}.wav")) as loop:
        samples = array("h", loop.readframes(loop.getnframes()))
    assert abs(samples[0] - samples[-1]) <= max(abs(samples[at] - samples[at - 1]) for at in range(-200, 200) if at)


def test_a_resting_mouse_is_shown_a_closeup_soon_and_words_alone_later():
    player = bare_table()
    for name, soon in (("other", True), ("card", False)):
        player.post("move", player.where(name))
        player.wait(0.8)
        assert player.table.explaining == soon
        player.wait(0.6)
        assert player.table.explained.id == name and not player.table.busy


def test_a_resting_mouse_is_told_nothing_in_the_middle_of_a_move():
    player = bare_table(moves=[Move("card", "space", direct=True)])
    player.post("move", player.where("space"))
    player.wait(2)
    assert not player.table.explaining
    player.tap_at(player.where("card"))
    player.post("move", player.where("other"))
    player.wait(2)
    assert player.table.selected == "card" and not player.table.explaining


def test_words_for_a_resting_mouse_keep_off_what_is_lit():
    screen, at = Rect(0, 0, 1920, 1080), pygame.Vector2(900, 500)
    above = box_of(caption("A card.", at, 0, screen, 1, []))
    assert above.bottom < at.y < box_of(caption("A card.", at, 0, screen, 1, [above])).top
