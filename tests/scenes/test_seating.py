"""What every game's table does on each shape of screen, shown on Gold Mine."""

import json
from itertools import pairwise

import pygame
import pytest
from pygame import Vector2

import deepseam
from deepseam.boards.parts import packet
from deepseam.bots.autoplay import autoplay
from deepseam.cli import main
from deepseam.language import set_language
from deepseam.rules.core import Rng
from deepseam.rules.registry import GAMES
from deepseam.scenes.play.game_log import log_lines
from deepseam.scenes.typesetting import Prose
from deepseam.storage.settings import load_settings
from deepseam.table.input.hit_test import box_of
from deepseam.table.model.cues import Announce
from deepseam.table.model.pieces import hand
from tests.support.player import play_for_mover, sit_down
from tests.support.screens import SHAPES, faults, small_targets


def mine(players=4, actions=0, **options):
    match = deepseam.new_match("gold-mine", players, 2, {"short": True} | options)
    return autoplay(match, ["normal"] * players, actions)


def turn_of(seat, match):
    while match.to_move != seat or match.view(None).decision.kind != "move":
        autoplay(match, ["normal"] * match.players, 1)
    return match


@pytest.mark.parametrize("players", [2, 4, 6])
def test_round_a_flat_screen_nothing_of_a_seats_place_moves_and_the_die_comes_to_whoever_decides(players):
    places, cameras = set(), set()
    for seat in range(players):
        match = mine(players)
        match.state.active = seat
        match.state.pending = [type(match.state.pending[0])(seat, seat)]
        player = sit_down(match, **SHAPES["flat"])
        actors = player.table.animator.actors
        places.add(tuple(actors[f"{name}:{each}"].home for name in ("mat", "undo", "hint") for each in range(players)))
        cameras.add(player.table.camera.frame)
        assert player.where("die:0").distance_to(player.where(f"mat:{seat}")) < 800
        assert actors["prompt"].home.angle == actors[f"mat:{seat}"].home.angle
        assert [name for name in player.table.hits.controls if name.startswith("hint")] == [f"hint:{seat}"]
    assert len(places) == len(cameras) == 1


def test_a_waiting_player_lifts_their_whole_hand_at_their_own_place():
    player = sit_down(turn_of(0, mine(five_tiles=True)), "finger", **SHAPES["flat"], hands="tap")
    assert "back:1:0" in player.table.animator.goal
    player.tap("back:1:2")
    player.table.come_to_rest()
    tiles = [actor for actor in player.table.animator.actors.values() if actor.piece.id.startswith("tile:")]
    held = [actor for actor in tiles if actor.piece.at.frame == "hand:1"]
    assert len(held) == 5 and all(abs(actor.home.angle - 90) < 10 and actor.home.x < 200 for actor in held)
    assert all(player.app.screen.get_rect().contains(box_of(actor)) for actor in held)


def test_a_hand_rises_when_reached_for_and_sinks_when_the_pointer_leaves():
    player = sit_down(mine(five_tiles=True))
    tile = next(move.pick for move in player.table.hits.moves if move.to)
    resting = box_of(player.table.animator.actors[tile])
    player.post("move", resting.center)
    raised = box_of(player.table.animator.actors[tile])
    assert raised.top < resting.top and raised.height > resting.height and raised.collidepoint(resting.center)
    player.post("move", (900, 300))
    assert box_of(player.table.animator.actors[tile]) == resting


def test_an_empty_hand_takes_no_room():
    full, empty = mine(five_tiles=True), mine(five_tiles=True)
    empty.state.hands[empty.to_move] = ()
    assert sit_down(empty).scene.seating.window == sit_down(mine()).scene.seating.window
    assert sit_down(full).scene.seating.window.height < sit_down(empty).scene.seating.window.height


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
def test_the_summary_the_log_and_the_rules_open_beside_the_board(game_id, shape):
    player = sit_down(autoplay(deepseam.new_match(game_id, 4, 1), ["normal"] * 4, 40), **SHAPES[shape])
    set_language("de")
    window = player.scene.seating.window
    for name, shown in (
        ("eye" if shape == "portrait" else "prompt", "summary"),
        ("log", "reader"),
        ("rules", "reader"),
    ):
        player.tap(name)
        assert shown in player.table.animator.goal and player.app.scene is player.scene
        assert faults(player.scene) + small_targets(player.scene) == [] and player.scene.seating.window == window
    player.tap("entry:1")
    player.tap("reader:next")
    assert faults(player.scene) == []


def prose(player):
    return [piece.look for piece in player.table.animator.goal.values() if isinstance(piece.look, Prose)]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_word_of_the_rules_can_be_read_on_the_sheet(game_id):
    player = sit_down(deepseam.new_match(game_id, 2, 1), **SHAPES["laptop"])
    player.tap("rules")
    player.tap("entry:0")
    read, manual = prose(player), player.scene.board.manual
    while "reader:next" in player.table.hits.controls:
        player.scene.sheets.reader.turn(1)
        read += prose(player)
    passages = [manual.worded(passage) for chapter in manual.chapters for passage in chapter.passages]
    assert " ".join(look.words for look in read) == " ".join(passages)


def test_the_log_keeps_up_with_the_game_and_faces_whoever_asked():
    player = sit_down(turn_of(0, mine(actions=90)), "finger", **SHAPES["flat"])
    player.tap("log:2")
    assert player.table.animator.actors["reader"].home.angle == 180
    player.tap("die:0")
    rows = [piece.look.row for piece in player.table.animator.goal.values() if piece.id.startswith("row:")]
    assert rows[-1].words == log_lines(player.scene.session)[-1][1] and "rolled" in rows[-1].words
    player.key("escape")
    assert "reader" not in player.table.animator.goal and player.app.scene is player.scene


def test_the_summary_opens_by_itself_for_a_newcomers_first_turns_only():
    player = sit_down(mine(2), known_games=[])
    match = player.scene.match
    while match.game.turn(match.state) < 4:
        assert "summary" in player.table.animator.goal
        play_for_mover(player.scene, match.legal_actions()[:1])
    assert "summary" not in player.table.animator.goal and load_settings()[0].known_games == ["gold-mine"]
    assert "summary" not in sit_down(mine(2), known_games=["gold-mine"]).table.animator.goal


def test_a_notice_for_all_faces_every_side_that_a_person_sits_at():
    match = deepseam.new_match("gold-mine", seats="Ann,bot:easy,Bo,Cy", seed=1)
    player = sit_down(match, **SHAPES["flat"])
    player.scene.refresh([Announce("Gold!", wait=5)])
    banners = [actor for name, actor in player.table.animator.actors.items() if name.startswith("~banner")]
    assert sorted(actor.home.angle % 360 for actor in banners) == [0, 180, 270]
    assert not any(box_of(banner).colliderect(player.scene.seating.area.inflate(-8, -8)) for banner in banners)


def test_a_close_up_turns_to_the_side_that_a_finger_is_drawn_to():
    player = sit_down(turn_of(0, mine()), "finger", **SHAPES["flat"])
    at = player.where("tile:0") + Vector2(-100, 0)
    player.post("down", at)
    player.wait(0.7)
    assert player.table.animator.extras["~closeup"].home.angle == 0
    player.post("move", at + Vector2(0, -40))
    assert player.table.animator.extras["~closeup"].home.angle == 180


def test_small_targets_are_framed_beforehand_and_an_arrow_leads_to_the_rest():
    match = turn_of(0, deepseam.new_match("gold-mine", 4, 1))
    autoplay(match, ["normal"] * 4, 150)
    while "draw" not in map(str, match.legal_actions()):
        autoplay(match, ["normal"] * 4, 1)
    match.play("draw")
    player = sit_down(match, "taps", **SHAPES["phone"])
    camera, spaces = player.table.camera, list(player.table.hits.direct)
    assert not camera.fits and camera.out_of_view() and small_targets(player.scene) == []
    far = max(spaces, key=lambda name: player.where(name).distance_to(camera.window.center))
    player.tap(far)
    assert f"space:{player.scene.draft.cell[0]},{player.scene.draft.cell[1]}" == far


def test_the_boxes_that_snapshot_prints_play_their_actions(tmp_path, capsys):
    out = str(tmp_path / "table.png")
    assert (
        main(
            [
                "snapshot",
                "gold-mine",
                "--players",
                "4",
                "--seed",
                "2",
                "--option",
                "short=1",
                "--json",
                "--out",
                out,
            ]
        )
        == 0
    )
    printed = json.loads(capsys.readouterr().out)
    assert (
        printed["smallest_target_px"] >= 44 and printed["smallest_text_px"] >= 18 and len(printed["board_window"]) == 4
    )
    playing = [move for move in printed["moves"] if move["actions"]]
    assert playing
    for move in playing:
        player = sit_down(mine())
        pick = Vector2(pygame.Rect(move["pick"]).center)
        player.post("down", pick)
        if move["to"]:
            player.post("move", pick + Vector2(20, 20))
            player.post("move", pygame.Rect(move["to"]).center)
        player.post("up", pygame.Rect(move["to"] or move["pick"]).center)
        assert [str(step.action) for step in player.scene.match.steps] == move["actions"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_newcomers_summary_leaves_a_flat_board_where_it_is(game_id):
    player = sit_down(deepseam.new_match(game_id, 4, 1), known_games=[], hands="open", **SHAPES["flat"])
    match, areas = player.scene.match, {}
    while len(areas) < 4:
        assert "summary" in player.table.animator.goal
        areas[match.to_move] = tuple(player.scene.seating.area)
        play_for_mover(player.scene, [Rng(len(match.steps)).choice(match.legal_actions())])
    assert len(set(areas.values())) == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_on_a_totem_the_summary_takes_no_room_from_the_board(game_id):
    player = sit_down(deepseam.new_match(game_id, 4, 1), hands="open", **SHAPES["portrait"])
    area = player.scene.seating.area
    player.tap("eye")
    assert "summary" in player.table.animator.goal and player.scene.seating.area == area
    assert faults(player.scene) == []


def test_one_who_waits_at_a_short_side_reads_the_whole_of_each_card_and_a_tap_puts_them_away():
    player = sit_down(deepseam.new_match("gemstones", 4, 1), hands="tap", **SHAPES["flat"])
    seat = next(seat for seat in (1, 3) if seat != player.scene.match.to_move)
    player.tap(packet(seat))
    cards = [each for each in player.table.animator.goal.values() if each.at.frame == hand(seat) and not each.slot]
    assert len(cards) == 5
    assert all(right.at.x - left.at.x > 0.9 * left.look.size[0] for left, right in pairwise(cards))
    player.tap(cards[0].id)
    assert seat not in player.scene.sight.hands


def test_one_who_waits_is_not_refused_for_touching_their_own_cards():
    match = autoplay(deepseam.new_match("daffodil-line", 4, 1), ["normal"] * 4, 150)
    player = sit_down(match, **SHAPES["flat"])
    waiting = {hand(seat) for seat in range(4) if seat != match.to_move}
    card = next(each for each in player.table.animator.goal.values() if each.at.frame in waiting and not each.slot)
    assert not player.scene.missed(card, None) and player.scene.notice is None


def test_buttons_that_come_with_a_pan_neither_lay_the_board_out_nor_spoil_its_photograph():
    player = sit_down(deepseam.new_match("daffodil-line", 4, 1), **SHAPES["upright"])
    player.picture()
    spread = player.scene.spread
    for _ in range(20):
        player.table.camera.pan(Vector2(0, 14))
        player.app.step()
        assert player.table.painter._photograph
    assert "fit" in player.table.animator.goal and player.scene.spread is spread
