"""Where Gem Rush's things lie on the felt, how large they are shown, and what the camera does."""

from functools import cache
from itertools import combinations, product

import pygame
import pytest
from pygame import FRect

import deepseam
from deepseam.boards.gem_rush import porches
from deepseam.boards.gem_rush.cards import skill_card
from deepseam.boards.gem_rush.geometry import cell_spot
from deepseam.boards.gem_rush.looks import SkillCard
from deepseam.boards.gem_rush.reckoning import COST_GEM
from deepseam.boards.gem_rush.room_art import DoorTag, OpenDoor, Room
from deepseam.bots.autoplay import autoplay
from deepseam.rules.gem_rush import Burn, Trim
from deepseam.table.model.pieces import BOARD, TRAY, board_box, hand
from tests.gem_rush.staging import Table, at_door, door
from tests.gem_rush.test_board import NORTH_DOOR, card, sit
from tests.support.boards import pieces, played
from tests.support.player import play_for_mover, sit_down
from tests.support.screens import SHAPES, bounds, contrast, faults, small_targets


@cache
def long_rush():
    return autoplay(deepseam.new_match("gem-rush", 4, 0), ["normal"] * 4)


def watched(shape):
    """The table at rest after each action of a game."""
    player = sit_down(long_rush().branch(0), **SHAPES[shape])
    for step in long_rush().steps[:-1]:
        play_for_mover(player.scene, [step.action])
        player.table.come_to_rest()
        yield player, step.action


def door_gems(player):
    """The size in pixels of each door's gems, on its tag or in a payment."""
    shown, scale = pieces(player), player.table.camera.scale
    tags = [piece.look.tag for piece in shown.values() if isinstance(piece.look, OpenDoor)]
    sizes = [tag.gem_side * scale for tag in tags if tag.door.cost]
    return sizes + [COST_GEM * shown[name].look.zoom * scale for name in ("reckoning",) if name in shown]


@pytest.mark.parametrize("shape", ["upright", "flat"])
def test_through_a_game_door_gems_are_24_px_and_a_mine_that_fits_moves_only_as_it_is_built(shape):
    was, followed, kept_still = None, 0, 0
    for player, action in watched(shape):
        camera, view = player.table.camera, player.scene.sight.view
        assert min(door_gems(player)) >= 23.99, action
        now = tuple(camera.origin), camera.scale
        if not camera.fits:
            followed += 1
            assert camera.window.contains(scene_in_pixels(player)), action
        elif action.verb in ("draw", "use", "keep", "discard") and view.asks != "lay":
            kept_still += 1
            assert now == was, action
        was = now
    assert kept_still > 20 and (followed or shape == "upright")


def scene_in_pixels(player):
    camera, (left, top, width, height) = player.table.camera, player.scene.spread.scene
    return FRect(camera.frame.to_pixels(left, top), (width * camera.scale, height * camera.scale)).inflate(-4, -4)


def test_the_tags_of_doors_on_one_space_never_overlap_and_two_keep_their_full_size():
    two = [((a, 0), (b, side)) for a, b, side in product(range(1, 7), range(1, 7), (1, 2, 3))]
    for tags in [*two, tuple((6, side) for side in range(4)), tuple((9, side) for side in range(4))]:
        berths = porches.share(tags)
        boxes = [
            FRect((0, 0), DoorTag(door("O" * (count - 1)), side, berth.along, berth.pitch).size).move_to(
                center=(berth.x, berth.y)
            )
            for (count, side), berth in zip(tags, berths, strict=True)
        ]
        assert not any(one.inflate(-0.1, -0.1).colliderect(other) for one, other in combinations(boxes, 2)), tags
        assert len(tags) > 2 or {berth.pitch for berth in berths} == {porches.PITCH}, tags


def test_a_wall_is_plain_to_tell_from_a_door_at_the_smallest_size():
    pygame.display.init()
    tiles = {tile.type: tile for tile in Table().game.tiles if tile.doors[2] and not tile.doors[0] and not tile.joins}
    assert len(tiles) > 1
    for tile in tiles.values():
        picture = Room(tile, 0).painted(0.52).surface
        doorway, wall = (pygame.transform.average_color(picture, (42, y, 20, 9))[:3] for y in (93, 2))
        assert contrast(doorway, wall) >= 4.5, tile.title


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
@pytest.mark.parametrize("round_it", [(), ((-1, -1),), ((-1, -1), (1, -1)), ((-1, -1), (1, -1), (0, -2))])
def test_a_payment_lies_on_the_space_that_its_door_opens_on_and_covers_no_room(shape, round_it):
    table = at_door("OOPFT", 4, "Oe Po ES FM d")
    for cell in round_it:
        table.lay("quarry", cell)
    player = sit(table, **SHAPES[shape])
    player.tap(NORTH_DOOR)
    shown = pieces(player)
    cards = [FRect(board_box(piece)) for name, piece in shown.items() if "card:" in name and piece.at.frame == BOARD]
    whole, space = FRect(board_box(shown["reckoning"])).unionall(cards), cell_spot((0, -1))
    floors = [FRect(board_box(piece)).inflate(-32, -32) for name, piece in shown.items() if name.startswith("room:")]
    assert len(cards) == 4 and whole.colliderect((space.x - 30, space.y - 30, 60, 60)) and whole.collidelist(floors) < 0
    assert faults(player.scene) + small_targets(player.scene) == []
    assert min(door_gems(player)) >= 23.99 * player.table.unit


def test_a_payment_marks_the_orichalcum_that_scores_and_the_warpstone_that_warps():
    table = Table("Oo Pw")
    table.lay("quarry", (1, 0), doors=[None, door("OP", 2), None, None])
    table.state.steps = 0
    player = sit(table)
    player.tap("door:1,0,1")
    shown = pieces(player)
    assert {piece.look.look.fate for name, piece in shown.items() if name.startswith("bonus:")} == {"scores", "warps"}
    assert shown["points"].look.look.count == 3


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
@pytest.mark.parametrize(
    ("room", "kind", "count"),
    [("survey-office", "card:", 4), ("prospectors-hut", "name:", 11), ("smelter", "choose:", 3)],
)
def test_what_is_chosen_from_lies_in_the_tray_and_leaves_the_view_alone(shape, room, kind, count):
    player = sit(Table("OP ES TF").enter(room), **SHAPES[shape])
    extent = player.scene.spread.extent
    player.tap("choice:use")
    offered = {move.pick for move in player.scene.spread.moves if move.pick.startswith(kind)}
    assert len(offered) == count and {pieces(player)[name].at.frame for name in offered} == {TRAY}
    assert faults(player.scene) + small_targets(player.scene) == [] and player.scene.spread.extent == extent


@pytest.mark.parametrize("shape", ["upright", "flat", "portrait", "phone"])
@pytest.mark.parametrize("mode", ["rush", "crisis"])
def test_foresights_other_room_lies_by_the_stack_and_a_tap_takes_it(shape, mode):
    table = at_door("O", 1, "OE", ("foresight",), mode=mode)
    first, second = table.tile("quarry"), table.tile("vein")
    table.next_rooms(first, second)
    player = sit(table.play("build north", "spend [OE]", "pay"), **SHAPES[shape])
    player.table.come_to_rest()
    actors = player.table.animator.actors
    assert not bounds(actors[f"room:{second}"]).colliderect(bounds(actors["rooms"]))
    assert faults(player.scene) + small_targets(player.scene) == []
    player.tap(f"room:{second}")
    assert [pieces(player)[f"room:{tile}"].at.frame for tile in (first, second)] == [TRAY, BOARD]


def test_skills_on_offer_face_whoever_picks_and_the_view_stays_as_the_pick_goes_round():
    player = sit_down(deepseam.new_match("gem-rush", 4, 1, {"skills": "choice"}), **SHAPES["flat"])
    angles, extents = set(), set()
    for _ in range(4):
        offered = [piece for name, piece in pieces(player).items() if name.startswith("offered:")]
        assert [piece.at.angle for piece in offered] == [player.scene.seating.sides[player.scene.match.to_move]] * 2
        angles.add(offered[0].at.angle)
        extents.add(player.scene.spread.extent)
        player.tap(offered[0].id)
    assert len(angles) == 4 and len(extents) == 1


def holding(count, **options):
    table = Table(**options)
    table.state.hands[0] = tuple(sorted(table.state.deck.pop() for _ in range(count)))
    return table


@pytest.mark.parametrize("shape", ["upright", "flat", "phone"])
@pytest.mark.parametrize("count", [4, 8, 30])
def test_each_resting_card_shows_all_its_gems_and_can_be_pressed(shape, count):
    table = holding(count, players=4)
    table.state.pending.append(Trim(2))
    player = sit(table, **SHAPES[shape])
    assert faults(player.scene) + small_targets(player.scene) == []
    cards = [piece for piece in pieces(player).values() if piece.at.frame == hand(0) and "card:" in piece.id]
    assert len(cards) >= 4
    for piece in cards:
        look = piece.look
        assert all(
            y + side / 2 <= 82 and x + side / 2 <= look.showing * look.width + 4 for x, y, side in look.gem_places
        )


def test_a_hand_too_long_to_fan_is_leafed_through_to_discard_and_to_pay():
    table = holding(30)
    table.set_doors(0, [door("M", 1), None, None, None])
    table.state.pending.append(Trim(29))
    player, last = sit(table, "taps", **SHAPES["phone"]), table.state.hands[0][-1]
    assert f"card:{last}" not in pieces(player)
    player.follow([table.action(f"discard {last}")])
    opening = table.action("build north")
    payment = max(table.game.payments(table.view, opening), key=lambda payment: payment.cards)
    run = table.game.payment_run(table.view, opening, payment)
    player.follow(run)
    assert played(player) == [f"discard {last}", *map(str, run)]


def test_in_crisis_each_hand_lies_face_up_at_its_owners_place_round_a_flat_screen():
    match = deepseam.new_match("gem-rush", 4, 1, {"mode": "crisis"})
    player = sit_down(match, **SHAPES["flat"])
    for seat, held in enumerate(match.state.hands):
        assert {pieces(player)[f"card:{each}"].at.frame for each in held} == {hand(seat)}
    player.tap("deck")
    other = match.state.hands[match.to_move - 1][0]
    player.drag(f"card:{other}", "furnace")
    assert played(player) == ["draw", f"burn {other}"]


@pytest.mark.parametrize(("shape", "players"), [("phone", 3), ("upright", 7), ("flat", 4), ("flat", 7)])
def test_an_open_hand_too_cramped_to_pick_from_is_taken_up_from_its_mat_to_burn(shape, players):
    table = Table("OP", players=players, mode="crisis")
    table.give("OE OS OT OF OM PE PS PT PF PM ES ET EF EM", 1)
    table.state.pending[:] = [Burn(3)]
    player, last = sit(table, **SHAPES[shape]), table.state.hands[1][-1]
    assert faults(player.scene) + small_targets(player.scene) == []
    player.tap("mat:1")
    assert card(table, "OP") not in pieces(player) and "Drag any to the furnace" in player.scene.spread.prompt
    assert faults(player.scene) + small_targets(player.scene) == []
    player.follow([table.action(f"burn {last}")])
    assert played(player) == [f"burn {last}"] and card(table, "OP") in pieces(player)


def test_stop_and_win_is_never_where_build_lay_or_cancel_has_just_been():
    table = at_door("O", 1, "OE", mode="crisis", target=1)
    table.next_rooms(table.tile("exchange", doors=[door()] * 4))
    table.give("PS")
    player, places = sit(table), []
    player.tap(NORTH_DOOR)
    places.append(player.where("choice:cancel"))
    for name in ("choice:build", "choice:lay"):
        places.append(player.where(name))
        player.tap(name)
        player.watch()
    assert player.where("choice:stop") not in [*places, player.where("choice:work"), player.where("choice:use")]


def test_the_deck_is_in_the_tray_while_cards_are_turned_up_though_the_tray_has_gone_to_the_next_side():
    player = sit(Table("OP", players=4).enter("vein"), **SHAPES["flat"])
    player.tap("choice:use")
    player.wait(1)
    assert player.table.cue_player.playing and player.scene.match.to_move == 1
    assert player.table.animator.actors["deck"].piece.at == pieces(player)["deck"].at


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_skills_words_are_as_large_as_the_camera_takes_them_to_be(language):
    game = sit(Table(), language=language).scene.match.game
    cards = [skill_card(game, skill) for skill in game.skills]
    assert min(text.size for each in cards for text in each.painted(1).lettering) >= SkillCard.points
