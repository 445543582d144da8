"""Every menu on every shape of screen, and from every side of a flat one."""

from itertools import combinations

import pytest
from pygame import FRect

import deepseam
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.rules.registry import GAMES, game_type
from deepseam.scenes.menus.menu import Question
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.unsaved import Unsaved
from deepseam.scenes.play.cover import CoverScene
from deepseam.session import Session
from deepseam.table.layout import flow
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP
from tests.scenes.test_boards_fit import FEWEST, MOST, moments
from tests.scenes.test_whole_games import on_table
from tests.support.family import family_screens, settle
from tests.support.player import Player, open_app, play_for_mover, sit_down
from tests.support.screens import MENU_SHAPES, faults_on_every_leaf, lettering

CASES = [*((shape, "en") for shape in ("upright", "flat", "portrait")), *((shape, "de") for shape in MENU_SHAPES)]
ROOMIER = "21:9", "16:10", "flat-portrait"
"""Shapes with more room than another, in which one game stands for all."""
GAME_CASES = [(game, *case) for game in GAMES for case in CASES if game == GAMES[1] or case[0] not in ROOMIER]


def finished(game_id, case):
    players, options, seed = on_table(game_id).GAMES[case]
    return moments(game_id, players, tuple(options.items()), seed)[0]


def app_for(shape, language):
    app = open_app(language=language, **MENU_SHAPES[shape])
    app.facing = LEFT
    return app


def angles(scene):
    return {actor.home.angle % 360 for actor, _text in lettering(scene) if not actor.piece.id.startswith("face:")}


@pytest.mark.parametrize(("shape", "language"), CASES)
def test_the_menus_that_all_games_share(shape, language):
    app = app_for(shape, language)
    routes, found = app.routes, {}

    def check(name):
        found[name] = faults_on_every_leaf(app.scene)

    routes.saved_games()
    app.scene.tell("A long message. " * 12)
    check("no saves, and a message")
    match = deepseam.new_match(GAMES[0], 4, 1)
    routes.play(match)
    session = app.scene.session
    play_for_mover(app.scene, match.legal_actions()[:1])
    app.push(CoverScene(app, match.seats, 0, LEFT if app.settings.table_mode else BOTTOM, print))
    check("cover")
    app.push(Unsaved(app, session, "No space left on device", print))
    check("unsaved")
    app.scene.saved_as = session.autosaver.path
    app.scene.enter()
    check("saved")
    app.push(Question(app, "Delete “" + "Wide " * 12 + "” for good?", "Delete", print))
    check("question")
    routes.settings()
    check("settings")
    routes.lobby()
    check("lobby")
    app.facing = LEFT
    routes.saved_games()
    app.scene._saves *= 9
    app.scene.refresh()
    check("saves")
    Player(app).tap("rename:0")
    check("text entry")
    app.close()
    assert [f"{name}: {fault}" for name, each in found.items() for fault in each] == []


@pytest.mark.parametrize(("game_id", "shape", "language"), GAME_CASES)
def test_a_games_own_menus_at_the_fewest_and_most_players(game_id, shape, language):
    app, found = app_for(shape, language), {}
    app.routes.set_up(game_id)
    setup, counts = app.scene, game_type(game_id).player_counts
    for case, players in ((FEWEST, counts[0]), (MOST, counts[-1])):
        match, crowd = finished(game_id, case), deepseam.new_match(game_id, players, 1)
        setup.seats = list(crowd.seats)
        setup.enter()
        found[f"set-up for {players}"] = faults_on_every_leaf(setup)
        if switch := setup.table.hits.controls.get("switch"):
            switch.tap()
            assert not any(name.startswith("name:") for name in setup.table.hits.controls)
            found[f"options for {players}"] = faults_on_every_leaf(setup)
        setup.table.hits.controls["details"].tap()
        found[f"details for {players}"] = faults_on_every_leaf(setup)
        setup.table.hits.controls["details"].tap()
        if switch:
            switch.tap()
        app.routes.pause(Session(crowd, app.thinker))
        found[f"pause for {players}"] = faults_on_every_leaf(app.scene)
        app.push(Results(app, match))
        found[f"results for {match.players}"] = faults_on_every_leaf(app.scene)
    app.routes.rules(match.game)
    found["rules"] = faults_on_every_leaf(app.scene)
    assert [f"{name}: {fault}" for name, each in found.items() for fault in each] == []


def test_on_a_flat_screen_menus_face_whoever_asked_and_the_lobby_faces_the_front():
    player = sit_down(deepseam.new_match(GAMES[0], 4, 1), table_mode=True)
    player.tap("menu:3")
    for name in ("settings", "back", "rules", "back", "name:0", "cancel"):
        player.tap(name)
        assert angles(player.app.scene) == {RIGHT}, name
    player.tap("leave")
    assert angles(player.app.scene) == {BOTTOM}
    player.tap("settings")
    assert angles(player.app.scene) == {BOTTOM}


def test_results_face_the_winner_and_turn_to_any_other_side_where_a_person_sits():
    seats = [Seat(bot="easy"), *(Seat(colour=colour) for colour in ("blue", "green", "yellow"))]
    deals = (deepseam.new_match(GAMES[0], seed=seed, options={"short": True}, seats=seats) for seed in range(40))
    match = next(deal for deal in deals if autoplay(deal, ["normal"] * 4).result.winners == (2,))
    player = sit_down(match, table_mode=True)
    player.wait(1)
    results = player.app.scene
    assert isinstance(results, Results) and angles(results) == {TOP}
    assert {name for name in player.table.hits.controls if name.startswith("face:")} == {"face:90", "face:270"}
    assert player.where("face:90").x < 100
    player.tap("face:90")
    assert angles(results) == {LEFT} and player.where("face:180").y < 100


def test_the_rules_keep_their_place_when_the_window_changes_shape():
    app = open_app()
    app.routes.rules(deepseam.new_match(GAMES[0]).game)
    book = app.scene
    book.turn_to(len(book.leaves) - 2)
    passage, wide = book.leaves[book.leaf][0].key, len(book.leaves)
    app.resize((390, 600))
    assert len(book.leaves) > wide and passage in [block.key for block in book.leaves[book.leaf]]


@pytest.mark.parametrize(("size", "shown"), [((900, 100), 7), ((320, 320), 7), ((210, 210), 4), ((50, 50), 1)])
def test_a_grid_shows_as_many_as_fit_and_keeps_them_apart(size, shown):
    area = FRect((10, 20), size)
    boxes = flow.grid(area, 7, flow.Cell((100, 100), (200, 200), 10))
    assert len(boxes) == shown and all(area.inflate(0.1, 0.1).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(("shape", "language"), [CASES[0], *(case for case in CASES[3:] if case[0] not in ROOMIER)])
def test_the_familys_menus_with_the_most_profiles_and_the_longest_names(shape, language):
    app, found = app_for(shape, language), {}
    for name in family_screens(app, settle()):
        found[name] = faults_on_every_leaf(app.scene)
    assert [f"{name}: {fault}" for name, each in found.items() for fault in each] == []
