"""Strangers at the kiosk."""

import weakref

import pygame
import pytest

import deepseam
from deepseam.kiosk.demo import demo
from deepseam.kiosk.routes import ASKING, ENDING, KioskRoutes
from deepseam.kiosk.saves import visitors_saves
from deepseam.kiosk.seating.party import length_of
from deepseam.kiosk.visit import LEAVING
from deepseam.rules.registry import GAMES, game_type
from deepseam.scenes.memory import release_memory
from deepseam.scenes.routes import Routes
from deepseam.storage.kiosk_settings import kiosk_path
from deepseam.storage.settings import Settings
from deepseam.table.art import sprites
from tests.kiosk.support import (
    finish_challenge,
    hold,
    open_kiosk,
    open_menu,
    pass_time,
    showing,
    start_game,
    taps,
    touch,
    type_in,
    until_a_person_decides,
)
from tests.support.kiosk_soak import Soak
from tests.support.pretend_phones import pretend_phones

GAME = GAMES[0]


def bots(visit):
    return [seat.bot is not None for seat in visit.match.seats]


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_demo_and_three_taps_start_the_taster_or_its_lesson(game):
    player = open_kiosk(games=[game])
    match = player.app.scene.feature.match
    before = len(match.steps)
    pass_time(player, 3)
    assert match.game.id == game and len(match.steps) > before and "invitation:sign:0" in player.table.animator.goal
    visit = start_game(player, game)
    assert showing(player) == "Visit" and length_of(visit.match) == "taster" and visit.hand_mode == "open"
    assert bots(visit).count(False) == 1
    player.app.routes.demo()
    touch(player)
    taps(player, f"box:{game}", "learn")
    assert player.app.scene.rest and player.app.scene.match.game.id == game


def test_the_demo_goes_round_the_games_on_offer():
    player, shown = open_kiosk(games=list(GAMES[:2])), set()
    for _ in range(2):
        shown.add(player.app.scene.feature.match.game.id)
        player.app.step(demo.SECONDS, draw=False)
    assert shown == set(GAMES[:2]) and showing(player) == "Demo"


@pytest.mark.parametrize("game", GAMES)
def test_every_chair_can_be_taken_for_the_full_game(game):
    most = game_type(game).player_counts[-1]
    visit = start_game(open_kiosk(games=[game]), game, "length:full", *(f"chair:{index}" for index in range(1, most)))
    assert bots(visit) == [False] * most and not visit.match.game.options["short"]


def test_a_game_needs_a_person_and_enough_players():
    player = open_kiosk(games=[GAME])
    touch(player)
    player.tap(f"box:{GAME}")
    hold(player, player.find("chair:0"), 2)
    assert "play" not in player.table.hits.controls
    taps(player, "chair:0", "bot:1", "choice:None", "bot:2", "choice:None")
    assert ("play" in player.table.hits.controls) == (1 in game_type(GAME).player_counts)
    taps(player, "bot:3", "bot:3", "choice:normal", "play")
    assert [seat.bot for seat in player.app.scene.match.seats] == [None, "normal"]


@pytest.mark.parametrize("game", GAMES)
def test_an_idle_seat_is_offered_to_a_bot_and_a_newcomer_takes_it(game):
    player = open_kiosk(games=[game], idle_seconds=20)
    visit = start_game(player, game, "chair:1")
    until_a_person_decides(player)
    idler = visit.match.to_move
    pass_time(player, 11)
    player.tap("idle:stay")
    assert not visit.offering and not bots(visit)[idler]
    pass_time(player, 11)
    player.tap("idle:bot")
    assert visit.leaving is None, "a tap is not enough"
    hold(player, player.find("idle:bot"), 3 + LEAVING)
    assert bots(visit)[idler]
    open_menu(player)
    player.tap(f"chair:{1 - idler}")
    assert not bots(visit)[1 - idler], "the last person cannot leave the game to the bots"
    taps(player, "message", f"chair:{idler}", "resume")
    assert not bots(visit)[idler] and player.app.scene is visit


def test_ending_a_game_takes_a_hold_that_anyone_can_cancel():
    player = open_kiosk(games=[GAME])
    visit = start_game(player, GAME)
    open_menu(player)
    taps(player, "end", "message")
    end = player.find("end")
    player.post("down", end)
    pass_time(player, 1)
    player.post("down", (600, 100), finger=2)
    pass_time(player, 3)
    player.post("up", end)
    assert showing(player) == "TableMenu"
    hold(player, end, 2.5)
    assert showing(player) == "Countdown"
    touch(player)
    assert player.app.scene is visit
    open_menu(player)
    hold(player, end, 2.5 + ENDING)
    assert showing(player) == "Boxes" and len(visitors_saves()) == 1


def test_a_game_is_started_and_ended_by_keys_alone():
    player = open_kiosk(style="keys", games=[GAME])
    player.key("space")
    taps(player, f"box:{GAME}", "play", "chair", "menu", "end")
    pass_time(player, ENDING + 1)
    assert showing(player) == "Boxes"


def test_an_abandoned_game_asks_is_saved_and_gives_way_to_a_fresh_demo(home):
    player = open_kiosk(games=[GAME], idle_seconds=20)
    app, fresh = player.app, player.app.settings
    touch(player)
    taps(player, "language", "text_size", "settings", "speed", "back", f"box:{GAME}", "name:0", "key:z", "done", "play")
    visit = app.scene
    assert (app.settings.language, app.settings.text_size, app.names) == ("de", 1.15, {"red": "Z"})
    until_a_person_decides(player)
    pass_time(player, 21)
    assert showing(player) == "Countdown"
    touch(player)
    player.tap("rules")
    pass_time(player, 21)
    assert showing(player) == "Countdown"
    pass_time(player, ASKING)
    assert showing(player) == "Demo" and (app.settings, app.names) == (fresh, {})
    assert deepseam.load(visitors_saves()[0]).state == visit.match.state
    assert {path.name for path in home.iterdir()} == {"kiosk", "kiosk.toml"}


def test_no_visitor_reaches_a_file_the_desktop_or_quit(tmp_path):
    player = open_kiosk(games=[GAME])
    app, stored = player.app, kiosk_path().read_bytes()
    deepseam.new_match(GAME).save(tmp_path / "dropped.json")
    touch(player)
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE):
        pygame.event.post(pygame.Event(kind, file=str(tmp_path / "dropped.json")))
    player.key("f11")
    player.key("escape")
    assert app.running and app.settings == Settings(hands="open", fullscreen=True) and showing(player) == "Boxes"
    assert kiosk_path().read_bytes() == stored
    ways = {name for name in vars(Routes) if not name.startswith("_")}
    assert ways <= set(vars(KioskRoutes)), "a new route must be judged fit for visitors, or closed"


def test_the_challenge_has_no_help_and_takes_one_entry():
    player = open_kiosk(games=[GAME])
    app = player.app
    touch(player)
    taps(player, "challenge", "play")
    visit = app.scene
    until_a_person_decides(player)
    visit.submit(visit.match.legal_actions()[:1])
    assert not {"undo", "hint", "chair"} & set(player.table.hits.usable(None))
    player.tap("menu")
    assert not [name for name in player.table.hits.usable(None) if name.startswith(("chair", "join"))]
    player.tap("resume")
    finish_challenge(player)
    player.tap("enter")
    type_in(player, "ABÖD")
    assert [entry.initials for entry in app.leaderboard.entries] == ["ABÖ"]
    player.key("escape")
    taps(player, "table", "menu")
    assert showing(player) == "ChallengeResults" and "enter" not in player.table.hits.controls


def test_the_demo_gives_back_what_a_visit_loaded(monkeypatch):
    player = open_kiosk(games=[GAME])
    visit = weakref.ref(start_game(player, GAME))
    player.app.draw()
    loaded = sprites.sized.cache_info().currsize
    monkeypatch.setattr("deepseam.scenes.app.release_memory", release_memory)
    player.app.routes.demo()
    assert visit() is None and sprites.sized.cache_info().currsize < loaded


def test_the_phones_do_not_keep_a_visit_in_memory(monkeypatch):
    pretend_phones(monkeypatch)
    player = open_kiosk(games=[GAME], phones=True)
    touch(player)
    taps(player, f"box:{GAME}", "phones", "done", "play")
    visit = weakref.ref(player.app.visit)
    monkeypatch.setattr("deepseam.scenes.app.release_memory", release_memory)
    player.app.routes.demo()
    assert visit() is None


def test_a_few_minutes_of_the_soak(monkeypatch):
    soak = Soak(monkeypatch, games=[GAME])
    for turn in (lambda: soak.crowd.group(20), lambda: soak.crowd.fingers(150), soak.crowd.staff):
        turn()
        soak.walk_away()
    assert soak.did["moves by visitors"] and soak.ledger.total("begun")


def test_a_visitor_chooses_a_character_and_no_profile_is_kept(home):
    player = open_kiosk(games=[GAME])
    touch(player)
    taps(player, f"box:{GAME}", "figure:0", "character:rosa")
    assert "keep" not in player.table.hits.controls
    taps(player, "done", "play")
    assert player.app.scene.match.seats[0].figure == "rosa" and not list(home.rglob("*profiles*"))
