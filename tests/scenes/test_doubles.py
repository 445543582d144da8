"""The second press of a double does nothing, on any screen, and no other press is slowed."""

from itertools import cycle
from types import SimpleNamespace

import pygame
import pytest
from pygame import Vector2

import deepseam
from deepseam.rules.registry import GAMES
from deepseam.scenes.menus.lobby import Lobby
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.play.lesson import LessonScene
from deepseam.storage.deals import shipped_lesson
from deepseam.table.input.interaction import Interaction
from tests.kiosk.conftest import plain_table  # noqa: F401
from tests.kiosk.support import open_kiosk, play_to_the_end, taps, tour
from tests.scenes.test_whole_games import on_table
from tests.support.player import Player, open_app, sit_down

APART = 0.15
WAYS = ("plain", "slow frame", "slipped", "flicked")
SIZE = 1280, 720
MINE = deepseam.Action("mine")


@pytest.fixture
def acts(monkeypatch):
    """Every move that is made and every control that is worked, on any table."""
    done = []

    def recording(method):
        def record(table, use):
            done.append(use)
            method(table, use)

        return record

    for name in ("make", "work"):
        monkeypatch.setattr(Interaction, name, recording(getattr(Interaction, name)))
    return done


class Doubler(Player):
    """Presses everything twice with the mouse, in each of the ways in turn."""

    def __init__(self, app, acts, ways=WAYS):
        super().__init__(app)
        self.acts, self.ways = acts, cycle(ways)
        self.doubled = []
        """What the first presses did."""

    def tap_at(self, at):
        table, at, earlier = self.table, Vector2(at), len(self.acts)
        pressed = table.hits.pressed(at, table.selected)
        repeats = pressed and table.hits.repeats(pressed.piece.id)
        super().tap_at(at)
        if repeats:
            return
        first, scenes = self.acts[earlier:], self.app.scenes.copy()
        self.doubled += first
        self._press_again(at, any(getattr(use, "throw", False) or getattr(use, "pull", None) for use in first))
        assert self.acts[earlier:] == first, f"a double on {pressed and pressed.piece.id} acted twice"
        assert self.app.scenes[: len(scenes)] == scenes

    def _press_again(self, at, can_be_flicked):
        way = next(self.ways)
        start = at + Vector2(4, -3) if way == "slipped" else at
        end = start + Vector2(3, 3) if way == "slipped" else start
        if way == "flicked" and can_be_flicked:
            end = start + Vector2(0, -90)
        self.post("down", start, seconds=0.6 if way == "slow frame" else APART)
        self.post("move", end)
        self.post("up", end)

    def drag(self, name, target):
        """The drag's press is the second of a double, unless a tap alone would use the piece."""
        if self.table.hits.tap(name) or name in self.table.hits.direct:
            super().drag(name, target)
            return
        earlier, start = len(self.acts), self.find(name)
        self.pause()
        self.click(start)
        self.post("down", start, seconds=APART)
        self.post("move", start + Vector2(16, -16) * self.table.unit)
        (carry,) = self.table.gestures.carried
        end = self.find(target, lambda at: self.table.hits.landing(carry.actor, at)) - carry.offset
        self.post("move", end)
        self.post("up", end)
        assert [move.pick for move in self.acts[earlier:]] == [name]
        self.doubled.append(self.acts[-1])


def doubler_at(match, acts, ways=WAYS, **settings):
    return Doubler(sit_down(match, **settings).app, acts, ways)


def at_the_lobby(acts, ways=WAYS):
    app = open_app(SIZE, hands="open")
    app.routes.lobby()
    return Doubler(app, acts, ways)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_press_of_a_game_doubled(game_id, acts):
    players, options, seed = on_table(game_id).GAMES[0]
    player = doubler_at(deepseam.new_match(game_id, players, seed, options), acts, hands="cover")
    player.play_out(limit=60)
    assert len(player.doubled) >= 20


@pytest.mark.parametrize("game_id", GAMES)
def test_every_press_of_a_lesson_doubled(game_id, acts):
    app = open_app(hands="open")
    scene = LessonScene(app, shipped_lesson(game_id))
    app.push(scene)
    player = Doubler(app, acts)
    for _ in range(800):
        if scene.rest and scene.persons_turn:
            player.make(scene.offered()[0])
        elif scene.rest:
            app.step(1, draw=False)
            scene.table.come_to_rest()
    assert not scene.rest and player.doubled
    player.tap("play-on")
    assert not scene.teaching and app.scene is scene


@pytest.mark.parametrize("way", WAYS)
def test_a_double_on_the_gemstones_bag_draws_for_one_person(way, acts):
    match = deepseam.new_match("gemstones", 2, 1)
    player = doubler_at(match, acts, [way])
    for count in (1, 2):
        player.follow([MINE])
        assert len(match.steps) == count and player.doubled
    assert match.steps[0].seat != match.steps[1].seat


@pytest.mark.parametrize("way", WAYS)
def test_a_double_on_gem_rushs_build_does_not_lay_the_unseen_room(way, acts):
    match = deepseam.new_match("gem-rush", 2, 1)
    player = doubler_at(match, acts, [way])
    player.tap(next(name for name in player.table.hits.direct if name.startswith("door:")))
    player.tap("choice:build")
    assert player.doubled[-1].pick == "choice:build"
    assert "lay" in {action.verb for action in match.legal_actions()}


@pytest.mark.parametrize("way", WAYS[:3])
def test_a_double_on_back_in_settings_starts_no_kiosk(way, acts):
    player = at_the_lobby(acts, [way])
    kiosk = player.find("kiosk")
    player.tap("settings")
    over_both = Vector2((kiosk.x + player.find("back").x) / 2 + 6, kiosk.y)
    player.tap_at(over_both)
    assert isinstance(player.app.scene, Lobby) and player.table.hits.pressed(over_both, None).piece.id == "kiosk"
    assert player.app.running and not player.app.routes.kiosk_wanted


def test_every_menu_doubled(acts):
    player = at_the_lobby(acts)
    app = player.app
    route = "settings reduced_motion table_mode table_mode back saves back box:gold-mine add rules back name:0 shift "
    route += "accents space cancel name:0 done start log reader:close rules reader:close "
    route += "menu settings back resume menu leave continue"
    taps(player, *route.split())
    assert len(player.doubled) == len(route.split()) and app.settings.reduced_motion and not app.settings.table_mode
    app.routes.play(deepseam.new_match("gemstones", 2, 1, {"short": True}))
    play_to_the_end(app.scene.match)
    app.scene.enter()
    player.wait(1)
    taps(player, "table", "results", "replay", "leave", "rematch", "menu", "leave", "saves")
    taps(player, next(name for name in player.table.hits.controls if name.startswith("delete")), "yes", "back", "quit")
    assert not app.running
    app.close()


def test_every_screen_of_the_kiosk_doubled(acts):
    player = Doubler(open_kiosk(games=[GAMES[0]], idle_seconds=20).app, acts)
    assert list(tour(player, GAMES[0]))[-1] == "boxes-without-challenge" and len(player.doubled) > 15
    player.app.close()


def enter_twice(player, name):
    Player(player.app, "keys").tap(name)
    player.app.clock += APART
    player.key("return")


def test_enter_twice_plays_once():
    match = deepseam.new_match("gemstones", 2, 1)
    player = sit_down(match)
    enter_twice(player, player.scene.board.move_for(player.scene.sight, player.scene.spread, [MINE]).pick)
    assert len(match.steps) == 1
    player.pause()
    player.key("return")
    assert len(match.steps) == 2


def test_enter_twice_works_a_switch_once_and_does_not_close_what_it_opened(acts):
    player = at_the_lobby(acts)
    enter_twice(player, "settings")
    enter_twice(player, "reduced_motion")
    enter_twice(player, "back")
    assert player.app.settings.reduced_motion and isinstance(player.app.scene, Lobby)
    enter_twice(player, f"box:{GAMES[0]}")
    enter_twice(player, "name:0")
    assert isinstance(player.app.scene, TextEntry)
    player.key("space")
    player.key("return")
    assert not isinstance(player.app.scene, TextEntry), "a space and Enter are no double"


def test_a_press_that_is_read_after_a_slow_frame_is_still_a_tap():
    match = deepseam.new_match("gemstones", 2, 1)
    player = sit_down(match)
    bag = player.find(player.scene.board.move_for(player.scene.sight, player.scene.spread, [MINE]).pick)
    player.post("down", bag, seconds=0.8)
    player.post("up", bag)
    assert len(match.steps) == 1


def quick_run(player, *names):
    """Click each in turn, faster than a double."""
    places = [player.find(name) for name in names]
    player.pause()
    for at in places:
        player.click(at, 0.1)


def test_quick_taps_on_a_turning_handle_each_count(acts):
    match = deepseam.new_match("gold-mine", 3, 5, {"short": True})
    match.play("draw")
    player = sit_down(match)
    handle = next(piece.handle for piece in player.scene.spread.pieces if piece.handle)
    quick_run(player, handle, handle, handle)
    assert [move.pick for move in acts] == [handle] * 3


def test_quick_taps_on_letters_and_pagers_each_count():
    app = open_app(SIZE)
    app.routes.set_up(GAMES[0])
    player = Player(app)
    player.tap("rules")
    quick_run(player, "next", "next")
    assert app.scene.leaf == 2
    quick_run(player, "previous", "previous")
    assert app.scene.leaf == 0
    taps(player, "back", "name:0")
    quick_run(player, *(f"key:{letter}" for letter in "annnna"), "backspace", "backspace", "backspace", "key:a")
    assert app.scene.line.text == "Anna"


def test_presses_at_different_places_are_never_slowed():
    app = open_app(SIZE)
    app.routes.lobby()
    player = Player(app)
    for name in ("settings", "reduced_motion", "table_mode", "reduced_motion", "back", f"box:{GAMES[0]}"):
        player.click(player.find(name), 0.02)
    assert app.settings.table_mode and not app.settings.reduced_motion and len(app.scenes) == 2


def test_a_second_press_counts_once_the_time_of_a_double_has_passed():
    app = open_app(SIZE)
    app.routes.settings()
    player = Player(app)
    player.tap("table_mode")
    player.click(player.find("table_mode"), 0.35)
    assert app.settings.table_mode
    player.click(player.find("table_mode"), 0.41)
    assert not app.settings.table_mode


def test_a_slow_frame_before_a_still_screen_does_not_part_a_double(monkeypatch):
    app = open_app(SIZE)
    app.routes.lobby()
    player, now, doubles = Player(app), [0.0], []
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=1, touch=False)
    release = pygame.Event(pygame.MOUSEBUTTONUP, pos=(5, 5), button=1, touch=False)

    def click():
        pygame.event.post(press)
        pygame.event.post(release)

    def draw_slowly():
        now[0] += 0.6
        click()

    player.pause()
    monkeypatch.setattr("deepseam.scenes.app.time", SimpleNamespace(perf_counter=lambda: now[0], sleep=lambda _: None))
    monkeypatch.setattr(app, "draw", draw_slowly)
    monkeypatch.setattr(app, "deliver", lambda given: given.phase == "down" and doubles.append(given.double))
    monkeypatch.setattr(type(app.scene), "busy", False)
    click()
    app.run_while(lambda: len(doubles) < 2)
    pygame.event.clear()
    assert doubles == [False, True]
