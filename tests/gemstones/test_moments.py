"""The moments, the news and the flow of Snow White's Gemstones."""

from math import dist

import pytest
from msgspec.structs import replace

import deepseam
from deepseam.boards.figures import Figure
from deepseam.boards.gemstones.board import GemstonesBoard
from deepseam.bots.autoplay import autoplay
from deepseam.match import Match
from deepseam.scenes.play.chronicle import Chronicle
from deepseam.table.art.inline import plain
from deepseam.table.motion.bags import ThroughMouth
from deepseam.table.motion.motions import Spilt
from tests.gemstones.support import cart, play, stage
from tests.gemstones.test_board import frames, next_gem, piece
from tests.support.boards import played
from tests.support.player import sit_down
from tests.support.screens import bounds

NAMES = ["Ann", "Bo", "Cy"]


def reports(match, *texts):
    board = GemstonesBoard(match.game)
    return [report for event in play(match, *texts) if (report := board.report(event, NAMES))]


def test_gs8_every_gem_of_a_tipped_cart_is_spilt_and_its_dwarf_stands_on_a_dark_stone():
    player = sit_down(next_gem(stage(["ruby topaz obsidian"], players=3), "obsidian"))
    player.tap("bag")
    spilt = {name for actors in frames(player) for name, actor in actors.items() if isinstance(actor.motion, Spilt)}
    assert len(spilt) == 4 and isinstance(piece(player, "dwarf:0").look, Figure)
    actors = player.table.animator.actors
    assert bounds(actors["dwarf:0"]).collidepoint(actors["exit:0"].pose.point) and piece(player, "exit:0").look.dark
    player.check_settled()


def test_round_a_flat_screen_the_gem_comes_out_of_the_bag_before_that_is_passed_on():
    player = sit_down(next_gem(stage(players=4), "ruby"), table_mode=True)
    bag = bounds(player.table.animator.actors["bag"])
    player.tap("bag")
    gems = (actors.get("gem:0:ruby:0") for actors in frames(player))
    rising = [gem.pose.point for gem in gems if gem and isinstance(gem.motion, ThroughMouth)]
    assert bag.collidepoint(rising[0]) and not bag.colliderect(bounds(player.table.animator.actors["bag"]))


def test_gs7_the_request_is_handed_over_at_the_cottage():
    player = sit_down(stage(["topaz diamond"], players=3))
    cottage = bounds(player.table.animator.actors["cottage"])
    player.tap("choice:leave")
    there = {
        name for actors in frames(player) for name, actor in actors.items() if cottage.collidepoint(actor.pose.point)
    }
    assert "dwarf:0" in there and sum(name.startswith("asked:") for name in there) == 2
    assert dist(player.where("dwarf:0"), player.where("exit:0")) < 60 and cart(player.scene.match, 0) == "topaz diamond"


def test_the_evening_is_dark_with_lit_windows_until_morning():
    player = sit_down(stage(["ruby"]))
    lighting, seen = player.table.cue_player.stage.lighting, []
    for name in ("choice:leave", "choice:leave", "choice:trade"):
        player.tap(name)
        player.watch()
        seen.append((lighting.wanted is not None, piece(player, "cottage").look.name.endswith("-lit")))
    assert seen == [(False, False), (True, True), (False, False)]


def test_a_robbed_dwarf_is_told_which_gem_was_taken():
    aimed, took = reports(stage(["", "ruby"], ["finders-keepers"]), "play finders-keepers 1", "take ruby")
    assert aimed.news_for(1) == "played Finders Keepers on you" and "gemstones/gem-ruby" in took.news
    assert [plain(took.news_for(seat)) for seat in (0, 1)] == ["took Bo's ruby", "took your ruby"]


def test_an_accident_on_a_rivals_turn_is_in_the_recap_and_everyone_looks_back_for_it():
    player = sit_down(stage(["obsidian", "ruby obsidian"], ["hot-rock tidy-up"], players=3), hands="cover")
    player.show_hand()
    player.drag("card:0:hot-rock:0", "cart:1")
    assert player.scene.holding and "gem:1:ruby:0" in player.table.animator.goal
    player.look_back()
    recap = [plain(report.news_for(1)) for report in player.scene.chronicle.recap(1)]
    assert recap == ["played Hot Rock on you", "You got obsidian", "Your cart tipped"]


@pytest.mark.parametrize(("draws", "offered"), [("topaz ruby obsidian", True), ("ruby obsidian obsidian", False)])
def test_one_tap_takes_all_the_dishs_valuable_gems(draws, offered):
    match = stage(hands=["here-we-go"])
    play(match, "play here-we-go", draws=draws)
    player = sit_down(match)
    assert ("choice:all" in player.scene.spread.choices) == offered
    player.tap("choice:all" if offered else "gem:dish:ruby:0")
    assert set(cart(match, 0).split()) == set(draws.split()) - {"obsidian"} and match.to_move == 1


@pytest.mark.parametrize(("theirs", "then"), [("ruby", ["swap topaz ruby"]), ("ruby emerald", [])])
def test_the_only_swap_is_made_by_itself(theirs, then):
    player = sit_down(stage(["topaz", theirs], ["fair-swap"]))
    player.drag("card:0:fair-swap:0", "cart:1")
    assert played(player) == ["play fair-swap 1", *then]


def test_one_who_has_left_skips_to_their_evening():
    staged = stage(["ruby"], players=3)
    seats = [staged.seats[0], *(replace(seat, bot="normal") for seat in staged.seats[1:])]
    player = sit_down(Match(staged.game, 1, seats, staged.state))
    assert not player.scene.pacing.may_skip(player.scene.board)
    player.tap("choice:leave")
    player.wait(0.5)
    player.tap("skip")
    player.wait(3)
    view = player.scene.match.view(None)
    assert (view.day, view.evening, view.to_move) == (1, True, 0)


def test_each_day_is_a_round_of_the_replay():
    match = autoplay(deepseam.new_match("gemstones", 2, 1, {"short": True}), ["normal"] * 2)
    chronicle = Chronicle(match, GemstonesBoard(match.game))
    opening = [turn for turn in chronicle.turns() if turn.round]
    assert [(turn.round, turn.is_marked) for turn in opening] == [("Day 1", False), ("Day 2", True)]
    assert [len(match.state_after(opening[1].start - back).requests) for back in (0, 1)] == [2, 1]


def test_nobody_is_still_dared_to_mine_while_their_cart_tips():
    player = sit_down(next_gem(stage(["ruby topaz obsidian"], players=3), "obsidian"))
    actors = player.table.animator.actors
    asked = actors["prompt"].piece.look
    player.tap("bag")
    player.wait(0.8)
    assert player.table.cue_player.playing and "prompt" not in actors
    player.watch()
    assert actors["prompt"].piece.look != asked
