"""What a first-time player of The Mines tries: drags in the lesson, a fight at one screen, laying the miner down."""

import itertools

import pytest
from pygame import Vector2

import deepseam
from deepseam.boards.the_mines.draft import Draft
from deepseam.bots.autoplay import autoplay
from deepseam.match import Seat
from deepseam.scenes.menus.race import chart_of
from deepseam.scenes.play.cover import CoverScene
from deepseam.scenes.play.lesson import LessonScene
from deepseam.storage.deals import shipped_lesson
from deepseam.table.model.cues import Take
from tests.support.boards import pieces
from tests.support.player import Player, open_app, play_for_mover, sit_down
from tests.the_mines.support import Stage, play
from tests.the_mines.test_board import TOGETHER, TOOLS, at_a_wall, played


def lesson_after(count):
    deal = shipped_lesson("the-mines")
    app = open_app()
    app.push(LessonScene(app, deal))
    play_for_mover(app.scene, app.scene.script[:count])
    return Player(app)


def test_the_lesson_takes_a_drag_to_the_counter_and_into_the_fight():
    player = lesson_after(11)
    player.drag("ware:0", "basket")
    player.drag("card:0:coffee:0", "till")
    assert "choice:pay" in player.scene.spread.choices
    player = lesson_after(19)
    player.drag("card:0:pickaxe:0", "ring:0")
    assert player.scene.draft.cards == ("pickaxe",)


def test_the_lesson_does_not_call_a_strong_enough_card_too_weak():
    player = lesson_after(9)
    assert pieces(player)["sum:11"].look.words == "1/1"
    player.lift("card:0:trowel:0")
    player.post("move", player.where("chamber:11"))
    player.post("up", player.where("chamber:11"))
    assert "lesson" in player.scene.notice.words and len(player.scene.match.steps) == 9


@pytest.mark.parametrize("style", ["mouse", "finger", "taps", "keys"])
def test_the_miner_is_laid_on_its_own_floor_to_mine(style):
    player = sit_down(Stage("boots shovel", "").start(), style)
    player.make(next(move for move in player.scene.spread.moves if move.to == "bed"))
    assert played(player) == "mine"


@pytest.mark.parametrize("style", ["mouse", "finger"])
def test_a_miner_put_back_or_tapped_twice_does_not_lie_down(style):
    player = sit_down(Stage("boots shovel", "").start(), style)
    offset = player.lift("miner:0")
    player.post("up", player.where("miner:0") - offset + Vector2(4, 4))
    player.tap("miner:0")
    player.tap_at(player.where("miner:0"))
    assert not played(player)


@pytest.mark.parametrize("hands", ["open", "tap", "cover"])
def test_two_people_fight_behind_the_cover_in_every_mode(hands):
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    play(match, "attack 1")
    player = sit_down(match, hands=hands)
    for seat in (0, 1):
        player.watch()
        player.wait(0.1)
        assert isinstance(player.app.scene, CoverScene) and player.app.scene.seat == match.seats[seat]
        player.tap("show")
        player.tap("choice:seal")
    assert player.scene.privacy.mode == hands


def test_a_fight_with_a_bot_needs_no_cover():
    match = Stage(TOOLS, "dynamite", "", at=(4, 4, 2), ways=((0, 3, 4),), players=3).start()
    match.seats[1] = Seat(colour="blue", bot="normal")
    play(match, "attack 1")
    player = sit_down(match)
    player.wait(0.1)
    assert player.app.scene is player.scene and 0 in player.scene.sight.hands


def test_cards_leave_the_hand_when_they_turn_over_in_a_fight():
    match = Stage(TOOLS, "dynamite", **TOGETHER).start()
    match.seats[1] = Seat(colour="blue", bot="normal")
    play(match, "attack 1, pick pickaxe, seal")
    scene = sit_down(match).scene
    before, events = scene.sight, [event.seen_by(0) for event in match.play("seal")]
    cues = scene.board.cues(events, before, scene.look())
    assert [cue.piece for cue in cues if isinstance(cue, Take) and "card:0" in cue.piece] == ["card:0:pickaxe:0"]


def test_a_hidden_hand_does_not_show_that_a_dig_has_been_begun():
    match = Stage("dynamite boots", "").start()
    before = sit_down(match, hands="tap").scene.spread
    play(match, "pick dynamite")
    assert sit_down(match, hands="tap").scene.spread == before


def test_the_top_discard_shows_its_title_and_the_count():
    match = Stage("dynamite", "").lay(7, "plain").start()
    play(match, "pick dynamite, dig 7")
    assert {each.words for each in pieces(sit_down(match))["discards"].look.painted(1).lettering} == {"Dynamite", "1"}


def test_the_chart_of_the_race_does_not_plunge_as_the_winner_gets_out():
    match = autoplay(deepseam.new_match("the-mines", 2, 1, {"short": True}), ["normal"] * 2)
    *_, before, last = chart_of(match).runners[match.result.winners[0]].figures
    assert 0.5 < before < last == 1


def test_tm5_six_entrances_lie_alike_on_both_sides():
    field = deepseam.new_match("the-mines", 6, 1).game.field
    columns = [field.cells[entrance][0] for entrance in field.entrances]
    gaps = [right - left for left, right in itertools.pairwise(columns)]
    assert gaps == gaps[::-1] == [2, 1, 2, 1, 2]


def test_the_tray_stops_offering_to_mine_once_a_card_is_laid_out():
    tapped, picked = (at_a_wall("pickaxe shovel", 3) for _ in range(2))
    assert "mine here" in pieces(picked)["play:0"].about
    tapped.scene.draft = Draft(("pickaxe",))
    tapped.scene.refresh()
    play_for_mover(picked.scene, [deepseam.Action.parse("pick pickaxe")])
    for player in (tapped, picked):
        assert pieces(player)["play:0"].about == "These cards are for digging."
