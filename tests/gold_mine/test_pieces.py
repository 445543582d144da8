"""Gold Mine's miners, tiles, bowl and dice as things with weight."""

import random

import pytest
from pygame import Vector2

import deepseam
from deepseam.boards.gold_mine.looks import tile_back
from deepseam.boards.gold_mine.tray import TILE_SIDE
from deepseam.table.motion.motions import Knocked, Rocked
from deepseam.table.motion.throwing import throw
from tests.gold_mine.on_table import as_match
from tests.gold_mine.support import Table
from tests.gold_mine.test_board import drawn
from tests.support.player import sit_down


def short_game(players=2, **options):
    return deepseam.new_match("gold-mine", players, 5, {"short": True} | options)


def in_bowl(player):
    return {name for name, piece in player.table.animator.goal.items() if piece.heap == "bowl"}


def test_gm9_a_chambers_nugget_comes_out_of_the_bowl_and_goes_back_with_the_tile():
    player, tile = drawn("gold N", ("N S", 1, 0, 1))
    nugget = tile.replace("tile", "nugget")
    assert len(in_bowl(player)) == 28 and nugget in in_bowl(player)
    player.drag(tile, "space:2,0")
    assert len(in_bowl(player)) == 27 and player.table.animator.goal[nugget].at.frame == "board"
    player.key("u")
    player.watch()
    assert player.where(nugget).distance_to(player.where("bowl")) < 80


def test_the_bowl_tells_nothing_of_a_hand():
    match = short_game(five_tiles=True)
    laid = {f"nugget:{each.tile}" for each in match.view(None).laid}
    gold = {f"nugget:{number}" for number, tile in enumerate(match.game.tiles) if tile.kind == "gold"}
    assert any(f"nugget:{tile}" in gold for seat in (0, 1) for tile in match.view(seat).hand)
    assert in_bowl(sit_down(match)) == gold - laid


def test_nudged_gold_stays_in_the_bowl_and_changes_no_game():
    player = sit_down(short_game())
    before, bowl = {name: player.where(name) for name in in_bowl(player)}, player.where("bowl")
    start = min(before.values(), key=bowl.distance_to)
    player.post("down", start)
    for step in range(1, 12):
        player.post("move", start + Vector2(20 * step, 0))
    player.post("up", start + Vector2(220, 0))
    player.wait(2.5)
    assert sum(player.where(name).distance_to(at) > 3 for name, at in before.items()) > 1
    assert all(player.where(name).distance_to(bowl) < 80 for name in before)
    assert not player.scene.match.steps and player.scene.notice is None


def test_an_idle_die_spins_and_holds_its_face():
    table = Table(("N S", 0, -1))
    table.roll(4)
    player = sit_down(as_match(table))
    die = player.table.animator.actors["die:0"]
    angle = die.piece.at.angle
    player.tap_at(player.where("die:0") + Vector2(10, 0))
    player.wait(2.5)
    assert die.piece.at.angle != angle and die.piece.look.face == 4
    assert not player.scene.match.steps and player.scene.notice is None


@pytest.mark.parametrize("name", ["bowl", "miner:0"])
def test_a_die_that_is_flicked_at_it_bounces_off(name):
    table = Table(("N S", 1, 0, 1), ("N S", -1, 0, 1), ("N S", -2, 0, 1))
    table.state.miners[0] = (-2, 0, 0)
    player = sit_down(as_match(table))
    animator, flick = player.table.animator, (player.where(name) - player.where("die:0")).normalize() * 2500
    struck = 0
    for seed in range(8):
        throw(animator, [animator.goal["die:0"]], flick, player.table.cue_player.rim, random.Random(seed))
        struck += isinstance(animator.actors[name].motion, Rocked)
        player.table.come_to_rest()
    assert struck >= 4


def test_a_drawn_tile_turns_over_whether_it_is_tapped_or_pulled():
    player = sit_down(short_game())
    player.tap("stack")
    tile = player.table.animator.actors[f"tile:{player.scene.match.view(None).drawn}"]
    assert tile.motion.look(tile.piece.look) == tile_back(TILE_SIDE)
    player.wait(0.25)
    assert tile.pose.squash < 1 and tile.motion.look(tile.piece.look) == tile.piece.look
    player = sit_down(short_game())
    player.lift("stack")
    (carry,) = player.table.gestures.carried
    assert carry.actor.pose.squash < 0.3
    player.wait(0.3)
    assert carry.actor.pose.squash == 1


def test_a_dropped_tile_knocks_its_neighbour():
    player, tile = drawn("N S")
    player.lift(tile)
    for kind in ("move", "up"):
        player.post(kind, player.where("space:1,0") + Vector2(30, 0))
        player.wait(0.3 if kind == "move" else 0)
    assert isinstance(player.table.animator.actors["tile:0"].motion, Knocked)


def test_on_a_flat_screen_each_miner_stands_upright_for_its_owner():
    player = sit_down(short_game(4), table_mode=True)
    assert [player.table.animator.goal[f"miner:{seat}"].at.angle for seat in range(4)] == list(
        player.scene.seating.sides
    )


@pytest.mark.parametrize("challenges", [True, False])
def test_gm24_without_challenges_the_mats_have_no_place_for_tokens(challenges):
    goal = sit_down(short_game(challenges=challenges)).table.animator.goal
    assert any(name.startswith("tokens:") for name in goal) == challenges
