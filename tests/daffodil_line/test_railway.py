"""The line on the map: that it is whole, shows the state of the work, and fits every shape of table."""

from itertools import combinations, pairwise
from math import dist

import pytest
from pygame import FRect

import deepseam
from deepseam.boards.daffodil_line.geometry import Plan
from deepseam.boards.daffodil_line.line_plan import CARD, SITE
from deepseam.boards.daffodil_line.route_looks import Building, Site
from deepseam.table.art.looks import Zoomed
from deepseam.table.model.pieces import BOARD
from tests.daffodil_line.support import Table
from tests.daffodil_line.test_board import seated
from tests.support.boards import pieces
from tests.support.player import open_app, sit_down
from tests.support.screens import SHAPES, faults, lettering

ROOMS = [(1707, 803), (1487, 679), (1903, 887), (1079, 945), (1079, 1061), (679, 1487), (1227, 687), (2347, 803)]
GAMES = [(1, False), (2, True), (3, False), (5, False)]


def plans(scenario, players, short):
    open_app()
    game = deepseam.new_match("daffodil-line", players, 3, {"scenario": scenario, "short": short}).game
    return [Plan(game, room) for room in ROOMS]


def looks(table):
    shown = pieces(seated(table)).items()
    return {name: piece.look.look if isinstance(piece.look, Zoomed) else piece.look for name, piece in shown}


@pytest.mark.parametrize("scenario", ["daffodil", "snowdon"])
@pytest.mark.parametrize(("players", "short"), GAMES)
def test_the_stretches_join_into_one_line_that_stays_on_the_map(scenario, players, short):
    for plan in plans(scenario, players, short):
        line, paths = plan.line, []
        for station, cards in enumerate(line.cards):
            paths += [*(line.stretches[card] for card in cards), line.platforms[station]]
        assert all(dist(one[-1], other[0]) < 0.01 for one, other in pairwise(paths))
        assert all(dist(*step) < 9 for path in paths for step in pairwise(path))
        assert all(0 <= x <= line.width and 18 <= y <= line.height - 18 for x, y in line.line)


@pytest.mark.parametrize("scenario", ["daffodil", "snowdon"])
@pytest.mark.parametrize(("players", "short"), GAMES)
def test_nothing_on_the_map_or_round_it_overlaps(scenario, players, short):
    for plan in plans(scenario, players, short):
        line, boxes = plan.line, []
        for spot, at in line.spots.items():
            boxes.append(FRect((0, 0), CARD if spot in line.stretches else SITE).move_to(center=at))
        boxes += map(line.sign, line.stations)
        assert all(FRect(0, 0, line.width, line.height).contains(box) for box in boxes)
        assert not any(a.inflate(-8, -8).colliderect(b.inflate(-8, -8)) for a, b in combinations(boxes, 2))
        parts = [FRect(box) for box in (plan.map, *plan.areas.values(), *plan.depot.values())]
        parts += [FRect(plan.below(area)) for area in plan.areas]
        assert all(FRect(plan.extent).contains(part) for part in parts)
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


@pytest.mark.parametrize("scenario", ["daffodil", "snowdon"])
@pytest.mark.parametrize("shape", ["upright", "flat", "portrait"])
@pytest.mark.parametrize("players", [1, 5])
def test_the_whole_board_fills_its_room_and_is_legible_without_zooming(scenario, shape, players):
    player = sit_down(deepseam.new_match("daffodil-line", players, 3, {"scenario": scenario}), **SHAPES[shape])
    texts = [text for actor, text in lettering(player.scene) if actor.piece.at.frame == BOARD and not text.minor]
    camera, (_left, _top, width, height) = player.table.camera, player.scene.spread.extent
    assert camera.fits and camera.scale >= 1 and min(text.size for text in texts) >= 16
    assert width * height * camera.scale**2 > 0.95 * camera.window.width * camera.window.height
    assert faults(player.scene) == []


def test_the_whole_board_stays_in_view_in_a_window_of_720_lines():
    player = sit_down(deepseam.new_match("daffodil-line", 4, 3), size=(1280, 720))
    assert player.table.camera.fits and faults(player.scene) == []


def test_a_canal_drains_as_it_is_filled():
    table = Table()
    canal = table.spot("Four Oaks", "canal")
    table.clear_to(canal).deal(canal, 4)
    levels = []
    for left in (4, 1, 0):
        table.state.work[canal] = left
        levels.append(looks(table)[f"stretch:{canal}"].water)
    assert levels == [1, 0.25, 0]


def test_rails_run_into_a_station_with_the_last_card_before_it():
    table = Table()
    first, second = table.game.route[:2]
    laid = []
    for card in (first, second):
        table.state.work[card], table.state.owners[card] = 0, 0
        laid.append({name for name, look in looks(table).items() if getattr(look, "path", None) and look.laid})
    assert laid[0] == {"platform:0", f"stretch:{first}"}
    assert laid[1] - laid[0] == {f"stretch:{second}", "platform:1"}


def test_a_site_is_lit_when_it_can_be_built_and_then_a_building_stands_on_it():
    table = Table().give(stone=2).resolve("0 build 1")
    assert [name for name, look in looks(table).items() if isinstance(look, Site) and look.lit] == ["spot:1"]
    shown = looks(table.play("build 1"))
    assert isinstance(shown["spot:1"], Building) and not shown["spot:1"].closed and "marker:1" in shown
