"""The yard's loose cubes and bag, what is staged on the map, what is told, and skipping."""

from math import dist

import pytest
from pygame import Vector2

import deepseam
from deepseam.boards.daffodil_line import BOARD as Board
from deepseam.boards.daffodil_line.geometry import plan_of
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import CLOSED, events
from deepseam.table.art.inline import plain
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.cues import Run
from tests.daffodil_line.support import Table
from tests.daffodil_line.test_board import seated
from tests.support.boards import pieces, played
from tests.support.player import sit_down

NAMES = ["Ann", "Bo"]


def lying(player, good):
    player.table.come_to_rest()
    return {name: actor for name, actor in player.table.animator.actors.items() if name.startswith(f"cube:{good}:")}


def places(player, good):
    return {(round(actor.piece.at.x), round(actor.piece.at.y)) for actor in lying(player, good).values()}


def test_every_cube_of_a_crowded_yard_lies_apart_in_its_bin():
    table = Table()
    table.state.yard[0] = 20
    player = seated(table)
    middles = [box_of(actor).center for actor in lying(player, "iron").values()]
    assert len(middles) == 20 and all(map(box_of(player.table.animator.actors["bin:iron"]).collidepoint, middles))
    assert min(dist(one, other) for index, one in enumerate(middles) for other in middles[:index]) > 12


def test_the_cube_that_is_tapped_is_taken_and_the_others_stay():
    """DL-12."""
    player = seated(Table().resolve("0 yard 1"))
    before, at = places(player, "stone"), lying(player, "stone")["cube:stone:1"].piece.at
    player.tap("cube:stone:1")
    assert played(player) == ["take stone"] and places(player, "stone") == before - {(round(at.x), round(at.y))}


def test_a_tag_takes_all_that_may_be_taken():
    """DL-12: three cubes, at most one of them coal."""
    table = Table()
    table.state.yard[:] = 7, 2, 4
    player = seated(table.resolve("0 yard 1"))
    tags = {name: piece.look.count for name, piece in pieces(player).items() if name.startswith("handful:")}
    assert tags == {"handful:iron": 3, "handful:stone": 2}
    player.tap("handful:iron")
    assert played(player) == ["take iron"] * 3 and len(lying(player, "iron")) == 4


def test_one_undo_puts_a_handful_back_where_it_lay():
    match = deepseam.new_match("daffodil-line", 2, 1)
    for action in ("place yard 1", "place surveyor", "place surveyor", "place surveyor"):
        match.play(Action.parse(action))
    player = sit_down(match)
    before = places(player, "iron")
    player.tap("handful:iron")
    player.table.come_to_rest()
    player.tap("undo")
    assert len(match.steps) == 4 and places(player, "iron") == before


def test_a_pull_from_the_bag_pours_the_cubes_and_cuts_nothing_short():
    """DL-25."""
    player = seated(Table().resolve())
    mouth, sag = Vector2(player.where("bag")), pieces(player)["bag"].look.sag
    player.post("down", mouth)
    for across in (25, 60):
        player.post("move", mouth + Vector2(across, 0))
    assert played(player) == ["draw"] and player.table.cue_player.playing and not player.table.gestures.carried
    assert pieces(player)["bag"].look.sag > sag


def test_steel_dropped_on_a_locomotive_buys_it():
    """DL-29."""
    table = Table().give(steel=2)
    table.state.shed_open = True
    player = seated(table.resolve("0 build 1"))
    player.drag("goods:0:steel", "engine:12")
    assert played(player) == ["buy 12"]


@pytest.mark.parametrize("scenario", ["daffodil", "snowdon"])
@pytest.mark.parametrize("laid", [3, None])
def test_the_train_runs_as_far_as_the_rails(scenario, laid):
    table = Table(scenario=scenario)
    for card in table.game.route[:laid]:
        table.state.work[card], table.state.owners[card] = 0, CLOSED
    scene = seated(table).scene
    (run,) = [cue for cue in scene.board.cues([events.GameOver()], scene.sight, scene.sight) if isinstance(cue, Run)]
    plan = plan_of(scene.board.game, (scene.sight.shape.width, scene.sight.shape.height))
    end = plan.on_map(plan.line.stretches[table.game.route[laid]][0] if laid else plan.line.line[-1])
    assert dist((run.path[-1].x, run.path[-1].y), (end.x, end.y)) < 20 and run.wait < 3


def test_the_log_says_what_was_claimed_and_where():
    table = Table()
    board, canal = Board(table.game), table.spot("Four Oaks", "canal")
    says = board.describe(events.Claimed(seat=1, spot=canal, points=4), NAMES)
    assert says == "Bo claimed the track before Four Oaks, for 4 points."
    filled = board.report(events.Filled(seat=0, spot=canal, amount=2, left=0), NAMES)
    assert plain(filled.news) == "tipped in 2 rubble" != filled.news


def test_a_lost_start_marker_and_an_event_are_recapped():
    table = Table()
    board = Board(table.game)
    assert plain(board.report(events.TookStartMarker(seat=0, holder=1), NAMES).news_for(1)) == "took your start marker"
    closing = board.report(events.EventResolved(space=3, effect="station", returned=[], spots=[0]), NAMES)
    assert closing.to == (0, 1) and closing.line == "An event closed the free sites at Ledbury."


@pytest.mark.parametrize(
    ("posts", "sits_out"),
    [(("0 surveyor", "0 excavate 1"), True), (("0 yard 2",), False), (("0 build 1",), False)],
)
def test_a_seat_sits_out_once_its_labourers_ask_nothing_more(posts, sits_out):
    table = Table()
    board = Board(table.game)
    assert not board.sits_out(table.game.view(table.state, None), 0)
    table.resolve("1 yard 1", *posts)
    assert board.sits_out(table.game.view(table.state, None), 0) == sits_out
